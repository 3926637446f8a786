//! Control dependence: the condition that kept a statement from acting on a cell.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;

use super::clue::{Cause, Clue};
use super::trace::Trace;
use crate::follow::record::{Role, Site, What};
use crate::source::{Guard, Kind, Node, Part, Place};

/// See `Slicer::kept_out`.
pub fn kept_out(trace: &Trace, writers: Place, cell: &[i64], times: Range<usize>) -> Option<Clue> {
    let is_writer = |site: &&Site| {
        let is_inside = site.place.file == writers.file && writers.span.contains(site.place.span);
        is_inside && site.role == Role::Target
    };
    let writers = trace.log.sites.iter().filter(is_writer);
    let mut sites = writers.flat_map(|it| iter::once(it).chain(listers(trace, it, times.clone())));
    sites.find_map(|site| blocking_test(trace, site, cell, times.clone()))
}

/// Cells are often listed first, and written in a later loop over that list. These are the
/// statements that listed all the cells of `writer`.
fn listers<'a>(trace: &Trace<'a>, writer: &Site, times: Range<usize>) -> Vec<&'a Site> {
    let loops = trace.log.node(writer.place).loops();
    let lists: Vec<&str> = loops.filter_map(|it| it.part(Part::Value)).map(Node::text).collect();
    let written = cells(trace, writer, times.clone());
    let is_lister = |site: &&Site| {
        site.role == Role::Pass
            && lists.contains(&&site.name[..])
            && cells(trace, site, times.clone()).is_superset(&written)
    };
    trace.log.sites.iter().filter(is_lister).collect()
}

/// The indexes that the statement of `site` wrote to, or put in a list.
fn cells(trace: &Trace, site: &Site, times: Range<usize>) -> HashSet<Vec<i64>> {
    let own = times.filter(|&time| trace.site(time).place == site.place);
    let cell = |time| match trace.what(time) {
        What::Put { numbers } => Some(numbers.iter().map(|&it| it as i64).collect()),
        What::Read { .. } => Some(trace.log.events[time].indexes.clone()),
        _ => None,
    };
    own.filter_map(cell).collect()
}

/// The one test that stopped `site` whenever it was about to act on `cell`.
fn blocking_test(trace: &Trace, site: &Site, cell: &[i64], times: Range<usize>) -> Option<Clue> {
    let statement = trace.log.node(site.place);
    let indexes = match site.role {
        Role::Pass => statement.put_items(),
        _ => trace.indexes(site),
    };
    if indexes.len() != cell.len() || cells(trace, site, times.clone()).contains(cell) {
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
