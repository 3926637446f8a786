//! From the events of a run to what it did with the grid.

use std::collections::HashMap;

use shark_core_grid::{Grid, Observed, Read, Snapshot, Write};

use super::answer;
use super::recorded::{Ending, Recorded};
use super::shape::{Arrays, Shape};
use super::storage::Storage;
use crate::follow::record::{ArrayId, Role, What};

/// The most cells that are kept, counting a whole grid for each write.
const MOST_CELLS: usize = 4_000_000;

/// `None` if none of the arrays with these `shapes` ever holds `input`.
pub fn observe(
    run: &Recorded,
    storage: &Storage,
    shapes: &HashMap<ArrayId, Shape>,
    input: &Grid,
) -> Option<Observed> {
    let (log, side) = (&run.log, input.side());
    let mut arrays = Arrays::default();
    let (start, first_array) = log.events.iter().enumerate().find_map(|(time, event)| {
        let array = arrays.apply(&event.what)?;
        (shapes.get(&array)?.grid(arrays.rows(array), side) == *input).then_some((time, array))
    })?;
    let mut observed = Observed {
        start,
        first_array,
        end: log.events.len(),
        printed: run.printed.clone(),
        running_answer: storage.last_set(run, 0).map_or(Vec::new(), |it| answer::values(log, it)),
        is_complete: run.ending == Ending::Finished,
        ..Observed::default()
    };

    for (time, event) in log.events.iter().enumerate().skip(start + 1) {
        let path = run.paths[time];
        match event.what {
            What::Read { array, row, column: Some(column), value } => {
                if let Some(shape) = shapes.get(&array)
                    && log.site(event.origin).role != Role::Target
                {
                    let at = shape.cell(row, column, side);
                    observed.reads.push(Read { time, reader: path, at, value });
                }
            }
            What::Write { array, .. } | What::Contents { array, .. } => {
                let Some(&shape) = shapes.get(&array) else { continue };
                let writes = apply(&event.what, &mut arrays, array, shape, side);
                // Zeros that are still being read change nothing, and are no work of any phase.
                if !storage.reads_input(path) || writes.iter().any(|it| it.old != it.new) {
                    let grid = shape.grid(arrays.rows(array), side);
                    observed.snapshots.push(Snapshot { time, writer: path, array, grid, writes });
                }
            }
            _ => {}
        }
        if observed.snapshots.len() * side * side > MOST_CELLS {
            observed.end = time + 1;
            observed.is_complete = false;
            observed.printed.fill(None);
            break;
        }
    }
    Some(observed)
}

/// Takes in an event that changes `array`, and gives the cells that it writes.
fn apply(
    what: &What,
    arrays: &mut Arrays,
    array: ArrayId,
    shape: Shape,
    side: usize,
) -> Vec<Write> {
    if let What::Write { row, column, value, .. } = *what {
        let at = shape.cell(row as i64, column as i64, side);
        let old = shape.number(arrays.rows(array), at, side);
        arrays.apply(what);
        return vec![Write { at, old, new: if value.is_nan() { 0.0 } else { value } }];
    }
    let numbers =
        |arrays: &Arrays| Grid::from_fn(side, |at| shape.number(arrays.rows(array), at, side));
    let is_new = arrays.rows(array).is_empty();
    let before = numbers(arrays);
    arrays.apply(what);
    let after = numbers(arrays);
    // A new array may be the whole result of a phase, even if it is all zeros.
    let old = |at| if is_new { f64::NAN } else { before[at] };
    let changed = after.positions().filter(|&at| old(at) != after[at]);
    changed.map(|at| Write { at, old: old(at), new: after[at] }).collect()
}
