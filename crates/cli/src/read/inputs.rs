//! The steps from a source to its inputs.

use std::path::Path;

use anyhow::Result;
use shark_core_grid::{Input, Problem};

use super::cases::Cases;
use super::document::Document;
use super::encoding::text;
use super::error::ErrorKind;
use super::hints;
use super::invalid::InvalidInput;
use super::notes::{self, warn_outside_contest};
use super::source::Source;
use super::strict::{self, Departures};
use crate::term::interrupt::interruptible;
use crate::term::lang::say;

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
    notes::note_skipped(&document, &cases);
    notes::warn_of_doubtful_end(&document, &cases);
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
    let at = second.place_of(&document.text, 0);
    let message = t!(
        "the input seems to hold {count} cases, the second from here; `shark {problem} --cases` answers each",
        "케이스가 {count}개 들어 있는 것 같습니다(여기부터 두 번째). 모두 풀려면 `shark {problem} --cases`를 쓰세요"
    );
    Err(document.invalid_at(at..at, &message))
}
