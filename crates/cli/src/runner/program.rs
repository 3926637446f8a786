//! A solution, built in a temporary folder and ready to run.

use std::ffi::OsString;
use std::fs;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::build_dir::BuildDir;
use super::java;
use super::language::Language;
use super::process::{self, Limits, Run};
use super::solution::Solution;
use crate::term::interrupt::stop_if_interrupted;
use crate::term::lang::say;
use crate::term::layout::shown;

const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 8 << 20 };

pub struct Program {
    /// What the user should know of how it was built.
    pub notes: Vec<String>,
    /// What the compiler said of a build that succeeded.
    pub warnings: String,
    command: Vec<OsString>,
    /// `None` for a command.
    dir: Option<BuildDir>,
    input_files: Vec<String>,
    output_file: Option<String>,
}

pub enum Built {
    Ready(Box<Program>),
    /// With what the compiler said.
    Failed(String),
}

impl Program {
    /// A command that is ready to run, in the current folder.
    pub fn of_command(words: &[OsString]) -> Result<Self> {
        let mut command = words.to_vec();
        let name = shown(command[0].as_ref());
        let missing = |_| anyhow!(t!("{name}: no such program", "{name}: 실행 파일이 없습니다"));
        command[0] = which::which(&command[0]).map_err(missing)?.into();
        Ok(Self {
            notes: Vec::new(),
            warnings: String::new(),
            command,
            dir: None,
            input_files: Vec::new(),
            output_file: None,
        })
    }

    /// Builds `solution`, whose runtime will be told that it has `memory` bytes.
    pub fn build(solution: &Solution, memory: u64) -> Result<Built> {
        let language = solution.language;
        let missing = || {
            let name = language.name;
            let tools = language.tools.join(", ");
            let install = say(language.install);
            anyhow!(t!(
                "cannot run {name}: found no working {tools} on PATH. Install {install}",
                "{name} 코드를 실행할 수 없습니다. PATH에서 찾지 못함: {tools}. 설치할 것: {install}"
            ))
        };
        let dir = BuildDir::new(solution)?;
        let tool = find_tool(language, &dir)?.ok_or_else(missing)?;
        let java =
            if language.is_jvm() { java_for(&tool).ok_or_else(missing)? } else { PathBuf::new() };
        let exe = dir.path().join("main").with_extension(std::env::consts::EXE_EXTENSION);
        // `up` leads from the command's working folder to the build folder.
        let expand = |template: &str, up: &str| -> Vec<OsString> {
            let word = |word: &str| match word {
                "{tool}" => tool.clone().into(),
                "{java}" => java.clone().into(),
                "{exe}" => exe.clone().into(),
                "{file}" => format!("{up}{}", dir.sources[0]).into(),
                "{class}" => dir.class.clone().into(),
                _ => word.replace("{mb}", &(memory >> 20).to_string()).replace("{up}", up).into(),
            };
            template.split(' ').map(word).collect()
        };

        // Compilers on Windows stumble over Hangul in a path, so they are given none.
        let output = exe.file_name().unwrap_or_default().to_string_lossy();
        let mut compile = expand(&language.compile.replace("{exe}", &output), "");
        compile.extend(solution.flags.iter().map(OsString::from));
        let compiled = run_tool(&compile, &dir)?;
        let said = dir.restore(&(compiled.stdout.clone() + &compiled.stderr));
        if !compiled.succeeded() {
            // macOS has stand-ins for compilers that are not installed.
            let version = if language.is_jvm() { "{tool} -version" } else { "{tool} --version" };
            if !run_tool(&expand(version, ""), &dir)?.succeeded() {
                return Err(missing());
            }
            return Ok(Built::Failed(said));
        }
        if cfg!(windows) && exe.exists() {
            enlarge_stack(&mut fs::File::options().read(true).write(true).open(&exe)?)?;
        }
        let mut notes = Vec::new();
        if language.id == "java" && dir.class != "Main" {
            let class = java::restore(&dir.class, &solution.main().text);
            notes.push(t!(
                "The main class is {class}. An online judge would want it named Main, with no package line.",
                "메인 클래스가 {class}입니다. 온라인 저지에 낼 때는 이름을 Main으로 하고 package 줄을 지워야 합니다."
            ));
        }
        Ok(Built::Ready(Box::new(Self {
            notes,
            warnings: said,
            command: expand(language.run, "../"),
            dir: Some(dir),
            input_files: solution.input_files.clone(),
            output_file: solution.output_file.clone(),
        })))
    }

