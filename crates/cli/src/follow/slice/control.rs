//! Control dependence: the condition that kept a statement from acting on a cell.

use std::ops::Range;

use super::clue::{Cause, Clue};
use super::trace::Trace;
use crate::follow::record::{Role, Site, What};
use crate::source::{Guard, Kind, Node, Part, Place};

/// See `Slicer::kept_out`.
pub fn kept_out(trace: &Trace, writers: Place, cell: &[i64], times: Range<usize>) -> Option<Clue> {
    let sites = || trace.log.sites.iter();
    let is_writer = |site: &&Site| {
        let is_inside = site.place.file == writers.file && writers.span.contains(site.place.span);
        is_inside && site.role == Role::Target
    };
    // Cells are often listed first, and written in a later loop over that list.
    let loops = sites().filter(is_writer).flat_map(|site| trace.log.node(site.place).loops());
    let lists: Vec<&str> = loops.filter_map(|it| it.part(Part::Value)).map(Node::text).collect();
    let is_lister = |site: &&Site| site.role == Role::Pass && lists.contains(&&site.name[..]);
    let mut candidates = sites().filter(is_writer).chain(sites().filter(is_lister));
    candidates.find_map(|site| blocking_test(trace, site, cell, times.clone()))
}

/// The one test that stopped `site` whenever it was about to act on `cell`.
fn blocking_test(trace: &Trace, site: &Site, cell: &[i64], times: Range<usize>) -> Option<Clue> {
    let statement = trace.log.node(site.place);
    let indexes = match site.role {
        Role::Pass => statement.put_items(),
        _ => trace.indexes(site),
    };
    let acted_on_cell = |time: usize| match trace.what(time) {
        _ if trace.site(time).place != site.place => false,
        What::Put { numbers } => numbers.iter().map(|&it| it as i64).eq(cell.iter().copied()),
        _ => trace.log.events[time].indexes == cell,
    };
    if indexes.len() != cell.len() || times.clone().any(acted_on_cell) {
        return None;
    }
    let is_at_cell = |time: usize| {
        let mut pairs = indexes.iter().zip(cell);
        pairs.all(|(&index, &wanted)| trace.value(index, time) == Some(wanted as f64))
    };

    let mut blocked = Vec::new();
    for Guard { condition, required } in statement.guards() {
        if !indexes.iter().all(|&index| is_known_at(trace, index, condition)) {
            continue;
        }
        let place = trace.place(condition);
        let operands = condition.tests();
        blocked.extend(times.clone().filter(|&time| {
            *trace.what(time) == What::Test { holds: !required }
                && trace.is_inside(time, place)
                && operands.contains(&trace.node(time))
                && trace.node(time).settles(!required)
                && is_at_cell(time)
        }));
    }
    let &time = blocked.last()?;
    let (test, What::Test { holds }) = (trace.node(time), trace.what(time)) else { return None };
    // Of several, some were right to stop it.
    if blocked.iter().any(|&other| trace.node(other) != test) {
        return None;
    }
    let cause = Cause::Condition { holds: *holds, values: trace.values(test, time) };
    Some(Clue { place: trace.place(test), cause })
}

/// Whether `index` already has its value when the earlier `condition` is tested.
fn is_known_at(trace: &Trace, index: Node<'_>, condition: Node<'_>) -> bool {
    let between = condition.span().start..index.span().start;
    let file = trace.place(index).file;
    let changes_it = |site: &Site| {
        site.place.file == file
            && between.contains(&site.place.span.start)
            && index.words().any(|word| word.text() == site.name)
    };
    index.descendants().all(|it| it.kind() != Kind::Subscript)
        && !trace.log.sites.iter().any(changes_it)
}
