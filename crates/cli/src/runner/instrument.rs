//! Makes an instrumented copy of a solution: one with code of ours spliced into its sources, and a
//! runtime beside them.
//!
//! Our code is written from a syntax tree without types, so the compiler may refuse some of it.
//! The copy is then built again without the edits that the errors point to.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::BTreeSet;

use anyhow::Result;

use super::program::{Built, Program};
use super::solution::{Solution, SourceFile};
use crate::source::{Lines, Place, Syntax};

/// Compilers report one kind of error at a time.
const MOST_BUILDS: usize = 8;

/// What a copy is for. Each has its runtime in `assets/`.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// Logs what the program does to its arrays and variables.
    Record,
    /// Samples which line is running.
    Time,
    /// Runs many candidate fixes in one process.
    Fix,
}

/// Text that goes before and after a part of a source.
#[derive(Clone)]
pub struct Wrap {
    pub place: Place,
    pub before: String,
    pub after: String,
    /// The index of the edit to drop if the compiler refuses this text.
    pub edit: Option<usize>,
    /// Whether each line inside gets one more tab, as under a Python `if`.
    pub indents: bool,
}

/// A solution with wraps spliced in. It may be changed further, if its lines stay where they are.
pub struct Instrumented {
    pub solution: Solution,
    lines: Vec<EditedLine>,
}

/// A line of the copy that holds text of an edit.
struct EditedLine {
    edit: usize,
    file_name: String,
    line: usize,
    /// Where the edit is in the learner's text.
    original_line: usize,
}

impl Wrap {
    pub fn new(place: Place, before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { place, before: before.into(), after: after.into(), edit: None, indents: false }
    }
}

/// Builds a copy of `solution` with as many of the `probes` as the compiler takes, and leaves just
/// those. `None` if it does not build.
///
/// No dropping can mend the learner's own error, so `original_builds` is asked before a second try.
pub fn build_with_probes(
    solution: &Solution,
    purpose: Purpose,
    probes: &mut Vec<Wrap>,
    memory: u64,
    original_builds: impl FnOnce() -> bool,
) -> Result<Option<Program>> {
    let instrument = |probes: &[Wrap]| {
        let mut probes = probes.to_vec();
        for (index, probe) in probes.iter_mut().enumerate() {
            probe.edit = Some(index);
        }
        let mut copy = splice(solution, &probes);
        add_runtime(&mut copy.solution, purpose);
        copy
    };
    let original_builds = LazyCell::new(original_builds);
    let build = |copy: &Solution, _: &[Wrap]| match Program::build(copy, memory)? {
        Built::Ready(program) => Ok(Ok(Some(*program))),
        Built::Failed(errors) if *original_builds => Ok(Err(errors)),
        Built::Failed(_) => Ok(Ok(None)),
    };
    Ok(drop_refused(probes, instrument, build)?.flatten())
}

/// Has the copy with these `edits` built, again and again without those that are refused. `build`
/// gives its result or else the compiler's errors. `None` if dropping edits does not help.
pub fn drop_refused<Edit, T>(
    edits: &mut Vec<Edit>,
    instrument: impl Fn(&[Edit]) -> Instrumented,
    mut build: impl FnMut(&Solution, &[Edit]) -> Result<Result<T, String>>,
) -> Result<Option<T>> {
    let source_line = |line: &EditedLine| (line.file_name.clone(), line.original_line);
    let mut blamed_before = BTreeSet::new();
    for _ in 0..MOST_BUILDS {
        let copy = instrument(edits);
        let errors = match build(&copy.solution, edits)? {
            Ok(built) => return Ok(Some(built)),
            Err(errors) => errors,
        };
        let blamed = copy.blamed_by(&errors);
        if blamed.is_empty() {
            break;
        }
        // A compiler may show only one error in an expression, or blame the wrong part of it. So a
        // source line that is blamed a second time loses all its edits.
        let blamed_now: BTreeSet<_> = blamed.iter().copied().map(source_line).collect();
        let twice = &blamed_now & &blamed_before;
        blamed_before.extend(blamed_now);
        let on_those_lines = copy.lines.iter().filter(|line| twice.contains(&source_line(line)));
        let refused: BTreeSet<usize> = on_those_lines.chain(blamed).map(|it| it.edit).collect();
        for &index in refused.iter().rev() {
            edits.remove(index);
        }
    }
    Ok(None)
}

