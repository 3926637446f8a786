//! One rule to a snapshot. Each shows the move that first lifts the sand.
#![allow(clippy::unwrap_used)]

use insta::assert_snapshot;
use shark_core_grid::Pos;
use shark_core_grid::testing::{excerpt, input, reasons};
use shark_tornado::{Input, Tornado};

/// The story of one pile, at the step that blows it.
fn pile(size: u32, (row, col): (i32, i32), sand: u32, step: usize) -> String {
    let cell = |at| if at == Pos::new(row - 1, col - 1) { sand } else { 0 };
    excerpt(&Input::new(size, vec![], cell).unwrap(), step..=step)
}

#[test]
fn the_pattern_turns_with_the_tornado() {
    assert_snapshot!("move_left", pile(7, (4, 3), 100, 1), "100 on (4, 3), entered going left");
    assert_snapshot!("move_down", pile(7, (5, 3), 100, 2), "100 on (5, 3), entered going down");
    assert_snapshot!("move_right", pile(7, (5, 4), 100, 3), "100 on (5, 4), entered going right");
    assert_snapshot!("move_up", pile(7, (4, 5), 100, 5), "100 on (4, 5), entered going up");
}

#[test]
fn sand_leaves_the_grid() {
    assert_snapshot!("lost_at_an_edge", pile(5, (5, 3), 100, 14), "1 + 7 + 10 + 2 leave below");
    assert_snapshot!("lost_at_a_corner", pile(3, (1, 1), 100, 8), "only 7 + 1 + 2 stay");
}

#[test]
fn each_share_is_rounded_down() {
    assert_snapshot!("rounding", pile(7, (4, 3), 99, 1), "the shares of 99 leave 63 for alpha");
}

#[test]
fn the_spiral_ends_in_the_top_left_corner() {
    let story = excerpt(&input::<Tornado>("3/0 0 0/0 0 0/1 0 2"), 4..=8);
    assert_snapshot!("last_legs", story, "small piles move as alpha alone");
}

#[test]
fn each_change_has_its_reason() {
    let reasons = reasons::<Tornado>("5/0 0 0 0 0/0 0 0 0 0/0 100 0 0 0/0 0 0 0 0/0 0 0 0 0");
    assert_snapshot!("reasons", reasons, "100 on (3, 2), of which the 5% is lost");
}
