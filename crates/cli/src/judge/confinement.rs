//! What a report must say of the sandbox: that it was loosened, or that it is why a solution failed.

use std::path::{Path, PathBuf};

use shark_core_grid::Problem;

use super::attempt::Attempt;
use super::judgement::Note;
use super::submission::Submission;
use crate::runner::Solution;
use crate::runner::process::confinement::{self, Level};

/// How compilers and runtimes put it, on Linux, macOS and Windows.
const DENIALS: [&str; 6] = [
    "permission denied",
    "operation not permitted",
    "access is denied",
    "permissionerror",
    "permissiondenied",
    "accessdeniedexception",
];

pub fn notes<P: Problem>(attempt: &Attempt<P>) -> Vec<Note> {
    let submission = &attempt.variant.submission;
    if matches!(submission, Submission::Command { .. }) {
        return Vec::new();
    }
    match confinement::loosest(submission.solution().map(|solution| solution.language)) {
        Level::Full if was_refused(attempt) => vec![Note::Refused],
        Level::Full => Vec::new(),
        Level::WritesOnly if was_refused(attempt) => vec![Note::Refused, Note::ReadsUnconfined],
        Level::WritesOnly => vec![Note::ReadsUnconfined],
        Level::Off => vec![Note::Unconfined],
    }
}

fn was_refused<P: Problem>(attempt: &Attempt<P>) -> bool {
    let stderr = attempt.results.first_failure().map(|failure| &*failure.outcome.run.stderr);
    let said = attempt.compiler_output().or(stderr).unwrap_or_default();
    let lowercase = said.to_lowercase();
    DENIALS.iter().any(|denial| lowercase.contains(denial))
        || attempt
            .variant
            .submission
            .solution()
            .is_some_and(|solution| misses_a_module_that_exists(solution, said))
}

/// Python passes over a folder that it may not list, and so says only that the module is missing.
/// It is there all the same if a folder that the solution names holds it.
fn misses_a_module_that_exists(solution: &Solution, stderr: &str) -> bool {
    let Some((_, rest)) = stderr.rsplit_once("No module named '") else { return false };
    let module = rest.split(['\'', '.']).next().unwrap_or_default();
    let strings = solution.files.iter().flat_map(|file| file.text.split(['"', '\'']));
    let mut folders = strings.filter_map(absolute_path);
    cfg!(unix)
        && folders.any(|it| it.join(module).is_dir() || it.join(format!("{module}.py")).is_file())
}

fn absolute_path(string: &str) -> Option<PathBuf> {
    match string.strip_prefix("~/") {
        Some(rest) => Some(dirs::home_dir()?.join(rest)),
        None => Path::new(string).is_absolute().then(|| string.into()),
    }
}
