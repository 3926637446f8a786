//! A pass is the work of one loop over the grid: the changes of sites that take turns.

use std::collections::HashMap;
use std::ops::Range;

use shark_core_grid::Grid;

use crate::follow::timeline::Change;

pub struct Pass<'a> {
    pub changes: &'a [Change],
    /// The grid that it leaves.
    pub grid: &'a Grid,
    /// Whether that is the grid that it found, so that it has at most made a copy.
    pub is_copy: bool,
}

impl Pass<'_> {
    pub fn sites(&self) -> impl Iterator<Item = usize> {
        self.changes.iter().map(|change| change.site)
    }

    /// The time of its last change.
    pub fn end(&self) -> usize {
        self.changes.last().map_or(0, |change| change.time)
    }
}

/// The passes in `changes`, which start from the grid `before`.
pub fn split<'a>(changes: &'a [Change], mut before: &'a Grid) -> Vec<Pass<'a>> {
    let sites: Vec<usize> = changes.iter().map(|change| change.site).collect();
    let mut passes = Vec::new();
    let mut start = 0;
    for stretch in stretches(&sites) {
        let own = &changes[start..stretch.end];
        if !is_preparation(&changes[stretch.end - 1], &changes[stretch.end..]) {
            let grid = result(own, before);
            passes.push(Pass { changes: own, grid, is_copy: grid == before });
            before = grid;
            start = stretch.end;
        }
    }
    passes
}

/// Whether `change` only empties an array that the `later` changes go on to fill.
fn is_preparation(change: &Change, later: &[Change]) -> bool {
    change.grid.cells().iter().all(|&cell| cell == 0)
        && later.first().is_some_and(|next| next.array == change.array)
}

/// The shortest stretches of `sites` such that no site is in two.
pub fn stretches(sites: &[usize]) -> Vec<Range<usize>> {
    let last: HashMap<usize, usize> = sites.iter().copied().zip(0..).collect();
    let mut stretches = Vec::new();
    let mut stretch = 0..0;
    for (index, site) in sites.iter().enumerate() {
        stretch.end = stretch.end.max(last[site] + 1);
        if stretch.end == index + 1 {
            stretches.push(stretch);
            stretch = index + 1..index + 1;
        }
    }
    stretches
}

/// Of the arrays that a pass changes, the one with its result: not a copy of what was there
/// `before`, and the grid itself rather than a working copy.
fn result<'a>(changes: &'a [Change], before: &'a Grid) -> &'a Grid {
    let last: HashMap<_, &Change> = changes.iter().map(|change| (change.array, change)).collect();
    let results = last.into_values().filter(|change| change.grid != *before);
    results.max_by_key(|change| (change.is_main, change.time)).map_or(before, |change| &change.grid)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sites_that_take_turns_share_a_stretch() {
        assert_eq!(stretches(&[1, 1, 2, 1, 2, 3, 3, 4]), [0..5, 5..7, 7..8]);
        assert!(stretches(&[]).is_empty());
    }
}
