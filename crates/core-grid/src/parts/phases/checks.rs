//! From the links of a run to the checks of its parts.

use std::sync::Arc;

use super::chain::Chain;
use super::history::{History, has_negatives};
use super::link::{Link, Run};
use super::rules::{Phases, Step, phase_parts};
use crate::{Answer, Check, Difference, Grid, HeldFrame, Input, LineUp, Observed, Outcome, Work};

/// Lines up what was `observed` on `input`.
///
/// An amount below 0 is harmless in a program whose total passes over it, and is then read as 0.
pub fn line_up<P: Phases>(input: &Input<P>, observed: &Observed) -> LineUp<P> {
    let as_held = read_as(input, observed, |amount| amount);
    if !observed.snapshots.iter().any(|snapshot| has_negatives(&snapshot.grid)) {
        return as_held;
    }
    let from_zero = read_as(input, observed, |amount| amount.max(0));
    let is_total_right = |line_up: &LineUp<P>| {
        let mut checks = line_up.checks.iter();
        checks.any(|it| it.part.work == Work::Number(0) && it.outcome == Outcome::Right)
    };
    let are_grids_right =
        from_zero.checks.iter().all(|it| it.frames.is_none() || !it.is_departure());
    if is_total_right(&from_zero) && (are_grids_right || !is_total_right(&as_held)) {
        from_zero
    } else {
        as_held
    }
}

fn read_as<P: Phases>(input: &Input<P>, observed: &Observed, amount: fn(i64) -> i64) -> LineUp<P> {
    let history = History::new(input.grid(), observed, amount);
    let run = Run { history, steps: Step::all(input) };
    let mut links = Chain::links(input, &run, observed);
    for step in links
        .chunk_by_mut(|a, b| run.steps[a.steps.start].number == run.steps[b.steps.start].number)
    {
        mark_if_skipped(step);
        mark_if_misled(&run, step);
    }
    mark_steps_after_a_fault(&run, &mut links);

    let mut checks: Vec<Check<P>> = links.iter().flat_map(|link| of_link(&run, link)).collect();
    if links.last().map_or(0, |link| link.steps.end) == run.steps.len() {
        let last = links.iter().map(|link| link.to).max().unwrap_or(0);
        checks.extend(of_numbers(&run, last, observed));
    } else if observed.is_complete && P::LEADING.is_none() {
        // The grid is all that is handed on, and yet no phase works from any grid that follows.
        checks.extend(phase_parts::<P>().map(|part| Check::new(part, Outcome::Untraced, 0..0)));
    }
    LineUp { checks, frames: frames(&run, &links), habit: None }
}

fn mark_if_skipped<P: Phases>(step: &mut [Link<P>]) {
    let count = |outcome| step.iter().filter(|link| link.outcome == outcome).count();
    if count(Outcome::Nothing) > 1 && count(Outcome::Nothing) + count(Outcome::Idle) == step.len() {
        for link in step.iter_mut().filter(|link| link.outcome == Outcome::Nothing) {
            link.outcome = Outcome::Skipped;
        }
    }
}

/// What a faulty leading phase hands on is a guess, until a later phase is seen to work with it. If
/// it did nothing, there is not even a guess.
fn mark_if_misled<P: Phases>(run: &Run, step: &mut [Link<P>]) {
    let [first, rest @ ..] = step else { return };
    let is_confirmed = rest.iter().any(|link| link.outcome == Outcome::Right);
    if is_confirmed || P::LEADING != Some(run.steps[first.steps.start].part) {
        return;
    }
    for link in rest {
        link.outcome = match (first.outcome, link.outcome) {
            (Outcome::Nothing, _) => Outcome::Untraced,
            (Outcome::Wrong | Outcome::Unclear, Outcome::Wrong) => Outcome::Unclear,
            (_, outcome) => outcome,
        };
    }
}

/// What a wrong step hands to the next is a guess too.
fn mark_steps_after_a_fault<P: Phases>(run: &Run, links: &mut [Link<P>]) {
    let number = |link: &Link<P>| run.steps[link.steps.start].number;
    let first = links.iter().find(|link| link.outcome == Outcome::Wrong).map(number);
    let (Some(first), Some(_)) = (first, P::LEADING) else { return };
    for link in links.iter_mut().filter(|it| it.outcome == Outcome::Wrong && number(it) > first) {
        link.outcome = Outcome::Unclear;
    }
}

/// A part cannot be wrong if the rules say nothing of the grid that it `found`.
fn given(history: &History, found: usize, outcome: Outcome) -> Outcome {
    if matches!(outcome, Outcome::Wrong | Outcome::Nothing) && history.is_outside_the_rules(found) {
        Outcome::Untraced
    } else {
        outcome
    }
}

