//! What must hold whatever the code, and the witnesses of the known mistakes.

use shark_core_grid::Problem;
use shark_core_grid::testing::{
    arrows, assert_mistakes_run, assert_model_follows_rules, assert_suite_tells_mistakes_apart,
    input, mistaken, plainly,
};
use shark_rain::{Input, Rain};

#[test]
fn a_whole_lap_more_changes_nothing() {
    for (seed, kind) in (0..40).zip(Rain::KINDS.iter().cycle()) {
        let size = 2 + seed as u32 % 6;
        let input = kind.generate(seed, size, 8).unwrap();
        let longer = input.steps().chunks(2).flat_map(|step| [step[0], step[1] + size]).collect();
        let grid = input.grid();
        let longer = Input::new(size, longer, |at| grid[at] as u32).unwrap();
        assert_eq!(plainly(&longer), plainly(&input));
    }
}

#[test]
fn arrows_follow_each_cloud_off_the_grid_and_show_what_a_copy_counted() {
    let input = "3 1/0 0 0/0 0 2/0 0 0/3 5";
    assert_eq!(
        arrows::<Rain>(input, "move"),
        ["(3, 1) -> (1, 1)", "(3, 2) -> (1, 2)", "(2, 1) -> (0, 1)", "(2, 2) -> (0, 2)"]
    );
    assert_eq!(arrows::<Rain>(input, "copy"), ["(2, 3) -> (1, 2)", "(2, 3) -> (3, 2)"]);
    assert!(arrows::<Rain>(input, "rain").is_empty());
}

#[test]
fn witnesses_show_their_mistakes() {
    let mirrored = "5 1/1 0 0 4 2/2 1 3 2 1/0 0 0 2 5/1 0 0 0 3/1 2 1 3 3/1 3";
    for (id, witness, right, wrong) in [
        ("copy-adds-to-the-neighbours", "3 1/0 0 0/0 0 0/0 2 0/3 1", 9, 11),
        ("directions-mirrored", mirrored, 30, 32),
    ] {
        assert_eq!(plainly::<Rain>(&input(witness)).numbers(), [right], "{id}");
        assert_eq!(mistaken::<Rain>(id, witness).numbers(), [wrong], "{id}");
    }
}

#[test]
fn every_mistake_runs_at_the_hard_limits() {
    let long = format!("3 10000{}{}", " 1000000".repeat(9), " 2 1000000 7 0".repeat(5000));
    assert_mistakes_run::<Rain>(&["2 0 0 0 0 0", &long]);
}

#[test]
fn the_replaceable_rules_are_the_plain_ones_by_default() {
    assert_model_follows_rules::<Rain>();
}

#[test]
fn the_suite_catches_every_mistake_and_tells_them_apart() {
    assert_suite_tells_mistakes_apart::<Rain>();
}
