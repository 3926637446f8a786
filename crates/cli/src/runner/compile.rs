//! Builds a solution, and when that fails, tells its fault from the toolchain's.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};

use super::build_dir::BuildDir;
use super::javac::Javac;
use super::language::Standard;
use super::process::confinement::{Job, Level, Stage};
use super::solution::Solution;
use super::std_header::{self, Precompiled};
use super::toolchain::{self, Toolchain};
use super::{command_line, diagnostics, pe, tools};
use crate::source::Syntax;
use crate::term::layout::shown;

const WINDOWS_STACK: u32 = 256 << 20;

pub struct Compiled {
    pub toolchain: Arc<Toolchain>,
    /// The server that built it, for Java.
    pub javac: Option<Arc<Javac>>,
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
        let Some(toolchain) = Toolchain::of(&candidate, language)? else { continue };
        match build_in_best_standard(&toolchain, solution, dir)? {
            Ok(compiled) => return Ok(compiled),
            Err(output) if toolchain.is_installed(language)? => {
                complaint.get_or_insert_with(|| broken(&toolchain, &output));
            }
            Err(_) => {}
        }
    }
    bail!(complaint.unwrap_or_else(|| toolchain::missing(language)))
}

fn broken(toolchain: &Toolchain, output: &str) -> String {
    let tool = shown(&toolchain.tool);
    let output = output.trim_end();
    t!(
        "{tool} cannot build even an empty program, so the fault is not in your solution. Repair or reinstall it. It said:\n{output}",
        "빈 프로그램도 빌드되지 않으므로 풀이가 아니라 {tool} 쪽 문제입니다. 다시 설치해 보세요. 출력된 내용:\n{output}"
    )
}

/// Steps down through the standards to the first in which the tool can build anything. If there is
/// none, gives what it said of an empty program.
fn build_in_best_standard(
    toolchain: &Arc<Toolchain>,
    solution: &Solution,
    dir: &BuildDir,
) -> Result<Result<Compiled, String>> {
    let language = solution.language;
    let wanted = language.standards.first().copied();
    let older = language.standards.iter().skip(1).copied().map(Some);
    let mut complaint = String::new();
    for standard in [wanted].into_iter().chain(older) {
        let at = |level| Compiler { toolchain, solution, dir, standard, level };
        let tool = toolchain.tool.clone();
        let stage = Stage::Build { tool, standard: standard.map(|it| it.flag) };
        let job = Job { language: Some(language.id), stage };

        let level = job.level();
        let first_try = at(level).build();
        let builds_empty_program = |level| {
            let empty = at(level).build_text(language.empty_program, &[]);
            complaint = empty.as_ref().map_or_else(|it| format!("{it:#}"), |it| it.output.clone());
            empty.is_ok_and(|empty| empty.succeeded)
        };
        let succeeded = first_try.as_ref().is_ok_and(|compiled| compiled.succeeded);
        let Some(settled) = job.settle(succeeded, builds_empty_program)? else { continue };
        let mut compiled = if settled == level { first_try? } else { at(settled).build()? };
        if let Some((wanted, used)) = wanted.zip(standard) {
            name_standard(&mut compiled, wanted.name, used.name);
        }
        return Ok(Ok(compiled));
    }
    Ok(Err(complaint))
}

struct Compiler<'a> {
    toolchain: &'a Arc<Toolchain>,
    solution: &'a Solution,
    dir: &'a BuildDir,
    standard: Option<Standard>,
    level: Level,
}

