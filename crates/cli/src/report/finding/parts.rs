//! The table of verdicts on a program's parts.

use console::{measure_text_width, style};
use shark_core_grid::{Problem, Status, Text};

use crate::follow::finding::PartVerdict;
use crate::judge::Report;
use crate::term::lang::say;
use crate::term::layout::{padded, printable, terminal_width, wrapped};

const INDENT: usize = 4;
const GAP: usize = 3;
/// A longer name of a file would push the rest of a row off the screen.
const WIDEST_FILE_NAME: usize = 14;

/// Empty if it would tell nothing.
pub fn table<P: Problem>(report: &Report<P>) -> String {
    let parts = &report.followed.parts;
    let is_telling = match report.counterexample {
        Some(_) => parts.iter().any(|it| it.status != Status::Unknown),
        None => report.followed.faulty_parts().next().is_some(),
    };
    if !is_telling {
        return String::new();
    }
    let rows: Vec<[String; 3]> = parts
        .iter()
        .map(|it| [say(it.part.name).into(), say(status_name(it.status)).into(), place(report, it)])
        .collect();
    let width = |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max();
    let [names, statuses, places] =
        [0, 1, 2].map(|it| width(it).filter(|&it| it > 0).map_or(0, |it| it + GAP));

    let mut text = String::new();
    for (verdict, [name, status, place]) in parts.iter().zip(&rows) {
        let status = match verdict.status {
            Status::Right => style(status).green(),
            Status::Wrong => style(status).red().bold(),
            Status::Missing => style(status).yellow(),
            Status::Unknown => style(status).dim(),
        };
        let status = padded(&status.to_string(), statuses);
        let row = format!("{:INDENT$}{}{status}{}", "", padded(name, names), padded(place, places));
        let note = note(verdict);
        if terminal_width()
            .is_none_or(|it| measure_text_width(&row) + measure_text_width(&note) <= it)
        {
            text += &format!("{}\n", (row + &note).trim_end());
        } else {
            text += &format!("{}\n{}", row.trim_end(), wrapped(&note, 2 * INDENT));
        }
    }
    text
}

pub fn status_name(status: Status) -> Text {
    match status {
        Status::Right => Text::new("right", "맞음"),
        Status::Wrong => Text::new("wrong", "틀림"),
        Status::Missing => Text::new("missing", "없음"),
        Status::Unknown => Text::new("unknown", "모름"),
    }
}

/// "main.py:9-18", for a part that is at fault.
pub fn place<P: Problem>(report: &Report<P>, verdict: &PartVerdict) -> String {
    if !verdict.status.is_faulty() {
        return String::new();
    }
    let Some(lines) = verdict.lines else { return String::new() };
    let name = printable(&report.files[lines.file].name);
    let (first, last) = (lines.first, lines.last);
    let numbers = if first == last { first.to_string() } else { format!("{first}-{last}") };
    if measure_text_width(&name) <= WIDEST_FILE_NAME || report.files.len() > 1 {
        format!("{name}:{numbers}")
    } else if first == last {
        t!("line {numbers}", "{numbers}번 줄")
    } else {
        t!("lines {numbers}", "{numbers}번 줄")
    }
}

/// What is known of a part's fault, in a few words.
pub fn note(verdict: &PartVerdict) -> String {
    let names = Vec::from_iter(verdict.mistakes.iter().map(|mistake| say(mistake.name)));
    match verdict.status {
        _ if !names.is_empty() => names.join(&t!("; ", ". 또 ")),
        Status::Wrong if verdict.crashes => {
            t!("the program crashes here", "여기서 런타임 에러가 납니다")
        }
        Status::Missing if verdict.lines.is_some() => {
            t!("this does nothing", "아무 일도 하지 않습니다")
        }
        Status::Missing => {
            t!("not written yet, or does nothing", "아직 작성하지 않았거나 아무 일도 하지 않습니다")
        }
        _ => String::new(),
    }
}
