//! Where in an array a program keeps the grid.

use shark_core_grid::{Grid, Pos};

use super::log::Rows;

/// The probes log twice this much beyond the side.
const WIDEST_MARGIN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// After `margin` unused rows and columns.
    Rows { margin: usize, is_transposed: bool },
    /// Row after row in one.
    Flat,
}

impl Layout {
    /// The likeliest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let margins = |is_transposed| {
            (0..=WIDEST_MARGIN).map(move |margin| Self::Rows { margin, is_transposed })
        };
        margins(false).chain([Self::Flat]).chain(margins(true))
    }

    pub fn is_transposed(self) -> bool {
        matches!(self, Self::Rows { is_transposed: true, .. })
    }

    /// The numbers on the grid's cells, if the array has them all.
    pub fn numbers(self, rows: &Rows, side: usize) -> Option<Grid<f64>> {
        let number = |at: Pos| {
            let row = at.row as usize;
            let col = at.col as usize;
            match self {
                Self::Flat if rows.len() == 1 => rows[0].get(row * side + col),
                Self::Flat => None,
                Self::Rows { margin, is_transposed: false } => {
                    rows.get(row + margin)?.get(col + margin)
                }
                Self::Rows { margin, is_transposed: true } => {
                    rows.get(col + margin)?.get(row + margin)
                }
            }
        };
        let numbers = Grid::from_fn(side, number);
        let is_whole = numbers.cells().iter().all(Option::is_some);
        is_whole.then(|| Grid::from_fn(side, |at| numbers[at].copied().unwrap_or_default()))
    }

    /// The grid, if the array has a whole number for each cell.
    pub fn grid(self, rows: &Rows, side: usize) -> Option<Grid> {
        let numbers = self.numbers(rows, side)?;
        let are_whole = numbers.cells().iter().all(|number| number.fract() == 0.0);
        are_whole.then(|| Grid::from_fn(side, |at| numbers[at] as i64))
    }

    /// The cell, on the grid or off it, that these subscripts name.
    pub fn cell(self, index: i64, column: Option<i64>, side: usize) -> Option<Pos> {
        let index = i32::from(i16::try_from(index).ok()?);
        let Self::Rows { margin, is_transposed } = self else {
            return Some(Pos::new(index.div_euclid(side as i32), index.rem_euclid(side as i32)));
        };
        let first = index - margin as i32;
        let second = i32::from(i16::try_from(column?).ok()?) - margin as i32;
        Some(if is_transposed { Pos::new(second, first) } else { Pos::new(first, second) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_and_its_subscripts_are_read_alike() {
        let rows = vec![vec![], vec![9.0, 1.0, 2.0], vec![9.0, 3.0, 4.0]];
        let layout = Layout::Rows { margin: 1, is_transposed: true };
        assert_eq!(layout.grid(&rows, 2).unwrap().cells(), [1, 3, 2, 4]);
        assert_eq!(layout.cell(1, Some(2), 2), Some(Pos::new(1, 0)));
        assert_eq!(Layout::Rows { margin: 0, is_transposed: false }.grid(&rows, 2), None);
    }

    #[test]
    fn a_fraction_makes_no_grid() {
        assert_eq!(Layout::Flat.grid(&vec![vec![1.0, 2.0, 3.0, 4.0]], 2).unwrap().total(), 10);
        assert_eq!(Layout::Flat.grid(&vec![vec![1.0, 2.5, 3.0, 4.0]], 2), None);
    }
}
