//! The lines of a program that walks from cell to cell, and does its other parts at each.

use shark_core_grid::{Part, Problem, Work};

use crate::follow::grid::storage::Storage;
use crate::follow::record::Log;
use crate::follow::study::Study;
use crate::source::{Kind, Node, Place};

/// The walk is the outermost loop. The other parts share the function that it calls, or else its
/// innermost loop.
pub fn places<P: Problem>(study: &Study<P>, storage: &Storage) -> Vec<(Part, Place)> {
    let (run, log) = (&study.run, &study.run.log);
    let marks = |work| {
        let checks = study.line_up.checks.iter().filter(move |check| check.part.work == work);
        checks.flat_map(|check| &check.marks).map(|&time| run.places(time))
    };
    let Some(read) = marks(Work::Walk).next() else { return Vec::new() };
    let outermost_loop = |&place: &Place| Some(around(place, log.node(place).loops().last()?));
    let walk = read.iter().rev().find_map(outermost_loop);

    let writes: Vec<Vec<Place>> = marks(Work::AtEachCell).collect();
    let commonest =
        writes.iter().max_by_key(|it| writes.iter().filter(|other| other[0] == it[0]).count());
    let at_each_cell = walk.zip(commonest).and_then(|(walk, write)| body(log, walk, &read, write));

    // A count that is made up after the walk has lines of its own.
    let total = storage
        .last_set(run, 0)
        .filter(|&time| study.observed.snapshots.last().is_some_and(|it| it.time < time));
    let total = total
        .map(|time| run.places(time))
        .filter(|places| !places.iter().any(|&it| walk.is_some_and(|walk| holds(walk, it))));
    let total = total.map(|places| outermost_loop(&places[0]).unwrap_or(places[0]));

    let place = |&part: &Part| match part.work {
        Work::Walk => Some((part, walk?)),
        Work::AtEachCell => Some((part, at_each_cell?)),
        Work::Number(_) => Some((part, total.or(at_each_cell)?)),
        Work::Input | Work::Phase(_) => None,
    };
    P::PARTS.iter().filter_map(place).collect()
}

/// The code that `walk` runs at each cell, which does this `read` and this `write`. Each is a site
/// and the calls that led to it.
fn body(log: &Log, walk: Place, read: &[Place], write: &[Place]) -> Option<Place> {
    let function = |&place: &Place| Some(around(place, log.node(place).enclosing(Kind::Function)?));
    let below_the_walk = write.iter().take_while(|&&place| !holds(walk, place));
    let mut functions = below_the_walk.filter_map(function);
    let Some(mut body) = functions.next() else {
        let has_read = |it: &Place| read.iter().any(|&read| holds(*it, read));
        return log.node(write[0]).loops().map(|it| around(write[0], it)).find(has_read);
    };
    // The write may be in a small helper, beside the function that works out what to write.
    for caller in functions.filter(|it| it.file == walk.file && it.file == write[0].file) {
        let span = body.span.min(caller.span).to(body.span.max(caller.span));
        body = if span.contains(walk.span) { caller } else { Place { span, ..body } };
    }
    Some(body)
}

fn around(place: Place, node: Node<'_>) -> Place {
    Place { span: node.span(), ..place }
}

fn holds(outer: Place, inner: Place) -> bool {
    outer.file == inner.file && outer.span.contains(inner.span)
}
