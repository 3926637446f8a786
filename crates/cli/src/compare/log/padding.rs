//! Three layouts have rows one longer than the grid's. What is in the padding tells them apart.

use super::layout::Layout;
use super::{Candidate, Log};

impl Log {
    /// Whether the padding of every grid is as programs leave it: all alike or, where it is only a
    /// first column, counting the rows.
    pub(super) fn has_tidy_padding(&self, candidate: &Candidate) -> bool {
        let layout = candidate.layout;
        let height = layout.height(self.side);
        candidate.grids.iter().all(|grid| {
            let rows = (0..height).map(|row| self.padded_row(layout, grid, row));
            let padding: Vec<f64> = padding(layout, self.side, rows).collect();
            let step = if height == self.side { 1.0 } else { 0.0 };
            padding.windows(2).all(|pair| pair[0] + step == pair[1])
        })
    }
}

/// The numbers in `rows` that are outside the real grid.
fn padding<'a>(
    layout: Layout,
    side: usize,
    rows: impl Iterator<Item = &'a [f64]>,
) -> impl Iterator<Item = f64> {
    rows.enumerate().flat_map(move |(row, numbers)| {
        let is_real = move |col| {
            (layout.top..layout.top + side).contains(&row)
                && (layout.left..layout.left + side).contains(&col)
        };
        (0..numbers.len()).filter(move |&col| !is_real(col)).map(|col| numbers[col])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first cell of each reading of `rows` as a grid of 3 x 3.
    fn first_cells(rows: &str) -> Vec<f64> {
        let log = Log::new(&rows.replace('/', "\n"), 3).expect("it is short");
        log.candidates(1).map(|candidate| log.grid(&candidate, 0).cells()[0]).collect()
    }

    #[test]
    fn the_layout_with_tidy_padding_is_the_only_one() {
        assert_eq!(first_cells("0 0 0 0/0 1 2 3/0 4 5 6/0 7 8 9"), [1.0]);
        assert_eq!(first_cells("1 2 3 0/4 5 6 0/7 8 9 0/0 0 0 0"), [1.0]);
    }

    #[test]
    fn without_one_all_are_tried() {
        assert_eq!(first_cells("0 0 0 7/0 1 2 3/0 4 5 6/0 7 8 9"), [1.0, 0.0, 1.0, 0.0]);
    }
}
