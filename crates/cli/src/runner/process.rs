//! Runs a command once, within limits, and leaves nothing of it running.

pub mod capture;
pub mod confinement;
pub mod environment;
pub mod server;
pub mod watch;

use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{io, thread};

use anyhow::{Context, Result};

use self::capture::{Capture, Keep};
use self::watch::Watch;
use super::process_tree::{Sandbox, Tree, Usage, is_stack_overflow};
use crate::term::interrupt::stop_if_interrupted;
use crate::term::layout::shown;

/// How much of the start of standard error is kept, and as much of its end.
pub const STDERR_KEPT: usize = 16 * 1024;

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

/// Runs a tool, or the user's own command.
pub fn run(command: Command, limits: Limits) -> Result<Run> {
    run_in(None, command, limits, || 0)
}

/// Starts a short job of our own, such as filling a cache, which may end after we do.
pub fn detach(mut command: Command) -> io::Result<()> {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = Tree::spawn_apart(command)?;
    thread::Builder::new().spawn(move || child.wait())?;
    Ok(())
}

/// Runs a solution, which has `written` so many bytes to files.
pub(super) fn run_in(
    sandbox: Option<&Sandbox>,
    mut command: Command,
    limits: Limits,
    written: impl Fn() -> u64,
) -> Result<Run> {
    stop_if_interrupted()?;
    let name = shown(command.get_program().as_ref());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut tree = Tree::spawn(command, limits.time, sandbox)
        .with_context(|| t!("cannot start {name}", "실행할 수 없습니다: {name}"))?;
    // One byte past the limit shows that it was passed.
    let stdout = Capture::start(tree.child.stdout.take(), Keep::Start(limits.output + 1))?;
    let stderr = Capture::start(tree.child.stderr.take(), Keep::BothEnds(STDERR_KEPT))?;
    let output = || stdout.kept() as u64 + written();

    let mut watch = Watch::new(limits, Usage::default());
    watch.wait(&mut tree, output, || false)?;
    let (status, last) = tree.stop()?;
    stdout.wait_until_closed();
    stderr.wait_until_closed();
    watch.record(last);
    watch.output = output();
    Ok(Run {
        end: watch.exceeded().unwrap_or(End::Exited(status)),
        cpu: watch.cpu(),
        memory: watch.memory(),
        stdout: stdout.take_text(),
        stderr: stderr.take_text(),
    })
}
