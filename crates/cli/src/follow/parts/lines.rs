//! The lines of each part: the function or loop that did its work.
//!
//! A source is cut into pieces: the outermost functions, loops and statements that hold the work of
//! no more than one part. A piece that writes nothing, such as a loop that finds the cells to melt,
//! belongs to the part that was at work when it first ran. A part's lines are those of its main
//! piece, widened over its others as long as no other part's piece lies between.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use shark_core_grid::{Outcome, Part, Problem, Work};

use super::walk;
use crate::follow::finding::Extent;
use crate::follow::grid::storage::Storage;
use crate::follow::record::{Log, Role};
use crate::follow::study::Study;
use crate::source::{Kind, Node, Place, Source};

#[derive(Default)]
pub struct Lines {
    sources: Arc<[Source]>,
    /// What is shown for each part.
    shown: Vec<(Part, Place)>,
    /// All the code that is known to be one part's alone.
    owned: Vec<(Part, Place)>,
}

impl Lines {
    pub fn code_of(&self, part: Part) -> Option<Place> {
        self.shown.iter().find(|(it, _)| *it == part).map(|&(_, place)| place)
    }

    pub fn of(&self, part: Part) -> Option<Extent> {
        let Place { file, span } = self.code_of(part)?;
        let source = &self.sources[file];
        let end = span.start + source.text()[span.range()].trim_end().len();
        Some(Extent {
            file,
            first: source.lines().number(span.start),
            last: source.lines().number(end),
        })
    }

    pub fn part_at(&self, place: Place) -> Option<Part> {
        self.owned.iter().find(|(_, piece)| holds(*piece, place)).map(|&(part, _)| part)
    }

    /// The input is read at `place`, with the loops around it.
    pub fn set_input(&mut self, log: &Log, place: Place) {
        let node = log.node(place);
        let span = node.loops().last().or(node.statement()).unwrap_or(node).span();
        self.sources = log.sources.clone();
        self.shown.retain(|(part, _)| *part != Part::INPUT);
        self.shown.push((Part::INPUT, Place { span, ..place }));
    }
}

struct Piece {
    place: Place,
    part: Part,
    /// Whether the part's work is done in it, and not only in a function that it calls.
    does_the_work: bool,
    /// How much it ran.
    events: usize,
}

pub fn of_parts<P: Problem>(studies: &[Study<P>], storage: &Storage) -> Lines {
    // The order in which code first runs is plainest in a short run in which most parts do something.
    let acts = |study: &Study<P>, part: Part| {
        let mut checks = study.line_up.checks.iter().filter(|check| check.part == part);
        checks.any(|check| matches!(check.outcome, Outcome::Right | Outcome::Wrong))
    };
    let acting = |study: &&Study<P>| P::PARTS.iter().filter(|&&part| acts(study, part)).count();
    let Some(plainest) =
        studies.iter().rev().max_by_key(|it| (acting(it), it.input.shape().steps <= 1))
    else {
        return Lines::default();
    };
    let log = &plainest.run.log;
    let mut lines = Lines { sources: log.sources.clone(), ..Lines::default() };
    if P::PARTS.iter().any(|part| part.work == Work::Walk) {
        lines.shown = walk::places(plainest, storage);
        lines.set_input(log, plainest.run.place(plainest.observed.start));
        lines.owned.extend(lines.shown.iter().find(|(part, _)| *part == Part::INPUT));
        return lines;
    }

    let work = work(studies, plainest, storage);
    let mut pieces = pieces(plainest, &work);
    give_idle_writes_to_a_part_without_work(studies, &work, &mut pieces);
    for &part in P::PARTS {
        lines.shown.extend(widened(part, &pieces, &work).map(|place| (part, place)));
    }
    // The numbers of the answer may share their code.
    let is_shared =
        |piece: &Piece| work.iter().any(|it| it.0 != piece.part && holds(piece.place, it.1));
    lines.owned = pieces.iter().filter(|it| !is_shared(it)).map(|it| (it.part, it.place)).collect();
    lines
}

