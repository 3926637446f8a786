//! Where the grid stands in an array that may be larger than it.

use shark_core_grid::Pos;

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

    /// The row and the column of the array that hold `at`.
    pub fn indexes(self, at: Pos) -> (i32, i32) {
        let (row, col) = if self.is_transposed { (at.col, at.row) } else { (at.row, at.col) };
        (row + self.top as i32, col + self.left as i32)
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
    fn a_cell_and_its_indexes_name_each_other() {
        let layout = Layout { top: 1, left: 2, is_transposed: true };
        assert_eq!(layout.indexes(Pos::new(3, 0)), (1, 5));
        assert_eq!(layout.cell(1, 5), Pos::new(3, 0));
    }
}
