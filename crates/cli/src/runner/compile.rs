//! Builds a solution, and when that fails, tells its fault from the toolchain's.

use std::env::consts::OS;
use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail};

use super::build_dir::BuildDir;
use super::language::Standard;
use super::solution::{Solution, SourceFile};
use super::std_header::{self, Precompiled};
use super::tools::{self, Toolchain};
use super::{command_line, diagnostics, pe};
use crate::term::layout::shown;

const WINDOWS_STACK: u32 = 256 << 20;

/// The tools that have built something, each with its flag for the standard.
static PROVEN: Mutex<Vec<(PathBuf, Option<&str>)>> = Mutex::new(Vec::new());

pub struct Compiled {
    pub toolchain: Toolchain,
    pub succeeded: bool,
    /// What the compiler said.
    pub output: String,
    pub notes: Vec<String>,
}

/// Builds `solution` in `dir` with the first toolchain that works.
pub fn compile(solution: &Solution, dir: &BuildDir) -> Result<Compiled> {
    let language = solution.language;
    let mut complaint = None;
    for candidate in Toolchain::candidates(language) {
        let Some(toolchain) = Toolchain::of(candidate, language, dir.path())? else { continue };
        let compiler = Compiler { toolchain, solution, dir };
        match compiler.build_in_best_standard()? {
            Ok(compiled) => return Ok(compiled),
            Err(output) if compiler.toolchain.is_installed(language, dir.path())? => {
                complaint.get_or_insert_with(|| broken(&compiler.toolchain, &output));
            }
            Err(_) => {}
        }
    }
    bail!(complaint.unwrap_or_else(|| tools::missing(language, OS)))
}

fn broken(toolchain: &Toolchain, output: &str) -> String {
    let tool = shown(&toolchain.tool);
    let output = output.trim_end();
    t!(
        "{tool} cannot build even an empty program, so the fault is not in your solution. Repair or reinstall it. It said:\n{output}",
        "빈 프로그램도 빌드되지 않으므로 풀이가 아니라 {tool} 쪽 문제입니다. 다시 설치해 보세요. 출력된 내용:\n{output}"
    )
}

struct Compiler<'a> {
    toolchain: Toolchain,
    solution: &'a Solution,
    dir: &'a BuildDir,
}

