//! Scores a report against the truth.

use std::fmt;

use shark_core_grid::Pos;

use super::judge::{FirstWrong, Report};
use super::program::Program;
use super::truth::{Fault, Point, Truth};

/// From worst to best, each miss with its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    False(&'static str),
    Silent(&'static str),
    Hit,
}

impl Score {
    pub const FALSE_LINES: Self = Self::False("only lines of other phases");
    const FALSE_POINT: Self = Self::False("not the true step and phase");
    const FALSE_CELL: Self = Self::False("not a wrong cell, or not its values");
    const NO_POINT: Self = Self::Silent("no point");
    const NO_LINE: Self = Self::Silent("a true point with no line");
    const UNCHECKED: Self = Self::Silent("too many grids to check");
}

/// A hit is the true point with a line of its phase or the slip's own, or a bad access's line.
pub fn score(report: &Report, truth: &Truth, program: &Program, slip_line: usize) -> Score {
    let lines = || report.lines.iter().map(|source| source.line);
    let names_bad_access = lines().any(|line| truth.bad_lines.contains(&line));
    if names_bad_access && (truth.undefined || report.first_wrong.is_none()) {
        return Score::Hit;
    }

    let against = |fault: &Fault| {
        let phase = match fault {
            Fault::At(point) => point.phase,
            Fault::SpareStep(phase) => phase,
            Fault::Answer => "answer",
            // An input on which nothing goes wrong clears the grids only if they are innocent.
            Fault::None if program.is_line_of(slip_line, "answer") => "answer",
            Fault::None if report.first_wrong.is_some() => return Score::FALSE_POINT,
            Fault::None => "",
            Fault::Unknown => return Score::UNCHECKED,
        };
        let names_true_line = names_bad_access
            || lines().any(|line| line == slip_line || program.is_line_of(line, phase));
        let Some(claim) = &report.first_wrong else {
            let is_harmless = names_true_line || report.lines.is_empty();
            return if is_harmless { Score::NO_POINT } else { Score::FALSE_LINES };
        };
        let Fault::At(point) = fault else {
            let is_true = claim.phase == "answer" && claim.step.is_none();
            return if is_true { Score::Hit } else { Score::FALSE_POINT };
        };
        if claim.step != Some(point.step) || claim.phase != point.phase {
            Score::FALSE_POINT
        } else if !is_true_of_cell(claim, point) {
            Score::FALSE_CELL
        } else if names_true_line {
            Score::Hit
        } else if report.lines.is_empty() {
            Score::NO_LINE
        } else {
            Score::FALSE_LINES
        }
    };
    truth.faults.iter().map(against).max().unwrap_or(Score::UNCHECKED)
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
        && claim.expected.is_none_or(|claimed| claimed == expected)
        && claim.actual.zip(actual).is_none_or(|(claimed, actual)| claimed == actual)
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::False(reason) => write!(f, "FALSE ({reason})"),
            Self::Silent(reason) => write!(f, "SILENT ({reason})"),
            Self::Hit => write!(f, "HIT"),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use shark_core_grid::Grid;

    use super::super::trace::Snapshot;
    use super::*;

    const SOURCE: &str =
        "# @lines rain\nr\n# @lines copy\nc\n# @lines evaporate\ne\n# @lines answer\na";
    const RAIN: usize = 2;
    const COPY: usize = 4;
    const EVAPORATE: usize = 6;
    const ANSWER: usize = 8;

    fn truth(fault: Fault) -> Truth {
        Truth { faults: vec![fault], bad_lines: [].into(), undefined: false }
    }

    /// After the copy of step 2, (1, 2) is 5 and should be 1.
    fn wrong_copy() -> Truth {
        let cells = [1, 5, 1, 1].map(Some).into();
        let actual = Some(Snapshot { phase: "copy".into(), cells, lost: None });
        truth(Fault::At(Point {
            step: 2,
            phase: "copy",
            expected: Grid::from_fn(2, |_| 1),
            actual,
        }))
    }

    fn at(step: impl Into<Value>, phase: &str) -> Value {
        json!({"input": "", "step": step.into(), "phase": phase})
    }

    fn rate(truth: &Truth, first_wrong: Value, lines: &[usize], slip_line: usize) -> Score {
        let lines: Vec<_> = lines.iter().map(|line| json!({"line": line})).collect();
        let report = json!({"verdict": "wrong-answer", "first_wrong": first_wrong, "lines": lines});
        let program = Program::parse("rain", "a.py", SOURCE).unwrap();
        score(&serde_json::from_value(report).unwrap(), truth, &program, slip_line)
    }

    #[test]
    fn a_true_point_needs_a_line_of_its_phase_or_the_slip() {
        let with = |lines| rate(&wrong_copy(), at(2, "copy"), lines, RAIN);
        assert_eq!(with(&[EVAPORATE, COPY]), Score::Hit);
        assert_eq!(with(&[RAIN]), Score::Hit);
        assert_eq!(with(&[]), Score::NO_LINE);
        assert_eq!(with(&[EVAPORATE]), Score::FALSE_LINES);
    }

    #[test]
    fn another_step_or_phase_is_false_whatever_the_lines() {
        for point in [at(1, "copy"), at(3, "copy"), at(2, "rain"), at(Value::Null, "answer")] {
            assert_eq!(rate(&wrong_copy(), point, &[COPY], COPY), Score::FALSE_POINT);
        }
    }

    #[test]
    fn the_cell_must_be_wrong_and_its_values_true() {
        let with = |cell: [i32; 2], expected: i64, actual: i64| {
            let mut point = at(2, "copy");
            point["cell"] = json!(cell);
            point["expected"] = json!(expected);
            point["actual"] = json!(actual);
            rate(&wrong_copy(), point, &[COPY], COPY)
        };
        assert_eq!(with([1, 2], 1, 5), Score::Hit);
        assert_eq!(with([2, 1], 1, 1), Score::FALSE_CELL);
        assert_eq!(with([1, 2], 2, 5), Score::FALSE_CELL);
        assert_eq!(with([1, 2], 1, 4), Score::FALSE_CELL);
    }

    #[test]
    fn no_point_is_silence_unless_its_lines_mislead() {
        let with = |lines| rate(&wrong_copy(), Value::Null, lines, COPY);
        assert_eq!(with(&[]), Score::NO_POINT);
        assert_eq!(with(&[COPY]), Score::NO_POINT);
        assert_eq!(with(&[RAIN]), Score::FALSE_LINES);
    }

    #[test]
    fn a_bad_access_is_a_hit_but_excuses_a_false_point_only_if_undefined() {
        let mut truth = wrong_copy();
        truth.bad_lines.insert(RAIN);
        assert_eq!(rate(&truth, Value::Null, &[RAIN], COPY), Score::Hit);
        assert_eq!(rate(&truth, at(1, "rain"), &[RAIN], COPY), Score::FALSE_POINT);
        truth.undefined = true;
        assert_eq!(rate(&truth, at(1, "rain"), &[RAIN], COPY), Score::Hit);
    }

    #[test]
    fn the_line_that_starts_a_spare_step_is_no_hit_and_no_false_lead() {
        let spare = truth(Fault::SpareStep("rain".into()));
        assert_eq!(rate(&spare, Value::Null, &[RAIN], ANSWER), Score::NO_POINT);
        assert_eq!(rate(&spare, Value::Null, &[COPY], ANSWER), Score::FALSE_LINES);
        assert_eq!(rate(&spare, at(1, "rain"), &[RAIN], ANSWER), Score::FALSE_POINT);
    }

    #[test]
    fn the_answer_needs_no_line_but_must_be_at_fault() {
        let answer = || at(Value::Null, "answer");
        assert_eq!(rate(&truth(Fault::Answer), answer(), &[], ANSWER), Score::Hit);
        assert_eq!(rate(&truth(Fault::Answer), at(1, "rain"), &[], ANSWER), Score::FALSE_POINT);
        assert_eq!(rate(&truth(Fault::None), answer(), &[], ANSWER), Score::Hit);
        assert_eq!(rate(&truth(Fault::None), answer(), &[], COPY), Score::FALSE_POINT);
    }
}