fn holds(outer: Place, inner: Place) -> bool {
    outer.file == inner.file && outer.span.contains(inner.span)
}

/// The sites, and the calls that lead to them, by which each part writes its result.
fn work<P: Problem>(
    studies: &[Study<P>],
    plainest: &Study<P>,
    storage: &Storage,
) -> Vec<(Part, Place)> {
    let mut times = vec![(plainest, Part::INPUT, plainest.observed.start)];
    for &part in P::PARTS {
        if let Work::Number(index) = part.work {
            times.extend(storage.last_set(&plainest.run, index).map(|time| (plainest, part, time)));
            continue;
        }
        // A run in which the part is right tells best which writes are its own.
        let marks_where = |outcome| {
            [plainest].into_iter().chain(studies).find_map(|study| {
                let mut checks = study.line_up.checks.iter();
                let is_alone = |it: &&shark_core_grid::Check<P>| {
                    it.frames.as_ref().is_some_and(|it| it.start() == it.end())
                };
                Some((
                    study,
                    &checks
                        .find(|it| it.part == part && it.outcome == outcome && is_alone(it))?
                        .marks,
                ))
            })
        };
        if let Some((study, marks)) =
            marks_where(Outcome::Right).or_else(|| marks_where(Outcome::Wrong))
        {
            times.extend(marks.iter().map(|&time| (study, part, time)));
        }
    }

    let mut work = Vec::new();
    for (study, part, time) in times {
        for place in study.run.places(time) {
            if !work.contains(&(part, place)) {
                work.push((part, place));
            }
        }
    }
    work.extend(prints_without_a_variable::<P>(&plainest.run.log, &work));
    work
}

/// For a number that is worked out as it is printed, the statement that prints it.
fn prints_without_a_variable<P: Problem>(log: &Log, work: &[(Part, Place)]) -> Vec<(Part, Place)> {
    let Some(source) = log.sources.first() else { return Vec::new() };
    let prints: Vec<Node<'_>> =
        source.all(Kind::Statement).filter(|it| it.prints() && !it.is_in_loop()).collect();
    let mut found = Vec::new();
    for &part in P::PARTS.iter().filter(|&&part| work.iter().all(|it| it.0 != part)) {
        let Work::Number(index) = part.work else { continue };
        let print = match prints[..] {
            [only] => Some(only),
            _ if prints.len() == P::ANSWER.len() => Some(prints[index]),
            _ => None,
        };
        found.extend(print.map(|it| (part, Place { file: 0, span: it.span() })));
    }
    found
}

fn pieces<P: Problem>(study: &Study<P>, work: &[(Part, Place)]) -> Vec<Piece> {
    let log = &study.run.log;
    let mut runs: HashMap<Place, (usize, usize)> = HashMap::new();
    for time in 0..log.events.len() {
        runs.entry(study.run.place(time)).or_insert((time, 0)).1 += 1;
    }
    // What runs after the last phase is taken for the last number's, which is the most work.
    let at_work = |time: usize| {
        study.line_up.checks.iter().rfind(|it| it.times.contains(&time)).map(|it| it.part)
    };

    let mut pieces: Vec<Piece> = Vec::new();
    for (file, source) in log.sources.iter().enumerate() {
        let mut taken_until = 0;
        for node in source.nodes() {
            let place = Place { file, span: node.span() };
            let mut workers = work.iter().filter(|it| holds(place, it.1)).map(|it| it.0);
            let worker = workers.clone().next_back();
            let is_number = |part: Part| matches!(part.work, Work::Number(_));
            let is_shared = worker.is_some_and(|it| {
                workers.any(|other| other != it && !(is_number(it) && is_number(other)))
            });
            let is_compound = node.kind() == Kind::Function || node.kind().is_loop();
            let has_loop = || node.descendants().any(|it| it.kind() == Kind::Comprehension);
            let is_simple =
                matches!(node.kind(), Kind::Statement | Kind::Declaration) && node.is_statement();
            let is_piece = is_compound || is_simple && (worker.is_some() || has_loop());
            if place.span.start < taken_until || is_shared || !is_piece {
                continue;
            }
            taken_until = place.span.end;

            let inside =
                || runs.iter().filter(|(site, _)| holds(place, **site)).map(|(_, run)| *run);
            let first_run = inside().map(|(time, _)| time).min().filter(|_| !node.reads_input());
            let calls = log.sites.iter().any(|it| it.role == Role::Call && holds(place, it.place));
            let is_only_a_call = is_simple && calls && !has_loop();
            if let Some(part) = worker.or(first_run.and_then(at_work)).filter(|_| !is_only_a_call) {
                let events = inside().map(|(_, count)| count).sum();
                pieces.push(Piece { place, part, does_the_work: worker.is_some(), events });
            }
        }
    }
    pieces
}

