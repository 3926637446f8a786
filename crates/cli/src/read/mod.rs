//! The one reader behind every command: from a file, a pipe or a terminal to valid inputs.
//!
//! Clean input is scanned as it streams by. Anything else is read whole, decoded (`document`),
//! split into numbers and the text around them (`words`), and matched to the problem's format
//! (`case`), once or several times (`page`).

mod case;
mod document;
mod page;
pub mod problems;
mod source;
mod terminal;
pub mod test_dir;
mod words;

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use shark_core_grid::{Answer, Input, Problem};

use self::case::{Fault, Trouble};
pub use self::document::{Document, decode, lines};
pub use self::page::Page;
use self::problems::PROBLEMS;
pub use self::source::{Source, name, named_file};
pub use self::words::is_space;
use self::words::{Gap, Words};
use crate::term::lang::{lang, say};
use crate::term::output;

/// How much is read before a file is checked for a hopeless start.
const FIRST_LOOK: u64 = 1 << 17;

pub enum Failure {
    Io(anyhow::Error),
    /// The text is no valid input, as this report explains.
    Invalid(String),
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Io(error)
    }
}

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
pub fn inputs_quietly<P: Problem>(file: Option<&Path>, several: bool) -> Result<Vec<Input<P>>> {
    let mut source = Source::open(file)?;
    if let Some(input) = source.read_clean()? {
        return Ok(vec![input]);
    }
    let (document, page) = read_page::<P>(source).map_err(|failure| match failure {
        Failure::Io(error) => error,
        Failure::Invalid(report) => anyhow!(report),
    })?;
    if let [_, second, ..] = &page.cases[..]
        && !several
    {
        let (count, problem) = (page.cases.len(), P::NAME);
        let at = second.place_of(&document.text, 0);
        bail!(document.report(
            at..at,
            &t!(
                "the input seems to hold {count} cases, the second from here; `shark {problem} --cases` answers each",
                "입력에 케이스가 {count}개 있는 것 같습니다(여기부터 둘째). `shark {problem} --cases`로 모두 풀 수 있습니다"
            )
        ));
    }
    let skipped = page.skipped.places().map(|(at, what)| {
        let (what, line) = (say(what), document.line_of(at));
        t!("{what} (line {line})", "{what}({line}번째 줄)")
    });
    let (name, skipped) = (&document.name, skipped.collect::<Vec<_>>().join("; "));
    if !skipped.is_empty() {
        output::note(&t!("{name}: skipped {skipped}", "{name}: 건너뜀: {skipped}"));
    }
    Ok(page.cases.into_iter().map(|case| case.input).collect())
}

/// Everything about the text of an input, for `check`.
pub fn page<P: Problem>(file: Option<&Path>) -> Result<(Document, Page<P>), Failure> {
    read_page(Source::open(file)?)
}

/// Only contest inputs count: nearly any run of zeros reads as some grids of one cell.
pub fn is_input<P: Problem>(text: &str) -> bool {
    Page::<P>::read(text)
        .is_ok_and(|page| page.cases.iter().all(|case| case.input.departures().is_empty()))
}

/// Whether `given` is the `right` answer, by either reading of the problem.
pub fn is_right_answer<P: Problem>(right: &Answer, given: &Answer) -> bool {
    given == right || P::other_reading(right).is_some_and(|(other, _)| other == *given)
}

/// One line, however many departures there are.
pub fn warn_outside_contest<P: Problem>(inputs: &[Input<P>]) {
    let mut departures = inputs.iter().map(Input::departures).zip(1..);
    let Some((departures, case)) = departures.find(|(found, _)| !found.is_empty()) else { return };
    let causes: Vec<String> = departures.iter().map(|found| found.cause.message(lang())).collect();
    let causes = causes.join("; ");
    let case = if inputs.len() > 1 {
        t!("case {case}: ", "{case}번째 케이스: ")
    } else {
        String::new()
    };
    output::warn(&t!(
        "{case}{causes}; a solution need not handle this input",
        "{case}{causes}. 풀이가 이 입력까지 처리할 필요는 없습니다"
    ));
}

fn read_page<P: Problem>(mut source: Source) -> Result<(Document, Page<P>), Failure> {
    let name = source.name();
    let bytes = if source.is_terminal() {
        let problem = P::NAME;
        output::note(&t!(
            "waiting for a {problem} input: type or paste it here",
            "{problem} 입력을 기다립니다. 여기에 입력하거나 붙여 넣으세요"
        ));
        source.read_typed(|bytes| {
            let page = Page::<P>::read(&decode(bytes).0);
            !page.is_err_and(|fault| fault.trouble == Trouble::Unfinished)
        })?
    } else {
        if let Some(start) = source.start_of_long(FIRST_LOOK)? {
            let document = Document::new(name.clone(), start.to_vec()).map_err(Failure::Invalid)?;
            if let Err(fault) = Page::<P>::read(&document.text)
                && fault.trouble == Trouble::TooLarge
            {
                return Err(Failure::Invalid(document.report(fault.span, &fault.message)));
            }
        }
        source.read_all()?
    };
    let document = Document::new(name, bytes).map_err(Failure::Invalid)?;
    match Page::read(&document.text) {
        Ok(page) => Ok((document, page)),
        Err(fault) => Err(Failure::Invalid(explain::<P>(&document, fault))),
    }
}

fn explain<P: Problem>(document: &Document, fault: Fault) -> String {
    let mut report = document.report(fault.span, &fault.message);
    // `input: 3` is a title, and the fault is then likelier there than where it shows.
    if let Some(first) = Words::new(&document.text).next()
        && let Gap::Text(_) = first.gap
        && !fault.in_case
    {
        let line = document.line_of(first.span.start);
        report += &t!(
            "\nThe input is taken to start on line {line}; what is above it counts as a title.",
            "\n입력은 {line}번째 줄부터로 보았고, 그 위는 제목으로 보고 건너뛰었습니다."
        );
    }
    let mut others = PROBLEMS.iter().filter(|other| other.name != P::NAME);
    if let Some(other) = others.find(|other| (other.reads)(&document.text)).map(|other| other.name)
    {
        report += &t!(
            "\nThis is a valid input of {other}: did you mean that problem?",
            "\n이 입력은 {other} 문제의 올바른 입력입니다. 그 문제를 찾으셨나요?"
        );
    }
    report
}

#[cfg(test)]
mod tests;
