//! The code by which each part was seen to make its result.

use std::collections::HashSet;

use shark_core_grid::{Check, Outcome, Part, Problem, Work};

use crate::follow::grid::storage::Storage;
use crate::follow::record::{Log, Role};
use crate::follow::study::Study;
use crate::source::{Kind, Place};

/// The sites that write each part's result, and the calls that lead to them.
pub fn places<P: Problem>(
    studies: &[Study<P>],
    plainest: &Study<P>,
    storage: &Storage,
) -> Vec<(Part, Place)> {
    let mut places = Vec::new();
    for &part in P::PARTS {
        let own = match part.work {
            Work::Input => plainest.run.places(plainest.observed.start),
            Work::Number(index) => match storage.last_set(&plainest.run, index) {
                Some(time) => plainest.run.places(time),
                None => Vec::from_iter(print_statement::<P>(&plainest.run.log, index)),
            },
            // A run in which the part is right tells best which writes are its own.
            _ => [Outcome::Right, Outcome::Wrong]
                .into_iter()
                .find_map(|outcome| {
                    [plainest].into_iter().chain(studies).find_map(|it| writes(it, part, outcome))
                })
                .unwrap_or_default(),
        };
        let own: HashSet<Place> = own.into_iter().collect();
        places.extend(own.into_iter().map(|place| (part, place)));
    }
    places
}

/// Of the first step in which `part` alone has this `outcome`.
fn writes<P: Problem>(study: &Study<P>, part: Part, outcome: Outcome) -> Option<Vec<Place>> {
    let is_alone =
        |check: &Check<P>| check.frames.as_ref().is_some_and(|it| it.start() == it.end());
    let mut checks = study.line_up.checks.iter();
    let check = checks.find(|it| it.part == part && it.outcome == outcome && is_alone(it))?;
    Some(check.marks.iter().flat_map(|&time| study.run.places(time)).collect())
}

/// The statement that prints the number of this `index`, for one that no variable holds.
fn print_statement<P: Problem>(log: &Log, index: usize) -> Option<Place> {
    let statements = log.sources.first()?.all(Kind::Statement);
    let prints = Vec::from_iter(statements.filter(|it| it.prints() && !it.is_in_loop()));
    let print = match prints[..] {
        [only] => only,
        _ if prints.len() == P::ANSWER.len() => prints[index],
        _ => return None,
    };
    Some(Place { file: 0, span: print.span() })
}

/// The sites that would write to the grid, and changed no cell in any run.
pub fn idle_writes<P: Problem>(studies: &[Study<P>]) -> Vec<Place> {
    let mut busy = HashSet::new();
    let mut grid_names = HashSet::new();
    for Study { run, observed, .. } in studies {
        let name = |time: usize| &run.log.site(run.log.events[time].origin).name;
        grid_names.extend(observed.reads.iter().map(|read| name(read.time)));
        for snapshot in &observed.snapshots {
            grid_names.insert(name(snapshot.time));
            if snapshot.writes.iter().any(|write| write.old != write.new) {
                busy.insert(run.place(snapshot.time));
            }
        }
    }
    let sites = studies.iter().take(1).flat_map(|study| &study.run.log.sites);
    let targets = sites.filter(|it| it.role == Role::Target && grid_names.contains(&it.name));
    targets.map(|site| site.place).filter(|place| !busy.contains(place)).collect()
}
