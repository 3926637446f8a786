//! One rule to a snapshot.
#![allow(clippy::unwrap_used)]

use insta::assert_snapshot;
use shark_core_grid::testing::{reasons, story};
use shark_firestorm::{Firestorm, Input};

/// One level on a grid whose cells are named for where they start: 23 is row 2, column 3.
fn level(size: u32, level: u32) -> String {
    let input = Input::new(size, vec![level], |at| (at.row * 10 + at.col + 11) as u32);
    story::<Firestorm>(&input.unwrap().to_string())
}

#[test]
fn each_level_turns_its_blocks() {
    assert_snapshot!("level_0", level(2, 0), "nothing moves, and the melt still follows");
    assert_snapshot!("level_1", level(2, 1), "23 starts in row 2, column 3");
    assert_snapshot!("level_2", level(3, 2), "23 starts in row 2, column 3");
    assert_snapshot!("level_3", level(3, 3), "23 starts in row 2, column 3");
}

#[test]
fn all_cells_melt_at_once() {
    let story = story::<Firestorm>("2 2/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1 1/0 0");
    assert_snapshot!("melts_at_once", story, "the corners' neighbours wait for the next step");
}

#[test]
fn melting_splits_the_ice_into_groups() {
    let story = story::<Firestorm>("2 1/5 5 1 5/5 0 0 5/0 5 0 0/0 0 0 0/0");
    assert_snapshot!("split_into_groups", story, "groups of 3, 2 and 1: a corner joins nothing");
}

#[test]
fn each_change_has_its_reason() {
    assert_snapshot!("reasons", reasons::<Firestorm>("1 1/1 2/0 3/1"), "one block, at level 1");
}
