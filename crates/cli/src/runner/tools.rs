//! Runs compilers and interpreters: confined on a solution, and freely to ask where they are.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use super::build_dir::BuildDir;
use super::process::confinement::Level;
use super::process::{self, Limits, Run, environment};
use super::process_tree::Sandbox;
use crate::term::interrupt::stop_if_interrupted;

pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 8 << 20 };

/// An array with an initialiser takes its whole size in the program's file.
const LARGEST_FILE: u64 = 4 << 30;

pub fn sandbox(writable: Vec<PathBuf>, readable: &[PathBuf], level: Level) -> Option<Sandbox> {
    level.of(Sandbox { writable, readable: Some(readable.into()), largest_file: LARGEST_FILE })
}

/// Runs a tool in `dir`, where it also keeps its temporary files.
pub fn run(words: &[OsString], dir: &BuildDir, readable: &[PathBuf], level: Level) -> Result<Run> {
    let scratch = ascii_scratch(dir.path());
    let temp = scratch.as_ref().map_or(dir.path(), TempDir::path);
    let sandbox = sandbox(vec![dir.root().into(), temp.into()], readable, level);
    let command = command(words, dir.path(), temp, sandbox.as_ref())?;
    process::run_in(sandbox.as_ref(), command, LIMITS, || 0)
}

pub fn command(
    words: &[OsString],
    cwd: &Path,
    temp: &Path,
    sandbox: Option<&Sandbox>,
) -> Result<Command> {
    let mut command = process::command(words, cwd, temp, sandbox)?;
    command.stdin(Stdio::null());
    // What a compiler says is read by us too, so it must say it in English.
    command.env("LANGUAGE", "en");
    // Its cache is outside the sandbox.
    command.env("CCACHE_DISABLE", "1");
    Ok(command)
}

/// GCC on Windows cannot name a temporary file whose path is outside the code page. If `dir` may
/// be, this is a folder elsewhere.
fn ascii_scratch(dir: &Path) -> Option<TempDir> {
    if !cfg!(windows) || dir.as_os_str().is_ascii() {
        return None;
    }
    let system = env::var_os("SystemRoot").map(|root| Path::new(&root).join("Temp"));
    let shared = env::var_os("ProgramData").map(PathBuf::from);
    let mut places = system.into_iter().chain(shared);
    places.find_map(|place| tempfile::Builder::new().prefix("shark-").tempdir_in(place).ok())
}

/// The run of `tool`, if it starts and succeeds. It is given no file, and runs where the user
/// stands, since a shim chooses its version by the folder.
pub fn ask(tool: &Path, arguments: &[&str]) -> Result<Option<Run>> {
    let mut words = vec![OsString::from(tool)];
    words.extend(arguments.iter().map(OsString::from));
    let temp = env::temp_dir();
    let cwd = env::current_dir().unwrap_or_else(|_| temp.clone());
    let mut command = command(&words, &cwd, &temp, None)?;
    environment::add_version_managers(&mut command);
    // Before it runs a word of ours, a new Python would import a module from that folder.
    command.env("PYTHONSAFEPATH", "1");
    let answer = process::run(command, LIMITS).ok().filter(Run::succeeded);
    stop_if_interrupted()?;
    Ok(answer)
}
