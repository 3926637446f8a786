//! Cuts a run into the tornado's moves. Each starts by reading the sand that it blows.

use std::collections::HashSet;

use shark_core_grid::{Dir, Grid, Pos};

use super::lost::{Total, itemised};
use crate::follow::probe::Site;
use crate::follow::timeline::{Timeline, Touch};

pub struct Move {
    /// The cell whose sand is blown, and the site that reads it.
    pub source: Option<Pos>,
    pub reader: Option<usize>,
    pub writes: Vec<Write>,
    /// The sites that add to the lost sand, each with its amount.
    pub losses: Vec<(usize, i64)>,
    /// The grid and the lost sand after it.
    pub grid: Grid,
    pub lost: i64,
}

pub struct Write {
    pub site: usize,
    pub cell: Pos,
    pub gain: i64,
    /// The negative index that led to the cell.
    pub wrapped: Option<i64>,
}

impl Move {
    /// What stands for each move after a program has stopped.
    pub fn nothing(reader: Option<usize>, grid: &Grid, lost: i64) -> Self {
        Self {
            source: None,
            reader,
            writes: Vec::new(),
            losses: Vec::new(),
            grid: grid.clone(),
            lost,
        }
    }
}

/// `spiral` holds the cells that should be blown, and `totals` the lost sand.
pub fn moves(timeline: &Timeline, sites: &[Site], spiral: &[Pos], totals: &[Total]) -> Vec<Move> {
    let changes = &timeline.changes[timeline.after_copies(0)..];
    let times = [changes.first().map(|it| it.time), totals.first().map(|it| it.time)];
    let first_effect = times.into_iter().flatten().min().unwrap_or(usize::MAX);
    let reads: Vec<&Touch> = timeline.touches.iter().filter(|it| !sites[it.site].writes).collect();
    let starts = starts(&reads, spiral, first_effect);

    let mut moves: Vec<Move> = Vec::new();
    let mut grid = &timeline.changes[0].grid;
    let mut lost = 0;
    let mut changes = changes.iter().peekable();
    let mut totals = totals.iter().peekable();
    for (index, start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).map_or(usize::MAX, |next| next.time);
        let mut writes = Vec::new();
        while let Some(change) = changes.next_if(|change| change.time < end) {
            for &cell in change.cells.iter().filter(|_| change.is_write) {
                let gain = change.grid[cell].saturating_sub(grid[cell]);
                let wrapped = wrapped_write(timeline, sites, change.time, cell);
                writes.push(Write { site: change.site, cell, gain, wrapped });
            }
            grid = &change.grid;
        }
        let mut losses = Vec::new();
        while let Some(total) = totals.next_if(|total| total.time < end) {
            losses.push((total.site, total.amount.saturating_sub(lost)));
            lost = total.amount;
        }
        let losses = itemised(timeline, sites, start.time..end, &losses).unwrap_or(losses);
        let source = Some(start.cell);
        moves.push(Move {
            source,
            reader: Some(start.site),
            writes,
            losses,
            grid: grid.clone(),
            lost,
        });
    }
    drop_final_reads(&mut moves);
    moves
}

/// After the tornado has stopped, a loop that sums the grid also reads the next cell on the spiral.
fn drop_final_reads(moves: &mut Vec<Move>) {
    let has_effect = |made: &&Move| !made.writes.is_empty() || !made.losses.is_empty();
    let movers: HashSet<_> = moves.iter().filter(has_effect).map(|made| made.reader).collect();
    let is_real = |made: &Move| movers.contains(&made.reader);
    if let Some(last) = moves.iter().rposition(is_real) {
        // A change with no known writer still shows in the grid.
        if moves[last].grid == moves[moves.len() - 1].grid {
            moves.truncate(last + 1);
        }
    }
}

/// The reads that start a move: those of the next cell on the spiral, and those of another cell by
/// a site that has started one before. Reads before the moves, as for a total, start none.
fn starts<'a>(reads: &[&'a Touch], spiral: &[Pos], first_effect: usize) -> Vec<&'a Touch> {
    let early = &reads[..reads.partition_point(|read| read.time < first_effect)];
    let Some(first) = first_start(early, spiral) else { return Vec::new() };
    let mut starters = HashSet::from([reads[first].site]);
    let mut starts = vec![reads[first]];
    for &read in &reads[first..] {
        let is_next = spiral.get(starts.len()) == Some(&read.cell);
        let is_other = read.cell != starts[starts.len() - 1].cell;
        if is_other && (is_next || starters.contains(&read.site)) {
            starters.insert(read.site);
            starts.push(read);
        }
    }
    starts
}

/// Among the reads before anything has moved, the first by the site that starts the first move.
fn first_start(early: &[&Touch], spiral: &[Pos]) -> Option<usize> {
    // A loop over the whole grid starts in its corner, where the tornado ends.
    let corner = spiral.last()?;
    let looks_over =
        |site| early.iter().find(|read| read.site == site).is_some_and(|read| read.cell == *corner);
    let last_site = early.last()?.site;
    // Some programs first look at the centre, which is empty.
    let centre = spiral.first()?.step(Dir::Right, 1);
    let is_tornados = |read: &&Touch| read.site == last_site || !looks_over(read.site);
    early.iter().position(|read| is_tornados(read) && read.cell != centre)
}

/// The negative index of the last write before `time`, if Python took that for `cell`.
fn wrapped_write(timeline: &Timeline, sites: &[Site], time: usize, cell: Pos) -> Option<i64> {
    let earlier = &timeline.touches[..timeline.touches.partition_point(|touch| touch.time < time)];
    let (index, reached) = earlier.iter().rfind(|touch| sites[touch.site].writes)?.wraps?;
    (reached == cell).then_some(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_taken_first_and_a_second_look_start_no_move() {
        let spiral = [Pos::new(1, 0), Pos::new(2, 0), Pos::new(0, 0)];
        let read =
            |time, site, row, col| Touch { time, site, cell: Pos::new(row, col), wraps: None };
        let total = [read(0, 1, 0, 0), read(1, 1, 1, 0)];
        let moves = [read(2, 2, 1, 0), read(4, 3, 0, 1), read(5, 2, 2, 2), read(6, 4, 0, 0)];
        let reads: Vec<&Touch> = total.iter().chain(&moves).collect();
        let times: Vec<usize> = starts(&reads, &spiral, 3).iter().map(|it| it.time).collect();
        assert_eq!(times, [2, 5, 6]);
    }
}
