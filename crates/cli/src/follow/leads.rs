//! The single lines behind the first wrong point, the likeliest first.

use std::ops::Range;

use shark_core_grid::{Check, Dir, Pos, Problem, Work, Write};

use super::finding::{Cause, Line, Point, WrongNumber};
use super::grid::shape::Shape;
use super::grid::storage::{Storage, is_write};
use super::record::{Role, What};
use super::slice::{self, Clue, Slicer, Wrong};
use super::study::Study;
use crate::frames::WrongGrid;
use crate::source::{Place, Syntax};

pub struct Leads<'a, P: Problem> {
    study: &'a Study<P>,
    check: &'a Check<P>,
    slicer: Slicer<'a>,
}

impl<'a, P: Problem> Leads<'a, P> {
    /// `check` is the first departure of `study`.
    pub fn new(study: &'a Study<P>, check: &'a Check<P>) -> Self {
        let grids = Vec::from_iter(study.shapes.keys().copied());
        Self { study, check, slicer: Slicer::new(&study.run.log, &grids) }
    }

    /// `own_code` is where the part's work is done.
    pub fn lines(&self, point: &Point, storage: &Storage, own_code: Option<Place>) -> Vec<Line> {
        match *point {
            Point::Grid(_) | Point::Step { .. } if self.check.part.work == Work::Walk => {
                self.of_the_walk()
            }
            Point::Grid(ref wrong) => self.of_a_grid(wrong, own_code),
            Point::Count { .. } => self.of_the_count(),
            Point::Answer(Some(number)) => self.of_a_number(number, storage),
            _ => Vec::new(),
        }
    }

    fn of_a_grid(&self, wrong: &WrongGrid, own_code: Option<Place>) -> Vec<Line> {
        let mut lines = Vec::from_iter(self.slicer.alias(self.check.times.clone()).map(line));
        lines.extend(self.negative_index(wrong));
        // The shares of a pile go ahead of it, so their tables do not cancel out.
        if matches!(self.check.part.work, Work::Phase(_)) {
            lines.extend(self.slicer.lopsided_table(self.pass()).map(line));
        }

        let written = |cell: Pos| {
            self.last_change(cell).filter(|(_, it)| it.new as i64 == wrong.actual[cell])
        };
        let kept_out = || self.kept_out(wrong.cell, own_code?);
        let is_stray = |(_, write): &(usize, Write)| write.old as i64 == wrong.expected[write.at];
        let stray = || wrong.wrong_cells().into_iter().filter_map(written).find(is_stray);
        if let Some(change) = written(wrong.cell).or_else(stray) {
            let what = if is_stray(&change) { Wrong::Place } else { Wrong::Value };
            let (time, Write { at, new, .. }) = change;
            lines.extend(self.slicer.behind_write(time, what).into_iter().map(line));
            lines.push(Line {
                place: self.study.run.place(time),
                cause: Cause::Writes { cell: at, new },
            });
        } else {
            lines.extend(kept_out().map(line));
        }
        lines
    }

    /// The part's last write that changed `cell`, if its line is known.
    fn last_change(&self, cell: Pos) -> Option<(usize, Write)> {
        let snapshots = self.study.observed.snapshots.iter().rev();
        let mut own = snapshots.filter(|it| self.check.marks.binary_search(&it.time).is_ok());
        let mut changes = own.by_ref().filter_map(|snapshot| {
            let write = snapshot.writes.iter().find(|it| it.at == cell && it.old != it.new)?;
            Some((snapshot.time, *write))
        });
        // A copy back into the first array repeats the write that made the value.
        let last = changes.next()?;
        let (time, write) =
            changes.take_while(|(_, it)| it.new == last.1.new).last().unwrap_or(last);
        is_write(&self.study.run.log.events[time].what).then_some((time, write))
    }

    fn kept_out(&self, cell: Pos, own_code: Place) -> Option<Clue> {
        // Shares have many lines and conditions. And what ran may have been an earlier step's pass.
        let is_earlier = |it: &Check<P>| {
            it.part == self.check.part
                && it.times.start == self.check.times.start
                && it.frames != self.check.frames
        };
        if self.check.part.work == Work::AtEachCell
            || self.study.line_up.checks.iter().any(is_earlier)
        {
            return None;
        }
        let shape = self.study.shapes.get(&self.study.observed.first_array)?;
        let indexes = shape.indexes(cell, self.study.input.shape().side);
        let indexes = if *shape == Shape::Flat { &indexes[1..] } else { &indexes[..] };
        self.slicer.kept_out(own_code, indexes, self.pass())
    }

