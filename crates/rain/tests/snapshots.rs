//! One rule to a snapshot.

use insta::assert_snapshot;
use shark_core_grid::testing::{catch_table, scenes, story};
use shark_rain::Rain;

fn tell(text: &str) -> String {
    story::<Rain>(text, |_| true)
}

#[test]
fn clouds_wrap_around() {
    let story = tell("4 1/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/8 5");
    assert_snapshot!("wrapping", story, "down-left by 5 on a side of 4 splits the clouds");
}

#[test]
fn diagonals_do_not_wrap() {
    let story = tell("3 1/1 1 1/1 1 1/1 1 1/3 1");
    assert_snapshot!("diagonals_at_the_edge", story, "a corner gains 1, an edge 2, the middle 4");
}

#[test]
fn a_cell_just_rained_on_makes_no_cloud() {
    let story = tell("3 2/0 0 2/0 0 1/0 0 0/3 1/7 2");
    assert_snapshot!("just_rained_on", story, "the cells spared in step 1 make clouds in step 2");
}

#[test]
fn a_scene_says_what_went_where_and_why() {
    let scenes = scenes::<Rain>("3 1/0 0 0/0 0 2/0 0 0/3 5", 1);
    assert_snapshot!("scene", scenes, "up by 5 on a side of 3; an arrow may end off the grid");
}

#[test]
fn the_suite_catches_every_mistake_and_tells_them_apart() {
    assert_snapshot!("mistakes_caught", catch_table::<Rain>(), "x caught, ~ in some forms");
}
