//! The containers of a run, as arrays of rows and columns.

use std::collections::HashMap;

use super::event::{ArrayId, Rows, What};

/// No key past this is a row or a column of a grid that is followed.
const MOST_INDEX: usize = 1 << 13;
const MOST_PLANES: usize = 16;

/// What each index of a container stands for.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Shape {
    #[default]
    Flat,
    Rows,
    PlanesFirst,
    PlanesLast,
}

/// Numbers side by side, and the indexes of the first.
struct Run {
    path: Vec<usize>,
    numbers: Vec<f64>,
    /// Whether it is one cell, with a string that spells the number.
    is_string: bool,
}

/// A container as the probes log it.
#[derive(Default)]
pub struct Container {
    shape: Shape,
    planes: Vec<Rows>,
    /// The numbers that its strings spell.
    pub strings: Rows,
}

impl Container {
    /// Reads `0,0:5 6;1,0:7 8;`, leaving out what has no place in a grid.
    pub fn parse(text: &str) -> Self {
        let runs: Vec<Run> = text.split(';').filter_map(Run::parse).collect();
        let depth = runs.iter().map(|run| run.path.len()).max().unwrap_or(1);
        let runs = || runs.iter().filter(|run| run.path.len() == depth);
        let extent = |level: usize| runs().map(|run| run.end(level)).max().unwrap_or(0);
        let shape = match depth {
            1 => Shape::Flat,
            2 => Shape::Rows,
            // The two indexes that are as long as each other are the row and the column.
            _ if extent(0) == extent(1) || extent(2) < extent(1) => Shape::PlanesLast,
            _ => Shape::PlanesFirst,
        };
        let mut container = Self { shape, planes: vec![Rows::new()], strings: Rows::new() };
        for run in runs() {
            let mut path = run.path.clone();
            for &number in &run.numbers {
                container.set(&path, number, run.is_string);
                path[depth - 1] += 1;
            }
        }
        container
    }

    fn set(&mut self, path: &[usize], number: f64, is_string: bool) {
        let (plane, row, column) = match (self.shape, path) {
            (Shape::PlanesFirst, &[plane, row, column])
            | (Shape::PlanesLast, &[row, column, plane]) => (plane, row, column),
            (Shape::Rows, &[row, column]) => (0, row, column),
            _ => (0, 0, path[0]),
        };
        if plane >= MOST_PLANES {
            return;
        }
        let rows = grown(&mut self.planes, plane, Rows::new());
        let cell = grown(grown(rows, row, Vec::new()), column, f64::NAN);
        if is_string {
            *grown(grown(&mut self.strings, row, Vec::new()), column, f64::NAN) = number;
        } else {
            *cell = number;
        }
    }

