//! Square grids, positions on them and the directions between those.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::Text;

/// A cell, on the grid or off it. The fields count from 0; `Display` counts from 1, as people do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

impl Pos {
    /// The cell in `row` and `col`, counted from 0.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The cell `distance` cells away in direction `dir`. A negative distance goes backwards.
    pub fn step(self, dir: Dir, distance: i32) -> Self {
        const OFFSETS: [(i32, i32); 8] =
            [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
        let (down, right) = OFFSETS[dir as usize];
        Self::new(self.row + down * distance, self.col + right * distance)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row + 1, self.col + 1)
    }
}

/// The eight directions, clockwise from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Dir {
    Left,
    UpLeft,
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
}

impl Dir {
    const ALL: [Self; 8] = [
        Self::Left,
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
    ];
    /// The directions of the cells that share an edge with a cell.
    pub const EDGES: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];
    /// The directions of the cells that share only a corner with a cell.
    pub const DIAGONALS: [Self; 4] = [Self::UpLeft, Self::UpRight, Self::DownRight, Self::DownLeft];

    /// This direction after `eighths` of a full turn clockwise, or anticlockwise if negative.
    pub fn turned(self, eighths: i32) -> Self {
        let index = (self as i32 + eighths).rem_euclid(8) as usize;
        Self::ALL[index]
    }

    /// The direction in words. The English is also its id in a trace.
    pub fn name(self) -> Text {
        match self {
            Self::Left => Text::new("left", "왼쪽"),
            Self::UpLeft => Text::new("up-left", "왼쪽 위"),
            Self::Up => Text::new("up", "위쪽"),
            Self::UpRight => Text::new("up-right", "오른쪽 위"),
            Self::Right => Text::new("right", "오른쪽"),
            Self::DownRight => Text::new("down-right", "오른쪽 아래"),
            Self::Down => Text::new("down", "아래쪽"),
            Self::DownLeft => Text::new("down-left", "왼쪽 아래"),
        }
    }
}

/// A square grid.
///
/// # Panics
///
/// Indexing off the grid panics; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T = i64> {
    side: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Asks `cell` for each cell, in reading order.
    pub fn from_fn(side: usize, cell: impl FnMut(Pos) -> T) -> Self {
        Self { side, cells: reading_order(side).map(cell).collect() }
    }

    /// A grid of what `convert` makes of each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { side: self.side, cells: self.cells.iter().map(convert).collect() }
    }

    /// The number of rows, which is also the number of columns.
    pub fn side(&self) -> usize {
        self.side
    }

    /// All cells, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// All positions, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        reading_order(self.side)
    }

    /// Whether `at` is on the grid.
    pub fn contains(&self, at: Pos) -> bool {
        (at.row as usize) < self.side && (at.col as usize) < self.side
    }

    /// The cell at `at`, or `None` off the grid.
    pub fn get(&self, at: Pos) -> Option<&T> {
        self.contains(at).then(|| &self[at])
    }

    fn offset(&self, at: Pos) -> usize {
        assert!(self.contains(at), "{at} is off the grid");
        at.row as usize * self.side + at.col as usize
    }
}

impl Grid {
    /// The sum of all cells. It saturates, since a mistaken rule can grow without bound.
    pub fn total(&self) -> i64 {
        self.cells.iter().fold(0, |total, &cell| total.saturating_add(cell))
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, at: Pos) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, at: Pos) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

pub(crate) fn reading_order(side: usize) -> impl Iterator<Item = Pos> {
    let side = side as i32;
    (0..side).flat_map(move |row| (0..side).map(move |col| Pos::new(row, col)))
}
