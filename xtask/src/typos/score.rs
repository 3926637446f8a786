//! Scores a report's verdict on each part against the slips that were planted.

use std::collections::BTreeSet;
use std::fmt;

use super::judge::{Part, Report, Status};
use super::program::Parts;

/// What is known of a planted slip, which by itself makes the program fail.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The parts that its lines serve. At least one of them is faulty, and it harms no other.
    pub parts: Parts,
    /// The lines that count as its own.
    pub lines: Vec<usize>,
    /// Whether by itself it fails a tiny case of the suite, so that it is there to be seen.
    pub is_plain: bool,
}

#[derive(Clone)]
pub struct Score {
    pub slips: usize,
    /// How many slips lie in a wrong part's lines, or on a line shown.
    pub located: usize,
    /// Slips in lines that serve just the same parts count as one faulty part.
    pub faulty_parts: usize,
    pub found_parts: usize,
    pub false_verdicts: Vec<String>,
    pub mended: Mended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mended {
    /// The fix is said to be Accepted and fails a varied input, or it misquotes its line.
    Falsely,
    No,
    /// The fix is for some parts, and is not said to be Accepted.
    Partly,
    Elsewhere,
    AtSlip,
}

impl Score {
    pub fn of(report: &Report, faults: &[Fault], mended: Mended) -> Self {
        let blamed: Vec<&Part> = report.parts.iter().filter(|part| part.is_blamed()).collect();
        let is_shown = |line: &usize| {
            let mut spans = blamed.iter().filter_map(|part| part.lines);
            spans.any(|[first, last]| (first..=last).contains(line))
                || report.lines.iter().any(|shown| shown.line == *line)
        };
        let faulty = BTreeSet::from_iter(faults.iter().map(|fault| &fault.parts));
        let is_found = |parts: &Parts| blamed.iter().any(|part| parts.contains(part.id.as_str()));
        Self {
            slips: faults.len(),
            located: faults.iter().filter(|fault| fault.lines.iter().any(is_shown)).count(),
            faulty_parts: faulty.len(),
            found_parts: faulty.into_iter().filter(|parts| is_found(parts)).count(),
            false_verdicts: false_verdicts(&report.parts, faults),
            mended,
        }
    }
}

fn false_verdicts(parts: &[Part], faults: &[Fault]) -> Vec<String> {
    let mut verdicts = Vec::new();
    for part in parts.iter().filter(|part| part.is_blamed()) {
        if !faults.iter().any(|fault| fault.parts.contains(part.id.as_str())) {
            verdicts.push(format!("{} is called {:?}, and has no slip", part.id, part.status));
        }
    }
    let is_called_right =
        |id: &&str| parts.iter().any(|part| part.id == *id && part.status == Status::Right);
    for fault in faults {
        // A lone slip is seen on the failing input. Beside others, a rare one may never show.
        let could_be_seen = fault.is_plain || faults.len() == 1;
        if could_be_seen && fault.parts.iter().all(is_called_right) {
            verdicts.push(format!("{:?} is called right, and has a slip", fault.parts));
        }
    }
    verdicts
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "found {}/{}", self.found_parts, self.faulty_parts)?;
        write!(f, ", located {}/{}, mended {:?}", self.located, self.slips, self.mended)?;
        self.false_verdicts.iter().try_for_each(|verdict| write!(f, ", FALSE: {verdict}"))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn fault(parts: &[&'static str], line: usize) -> Fault {
        Fault { parts: parts.iter().copied().collect(), lines: vec![line], is_plain: true }
    }

    /// The statuses are those of rotate, melt and largest, whose lines are 10 to 19, 20 to 29 and 30
    /// to 39. Line 5 is shown.
    fn score(statuses: [&str; 3], faults: &[Fault]) -> Score {
        let parts = [("rotate", 10), ("melt", 20), ("largest", 30)].into_iter().zip(statuses);
        let parts = parts.map(|((id, first), status)| {
            json!({"id": id, "status": status, "lines": [first, first + 9], "mistakes": []})
        });
        let report = json!({"parts": Vec::from_iter(parts), "lines": [{"line": 5}]});
        Score::of(&serde_json::from_value(report).unwrap(), faults, Mended::No)
    }

    #[test]
    fn a_part_with_no_slip_may_be_right_or_unknown_but_not_blamed() {
        for (status, count) in [("right", 0), ("unknown", 0), ("wrong", 1), ("missing", 1)] {
            let score = score(["wrong", status, "right"], &[fault(&["rotate"], 12)]);
            assert_eq!(score.false_verdicts.len(), count, "{status}");
        }
    }

    #[test]
    fn a_slip_that_could_be_seen_leaves_not_all_of_its_parts_right() {
        let shared = fault(&["melt", "largest"], 5);
        let rare = Fault { is_plain: false, ..shared.clone() };
        let turn = fault(&["rotate"], 12);
        let count = |statuses, faults: &[Fault]| score(statuses, faults).false_verdicts.len();
        assert_eq!(count(["wrong", "right", "right"], &[turn.clone(), shared.clone()]), 1);
        assert_eq!(count(["wrong", "right", "unknown"], &[turn.clone(), shared]), 0);
        assert_eq!(count(["wrong", "right", "right"], &[turn, rare.clone()]), 0);
        assert_eq!(count(["right"; 3], &[rare]), 1);
    }

    #[test]
    fn only_a_blamed_part_is_found_and_only_its_lines_locate_a_slip() {
        let faults = [fault(&["rotate"], 19), fault(&["rotate"], 5), fault(&["melt"], 20)];
        let score = score(["wrong", "unknown", "right"], &faults);
        assert_eq!(score.to_string(), "found 1/2, located 2/3, mended No");
    }
}
