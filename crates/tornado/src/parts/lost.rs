//! The count of lost sand, against what the program's own moves let go.

use std::sync::Arc;

use shark_core_grid::{Answer, Check, Difference, Observed, Outcome, Problem};

use super::landing::{Landing, Landings};
use super::words;
use crate::part::LOST;
use crate::{Input, Tornado};

/// `is_rest_right` says that the path, the shares and α were all seen to be right in this run.
pub fn checks(
    input: &Input,
    observed: &Observed,
    landings: &Landings<'_>,
    is_rest_right: bool,
) -> Vec<Check<Tornado>> {
    let times = observed.start..observed.end;
    let expected = Tornado::solve(input).numbers()[0];
    let actual = match observed.printed[..] {
        [actual] if actual.is_some() || observed.is_complete => actual,
        _ => return Vec::new(),
    };
    // With wrong shares, the right count is of what did not land.
    let by_the_rules: f64 = landings.all.iter().map(due).sum();
    let not_landed: f64 = landings.all.iter().map(not_landed).sum();
    let is_among = |totals: &[f64]| actual.is_some_and(|it| totals.contains(&(it as f64)));
    if actual == Some(expected) || actual != Some(0) && is_among(&[by_the_rules, not_landed]) {
        let outcome = if actual == Some(0) { Outcome::Idle } else { Outcome::Right };
        return vec![Check::new(LOST, outcome, times)];
    }

    let counts_nothing = actual.is_none_or(|it| it == 0);
    let fault = if counts_nothing { Outcome::Nothing } else { Outcome::Wrong };
    let mut checks =
        Vec::from_iter(landings.all.iter().filter_map(|it| of_move(it, landings, fault)));
    if !checks.iter().any(Check::is_departure) {
        let has_lost_sand =
            landings.all.is_empty() && landings.is_on_course || by_the_rules.min(not_landed) > 0.0;
        let is_certain = is_rest_right || actual.is_none() || counts_nothing && has_lost_sand;
        let mut check =
            Check::<Tornado>::new(LOST, if is_certain { fault } else { Outcome::Unclear }, times);
        check.difference = Some(Difference::Number { index: 0, expected, actual });
        let input = input.clone();
        check.fits = Arc::new(move |rules| {
            Some(Tornado::watch(&input, Some(rules), |_| {}).numbers()[0]) == actual
        });
        checks.push(check);
    }
    if landings.has_right_alpha() {
        checks[0].goal = Some(Answer::new([not_landed as i64]));
    }
    checks
}

fn due(landing: &Landing<'_>) -> f64 {
    landing.lost_flights().map(|flight| flight.sand as f64).sum()
}

fn not_landed(Landing { made, .. }: &Landing<'_>) -> f64 {
    let others = made.after.positions().filter(|&at| at != made.source);
    made.pile - others.map(|at| made.gain(at)).sum::<f64>()
}

/// `None` unless the program keeps a count, and the flights that leave the grid are known.
fn of_move(
    landing: &Landing<'_>,
    landings: &Landings<'_>,
    fault: Outcome,
) -> Option<Check<Tornado>> {
    let Landing { made, due: blow, .. } = landing;
    let (count, counted) = (made.count?, made.counted()?);
    // An α that goes astray may leave the grid, and is then rightly counted.
    let knows_alpha = landings.has_right_alpha()
        || made.after.contains(blow.alpha.to) && counted != due(landing) + blow.alpha.sand as f64;
    if !landings.has_right_shares(blow.dir) || !knows_alpha || made.pile.fract() != 0.0 {
        return None;
    }
    let outcome = match (counted == due(landing), counted == 0.0) {
        (true, true) => Outcome::Idle,
        (true, false) => Outcome::Right,
        (false, _) => fault,
    };
    let mut check = Check::<Tornado>::new(LOST, outcome, made.times.clone());
    check.frames = Some(made.number..=made.number);
    if outcome == fault {
        let expected = (count.before + due(landing)) as i64;
        check.difference =
            Some(Difference::Number { index: 0, expected, actual: Some(count.after as i64) });
        check.remark = Some(words::lost(blow, due(landing), counted));
    }
    let (y, dir, before) = (made.source, blow.dir, made.before.map(|&sand| sand as i64));
    check.fits = Arc::new(move |rules| {
        let mut grid = before.clone();
        let blow = rules.lift(&mut grid, y, y, dir);
        rules.land(&mut grid, &blow) as f64 == counted
    });
    Some(check)
}
