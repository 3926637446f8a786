//! Keeps `javac` running between builds, since most of a build is the compiler's own start.
//!
//! The server (`assets/Javac.java`) takes a line of arguments with tabs between. It replies with
//! the exit code, a space, and what the compiler said, with NUL for each line break.

use std::ffi::OsString;
use std::fs;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;

use super::build_dir::BuildDir;
use super::process::confinement::Level;
use super::process::server::Server;
use super::run_dir::RunDir;
use super::toolchain::Toolchain;
use super::tools::LIMITS;

/// It is above the working folder, where no solution's file is.
const SERVER: &str = "../Javac.java";

static LAST: Mutex<Weak<Javac>> = Mutex::new(Weak::new());

/// It runs for as long as a program that it built is kept. Builds take turns.
pub struct Javac {
    toolchain: Arc<Toolchain>,
    level: Level,
    state: Mutex<State>,
}

enum State {
    Unstarted,
    Running(Box<Running>),
    /// As before Java 11, which cannot run a source.
    Failed,
}

struct Running {
    server: Server,
    /// Removed once the server has stopped.
    cwd: RunDir,
}

impl Javac {
    /// The compiler of `toolchain`, confined at `level`.
    pub fn of(toolchain: &Arc<Toolchain>, level: Level) -> Arc<Self> {
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(javac) = last.upgrade()
            && javac.toolchain.java == toolchain.java
            && javac.level == level
        {
            return javac;
        }
        let state = Mutex::new(State::Unstarted);
        let javac = Arc::new(Self { toolchain: Arc::clone(toolchain), level, state });
        *last = Arc::downgrade(&javac);
        javac
    }

    /// Whether `javac` with these `arguments` succeeds in `dir`, and what it says. After an error,
    /// the command itself must be run.
    pub fn run(&self, arguments: &[OsString], dir: &BuildDir) -> Result<(bool, String)> {
        let (for_java, arguments): (Vec<_>, Vec<_>) =
            arguments.iter().flat_map(|word| word.to_str()).partition(|it| it.starts_with("-J"));
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let mut running = match std::mem::replace(&mut *state, State::Failed) {
            State::Unstarted => Box::new(self.start(&for_java)?),
            State::Running(running) => running,
            State::Failed => bail!("the server has failed"),
        };

        // The server is confined to its own folder, so the sources go there and the classes return.
        running.cwd.clear()?;
        for file in dir.layout.all_files() {
            running.cwd.supply(&file.path, &file.text)?;
        }
        let (reply, _) = running.server.ask(&arguments.join("\t"), LIMITS, || 0)?;
        let reply = reply.context("no reply")?;
        let Some((code @ ("0" | "1"), said)) = reply.split_once(' ') else { bail!(reply) };
        copy_classes(&running.cwd, dir)?;
        *state = State::Running(running);
        Ok((code == "0", said.replace('\0', "\n")))
    }

    fn start(&self, flags: &[&str]) -> Result<Running> {
        let cwd = RunDir::new(&std::env::temp_dir(), 1)?;
        cwd.supply(SERVER, include_str!("../../assets/Javac.java"))?;
        let mut words = vec![OsString::from(&self.toolchain.java)];
        words.extend(flags.iter().map(|flag| flag.trim_start_matches("-J").into()));
        words.extend(["-cp", "..", SERVER].map(OsString::from));
        let sandbox = cwd.sandbox(LIMITS.output, &self.toolchain.readable(), self.level);
        let command = cwd.command(&words, sandbox.as_ref())?;
        Ok(Running { server: Server::start(command, LIMITS.time, sandbox.as_ref())?, cwd })
    }
}

fn copy_classes(from: &RunDir, to: &BuildDir) -> Result<()> {
    for entry in WalkDir::new(from.path()) {
        let entry = entry?;
        let copy = to.path().join(entry.path().strip_prefix(from.path())?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else if copy.extension().is_some_and(|extension| extension == "class") {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
