//! Aliasing: arrays that share their cells, where a copy was meant.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::clue::{Cause, Clue};
use super::trace::Trace;
use crate::follow::record::{ArrayId, Role, What};
use crate::source::{Kind, Node};

/// Where an array was made in which a write to one cell, at `time`, changed every row.
pub fn same_rows(trace: &Trace, time: usize) -> Option<Clue> {
    let What::Contents { array, rows, is_write: true } = trace.what(time) else { return None };
    let site = trace.site(time);
    if site.role != Role::Target || site.indexes.len() != 2 || rows.len() < 2 {
        return None;
    }
    let statement = trace.node(time).statement()?;
    let writes = statement.descendants().flat_map(Node::targets).count();
    let is_one_cell = writes == 1 && statement.descendants().all(|it| it.kind() != Kind::Slice);
    if !is_one_cell || rows.iter().any(|row| *row != rows[0]) {
        return None;
    }
    let made = (0..time).rfind(|&time| match trace.what(time) {
        What::Contents { array: made, is_write: true, .. } => {
            made == array && trace.site(time).indexes.len() < 2
        }
        _ => false,
    })?;
    let site = trace.site(made);
    Some(Clue { place: site.place, cause: Cause::SameRows { name: site.name.clone() } })
}

/// Where two names came to share a grid, if a loop writes its cells through one and meanwhile reads
/// them back through the other.
pub fn shared_grid(trace: &Trace, grids: &[ArrayId], times: Range<usize>) -> Option<Clue> {
    let origin = |time: usize| trace.log.events[time].origin;
    let last_times: HashMap<_, _> = times.clone().map(|time| (origin(time), time)).collect();
    let mut writes = HashMap::new();
    let mut tried = HashSet::new();
    for time in times {
        match *trace.what(time) {
            What::Write { array, row, column, .. } if grids.contains(&array) => {
                writes.insert((array, row as i64, column as i64), time);
            }
            What::Read { array, row, column: Some(column), .. } => {
                if let Some(&write) = writes.get(&(array, row, column))
                    && last_times[&origin(write)] > time
                    && tried.insert((origin(write), origin(time)))
                    && let Some(clue) = making(trace, write, time)
                {
                    return Some(clue);
                }
            }
            _ => {}
        }
    }
    None
}

/// The assignment that made the array of one of these two events from that of the other.
fn making(trace: &Trace, write: usize, read: usize) -> Option<Clue> {
    // `row = a[r]` is meant to be a part of `a`.
    if trace.site(write).indexes.len() != trace.site(read).indexes.len() {
        return None;
    }
    let mut both = [binding(trace, write), binding(trace, read)];
    both.sort_by_key(|&(_, assigned)| assigned);
    let [(other, _), (name, Some(assigned))] = both else { return None };
    let (value, _) = trace.assigned(assigned)?;
    if name == other || assigned > write || value.descendants().all(|it| it.text() != other) {
        return None;
    }
    let cause = Cause::Alias { name: name.into(), other: other.into() };
    Some(Clue { place: trace.site(assigned).place, cause })
}

/// The name of the array of the event at `time`, as the outermost caller has it, and when it or one
/// of its rows was last assigned.
fn binding<'a>(trace: &Trace<'a>, mut time: usize) -> (&'a str, Option<usize>) {
    let (mut name, mut place) = (&trace.site(time).name[..], trace.site(time).place);
    loop {
        let is_binding =
            |&it: &usize| trace.site(it).indexes.len() < 2 && trace.site(it).role != Role::Pass;
        let assigned = trace.definitions_at(name, place, time).find(is_binding);
        let parameter = assigned.filter(|&it| trace.site(it).role == Role::Parameter);
        let Some((argument, called)) = parameter.and_then(|it| trace.assigned(it)) else {
            return (name, assigned);
        };
        (name, place, time) = (argument.text(), trace.place(argument), called);
    }
}
