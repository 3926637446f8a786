//! Where a bad index was computed.

use std::iter;

use super::clue::{Cause, Clue};
use super::trace::Trace;
use crate::follow::record::{Outside, Role};
use crate::source::{Kind, Node, Part};

/// When the value of a variable arose, before any copies and calls passed it on.
pub fn first_definition<'a>(trace: &Trace<'a>, name: Node<'a>, time: usize) -> Option<usize> {
    let value = trace.value(name, time)?;
    let copied_from = |&copy: &usize| {
        let (source, time) = trace.assigned(copy)?;
        trace.definitions(source, time).next().filter(|&it| trace.number(it) == Some(value))
    };
    iter::successors(trace.definitions(name, time).next(), copied_from).last()
}

/// The arithmetic of a `definition`, if it has any.
pub fn computed(trace: &Trace, definition: usize) -> Option<Clue> {
    match trace.site(definition).role {
        Role::Update => clue(trace, definition, trace.node(definition)),
        Role::Loop => None,
        _ => {
            let (value, _) = trace.assigned(definition)?;
            let computes = value.descendants().any(|it| it.kind() == Kind::Binary);
            if computes { clue(trace, definition, value) } else { None }
        }
    }
}

/// The arithmetic behind an index that is out of range, or the `i <= n` or `range(n + 1)` of the
/// loop that counted up to it.
pub fn out_of_range(trace: &Trace, outside: &Outside) -> Option<Clue> {
    let index = *trace.indexes(trace.log.site(outside.origin)).get(outside.depth)?;
    let definition = first_definition(trace, index, outside.time)?;
    if trace.number(definition) != Some(outside.index as f64) {
        return None;
    }
    if trace.site(definition).role != Role::Loop {
        return computed(trace, definition);
    }
    let repeat = trace.node(definition).loops().next()?;
    let range = repeat.part(Part::Value).filter(|it| it.is_named("range"));
    clue(trace, definition, repeat.part(Part::Condition).or(range)?)
}

fn clue(trace: &Trace, definition: usize, code: Node<'_>) -> Option<Clue> {
    let (name, value) = (trace.site(definition).name.clone(), trace.number(definition)?);
    Some(Clue { place: trace.place(code), cause: Cause::Computed { name, value } })
}
