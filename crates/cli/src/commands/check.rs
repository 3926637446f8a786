//! `shark check`: whether an input is fit to be a test case.

use std::path::PathBuf;

use anyhow::Result;
use shark_core_grid::{Problem, Text};

use super::Status;
use crate::read::{self, Document, Failure, Page};
use crate::term::lang::{lang, say};
use crate::term::output;

#[derive(clap::Args)]
pub struct Args {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Print the input in the exact judge format instead
    #[arg(long)]
    fix: bool,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    if args.fix {
        output::print(&read::input::<P>(args.file.as_deref())?.to_string())?;
        return Ok(Status::Positive);
    }
    let (document, page) = match read::page::<P>(args.file.as_deref()) {
        Ok(read) => read,
        Err(Failure::Io(error)) => return Err(error),
        Err(Failure::Invalid(report)) => {
            output::print(&(report + "\n"))?;
            return Ok(Status::Negative);
        }
    };
    let (name, problem) = (&document.name, P::NAME);
    let mut departures = format_departures(&document, &page);
    let fixable = !departures.is_empty() && page.cases.len() == 1;
    let case = &page.cases[0];
    let outside = case.input.departures().into_iter();
    departures
        .extend(outside.map(|limit| {
            (case.place_of(&document.text, limit.index), limit.cause.message(lang()))
        }));
    if departures.is_empty() {
        output::print(&t!(
            "{name}: within the contest limits and in the exact judge format\n",
            "{name}: 문제의 제한과 입력 형식을 정확히 지킵니다\n"
        ))?;
        return Ok(Status::Positive);
    }

    departures.sort();
    for (at, message) in departures {
        output::print(&format!("{}: {message}\n", document.place(at)))?;
    }
    if fixable {
        output::note(&t!(
            "`shark check {problem} --fix` prints the clean form",
            "`shark check {problem} --fix`로 형식에 맞게 고친 입력을 출력할 수 있습니다"
        ));
    }
    Ok(Status::Negative)
}

/// The first place of each kind of departure from the judge's format.
fn format_departures<P: Problem>(document: &Document, page: &Page<P>) -> Vec<(usize, String)> {
    let text = &document.text[..];
    let clean = page.cases[0].input.to_string();
    let lines = || read::lines(text, 0);
    let in_lines = |find: &dyn Fn(&str) -> Option<usize>| {
        lines().find_map(|(start, line)| Some(start + find(line)?))
    };
    let words = || page.cases[0].words(text);
    let odd_space = |c: char| read::is_space(c) && !" \t\r\n".contains(c);
    let padded = |word: &str| word.starts_with('+') || word.len() > 1 && word.starts_with('0');
    // A number should start a line exactly if it does in the clean form.
    let clean_breaks = [true].into_iter().chain(clean.matches([' ', '\n']).map(|gap| gap == "\n"));
    let misplaced = words().zip(clean_breaks).find(|(word, breaks)| word.starts_line() != *breaks);

    let kinds = [
        (
            text.find('\r'),
            Text::new("a CR in a line end; use LF alone", "줄 끝에 CR이 있습니다. LF만 쓰세요"),
        ),
        (text.find('\t'), Text::new("a tab", "탭 문자")),
        (
            text.find(odd_space),
            Text::new("a special space or line break", "특수한 공백 또는 줄 바꿈 문자"),
        ),
        (text.find('\x1a'), Text::new("a Ctrl-Z", "Ctrl-Z 문자")),
        (text.find(|c| ('０'..='９').contains(&c)), Text::new("a full-width digit", "전각 숫자")),
        (
            in_lines(&|line| (line.starts_with(' ') && !line.trim().is_empty()).then_some(0)),
            Text::new("a space at the start of a line", "줄 앞의 공백"),
        ),
        (
            in_lines(&|line| {
                line.trim().find("  ").map(|at| at + line.len() - line.trim_start().len())
            }),
            Text::new("more than one space", "둘 이상 이어진 공백"),
        ),
        (
            in_lines(&|line| line.ends_with(' ').then(|| line.trim_end_matches(' ').len())),
            Text::new("a space at the end of a line", "줄 끝의 공백"),
        ),
        (in_lines(&|line| line.trim().is_empty().then_some(0)), Text::new("a blank line", "빈 줄")),
        (
            (!text.trim_end_matches('\x1a').ends_with(['\n', '\r'])).then_some(text.len()),
            Text::new("no newline at the end", "마지막 줄 바꿈이 없음"),
        ),
        (
            words().find(|word| padded(&text[word.span.clone()])).map(|word| word.span.start),
            Text::new("a leading zero or +", "수 앞의 0 또는 +"),
        ),
        (
            misplaced.map(|(word, _)| word.span.start),
            Text::new(
                "the lines do not break where the format has them",
                "줄을 나눈 위치가 입력 형식과 다름",
            ),
        ),
        (
            page.cases.get(1).map(|case| case.place_of(text, 0)),
            Text::new(
                "another case; a test file holds one",
                "또 다른 케이스. 테스트 파일에는 하나만 넣습니다",
            ),
        ),
    ];
    let mut found: Vec<(usize, String)> =
        kinds.into_iter().filter_map(|(at, what)| Some((at?, say(what).into()))).collect();
    found.extend(page.skipped.places().map(|(at, what)| (at, say(what).into())));
    found.extend(document.encoding.map(|encoding| {
        (
            0,
            t!(
                "saved as {encoding}; use plain ASCII",
                "{encoding} 형식으로 저장됨. ASCII로 저장하세요"
            ),
        )
    }));
    if found.is_empty() && text != clean {
        let at = text.bytes().zip(clean.bytes()).take_while(|(a, b)| a == b).count();
        found.push((at, t!("differs from the judge format", "입력 형식과 다름")));
    }
    found
}
