//! A program whose grid never holds the input.
//!
//! That no array was seen to hold it proves nothing, since the grid may be kept in a way that is not
//! known here. So there must be an array that plainly is the grid, and that is short of amounts,
//! or else a loop that reads a row or a column too many.

use shark_core_grid::{Input, Problem};

use super::arrays::Arrays;
use super::feed::{Trace, Wrong};
use super::finding::{Cause, Line};
use super::record::{Event, Log, What};
use super::sample::AMOUNT;
use super::scope::Record;
use super::storage::is_write;
use crate::source::{Kind, Node, Place};

/// Whether a run on the `sample`, in which no array holds the input, shows that it is misread.
pub fn is_misread<P: Problem>(sample: &Input<P>, record: &Record) -> bool {
    let side = sample.shape().side;
    let amounts: Vec<f64> = sample.amounts().map(f64::from).filter(|&it| it >= AMOUNT).collect();
    let mut arrays = Arrays::default();
    let (mut most, mut is_read) = (0, false);
    for event in &record.log.events {
        if let What::Read { array, column: Some(_), .. } = event.what {
            let rows = arrays.rows(array);
            is_read |= rows.len() + 1 >= side && rows.iter().all(|row| row.len() + 1 >= side);
        }
        let Some(array) = arrays.apply(&event.what) else { continue };
        let rows = arrays.rows(array);
        let mut held: Vec<f64> = rows.concat();
        let is_held = |amount: &&f64| {
            held.iter().position(|it| it == *amount).map(|it| held.swap_remove(it)).is_some()
        };
        // A row that has just been read is no grid, and neither is a list of all the input.
        if rows.len() > 1 {
            most = most.max(amounts.iter().filter(is_held).count());
        }
    }
    let blank = Input::<P>::new(sample.shape().size, sample.steps().to_vec(), |_| 0);
    let answers_blank = blank.is_ok_and(|blank| record.answer == Some(P::solve(&blank)));
    let is_short = most < amounts.len() && (most > amounts.len() / 2 || answers_blank);
    let trace = Trace::new(&record.log, Vec::new());
    let is_shifted = || reader(&record.log).is_some_and(|place| trace.miscounts(place, side));
    record.is_complete && is_read && (is_short || is_shifted())
}

/// The line that reads the grid, and those that decided where it put what it read last.
pub fn reading_lines(log: &Log) -> Vec<Line> {
    let Some(place) = reader(log) else { return Vec::new() };
    let fills = |event: &Event| {
        let site = log.site(event.origin).place;
        site.file == place.file && place.span.contains(site.span) && is_write(&event.what)
    };
    let time = log.events.iter().rposition(fills);
    let feeds = time.map_or(Vec::new(), |it| Trace::new(log, Vec::new()).fed(it, Wrong::Place));
    [Line { place, cause: Cause::ReadsInput }]
        .into_iter()
        .chain(feeds.into_iter().map(Line::from))
        .collect()
}

/// The first statement that reads input over and over.
fn reader(log: &Log) -> Option<Place> {
    let reads_grid = |node: &Node<'_>| {
        let is_repeated = node.ancestors().any(|it| it.kind().is_loop())
            || node.descendants().any(|it| it.kind() == Kind::Comprehension);
        let is_simple = matches!(node.kind(), Kind::Statement | Kind::Declaration);
        is_simple && node.is_statement() && is_repeated && node.reads_input()
    };
    log.sources.iter().enumerate().find_map(|(file, source)| {
        Some(Place { file, span: source.nodes().find(reads_grid)?.span() })
    })
}
