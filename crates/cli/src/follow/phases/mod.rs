//! The first wrong phase of firestorm and rain.
//!
//! A line is not a phase, so nothing is assumed of which line does what. The rule is this:
//!
//! 1. A *reading* gives each route that changes the grid a phase, in a way that takes the run through
//!    the phases in order, once a step. A route keeps a phase that it may have on the sample,
//!    unless that phase is only ever right without it.
//! 2. A reading *fits* if none has fewer faults, or as few and fewer phases that write nothing.
//!    Each phase is judged on the grid that it found, so those after a wrong one can still be right.
//! 3. Only what all that fit agree on is said. Where they blame different phases, that is a span.
//! 4. A phase is never blamed if some pass did end on its right grid.

mod blame;
mod deeds;
mod labels;
mod reading;
mod rules;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::{Range, RangeInclusive};

use shark_core_grid::{Grid, Input, Problem, ProblemId};

use self::labels::{AFTER, Labelling};
use self::reading::{Frame, Reader, Reading};
use super::feed::Wrong;
use super::finding::{Cause, Deed, Finding, GaveUp, Point};
use super::history::{End, Held, History};
use super::sample::AMOUNT;
use super::scope::Scope;
use super::storage::Route;
use super::timeline::{Cell, Change, Timeline, is_blank};
use crate::frames::{self, WrongGrid};
use crate::source::Place;

/// What the sample shows of how a program does its phases.
#[derive(Default)]
pub struct Phases {
    /// By route, the phases that it has in the readings that fit.
    labels: HashMap<Route, BTreeSet<usize>>,
    /// The routes that write, in order.
    writers: Vec<(Route, Place)>,
    /// Every route that runs in the steps.
    in_steps: HashSet<Route>,
    /// The last frame that the sample's run works on, if it breaks down in the first step.
    stops_in: Option<usize>,
    is_complete: bool,
    goes_on: bool,
    forgives_negatives: bool,
    deeds: Vec<Deed>,
}

impl Phases {
    pub fn learn<P: Problem>(scope: &Scope<'_, P>) -> Self {
        let Scope { input: sample, record, timeline, .. } = *scope;
        let total = record.answer.as_ref().map(|answer| answer.numbers()[0]);
        let grids = || timeline.changes.iter().map(|change| &change.grid);
        let with_negatives = || grids().filter(|grid| grid.cells().iter().any(|&cell| cell < 0));
        let positive = |grid: &Grid| grid.cells().iter().map(|&cell| cell.max(0)).sum();
        let forgives_negatives = with_negatives().any(|grid| total == Some(positive(grid)))
            && with_negatives().all(|grid| total != Some(grid.total()));
        let is_firestorm = P::ID == ProblemId::Firestorm;
        let wipers = wipers(&timeline.changes, AMOUNT as i64).filter(|_| is_firestorm);
        let labels = wipers.map(|route| (route, [AFTER].into())).collect();
        let mut phases =
            Self { labels, forgives_negatives, is_complete: record.is_complete, ..Self::default() };
        let reader = phases.reader(scope);
        // Only here, where all frames differ, can a right grid not turn up by chance.
        let right = frames::grids(sample, None);
        let is_refuted = |it: &Reading| {
            wrong_span(&reader, it, &right)
                .is_some_and(|span| was_held(&reader, it, &right, *span.end()))
        };
        let readings = phases.fitting(&reader, |reading| !is_refuted(reading));
        for (route, label) in readings.iter().flat_map(|it| reader.possible_labels(it)) {
            phases.labels.entry(route).or_default().insert(label);
        }
        phases.goes_on = readings.iter().any(|reading| reading.spare.is_some());
        let writes = timeline.changes.iter().filter(|change| change.is_write && !change.is_copy);
        phases.writers = writes.map(|it| (it.route, timeline.place(it.time))).collect();
        phases.writers.dedup();
        if let Some(reading) = readings.first() {
            let last = reading.frames.iter().rposition(|it| !it.changes.is_empty()).unwrap_or(0);
            phases.stops_in = (!record.is_complete && last <= P::PHASES.len()).then_some(last);
            phases
                .in_steps
                .extend(&timeline.routes[timeline.start..=last_change(timeline, reading)]);
        }
        phases.deeds =
            readings.first().map(|it| deeds::of_any_frame(sample, it)).unwrap_or_default();
        phases
    }

