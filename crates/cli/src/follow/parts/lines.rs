//! The lines of each part: the function or loop that did its work, widened over the part's other
//! pieces as long as no other part's piece lies between.

use std::sync::Arc;

use shark_core_grid::{Outcome, Part, Problem, Work};

use super::pieces::{self, Piece};
use super::{walk, work};
use crate::follow::finding::Extent;
use crate::follow::grid::recorded::Ending;
use crate::follow::grid::storage::Storage;
use crate::follow::record::Log;
use crate::follow::study::Study;
use crate::source::{Place, Source};

#[derive(Default)]
pub struct Lines {
    sources: Arc<[Source]>,
    /// What is shown for each part.
    shown: Vec<(Part, Place)>,
    /// The code in which a crash is a part's own, the narrowest first.
    owned: Vec<(Part, Place)>,
}

impl Lines {
    pub fn new<P: Problem>(studies: &[Study<P>], storage: &Storage) -> Self {
        let Some(plainest) = plainest(studies) else { return Self::default() };
        let log = &plainest.run.log;
        let mut lines = Self { sources: log.sources.clone(), ..Self::default() };
        if P::PARTS.iter().any(|part| part.work == Work::Walk) {
            (lines.shown, lines.owned) = walk::places(plainest, storage);
            lines.set_input(log, plainest.run.place(plainest.observed.start));
            return lines;
        }

        let work = work::places(studies, plainest, storage);
        let mut pieces = pieces::cut(plainest, &work);
        find_the_phase_that_writes_nothing(studies, &work, &mut pieces);
        for &part in P::PARTS {
            lines.shown.extend(widened(part, &pieces).map(|place| (part, place)));
        }

        // The numbers of the answer may share a loop. In it, the total is no more than its own line.
        let totals = work.iter().filter(|(part, _)| part.work == Work::Number(0));
        lines
            .owned
            .extend(totals.filter(|(_, place)| pieces.iter().any(|it| it.place.contains(*place))));
        for piece in &pieces {
            let user = piece.first_user.filter(|part| matches!(part.work, Work::Number(1..)));
            lines
                .owned
                .extend(piece.writers.last().copied().or(user).map(|part| (part, piece.place)));
        }
        // A phase that always crashes writes nothing, so its code may lie in the piece before it.
        lines
            .owned
            .retain(|&(part, place)| !studies.iter().any(|it| crashes_after(it, part, place)));
        lines
    }

    pub fn code_of(&self, part: Part) -> Option<Place> {
        self.shown.iter().find(|(it, _)| *it == part).map(|&(_, place)| place)
    }

    pub fn of(&self, part: Part) -> Option<Extent> {
        let Place { file, span } = self.code_of(part)?;
        let (text, lines) = (self.sources[file].text(), self.sources[file].lines());
        let end = span.start + text[span.range()].trim_end().len();
        Some(Extent { file, first: lines.number(span.start), last: lines.number(end) })
    }

    /// The part that is at fault for a crash at `place`.
    pub fn part_at(&self, place: Place) -> Option<Part> {
        self.owned.iter().find(|(_, own)| own.overlaps(place)).map(|&(part, _)| part)
    }

    /// The input is read at `place`, with the loops around it.
    pub fn set_input(&mut self, log: &Log, place: Place) {
        let node = log.node(place);
        let span = node.loops().last().or(node.statement()).unwrap_or(node).span();
        self.sources = log.sources.clone();
        self.shown.retain(|(part, _)| *part != Part::INPUT);
        self.shown.push((Part::INPUT, Place { span, ..place }));
        self.owned.push((Part::INPUT, Place { span, ..place }));
    }
}

/// Whether the run has just done `part`, and crashes within `place`, in code that this did not use.
fn crashes_after<P: Problem>(study: &Study<P>, part: Part, place: Place) -> bool {
    let Study { run, line_up, .. } = study;
    let (Some(last), Ending::Crashed) = (line_up.checks.last(), run.ending) else { return false };
    let sites = run.last_places();
    let is_used = |time| run.place(time).overlaps(sites[0]);
    (last.part, last.outcome) == (part, Outcome::Right)
        && sites.iter().any(|site| site.overlaps(place))
        && !last.times.clone().any(is_used)
}

/// The order in which code first runs is plainest in a short run in which most parts do something.
fn plainest<P: Problem>(studies: &[Study<P>]) -> Option<&Study<P>> {
    let acts = |study: &Study<P>, part: Part| {
        let mut checks = study.line_up.checks.iter().filter(|check| check.part == part);
        checks.any(|check| matches!(check.outcome, Outcome::Right | Outcome::Wrong))
    };
    let acting = |study: &Study<P>| P::PARTS.iter().filter(|&&part| acts(study, part)).count();
    studies.iter().rev().max_by_key(|study| (acting(study), study.input.shape().steps <= 1))
}

/// A phase that changes no cell has no work to be known by. If it is the only one, it is the one
/// piece that would write to the grid, and never does.
fn find_the_phase_that_writes_nothing<P: Problem>(
    studies: &[Study<P>],
    work: &[(Part, Place)],
    pieces: &mut [Piece],
) {
    let is_idle =
        |part: &&Part| matches!(part.work, Work::Phase(_)) && work.iter().all(|it| it.0 != **part);
    let [&part] = Vec::from_iter(P::PARTS.iter().filter(is_idle))[..] else { return };
    let idle = work::idle_writes(studies);
    let has_idle_write = |piece: &Piece| idle.iter().any(|&write| piece.place.contains(write));
    let mut candidates = pieces.iter_mut().filter(|it| it.writers.is_empty() && has_idle_write(it));
    if let (Some(piece), None) = (candidates.next(), candidates.next()) {
        piece.writers.push(part);
    }
}

fn widened(part: Part, pieces: &[Piece]) -> Option<Place> {
    // A search is mostly done in code that sets no variable of the answer.
    let is_search = matches!(part.work, Work::Number(1..));
    let mut own = Vec::from_iter(pieces.iter().filter(|piece| piece.belongs_to(part)));
    let writes = |piece: &Piece| !piece.writers.is_empty() && !is_search;
    let mut place = own.iter().max_by_key(|piece| (writes(piece), piece.events))?.place;

    let is_in_the_way = |piece: &&Piece| {
        let other = piece.writers.first().copied().or(piece.first_user);
        let is_total = other.is_some_and(|other| other.work == Work::Number(0));
        other.is_some() && !piece.belongs_to(part) && !(is_search && is_total)
    };
    own.retain(|piece| piece.place.file == place.file);
    own.sort_by_key(|piece| piece.place.span.start.abs_diff(place.span.start));
    for piece in own {
        let wider = Place { span: place.span.with(piece.place.span), ..place };
        if !pieces.iter().filter(is_in_the_way).any(|other| wider.contains(other.place)) {
            place = wider;
        }
    }
    Some(place)
}
