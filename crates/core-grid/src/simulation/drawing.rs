//! A grid, or a part of one, as aligned text with numbered rows and columns.

use std::collections::HashSet;
use std::fmt;

use crate::{Grid, Pos};

/// How much room a cell gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// `[12]*`, in columns that keep still from frame to frame.
    Wide,
    /// As wide as the widest number shown, one sign and a space. The sign is `*` for a starred
    /// cell, `@` for a marked one and `#` for one that is both.
    Narrow,
    /// The same without the space.
    Narrowest,
}

/// The square of `side` cells from `corner` of a grid, ready to be displayed, with `[ ]` around the
/// `marked` cells and `*` after the `starred` ones.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Drawing<'a> {
    pub grid: &'a Grid,
    pub corner: Pos,
    pub side: usize,
    pub marked: &'a [Pos],
    pub starred: &'a [Pos],
    pub spacing: Spacing,
}

impl<'a> Drawing<'a> {
    /// All of `grid`, in wide cells.
    pub fn of(grid: &'a Grid) -> Self {
        let corner = Pos::new(0, 0);
        Self { grid, corner, side: grid.side(), marked: &[], starred: &[], spacing: Spacing::Wide }
    }

    /// How many columns of text the longest line can take.
    pub fn width(&self) -> usize {
        self.margin() + " |".len() + self.side * (self.number_width() + self.sign_width())
    }

    /// This drawing within `width` columns: with the widest cells that fit, or else as the largest
    /// window that does, placed round `focus`. At least one cell is shown.
    pub fn fit(self, width: usize, focus: &[Pos]) -> Self {
        let whole = [Spacing::Wide, Spacing::Narrow, Spacing::Narrowest]
            .map(|spacing| Self { spacing, ..self });
        let largest_window = self.side.min(width);
        let narrow = Self { spacing: Spacing::Narrow, ..self };
        let windows = (1..=largest_window).rev().map(|side| narrow.window(side, focus));
        let fitting = whole.into_iter().chain(windows).find(|drawing| drawing.width() <= width);
        fitting.unwrap_or_else(|| narrow.window(1, focus))
    }

    /// Whether the cell `at` is shown.
    pub fn shows(&self, at: Pos) -> bool {
        self.rows().contains(&at.row) && self.cols().contains(&at.col)
    }

    /// A square of at most `side` cells of the grid, placed round `focus`.
    pub fn window(self, side: usize, focus: &[Pos]) -> Self {
        let side = side.min(self.grid.side());
        let centre = centre_of(focus, side).unwrap_or(self.corner);
        let last_start = (self.grid.side() - side) as i32;
        let start = |centre: i32| (centre - (side as i32 - 1) / 2).clamp(0, last_start);
        let corner = Pos::new(start(centre.row), start(centre.col));
        Self { corner, side, ..self }
    }

    fn rows(&self) -> std::ops::Range<i32> {
        self.corner.row..self.corner.row + self.side as i32
    }

    fn cols(&self) -> std::ops::Range<i32> {
        self.corner.col..self.corner.col + self.side as i32
    }

    /// The width of a row's number.
    fn margin(&self) -> usize {
        digits(self.grid.side() as i64)
    }

    /// The room for a number and for what stands to its left.
    fn number_width(&self) -> usize {
        let shown = self.rows().flat_map(|row| self.cols().map(move |col| Pos::new(row, col)));
        let widest_shown = shown.map(|at| digits(self.grid[at]));
        let heading = digits(self.cols().end.into());
        match self.spacing {
            // Room for three digits keeps the columns still from frame to frame on most inputs.
            Spacing::Wide => {
                let widest = self.grid.cells().iter().map(|&cell| digits(cell));
                widest.fold(self.margin().max(3), usize::max) + 1
            }
            Spacing::Narrow => widest_shown.fold(heading, usize::max) + 1,
            Spacing::Narrowest => widest_shown.fold(heading, usize::max),
        }
    }

    fn sign_width(&self) -> usize {
        if self.spacing == Spacing::Wide { 2 } else { 1 }
    }

    /// What stands before and after a cell's number.
    fn signs(&self, marked: bool, starred: bool) -> (&'static str, &'static str) {
        match (marked, starred) {
            (false, false) => ("", ""),
            (false, true) => ("", "*"),
            (true, false) if self.spacing == Spacing::Wide => ("[", "]"),
            (true, true) if self.spacing == Spacing::Wide => ("[", "]*"),
            (true, false) => ("", "@"),
            (true, true) => ("", "#"),
        }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marked: HashSet<&Pos> = self.marked.iter().collect();
        let starred: HashSet<&Pos> = self.starred.iter().collect();
        let margin = self.margin();
        let number_width = self.number_width();
        let sign_width = self.sign_width();
        let column =
            |number: &str, sign: &str| format!("{number:>number_width$}{sign:sign_width$}");

        let headings: String = self.cols().map(|col| column(&(col + 1).to_string(), "")).collect();
        writeln!(f, "{:margin$}  {}", "", headings.trim_end())?;
        writeln!(f, "{:margin$} +{}", "", "-".repeat(headings.len() - 1))?;
        for row in self.rows() {
            let mut cells = String::new();
            for at in self.cols().map(|col| Pos::new(row, col)) {
                let (before, after) = self.signs(marked.contains(&at), starred.contains(&at));
                cells += &column(&format!("{before}{}", self.grid[at]), after);
            }
            writeln!(f, "{:>margin$} |{}", row + 1, cells.trim_end())?;
        }
        Ok(())
    }
}

/// Where to centre a window of `side` cells: amid `cells` if it can hold them all, and otherwise
/// on the first.
fn centre_of(cells: &[Pos], side: usize) -> Option<Pos> {
    let middle = |coordinate: fn(&Pos) -> i32| {
        let low = cells.iter().map(coordinate).min()?;
        let high = cells.iter().map(coordinate).max()?;
        (high - low < side as i32).then_some((low + high) / 2)
    };
    match (middle(|at| at.row), middle(|at| at.col)) {
        (Some(row), Some(col)) => Some(Pos::new(row, col)),
        _ => cells.first().copied(),
    }
}

/// How many characters `number` takes.
fn digits(number: i64) -> usize {
    let digits = number.unsigned_abs().checked_ilog10().unwrap_or(0) as usize + 1;
    digits + usize::from(number < 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_centred_amid_cells_that_it_can_hold_and_else_on_the_first() {
        let cells = [Pos::new(2, 9), Pos::new(6, 7)];
        assert_eq!(centre_of(&cells, 5), Some(Pos::new(4, 8)));
        assert_eq!(centre_of(&cells, 4), Some(cells[0]));
        assert_eq!(centre_of(&[], 4), None);
    }

    #[test]
    fn digits_count_as_display_does() {
        for number in [0, 9, 10, 999, 1000, -1, -10, i64::MAX, i64::MIN] {
            assert_eq!(digits(number), number.to_string().len());
        }
    }
}
