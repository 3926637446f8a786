//! The steps from a source to its inputs, and what the user is told on the way.

use std::path::Path;

use anyhow::Result;
use shark_core_grid::{Input, Problem};

use super::cases::Cases;
use super::document::{Document, InvalidInput};
use super::encoding::text;
use super::error::ErrorKind;
use super::hints;
use super::source::Source;
use super::strict::{self, Departures};
use crate::term::interrupt::interruptible;
use crate::term::lang::{lang, say};
use crate::term::output;

/// How much is read before a file is checked for a hopeless start.
const FIRST_LOOK: u64 = 1 << 17;

/// The one input in `file`, or on standard input. Notes and warnings go to standard error.
pub fn input<P: Problem>(file: Option<&Path>) -> Result<Input<P>> {
    Ok(inputs(file, false)?.swap_remove(0))
}

/// At least one input, and no more unless `several` are welcome.
pub fn inputs<P: Problem>(file: Option<&Path>, several: bool) -> Result<Vec<Input<P>>> {
    let inputs = inputs_quietly(file, several)?;
    warn_outside_contest(&inputs);
    Ok(inputs)
}

/// The same, without the warning about contest limits.
pub(super) fn inputs_quietly<P: Problem>(
    file: Option<&Path>,
    several: bool,
) -> Result<Vec<Input<P>>> {
    let source = Source::open(file)?;
    interruptible(move || read_inputs(source, several))
}

/// How the input in `file` departs from the judge's format and limits. Fails with
/// [`InvalidInput`] if it cannot be read at all.
pub fn departures<P: Problem>(file: Option<&Path>) -> Result<Departures> {
    let document = read_document::<P>(Source::open(file)?)?;
    Ok(strict::departures(&document, &parse::<P>(&document)?))
}

fn read_inputs<P: Problem>(mut source: Source, several: bool) -> Result<Vec<Input<P>>> {
    if let Some(input) = source.read_clean()? {
        return Ok(vec![input]);
    }
    let document = read_document::<P>(source)?;
    let cases = parse::<P>(&document)?;
    if !several {
        require_one_case(&document, &cases)?;
    }
    note_skipped(&document, &cases);
    warn_of_doubtful_end(&document, &cases);
    Ok(cases.list.into_iter().map(|case| case.input).collect())
}

fn read_document<P: Problem>(mut source: Source) -> Result<Document> {
    let name = source.name();
    if source.is_terminal() {
        let (problem, title) = (P::NAME, say(P::TITLE));
        let prompt = t!(
            "waiting for a {problem} input: type or paste it here",
            "{title} 입력을 직접 쓰거나 붙여 넣으세요"
        );
        return Ok(Document::new(name, &source.read_typed(&prompt, is_complete::<P>)?)?);
    }
    if let Some(start) = source.start_of_long(FIRST_LOOK)? {
        refuse_if_too_large::<P>(&Document::new(name.clone(), start)?)?;
    }
    Ok(Document::new(name, &source.read_all()?)?)
}

/// Whether typing more could not change the outcome from an error to an input.
fn is_complete<P: Problem>(typed: &[u8]) -> bool {
    let read = Cases::<P>::read(&text(typed));
    !read.is_err_and(|error| matches!(error.kind, ErrorKind::NoData | ErrorKind::Unfinished))
}

fn refuse_if_too_large<P: Problem>(start: &Document) -> Result<(), InvalidInput> {
    match Cases::<P>::read(&start.text) {
        Err(error) if error.kind == ErrorKind::TooLarge => {
            Err(start.invalid_at(error.span, &error.message))
        }
        _ => Ok(()),
    }
}

pub(super) fn parse<P: Problem>(document: &Document) -> Result<Cases<P>, InvalidInput> {
    Cases::read(&document.text).map_err(|error| hints::with_hints::<P>(document, error))
}

fn require_one_case<P: Problem>(document: &Document, cases: &Cases<P>) -> Result<(), InvalidInput> {
    let Some(second) = cases.list.get(1) else { return Ok(()) };
    let count = cases.list.len();
    let problem = P::NAME;
    let message = t!(
        "the input seems to hold {count} cases, the second from here; `shark {problem} --cases` answers each",
        "케이스가 {count}개 들어 있는 것 같습니다(여기부터 두 번째). 모두 풀려면 `shark {problem} --cases`를 쓰세요"
    );
    Err(document.invalid_at(second.start..second.start, &message))
}

/// One line for all that was skipped.
fn note_skipped<P>(document: &Document, cases: &Cases<P>) {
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

fn warn_of_doubtful_end<P>(document: &Document, cases: &Cases<P>) {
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
