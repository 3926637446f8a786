//! Which arrays hold the grid, as opposed to flags, counts and buffers.
//!
//! On a counterexample full of zeros, any array would pass for the grid. So this is found on inputs
//! with large amounts, and since arrays are new in every run, it is kept as the code that handles
//! them.

use std::collections::{HashMap, HashSet};

use shark_core_grid::{CallPath, Grid, Input, Problem, is_amount, is_full_of_amounts};

use super::answer;
use super::recorded::Recorded;
use super::shape::{Arrays, Shape};
use crate::follow::record::{ArrayId, Log, Site, What};
use crate::frames;
use crate::source::{Place, Source, Span, Variable};

#[derive(Default)]
pub struct Storage {
    shapes: HashMap<CallPath, Shape>,
    /// The code that writes until the input is held.
    readers: HashSet<CallPath>,
    /// The variable that is printed as each number of the answer.
    printed_names: HashMap<usize, String>,
}

/// Where and when the input is first held.
pub struct Holding {
    pub time: usize,
    pub array: ArrayId,
    pub shape: Shape,
}

impl Storage {
    /// Learns from a run on `input`, if its amounts are large and some array holds them.
    pub fn learn<P: Problem>(&mut self, input: &Input<P>, run: &Recorded) {
        let grid = input.grid();
        if !is_full_of_amounts::<P>(&grid) {
            return;
        }
        let Some(first) = first_holding(&run.log, &grid) else { return };
        let mut arrays = arrays_like_the_grid(input, &run.log, &first);
        for array in namesakes(&run.log, &first) {
            arrays.entry(array).or_insert(first.shape);
        }
        for (time, (event, &path)) in run.log.events.iter().zip(&run.paths).enumerate() {
            if let Some(&shape) = named_array(&event.what).and_then(|array| arrays.get(&array)) {
                self.shapes.entry(path).or_insert(shape);
            }
            if time <= first.time && is_write(&event.what) {
                self.readers.insert(path);
            }
        }

        for (index, number) in run.printed.iter().enumerate() {
            if let Some(time) = number.and_then(|number| answer::last_set(&run.log, number, None)) {
                let name = &run.log.site(run.log.events[time].origin).name;
                self.printed_names.entry(index).or_insert(name.clone());
            }
        }
    }

    pub fn is_known(&self) -> bool {
        !self.shapes.is_empty()
    }

    pub fn is_transposed(&self) -> bool {
        self.shapes.values().any(|shape| shape.is_transposed())
    }

    /// The arrays of a run that hold the grid.
    pub fn arrays(&self, run: &Recorded) -> HashMap<ArrayId, Shape> {
        // A row under a name of its own is handled by the same code as its grid.
        let with_rows = run.log.events.iter().filter_map(|event| match event.what {
            What::Contents { array, ref rows, .. } if rows.len() > 1 => Some(array),
            What::Write { array, row: 1.., .. } => Some(array),
            _ => None,
        });
        let with_rows: HashSet<ArrayId> = with_rows.collect();
        let mut arrays = HashMap::new();
        for (event, path) in run.log.events.iter().zip(&run.paths) {
            if let Some((array, &shape)) = named_array(&event.what).zip(self.shapes.get(path))
                && with_rows.contains(&array) != (shape == Shape::Flat)
            {
                arrays.entry(array).or_insert(shape);
            }
        }
        arrays
    }

    pub fn reads_input(&self, path: CallPath) -> bool {
        self.readers.contains(&path)
    }

    /// When the variable that is printed as a number of the answer is last set.
    pub fn last_set(&self, run: &Recorded, index: usize) -> Option<usize> {
        let name = self.printed_names.get(&index)?;
        answer::last_set(&run.log, (*run.printed.get(index)?)?, Some(name))
    }
}

fn count_amounts<P: Problem>(grid: &Grid) -> usize {
    grid.cells().iter().filter(|&&cell| is_amount::<P>(cell as f64)).count()
}

pub fn first_holding(log: &Log, grid: &Grid) -> Option<Holding> {
    let mut arrays = Arrays::default();
    log.events.iter().enumerate().find_map(|(time, event)| {
        let array = arrays.apply(&event.what)?;
        let holds = |shape: &Shape| shape.grid(arrays.rows(array), grid.side()) == *grid;
        Some(Holding { time, array, shape: Shape::all().find(holds)? })
    })
}

/// The arrays that hold a right grid at some time, or else a whole grid of amounts. A grid that has
/// gone wrong is still unlike any array of flags.
fn arrays_like_the_grid<P: Problem>(
    input: &Input<P>,
    log: &Log,
    first: &Holding,
) -> HashMap<ArrayId, Shape> {
    let side = input.shape().side;
    let right: HashSet<Grid> = frames::grids(input, None).into_iter().collect();
    let shapes =
        [first.shape].into_iter().chain(Shape::all().filter(|it| it.goes_with(first.shape)));
    let shapes: Vec<Shape> = shapes.collect();

    let mut arrays = Arrays::default();
    let mut best: HashMap<ArrayId, (usize, Shape)> =
        [(first.array, (usize::MAX, first.shape))].into();
    for event in &log.events {
        let Some(array) = arrays.apply(&event.what) else { continue };
        let rows = arrays.rows(array);
        for &shape in &shapes {
            let to_beat = best.get(&array).map_or(0, |&(likeness, _)| likeness);
            if to_beat == usize::MAX || !shape.is_whole(rows, side) {
                continue;
            }
            let grid = shape.grid(rows, side);
            let likeness =
                if right.contains(&grid) { usize::MAX } else { count_amounts::<P>(&grid) };
            if likeness > to_beat && is_full_of_amounts::<P>(&grid) {
                best.insert(array, (likeness, shape));
            }
        }
    }
    best.into_iter().map(|(array, (_, shape))| (array, shape)).collect()
}

/// The arrays that later go by a name which the input had. Such a one is the grid, however spoilt.
fn namesakes(log: &Log, first: &Holding) -> Vec<ArrayId> {
    let scopes = scopes(log);
    let named = || {
        log.events[first.time..].iter().filter_map(|event| {
            let site = log.site(event.origin);
            let variable = (&site.name, scopes[&(site.place, site.name.as_str())]);
            Some((named_array(&event.what)?, variable))
        })
    };
    let names: HashSet<_> = named().filter(|it| it.0 == first.array).map(|it| it.1).collect();
    named().filter(|(_, name)| names.contains(name)).map(|(array, _)| array).collect()
}

/// The scope of the variable that each site names. The same name elsewhere is another variable.
fn scopes(log: &Log) -> HashMap<(Place, &str), Option<Span>> {
    let variables = Vec::from_iter(log.sources.iter().map(Source::variables));
    let scope = |Site { place, name, .. }: &Site| {
        let name = log.node(*place).descendants().find(|it| it.text() == name)?;
        Some(Variable::meant_by(name, &variables[place.file])?.scope.span())
    };
    log.sites.iter().map(|site| ((site.place, site.name.as_str()), scope(site))).collect()
}

/// The array that an event's site names. A change is logged by whichever site next looks.
fn named_array(what: &What) -> Option<ArrayId> {
    match *what {
        What::Read { array, .. } | What::Bind { array } => Some(array),
        _ => None,
    }
}

pub fn is_write(what: &What) -> bool {
    matches!(what, What::Write { .. } | What::Contents { is_write: true, .. })
}
