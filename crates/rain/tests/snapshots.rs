//! One rule to a snapshot.

use insta::assert_snapshot;
use shark_core_grid::testing::{excerpt, input, reasons, story};
use shark_rain::Rain;

#[test]
fn clouds_wrap_around() {
    let story = story::<Rain>("4 1/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/8 5");
    assert_snapshot!("wrapping", story, "down-left by 5 on a side of 4 splits the clouds");
}

#[test]
fn diagonals_do_not_wrap() {
    let story = story::<Rain>("3 1/1 1 1/1 1 1/1 1 1/3 1");
    assert_snapshot!("diagonals_at_the_edge", story, "a corner gains 1, an edge 2, the middle 4");
}

#[test]
fn a_cell_just_rained_on_makes_no_cloud() {
    let story = story::<Rain>("3 2/0 0 2/0 0 1/0 0 0/3 1/7 2");
    assert_snapshot!("just_rained_on", story, "the cells spared in step 1 make clouds in step 2");
}

#[test]
fn a_step_without_clouds_says_so() {
    let story = excerpt(&input::<Rain>("2 2/0 0/0 0/1 1/3 2"), 2..=2);
    assert_snapshot!("no_clouds", story, "step 1 rains on every cell, so no cloud forms");
}

#[test]
fn each_change_has_its_reason() {
    let reasons = reasons::<Rain>("3 1/0 0 0/0 0 2/0 0 0/3 5");
    assert_snapshot!("reasons", reasons, "up by 5 on a side of 3");
}
