//! What must hold whatever the code, and the witnesses of the known mistakes.

use shark_core_grid::testing::{
    assert_mistakes_run, assert_model_follows_rules, assert_suite_tells_mistakes_apart, input,
    mistake, mistaken, plainly,
};
use shark_core_grid::{Answer, Effect, Exposure, Pos, Problem};
use shark_firestorm::{Firestorm, Input, fast};

#[test]
fn four_turns_at_one_level_restore_a_grid() {
    for (size, level) in (0..=6).flat_map(|size| (0..=size).map(move |level| (size, level))) {
        let start = Input::new(size, vec![], |at| (at.row * 64 + at.col) as u32).unwrap().grid();
        let mut grid = start.clone();
        for turns in 1..=4 {
            let input = Input::new(size, vec![level], |at| grid[at] as u32).unwrap();
            let _ = Firestorm::simulate(&input, None, &mut |frame| {
                grid = frame.grid.clone();
                std::ops::ControlFlow::Break(())
            });
            assert_eq!(grid == start, turns == 4 || level == 0, "N {size}, L {level}");
        }
    }
}

#[test]
fn only_a_rotation_has_blocks() {
    let mut blocks = Vec::new();
    let input = Input::new(2, vec![2, 0], |_| 1).unwrap();
    Firestorm::watch(&input, None, |frame| blocks.push(frame.scene.block()));
    assert_eq!(blocks, [Some(4), None, Some(1), None]);
}

#[test]
fn lasting_ice_outlasts_the_longest_contest_input() {
    let lasting = Firestorm::KINDS.iter().find(|kind| kind.name == "lasting").unwrap();
    assert!(fast::solve(&lasting.generate(0, 6, 1000).unwrap()).numbers()[1] > 1000);
}

#[test]
fn witnesses_show_their_mistakes() {
    let empty = "0 0 0 0/0 0 0 0";
    for (id, witness, right, wrong) in [
        ("search-starts-on-empty-cells", format!("2 1/0 2 0 0/2 0 0 0/{empty}/0"), [2, 1], [2, 2]),
        (
            "quarters-move-without-turning",
            "2 1/0 0 0 0/1 0 0 0/0 0 0 1/1 1 0 0/2".into(),
            [0, 0],
            [1, 1],
        ),
        ("level-zero-skips-melt", format!("2 1/1 0 0 0/0 0 0 0/{empty}/0"), [0, 0], [1, 1]),
        ("search-crosses-empty-cells", format!("2 1/{empty}/{empty}/0"), [0, 0], [0, 16]),
        ("search-stops-at-neighbours", format!("2 1/{empty}/0 0 0 0/2 2 2 0/0"), [3, 3], [3, 2]),
    ] {
        assert_eq!(plainly::<Firestorm>(&input(&witness)).numbers(), right, "{id}");
        assert_eq!(mistaken::<Firestorm>(id, &witness).numbers(), wrong, "{id}");
    }
}

#[test]
fn witnesses_set_off_their_hazards() {
    let stripes = |at: Pos| u32::from((at.row + at.col) % 3 != 0);
    for (id, witness, right) in [
        ("recursion-too-deep", Input::new(5, vec![0], |_| 2), [2044, 1024]),
        ("level-zero-never-ends", Input::new(2, vec![1, 0], |_| 0), [0, 0]),
        ("melt-list-too-small", Input::new(6, vec![0], stripes), [0, 0]),
    ] {
        let witness = witness.unwrap();
        assert_eq!(plainly(&witness).numbers(), right, "{id}");
        let mistake = mistake::<Firestorm>(id);
        let Effect::Hazard { exposure, .. } = mistake.effect else { panic!("{id} is no hazard") };
        assert!(exposure(&witness) > Exposure::Safe, "{id}");
    }
}

#[test]
fn only_a_lone_cell_has_another_reading() {
    let other = |numbers: [i64; 2]| Firestorm::other_reading(&Answer::new(numbers)).map(|it| it.0);
    assert_eq!(other([7, 1]), Some(Answer::new([7, 0])));
    assert_eq!([[7, 2], [0, 0], [0, 1]].map(other), [None, None, None]);
}

#[test]
fn the_largest_group_is_singled_out() {
    let grid = input::<Firestorm>("2 0/1 0 0 0/0 0 3 0/0 0 3 0/0 1 0 0").grid();
    assert_eq!(Firestorm::singled_out(&grid), [Pos::new(1, 2), Pos::new(2, 2)]);
}

#[test]
fn every_mistake_runs_at_the_hard_limits() {
    let long = format!("1 10000{}{}", " 1000000".repeat(4), " 1 0".repeat(5000));
    assert_mistakes_run::<Firestorm>(&["0 0 0", "0 2 1 0 0", &long]);
}

#[test]
fn the_replaceable_rules_are_the_plain_ones_by_default() {
    assert_model_follows_rules::<Firestorm>();
}

#[test]
fn the_suite_catches_every_mistake_and_tells_them_apart() {
    assert_suite_tells_mistakes_apart::<Firestorm>();
}
