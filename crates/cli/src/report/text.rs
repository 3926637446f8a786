//! A report for people. It comes in two pieces, since the search for a fix takes a while.

use shark_core_grid::Problem;

use super::finding::{advice, parts, point};
use super::names::model_solution_command;
use super::replay::Replay;
use super::{error, fault, fix, mistakes, notes, slow, summary};
use crate::judge::{Failure, Judgement, Report, SecondVerdict, Verdict};
use crate::term::lang::say;
use crate::term::layout::{
    self, diagnosis, error_excerpt, fitted, heading, joined, listed, padded,
};

/// How many lines are shown of what a compiler said.
const COMPILER_LINES: usize = 30;
/// The rows that a prompt, or the note of `--watch`, takes below a report.
const ROWS_BELOW: usize = 4;

impl<P: Problem> Judgement<P> {
    /// All that is known before the search for a fix.
    pub fn text(&self) -> String {
        let report = self.deepest();
        let timed = if report.timing.is_some() { report } else { &self.strict };
        joined(&[
            summary::text(self) + &below_summary(report),
            parts::table(report),
            failed_cases(&report.failures),
            report.counterexample.as_ref().map(|it| it.text(report.verdict)).unwrap_or_default(),
            slow::text(timed),
            point::text(report),
            fault::luck_text(report),
            named_mistakes(report),
            advice::advice(report),
            self.second.as_ref().map(|it| as_it_stands(&self.strict, it)).unwrap_or_default(),
            listed(t!("Note", "참고"), &Vec::from_iter(report.notes.iter().map(notes::text))),
        ])
    }

    /// What follows [`Self::text`] once the search for a fix has ended. If the summary has then
    /// left the screen, it comes again.
    pub fn closing_text(&self, replay: &Replay<'_>) -> String {
        let report = self.deepest();
        let mut sections = Vec::new();
        if report.counterexample.is_some() {
            sections.push(replay.text(report));
        } else if self.decisive().verdict == Verdict::Accepted {
            sections.push(model_solution(report));
        }
        sections.push(fix::text(self));
        if !fits_the_screen(&joined(&[self.text(), joined(&sections)])) {
            let error = error_excerpt(error::message(report).unwrap_or_default(), 1);
            sections.extend([summary::text(self) + &error, parts::table(report)]);
        }
        let text = joined(&sections);
        if text.is_empty() { text } else { format!("\n{text}") }
    }
}

/// Anything fits a pipe or a file.
fn fits_the_screen(text: &str) -> bool {
    match (layout::terminal_width(), layout::terminal_height()) {
        (Some(width), Some(height)) => layout::rows(text, width) + ROWS_BELOW <= height,
        _ => true,
    }
}

fn below_summary<P: Problem>(report: &Report<P>) -> String {
    match report.verdict {
        Verdict::CompileError => error_excerpt(&report.compiler_output, COMPILER_LINES),
        _ => report.usage(),
    }
}

fn failed_cases(failures: &[Failure]) -> String {
    if failures.len() < 2 {
        return String::new();
    }
    let row = |it: &Failure| format!("    {} {}\n", padded(&it.case, 24), say(it.verdict.name()));
    heading(t!("Failed cases", "실패한 케이스")) + &failures.iter().map(row).collect::<String>()
}

fn named_mistakes<P: Problem>(report: &Report<P>) -> String {
    joined(&Vec::from_iter(
        mistakes::beside_the_parts(report).iter().map(|(id, hint)| diagnosis(id, hint)),
    ))
}

/// The strict verdict, and what to change for it.
fn as_it_stands<P: Problem>(strict: &Report<P>, second: &SecondVerdict<P>) -> String {
    let is_told = |id| mistakes::named(&second.report).iter().any(|(told, _)| *told == id);
    let untold = mistakes::named(strict).into_iter().filter(|(id, _)| !is_told(*id));
    let mut lines = vec![format!("{}{}", say(strict.verdict.name()), strict.score())];
    lines.extend(untold.map(|(_, hint)| hint));
    listed(t!("As it stands", "지금 그대로 제출하면"), &lines)
}

/// Where to read another solution, in the same language if we have one.
fn model_solution<P: Problem>(report: &Report<P>) -> String {
    let command = model_solution_command::<P>(report.language);
    let line =
        t!("To compare with a model solution: {command}\n", "모범 풀이와 비교해 보기: {command}\n");
    fitted(&line, layout::terminal_width())
}