/// One check for each phase of `link`.
fn of_link<P: Phases>(run: &Run, link: &Link<P>) -> Vec<Check<P>> {
    let history = &run.history;
    let steps = &run.steps[link.steps.clone()];
    let times = history.time(link.from) + 1..history.time(link.to) + 1;
    let check = |step: &Step| {
        let mut check =
            Check::new(step.part, given(history, link.from, link.outcome), times.clone());
        check.frames = Some(steps[0].frame..=steps[steps.len() - 1].frame);
        check.marks = history.writes(link.from, link.to);
        if !matches!(link.outcome, Outcome::Right | Outcome::Idle) {
            let actual = shown_grid(run, link).map(|&amount| amount as f64);
            check.difference = Some(Difference::Grid { actual, cell: None });
        }
        if link.is_out_of_order {
            check.named = Some(P::OUT_OF_ORDER);
        } else if link.outcome == Outcome::Wrong {
            check.remark = P::remark(step, &link.found[0], history.grid(link.to));
        }
        if step.number == 1 && step.is_last && !link.is_out_of_order {
            let rest = run.steps[link.steps.start..].iter();
            let last = rest.fold(link.found[0].clone(), |state, step| step.rightly::<P>(&state));
            check.goal = Some(answer::<P>(P::grid(&last)));
        }

        if link.outcome == Outcome::Untraced {
            return check;
        }
        let (steps, found, left) =
            (steps.to_vec(), link.found.clone(), history.grid(link.to).clone());
        check.fits = Arc::new(move |rules| {
            found.iter().any(|found| {
                let result =
                    steps.iter().try_fold(found.clone(), |it, step| P::apply(rules, step, &it));
                result.is_none_or(|state| *P::grid(&state) == left)
            })
        });
        check
    };
    steps.iter().map(check).collect()
}

/// The grid that the program held where the last frame of `link` should be.
fn shown_grid<'a, P: Phases>(run: &'a Run, link: &Link<P>) -> &'a Grid {
    run.history.grid(if link.is_out_of_order { link.from } else { link.to })
}

fn answer<P: Phases>(last: &Grid) -> Answer {
    let number = |index| P::number(&P::Rules::default(), index, last);
    Answer::new(Vec::from_iter((0..P::ANSWER.len()).map(number)))
}

/// The printed numbers, held against the grid at `last`.
fn of_numbers<P: Phases>(run: &Run, last: usize, observed: &Observed) -> Vec<Check<P>> {
    let grid = run.history.grid(last);
    let right = answer::<P>(grid);
    let other = P::other_reading(&right).map(|(other, _)| other);
    let is_an_earlier_total = |total: i64| {
        let earlier = run.history.stops(0).take_while(|&it| it < last);
        let mut grids = earlier.filter(|&it| !run.history.is_blank(it));
        grids.any(|it| run.total::<P>(it) == total)
    };
    let mut checks = Vec::new();
    for &part in P::PARTS {
        let Work::Number(index) = part.work else { continue };
        let expected = right.numbers()[index];
        let Some(&actual) = observed.printed.get(index) else { continue };
        let is_other_reading = other.as_ref().is_some_and(|it| Some(it.numbers()[index]) == actual);
        let outcome = match actual {
            Some(actual) if actual == expected || is_other_reading => Outcome::Right,
            // The last phase may have worked on a copy that was then thrown away.
            Some(actual) if index == 0 && is_an_earlier_total(actual) => Outcome::Unclear,
            Some(_) => given(&run.history, last, Outcome::Wrong),
            None if observed.is_complete => Outcome::Nothing,
            None => continue,
        };

        let mut check = Check::new(part, outcome, run.history.time(last) + 1..observed.end);
        if outcome != Outcome::Right {
            check.difference = Some(Difference::Number { index, expected, actual });
        }
        let earlier: Option<Vec<i64>> = observed.printed.iter().take(index).copied().collect();
        check.goal = earlier.map(|it| Answer::new([&it, &right.numbers()[index..]].concat()));
        if !is_other_reading {
            let grid = grid.clone();
            check.fits = Arc::new(move |rules| Some(P::number(rules, index, &grid)) == actual);
        }
        checks.push(check);
    }
    checks
}

fn frames<P: Phases>(run: &Run, links: &[Link<P>]) -> Vec<HeldFrame> {
    let history = &run.history;
    let mut frames: Vec<HeldFrame> = Vec::new();
    let mut held = 0;
    for link in links {
        let mut hold_until = |frame: usize, index: usize, is_held: bool| {
            while frames.len() < frame {
                let grid = is_held.then(|| history.grid(index).clone());
                frames.push(HeldFrame { grid, lost: None, until: history.time(index) });
            }
        };
        let (first, last) = (&run.steps[link.steps.start], &run.steps[link.steps.end - 1]);
        // A phase that no part does, since it changes no grid.
        hold_until(first.frame - 1, held, true);
        hold_until(last.frame - 1, held, false);
        held = held.max(link.to);
        hold_until(last.frame, if link.is_out_of_order { link.from } else { held }, true);
    }
    frames
}
