//! Many solutions' verdicts in one table, for a terminal or in Markdown.

mod cause;
pub mod left_out;

use std::collections::BTreeSet;
use std::time::Duration;

use console::{measure_text_width, style};
use shark_core_grid::{Problem, Text};

use super::names::problem_name;
use super::notes;
use super::summary::styled;
use crate::judge::{Judgement, Note, Verdict};
use crate::read::problems::Identity;
use crate::runner::Language;
use crate::term::lang::{counted, say};
use crate::term::layout::{padded, printable, terminal_width};
use crate::term::wrap::cut_middle;

const COLUMNS: usize = 6;
const GAP: &str = "  ";
/// The most columns that a cause takes beside its row.
const CAUSE_WIDTH: usize = 72;
/// The fewest that a file's name is cut to.
const FILE_WIDTH: usize = 16;

pub struct Row {
    file: String,
    problem: &'static Identity,
    language: Option<&'static Language>,
    /// `None` if it could not be judged.
    pub verdict: Option<Verdict>,
    /// `None` if it never ran.
    time: Option<Duration>,
    cause: String,
    /// The note that its sandbox was loosened, if it was.
    unconfined: Option<String>,
}

impl Row {
    pub fn judged<P: Problem>(file: &str, judgement: &Judgement<P>) -> Self {
        let report = judgement.decisive();
        let is_loosened = |note: &&Note| matches!(note, Note::ReadsUnconfined | Note::Unconfined);
        Self {
            file: printable(file),
            problem: const { &Identity::of::<P>() },
            language: report.language,
            verdict: Some(report.verdict),
            time: (report.verdict != Verdict::CompileError).then_some(report.cpu),
            cause: printable(&cause::of(judgement)),
            unconfined: report.notes.iter().find(is_loosened).map(notes::text),
        }
    }

    pub fn not_judged(file: &str, problem: &'static Identity, error: &str) -> Self {
        let cause = printable(error.lines().next().unwrap_or_default());
        Self {
            file: printable(file),
            problem,
            language: None,
            verdict: None,
            time: None,
            cause,
            unconfined: None,
        }
    }

    fn cells(&self, in_colour: bool) -> [String; COLUMNS] {
        let not_judged = say(Text::new("Not judged", "채점 불가"));
        let mut verdict = self.verdict.map_or(style(not_judged).yellow(), styled);
        if !in_colour {
            verdict = verdict.force_styling(false);
        }
        let seconds = self.time.map(|time| time.as_secs_f64());
        [
            self.file.clone(),
            problem_name(self.problem).into(),
            self.language.map_or("", |language| language.name).into(),
            verdict.to_string(),
            seconds.map(|seconds| t!("{seconds:.2} s", "{seconds:.2}초")).unwrap_or_default(),
            self.cause.clone(),
        ]
    }
}

fn titles() -> [String; COLUMNS] {
    [
        t!("file", "파일"),
        t!("problem", "문제"),
        t!("language", "언어"),
        t!("verdict", "결과"),
        t!("time", "시간"),
        t!("cause", "원인"),
    ]
}

pub fn text(rows: &[Row]) -> String {
    let titles = titles().map(|title| style(title).bold().to_string());
    let lines: Vec<_> =
        [titles].into_iter().chain(rows.iter().map(|row| row.cells(true))).collect();
    aligned(&lines, terminal_width()) + "\n" + &totals(rows)
}

/// Where the table is wider than `width`, names are cut, and each cause gets a line of its own.
fn aligned(lines: &[[String; COLUMNS]], width: Option<usize>) -> String {
    let width = width.unwrap_or(usize::MAX);
    let widest = |column: usize| lines.iter().map(|cells| measure_text_width(&cells[column])).max();
    let mut widths: [usize; COLUMNS] = std::array::from_fn(|column| widest(column).unwrap_or(0));
    widths[COLUMNS - 1] = widths[COLUMNS - 1].min(CAUSE_WIDTH);
    let middle: usize = widths[1..COLUMNS - 1].iter().map(|width| width + GAP.len()).sum();
    let is_too_wide = widths[0] + middle + GAP.len() + widths[COLUMNS - 1] > width;
    widths[0] = widths[0].min(width.saturating_sub(middle).max(FILE_WIDTH));

    let mut text = String::new();
    for (index, [file, middle @ .., cause]) in lines.iter().enumerate() {
        let file = if index == 0 { file.clone() } else { cut_middle(file, widths[0]) };
        let cells = [&file].into_iter().chain(middle).zip(widths);
        let mut line: String = cells.map(|(cell, width)| padded(cell, width) + GAP).collect();
        if !is_too_wide {
            line += &cut_middle(cause, CAUSE_WIDTH);
        } else if index > 0 && !cause.is_empty() {
            line =
                format!("{}\n    {}", line.trim_end(), cut_middle(cause, width.saturating_sub(4)));
        }
        text += line.trim_end();
        text += "\n";
    }
    text
}

pub fn markdown(rows: &[Row]) -> String {
    let line = |cells: [String; COLUMNS]| {
        let cells = cells.map(|cell| escaped(&cell));
        format!("| {} |\n", cells.join(" | "))
    };
    let body: String = rows.iter().map(|row| line(row.cells(false))).collect();
    format!("{}|---|---|---|---|--:|---|\n{body}\n{}", line(titles()), totals(rows))
}

/// `text` such that Markdown shows it as it is, within a table's cell.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if "\\`*_[]<>|&~$!#@".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

fn totals(rows: &[Row]) -> String {
    let count = rows.len();
    let solutions = counted(count, "solution");
    let accepted = rows.iter().filter(|row| row.verdict == Some(Verdict::Accepted)).count();
    let not_judged = rows.iter().filter(|row| row.verdict.is_none()).count();
    let rejected = count - accepted - not_judged;
    let mut totals = t!(
        "{solutions}: {accepted} accepted, {rejected} rejected",
        "풀이 {count}개 중 통과 {accepted}개, 실패 {rejected}개"
    );
    if not_judged > 0 {
        totals += &t!(", {not_judged} not judged", ", 채점 불가 {not_judged}개");
    }
    for note in BTreeSet::from_iter(rows.iter().flat_map(|row| &row.unconfined)) {
        totals += &format!("\n{note}");
    }
    totals + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_terminal_gets_shorter_names_and_causes_below() {
        let lines = [
            ["file", "p", "l", "v", "t", "cause"].map(String::from),
            ["week-1/김상어/마법사 상어와 비바라기.py", "p", "l", "v", "t", "why"]
                .map(String::from),
        ];
        assert!(aligned(&lines, None).ends_with("비바라기.py  p  l  v  t  why\n"));
        let narrow = aligned(&lines, Some(40));
        assert!(narrow.lines().all(|line| measure_text_width(line) <= 40), "{narrow}");
        assert!(narrow.ends_with("  p  l  v  t\n    why\n"), "{narrow}");
    }
}
