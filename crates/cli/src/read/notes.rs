//! What the user is told about an input that was read all the same.

use shark_core_grid::{Input, Problem};

use super::cases::Cases;
use super::document::Document;
use crate::term::lang::{lang, say};
use crate::term::output;

/// One line for all that was skipped.
pub fn note_skipped<P>(document: &Document, cases: &Cases<P>) {
    let skipped = cases.skipped.places().map(|(at, what)| {
        let what = say(what);
        let line = document.line_of(at);
        t!("{what} (line {line})", "{what}({line}번째 줄)")
    });
    let skipped = skipped.collect::<Vec<_>>().join("; ");
    if !skipped.is_empty() {
        let name = &document.name;
        output::note(&t!("{name}: skipped {skipped}", "{name}에서 건너뛴 부분: {skipped}"));
    }
}

pub fn warn_of_doubtful_end<P>(document: &Document, cases: &Cases<P>) {
    if let Some(at) = cases.list.iter().find_map(|case| case.doubtful_end) {
        let place = document.place(at);
        output::warn(&t!(
            "{place}: read as the end of the input; if this is the expected output, numbers are missing above it",
            "{place}: 이 부분까지 입력으로 읽었습니다. 예제 출력이라면 그 위에 빠진 수가 있습니다"
        ));
    }
}

/// One line, however many departures there are.
pub fn warn_outside_contest<P: Problem>(inputs: &[Input<P>]) {
    let mut departures = inputs.iter().map(Input::departures).zip(1..);
    let Some((departures, case)) = departures.find(|(found, _)| !found.is_empty()) else { return };
    let causes: Vec<String> = departures.iter().map(|found| found.cause.message(lang())).collect();
    let causes = causes.join("; ");
    let case =
        if inputs.len() > 1 { t!("case {case}: ", "{case}번 케이스: ") } else { String::new() };
    output::warn(&t!(
        "{case}{causes}; a solution need not handle this input",
        "{case}{causes}. 채점에는 이런 입력이 나오지 않습니다"
    ));
}
