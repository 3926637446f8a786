//! Cuts a run into the tornado's moves. Each starts by reading the pile that it blows.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use shark_core_grid::{CallPath, Dir, Grid, Observed, Pos, Read, Write};

use crate::Input;
use crate::rules::{centre, spiral};

pub struct Move {
    /// Counted from 1.
    pub number: usize,
    /// The cell that is blown, perhaps off the grid, and the sand that was read on it.
    pub source: Pos,
    pub pile: f64,
    /// From the cell blown before, if that is next to it.
    pub dir: Option<Dir>,
    /// It starts with the read of the pile.
    pub times: Range<usize>,
    /// Each with its time. Those into a margin are here too.
    pub writes: Vec<(usize, Write)>,
    pub before: Grid<f64>,
    pub after: Grid<f64>,
    pub count: Option<Count>,
    /// Whether the run went on after it, or ended well.
    pub is_finished: bool,
}

/// The program's count of lost sand, around a move.
#[derive(Clone, Copy)]
pub struct Count {
    pub before: f64,
    pub after: f64,
}

impl Move {
    /// What the move added to a cell of the grid.
    pub fn gain(&self, at: Pos) -> f64 {
        self.after[at] - self.before[at]
    }

    /// What the move counted as lost, if the program keeps a count.
    pub fn counted(&self) -> Option<f64> {
        self.count.map(|count| count.after - count.before)
    }

    pub fn has_effect(&self) -> bool {
        self.before != self.after || self.counted().is_some_and(|sand| sand != 0.0)
    }
}

/// The cells that should be blown, in order.
pub fn spiral_cells(input: &Input) -> Vec<Pos> {
    let mut tornado = centre(input.shape().side);
    let step = |dir| {
        tornado = tornado.step(dir, 1);
        tornado
    };
    spiral(input.shape().side).map(step).collect()
}

/// Some programs first look at the centre, which is empty. That is a move only if `from_the_centre`.
pub fn cut(input: &Input, observed: &Observed, from_the_centre: bool) -> Vec<Move> {
    let middle = centre(input.shape().side);
    let reads = pile_reads(observed);
    let mut starts = starts(&reads, &spiral_cells(input), middle);
    if let Some(&first) = reads.first().filter(|read| from_the_centre && read.at == middle) {
        starts.insert(0, first);
    }
    // A tornado that is lost may go on for as long as the record does.
    let is_cut = starts.len() > 2 * input.shape().side.pow(2);
    starts.truncate(2 * input.shape().side.pow(2));

    let mut grid = input.grid().map(|&sand| sand as f64);
    let mut snapshots = observed.snapshots.iter().peekable();
    let mut moves: Vec<Move> = Vec::new();
    for (index, start) in starts.iter().enumerate() {
        let next = starts.get(index + 1);
        let times = start.time..next.map_or(observed.end, |next| next.time);
        let before = grid.clone();
        let mut writes = Vec::new();
        while let Some(snapshot) = snapshots.next_if(|snapshot| snapshot.time < times.end) {
            for write in &snapshot.writes {
                if grid.contains(write.at) {
                    grid[write.at] = write.new;
                }
                writes.push((snapshot.time, *write));
            }
        }
        let from = moves.last().map_or(middle, |last| last.source);
        moves.push(Move {
            number: index + 1,
            source: start.at,
            pile: start.value,
            dir: Dir::EDGES.into_iter().find(|&dir| from.step(dir, 1) == start.at),
            count: count(observed, starts[starts.len() - 1].time, &times),
            times,
            writes,
            before,
            after: grid.clone(),
            is_finished: next.is_some() || observed.is_complete && !is_cut,
        });
    }
    moves
}

/// The answer's variable around `times`. One that is first set after the last move has started
/// holds a total, and is no running count.
fn count(observed: &Observed, last_start: usize, times: &Range<usize>) -> Option<Count> {
    let values = &observed.running_answer;
    let value_at = |time| {
        let earlier = &values[..values.partition_point(|&(set, _)| set < time)];
        earlier.last().map_or(0.0, |&(_, value)| value)
    };
    let is_running = values.iter().any(|&(time, _)| observed.start < time && time < last_start)
        && values.iter().filter(|&&(time, _)| time > last_start).count() <= MOST_ADDITIONS;
    is_running.then(|| Count { before: value_at(times.start), after: value_at(times.end) })
}

/// One move adds to the count once for each cell of a 5 × 5 table, at most.
const MOST_ADDITIONS: usize = 26;

/// The reads that may be of a pile. A print or a total starts at the corner of the grid or its
/// margin, and `a[r][c] = a[r][c] + sand` reads the cell that it adds to.
pub fn pile_reads(observed: &Observed) -> Vec<Read> {
    let mut by_reader: HashMap<CallPath, Vec<&Read>> = HashMap::new();
    for read in &observed.reads {
        by_reader.entry(read.reader).or_default().push(read);
    }
    let scans = |reads: &[&Read]| {
        let first = reads[0].at;
        first.row <= 0 && first.row == first.col && reads.iter().any(|read| read.at != first)
    };
    // `None` if the next write leaves the cell as it was: a share of 0 may be added or taken away.
    let is_added_to = |read: &&Read| {
        let next = observed.snapshots.partition_point(|snapshot| snapshot.time < read.time);
        match observed.snapshots.get(next).map_or(&[][..], |snapshot| &snapshot.writes) {
            [write] if write.at == read.at && write.new == write.old => None,
            [write] => Some(write.at == read.at && write.new > write.old),
            _ => Some(false),
        }
    };
    let adds = |reads: &[&Read]| {
        let sandy = reads.iter().filter(|read| read.value > 0.0);
        let added = Vec::from_iter(sandy.filter_map(is_added_to));
        2 * added.iter().filter(|&&it| it).count() > added.len()
    };
    by_reader.retain(|_, reads| !scans(reads) && !adds(reads));
    observed.reads.iter().copied().filter(|read| by_reader.contains_key(&read.reader)).collect()
}

/// The reads of the next cell on the spiral, and of any other cell by code that has started a move
/// before. Some programs first look at the `centre`.
fn starts(reads: &[Read], spiral: &[Pos], centre: Pos) -> Vec<Read> {
    let mut starters = HashSet::new();
    let mut starts: Vec<Read> = Vec::new();
    for &read in reads.iter().skip_while(|read| read.at == centre) {
        let is_next = starts.is_empty() || spiral.get(starts.len()) == Some(&read.at);
        let is_other = starts.last().is_none_or(|last| last.at != read.at);
        if is_other && (is_next || starters.contains(&read.reader)) {
            starters.insert(read.reader);
            starts.push(read);
        }
    }
    starts
}

#[test]
fn a_look_at_the_centre_and_a_second_look_start_no_move() {
    let spiral = [Pos::new(1, 0), Pos::new(2, 0), Pos::new(0, 0)];
    let cells = [(1, 1, 1), (2, 1, 0), (3, 0, 1), (2, 2, 2), (4, 0, 0)];
    let read = |(time, (reader, row, col))| Read {
        time,
        reader: CallPath(reader),
        at: Pos::new(row, col),
        value: 1.0,
    };
    let reads: Vec<Read> = cells.into_iter().enumerate().map(read).collect();
    let starts = starts(&reads, &spiral, Pos::new(1, 1));
    assert_eq!(starts.iter().map(|it| it.time).collect::<Vec<_>>(), [1, 3, 4]);
}
