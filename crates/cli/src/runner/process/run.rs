//! The limits on a run, and what comes of it.

use std::process::ExitStatus;
use std::time::Duration;

use crate::runner::process_tree::is_stack_overflow;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Bytes of memory in use. A cap on address space would break the JVM, and do nothing on macOS.
    pub memory: u64,
    /// Bytes of standard output, and of the files that it writes.
    pub output: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    TooSlow,
    /// It slept or waited for too long.
    Idle,
    TooLarge,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub cpu: Duration,
    pub memory: u64,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }

    /// Whether the system itself said that the stack overflowed, which only Windows does.
    pub fn overflowed_stack(&self) -> bool {
        matches!(self.end, End::Exited(status) if is_stack_overflow(status))
    }
}
