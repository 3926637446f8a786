//! What the judge found, for people and for scripts.

use std::path::Path;
use std::time::Duration;

use console::style;
use serde_json::json;
use shark_core_grid::Problem;

use super::Args;
use super::cases::Exam;
use super::trial::{Trial, Verdict};
use crate::read::named_file;
use crate::runner::Language;
use crate::runner::signal_name;
use crate::runner::{End, Limits, Run};
use crate::term::lang::{counted, say};
use crate::term::layout::{diagnosis, excerpt, padded, wrapped};
use crate::term::quote::quoted;

pub struct Report {
    pub verdict: Verdict,
    pub language: Option<&'static Language>,
    pub limits: Limits,
    /// How many named cases there are, how many passed, and how many random ones did.
    pub cases: usize,
    pub passed: usize,
    pub stress: u32,
    /// The most that any case took.
    pub cpu: Duration,
    pub memory: u64,
    pub failures: Vec<(String, Verdict)>,
    pub counterexample: Option<Counterexample>,
    pub mistakes: Vec<Diagnosis>,
    pub findings: Vec<String>,
    pub notes: Vec<String>,
    pub compiler_output: String,
}

pub struct Diagnosis {
    pub id: &'static str,
    pub hint: String,
}

pub struct Counterexample {
    pub input: String,
    expected: String,
    run: Run,
}

impl Counterexample {
    pub fn new<P: Problem>(exam: &Exam<P>, trial: &Trial) -> Self {
        Self {
            input: exam.input.to_string(),
            expected: exam.answer.to_string(),
            run: trial.run.clone(),
        }
    }

    /// How the program ended, unless in the ordinary way or at a limit that the verdict names.
    fn ending(&self) -> Option<String> {
        match self.run.end {
            End::Exited(status) if !status.success() => Some(match signal_name(status) {
                Some(signal) => t!("Ended by {signal}.", "비정상 종료: {signal}."),
                None => {
                    let code = status.code().unwrap_or_default();
                    t!("Ended with exit code {code}.", "종료 코드: {code}.")
                }
            }),
            End::Idle => Some(t!(
                "Stopped by the clock: it was sleeping or waiting, not computing.",
                "계산하지 않고 기다리기만 해서 중단했습니다."
            )),
            _ => None,
        }
    }

    fn stderr_end(&self) -> String {
        let lines: Vec<&str> = self.run.stderr.lines().collect();
        // A Java trace names the error first and can go on for a thousand frames.
        let start = lines.iter().rposition(|line| line.starts_with("Exception in thread"));
        let start = start.unwrap_or(lines.len().saturating_sub(8));
        lines[start..].iter().take(8).map(|line| format!("{line}\n")).collect()
    }
}

impl Report {
    pub fn new(
        verdict: Verdict,
        language: Option<&'static Language>,
        limits: Limits,
        notes: Vec<String>,
    ) -> Self {
        Self {
            verdict,
            language,
            limits,
            cases: 0,
            passed: 0,
            stress: 0,
            cpu: Duration::ZERO,
            memory: 0,
            failures: Vec::new(),
            counterexample: None,
            mistakes: Vec::new(),
            findings: Vec::new(),
            notes,
            compiler_output: String::new(),
        }
    }

    pub fn json<P: Problem>(&self) -> String {
        let failure = self.counterexample.as_ref();
        let status = failure.and_then(|failure| match failure.run.end {
            End::Exited(status) => Some(status),
            _ => None,
        });
        let report = json!({
            "verdict": self.verdict.names().0,
            "problem": P::NAME,
            "language": self.language.map(|language| language.id),
            "cases": self.cases,
            "passed": self.passed,
            "stress_passed": self.stress,
            "time_ms": self.cpu.as_millis(),
            "time_limit_ms": self.limits.time.as_millis(),
            "memory_bytes": self.memory,
            "memory_limit_bytes": self.limits.memory,
            "failures": Vec::from_iter(self.failures.iter().map(|(case, verdict)| json!({"case": case, "verdict": verdict.names().0}))),
            "counterexample": failure.map(|failure| json!({
                "input": failure.input,
                "expected": failure.expected,
                "actual": failure.run.stdout,
                "stderr": failure.stderr_end(),
                "exit_code": status.and_then(|status| status.code()),
                "signal": status.and_then(signal_name),
            })),
            "mistakes": Vec::from_iter(self.mistakes.iter().map(|mistake| json!({"id": mistake.id, "hint": mistake.hint}))),
            "findings": self.findings,
            "notes": self.notes,
            "compiler_output": self.compiler_output,
        });
        format!("{report}\n")
    }

