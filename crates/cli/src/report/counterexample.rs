//! The input that a solution fails on, and what it did there.

use shark_core_grid::{Answer, Problem};

use crate::judge::verdict::{CaseResult, Verdict, exit_status};
use crate::logs::exception;
use crate::runner::{End, signal_name};
use crate::term::lang::counted;
use crate::term::layout::{error_excerpt, excerpt, heading, wrapped};

/// How many lines are shown of an input and of an output.
const INPUT_LINES: usize = 24;
const OUTPUT_LINES: usize = 8;
/// An input of more bytes is for `--save`, not for reading.
const READABLE_BYTES: usize = 2000;

impl<P: Problem> CaseResult<P> {
    pub(super) fn text(&self, verdict: Verdict) -> String {
        let run = &self.outcome.run;
        let mut text = heading(t!("Counterexample", "반례")) + &self.input_text();
        let expected = numbers(&self.case.answer);
        if let Some(printed) = self.plain_answer() {
            let printed = numbers(&printed);
            text += &heading(t!(
                "Expected {expected}; yours {printed}",
                "정답 {expected} / 내 결과 {printed}"
            ));
        } else {
            text += &heading(t!("Expected {expected}", "정답 {expected}"));
            if verdict == Verdict::WrongAnswer || !run.stdout.trim_end().is_empty() {
                text += &heading(t!("Your output", "내 결과"));
                text += &output_excerpt(&run.stdout);
            }
        }
        text.extend(self.ending().map(|ending| wrapped(&ending, 0)));
        // When a thread dies, the program may still end well.
        let broke_down = verdict != Verdict::WrongAnswer || exception::line(&run.stderr).is_some();
        if broke_down && !run.stderr.is_empty() {
            text += &heading(t!("Standard error", "표준 에러"));
            text += &error_excerpt(&exception::excerpt(&run.stderr), exception::LINES);
        }
        text
    }

    /// What was printed, if that is an answer and nothing else.
    fn plain_answer(&self) -> Option<Answer> {
        let lines = self.outcome.run.stdout.trim_end().lines();
        let numbers: Vec<i64> = lines.map(|line| line.parse().ok()).collect::<Option<_>>()?;
        (numbers.len() == P::ANSWER.len()).then(|| Answer::new(numbers))
    }

    /// The input whole, or else only its size.
    fn input_text(&self) -> String {
        let input = self.case.input.to_string();
        if input.len() <= READABLE_BYTES && input.lines().count() <= INPUT_LINES {
            return excerpt(&input, INPUT_LINES);
        }
        let side = self.case.input.shape().side;
        let size = match self.case.input.shape().steps {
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
        if self.outcome.run.end == End::Idle {
            return Some(t!(
                "Stopped by the clock: it was sleeping or waiting, not computing.",
                "계산은 하지 않고 계속 기다리기만 해서 중단했습니다."
            ));
        }
        let status = exit_status(&self.outcome.run).filter(|status| !status.success())?;
        let code = status.code().unwrap_or_default();
        Some(match signal_name(status) {
            Some(signal) => t!("Ended by {signal}.", "비정상 종료: {signal}."),
            None => t!("Ended with exit code {code}.", "종료 코드: {code}."),
        })
    }
}

/// An answer on one line.
pub fn numbers(answer: &Answer) -> String {
    Vec::from_iter(answer.numbers().iter().map(i64::to_string)).join(&t!(" and ", ", "))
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
