//! What one run of a program earns.

use std::process::ExitStatus;
use std::sync::Arc;

use shark_core_grid::{Answer, Problem};

use super::cases::TestCase;
use crate::logs::answer::{self, FormatError, Reading};
use crate::logs::exception;
use crate::runner::{End, Run, signal_name};

/// How many characters of a program's output are kept once it has been judged.
const OUTPUT_KEPT: usize = 4096;
/// What multiplies the output limit when debug prints are overlooked.
const ROOM_FOR_PRINTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::RuntimeError => "runtime-error",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }

    /// Whether the program ran into a limit, which makes each further try slow.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

/// What a second verdict overlooks. The default is strict.
#[derive(Clone, Default)]
pub struct Tolerance {
    /// The ids of format errors.
    pub format_errors: Vec<&'static str>,
    /// An exit code other than 0, after a right answer.
    pub exit_code: bool,
}

impl Tolerance {
    /// Debug prints get room beyond the `strict` limit.
    pub fn output_limit(&self, strict: usize) -> usize {
        let allows_prints = self.format_errors.contains(&"debug-output");
        if allows_prints { strict.saturating_mul(ROOM_FOR_PRINTS) } else { strict }
    }
}

#[derive(Clone)]
pub struct Outcome {
    pub verdict: Verdict,
    pub run: Run,
    /// What the program gave, however it printed it.
    pub answer: Option<Answer>,
    /// Whether that is the right answer.
    pub right_numbers: bool,
    /// Those that are not overlooked.
    pub format_errors: Vec<FormatError>,
}

/// A case, and what the program did on it.
pub struct CaseResult<P> {
    pub case: Arc<TestCase<P>>,
    pub outcome: Outcome,
}

impl<P> Clone for CaseResult<P> {
    fn clone(&self) -> Self {
        Self { case: Arc::clone(&self.case), outcome: self.outcome.clone() }
    }
}

impl Outcome {
    pub fn of<P: Problem>(mut run: Run, case: &TestCase<P>, tolerance: &Tolerance) -> Self {
        // A run that was stopped may have printed many megabytes.
        let printed = exit_code(&run).map(|_| answer::read(&run.stdout, &case.answer));
        let mut reading = printed.unwrap_or_default();
        let is_right = reading.answer.as_ref().is_some_and(|answer| case.accepts(answer));
        // What a program has printed when it breaks down is no answer, unless it is the right one.
        // A debug print is often 0 too, so that counts only from a program that ends by choice.
        let is_telling = !case.is_trivial() || run.stderr.is_empty() && reading.errors.is_empty();
        let answered = match exit_code(&run) {
            Some(0) => true,
            Some(_) if is_right && is_telling => true,
            // What ends it after a right answer also ends it after a wrong one.
            Some(_) => {
                let is_whole = run.stderr.is_empty() || reading.errors.is_empty();
                tolerance.exit_code && reading.answer.is_some() && is_whole
            }
            None => false,
        };
        if !answered {
            reading = Reading::default();
        }
        reading.errors.retain(|error| !tolerance.format_errors.contains(&error.id()));
        let ended_well = run.succeeded() || answered && tolerance.exit_code;
        let verdict = match run.end {
            End::TooSlow | End::Idle => Verdict::TimeLimit,
            End::TooLarge => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
            _ if ended_well && is_right && reading.errors.is_empty() => Verdict::Accepted,
            _ if ended_well => Verdict::WrongAnswer,
            _ if exception::tells_of_no_memory(&run.stderr) => Verdict::MemoryLimit,
            _ => Verdict::RuntimeError,
        };
        run.stdout = run.stdout.chars().take(OUTPUT_KEPT).collect();
        Self {
            verdict,
            run,
            answer: reading.answer,
            right_numbers: answered && is_right,
            format_errors: reading.errors,
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether `other`, on the same case, came to the same thing. Debug prints may differ.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.answer == other.answer
    }

    /// Whether `run` may hold only the start of the output.
    pub fn is_cut(&self) -> bool {
        self.run.stdout.chars().count() == OUTPUT_KEPT
    }
}

/// How the program ended, unless the judge stopped it.
pub fn exit_status(run: &Run) -> Option<ExitStatus> {
    match run.end {
        End::Exited(status) => Some(status),
        _ => None,
    }
}

/// The code that the program chose to end with.
pub fn exit_code(run: &Run) -> Option<i32> {
    exit_status(run).filter(|&status| signal_name(status).is_none())?.code()
}
