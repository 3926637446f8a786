//! Scores a report against the truth.

use std::fmt;

use shark_core_grid::Pos;

use super::judge::{FirstWrong, Report};
use super::program::Program;
use super::truth::{Fault, Point, Truth};

#[derive(Clone, Copy)]
pub struct Score {
    /// Whether a planted line is among the report's first three.
    pub shows_slip: bool,
    pub claim: Claim,
    pub mended: Mended,
}

/// What the report says of where the run goes wrong, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    False(&'static str),
    /// No point, or none that can be checked.
    None,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mended {
    /// The fix fails on fresh inputs, adds a bad index, or misquotes its line.
    Falsely,
    No,
    FirstPhase,
    Elsewhere,
    AtSlip,
}

impl Claim {
    const FALSE_LINES: Self = Self::False("only lines of other phases");
    const FALSE_POINT: Self = Self::False("not the true step and phase");
    const FALSE_CELL: Self = Self::False("not a wrong cell, or not its values");

    /// `places` are the planted lines.
    pub fn of(report: &Report, truth: &Truth, program: &Program, places: &[usize]) -> Self {
        // After undefined behaviour, the judge's build may hold other grids than ours.
        if truth.undefined {
            return Self::None;
        }
        // The line of a fix is proved by other means. It may also be a line that following gave.
        let edits = report.fix.iter().flat_map(|fix| &fix.edits);
        let fixed: Vec<usize> = edits.map(|edit| edit.line).collect();
        let lines = || report.lines.iter().map(|it| it.line);
        let has_other_lines = lines().any(|line| !fixed.contains(&line));
        // After a call moves past a dump, the lines of either phase may write the wrong cell.
        let swaps_phases = places.windows(2).any(|pair| program.swaps_phases(pair[1], pair[0]));
        let against = |fault: &Fault| {
            let phase = match fault {
                Fault::At(point) => point.phase,
                Fault::SpareStep(phase) => phase,
                Fault::Answer | Fault::None => "answer",
                Fault::Unknown => return Self::None,
            };
            let is_true_line = |line| {
                swaps_phases
                    || places.contains(&line)
                    || truth.bad_lines.contains(&line)
                    || program.is_line_of(line, phase)
            };
            // An endless loop is shown where it spins, whichever phase went wrong before.
            let misleads = has_other_lines && !lines().any(is_true_line) && !report.is_over_limit();
            let claim =
                report.first_wrong.as_ref().map_or(Self::None, |it| Self::of_point(it, fault));
            if misleads { claim.min(Self::FALSE_LINES) } else { claim }
        };
        truth.faults.iter().map(against).max().unwrap_or(Self::None)
    }

    fn of_point(claim: &FirstWrong, fault: &Fault) -> Self {
        let point = match fault {
            Fault::At(point) => point,
            Fault::Answer if claim.phase == "answer" => return Self::True,
            _ => return Self::FALSE_POINT,
        };
        let truly = in_order(point.step, point.phase);
        let end = in_order(claim.step.unwrap_or(0), &claim.phase);
        let start = claim.from.as_ref().map_or(end, |from| in_order(from.step, &from.phase));
        if truly == end && !is_true_of_cell(claim, point) {
            Self::FALSE_CELL
        } else if (start..=end).contains(&truly) {
            Self::True
        } else {
            Self::FALSE_POINT
        }
    }
}

fn in_order(step: usize, phase: &str) -> (usize, Option<usize>) {
    let phases = ["input", "blow", "rotate", "melt", "move", "rain", "copy", "evaporate"];
    (step, phases.iter().position(|&name| name == phase))
}

