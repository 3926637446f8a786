//! A solution, built in a temporary folder and ready to run.

use std::ffi::OsString;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use shark_core_grid::Problem;
use tempfile::TempDir;

use super::Args;
use super::language::{self, Language};
use super::process::{self, Limits, Run};
use super::report::Report;
use super::source::Source;
use super::trial::Verdict;
use crate::lang::say;
use crate::output::shown;

const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 8 << 20 };

pub struct Program {
    pub language: Option<&'static Language>,
    /// `None` for a command.
    pub source: Option<Source>,
    pub limits: Limits,
    command: Vec<OsString>,
    dir: TempDir,
}

pub enum Built {
    Ready(Box<Program>),
    Rejected(Box<Report>),
}

impl Program {
    pub fn build<P: Problem>(args: &Args) -> Result<Built> {
        let dir = tempfile::Builder::new().prefix("shark-").tempdir();
        let dir = dir.with_context(|| {
            t!("cannot make a temporary folder", "임시 폴더를 만들 수 없습니다")
        })?;
        let Some(path) = &args.source else {
            let mut command = args.command.clone();
            let (language, name) =
                (language::of_command(command[0].as_ref()), shown(command[0].as_ref()));
            let found = which::which(&command[0]);
            command[0] = found
                .map_err(|_| {
                    anyhow!(t!("{name}: no such program", "{name}: 실행 파일이 없습니다"))
                })?
                .into();
            let language = args.with.or(language);
            let limits = limits::<P>(language, args);
            return Ok(Built::Ready(Box::new(Self {
                language,
                source: None,
                limits,
                command,
                dir,
            })));
        };

        crate::read::Source::open(Some(path))?;
        let name = shown(path);
        let language = args.with.or_else(|| language::of_source(path)).with_context(|| {
            t!(
                "{name}: the extension names no known language; use --with LANGUAGE, or put a command after --",
                "{name}: 확장자로 언어를 알 수 없습니다. --with로 언어를 고르거나 -- 뒤에 실행할 명령을 쓰세요"
            )
        })?;
        let source = Some(Source::lay_out::<P>(path, language, dir.path())?);
        let limits = limits::<P>(Some(language), args);
        Self { language: Some(language), source, limits, command: Vec::new(), dir }
            .compile(language)
    }

    fn compile(mut self, language: &Language) -> Result<Built> {
        let missing = || {
            let (name, tools, install) =
                (language.name, language.tools.join(", "), say(language.install));
            anyhow!(t!(
                "cannot run {name}: found no working {tools} on PATH. Install {install}",
                "{name} 코드를 실행할 수 없습니다. PATH에서 찾지 못함: {tools}. 설치할 것: {install}"
            ))
        };
        let tool = self.find_tool(language)?.ok_or_else(missing)?;
        let java =
            if language.is_jvm() { java_for(&tool).ok_or_else(missing)? } else { PathBuf::new() };
        let exe = self.dir.path().join("main").with_extension(std::env::consts::EXE_EXTENSION);
        let (file, class) = self
            .source
            .as_ref()
            .map(|source| (&source.file[..], &source.class[..]))
            .unwrap_or_default();
        let expand = |template: &str| -> Vec<OsString> {
            let word = |word: &str| match word {
                "{tool}" => tool.clone().into(),
                "{java}" => java.clone().into(),
                "{exe}" => exe.clone().into(),
                "{file}" => file.into(),
                "{class}" => class.into(),
                _ => word.replace("{mb}", &(self.limits.memory >> 20).to_string()).into(),
            };
            template.split(' ').map(word).collect()
        };

        // Compilers on Windows stumble over Hangul in a path, so they are given none.
        let output = exe.file_name().unwrap_or_default().to_string_lossy();
        let compiled =
            self.execute(&expand(&language.compile.replace("{exe}", &output)), "", TOOL_LIMITS)?;
        if !compiled.succeeded() {
            // macOS has stand-ins for compilers that are not installed.
            let version = if language.is_jvm() { "{tool} -version" } else { "{tool} --version" };
            if !self.execute(&expand(version), "", TOOL_LIMITS)?.succeeded() {
                return Err(missing());
            }
            let compiler_output = compiled.stdout + &compiled.stderr;
            let report = Report { compiler_output, ..Report::new(Verdict::CompileError, &self) };
            return Ok(Built::Rejected(Box::new(report)));
        }
        if cfg!(windows) && exe.exists() {
            enlarge_stack(&mut std::fs::File::options().read(true).write(true).open(&exe)?)?;
        }
        self.command = expand(language.run);
        Ok(Built::Ready(Box::new(self)))
    }

    fn find_tool(&self, language: &Language) -> Result<Option<PathBuf>> {
        let mut found = language.tools.iter().flat_map(which::which_all).flatten();
        if !language.is_python() {
            return Ok(found.next());
        }
        // Asking Python where it is passes over the Microsoft Store's stub and Python 2, and goes
        // around launchers and shims, which can take longer than the solution.
        for tool in found {
            let ask = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";
            match self.execute(&[tool.into(), "-c".into(), ask.into()], "", TOOL_LIMITS) {
                Ok(run) if run.succeeded() && Path::new(&run.stdout).is_absolute() => {
                    return Ok(Some(run.stdout.into()));
                }
                _ => super::stop_if_interrupted()?,
            }
        }
        Ok(None)
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        self.execute(&self.command, input, limits)
    }

    fn execute(&self, words: &[OsString], input: &str, limits: Limits) -> Result<Run> {
        let dir = self.dir.path();
        // A file needs no feeding, so a program that never reads it cannot block us.
        let mut stdin = tempfile::tempfile_in(dir)?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(stdin);
        if self.source.is_some() {
            command.current_dir(dir).env("TMPDIR", dir).env("RUST_BACKTRACE", "0");
        }
        let mut run = process::run(command, limits)?;
        if let Some(source) = &self.source {
            run.stderr = source.restore(&run.stderr, dir);
        }
        Ok(run)
    }
}

fn limits<P: Problem>(language: Option<&Language>, args: &Args) -> Limits {
    let seconds = language.filter(|_| P::EXTRA_TIME).map_or(1, |language| language.seconds);
    let (times, plus) = language.map_or((1, 0), |language| language.memory);
    Limits {
        time: args.time_limit.unwrap_or(Duration::from_secs(seconds)),
        memory: args.memory_limit.unwrap_or(P::MEMORY_MB * times + plus) << 20,
        output: (args.output_limit << 20) as usize,
    }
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
