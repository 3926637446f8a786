//! Cuts a run into the tornado's moves. Each starts by reading the sand that it blows.

use std::collections::HashSet;
use std::ops::Range;

use shark_core_grid::{Grid, Pos};

use super::lost::Loss;
use crate::follow::storage::Route;
use crate::follow::timeline::{Change, Timeline, Touch};

pub struct Move<'a> {
    /// The read of the sand that is blown. `None` for a move that the program never makes.
    pub start: Option<&'a Touch>,
    pub times: Range<usize>,
    pub changes: &'a [Change],
    pub losses: &'a [Loss],
    /// The grid and the lost sand after it.
    pub grid: &'a Grid,
    pub lost: i64,
}

impl Move<'_> {
    pub fn source(&self) -> Option<Pos> {
        self.start.map(|start| start.cell)
    }
}

/// `spiral` holds the cells that should be blown.
pub fn moves<'a>(
    timeline: &'a Timeline<'_>,
    input: &'a Grid,
    spiral: &[Pos],
    losses: &'a [Loss],
) -> Vec<Move<'a>> {
    let reads =
        Vec::from_iter(reads(timeline).into_iter().skip_while(|it| !input.contains(it.cell)));
    let starts = starts(&reads, spiral, shark_tornado::rules::centre(input.side()));
    let changes_until = |time| timeline.changes.partition_point(|it| it.time < time);
    let losses_until = |time| losses.partition_point(|it| it.time < time);
    let mut moves = Vec::new();
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).map_or(timeline.routes.len(), |next| next.time);
        moves.push(Move {
            start: Some(start),
            times: start.time..end,
            changes: &timeline.changes[changes_until(start.time)..changes_until(end)],
            losses: &losses[losses_until(start.time)..losses_until(end)],
            grid: timeline.changes[..changes_until(end)].last().map_or(input, |it| &it.grid),
            lost: losses[..losses_until(end)].last().map_or(0, |it| it.total),
        });
    }
    moves
}

/// The reads that may start a move. A print, a total or a copy goes over the whole grid from its
/// corner, and `a[r][c] = a[r][c] + sand` reads the cell that it adds to.
fn reads<'a>(timeline: &'a Timeline<'_>) -> Vec<&'a Touch> {
    let touches = &timeline.touches;
    let mut reads = Vec::new();
    for (index, read) in touches.iter().enumerate().filter(|(_, touch)| !touch.is_target) {
        let around = &touches[index.saturating_sub(2)..touches.len().min(index + 3)];
        let adds_to_it = |it: &Touch| {
            let is_within = timeline.place(it.time).span.contains(timeline.place(read.time).span);
            it.is_target && it.cell == read.cell && is_within
        };
        reads.extend((!around.iter().any(adds_to_it)).then_some(read));
    }
    let scanners = scanners(reads.iter().map(|read| (read.route, read.cell)));
    reads.retain(|read| !scanners.contains(&read.route));
    reads
}

/// The routes that start in the top left corner, and go on along its row.
pub fn scanners(reads: impl Iterator<Item = (Route, Pos)>) -> HashSet<Route> {
    let mut firsts: std::collections::HashMap<Route, Vec<Pos>> = Default::default();
    for (route, cell) in reads.filter(|(_, cell)| cell.row >= 0 && cell.col >= 0) {
        let cells = firsts.entry(route).or_default();
        cells.extend((cells.len() < 2).then_some(cell));
    }
    let corner = [Pos::new(0, 0), Pos::new(0, 1)];
    firsts.into_iter().filter(|(_, cells)| *cells == corner).map(|(route, _)| route).collect()
}

/// The reads of the next cell on the spiral, and of any other cell by a route that has started a move
/// before. Some programs first look at the `centre`, which is empty.
fn starts<'a>(reads: &[&'a Touch], spiral: &[Pos], centre: Pos) -> Vec<&'a Touch> {
    let mut starters = HashSet::new();
    let mut starts: Vec<&Touch> = Vec::new();
    for &read in reads.iter().skip_while(|read| read.cell == centre) {
        let is_next = starts.is_empty() || spiral.get(starts.len()) == Some(&read.cell);
        let is_other = starts.last().is_none_or(|last| last.cell != read.cell);
        if is_other && (is_next || starters.contains(&read.route)) {
            starters.insert(read.route);
            starts.push(read);
        }
    }
    starts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_look_at_the_centre_and_a_second_look_start_no_move() {
        let spiral = [Pos::new(1, 0), Pos::new(2, 0), Pos::new(0, 0)];
        let cells = [(1, 1, 1), (2, 1, 0), (3, 0, 1), (2, 2, 2), (4, 0, 0)];
        let read = |(time, (route, row, col))| Touch {
            time,
            route: Route(route),
            cell: Pos::new(row, col),
            is_target: false,
            wraps: None,
        };
        let reads: Vec<Touch> = cells.into_iter().enumerate().map(read).collect();
        let starts = starts(&Vec::from_iter(&reads), &spiral, Pos::new(1, 1));
        assert_eq!(starts.iter().map(|it| it.time).collect::<Vec<_>>(), [1, 3, 4]);
    }
}
