//! Other arrays of the grid's shape, which programs print beside it.

use shark_core_grid::{Grid, Pos};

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

impl Aside {
    pub(super) const ALL: [Self; 3] = [Self::Flags, Self::Counts, Self::Coordinates];

    /// Each choice of the grids to leave out as this kind, given which of them `is_frame`: all the
    /// others that it admits, or every second grid. Their values or their places must set them
    /// apart from the real ones.
    pub(super) fn choices(
        self,
        input: &Grid<f64>,
        grid: impl Fn(usize) -> Grid<f64>,
        is_frame: &[bool],
    ) -> Vec<Vec<bool>> {
        let indexes = 0..is_frame.len();
        let admitted: Vec<bool> = indexes.clone().map(|it| self.admits(&grid(it))).collect();
        // By chance, an aside is a right grid only when both are blank.
        let is_blank = |index| grid(index).cells().windows(2).all(|pair| pair[0] == pair[1]);
        let may_go = |index: usize| admitted[index] && (!is_frame[index] || is_blank(index));
        let mut choices = Vec::new();

        let strangers: Vec<bool> =
            indexes.clone().map(|it| admitted[it] && !is_frame[it]).collect();
        if let Some(first) = strangers.iter().position(|&is_stranger| is_stranger) {
            let before = first.checked_sub(1).map_or_else(|| input.clone(), &grid);
            if self.is_far_from(&before) {
                choices.push(strangers);
            }
        }
        for parity in [1, 0] {
            let (gone, kept): (Vec<usize>, Vec<usize>) =
                indexes.clone().partition(|index| index % 2 == parity);
            let are_unlike = 2 * kept.iter().filter(|&&it| !admitted[it]).count() > kept.len();
            let are_right = gone.len() > 1
                && kept.iter().all(|&it| is_frame[it])
                && gone.iter().filter(|&&it| !is_frame[it]).count() > 1;
            if gone.iter().all(|&index| may_go(index)) && (are_unlike || are_right) {
                choices.push(indexes.clone().map(|index| index % 2 == parity).collect());
            }
        }
        choices.retain(|choice| choice.contains(&true) && choice.contains(&false));
        choices
    }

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
