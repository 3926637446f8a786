//! The rules, written plainly. For each level L:
//!
//! 1. **rotate**: each block of 2^L by 2^L cells gets a quarter turn clockwise.
//! 2. **melt**: all at once, each cell with ice and fewer than three icy edge neighbours loses 1.
//!
//! The answer is the total ice, and then how many cells its largest group has.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use shark_core_grid::{Answer, Dir, Grid, Pos};

use crate::Input;

/// The whole simulation. After each phase, `show` sees the level and the grid.
pub(crate) fn simulate(
    input: &Input,
    mut show: impl FnMut(After<'_>, u32, &Grid) -> ControlFlow<()>,
) -> ControlFlow<(), Answer> {
    let mut ice = input.grid();
    for &level in input.steps() {
        let rotated = rotate(&ice, level);
        show(After::Rotate, level, &rotated)?;

        ice = melt(&rotated);
        show(After::Melt { before: &rotated }, level, &ice)?;
    }
    let largest = largest_group(&ice).len();
    ControlFlow::Continue(Answer::new([ice.total(), largest as i64]))
}

/// The phase that has just ended.
pub(crate) enum After<'a> {
    Rotate,
    Melt { before: &'a Grid },
}

/// Gives each block of 2^L by 2^L cells a quarter turn clockwise.
pub fn rotate(ice: &Grid, level: u32) -> Grid {
    Grid::from_fn(ice.side(), |at| ice[came_from(at, level)])
}

/// The cell whose ice the turn brings to `at`. A block's left column, read upwards, becomes its
/// top row.
pub fn came_from(at: Pos, level: u32) -> Pos {
    let block = 1 << level;
    let row = at.row % block;
    let col = at.col % block;
    let top = at.row - row;
    let left = at.col - col;
    Pos::new(top + (block - 1 - col), left + row)
}

/// All cells melt at once, so each is judged by the old grid and written to a new one.
pub fn melt(ice: &Grid) -> Grid {
    Grid::from_fn(ice.side(), |at| {
        if melts(ice[at], icy_neighbours(ice, at).count()) { ice[at] - 1 } else { ice[at] }
    })
}

pub(crate) fn melts(amount: i64, icy_neighbours: usize) -> bool {
    amount > 0 && icy_neighbours < 3
}

/// The cells with ice that share an edge with `at`. Outside the grid there is no ice.
pub fn icy_neighbours(ice: &Grid, at: Pos) -> impl Iterator<Item = Pos> {
    let neighbours = Dir::EDGES.map(|dir| at.step(dir, 1));
    neighbours.into_iter().filter(|&next| ice.contains(next) && ice[next] > 0)
}

/// The cells of the largest group of ice, or none if there is no ice.
pub(crate) fn largest_group(ice: &Grid) -> Vec<Pos> {
    groups(ice).into_iter().max_by_key(Vec::len).unwrap_or_default()
}

/// The cells of each group of ice that is joined by edges.
pub fn groups(ice: &Grid) -> Vec<Vec<Pos>> {
    let mut visited = Grid::from_fn(ice.side(), |_| false);
    let mut groups = Vec::new();
    for start in ice.positions() {
        if ice[start] > 0 && !visited[start] {
            groups.push(group_of(ice, start, &mut visited));
        }
    }
    groups
}

/// A breadth-first search. A group can have thousands of cells, too many for recursion.
fn group_of(ice: &Grid, start: Pos, visited: &mut Grid<bool>) -> Vec<Pos> {
    let mut group = Vec::new();
    let mut queue = VecDeque::from([start]);
    visited[start] = true;
    while let Some(at) = queue.pop_front() {
        group.push(at);
        for next in icy_neighbours(ice, at) {
            if !visited[next] {
                visited[next] = true;
                queue.push_back(next);
            }
        }
    }
    group
}