    fn reader<'a, P: Problem>(&self, scope: &Scope<'a, P>) -> Reader<'a, P> {
        let certain = self.labels.values().filter(|labels| labels.len() == 1);
        Reader {
            input: scope.input,
            changes: &scope.timeline.changes,
            is_complete: scope.is_complete(),
            staffed: certain.flatten().copied().collect(),
            goes_on: self.goes_on,
            forgives_negatives: self.forgives_negatives,
        }
    }

    fn fitting<P: Problem>(
        &self,
        reader: &Reader<'_, P>,
        is_possible: impl Fn(&Reading) -> bool,
    ) -> Vec<Reading> {
        let changing = (0..P::PHASES.len()).filter(|&phase| frames::can_change::<P>(phase + 1));
        let any: Vec<usize> =
            changing.chain((P::ID == ProblemId::Firestorm).then_some(AFTER)).collect();
        // The sample's run may break down before its search.
        let wipers = HashSet::<Route>::from_iter(wipers(reader.changes, 0));
        let has_melt = P::ID == ProblemId::Firestorm && reader.staffed.contains(&1);
        let choices = |route| match self.labels.get(&route) {
            Some(labels) => Vec::from_iter(labels.clone()),
            None if has_melt && wipers.contains(&route) => vec![AFTER],
            None => any.clone(),
        };
        let mut run: Vec<Route> = reader.changes.iter().map(|change| change.route).collect();
        run.dedup();
        let ways = Labelling { choices: &choices, restarts: reader.input.shape().steps }.all(&run);
        let mut readings: Vec<Reading> = Vec::new();
        for reading in
            ways.iter().flat_map(|it| [false, true].map(|splits| reader.read(it, splits)))
        {
            if !is_possible(&reading) {
                continue;
            }
            readings.retain(|other| other.cost() <= reading.cost());
            if readings.iter().all(|other| other.cost() == reading.cost()) {
                readings.push(reading);
            }
        }
        readings
    }

    /// The finding but for the answer, and the time at which the steps end.
    pub fn follow<P: Problem>(&self, scope: &Scope<'_, P>) -> (Finding, usize) {
        let Scope { input, timeline, .. } = *scope;
        let reader = self.reader(scope);
        let readings = self.fitting(&reader, |_| true);
        let right = frames::grids(input, None);
        let spans: Vec<_> = readings.iter().map(|it| wrong_span(&reader, it, &right)).collect();
        // Of those that blame the latest phase, the one that is nearest to right there.
        let rank = |&index: &usize| {
            let end = spans[index].as_ref().map_or(0, |span| *span.end());
            let frame = &readings[index].frames[end];
            let differs =
                |grid: &Grid| grid.positions().filter(|&at| grid[at] != right[end][at]).count();
            (usize::MAX - end, frame.grid.as_ref().map(differs), frame.changes.len())
        };
        let is_agreed = spans.iter().all(Option::is_some) || spans.iter().all(Option::is_none);
        // How it does a phase that it never came to on the sample is not known.
        let is_known = |span: &Option<RangeInclusive<usize>>| {
            self.stops_in.is_none_or(|frame| span.as_ref().is_some_and(|it| *it.end() <= frame))
        };
        let is_sure = is_agreed && (!reader.is_complete || spans.iter().all(is_known));
        let Some(chosen) = (0..readings.len()).min_by_key(rank).filter(|_| is_sure) else {
            return (Finding::giving_up(GaveUp::Unclear), 0);
        };
        let reading = &readings[chosen];
        let last = spans[chosen].as_ref().map(|span| *span.end());
        let history = history(&reader, timeline, &readings, reading, last);
        let mut finding = Finding { history, ..Finding::default() };
        // The last steps may change nothing.
        let last_in_steps = timeline.routes.iter().rposition(|it| self.in_steps.contains(it));
        let ended = last_change(timeline, reading).max(last_in_steps.unwrap_or(0));

        if let (Some(last), Some(first)) =
            (last, spans.iter().flatten().map(|it| *it.start()).min())
        {
            let first = first.min(self.earliest::<P>(&timeline.changes, reading, last));
            finding.deed = deeds::of(input, reading, last, &self.deeds).filter(|_| first == last);
            let first = first - usize::from(finding.deed == Some(Deed::StaleGrid));
            let wrong = wrong_grid(input, reading, first..=last);
            let Some(mut wrong) = wrong.filter(|_| !was_held(&reader, reading, &right, last))
            else {
                return (Finding::giving_up(GaveUp::Unclear), 0);
            };
            let blamed =
                readings.iter().zip(spans.iter().flatten()).map(|(it, span)| changes(it, span));
            let shared = blamed.reduce(|a, b| a.start.max(b.start)..a.end.min(b.end));
            let is_telling = |it: &Range<usize>| {
                timeline
                    .changes
                    .get(it.clone())
                    .is_some_and(|it| it.iter().any(|change| !change.is_copy))
                    && finding.deed != Some(Deed::StaleGrid)
            };
            let suspects = shared.filter(is_telling).unwrap_or(changes(reading, &wrong.span));
            wrong.cell = blame::telling_cell(&reader, &wrong, suspects.clone());
            let usual = self.writer_of((last - 1) % P::PHASES.len());
            let writers = Vec::from_iter(self.writers.iter().map(|&(_, place)| place));
            let on_sample = self.is_complete.then_some(&writers[..]);
            finding.lines =
                blame::lines(scope, &wrong, finding.deed.as_ref(), suspects, (usual, on_sample));
            finding.point = Some(Point::Grid(wrong));
        } else if let Some(spare) =
            reading.spare.filter(|_| readings.iter().all(|it| it.spare.is_some()))
        {
            finding.deed = Some(Deed::GoesOn);
            finding.lines = scope.fed(timeline.changes[spare].time, Cause::GoesOn, Wrong::Place);
        }
        (finding, ended)
    }

    /// The first frame of its step that the work in `frame` could be for, by the sample. A small input
    /// may fit one of these better by chance.
    fn earliest<P: Problem>(&self, changes: &[Change], reading: &Reading, frame: usize) -> usize {
        let phase = (frame - 1) % P::PHASES.len();
        let work = changes[reading.frames[frame].changes.clone()].iter().filter(|it| !it.is_copy);
        let least = work.filter_map(|it| self.labels.get(&it.route)?.first().copied()).max();
        frame - phase + least.map_or(phase, |it| it.min(phase))
    }

    /// The last line that wrote for `phase` on the sample.
    fn writer_of(&self, phase: usize) -> Option<Place> {
        let is_its = |route| self.labels.get(route).is_some_and(|it| it.iter().eq([&phase]));
        self.writers.iter().rfind(|(route, _)| is_its(route)).map(|&(_, place)| place)
    }
}