impl Compiler<'_> {
    /// Steps down through the standards to the first in which the tool can build anything. If
    /// there is none, gives what it said of an empty program.
    fn build_in_best_standard(&self) -> Result<Result<Compiled, String>> {
        let listed = self.solution.language.standards;
        let wanted = listed.first().copied();
        let older = listed.iter().skip(1).copied().map(Some);
        let mut complaint = String::new();
        for standard in [wanted].into_iter().chain(older) {
            let mut compiled = self.build(standard)?;
            if !compiled.succeeded
                && let Some(output) = self.complaint_about_nothing(standard)?
            {
                complaint = output;
                continue;
            }
            self.mark_proven(standard);
            if let Some((wanted, used)) = wanted.zip(standard) {
                name_standard(&mut compiled, wanted.name, used.name);
            }
            return Ok(Ok(compiled));
        }
        Ok(Err(complaint))
    }

    fn build(&self, standard: Option<Standard>) -> Result<Compiled> {
        let compiled = self.build_with_best_header(standard)?;
        let exe = command_line::exe(self.dir);
        if cfg!(windows) && compiled.succeeded && exe.exists() {
            let mut exe = File::options().read(true).write(true).open(exe)?;
            pe::set_stack_size(&mut exe, WINDOWS_STACK)?;
        }
        Ok(compiled)
    }

    /// Builds with `<bits/stdc++.h>` precompiled, or else the compiler's own, or else the stand-in.
    fn build_with_best_header(&self, standard: Option<Standard>) -> Result<Compiled> {
        let precompiled = Precompiled::of(&self.words(standard, &[]), &self.dir.layout);
        let flags = precompiled.as_ref().and_then(Precompiled::flags);
        if let Some(flags) = &flags {
            let compiled = self.run_with_header(standard, flags)?;
            let main = &self.dir.layout.main().name;
            if compiled.succeeded || diagnostics::first_error_is_in(&compiled.output, main) {
                return Ok(compiled);
            }
        }

        let mut compiled = self.run(standard, &[])?;
        let is_broken = !compiled.succeeded
            && std_header::may_be_broken(&compiled.output)
            && !self
                .build_text(std_header::INCLUDE, standard, &["-fsyntax-only".into()])?
                .succeeded;
        if is_broken {
            compiled = self.run(standard, &std_header::STAND_IN_FLAGS.map(String::from))?;
        }
        match precompiled.filter(|_| compiled.succeeded) {
            Some(faulty) if flags.is_some() => faulty.discard(),
            // A cache that cannot be written costs only time.
            Some(missing) => drop(missing.start(is_broken)),
            None => {}
        }
        Ok(compiled)
    }

    /// Builds with the `header`'s flags for the main file alone. The others are ours, and would take
    /// five times as long with it.
    fn run_with_header(&self, standard: Option<Standard>, header: &[String]) -> Result<Compiled> {
        let mut words = self.words(standard, header);
        for source in &self.dir.layout.also_compiled {
            let object = format!("{source}.o");
            let mut apart = vec![self.toolchain.tool.clone().into()];
            apart.extend(standard.map(|standard| standard.flag.into()));
            apart.extend(self.solution.flags.iter().map(OsString::from));
            apart.extend(["-c", source, "-o", &object].map(OsString::from));
            // If it fails, so does the link.
            tools::run(&apart, self.dir.path())?;
            if let Some(word) = words.iter_mut().find(|word| *word == source.as_str()) {
                *word = object.into();
            }
        }
        self.run_words(&words)
    }

    /// What the tool says of an empty program, if it cannot build one.
    fn complaint_about_nothing(&self, standard: Option<Standard>) -> Result<Option<String>> {
        let proven = PROVEN.lock().unwrap_or_else(PoisonError::into_inner).clone();
        if proven.contains(&self.identity(standard)) {
            return Ok(None);
        }
        let compiled = self.build_text(self.solution.language.empty_program, standard, &[])?;
        Ok((!compiled.succeeded).then_some(compiled.output))
    }

    fn mark_proven(&self, standard: Option<Standard>) {
        let mut proven = PROVEN.lock().unwrap_or_else(PoisonError::into_inner);
        if !proven.contains(&self.identity(standard)) {
            proven.push(self.identity(standard));
        }
    }

    fn identity(&self, standard: Option<Standard>) -> (PathBuf, Option<&'static str>) {
        (self.toolchain.tool.clone(), standard.map(|standard| standard.flag))
    }

    /// Builds a program of ours, in a folder of its own.
    fn build_text(
        &self,
        text: &str,
        standard: Option<Standard>,
        flags: &[String],
    ) -> Result<Compiled> {
        let language = self.solution.language;
        let main = SourceFile::support(&format!("main.{}", language.extensions[0]), text);
        let solution = Solution::of(main, language);
        let dir = BuildDir::new(&solution)?;
        let compiler =
            Compiler { toolchain: self.toolchain.clone(), solution: &solution, dir: &dir };
        compiler.run(standard, flags)
    }

    /// The command, with `flags` before the solution's own.
    fn words(&self, standard: Option<Standard>, flags: &[String]) -> Vec<OsString> {
        let language = self.solution.language;
        let flags =
            command_line::flags(language, standard, OS, &[flags, &self.solution.flags].concat());
        command_line::to_compile(language, &self.toolchain, self.dir, &flags)
    }

    fn run(&self, standard: Option<Standard>, flags: &[String]) -> Result<Compiled> {
        self.run_words(&self.words(standard, flags))
    }

    fn run_words(&self, words: &[OsString]) -> Result<Compiled> {
        let served = self.toolchain.javac.as_ref().map(|javac| javac.run(&words[1..], self.dir));
        let (succeeded, output) = match served {
            Some(Ok(served)) => served,
            _ => {
                let run = tools::run(words, self.dir.path())?;
                (run.succeeded(), run.stdout + &run.stderr)
            }
        };
        let mut output = self.dir.restore(&output, self.dir.path(), "");
        if !succeeded && self.solution.is_c() {
            output = diagnostics::without_warnings(&output);
        }
        Ok(Compiled { toolchain: self.toolchain.clone(), succeeded, output, notes: Vec::new() })
    }
}

/// Says which standard was `used`, where that may matter.
fn name_standard(compiled: &mut Compiled, wanted: &str, used: &str) {
    let sentence = if used == wanted {
        t!("Compiled as {used}.", "{used} 표준으로 컴파일했습니다.")
    } else {
        t!(
            "Compiled as {used}, since this compiler is too old for {wanted}.",
            "컴파일러가 오래되어 {wanted} 대신 {used} 표준으로 컴파일했습니다."
        )
    };
    if !compiled.succeeded {
        compiled.output = format!("{sentence}\n{}", compiled.output);
    } else if used != wanted {
        compiled.notes.push(sentence);
    }
}
