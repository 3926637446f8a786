//! Keeps `javac` running between builds, since most of a build is the compiler's own start.
//!
//! The server (`assets/Javac.java`) takes a line of arguments with tabs between. It replies with
//! the exit code, a space, and what the compiler said, with NUL for each line break.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use anyhow::{Context, Result, bail};

use super::build_dir::BuildDir;
use super::process::server::Server;
use super::run_dir::RunDir;
use super::tools::LIMITS;

const SERVER: &str = "Javac.java";

static LAST: Mutex<Weak<Javac>> = Mutex::new(Weak::new());

/// It runs for as long as a program that it built is kept. Builds take turns.
pub struct Javac {
    java: PathBuf,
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
    _cwd: RunDir,
}

impl Javac {
    /// The compiler that goes with the launcher `java`.
    pub fn of(java: &Path) -> Arc<Self> {
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let new = || Arc::new(Self { java: java.into(), state: Mutex::new(State::Unstarted) });
        let javac = last.upgrade().filter(|javac| javac.java == java).unwrap_or_else(new);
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

        // The way there is ASCII, whatever the temporary folder is called.
        let folder = Path::new("..").join(dir.within_temp()).display().to_string();
        let folder = folder + MAIN_SEPARATOR_STR;
        let placed = arguments.into_iter().map(|word| {
            let is_path = word == "." || word.ends_with(".java");
            if is_path { format!("{folder}{word}") } else { word.into() }
        });
        let (reply, _) = running.server.ask(&Vec::from_iter(placed).join("\t"), LIMITS, || 0)?;
        let reply = reply.context("no reply")?;
        let Some((code @ ("0" | "1"), said)) = reply.split_once(' ') else { bail!(reply) };
        *state = State::Running(running);
        Ok((code == "0", said.replace('\0', "\n").replace(&folder, "")))
    }

    fn start(&self, flags: &[&str]) -> Result<Running> {
        let cwd = RunDir::new(&std::env::temp_dir(), 0)?;
        cwd.supply(SERVER, include_str!("../../assets/Javac.java"))?;
        let mut words = vec![OsString::from(&self.java)];
        words.extend(flags.iter().map(|flag| flag.trim_start_matches("-J").into()));
        words.push(SERVER.into());
        let server = Server::start(cwd.command(&words, None)?, LIMITS.time, None)?;
        Ok(Running { server, _cwd: cwd })
    }
}