/// The routes that run only at the end, and there only empty cells: a search that wipes the grid.
/// One of those cells must have held at `least` this much.
fn wipers(changes: &[Change], least: i64) -> impl Iterator<Item = Route> {
    let wipes = |change: &&Change| matches!(change.cells[..], [Cell { new: 0, .. }]);
    let count = changes.iter().rev().take_while(wipes).count();
    let (steps, last) = changes.split_at(changes.len() - count);
    let empties_much = last.iter().any(|it| it.cells[0].old >= least);
    let routes = last.iter().map(|change| change.route);
    routes.filter(move |&route| empties_much && steps.iter().all(|it| it.route != route))
}

/// When the steps last change the grid.
fn last_change(timeline: &Timeline<'_>, reading: &Reading) -> usize {
    let end = reading.frames[reading.frames.len() - 1].changes.end;
    timeline.changes[..end].last().map_or(timeline.start, |it| it.time)
}

/// The first frame that is wrong, after those that are done in one pass with it.
fn wrong_span<P: Problem>(
    reader: &Reader<'_, P>,
    reading: &Reading,
    right: &[Grid],
) -> Option<RangeInclusive<usize>> {
    let finished = &reading.frames[..reading.frames.len() - usize::from(!reader.is_complete)];
    let is_wrong =
        |(frame, right): (&Frame, _)| frame.grid.as_ref().is_some_and(|it| !reader.same(it, right));
    let last = finished.iter().zip(right).position(is_wrong)?;
    Some(finished[..last].iter().rposition(|frame| frame.grid.is_some())? + 1..=last)
}

/// Whether a pass from `frame` on ends on its right grid after all, or on the right last grid. Then
/// the run has been misread, or its wrong cells do no harm.
fn was_held<P: Problem>(
    reader: &Reader<'_, P>,
    reading: &Reading,
    right: &[Grid],
    frame: usize,
) -> bool {
    let later = &reader.changes[reading.frames[frame].changes.start..];
    let holds = |due: usize| {
        let mut passes = later.chunk_by(|a, b| a.route == b.route);
        let is_new = !right[..due].contains(&right[due]) && !is_blank(&right[due]);
        is_new && passes.any(|pass| pass[pass.len() - 1].grid == right[due])
    };
    holds(frame) || holds(right.len() - 1)
}

fn changes(reading: &Reading, span: &RangeInclusive<usize>) -> Range<usize> {
    reading.frames[*span.start()].changes.start..reading.frames[*span.end()].changes.end
}

fn wrong_grid<P: Problem>(
    input: &Input<P>,
    reading: &Reading,
    span: RangeInclusive<usize>,
) -> Option<WrongGrid> {
    let actual = reading.frames[*span.end()].grid.as_ref()?.map(|&cell| cell as f64);
    WrongGrid::new(input, None, span, &actual)
}

/// The frames of `chosen`, past its `wrong` one for as long as all the `readings` agree.
fn history<P: Problem>(
    reader: &Reader<'_, P>,
    timeline: &Timeline<'_>,
    readings: &[Reading],
    chosen: &Reading,
    wrong: Option<usize>,
) -> History {
    let mut history = History::ending(reader.is_complete, timeline.is_cut);
    for (number, frame) in chosen.frames.iter().enumerate() {
        let agrees =
            |other: &Reading| other.frames.get(number).is_some_and(|it| it.grid == frame.grid);
        if wrong.is_some_and(|wrong| number > wrong) && !readings.iter().all(agrees) {
            history.end = End::Unclear;
            break;
        }
        let writes = timeline.writes(&timeline.changes[frame.changes.clone()]);
        history.frames.push(Held { grid: frame.grid.clone(), lost: None, writes });
    }
    history
}
