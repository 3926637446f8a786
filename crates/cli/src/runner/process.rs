//! Runs a command once, within limits, and leaves nothing of it running.

pub mod capture;
pub mod confinement;
pub mod environment;
mod run;
pub mod server;
pub mod watch;

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{io, thread};

use anyhow::{Context, Result};

use self::capture::Capture;
pub use self::run::{End, Limits, Run};
use self::watch::Watch;
use super::process_tree::{Sandbox, Tree, Usage};
use crate::term::interrupt::stop_if_interrupted;
use crate::term::layout::shown;

/// How much of the start of standard error is kept, and as much of its end.
pub const STDERR_KEPT: usize = 16 * 1024;

/// The command of `words`, to be started in the same `sandbox`. It runs in `cwd`, and keeps its
/// temporary files in `temp`.
pub(super) fn command(
    words: &[OsString],
    cwd: &Path,
    temp: &Path,
    sandbox: Option<&Sandbox>,
) -> Result<Command> {
    let mut command = match sandbox {
        Some(sandbox) => sandbox.command(&words[0])?,
        None => Command::new(&words[0]),
    };
    environment::keep_few(&mut command);
    command.args(&words[1..]).current_dir(cwd);
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temp)));
    // Java decodes paths by the locale, which may be C, or name one that is not installed.
    if cfg!(target_os = "linux") && !cwd.as_os_str().is_ascii() {
        command.env("LC_ALL", "C.UTF-8");
    }
    Ok(command)
}

/// Runs a command that is trusted, such as the user's own.
pub fn run(command: Command, limits: Limits) -> Result<Run> {
    run_in(None, command, limits, || 0)
}

/// Starts a short job of our own, such as filling a cache, which may end after we do.
pub(super) fn detach(sandbox: Option<&Sandbox>, mut command: Command) -> io::Result<()> {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = Tree::spawn_apart(command, sandbox)?;
    thread::Builder::new().spawn(move || child.wait())?;
    Ok(())
}

/// Runs a solution or its compiler, which has `written` so many bytes to files.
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
    let stdout = Capture::start(tree.child.stdout.take(), limits.output + 1, 0)?;
    let stderr = Capture::start(tree.child.stderr.take(), STDERR_KEPT, STDERR_KEPT)?;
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
