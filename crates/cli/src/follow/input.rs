//! A program whose grid never holds the input.
//!
//! That no array was seen to hold it proves nothing, since the grid may be kept in a way that is not
//! known here. So there must be an array that plainly is the grid, and that is short of amounts.

use shark_core_grid::{Input, Problem};

use super::arrays::Arrays;
use super::finding::{Cause, Line};
use super::record::{Log, Role, What};
use super::sample::AMOUNT;
use super::scope::Record;
use crate::source::{Kind, Place};

/// Words of a statement that reads input.
const INPUT_WORDS: [&str; 6] = ["cin", "scanf", "input(", "readline", "readLine", "next"];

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
    record.is_complete
        && is_read
        && most < amounts.len()
        && (most > amounts.len() / 2 || answers_blank)
}

/// The line that reads the grid: the first statement in a loop that reads input or fills an array
/// from what was read.
pub fn reader(log: &Log) -> Option<(Option<usize>, Line)> {
    let is_filling = |time: &usize| {
        let event = &log.events[*time];
        let site = log.site(event.origin);
        let text = &log.sources[site.place.file].text()[site.place.span.range()];
        matches!(site.role, Role::Target | Role::Assign | Role::Pass)
            && matches!(event.what, What::Write { .. } | What::Contents { is_write: true, .. })
            && INPUT_WORDS.iter().any(|word| text.contains(word))
    };
    let line = |place| Line { place, cause: Cause::ReadsInput };
    let in_loop = log.sources.iter().enumerate().find_map(|(file, source)| {
        let statements = source.nodes().filter(|node| {
            node.is_statement() && matches!(node.kind(), Kind::Statement | Kind::Declaration)
        });
        let mut reading =
            statements.filter(|node| INPUT_WORDS.iter().any(|word| node.text().contains(word)));
        let is_repeated = |node: &crate::source::Node<'_>| {
            node.ancestors().any(|it| it.kind().is_loop())
                || node.descendants().any(|it| it.kind() == Kind::Comprehension)
        };
        Some(Place { file, span: reading.find(is_repeated)?.span() })
    })?;
    let time = (0..log.events.len())
        .filter(is_filling)
        .rfind(|&time| in_loop.span.contains(log.site(log.events[time].origin).place.span));
    Some((time, line(in_loop)))
}