impl Instrumented {
    /// The edits on each line with an error. If it has none, the nearest ones above it are blamed:
    /// they may have hidden a variable, or made a statement unreachable.
    fn blamed_by(&self, errors: &str) -> Vec<&EditedLine> {
        let messages = errors.lines().filter(|message| points_to_error(message));
        let named: BTreeSet<_> = messages.filter_map(|it| named_line(&self.solution, it)).collect();
        let mut blamed = Vec::new();
        for (file, line) in named {
            let name = &self.solution.files[file].name;
            let above = self.lines.iter().filter(|it| it.file_name == *name && it.line <= line);
            let nearest = above.clone().map(|it| it.line).max();
            blamed.extend(above.filter(|it| Some(it.line) == nearest));
        }
        blamed
    }
}

/// A note does so only where it leads from an error in a macro or a template to its use.
fn points_to_error(message: &str) -> bool {
    if message.contains(": note: ") {
        return message.contains("in expansion of") || message.contains("requested here");
    }
    !message.contains(": warning: ")
}

/// The index of the file and the line number in `main.py", line 7` or `Main.java:7`.
pub fn named_line(solution: &Solution, message: &str) -> Option<(usize, usize)> {
    solution.files.iter().enumerate().find_map(|(index, file)| {
        let (before, after) = message.split_once(&file.name)?;
        if before.ends_with(|letter: char| letter.is_alphanumeric() || letter == '_') {
            return None;
        }
        let after = after.strip_prefix("\", line ").or(after.strip_prefix(':'))?;
        let digits = after.split(|letter: char| !letter.is_ascii_digit()).next()?;
        Some((index, digits.parse().ok()?))
    })
}

/// `solution` with the `wraps` in it. Of two around the same text, the earlier one goes outside.
pub fn splice(solution: &Solution, wraps: &[Wrap]) -> Instrumented {
    let mut solution = Solution { warm: false, ..solution.clone() };
    let mut lines = Vec::new();
    for (index, file) in solution.files.iter_mut().enumerate() {
        let wraps = wraps.iter().filter(|wrap| wrap.place.file == index).collect();
        file.text = splice_file(file, wraps, &mut lines);
    }
    Instrumented { solution, lines }
}

fn splice_file(file: &SourceFile, mut wraps: Vec<&Wrap>, lines: &mut Vec<EditedLine>) -> String {
    // At one offset, wraps close from the inside out, and then others open from the outside in.
    wraps.sort_by_key(|wrap| Reverse(wrap.place.span.range().len()));
    let closings = wraps.iter().rev().map(|wrap| (wrap.place.span.end, wrap, false));
    let openings = wraps.iter().map(|wrap| (wrap.place.span.start, wrap, true));
    let mut insertions: Vec<_> = closings.chain(openings).collect();
    insertions.sort_by_key(|&(offset, ..)| offset);

    let original = Lines::of(&file.text);
    let mut text = String::new();
    let mut line_break = String::from("\n");
    let mut copied = 0;
    let mut added_lines = 0;
    for (offset, wrap, opens) in insertions {
        text += &file.text[copied..offset].replace('\n', &line_break);
        copied = offset;
        if wrap.indents && !opens {
            line_break.truncate(line_break.len().max(2) - 1);
        }
        let inserted = if opens { &wrap.before } else { &wrap.after };
        text += &inserted.replace('\n', &line_break);
        if wrap.indents && opens {
            line_break.push('\t');
        }

        let first_line = original.number(offset) + added_lines;
        added_lines += inserted.matches('\n').count();
        let Some(edit) = wrap.edit else { continue };
        let original_line = original.number(wrap.place.span.start);
        for (line, code) in (first_line..).zip(inserted.split('\n')) {
            // What only closes a bracket or a block is never what the compiler refuses.
            if code.contains(char::is_alphanumeric) {
                lines.push(EditedLine { edit, file_name: file.name.clone(), line, original_line });
            }
        }
    }
    text + &file.text[copied..]
}

