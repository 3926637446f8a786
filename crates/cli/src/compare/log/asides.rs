//! Other arrays of the grid's shape, which programs print beside it.

use shark_core_grid::{Grid, Pos};

use super::{Candidate, Log};

/// No phase takes more than this from a cell that it does not empty.
const MOST_LOSS: f64 = 2.0;

/// A kind of array that is not the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// Clouds, or cells visited.
    Flags,
    /// How many neighbours each cell has.
    Counts,
    /// Lines of a row, a column and an amount, which look like a grid of side 3.
    Coordinates,
}

/// The grids that a candidate leaves out.
#[derive(Clone, Copy, Debug)]
pub struct Omission {
    pub kind: Aside,
    pub count: usize,
    /// In how many places they stand, with kept grids between.
    pub places: usize,
    /// Whether they are every second grid, and most of the others could not be of their kind.
    pub alternates: bool,
    /// Whether the first is so unlike the grid before it that no phase could have made it.
    pub stands_out: bool,
}

impl Aside {
    const ALL: [Self; 3] = [Self::Flags, Self::Counts, Self::Coordinates];

    /// The most that such an array holds at `at`, where there is a most.
    fn limit(self, at: Pos) -> Option<f64> {
        match self {
            Self::Flags => Some(1.0),
            Self::Counts => Some(4.0),
            // A share may land two cells off the grid.
            Self::Coordinates => (at.col < 2).then_some(5.0),
        }
    }

    fn admits(self, grid: &Grid<f64>) -> bool {
        let least = if self == Self::Coordinates { -2.0 } else { 0.0 };
        let is_within = |at| self.limit(at).is_none_or(|most| (least..=most).contains(&grid[at]));
        let is_whole = |at| grid[at].fract() == 0.0;
        (self != Self::Coordinates || grid.side() == 3)
            && grid.positions().all(|at| is_within(at) && is_whole(at))
    }

    /// Whether no phase could turn `grid` into such an array. A tornado empties one cell, so it
    /// takes two that hold too much.
    fn is_far_from(self, grid: &Grid<f64>) -> bool {
        let holds_too_much = |&at: &Pos| self.limit(at).is_some_and(|it| grid[at] > it + MOST_LOSS);
        grid.positions().filter(holds_too_much).nth(1).is_some()
    }
}

impl Log {
    /// `candidate` without the grids that could be asides: either those of which `is_frame` says
    /// that they are no right grid, or every second one.
    pub fn without_asides(
        &self,
        candidate: &Candidate,
        input: &Grid<f64>,
        is_frame: impl Fn(usize) -> bool,
    ) -> Vec<Candidate> {
        let count = candidate.grids.len();
        let kinds_of = |index| {
            let grid = self.grid(candidate, index);
            Aside::ALL.map(|kind| kind.admits(&grid))
        };
        let kinds: Vec<[bool; 3]> = (0..count).map(kinds_of).collect();
        // By chance, an aside is a right grid only when both are blank.
        let is_blank =
            |index| self.grid(candidate, index).cells().windows(2).all(|it| it[0] == it[1]);
        let may_go: Vec<bool> =
            (0..count).map(|index| !is_frame(index) || is_blank(index)).collect();

        let mut choices: Vec<(Aside, Vec<bool>)> = Vec::new();
        for kind in Aside::ALL {
            let admits = |index: usize| kinds[index][kind as usize];
            let strangers = (0..count).map(|index| admits(index) && !is_frame(index)).collect();
            let alternate = |parity| (0..count).map(|index| index % 2 == parity).collect();
            for omitted in [strangers, alternate(1), alternate(0)] {
                let omitted: Vec<bool> = omitted;
                let fits =
                    (0..count).all(|index| !omitted[index] || (admits(index) && may_go[index]));
                let is_proper = omitted.contains(&true) && omitted.contains(&false);
                if fits && is_proper && !choices.iter().any(|(_, other)| *other == omitted) {
                    choices.push((kind, omitted));
                }
            }
        }
        choices.iter().map(|(kind, omitted)| self.omit(candidate, input, *kind, omitted)).collect()
    }

    fn omit(&self, all: &Candidate, input: &Grid<f64>, kind: Aside, omitted: &[bool]) -> Candidate {
        let kept_before_first = omitted.iter().take_while(|&&is_omitted| !is_omitted).count();
        let stands_out = match kept_before_first.checked_sub(1) {
            Some(before) => kind.is_far_from(&self.grid(all, before)),
            None => kind.is_far_from(input),
        };
        let kept = (0..omitted.len()).filter(|&index| !omitted[index]);
        let count = omitted.len() - kept.clone().count();
        let places = omitted.chunk_by(|a, b| a == b).filter(|stretch| stretch[0]).count();
        let unlike = kept.clone().filter(|&index| !kind.admits(&self.grid(all, index))).count();
        let alternates = omitted.windows(2).all(|pair| pair[0] != pair[1]) && 2 * unlike > count;
        Candidate {
            grids: kept.clone().map(|index| all.grids[index]).collect(),
            fingerprints: kept.map(|index| all.fingerprints[index]).collect(),
            omission: Some(Omission { kind, count, places, alternates, stands_out }),
            ..*all
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(cells: [f64; 9]) -> Grid<f64> {
        Grid::from_fn(3, |at| cells[(at.row * 3 + at.col) as usize])
    }

    #[test]
    fn each_kind_has_its_own_values() {
        let kinds = |cells| Aside::ALL.map(|kind| kind.admits(&grid(cells)));
        assert_eq!(kinds([1.0; 9]), [true, true, true]);
        assert_eq!(kinds([4.0; 9]), [false, true, true]);
        assert_eq!(kinds([-1.0, 0.0, 45.0, 2.0, 2.0, 9.0, 3.0, 1.0, 0.0]), [false, false, true]);
        assert_eq!(kinds([0.5; 9]), [false, false, false]);
    }

    #[test]
    fn flags_do_not_stand_out_from_a_grid_that_is_nearly_empty() {
        assert!(Aside::Flags.is_far_from(&grid([4.0; 9])));
        assert!(!Aside::Flags.is_far_from(&grid([3.0; 9])));
        assert!(!Aside::Flags.is_far_from(&grid([99.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0])));
    }
}