/// A claim about no cell, or about one off the grid where lost sand lands, has nothing to check.
fn is_true_of_cell(claim: &FirstWrong, point: &Point) -> bool {
    let cell = claim.cell.map(|[row, col]| Pos::new(row - 1, col - 1));
    let Some(index) = point.expected.positions().position(|at| Some(at) == cell) else {
        return true;
    };
    let expected = point.expected.cells()[index];
    let actual = point.actual.as_ref().and_then(|snapshot| *snapshot.cells.get(index)?);
    actual != Some(expected)
        && claim.expected.is_none_or(|claimed| claimed == expected as f64)
        && claim.actual.zip(actual).is_none_or(|(claimed, actual)| claimed == actual as f64)
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = if self.shows_slip { "shown" } else { "missed" };
        write!(f, "line {line}, claim {:?}, mended {:?}", self.claim, self.mended)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use shark_core_grid::Grid;

    use super::super::trace::Snapshot;
    use super::*;

    const SOURCE: &str = "# @lines rain\nr\n# @lines copy\nc\n# @lines evaporate\ne";
    const RAIN: usize = 2;
    const COPY: usize = 4;
    const EVAPORATE: usize = 6;

    /// After the copy of step 2, (1, 2) is 5 and should be 1.
    fn wrong_copy() -> Fault {
        let cells = [1, 5, 1, 1].map(Some).into();
        let actual = Some(Snapshot { phase: "copy".into(), cells, lost: None });
        Fault::At(Point { step: 2, phase: "copy", expected: Grid::from_fn(2, |_| 1), actual })
    }

    fn at(step: impl Into<Value>, phase: &str) -> Value {
        json!({"input": "", "step": step.into(), "phase": phase})
    }

    /// The slip is on the line of the rain.
    fn rate(fault: Fault, first_wrong: Value, lines: &[usize]) -> Claim {
        let truth = Truth { faults: vec![fault], bad_lines: [].into(), undefined: false };
        let lines: Vec<_> = lines.iter().map(|line| json!({"line": line})).collect();
        let report = json!({"first_wrong": first_wrong, "lines": lines});
        let program = Program::parse("rain", "a.py", SOURCE).unwrap();
        Claim::of(&serde_json::from_value(report).unwrap(), &truth, &program, &[RAIN])
    }

    #[test]
    fn lines_must_hold_the_slip_or_one_of_the_true_phase() {
        let with = |lines| rate(wrong_copy(), at(2, "copy"), lines);
        assert_eq!(with(&[EVAPORATE, COPY]), Claim::True);
        assert_eq!(with(&[RAIN]), Claim::True);
        assert_eq!(with(&[EVAPORATE]), Claim::FALSE_LINES);
        assert_eq!(rate(wrong_copy(), Value::Null, &[COPY]), Claim::None);
        assert_eq!(rate(wrong_copy(), Value::Null, &[EVAPORATE]), Claim::FALSE_LINES);
    }

    #[test]
    fn another_step_or_phase_is_false_whatever_the_lines() {
        for point in [at(1, "copy"), at(3, "copy"), at(2, "rain"), at(Value::Null, "answer")] {
            assert_eq!(rate(wrong_copy(), point, &[COPY]), Claim::FALSE_POINT);
        }
        assert_eq!(rate(Fault::Answer, at(Value::Null, "answer"), &[]), Claim::True);
        assert_eq!(rate(Fault::None, at(Value::Null, "answer"), &[]), Claim::FALSE_POINT);
    }

    #[test]
    fn a_span_must_hold_the_true_point() {
        for (phase, claim) in [("rain", Claim::True), ("evaporate", Claim::FALSE_POINT)] {
            let mut span = at(3, "rain");
            span["from"] = at(2, phase);
            assert_eq!(rate(wrong_copy(), span, &[COPY]), claim);
        }
    }

    #[test]
    fn the_cell_must_be_wrong_and_its_values_true() {
        let with = |cell: [i32; 2], expected: i64, actual: i64| {
            let mut point = at(2, "copy");
            point["cell"] = json!(cell);
            point["expected"] = json!(expected);
            point["actual"] = json!(actual);
            rate(wrong_copy(), point, &[COPY])
        };
        assert_eq!(with([1, 2], 1, 5), Claim::True);
        assert_eq!(with([2, 1], 1, 1), Claim::FALSE_CELL);
        assert_eq!(with([1, 2], 2, 5), Claim::FALSE_CELL);
        assert_eq!(with([1, 2], 1, 4), Claim::FALSE_CELL);
    }
}
