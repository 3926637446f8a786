//! A report for people.

use console::style;

use super::{Replay, fault, finding, fix, mistakes, remarks, slow};
use crate::judge::verdict::{Verdict, exit_status};
use crate::judge::{Counterexample, Judgement, Report, SecondVerdict};
use crate::logs::exception;
use crate::runner::{End, signal_name};
use crate::source::Syntax;
use crate::term::lang::{counted, say};
use crate::term::layout::{self, diagnosis, error_excerpt, excerpt, fitted, padded, wrapped};

/// How many lines are shown of an input, of an output, and of what a compiler said.
const INPUT_LINES: usize = 24;
const OUTPUT_LINES: usize = 8;
const COMPILER_LINES: usize = 30;
/// An input of more bytes is for `--save`, not for reading.
const READABLE_BYTES: usize = 2000;
/// The rows that a prompt, or the note of `--watch`, takes below a report.
const ROWS_BELOW: usize = 3;

impl Judgement {
    /// On a terminal too low for it, it ends with what matters most: the line and the verdict.
    pub fn text(&self) -> String {
        let report = self.deepest();
        let headline = fitted(&self.headline(), layout::terminal_width());
        let mut evidence = vec![headline.clone() + &report.below_headline(), report.failed_cases()];
        evidence.extend(report.counterexample.as_ref().map(|it| it.text(report.verdict)));
        evidence.push(finding::grids(report));

        let timed = if report.timing.is_some() { report } else { &self.strict };
        let mut cause = vec![slow::text(timed), finding::point(report), fault::luck_text(report)];
        cause.extend(mistakes::named(report).iter().map(|(id, hint)| diagnosis(id, hint)));
        if report.timing.is_none() {
            cause.push(listed(
                t!("What the cases show", "유형별 채점 결과"),
                &remarks::facts(report),
            ));
        }

        let mut advice = vec![finding::advice(report)];
        advice.extend(self.second.as_ref().map(|second| second.as_it_stands(&self.strict)));
        advice.push(listed(t!("Note", "참고"), &remarks::notes(report)));

        let whole = joined(&[&evidence[..], &cause, &advice].concat());
        if layout::terminal_height().is_none_or(|rows| whole.lines().count() + ROWS_BELOW <= rows) {
            return whole;
        }
        cause.rotate_left(3);
        joined(&[&evidence[..], &advice, &cause, &[headline + &report.error_line()]].concat())
    }

    /// What follows [`Self::text`] once the search for a fix has ended.
    pub fn closing_text(&self, replay: &Replay<'_>) -> String {
        let report = self.deepest();
        let last = match &report.counterexample {
            Some(failure) => replay.text(report, &failure.input),
            None if self.decisive().verdict == Verdict::Accepted => model_solution(report),
            None => String::new(),
        };
        let text = joined(&[fix::text(self), last]);
        if text.is_empty() { text } else { format!("\n{text}") }
    }
}

/// Where to read another solution, in the same language if we have one.
fn model_solution(report: &Report) -> String {
    let problem = report.problem.name;
    let language = match report.language.and_then(|language| language.syntax) {
        Some(Syntax::C | Syntax::Cpp) => "cpp",
        Some(Syntax::Java) => "java",
        _ => "python",
    };
    let command = format!("shark explain {problem} --solution {language}");
    let line =
        t!("To compare with a model solution: {command}\n", "예시 풀이와 비교해 보기: {command}\n");
    fitted(&line, layout::terminal_width())
}

impl SecondVerdict {
    /// The strict verdict, and what to change for it.
    fn as_it_stands(&self, strict: &Report) -> String {
        let verdict = console::strip_ansi_codes(strict.headline().trim_end()).into_owned();
        let is_told = |id| self.report.mistakes.iter().any(|mistake| mistake.id() == id);
        let untold = mistakes::named(strict).into_iter().filter(|(id, _)| !is_told(*id));
        let mut lines = vec![verdict];
        lines.extend(untold.map(|(_, hint)| hint));
        listed(t!("As it stands", "지금 그대로 제출하면"), &lines)
    }
}

impl Report {
    fn below_headline(&self) -> String {
        match self.verdict {
            Verdict::CompileError => error_excerpt(&self.compiler_output, COMPILER_LINES),
            _ => self.usage(),
        }
    }

    fn failed_cases(&self) -> String {
        if self.failures.len() < 2 {
            return String::new();
        }
        let row = |(case, verdict): &(String, Verdict)| {
            format!("    {} {}\n", padded(case, 24), say(verdict.name()))
        };
        heading(t!("Failed cases", "실패한 케이스"))
            + &self.failures.iter().map(row).collect::<String>()
    }