/// A phase that changes no cell has no work to be known by. If it is the only one, it is the one
/// piece that would write to the grid, and never does.
fn give_idle_writes_to_a_part_without_work<P: Problem>(
    studies: &[Study<P>],
    work: &[(Part, Place)],
    pieces: &mut [Piece],
) {
    let is_idle =
        |part: &&Part| matches!(part.work, Work::Phase(_)) && work.iter().all(|it| it.0 != **part);
    let [&part] = Vec::from_iter(P::PARTS.iter().filter(is_idle))[..] else { return };
    let mut changers = HashSet::new();
    let mut grid_names = HashSet::new();
    for Study { run, observed, .. } in studies {
        let changes =
            observed.snapshots.iter().filter(|it| it.writes.iter().any(|it| it.old != it.new));
        changers.extend(changes.map(|it| run.place(it.time)));
        grid_names.extend(
            observed.reads.iter().map(|it| &run.log.site(run.log.events[it.time].origin).name),
        );
    }
    let sites = studies.iter().take(1).flat_map(|study| &study.run.log.sites);
    let idle = sites.filter(|it| {
        it.role == Role::Target && grid_names.contains(&it.name) && !changers.contains(&it.place)
    });
    let idle: Vec<Place> = idle.map(|site| site.place).collect();
    let mut holders = pieces
        .iter_mut()
        .filter(|piece| !piece.does_the_work && idle.iter().any(|&it| holds(piece.place, it)));
    if let (Some(piece), None) = (holders.next(), holders.next()) {
        (piece.part, piece.does_the_work) = (part, true);
    }
}

fn widened(part: Part, pieces: &[Piece], work: &[(Part, Place)]) -> Option<Place> {
    let is_own = |piece: &&Piece| {
        piece.part == part || work.iter().any(|it| it.0 == part && holds(piece.place, it.1))
    };
    // A search is mostly done in code that sets no variable of the answer.
    let is_search = matches!(part.work, Work::Number(1..));
    let main = pieces
        .iter()
        .filter(is_own)
        .max_by_key(|it| (it.does_the_work && !is_search, it.events))?;

    let mut place = main.place;
    let mut others: Vec<&Piece> =
        pieces.iter().filter(is_own).filter(|it| it.place.file == place.file).collect();
    others.sort_by_key(|it| it.place.span.start.abs_diff(place.span.start));
    for other in others {
        let (first, last) = (place.span.min(other.place.span), place.span.max(other.place.span));
        let span = if first.contains(last) { first } else { first.to(last) };
        let wider = Place { span, ..place };
        let is_in_the_way = |it: &Piece| {
            !is_own(&it)
                && holds(wider, it.place)
                && !(is_search && matches!(it.part.work, Work::Number(_)))
        };
        if !pieces.iter().any(is_in_the_way) {
            place = wider;
        }
    }
    Some(place)
}
