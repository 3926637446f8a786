//! The habits, as a report tells of them.

use crate::logs::answer::FormatError;
use crate::runner::Language;

/// What a solution does, with what a report tells of it.
#[derive(Clone)]
pub enum Habit {
    /// The paths of the others.
    SeveralFiles(Vec<String>),
    /// The words and headers that only Microsoft's compiler knows.
    VisualStudio(Vec<&'static str>),
    /// It builds only in this standard of C++.
    OtherStandard(&'static Language),
    ReadsAFile(Mention),
    WritesAFile(Mention),
    CountOfCases,
    NonZeroExit {
        code: i32,
        exception: Option<String>,
    },
    /// It prints an answer that can be made out, with this beside it.
    Prints(FormatError),
    NeedsPypy,
}

/// Where a solution first names a file.
#[derive(Clone)]
pub struct Mention {
    pub path: String,
    /// The source that names it, unless that is the main one.
    pub source: Option<String>,
    pub line_number: usize,
    pub line: String,
}
