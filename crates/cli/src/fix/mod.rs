//! Finds the small edit that makes a solution right, by trying thousands.
//!
//! `kinds` proposes each `candidate`, from the source. `switch` puts many of
//! them into one source, and `trials` runs that under a `driver` on small `cases`. A `round` has the
//! survivors proved.

mod candidate;
mod cases;
mod choice;
mod driver;
mod kinds;
mod round;
mod search;
mod suspects;
mod switch;
mod trials;

use serde::Serialize;
use shark_core_grid::Phase;
use similar::{Algorithm, DiffTag, capture_diff_slices};

pub use self::cases::Case;
pub use self::search::{Failure, Judged, Search};
use crate::runner::Language;

pub struct Fix {
    pub file: String,
    pub edits: Vec<LineEdit>,
    pub proof: Proof,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct LineEdit {
    /// From 1, in the original.
    pub line: usize,
    pub before: String,
    /// The lines that replace it.
    pub after: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Proof {
    /// The judge accepts it, on this many named cases and random inputs. It `needs` another
    /// language if it is too slow in its own.
    Accepted { cases: usize, random: u32, needs: Option<&'static Language> },
    /// Every case is right until a large one, which takes too long.
    RightButSlow,
    /// The first wrong phase is wrong on no small case any more. Another fault follows.
    Phase(Phase),
}

/// What turns the lines of `original` into those of `fixed`. New lines go with the line above,
/// unless that is blank.
pub fn line_edits(original: &str, fixed: &str) -> Vec<LineEdit> {
    let [old, new] = [original, fixed].map(|text| Vec::from_iter(text.lines()));
    let mut after = vec![Vec::new(); old.len()];
    for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, from, to) = change.as_tag_tuple();
        let above = from.start.saturating_sub(1);
        let is_below_code = old.get(above).is_some_and(|line| !line.trim().is_empty());
        for (offset, line) in new[to].iter().enumerate() {
            let index = match tag {
                DiffTag::Insert if is_below_code || from.start == old.len() => above,
                DiffTag::Insert => from.start,
                _ => (from.start + offset).min(from.end - 1),
            };
            after.get_mut(index).into_iter().for_each(|lines| lines.push(line.to_string()));
        }
    }
    let lines = (1..).zip(old).zip(after).filter(|((_, before), after)| after != &[*before]);
    lines.map(|((line, before), after)| LineEdit { line, before: before.into(), after }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_edits_rebuild_the_fixed_text() {
        let shown = |fixed| {
            let edits = line_edits("a\r\nb\r\nc", fixed).into_iter();
            Vec::from_iter(
                edits.map(|it| format!("{} {}: {}", it.line, it.before, it.after.join(" "))),
            )
        };
        assert_eq!(shown("a\nx\nc\n"), ["2 b: x"]);
        assert_eq!(shown("a\nc\n"), ["2 b: "]);
        assert_eq!(line_edits("a\n\nb", "a\n\nx\nb")[0].after, ["x", "b"]);
        assert_eq!(shown("x\na\nb\ny\nz\nc\n"), ["1 a: x a", "2 b: b y z"]);
    }
}