/// Adds the files and the compiler flags that a copy for this `purpose` needs.
pub fn add_runtime(copy: &mut Solution, purpose: Purpose) {
    use Purpose::{Fix, Record, Time};
    use Syntax::{C, Cpp, Java, JavaScript, Python};

    macro_rules! file {
        ($path:literal, $asset:literal) => {
            SourceFile::support($path, include_str!(concat!("../../assets/", $asset)))
        };
    }
    let Some(syntax) = copy.language.syntax else { return };
    copy.support.extend(match (purpose, syntax) {
        (Record, C | Cpp) => vec![
            file!("shark-record.c", "probes/record.c"),
            file!("shark-record.h", "probes/record.h"),
        ],
        (Record, Java) => vec![file!("__shark/Recorder.java", "probes/Recorder.java")],
        (Record, Python) => vec![file!("shark_record.py", "probes/shark_record.py")],
        (Record, JavaScript) => vec![file!("shark-record.cjs", "probes/record.cjs")],
        (Time, C | Cpp) => vec![
            file!("shark-time.h", "time/shark-time.h"),
            file!("shark-time.c", "time/shark-time.c"),
        ],
        (Time, Java) => vec![file!("__shark/Sampler.java", "time/Sampler.java")],
        (Time, Python) => vec![file!("shark_time.py", "time/shark_time.py")],
        (Time, JavaScript) => vec![file!("shark-time.cjs", "time/shark-time.cjs")],
        (Fix, C) => vec![file!("shark_driver.c", "fix/driver.c")],
        (Fix, Cpp) => vec![file!("shark_driver.cpp", "fix/driver.c")],
        (Fix, Java) => vec![file!("Driver.java", "fix/Driver.java")],
        (Fix, Python) => vec![file!("shark_driver.py", "fix/driver.py")],
        (Fix, JavaScript) => vec![file!("shark_driver.cjs", "fix/driver.cjs")],
    });
    // Where the runs are short the build is most of the wait, so it is not optimised.
    let flags: &[&str] = match (purpose, syntax) {
        (Record, C | Cpp) => &["-O0", "-fpermissive", "-include", "shark-record.h"],
        (Time, C | Cpp) if cfg!(unix) => &["-include", "shark-time.h", "-lpthread"],
        (Time, C | Cpp) => &["-include", "shark-time.h"],
        (Fix, C | Cpp) => &["-O0", "-fpermissive", "-Wno-narrowing"],
        (_, Java) => &["-Xmaxerrs", "9999"],
        (_, Python | JavaScript) => &[],
    };
    copy.flags.extend(flags.iter().copied().map(String::from));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::language;
    use crate::source::Span;

    const TEXT: &str = "a = b\nc = d\ne\n";

    fn solution() -> Solution {
        Solution::of(SourceFile::support("a.py", TEXT), language::by_id("python").unwrap())
    }

    fn wrap(code: &str, before: &str, after: &str) -> Wrap {
        let start = TEXT.find(code).unwrap();
        Wrap::new(Place { file: 0, span: Span::new(start, start + code.len()) }, before, after)
    }

    /// The edits, each a line before some code, that are left after builds that say `errors`.
    fn kept(codes: &[&'static str], errors: &[&str]) -> Option<Vec<&'static str>> {
        let instrument = |codes: &[&str]| {
            let numbered = |(index, code)| Wrap { edit: Some(index), ..wrap(code, "\nedit\n", "") };
            splice(&solution(), &Vec::from_iter(codes.iter().copied().enumerate().map(numbered)))
        };
        let mut errors = errors.iter();
        let build = |_: &Solution, codes: &[&'static str]| match errors.next() {
            Some(errors) => Ok(Err(errors.to_string())),
            None => Ok(Ok(codes.to_vec())),
        };
        drop_refused(&mut codes.to_vec(), instrument, build).unwrap()
    }

    #[test]
    fn wraps_nest_by_their_spans_and_then_by_their_order() {
        let indented = Wrap { indents: true, ..wrap("\nc = d", "\nif x:", "") };
        let wraps = [wrap("b", "f(", ")"), wrap("b", "[", "]"), wrap("a = b", "{", "}"), indented];
        let text = "{a = f([b])}\nif x:\n\tc = d\ne\n";
        assert_eq!(splice(&solution(), &wraps).solution.main().text, text);
    }

    #[test]
    fn an_error_drops_the_edit_on_its_line_or_the_nearest_above() {
        let edits = ["a", "b", "c"];
        assert_eq!(kept(&edits, &["a.py:4: error: no"]).unwrap(), ["a", "c"]);
        assert_eq!(kept(&edits, &["a.py:3: error: no\na.py:7: note: see"]).unwrap(), ["b", "c"]);
        assert_eq!(kept(&edits, &["data.py:4: error: no"]), None);
    }

    #[test]
    fn a_line_that_is_blamed_twice_loses_all_its_edits() {
        let errors = ["a.py:2: error: no", "a.py:2: error: no"];
        assert_eq!(kept(&["a", "=", "b", "c"], &errors).unwrap(), ["c"]);
    }
}
