//! Where a run truly first goes wrong: its snapshots against the library's frames.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use shark_core_grid::{Grid, Input, Lang, Problem};

use super::program::Program;
use super::trace::{Snapshot, Trace};

pub struct Truth {
    /// One fault, or one for each reading of a program that may have a habit.
    pub faults: Vec<Fault>,
    /// The lines seen to crash or to go out of range.
    pub bad_lines: BTreeSet<usize>,
    /// Whether the run had undefined behaviour, so that another build may hold other grids.
    pub undefined: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// The first phase that ends with a wrong grid or lost sand, or that crashes.
    At(Point),
    /// Every grid is right, and then the program starts one more step, with this phase.
    SpareStep(String),
    /// Every grid is right, and the answer is not.
    Answer,
    /// Every grid is right, and so is the answer.
    None,
    /// Every grid printed is right, but there were too many to print.
    Unknown,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Point {
    /// 0 for the input.
    pub step: usize,
    pub phase: &'static str,
    pub expected: Grid,
    /// The program's grid, unless it crashed first.
    pub actual: Option<Snapshot>,
}

impl Truth {
    pub fn of<P: Problem>(program: &Program, input: &Input<P>, trace: &Trace) -> Result<Self> {
        let mut rules = P::Rules::default();
        if let Some(id) = &program.habit {
            let habit = P::HABITS.iter().find(|habit| habit.id == id);
            rules = habit.with_context(|| format!("no habit is named {id}"))?.apply(rules, 0);
        }
        let mut faults = vec![first_fault(input, &rules, trace)];
        // A slip may hide the habit, and the cell is then told by the plain rules.
        let plain = first_fault(input, &P::Rules::default(), trace);
        if let (Fault::At(by_habit), Fault::At(by_rules)) = (&faults[0], &plain)
            && by_habit.step == by_rules.step
            && by_habit.expected != by_rules.expected
        {
            faults.push(plain);
        }
        for habit in P::HABITS {
            let fault = first_fault(input, &habit.apply(P::Rules::default(), 0), trace);
            if fault == Fault::Answer && !faults.contains(&fault) {
                faults.push(fault);
            }
        }
        Ok(Self { faults, bad_lines: BTreeSet::new(), undefined: false })
    }
}

fn first_fault<P: Problem>(input: &Input<P>, rules: &P::Rules, trace: &Trace) -> Fault {
    let mut snapshots = trace.snapshots.iter().peekable();
    let mut latest = None;
    let mut compare = |step, phase, expected: &Grid, lost| {
        let next = snapshots.next_if(|snapshot| snapshot.phase == phase);
        // A program that ends early keeps its last grid through the steps that it leaves out.
        latest = next.or(latest.filter(|_| !trace.crashed));
        if next.is_none() && trace.truncated {
            Some(Fault::Unknown)
        } else if latest.is_some_and(|snapshot| is_right(snapshot, expected, lost)) {
            None
        } else {
            let expected = expected.clone();
            Some(Fault::At(Point { step, phase, expected, actual: latest.cloned() }))
        }
    };

    let mut fault = compare(0, "input", &input.grid(), None);
    let end = P::simulate(input, Some(rules), &mut |frame| {
        let phase = frame.phase.get(Lang::En);
        // Moving clouds changes no grid: where they went shows when they rain.
        if fault.is_none() && phase != "move" {
            fault = compare(frame.step, phase, frame.grid, frame.scene.lost());
        }
        if fault.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let answers_right = end.continue_value().is_some_and(|answer| answer.numbers() == trace.answer);
    fault.unwrap_or_else(|| match snapshots.next() {
        _ if answers_right && !trace.crashed => Fault::None,
        Some(spare) => Fault::SpareStep(spare.phase.clone()),
        None => Fault::Answer,
    })
}

fn is_right(snapshot: &Snapshot, grid: &Grid, lost: Option<i64>) -> bool {
    let same_cells = snapshot.cells.iter().copied().eq(grid.cells().iter().copied().map(Some));
    same_cells && snapshot.lost.zip(lost).is_none_or(|(actual, expected)| actual == expected)
}

impl fmt::Display for Truth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for fault in &self.faults {
            match fault {
                Fault::At(point) => write!(f, "{point}")?,
                other => writeln!(f, "every grid is right; the fault: {other:?}")?,
            }
        }
        write!(f, "bad accesses seen on lines {:?}", self.bad_lines)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "first wrong at step {}, {}", self.step, self.phase)?;
        let Some(actual) = &self.actual else { return writeln!(f, "it crashes there") };
        for (at, &cell) in self.expected.positions().zip(&actual.cells) {
            let expected = self.expected[at];
            if cell != Some(expected) {
                let cell = cell.map_or("missing".into(), |amount| amount.to_string());
                writeln!(f, "({}, {}) is {cell} and should be {expected}", at.row + 1, at.col + 1)?;
            }
        }
        actual.lost.map_or(Ok(()), |lost| writeln!(f, "it has lost {lost}"))
    }
}

