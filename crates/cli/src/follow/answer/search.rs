//! Firestorm's search for the largest group, told by the cells that it marks or queues.
//!
//! A loop goes over the grid, and each search starts on the cell that this last looked at. A deed is
//! named only if it accounts for the number that was printed.

use std::collections::{BTreeSet, HashSet};

use shark_core_grid::{Grid, Pos, Problem};

use crate::follow::arrays::{Arrays, Shape};
use crate::follow::feed::Wrong;
use crate::follow::finding::{Cause, Deed, Line, WrongNumber};
use crate::follow::moves::scanners;
use crate::follow::record::expression::is_update;
use crate::follow::record::{Log, Role, Site, What};
use crate::follow::scope::Scope;
use crate::source::Part;

#[derive(Clone, Copy)]
struct Visit {
    time: usize,
    cell: Pos,
}

struct Search {
    start: Visit,
    marks: Vec<Visit>,
}

impl Search {
    fn cells(&self) -> BTreeSet<Pos> {
        self.marks.iter().chain([&self.start]).map(|visit| visit.cell).collect()
    }
}

pub fn explain<P: Problem>(
    scope: &Scope<'_, P>,
    ice: &Grid,
    number: WrongNumber,
    ended: usize,
) -> (Option<Deed>, Vec<Line>) {
    let (searches, looks) = searches(scope, ice, ended);
    let mut groups: Vec<BTreeSet<Pos>> =
        shark_firestorm::rules::groups(ice).into_iter().map(BTreeSet::from_iter).collect();
    groups.sort_by_key(|group| usize::MAX - group.len());
    let printed = usize::try_from(number.actual).unwrap_or(usize::MAX);
    let too_many = number.actual > number.expected;
    let found = if too_many {
        searches.iter().find_map(|it| {
            joins(scope, it, ice, &groups, printed).or_else(|| counts_twice(scope, it, printed))
        })
    } else {
        misses(scope, &searches, &looks, &groups, printed)
    };
    let (deed, mut lines) = found.map_or((None, Vec::new()), |(deed, lines)| (Some(deed), lines));
    let largest = searches.iter().max_by_key(|search| search.cells().len());
    if let Some(time) = largest.and_then(|search| counter(scope, search, &searches))
        && let What::Value { value, .. } = scope.record.log.events[time].what
    {
        let mut counting = scope.fed(time, Cause::Counts(value as i64), Wrong::Value);
        // With the cells all right, the fault is more likely in the count than in what follows it.
        counting.truncate(if deed.is_some() { 1 } else { 2 });
        lines.splice(lines.len().min(2)..lines.len().min(2), counting);
    }
    let searched = BTreeSet::from_iter(searches.iter().map(Search::cells));
    let is_right = !groups.is_empty() && searched == BTreeSet::from_iter(groups);
    (deed.or(is_right.then_some(Deed::FindsGroups)), lines)
}

/// The searches, and every look for a cell to start one on.
fn searches<P: Problem>(
    scope: &Scope<'_, P>,
    ice: &Grid,
    ended: usize,
) -> (Vec<Search>, Vec<Visit>) {
    let (mut looks, marks) = reads_and_marks(scope, ice.side(), ended);
    let route = |visit: &Visit| scope.timeline.routes[visit.time];
    let scanners = scanners(looks.iter().map(|look| (route(look), look.cell)));
    looks.retain(|look| scanners.contains(&route(look)));
    let mut searches: Vec<Search> = Vec::new();
    for mark in marks {
        let Some(&start) = looks.iter().rfind(|look| look.time < mark.time) else { continue };
        match searches.last_mut().filter(|search| search.start.time == start.time) {
            Some(search) => search.marks.push(mark),
            None => searches.push(Search { start, marks: vec![mark] }),
        }
    }
    (searches, looks)
}

/// The cells that are read once the steps have `ended`, and those that are marked or queued.
fn reads_and_marks<P>(scope: &Scope<'_, P>, side: usize, ended: usize) -> (Vec<Visit>, Vec<Visit>) {
    let log = &scope.record.log;
    let mut arrays = Arrays::default();
    let (mut reads, mut marks) = (Vec::new(), Vec::new());
    for (time, event) in log.events.iter().enumerate() {
        arrays.apply(&event.what);
        let visit = |row, column| Visit { time, cell: scope.shape.cell(row, column, side) };
        // Neither a queue nor a table of directions has a place for each cell.
        let has_cells = |array| match arrays.rows(array) {
            [row] => scope.shape == Shape::Flat && row.len() >= side * side,
            rows => rows.len() >= side && rows.iter().any(|row| row.len() >= side),
        };
        match event.what {
            _ if time <= ended => {}
            What::Read { array, row, column: Some(column), .. } if has_cells(array) => {
                let site = log.site(event.origin);
                let is_look = site.role != Role::Target && !is_summed(log, site);
                reads.extend(is_look.then(|| visit(row, column)));
            }
            What::Write { array, row, column, value } if has_cells(array) => {
                // To clear a flag is not to mark.
                let is_mark = value != 0.0 || scope.timeline.shapes.contains_key(&array);
                marks.extend(is_mark.then(|| visit(row as i64, column as i64)));
            }
            What::Put { ref numbers } if numbers.len() >= 2 => {
                marks.push(visit(numbers[0] as i64, numbers[1] as i64));
            }
            _ => {}
        }
    }
    (reads, marks)
}

