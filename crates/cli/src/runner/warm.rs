//! Runs small cases in a runtime that has already started, which is most of their cost.
//!
//! A server (`assets/shark_warm*`) waits for a byte on its standard input. It then runs the
//! solution with three files in its working folder for the standard streams, and replies with a
//! line: the exit code, the peak memory in bytes or 0, and `keep` or `stop` for whether it is fit
//! for another case. A server that cannot vouch for the solution exits instead.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::process::capture::decode;
use super::process::watch::Watch;
use super::process::{End, Limits, Run, STDERR_KEPT};
use super::process_tree::{Tree, Usage};
use super::program::Program;
use super::run_dir::RunDir;
use super::setup::{Setup, command_in};
use crate::term::interrupt::stop_if_interrupted;

const STDIN: &str = ".shark-in";
const STDOUT: &str = ".shark-out";
const STDERR: &str = ".shark-err";

/// A server that has used this much CPU time is replaced. The system ends one soon after that,
/// even if we are killed ourselves.
const LIFETIME: Duration = Duration::from_secs(10);
const LISTEN_FOR: Duration = Duration::from_millis(10);

pub struct Warm {
    /// The servers that are not running a case. They must stop before their folders go.
    idle: Mutex<Vec<Server>>,
    /// Set once a server has not replied. Cases then run fresh.
    refused: AtomicBool,
    command: Vec<OsString>,
    setup: Arc<Setup>,
    fresh: Program,
}

impl Warm {
    pub(super) fn new(fresh: Program, setup: Arc<Setup>, command: Vec<OsString>) -> Self {
        Self { idle: Mutex::default(), refused: AtomicBool::new(false), command, setup, fresh }
    }

    /// Runs the solution on `input`. It gets half the time and memory of `limits`, so that what
    /// passes here has room to spare in a fresh process. A failure must be confirmed in one.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let halved = Limits { time: limits.time / 2, memory: limits.memory / 2, ..limits };
        if !self.refused.load(Relaxed) {
            match self.serve(input, halved) {
                Ok(run) => return Ok(run),
                Err(_) => self.refused.store(true, Relaxed),
            }
        }
        self.fresh.run(input, limits)
    }

    fn serve(&self, input: &str, limits: Limits) -> Result<Run> {
        stop_if_interrupted()?;
        let waiting = self.idle().pop();
        // Windows keeps a file that the last case left open.
        let mut server = match waiting.filter(|server| server.cwd.clear().is_ok()) {
            Some(server) => server,
            None => Server::start(&self.command, &self.setup, input, limits)?,
        };
        let input = self.setup.supply(&server.cwd, input)?;
        let mut run = server.run(&input, limits)?;
        self.setup.collect(&server.cwd, &mut run, limits);
        if server.is_fit {
            self.idle().push(server);
        }
        Ok(run)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Server>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Dropping one stops it, with all that it has started.
struct Server {
    tree: Tree,
    replies: Receiver<String>,
    used: Usage,
    /// Whether it can run another case.
    is_fit: bool,
    cwd: RunDir,
}

struct Reply {
    status: ExitStatus,
    memory: u64,
    keep: bool,
}

impl Server {
    fn start(words: &[OsString], setup: &Setup, input: &str, limits: Limits) -> Result<Self> {
        let cwd = setup.empty_folder()?;
        // The server's own script may be among the files.
        setup.supply(&cwd, input)?;
        let mut command = command_in(&cwd, words);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut tree = Tree::spawn(&mut command, LIFETIME + limits.time)?;
        let stdout = BufReader::new(tree.child.stdout.take().context("no pipe")?);
        let (sender, replies) = mpsc::channel();
        let mut lines = stdout.lines().map_while(Result::ok);
        thread::Builder::new().spawn(move || lines.try_for_each(|line| sender.send(line)))?;
        Ok(Self { tree, replies, used: Usage::default(), is_fit: true, cwd })
    }

    fn run(&mut self, input: &str, limits: Limits) -> Result<Run> {
        self.cwd.supply(STDIN, input)?;
        self.tree.child.stdin.as_mut().context("no pipe")?.write_all(b"\n")?;
        let size = |file| self.cwd.path().join(file).metadata().map_or(0, |file| file.len());
        let flooded = || size(STDOUT).max(size(STDERR)) > limits.output as u64;

        let mut line = Err(RecvTimeoutError::Timeout);
        let mut watch = Watch::new(limits, self.used);
        watch.wait(&mut self.tree, || {
            line = self.replies.recv_timeout(LISTEN_FOR);
            line != Err(RecvTimeoutError::Timeout) || flooded()
        })?;
        let reply = line.ok().and_then(|line| Reply::parse(&line));
        self.used = self.tree.usage();
        watch.record(self.used);
        watch.record(Usage { memory: reply.as_ref().map_or(0, |it| it.memory), ..self.used });

        let exceeded = if flooded() { Some(End::TooMuchOutput) } else { watch.exceeded() };
        let exited = reply.as_ref().map(|reply| End::Exited(reply.status));
        let keep = reply.is_some_and(|reply| reply.keep);
        self.is_fit = keep && exceeded.is_none() && self.used.cpu < LIFETIME;
        Ok(Run {
            end: exceeded.or(exited).context("the server did not reply")?,
            cpu: watch.cpu(),
            memory: watch.memory(),
            stdout: decode(&self.cwd.read(STDOUT, limits.output)),
            stderr: decode(&self.cwd.read(STDERR, 2 * STDERR_KEPT)),
        })
    }
}

impl Reply {
    fn parse(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split(' ').collect();
        let [code, memory, fitness] = words[..] else { return None };
        let status = exit_status(code.parse().ok()?);
        Some(Self { status, memory: memory.parse().ok()?, keep: fitness == "keep" })
    }
}

#[cfg(unix)]
fn exit_status(code: i32) -> ExitStatus {
    std::os::unix::process::ExitStatusExt::from_raw((code & 0xff) << 8)
}

#[cfg(windows)]
fn exit_status(code: i32) -> ExitStatus {
    std::os::windows::process::ExitStatusExt::from_raw(code.cast_unsigned())
}

#[cfg(test)]
mod tests;