#[cfg(test)]
mod tests {
    use shark_tornado::Tornado;

    use super::*;

    /// Only the last move blows any sand.
    const INPUT: &str = "3  100 0 0  0 0 0  0 0 0";
    const START: [i64; 9] = [100, 0, 0, 0, 0, 0, 0, 0, 0];
    const END: [i64; 9] = [0, 0, 0, 7, 1, 0, 2, 0, 0];

    fn snapshot(phase: &str, cells: [i64; 9], lost: i64) -> Snapshot {
        Snapshot { phase: phase.into(), cells: cells.map(Some).into(), lost: Some(lost) }
    }

    fn right_trace() -> Trace {
        let mut snapshots = vec![snapshot("input", START, 0)];
        snapshots.extend(vec![snapshot("blow", START, 0); 7]);
        snapshots.push(snapshot("blow", END, 90));
        Trace { snapshots, answer: vec![90], crashed: false, truncated: false }
    }

    fn faults(markers: &str, change: impl FnOnce(&mut Trace)) -> Vec<String> {
        let mut trace = right_trace();
        change(&mut trace);
        let program = Program::parse("tornado", "a.py", markers).unwrap();
        let truth = Truth::of::<Tornado>(&program, &INPUT.parse().unwrap(), &trace).unwrap();
        let name = |fault: &Fault| match fault {
            Fault::At(point) => format!("{} {}", point.phase, point.step),
            other => format!("{other:?}"),
        };
        truth.faults.iter().map(name).collect()
    }

    #[test]
    fn the_first_difference_is_the_fault() {
        assert_eq!(faults("", |_| {}), ["None"]);
        assert_eq!(faults("", |trace| trace.answer = vec![89]), ["Answer"]);
        assert_eq!(faults("", |trace| trace.snapshots[0].cells[8] = None), ["input 0"]);
        assert_eq!(faults("", |trace| trace.snapshots[3].cells[8] = Some(1)), ["blow 3"]);
        assert_eq!(faults("", |trace| trace.snapshots[8].lost = Some(89)), ["blow 8"]);
    }

    #[test]
    fn a_short_trace_is_wrong_where_it_crashes_or_misses_a_change() {
        let short = |crashed, truncated| {
            faults("", |trace| {
                trace.snapshots.truncate(3);
                trace.crashed = crashed;
                trace.truncated = truncated;
            })
        };
        assert_eq!(short(false, false), ["blow 8"]);
        assert_eq!(short(true, false), ["blow 3"]);
        assert_eq!(short(false, true), ["Unknown"]);
    }

    #[test]
    fn a_step_too_many_is_no_fault_of_the_answer() {
        let one_more = |trace: &mut Trace| {
            trace.snapshots.push(snapshot("blow", END, 91));
            trace.answer = vec![91];
        };
        assert_eq!(faults("", one_more), ["SpareStep(\"blow\")"]);
    }

    #[test]
    fn a_habit_is_no_fault() {
        let never_clear = |trace: &mut Trace| trace.snapshots[8].cells[0] = Some(100);
        assert_eq!(faults("# @habit never-clears", never_clear), ["None"]);
        let never_blow = |trace: &mut Trace| trace.snapshots[8] = snapshot("blow", START, 0);
        assert_eq!(faults("# @habit never-clears", never_blow), ["blow 8", "blow 8"]);
        let spoil_the_answer_too = |trace: &mut Trace| {
            never_clear(trace);
            trace.answer = vec![-10];
        };
        assert_eq!(faults("", spoil_the_answer_too), ["blow 8", "Answer"]);
    }
}