    /// `saved` is the file that holds the counterexample, if one does.
    pub fn text<P: Problem>(&self, args: &Args, saved: Option<&Path>) -> String {
        let mut sections = vec![self.summary()];
        if self.failures.len() > 1 {
            let row = |(case, verdict): &(String, Verdict)| {
                format!("    {} {}\n", padded(case, 24), say(verdict.names().1))
            };
            sections.push(
                heading(t!("Failed cases", "실패한 케이스"))
                    + &self.failures.iter().map(row).collect::<String>(),
            );
        }
        if let Some(failure) = &self.counterexample {
            // A large one is for `--save`, not for reading.
            let lines = if failure.input.len() > 2000 { 3 } else { 24 };
            let mut section =
                heading(t!("Counterexample", "반례")) + &excerpt(&failure.input, lines);
            section += &(heading(t!("Expected", "정답")) + &excerpt(&failure.expected, 8));
            if self.verdict == Verdict::WrongAnswer || !failure.run.stdout.is_empty() {
                let actual = if failure.run.stdout.is_empty() {
                    &t!("(nothing)", "(없음)")
                } else {
                    &failure.run.stdout
                };
                section += &(heading(t!("Your output", "내 출력")) + &excerpt(actual, 8));
            }
            section.extend(failure.ending().map(|ending| ending + "\n"));
            if self.verdict != Verdict::WrongAnswer && !failure.run.stderr.is_empty() {
                section += &(heading(t!("Standard error", "표준 에러"))
                    + &excerpt(&failure.stderr_end(), 8));
            }
            sections.push(section);
        }
        sections.extend(self.mistakes.iter().map(|mistake| diagnosis(mistake.id, &mistake.hint)));
        if !self.findings.is_empty() {
            let findings: String =
                self.findings.iter().map(|finding| wrapped(finding, 4)).collect();
            sections.push(heading(t!("What the cases show", "케이스로 알 수 있는 것")) + &findings);
        }
        sections
            .extend(self.notes.iter().map(|note| heading(t!("Note", "참고")) + &wrapped(note, 4)));
        sections.extend(
            self.counterexample
                .as_ref()
                .map(|failure| next_steps::<P>(args, &failure.input, saved)),
        );
        sections.join("\n")
    }

    fn summary(&self) -> String {
        let verdict = style(say(self.verdict.names().1)).bold();
        if self.verdict == Verdict::CompileError {
            return format!("{}\n{}", verdict.red(), excerpt(&self.compiler_output, 30));
        }
        let (passed, cases, stress) = (self.passed, self.cases, self.stress);
        let all = counted(cases, "case");
        let outcome = match self.failures.first() {
            None if stress == 0 => t!(": passed {all}", ": 케이스 {cases}개 통과"),
            None => t!(
                ": passed {all} and {stress} random inputs",
                ": 케이스 {cases}개와 무작위 입력 {stress}개 통과"
            ),
            Some((case, _)) => t!(
                " on case {case} ({passed} of {cases} passed)",
                ": {case} 케이스 ({cases}개 중 {passed}개 통과)"
            ),
        };
        let (time, time_limit) = (self.cpu.as_secs_f64(), self.limits.time.as_secs_f64());
        let (memory, memory_limit) = (self.memory.div_ceil(1 << 20), self.limits.memory >> 20);
        let language =
            self.language.map(|language| format!("{}, ", language.name)).unwrap_or_default();
        let usage = t!(
            "{language}time {time:.2} s of {time_limit} s, memory {memory} MB of {memory_limit} MB",
            "{language}시간 {time:.2}초 / {time_limit}초, 메모리 {memory} MB / {memory_limit} MB"
        );
        let verdict = if self.failures.is_empty() { verdict.green() } else { verdict.red() };
        format!("{verdict}{outcome}\n{usage}\n")
    }
}

fn heading(words: String) -> String {
    format!("{}\n", style(words).bold())
}

/// The commands that replay and trace `input`, in a form that any shell takes.
fn next_steps<P: Problem>(args: &Args, input: &str, saved: Option<&Path>) -> String {
    let word = |word: &std::ffi::OsStr| quoted(&word.to_string_lossy());
    let problem = P::NAME;
    let judge = |flags: &str| {
        let with = args.with.map(|language| format!(" --with {}", language.id)).unwrap_or_default();
        match &args.source {
            Some(source) => {
                format!("shark judge {problem} {}{with} {flags}", word(source.as_ref()))
            }
            None => {
                let command: Vec<String> = args.command.iter().map(|each| word(each)).collect();
                format!("shark judge {problem}{with} {flags} -- {}", command.join(" "))
            }
        }
    };
    let commands = |pipe: &str, file: &str| {
        format!(
            "    {pipe}{}\n    {pipe}shark trace {problem} {file}\n",
            judge(&format!("--input {file}"))
        )
    };
    let file = saved.or(named_file(args.input.as_deref()));
    let lines = match file {
        Some(file) => commands("", &word(file.as_ref())),
        None if input.len() <= 200 => {
            commands(&format!("echo {} | ", input.trim_end().replace('\n', " ")), "-")
        }
        None => format!("    {}\n{}", judge("--save failing.txt"), commands("", "failing.txt")),
    };
    heading(t!("Replay it, and see every step", "다시 실행하고 단계별로 보기")) + &lines
}
