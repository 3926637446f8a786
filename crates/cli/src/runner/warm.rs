//! Runs small cases in a runtime that has already started, which is most of their cost.
//!
//! A server (`assets/shark_warm*`) waits for a byte on its standard input. It then runs the
//! solution with three files in its working folder for the standard streams, and replies with a
//! line: the exit code, the peak memory in bytes or 0, and `keep` or `stop` for whether it is fit
//! for another case. A server that cannot vouch for the solution exits instead.

use std::ffi::OsString;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};

use super::process::capture::decode;
use super::process::confinement::Level;
use super::process::server::Server;
use super::process::{End, Limits, Run, STDERR_KEPT};
use super::process_tree::Usage;
use super::program::Program;
use super::run_dir::RunDir;
use super::setup::{HASH_SEED, Setup};
use crate::term::interrupt::stop_if_interrupted;

const STDIN: &str = ".shark-in";
const STDOUT: &str = ".shark-out";
const STDERR: &str = ".shark-err";

/// A server that has used this much CPU time is replaced.
const LIFETIME: Duration = Duration::from_secs(10);

pub struct Warm {
    /// The workers that are not running a case. They must stop before their folders go.
    idle: Mutex<Vec<Worker>>,
    /// Set once a server has not replied. Cases then run fresh.
    refused: AtomicBool,
    command: Vec<OsString>,
    setup: Arc<Setup>,
    fresh: Program,
}

impl Program {
    /// A quicker way to run small cases, if the language has one. It starts nothing until used.
    pub fn warm(&self) -> Option<Warm> {
        Some(Warm {
            idle: Mutex::default(),
            refused: AtomicBool::new(false),
            command: self.warm_command.clone()?,
            setup: self.setup.clone()?,
            fresh: self.clone(),
        })
    }
}

impl Warm {
    /// Runs the solution on `input`. It gets half the time and memory of `limits`, so that what
    /// passes here has room to spare in a fresh process. A failure must be confirmed in one.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let halved = Limits { time: limits.time / 2, memory: limits.memory / 2, ..limits };
        let level = self.fresh.job().level();
        if !self.refused.load(Relaxed)
            && let Ok(run) = self.serve(input, halved, level)
            && self.fresh.settle(run.succeeded())? == level
        {
            return Ok(run);
        }
        let run = self.fresh.run(input, limits)?;
        // A server that only confinement stopped gets another try with less.
        if self.fresh.job().level() == level {
            self.refused.store(true, Relaxed);
        }
        Ok(run)
    }

    fn serve(&self, input: &str, limits: Limits, level: Level) -> Result<Run> {
        stop_if_interrupted()?;
        let terms = Terms { hash_seed: self.setup.hash_seed(input), output: limits.output, level };
        let waiting = self.idle().extract_if(.., |worker| worker.terms == terms).next();
        // Windows keeps a file that the last case left open.
        let mut worker = match waiting.filter(|worker| worker.cwd.clear().is_ok()) {
            Some(worker) => worker,
            None => self.start(terms, input, limits)?,
        };
        let input = self.setup.supply(&worker.cwd, input)?;
        let (mut run, is_fit) = worker.run(&input, limits)?;
        self.setup.collect(&worker.cwd, &mut run, limits);
        if is_fit {
            self.idle().push(worker);
        }
        Ok(run)
    }

    fn start(&self, terms: Terms, input: &str, limits: Limits) -> Result<Worker> {
        let cwd = self.setup.empty_folder()?;
        // The server's own script may be among the files.
        self.setup.supply(&cwd, input)?;
        let sandbox = cwd.sandbox(terms.output, &self.fresh.readable, terms.level);
        let mut command = cwd.command(&self.command, sandbox.as_ref())?;
        command.env(HASH_SEED, terms.hash_seed.to_string());
        let server = Server::start(command, LIFETIME + limits.time, sandbox.as_ref())?;
        Ok(Worker { server, terms, cwd })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What is fixed when a server starts.
#[derive(Clone, Copy, PartialEq)]
struct Terms {
    hash_seed: u64,
    output: usize,
    level: Level,
}

/// A server with its working folder.
struct Worker {
    server: Server,
    terms: Terms,
    cwd: RunDir,
}

struct Reply {
    status: ExitStatus,
    memory: u64,
    keep: bool,
}

impl Worker {
    /// Also gives whether it can run another case.
    fn run(&mut self, input: &str, limits: Limits) -> Result<(Run, bool)> {
        self.cwd.supply(STDIN, input)?;
        let supplied = self.cwd.size();
        let written = || self.cwd.size().saturating_sub(supplied);
        let (line, mut watch) = self.server.ask("", limits, written)?;
        let reply = line.and_then(|line| Reply::parse(&line));
        let used = self.server.used;
        watch.record(Usage { memory: reply.as_ref().map_or(0, |it| it.memory), ..used });

        let exceeded = watch.exceeded();
        let exited = reply.as_ref().map(|reply| End::Exited(reply.status));
        let keep = reply.is_some_and(|reply| reply.keep);
        let run = Run {
            end: exceeded.or(exited).context("the server did not reply")?,
            cpu: watch.cpu(),
            memory: watch.memory(),
            stdout: decode(&self.cwd.read(STDOUT, limits.output)),
            stderr: decode(&self.cwd.read(STDERR, 2 * STDERR_KEPT)),
        };
        Ok((run, keep && exceeded.is_none() && used.cpu < LIFETIME))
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
