//! Which of the tables' entries in a slice are worth showing.

use std::iter;

use super::clue::{Cause, Clue, Values};
use super::data::Use;
use super::table::whole_table;
use super::trace::Trace;
use crate::source::{Kind, Node, Place};

/// A use, and the entry that it took.
type Read<'a> = (Use<'a>, Node<'a>);

/// For each table of which the `uses` took one entry or one row, that, the nearest first. A value
/// that comes from many entries points at none. With `nearest_only`, a table's older uses do not count.
pub fn clues<'a>(trace: &Trace<'a>, uses: &[Use<'a>], nearest_only: bool) -> Vec<Clue> {
    let mut reads: Vec<Read> = uses.iter().filter_map(|&it| Some((it, it.entry?))).collect();
    let mut lines: Vec<(Place, Vec<Use>)> = Vec::new();
    while let Some(&(nearest, entry)) = reads.first() {
        let table = whole_table(entry);
        let mut group = Vec::from_iter(reads.extract_if(.., |it| whole_table(it.1) == table));
        if nearest_only {
            group.retain(|(read, _)| read.distance == nearest.distance);
        }
        let holds_all = |part: &Node<'_>| group.iter().all(|it| part.span().contains(it.1.span()));
        let Some(part) = iter::once(entry).chain(entry.parent()).find(holds_all) else { continue };
        if part == table || group.iter().any(|&(read, _)| varies(trace, read)) {
            continue;
        }
        // Either of two tables on one line may be the wrong one, so the clue spans both entries.
        let place = trace.place(part);
        let group = group.into_iter().map(|(read, _)| read);
        match lines.iter_mut().find(|(other, _)| trace.line(*other) == trace.line(place)) {
            Some((other, reads)) => {
                other.span = other.span.min(place.span).to(other.span.max(place.span));
                reads.extend(group);
            }
            None => lines.push((place, group.collect())),
        }
    }
    lines.into_iter().map(|(place, reads)| Clue { place, cause: cause(trace, &reads) }).collect()
}

/// Whether a subscript in a comprehension or a lambda took several entries in one statement.
fn varies(trace: &Trace, read: Use<'_>) -> bool {
    let Some(last) = trace.last_evaluation(read.node, read.time) else { return false };
    let around =
        read.node.ancestors().take_while(|it| !it.is_statement() && it.kind() != Kind::Block);
    let expression = trace.place(around.last().unwrap_or(read.node));
    let earlier = (0..last).rev().take_while(|&it| trace.is_inside(it, expression));
    let last = &trace.log.events[last];
    earlier
        .map(|it| &trace.log.events[it])
        .any(|it| it.origin == last.origin && it.indexes != last.indexes)
}

fn cause<'a>(trace: &Trace<'a>, reads: &[Use<'a>]) -> Cause {
    let mut texts: Vec<&str> = reads.iter().map(|read| read.node.text()).collect();
    texts.sort_unstable();
    texts.dedup();
    let mut values = Values::new();
    for read in reads {
        let Some(event) = trace.last_evaluation(read.node, read.time) else { continue };
        let indexes = trace.indexes(trace.site(event));
        values.extend(indexes.into_iter().flat_map(|index| trace.values(index, read.time)));
    }
    values.sort_by(|one, other| one.0.cmp(&other.0));
    values.dedup();
    Cause::Entry { read: texts.join(", "), values }
}