    /// When the part ran. It goes on after its last write, until the next part writes.
    fn pass(&self) -> Range<usize> {
        let (observed, times) = (&self.study.observed, &self.check.times);
        let mut writes = observed.snapshots.iter().map(|snapshot| snapshot.time);
        times.start..writes.find(|&time| time >= times.end).unwrap_or(observed.end)
    }

    /// A negative index in Python, on or beside a wrong cell.
    fn negative_index(&self, wrong: &WrongGrid) -> Option<Line> {
        let log = &self.study.run.log;
        if log.sources.first()?.syntax != Syntax::Python {
            return None;
        }
        let side = wrong.expected.side();
        let wrong_cells = wrong.wrong_cells();
        self.check.times.clone().find_map(|time| {
            let What::Read { array, row, column: Some(column), value } = log.events.get(time)?.what
            else {
                return None;
            };
            let index = [row, column].into_iter().find(|&index| index < 0)?;
            let at = self.study.shapes.get(&array)?.cell(row, column, side);
            let reached = Pos::new(at.row.rem_euclid(side as i32), at.col.rem_euclid(side as i32));
            let is_beside =
                |cell: &Pos| (cell.row - at.row).abs().max((cell.col - at.col).abs()) == 1;
            let is_write = log.site(log.events[time].origin).role == Role::Target;
            let matters = if is_write {
                wrong_cells.contains(&reached)
            } else {
                value > 0.0 && wrong_cells.iter().any(is_beside)
            };
            matters
                .then(|| Line { place: self.study.run.place(time), cause: Cause::Wraps { index } })
        })
    }

    /// What took the walk to the wrong cell.
    fn of_the_walk(&self) -> Vec<Line> {
        let observed = &self.study.observed;
        let marks = &self.check.marks;
        // A walk that stops early has no wrong move to look into.
        let has_wrong_move = self.check.frames.as_ref().is_some_and(|it| *it.end() == marks.len());
        let read = observed.reads.iter().find(|read| Some(&read.time) == marks.last());
        let (Some(read), true) = (read, has_wrong_move) else { return Vec::new() };

        let (before, after) = observed
            .snapshots
            .split_at(observed.snapshots.partition_point(|it| it.time < read.time));
        let moved_from = before.last().map_or(observed.start, |it| it.time) + 1;
        let table =
            self.slicer.lopsided_table(moved_from..read.time).filter(|it| self.has_four_ways(it));
        let clears_the_pile =
            |write: &Write| write.at == read.at && write.old > 0.0 && write.new == 0.0;
        let clearing = after.iter().find(|it| it.writes.iter().any(clears_the_pile));
        let clues = clearing.map(|it| self.slicer.behind_write(it.time, Wrong::Place));
        table.into_iter().chain(clues.into_iter().flatten()).map(line).collect()
    }

    /// Whether a table is one of a walk's directions, and not of shares, which do not cancel out.
    fn has_four_ways(&self, table: &Clue) -> bool {
        self.study.run.log.node(table.place).children().count() == Dir::EDGES.len()
    }

    /// The last addition to the count in the wrong step.
    fn of_the_count(&self) -> Vec<Line> {
        let values = &self.study.observed.running_answer;
        let is_own = |pair: &&[(usize, f64)]| {
            self.check.times.contains(&pair[1].0) && pair[0].1 != pair[1].1
        };
        let last = values.windows(2).rfind(is_own).map(|pair| pair[1]);
        Vec::from_iter(last.map(|(time, value)| Line {
            place: self.study.run.place(time),
            cause: Cause::Sets(value),
        }))
    }

    /// The start value, if that accounts for the error, and the line that last sets the number.
    fn of_a_number(&self, number: WrongNumber, storage: &Storage) -> Vec<Line> {
        let accounts_for_it = |clue: &Clue| match clue.cause {
            slice::Cause::Start { value, .. } if value != 0.0 => {
                [number.actual, number.actual - number.expected].contains(&(value as i64))
            }
            _ => false,
        };
        let last_set = storage.last_set(&self.study.run, number.index);
        let start = last_set.and_then(|time| self.slicer.start_value(time)).filter(accounts_for_it);
        let times = || self.check.times.clone();
        let clues = [start, self.slicer.alias(times()), self.slicer.lopsided_table(times())];
        let mut lines = Vec::from_iter(clues.into_iter().flatten().map(line));
        let cause = Cause::Sets(number.actual as f64);
        lines.extend(last_set.map(|time| Line { place: self.study.run.place(time), cause }));
        lines
    }
}

fn line(clue: Clue) -> Line {
    Line { place: clue.place, cause: Cause::Clue(clue) }
}
