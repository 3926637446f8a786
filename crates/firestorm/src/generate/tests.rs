//! The suite against searches for the largest group that are subtly wrong.

use std::collections::VecDeque;

use shark_core_grid::{Grid, Pos, Problem};

use super::shapes::{self, ORIENTATIONS};
use crate::{Firestorm, rules};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    SkipsLastColumn,
    /// The search leaves the row of its last cell in the scan's variable.
    OverwritesRow,
    /// The scan ends at a group of more than this percentage of the grid.
    StopsAtPercent(usize),
    StopsAtCells(usize),
    /// The queue has room for this many cells.
    Queue(usize),
    /// The list of the groups' sizes has room for this many.
    Groups(usize),
    /// The search goes at most this far from its start.
    Distance(usize),
}

/// The largest group that a scan with `slip` finds, or `None` if it runs out of room.
fn largest(ice: &Grid, slip: Slip) -> Option<usize> {
    let side = ice.side() as i32;
    let mut seen = ice.map(|_| false);
    let mut sizes = Vec::new();
    for mut row in 0..side {
        for col in 0..side - i32::from(slip == Slip::SkipsLastColumn) {
            let start = Pos::new(row, col);
            if ice[start] == 0 || seen[start] {
                continue;
            }
            let group = search(ice, start, &mut seen, slip)?;
            sizes.push(group.len());
            let is_enough = match slip {
                Slip::StopsAtPercent(percent) => group.len() * 100 > ice.cells().len() * percent,
                Slip::StopsAtCells(cells) => group.len() > cells,
                _ => false,
            };
            match slip {
                _ if is_enough => return Some(group.len()),
                Slip::Groups(room) if sizes.len() > room => return None,
                Slip::OverwritesRow => row = group.last()?.row,
                _ => {}
            }
        }
    }
    Some(sizes.into_iter().max().unwrap_or(0))
}

fn search(ice: &Grid, start: Pos, seen: &mut Grid<bool>, slip: Slip) -> Option<Vec<Pos>> {
    let mut group = Vec::new();
    let mut queue = VecDeque::from([(start, 0)]);
    seen[start] = true;
    while let Some((at, distance)) = queue.pop_front() {
        group.push(at);
        for next in rules::icy_neighbours(ice, at) {
            if !seen[next] {
                seen[next] = true;
                queue.push_back((next, distance + 1));
            }
        }
        match slip {
            Slip::Queue(room) if queue.len() > room => return None,
            Slip::Distance(most) if distance > most => return None,
            _ => {}
        }
    }
    Some(group)
}

/// The last grid of each small case.
fn last_grids() -> Vec<Grid> {
    let small = super::suite().into_iter().filter(|case| !case.large);
    let last_grid = |input: crate::Input| {
        let step = |ice, &level| rules::melt(&rules::rotate(&ice, level));
        input.steps().iter().fold(input.grid(), step)
    };
    small.map(|case| last_grid(case.input)).collect()
}

fn is_caught(grids: &[Grid], slip: Slip) -> bool {
    grids.iter().any(|ice| {
        let right = rules::largest_group(ice).len();
        let found = largest(ice, slip);
        // A lone cell may be given as 0.
        found != Some(right) && (found, right) != (Some(0), 1)
    })
}

#[test]
fn a_wrong_scan_is_caught_from_whichever_corner_it_starts() {
    let mut grids = last_grids();
    assert!(!is_caught(&grids, Slip::None));
    for orientation in 0..ORIENTATIONS {
        for slip in [Slip::SkipsLastColumn, Slip::OverwritesRow, Slip::StopsAtPercent(40)] {
            assert!(is_caught(&grids, slip), "{slip:?} in orientation {orientation}");
        }
        // Mirroring in the diagonal and in the middle, in turn, goes through all eight.
        for ice in &mut grids {
            let last = ice.side() as i32 - 1;
            *ice = Grid::from_fn(ice.side(), |at| match orientation % 2 {
                0 => ice[Pos::new(at.col, at.row)],
                _ => ice[Pos::new(at.row, last - at.col)],
            });
        }
    }
}

#[test]
fn a_search_that_is_too_small_for_the_largest_grid_is_caught() {
    let grids = last_grids();
    for slip in
        [Slip::Queue(400), Slip::Groups(2047), Slip::Distance(2048), Slip::StopsAtCells(2000)]
    {
        assert!(is_caught(&grids, slip), "{slip:?}");
    }
}

#[test]
fn the_eight_orientations_differ_and_keep_the_shape() {
    let mut texts = Vec::new();
    for orientation in 0..ORIENTATIONS {
        let input = shapes::ending_in(&shapes::on_the_edge(), orientation).unwrap();
        assert_eq!(Firestorm::solve(&input).numbers(), [5, 3]);
        assert!(!texts.contains(&input.to_string()));
        texts.push(input.to_string());
    }
}
