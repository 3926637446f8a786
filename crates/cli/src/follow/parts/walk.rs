//! The lines of a program that walks from cell to cell, and does its other parts at each.

use shark_core_grid::{Part, Problem, Work};

use crate::follow::grid::storage::Storage;
use crate::follow::record::Log;
use crate::follow::study::Study;
use crate::source::{Kind, Node, Place};

type Places = Vec<(Part, Place)>;

/// What is shown for each part, and the code in which a crash is a part's own.
///
/// The walk is the outermost loop. The other parts share the function that it calls, or else its
/// innermost loop.
pub fn places<P: Problem>(study: &Study<P>, storage: &Storage) -> (Places, Places) {
    let (run, log) = (&study.run, &study.run.log);
    let marks = |work| {
        let checks = study.line_up.checks.iter().filter(move |check| check.part.work == work);
        checks.flat_map(|check| &check.marks).map(|&time| run.places(time))
    };
    // A run that breaks down shows nothing of its path, but has still read a pile.
    let first_read = || Some(run.places(study.observed.reads.first()?.time));
    let Some(read) = marks(Work::Walk).next().or_else(first_read) else {
        return Default::default();
    };
    let Some(walk) = walk(log, &read) else { return Default::default() };

    let mut landings: Vec<Vec<Place>> = marks(Work::AtEachCell).collect();
    landings.sort();
    landings.dedup();
    landings.retain(|write| !is_clearing(study, write[0]));
    // Each direction may have a function of its own.
    let body = landings.iter().map(|write| body(log, walk, &read, write)).reduce(|all, body| {
        let both = Place { span: all.span.with(body.span), ..all };
        if all.file == body.file && !(both.contains(walk) && both != walk) { both } else { all }
    });

    // A count that is made up after the walk has lines of its own.
    let is_outside = |&time: &usize| !run.places(time).into_iter().any(|it| walk.contains(it));
    let total =
        storage.last_set(run, 0).filter(is_outside).filter(|&time| time > study.observed.start);
    let total =
        total.map(|time| run.place(time)).filter(|it| body.is_none_or(|body| !body.contains(*it)));
    let total = total.map(|place| outermost_loop(log, place).unwrap_or(place));

    let (mut shown, mut owned) = (Places::new(), Places::new());
    for &part in P::PARTS {
        match part.work {
            Work::Walk => {
                shown.push((part, with_its_start(log, walk)));
                owned.push((part, read[0]));
            }
            Work::AtEachCell => shown.extend(body.map(|body| (part, body))),
            Work::Number(_) => {
                shown.extend(total.or(body).map(|place| (part, place)));
                // What crashes as it lands is off the grid, and should have been counted instead.
                owned.extend(landings.iter().map(|write| (part, write[0])));
            }
            Work::Input | Work::Phase(_) => {}
        }
    }
    (shown, owned)
}

/// Whether the write at `place` only ever empties a cell.
fn is_clearing<P: Problem>(study: &Study<P>, place: Place) -> bool {
    let own = study.observed.snapshots.iter().filter(|it| study.run.place(it.time) == place);
    own.flat_map(|snapshot| &snapshot.writes).all(|write| write.new == 0.0)
}

/// The outermost loop that leads to `read`, or else the function that calls itself to walk.
fn walk(log: &Log, read: &[Place]) -> Option<Place> {
    read.iter().rev().find_map(|&it| outermost_loop(log, it)).or_else(|| function(log, read[0]))
}

/// `walk`, and the plain statements before it, which set where and how it starts.
fn with_its_start(log: &Log, walk: Place) -> Place {
    let is_setting = |node: &Node<'_>| {
        let has_table = node.descendants().any(|it| it.kind() == Kind::List);
        matches!(node.kind(), Kind::Statement | Kind::Declaration)
            && !node.reads_input()
            && !has_table
    };
    let node = log.node(walk);
    let first =
        std::iter::successors(node.previous(), |it| it.previous()).take_while(is_setting).last();
    Place { span: first.map_or(walk.span, |first| first.span().to(walk.span)), ..walk }
}

/// The code that `walk` runs at each cell, which does this `read` and this `write`. Each is a site
/// and the calls that led to it.
fn body(log: &Log, walk: Place, read: &[Place], write: &[Place]) -> Place {
    let below_the_walk = write.iter().take_while(|&&place| !walk.contains(place));
    let mut functions = below_the_walk.filter_map(|&place| function(log, place));
    let Some(mut body) = functions.next() else {
        let mut loops = log.node(write[0]).loops().map(|it| Place { span: it.span(), ..write[0] });
        return loops.find(|it| read.iter().any(|&read| it.contains(read))).unwrap_or(walk);
    };
    // The write may be in a small helper, beside the function that works out what to write.
    for caller in functions.filter(|caller| caller.file == write[0].file) {
        let both = Place { span: body.span.with(caller.span), ..body };
        body = if both.contains(walk) { caller } else { both };
    }
    body
}

fn outermost_loop(log: &Log, place: Place) -> Option<Place> {
    Some(Place { span: log.node(place).loops().last()?.span(), ..place })
}

fn function(log: &Log, place: Place) -> Option<Place> {
    Some(Place { span: log.node(place).enclosing(Kind::Function)?.span(), ..place })
}
