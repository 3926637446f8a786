//! Where the grid stands in an array that may be larger than it.

use shark_core_grid::{Grid, Pos};

/// The grid stands after `top` unused rows and `left` unused columns of the array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub top: usize,
    pub left: usize,
    /// Whether the array's rows are the grid's columns.
    pub is_transposed: bool,
}

impl Layout {
    /// After as many unused rows as columns.
    pub const fn margin(cells: usize) -> Self {
        Self { top: cells, left: cells, is_transposed: false }
    }

    /// The grid of `side` in `rows`, if they have all its cells.
    pub fn grid<T: Copy>(self, rows: &[impl AsRef<[T]>], side: usize) -> Option<Grid<T>> {
        let rows = rows.get(self.top..self.top + side)?;
        if rows.iter().any(|row| row.as_ref().len() < self.left + side) {
            return None;
        }
        Some(Grid::from_fn(side, |at| {
            let (row, col) = if self.is_transposed { (at.col, at.row) } else { (at.row, at.col) };
            rows[row as usize].as_ref()[self.left + col as usize]
        }))
    }

    /// The cell, on the grid or off it, that stands at these indexes of the array.
    pub fn cell(self, row: i32, col: i32) -> Pos {
        let row = row.saturating_sub(self.top as i32);
        let col = col.saturating_sub(self.left as i32);
        if self.is_transposed { Pos::new(col, row) } else { Pos::new(row, col) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_and_its_indexes_are_read_alike() {
        let rows = [vec![], vec![9, 1, 2], vec![9, 3, 4]];
        let layout = Layout { is_transposed: true, ..Layout::margin(1) };
        assert_eq!(layout.grid(&rows, 2).unwrap().cells(), [1, 3, 2, 4]);
        assert_eq!(layout.cell(1, 2), Pos::new(1, 0));
        assert_eq!(Layout::margin(0).grid(&rows, 2), None);
    }
}