/// Whether `site` reads a cell only to add it to a total.
fn is_summed(log: &Log, site: &Site) -> bool {
    let node = log.sources[site.place.file].node_at(site.place.span);
    node.role() == Some(Part::Value) && node.parent().is_some_and(is_update)
}

fn joins<P: Problem>(
    scope: &Scope<'_, P>,
    search: &Search,
    ice: &Grid,
    groups: &[BTreeSet<Pos>],
    printed: usize,
) -> Option<(Deed, Vec<Line>)> {
    let own = groups.iter().find(|group| group.contains(&search.start.cell));
    let is_stranger = |visit: &&Visit| own.is_none_or(|group| !group.contains(&visit.cell));
    let cell = [&search.start].into_iter().chain(&search.marks).find(is_stranger)?.cell;
    let mark = search.marks.iter().find(|mark| mark.cell == cell).or(search.marks.first())?;
    let deed = Deed::Joins { cell, has_ice: ice.get(cell).is_some_and(|&amount| amount > 0) };
    (search.cells().len() == printed)
        .then(|| (deed, scope.fed(mark.time, Cause::Marks(mark.cell), Wrong::Place)))
}

/// A cell that one route takes twice, or a start that is marked only from a neighbour.
fn counts_twice<P: Problem>(
    scope: &Scope<'_, P>,
    search: &Search,
    printed: usize,
) -> Option<(Deed, Vec<Line>)> {
    let mut seen = HashSet::new();
    let away = search.marks.iter().position(|mark| mark.cell != search.start.cell)?;
    let is_again = |(index, mark): &(usize, &Visit)| {
        !seen.insert((scope.timeline.routes[mark.time], mark.cell))
            || *index > away && mark.cell == search.start.cell
    };
    let again: Vec<&Visit> =
        search.marks.iter().enumerate().filter(is_again).map(|(_, mark)| mark).collect();
    let mark = again
        .first()
        .filter(|_| (1..=again.len()).contains(&printed.saturating_sub(search.cells().len())))?;
    Some((
        Deed::CountsTwice(mark.cell),
        scope.fed(mark.time, Cause::Marks(mark.cell), Wrong::Place),
    ))
}

fn misses<P: Problem>(
    scope: &Scope<'_, P>,
    searches: &[Search],
    looks: &[Visit],
    groups: &[BTreeSet<Pos>],
    printed: usize,
) -> Option<(Deed, Vec<Line>)> {
    let largest = groups.first()?;
    let within = searches.iter().filter(|search| largest.contains(&search.start.cell));
    // A later search is right to leave out what an earlier one took.
    let best = within.rev().max_by_key(|search| search.cells().len());
    let taken = groups
        .iter()
        .find(|&group| group.len() == printed && searches.iter().any(|it| it.cells() == *group));
    let taken = taken.and_then(|group| group.first()).map(|&cell| Deed::TakesGroup(cell));
    let reached = best.map(Search::cells).unwrap_or_default();
    let Some(&cell) = largest.difference(&reached).next() else {
        // A count that is one short may match another group by chance.
        return taken.filter(|_| printed + 1 < largest.len()).map(|deed| (deed, Vec::new()));
    };
    let most = searches.iter().map(|search| search.cells().len()).max().unwrap_or(0);
    if most != printed {
        return None;
    }
    let deed = taken.filter(|_| best.is_none()).unwrap_or(Deed::Misses(cell));
    let (routes, last_look) = (&scope.timeline.routes, looks.last()?);
    let is_looked_at =
        looks.iter().any(|it| it.cell == cell && routes[it.time] == routes[last_look.time]);
    // A group that was looked at and never begun was kept from the line that starts one.
    let mark =
        best.and_then(|it| it.marks.last()).or(searches.first().and_then(|it| it.marks.first()));
    let lines = match mark.filter(|_| best.is_some() || is_looked_at) {
        Some(mark) => {
            let times = best.map_or(looks[0].time, |it| it.start.time)..routes.len();
            scope.kept_out(
                times,
                scope.timeline.place(mark.time),
                Cause::Marks(mark.cell),
                Some(cell),
            )
        }
        None => scope.fed(last_look.time, Cause::LooksLast(last_look.cell), Wrong::Place),
    };
    Some((deed, lines))
}

/// When a count last changes in `search`: a variable that is no loop's, and is not set by the grid.
fn counter<P: Problem>(
    scope: &Scope<'_, P>,
    search: &Search,
    searches: &[Search],
) -> Option<usize> {
    let log = &scope.record.log;
    let next = searches.iter().find(|other| other.start.time > search.start.time);
    let times = search.start.time..next.map_or(log.events.len(), |it| it.start.time);
    let size = search.cells().len() as f64;
    let distance = |time: usize| {
        let site = log.site(log.events[time].origin);
        let What::Value { value, old: Some(old) } = log.events[time].what else { return None };
        let is_loops = log.sites.iter().any(|it| it.role == Role::Loop && it.name == site.name);
        let is_total =
            |read: &Site| site.place.span.contains(read.place.span) && is_summed(log, read);
        let is_count = (value - old).abs() <= 2.0 && !is_loops && !log.sites.iter().any(is_total);
        is_count.then_some(((value - size).abs() as usize, time))
    };
    let mut seen = HashSet::new();
    let finals =
        times.rev().filter_map(distance).filter(|&(_, time)| seen.insert(log.events[time].origin));
    finals.min().map(|(_, time)| time)
}
