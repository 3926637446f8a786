//! How an input that can be read departs from the exact judge format and the contest limits.

use shark_core_grid::{Problem, Text};

use super::case::ParsedCase;
use super::cases::Cases;
use super::chars::is_space;
use super::document::Document;
use super::lines::lines;
use crate::term::lang::{lang, say};

pub struct Departures {
    /// A line for the first of each kind, with its place, in the order of the text.
    pub lines: Vec<String>,
    /// Whether printing the input anew would mend some of them.
    pub fixable: bool,
}

/// One way to depart from the format.
struct Check {
    /// The first place where a text, or a line, does so.
    find: fn(&str) -> Option<usize>,
    what: Text,
}

const TEXT_CHECKS: [Check; 6] = [
    Check {
        find: |text| text.find('\r'),
        what: Text::new("a CR in a line end; use LF alone", "줄 끝에 CR이 있음(LF만 쓰세요)"),
    },
    Check { find: |text| text.find('\t'), what: Text::new("a tab", "탭 문자") },
    Check {
        find: |text| text.find(|c| is_space(c) && !" \t\r\n".contains(c)),
        what: Text::new("a special space or line break", "특수한 공백 또는 줄 바꿈 문자"),
    },
    Check { find: |text| text.find('\x1a'), what: Text::new("a Ctrl-Z", "Ctrl-Z 문자") },
    Check {
        find: |text| text.find(|c| ('０'..='９').contains(&c)),
        what: Text::new("a full-width digit", "전각 숫자"),
    },
    Check {
        find: |text| (!text.trim_end_matches('\x1a').ends_with(['\n', '\r'])).then_some(text.len()),
        what: Text::new("no newline at the end", "마지막 줄 끝에 줄 바꿈이 없음"),
    },
];

const LINE_CHECKS: [Check; 4] = [
    Check {
        find: |line| (line.starts_with(' ') && !line.trim().is_empty()).then_some(0),
        what: Text::new("a space at the start of a line", "줄 앞의 공백"),
    },
    Check {
        find: |line| Some(line.trim().find("  ")? + line.len() - line.trim_start().len()),
        what: Text::new("more than one space", "연속된 공백"),
    },
    Check {
        find: |line| line.ends_with(' ').then(|| line.trim_end_matches(' ').len()),
        what: Text::new("a space at the end of a line", "줄 끝의 공백"),
    },
    Check {
        find: |line| line.trim().is_empty().then_some(0),
        what: Text::new("a blank line", "빈 줄"),
    },
];

const PADDED_NUMBER: Text = Text::new("a leading zero or +", "수 앞에 붙은 0 또는 +");
const MISPLACED_BREAK: Text = Text::new(
    "the lines do not break where the format has them",
    "줄을 나눈 위치가 입력 형식과 다름",
);
const SECOND_CASE: Text = Text::new(
    "another case; a test file holds one",
    "두 번째 케이스(테스트 파일 하나에는 케이스 하나만 넣으세요)",
);

pub fn departures<P: Problem>(document: &Document, cases: &Cases<P>) -> Departures {
    let mut found = from_format(document, cases);
    let fixable = !found.is_empty() && cases.list.len() == 1;
    let case = &cases.list[0];
    for limit in case.input.departures() {
        found.push((case.place_of(&document.text, limit.index), limit.cause.message(lang())));
    }
    found.sort();
    let line = |(at, what)| format!("{}: {what}", document.place(at));
    Departures { lines: found.into_iter().map(line).collect(), fixable }
}

/// Where each kind of departure first is, and what it is.
fn from_format<P: Problem>(document: &Document, cases: &Cases<P>) -> Vec<(usize, String)> {
    let text = &document.text[..];
    let case = &cases.list[0];
    let clean = case.input.to_string();
    let mut found = Vec::new();
    let mut add = |at: Option<usize>, what: Text| {
        found.extend(at.map(|at| (at, say(what).into())));
    };
    for check in TEXT_CHECKS {
        add((check.find)(text), check.what);
    }
    for check in LINE_CHECKS {
        add(lines(text, 0).find_map(|(start, line)| Some(start + (check.find)(line)?)), check.what);
    }
    add(padded_number(text, case), PADDED_NUMBER);
    add(misplaced_break(text, case, &clean), MISPLACED_BREAK);
    add(cases.list.get(1).map(|second| second.start), SECOND_CASE);
    for (at, what) in cases.skipped.places() {
        add(Some(at), what);
    }
    if let Some(encoding) = document.encoding {
        let what = t!(
            "saved as {encoding}; use plain ASCII",
            "{encoding} 인코딩으로 저장됨(ASCII로 저장하세요)"
        );
        found.push((0, what));
    }
    if found.is_empty() && text != clean {
        let at = text.bytes().zip(clean.bytes()).take_while(|(a, b)| a == b).count();
        found.push((at, t!("differs from the judge format", "입력 형식과 다름")));
    }
    found
}

fn padded_number<P: Problem>(text: &str, case: &ParsedCase<P>) -> Option<usize> {
    let is_padded = |word: &str| word.starts_with('+') || word.len() > 1 && word.starts_with('0');
    case.words(text).find(|word| is_padded(&text[word.span.clone()])).map(|word| word.span.start)
}

/// A number should start a line exactly if it does in the `clean` form.
fn misplaced_break<P: Problem>(text: &str, case: &ParsedCase<P>, clean: &str) -> Option<usize> {
    let clean_breaks = clean.matches([' ', '\n']).map(|gap| gap == "\n");
    let mut words = case.words(text).skip(1).zip(clean_breaks);
    words.find(|(word, breaks)| word.starts_line() != *breaks).map(|(word, _)| word.span.start)
}
