//! What a run's arrays hold, and where in one of them the grid stands.

use std::collections::HashMap;

use shark_core_grid::{Grid, Pos};

use crate::follow::record::{ArrayId, Rows, What};
use crate::frames::Layout;

/// The probes log twice this much beyond the side.
const WIDEST_MARGIN: usize = 4;

#[derive(Default)]
pub struct Arrays(HashMap<ArrayId, Rows>);

impl Arrays {
    /// Takes in an event, and gives the array that it changes.
    pub fn apply(&mut self, what: &What) -> Option<ArrayId> {
        match *what {
            What::Contents { array, ref rows, .. } => {
                self.0.insert(array, rows.clone());
                Some(array)
            }
            What::Write { array, row, column, value } => {
                let rows = self.0.entry(array).or_default();
                rows.resize(rows.len().max(row + 1), Vec::new());
                let cells = &mut rows[row];
                cells.resize(cells.len().max(column + 1), f64::NAN);
                cells[column] = value;
                Some(array)
            }
            _ => None,
        }
    }

    pub fn rows(&self, array: ArrayId) -> &[Vec<f64>] {
        self.0.get(&array).map_or(&[], Vec::as_slice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Rows(Layout),
    /// Row after row in one.
    Flat,
}

impl Shape {
    /// The likeliest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let margins = |is_transposed| {
            (0..=WIDEST_MARGIN)
                .map(move |margin| Self::Rows(Layout { is_transposed, ..Layout::margin(margin) }))
        };
        margins(false).chain([Self::Flat]).chain(margins(true))
    }

    /// Whether one program might use both, for its grid and for a working copy.
    pub fn goes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Rows(this), Self::Rows(other)) => this.is_transposed == other.is_transposed,
            _ => self == other,
        }
    }

    /// The cell, on the grid or off it, at these indexes.
    pub fn cell(self, row: i64, column: i64, side: usize) -> Pos {
        let near = |index: i64| index.clamp(i16::MIN.into(), i16::MAX.into()) as i32;
        let column = near(column);
        match self {
            Self::Rows(layout) => layout.cell(near(row), column),
            Self::Flat => Pos::new(column.div_euclid(side as i32), column.rem_euclid(side as i32)),
        }
    }

    /// The row and the column that hold `at`.
    pub fn indexes(self, at: Pos, side: usize) -> [i64; 2] {
        let [row, col] = [at.row, at.col].map(i64::from);
        let Self::Rows(layout) = self else { return [0, row * side as i64 + col] };
        let [row, col] = if layout.is_transposed { [col, row] } else { [row, col] };
        [row + layout.top as i64, col + layout.left as i64]
    }

    /// The number on `at`. A cell that is not there yet, or holds no number, is empty.
    pub fn number(self, rows: &[Vec<f64>], at: Pos, side: usize) -> f64 {
        let [row, column] = self.indexes(at, side).map(|index| index as usize);
        let number = rows.get(row).and_then(|row| row.get(column));
        number.copied().filter(|number| !number.is_nan()).unwrap_or(0.0)
    }

    /// Whether every cell of the grid is there, and holds a number.
    pub fn is_whole(self, rows: &[Vec<f64>], side: usize) -> bool {
        let is_there = |at: Pos| {
            let [row, column] = self.indexes(at, side).map(|index| index as usize);
            rows.get(row).and_then(|row| row.get(column)).is_some_and(|number| !number.is_nan())
        };
        Grid::from_fn(side, is_there).cells().iter().all(|&it| it)
    }

    pub fn is_transposed(self) -> bool {
        matches!(self, Self::Rows(Layout { is_transposed: true, .. }))
    }

    /// With any fraction cut off.
    pub fn grid(self, rows: &[Vec<f64>], side: usize) -> Grid {
        // The rules are applied to these grids, and must not overflow.
        let largest = (1_u64 << 40) as f64;
        Grid::from_fn(side, |at| self.number(rows, at, side).clamp(-largest, largest) as i64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_and_its_indexes_name_each_other_in_every_shape() {
        for shape in Shape::all() {
            let [row, column] = shape.indexes(Pos::new(1, 2), 3);
            assert_eq!(shape.cell(row, column, 3), Pos::new(1, 2), "{shape:?}");
        }
    }
}