    /// Runs it on `input` in a fresh process and an empty folder.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        Ok(self.run_keeping(input, limits, &[], None)?.0)
    }

    /// The same with the variables `env` set. Also gives what the run left in `file`.
    pub fn run_keeping(
        &self,
        input: &str,
        limits: Limits,
        env: &[(&str, &str)],
        file: Option<&str>,
    ) -> Result<(Run, Vec<u8>)> {
        let mut command = command(&self.command, input)?;
        command.envs(env.iter().copied());
        let Some(dir) = &self.dir else { return Ok((process::run(command, limits)?, Vec::new())) };
        let cwd = tempfile::tempdir_in(dir.path())?;
        for path in &self.input_files {
            fs::write(cwd.path().join(path), input)?;
        }
        command.current_dir(cwd.path()).env("TMPDIR", cwd.path()).env("RUST_BACKTRACE", "0");
        let mut run = process::run(command, limits)?;
        let left_in = |file: &str| fs::read(cwd.path().join(file)).unwrap_or_default();
        let own_folder = format!("{}/../", cwd.path().display());
        run.stderr = dir.restore(&run.stderr.replace(&own_folder, ""));
        if let Some(file) = &self.output_file {
            run.stdout = String::from_utf8_lossy(&left_in(file)).into_owned();
        }
        Ok((run, file.map(left_in).unwrap_or_default()))
    }
}

fn command(words: &[OsString], input: &str) -> Result<Command> {
    // A file needs no feeding, so a program that never reads it cannot block us.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(stdin);
    Ok(command)
}

fn run_tool(words: &[OsString], dir: &BuildDir) -> Result<Run> {
    let mut command = command(words, "")?;
    command.current_dir(dir.path()).env("TMPDIR", dir.path());
    process::run(command, TOOL_LIMITS)
}

fn find_tool(language: &Language, dir: &BuildDir) -> Result<Option<PathBuf>> {
    let mut found = language.tools.iter().flat_map(which::which_all).flatten();
    if !language.is_python() {
        return Ok(found.next());
    }
    // Asking Python where it is passes over the Microsoft Store's stub and Python 2, and goes
    // around launchers and shims, which can take longer than the solution.
    for tool in found {
        let ask = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";
        match run_tool(&[tool.into(), "-c".into(), ask.into()], dir) {
            Ok(run) if run.succeeded() && Path::new(&run.stdout).is_absolute() => {
                return Ok(Some(run.stdout.into()));
            }
            _ => stop_if_interrupted()?,
        }
    }
    Ok(None)
}

/// The launcher beside the compiler, since an older one on PATH could not run its classes.
fn java_for(compiler: &Path) -> Option<PathBuf> {
    let real = if cfg!(windows) { compiler.to_owned() } else { compiler.canonicalize().ok()? };
    which::which_in("java", real.parent(), ".").or_else(|_| which::which("java")).ok()
}

/// Gives a Windows program 256 MB of stack. Each linker has a flag of its own for that, and they
/// all set this field of the header.
fn enlarge_stack(exe: &mut (impl Read + Write + Seek)) -> std::io::Result<()> {
    const HEADER_POINTER: u64 = 0x3c;
    const STACK_RESERVE: u64 = 96;
    let mut header = [0; 4];
    exe.seek(SeekFrom::Start(HEADER_POINTER))?;
    exe.read_exact(&mut header)?;
    exe.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + STACK_RESERVE))?;
    exe.write_all(&(256_u32 << 20).to_le_bytes())
}
