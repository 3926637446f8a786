//! Builds a source with many changes in it, leaving out those that the compiler refuses.

use std::collections::HashSet;

use anyhow::Result;

use crate::runner::{Built, Program, Solution};
use crate::source::{Lines, Place};

/// Compilers report one kind of error at a time.
const MOST_BUILDS: usize = 5;

/// Builds what `make` gives for `changes`, dropping those on the lines that the compiler names,
/// until it builds. `make` also tells where each change is in the new text.
/// `None` if that does not help.
pub fn build_dropping<T>(
    changes: &mut Vec<T>,
    memory: u64,
    make: impl Fn(&[T]) -> (Solution, Vec<Place>),
) -> Result<Option<Program>> {
    for _ in 0..MOST_BUILDS {
        let (solution, places) = make(changes);
        let complaint = match Program::build(&solution, memory)? {
            Built::Ready(program) => return Ok(Some(*program)),
            Built::Failed(complaint) => complaint,
        };
        let refused = refused(&solution, &places, &complaint);
        if !refused.contains(&true) {
            break;
        }
        let mut refused = refused.into_iter();
        changes.retain(|_| refused.next() != Some(true));
    }
    Ok(None)
}

/// For each change, whether it starts on a line that `complaint` names. If none does, the last one
/// before each such line is taken: it may have hidden a value or made a statement unreachable.
fn refused(solution: &Solution, places: &[Place], complaint: &str) -> Vec<bool> {
    let lines: Vec<Lines> = solution.files.iter().map(|file| Lines::of(&file.text)).collect();
    let starts: Vec<(usize, usize)> =
        places.iter().map(|it| (it.file, lines[it.file].number(it.span.start))).collect();
    let mut named: HashSet<(usize, usize)> =
        complaint.lines().filter_map(|line| named_line(solution, line)).collect();
    if !starts.iter().any(|start| named.contains(start)) {
        let before = |line| starts.iter().copied().filter(|&start| start < line).max();
        named = named.into_iter().filter_map(before).collect();
    }
    starts.iter().map(|start| named.contains(start)).collect()
}

/// The file and the line number in `main.py", line 7` or `Main.java:7`.
pub fn named_line(solution: &Solution, message: &str) -> Option<(usize, usize)> {
    solution.files.iter().enumerate().find_map(|(index, file)| {
        let (before, after) = message.split_once(&file.name)?;
        let after = after.strip_prefix("\", line ").or(after.strip_prefix(':'))?;
        let digits = after.split(|c: char| !c.is_ascii_digit()).next()?;
        let is_whole_name = !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        Some((index, digits.parse().ok().filter(|_| is_whole_name)?))
    })
}