    /// The compiler's first error, or the exception.
    pub(super) fn error(&self) -> Option<&str> {
        match &self.counterexample {
            Some(failure) => exception::line(&failure.run.stderr),
            None => self
                .compiler_output
                .lines()
                .find(|line| line.contains("error") || line.contains("Error")),
        }
    }

    fn error_line(&self) -> String {
        error_excerpt(self.error().unwrap_or_default(), 1)
    }
}

impl Counterexample {
    fn text(&self, verdict: Verdict) -> String {
        let mut text = heading(t!("Counterexample", "반례")) + &self.input_text();
        let numbers = |text: &str| Vec::from_iter(text.lines()).join(&t!(" and ", ", "));
        let expected = numbers(&self.expected);
        let printed = self.run.stdout.trim_end();
        let is_plain = printed.lines().count() == self.expected.lines().count()
            && printed.lines().all(|line| line.parse::<i64>().is_ok());
        if is_plain {
            let printed = numbers(printed);
            text += &heading(t!(
                "Expected {expected}; yours {printed}",
                "정답 {expected} / 내 출력 {printed}"
            ));
        } else {
            text += &heading(t!("Expected {expected}", "정답 {expected}"));
            if verdict == Verdict::WrongAnswer || !printed.is_empty() {
                text += &heading(t!("Your output", "내 출력"));
                text += &output_excerpt(&self.run.stdout);
            }
        }
        text.extend(self.ending().map(|ending| wrapped(&ending, 0)));
        // When a thread dies, the program may still end well.
        let broke_down =
            verdict != Verdict::WrongAnswer || exception::line(&self.run.stderr).is_some();
        if broke_down && !self.run.stderr.is_empty() {
            text += &heading(t!("Standard error", "표준 에러"));
            text += &error_excerpt(&exception::excerpt(&self.run.stderr), exception::LINES);
        }
        text
    }

    /// The input whole, or else only its size.
    fn input_text(&self) -> String {
        if self.input.len() <= READABLE_BYTES && self.input.lines().count() <= INPUT_LINES {
            return excerpt(&self.input, INPUT_LINES);
        }
        let side = self.shape.side;
        let size = match self.shape.steps {
            0 => t!("A grid of {side} × {side}", "{side} × {side} 격자"),
            count => {
                let steps = counted(count, "step");
                t!("A grid of {side} × {side} and {steps}", "{side} × {side} 격자, 명령 {count}개")
            }
        };
        wrapped(
            &t!("{size}: too large to show here.", "{size}: 너무 커서 여기에는 싣지 않습니다."),
            4,
        )
    }

    /// How the program ended, unless in the ordinary way or at a limit that the verdict names.
    pub(super) fn ending(&self) -> Option<String> {
        if self.run.end == End::Idle {
            return Some(t!(
                "Stopped by the clock: it was sleeping or waiting, not computing.",
                "계산은 하지 않고 계속 기다리기만 해서 중단했습니다."
            ));
        }
        let status = exit_status(&self.run).filter(|status| !status.success())?;
        let code = status.code().unwrap_or_default();
        Some(match signal_name(status) {
            Some(signal) => t!("Ended by {signal}.", "비정상 종료: {signal}."),
            None => t!("Ended with exit code {code}.", "종료 코드: {code}."),
        })
    }
}

/// Both ends of a long output, since the answer comes after any debug prints.
fn output_excerpt(stdout: &str) -> String {
    let lines: Vec<&str> = stdout.lines().collect();
    match lines.len() {
        0 => excerpt(&t!("(nothing)", "(없음)"), 1),
        1..=OUTPUT_LINES => excerpt(stdout, OUTPUT_LINES),
        count => {
            let ends = [&lines[..OUTPUT_LINES - 3], &["..."], &lines[count - 2..]].concat();
            excerpt(&ends.join("\n"), OUTPUT_LINES)
        }
    }
}

pub fn heading(words: String) -> String {
    format!("{}\n", style(words).bold())
}

/// Nothing, if there are no `paragraphs`.
pub fn listed(title: String, paragraphs: &[String]) -> String {
    let text: String = paragraphs.iter().map(|paragraph| wrapped(paragraph, 4)).collect();
    if text.is_empty() { text } else { heading(title) + &text }
}

/// The sections that are not empty, with a blank line between each two.
pub fn joined(sections: &[String]) -> String {
    let mut sections = sections.to_vec();
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}
