//! What must hold whatever the code, and the witnesses of the known mistakes.

use std::collections::HashSet;

use shark_core_grid::testing::{
    arrows, assert_mistakes_run, assert_model_follows_rules, assert_suite_tells_mistakes_apart,
    input, mistake, mistaken, plainly,
};
use shark_core_grid::{Pos, Problem};
use shark_tornado::Tornado;

#[test]
fn sand_on_the_grid_plus_sand_lost_never_changes() {
    for (seed, kind) in (0..40).zip(Tornado::KINDS.iter().cycle()) {
        let input = kind.generate(seed, 3 + 2 * (seed as u32 % 5), 0).unwrap();
        let start = input.grid().total();
        Tornado::watch(&input, None, |frame| {
            assert_eq!(frame.grid.total() + frame.scene.lost().unwrap(), start);
        });
    }
}

#[test]
fn the_spiral_visits_each_cell_once_and_ends_at_the_top_left() {
    for size in [1, 3, 5, 21] {
        let input = Tornado::KINDS[0].generate(0, size, 0).unwrap();
        let mut at = Pos::new(size as i32 / 2, size as i32 / 2);
        let mut visited = HashSet::from([at]);
        Tornado::watch(&input, None, |frame| {
            let next = frame.scene.marked()[0];
            assert_eq!((next.row - at.row).abs() + (next.col - at.col).abs(), 1);
            assert!(frame.grid.contains(next) && visited.insert(next));
            at = next;
        });
        assert_eq!(visited.len(), (size * size) as usize);
        assert_eq!(at, Pos::new(0, 0));
        assert_eq!(Tornado::step_count(&input), visited.len() - 1);
    }
}

#[test]
fn arrows_show_the_move_and_then_each_share_if_there_is_sand() {
    let expected = [
        "(2, 2) -> (2, 1)",
        "(2, 1) -> (3, 2): 1% is 1",
        "(2, 1) -> (1, 2): 1% is 1",
        "(2, 1) -> (4, 1): 2% is 2",
        "(2, 1) -> (0, 1): 2% is 2",
        "(2, 1) -> (3, 1): 7% is 7",
        "(2, 1) -> (1, 1): 7% is 7",
        "(2, 1) -> (3, 0): 10% is 10",
        "(2, 1) -> (1, 0): 10% is 10",
        "(2, 1) -> (2, -1): 5% is 5",
        "(2, 1) -> (2, 0): α is 55",
    ];
    assert_eq!(arrows::<Tornado>("3/0 0 0/100 0 0/0 0 0", "blow"), expected);
    assert_eq!(arrows::<Tornado>("3/0 0 0/0 0 0/0 0 0", "blow"), expected[..1]);
}

#[test]
fn witnesses_show_their_mistakes() {
    for (id, witness, right, wrong) in [
        ("alpha-is-55-percent", "3/0 0 0/1 0 0/0 0 0", 1, 0),
        ("shares-rounded-to-nearest", "3/0 6 0/0 0 0/0 0 0", 6, 5),
        ("shares-of-what-is-left", "3/0 10 0/0 0 0/0 0 0", 9, 10),
    ] {
        assert_eq!(plainly::<Tornado>(&input(witness)).numbers(), [right], "{id}");
        assert_eq!(mistaken::<Tornado>(id, witness).numbers(), [wrong], "{id}");
    }
}

#[test]
fn habits_never_change_the_answer() {
    for case in Tornado::suite().iter().filter(|case| !case.large) {
        for habit in Tornado::HABITS {
            let answer =
                Tornado::watch(&case.input, Some(&habit.apply(Default::default(), 0)), |_| {});
            assert_eq!(answer, plainly(&case.input), "{}", case.name);
        }
    }
}

#[test]
fn a_spiral_turned_the_other_way_may_stop_early_at_the_top_left() {
    let mistake = mistake::<Tornado>("spiral-turns-the-other-way");
    for size in [3, 5, 7] {
        let input = Tornado::KINDS[0].generate(0, size, 0).unwrap();
        let mut last = None;
        let rules = mistake.apply(Default::default(), 1);
        Tornado::watch(&input, Some(&rules), |frame| last = Some(frame.scene.marked()[0]));
        assert_eq!(last, Some(Pos::new(0, 0)));
    }
}

#[test]
fn every_mistake_runs_at_the_hard_limits() {
    let full = format!("15{}", " 1000000".repeat(225));
    assert_mistakes_run::<Tornado>(&["1 0", "1 5", &full]);
}

#[test]
fn the_replaceable_rules_are_the_plain_ones_by_default() {
    assert_model_follows_rules::<Tornado>();
}

#[test]
fn the_suite_catches_every_mistake_and_tells_them_apart() {
    assert_suite_tells_mistakes_apart::<Tornado>();
}
