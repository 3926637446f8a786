//! In Python a probe may need a line of its own, which moves the lines in the copy's tracebacks.

use crate::runner::Solution;
use crate::runner::instrument::{Wrap, named_line};
use crate::source::Lines;

pub struct AddedLines {
    solution: Solution,
    /// For each added line, the file and the learner's line that it comes before, in order.
    before: Vec<(usize, usize)>,
}

impl AddedLines {
    pub fn new(solution: &Solution, probes: &[Wrap]) -> Self {
        let lines = Vec::from_iter(solution.files.iter().map(|file| Lines::of(&file.text)));
        let mut before = Vec::new();
        for Wrap { place, before: text, .. } in probes {
            let line = (place.file, lines[place.file].number(place.span.start));
            before.extend(text.matches('\n').map(|_| line));
        }
        before.sort_unstable();
        Self { solution: solution.clone(), before }
    }

    /// The copy's `stderr` with the learner's line numbers.
    pub fn renumber(&self, stderr: &str) -> String {
        let renumbered = |message: &str| {
            let Some((file, number)) = named_line(&self.solution, message) else {
                return message.to_owned();
            };
            let added = self.before.iter().filter(|it| it.0 == file);
            let original = added.fold(number, |line, it| if line > it.1 { line - 1 } else { line });
            message.replacen(&format!(", line {number}"), &format!(", line {original}"), 1)
        };
        stderr.split_inclusive('\n').map(renumbered).collect()
    }
}
