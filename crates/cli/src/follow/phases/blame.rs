//! The lines behind a wrong phase.

use std::collections::HashSet;
use std::ops::Range;

use shark_core_grid::{Pos, Problem};

use super::reading::Reader;
use crate::follow::feed::Wrong;
use crate::follow::finding::{Cause, Deed, Line};
use crate::follow::record::{Role, Site};
use crate::follow::scope::Scope;
use crate::follow::timeline::{Cell, Change, Timeline};
use crate::frames::{self, WrongGrid};
use crate::source::Place;

/// The wrong cell to speak of. One that the `suspects` changed tells more than one that they left.
pub fn telling_cell<P: Problem>(
    reader: &Reader<'_, P>,
    wrong: &WrongGrid,
    suspects: Range<usize>,
) -> Pos {
    let mut cells = wrong.wrong_cells();
    cells.retain(|&at| !reader.agree(wrong.actual[at], wrong.expected[at]));
    let rank = |&at: &Pos| {
        last_write(&reader.changes[suspects.clone()], at)
            .map_or(2, |(_, it)| u8::from(it.old == it.new))
    };
    cells.into_iter().min_by_key(rank).unwrap_or(wrong.cell)
}

/// `usual` is the line that works for the phase on the sample, of all that write `on_sample`.
/// Those are known only if its run came to an end.
pub fn lines<P: Problem>(
    scope: &Scope<'_, P>,
    wrong: &WrongGrid,
    deed: Option<&Deed>,
    suspects: Range<usize>,
    (usual, on_sample): (Option<Place>, Option<&[Place]>),
) -> Vec<Line> {
    let timeline = scope.timeline;
    // A new array or a copy may be made for this phase, and yet be read as part of another.
    let is_work = |change: &&Change| change.cells.len() == 1;
    let earlier = timeline.changes[..suspects.start].iter().rfind(is_work);
    let later = timeline.changes[suspects.end..].iter().find(is_work);
    let times = earlier.map_or(timeline.start, |it| it.time) + 1
        ..later.map_or(timeline.routes.len(), |it| it.time);
    let suspects = &timeline.changes[suspects];
    let cell = wrong.cell;

    let before = &frames::grids(scope.input, None)[wrong.span.start() - 1];
    let is_unchanged = *before == wrong.actual;
    let mut lines = Vec::from_iter(wrapped_index(scope, times.clone(), wrong));
    if let Some((change, Cell { old, new, .. })) = last_write(suspects, cell) {
        let is_stray = before[cell] == wrong.expected[cell]
            && frames::moment::<P>(wrong.frame).1 != shark_firestorm::ROTATE;
        let kind = match deed {
            Some(Deed::CloudsWent { .. }) => Wrong::Direction,
            _ if is_stray => Wrong::Place,
            _ => Wrong::Value,
        };
        lines.extend(scope.fed(change.time, Cause::Writes { cell, old, new }, kind));
        return lines;
    }
    let own = suspects.iter().rfind(|change| change.is_write && !change.is_copy);
    let idle = || idle_writer(timeline, on_sample?).filter(|_| is_unchanged);
    if let Some(writer) = own.map(|change| timeline.place(change.time)).or(usual).or_else(idle) {
        lines.extend(scope.kept_out(times, writer, Cause::Skips(cell), Some(cell)));
    }
    lines
}

/// The one assignment to a cell of the grid that never runs, if there is only one.
fn idle_writer<'a>(timeline: &Timeline<'a>, on_sample: &[Place]) -> Option<Place> {
    let site = |time| timeline.log.site(timeline.origin(time));
    let name = |site: &'a Site| site.name.trim_start_matches("this.");
    let names: HashSet<&str> = timeline.touches.iter().map(|it| name(site(it.time))).collect();
    let ran: HashSet<Place> = (0..timeline.routes.len()).map(|time| site(time).place).collect();
    let writers =
        timeline.log.sites.iter().filter(|it| it.role == Role::Target && names.contains(name(it)));
    let mut idle = writers
        .map(|it| it.place)
        .filter(|place| !ran.contains(place) && !on_sample.contains(place));
    idle.next().filter(|_| idle.next().is_none())
}

/// The write that gave `at` its last value. To copy that value to another array is not to give it.
fn last_write(changes: &[Change], at: Pos) -> Option<(&Change, Cell)> {
    let writes = changes.iter().filter(|change| change.is_write && !change.is_copy);
    let mut found: Option<(&Change, Cell)> = None;
    for change in writes {
        let Some(&cell) = change.cells.iter().find(|cell| cell.at == at) else { continue };
        if !found
            .is_some_and(|(first, written)| first.array != change.array && written.new == cell.new)
        {
            found = Some((change, cell));
        }
    }
    found
}

/// A negative index that Python took from the far end, right beside a wrong cell. Elsewhere one may
/// be meant, or do no harm, and the clouds are meant to wrap.
fn wrapped_index<P: Problem>(
    scope: &Scope<'_, P>,
    times: Range<usize>,
    wrong: &WrongGrid,
) -> Option<Line> {
    if frames::moment::<P>(wrong.frame).1 == shark_rain::RAIN {
        return None;
    }
    let cells = wrong.wrong_cells();
    let is_near =
        |at: Pos| cells.iter().any(|it| it.row.abs_diff(at.row).max(it.col.abs_diff(at.col)) <= 1);
    scope.timeline.touches.iter().filter(|touch| times.contains(&touch.time)).find_map(|touch| {
        let (index, cell) = touch.wraps.filter(|&(_, cell)| wrong.actual.contains(cell))?;
        is_near(touch.cell).then(|| scope.timeline.line(touch.time, Cause::Wraps { index, cell }))
    })
}