    /// The plane, the row and the column that `indexes` name: several planes for a whole object.
    fn places(&self, indexes: &[i64]) -> Vec<(usize, i64, Option<i64>)> {
        let plane = |index: i64| index.rem_euclid(self.planes.len().max(1) as i64) as usize;
        match (self.shape, indexes) {
            (Shape::Flat, &[column]) => vec![(0, 0, Some(column))],
            (Shape::Rows, &[row]) => vec![(0, row, None)],
            (Shape::Flat | Shape::Rows, &[row, column]) => vec![(0, row, Some(column))],
            (Shape::PlanesFirst, &[first, row]) => vec![(plane(first), row, None)],
            (Shape::PlanesFirst, &[it, row, column]) | (Shape::PlanesLast, &[row, column, it]) => {
                vec![(plane(it), row, Some(column))]
            }
            (Shape::PlanesLast, &[row, column]) => {
                (0..self.planes.len()).map(|plane| (plane, row, Some(column))).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Run {
    fn parse(text: &str) -> Option<Self> {
        let (path, numbers) = text.split_once(':')?;
        let index = |word| {
            let index = number(word);
            (0.0..MOST_INDEX as f64).contains(&index).then_some(index as usize)
        };
        let path: Vec<usize> = path.split(',').map(index).collect::<Option<_>>()?;
        let is_string = numbers.starts_with('\'');
        let numbers =
            numbers.trim_start_matches('\'').split_ascii_whitespace().map(number).collect();
        (path.len() <= 3).then_some(Self { path, numbers, is_string })
    }

    /// One past its last index at `level`.
    fn end(&self, level: usize) -> usize {
        self.path[level] + if level + 1 == self.path.len() { self.numbers.len() } else { 1 }
    }
}

pub fn number(word: &str) -> f64 {
    word.parse().unwrap_or(f64::NAN)
}

fn grown<T: Clone>(items: &mut Vec<T>, index: usize, filler: T) -> &mut T {
    if items.len() <= index {
        items.resize(index + 1, filler);
    }
    &mut items[index]
}

/// The containers met so far, by the number that the probes gave each.
#[derive(Default)]
pub struct Arrays {
    containers: HashMap<u32, Container>,
    ids: HashMap<(u32, bool, usize), ArrayId>,
}

impl Arrays {
    pub fn knows(&self, number: u32) -> bool {
        self.containers.contains_key(&number)
    }

    fn id(&mut self, number: u32, shape: Shape, plane: usize) -> ArrayId {
        let next = self.ids.len();
        let is_field = shape == Shape::PlanesLast && plane > 0;
        *self.ids.entry((number, is_field, plane)).or_insert(next)
    }

    pub fn bind(&mut self, number: u32) -> Vec<What> {
        let Some(container) = self.containers.get(&number) else { return Vec::new() };
        let (shape, planes) = (container.shape, container.planes.len());
        (0..planes).map(|plane| What::Bind { array: self.id(number, shape, plane) }).collect()
    }

    pub fn read(&mut self, number: u32, indexes: &[i64], value: f64) -> Vec<What> {
        let Some(container) = self.containers.get(&number) else { return Vec::new() };
        let shape = container.shape;
        let mut reads = Vec::new();
        for (plane, row, column) in container.places(indexes) {
            let rows = &self.containers[&number].planes[plane];
            let held = || cell(rows, row, column?).map(|(row, column)| rows[row][column]);
            let value = if value.is_nan() { held().unwrap_or(value) } else { value };
            reads.push(What::Read { array: self.id(number, shape, plane), row, column, value });
        }
        reads
    }

    /// The write that `indexes` aimed at, if they name one cell.
    pub fn written(&mut self, number: u32, indexes: &[i64]) -> Option<What> {
        let container = self.containers.get(&number)?;
        let [(plane, row, Some(column))] = container.places(indexes)[..] else { return None };
        let (row, column) = cell(&container.planes[plane], row, column)?;
        let value = container.planes[plane][row][column];
        Some(What::Write { array: self.id(number, container.shape, plane), row, column, value })
    }

    /// Takes `new` for what a container holds, and tells how that differs from before.
    pub fn update(&mut self, number: u32, new: Container, is_write: bool) -> Vec<What> {
        let old = self.containers.remove(&number).unwrap_or_default();
        let mut changes = Vec::new();
        for (plane, rows) in new.planes.iter().enumerate() {
            let array = self.id(number, new.shape, plane);
            let changed = old.planes.get(plane).and_then(|old| changed_cells(old, rows));
            match changed.as_deref() {
                Some([]) => {}
                Some(&[(row, column)]) if is_write => {
                    changes.push(What::Write { array, row, column, value: rows[row][column] });
                }
                _ => changes.push(What::Contents { array, rows: rows.clone(), is_write }),
            }
        }
        self.containers.insert(number, new);
        changes
    }
}

/// The cell that two indexes reach. In Python a negative one counts from the end.
fn cell(rows: &Rows, row: i64, column: i64) -> Option<(usize, usize)> {
    let within = |index: i64, length: usize| {
        let index = if index < 0 { index + length as i64 } else { index };
        usize::try_from(index).ok().filter(|&index| index < length)
    };
    let row = within(row, rows.len())?;
    Some((row, within(column, rows[row].len())?))
}

/// `None` if cells are gone.
fn changed_cells(old: &Rows, new: &Rows) -> Option<Vec<(usize, usize)>> {
    if old.len() > new.len() || old.iter().zip(new).any(|(old, new)| old.len() > new.len()) {
        return None;
    }
    let mut changed = Vec::new();
    for (row, numbers) in new.iter().enumerate() {
        let old = old.get(row).map_or(&[][..], |it| it);
        for (column, &number) in numbers.iter().enumerate() {
            let before = old.get(column).copied().unwrap_or(f64::NAN);
            if before != number && !(before.is_nan() && number.is_nan()) {
                changed.push((row, column));
            }
        }
    }
    Some(changed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_third_index_is_split_off_at_whichever_end_it_is() {
        let planes = vec![vec![vec![1.0, 2.0, 3.0]; 3], vec![vec![0.0; 3]; 3]];
        let first: String = (0..3).map(|row| format!("0,{row},0:1 2 3;1,{row},0:0 0 0;")).collect();
        let last: String =
            (0..9).map(|i| format!("{},{},0:{} 0;", i / 3, i % 3, i % 3 + 1)).collect();
        assert_eq!(Container::parse(&first).planes, planes);
        assert_eq!(Container::parse(&last).planes, planes);
    }

    #[test]
    fn a_string_is_neither_a_number_nor_absent() {
        let container = Container::parse("0,0:'5;0,2:6;");
        assert_eq!(format!("{:?}", container.planes), "[[[NaN, NaN, 6.0]]]");
        assert_eq!(container.strings, [[5.0]]);
    }

    #[test]
    fn keys_that_are_no_cells_are_left_out() {
        let container = Container::parse("0.0,0.0:5;-1,0:6;nan:7;99999999,0:8;");
        assert_eq!(container.planes, [[[5.0]]]);
    }
}