impl Compiler<'_> {
    fn build(&self) -> Result<Compiled> {
        let compiled = self.build_with_best_header()?;
        let exe = command_line::exe(self.dir);
        if cfg!(windows) && compiled.succeeded && exe.exists() {
            let mut exe = File::options().read(true).write(true).open(exe)?;
            pe::set_stack_size(&mut exe, WINDOWS_STACK)?;
        }
        Ok(compiled)
    }

    /// Builds with `<bits/stdc++.h>` precompiled, or else the compiler's own, or else the stand-in.
    /// A damaged precompiled header can cause any error at all, so no failure with one is believed.
    fn build_with_best_header(&self) -> Result<Compiled> {
        let precompiled = Precompiled::of(&self.words(&[]), &self.dir.layout);
        let flags = precompiled.as_ref().and_then(Precompiled::flags);
        if let (Some(precompiled), Some(flags)) = (&precompiled, &flags) {
            let compiled = self.run_with_header(flags, &precompiled.folder)?;
            if compiled.succeeded {
                return Ok(compiled);
            }
        }

        let mut compiled = self.run(&[])?;
        let is_broken = !compiled.succeeded
            && std_header::may_be_broken(&compiled.output)
            && !self.build_text(std_header::INCLUDE, &["-fsyntax-only".into()])?.succeeded;
        if is_broken {
            compiled = self.run(&std_header::STAND_IN_FLAGS.map(String::from))?;
        }
        match precompiled {
            Some(faulty) if compiled.succeeded && flags.is_some() => faulty.discard(),
            Some(missing) if compiled.succeeded => {
                // A cache that cannot be written costs only time.
                let _ = missing.start(is_broken, &self.toolchain.readable(), self.level);
            }
            _ => {}
        }
        Ok(compiled)
    }

    /// Builds with the `flags` of the header in `cache`, for the main file alone. The others are
    /// ours, and would take five times as long with it.
    fn run_with_header(&self, flags: &[String], cache: &Path) -> Result<Compiled> {
        let mut words = self.words(flags);
        for source in &self.dir.layout.also_compiled {
            let object = format!("{source}.o");
            let mut apart = vec![self.toolchain.tool.clone().into()];
            apart.extend(self.standard.map(|standard| standard.flag.into()));
            apart.extend(self.solution.flags.iter().map(OsString::from));
            apart.extend(["-c", source, "-o", &object].map(OsString::from));
            // If it fails, so does the link.
            self.run_words(&apart, &self.toolchain.readable())?;
            if let Some(word) = words.iter_mut().find(|word| *word == source.as_str()) {
                *word = object.into();
            }
        }
        self.run_words(&words, &[self.toolchain.readable(), vec![cache.into()]].concat())
    }

    /// Builds a program of ours, in a folder of its own.
    fn build_text(&self, text: &str, flags: &[String]) -> Result<Compiled> {
        let solution = Solution::of_text(text, self.solution.language);
        let dir = BuildDir::new(&solution)?;
        Compiler { solution: &solution, dir: &dir, ..*self }.run(flags)
    }

    /// The command, with `flags` before the solution's own.
    fn words(&self, flags: &[String]) -> Vec<OsString> {
        let language = self.solution.language;
        let mut all = Vec::from_iter(self.standard.map(|standard| standard.flag));
        all.extend(language.link.split_whitespace());
        let others = self.toolchain.flags.iter().chain(flags).chain(&self.solution.flags);
        all.extend(others.map(String::as_str));
        command_line::to_compile(language, self.toolchain, self.dir, &all)
    }

    fn run(&self, flags: &[String]) -> Result<Compiled> {
        self.run_words(&self.words(flags), &self.toolchain.readable())
    }

    fn run_words(&self, words: &[OsString], readable: &[PathBuf]) -> Result<Compiled> {
        let is_java = self.solution.language.syntax == Some(Syntax::Java);
        let javac = is_java.then(|| Javac::of(self.toolchain, self.level));
        let (succeeded, output) = match javac.as_ref().map(|it| it.run(&words[1..], self.dir)) {
            Some(Ok(served)) => served,
            _ => {
                let run = tools::run(words, self.dir, readable, self.level)?;
                (run.succeeded(), run.stdout + &run.stderr)
            }
        };
        let mut output = self.dir.restore(&output, self.dir.path(), "");
        if !succeeded && self.solution.is_c() {
            output = diagnostics::without_warnings(&output);
        }
        let toolchain = Arc::clone(self.toolchain);
        Ok(Compiled { toolchain, javac, succeeded, output, notes: Vec::new() })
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
