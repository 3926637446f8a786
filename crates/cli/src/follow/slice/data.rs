//! Data dependence: the variables, subscripts and calls that a value was computed from.

use std::collections::{HashSet, VecDeque};

use super::table::entry_read;
use super::trace::Trace;
use crate::follow::record::{ArrayId, Role, What};
use crate::source::{Kind, Node, Part};

/// A slice ends here. The nearest uses come first, and are the ones that matter.
const MOST_USES: usize = 200;

/// One evaluation of a variable, a subscript or a call.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub node: Node<'a>,
    /// It was evaluated just before this.
    pub time: usize,
    /// How many steps it is from the start of the slice.
    pub distance: usize,
    /// The entry of a table that it read, as the source has it.
    pub entry: Option<Node<'a>>,
}

/// All that `expressions` depend on at `time`, the nearest first. A cell of the `grids` ends a path,
/// since a part of the program is judged on the grid that it found.
pub fn slice<'a>(
    trace: &Trace<'a>,
    grids: &[ArrayId],
    expressions: Vec<Node<'a>>,
    time: usize,
) -> Vec<Use<'a>> {
    let mut uses = Vec::new();
    let mut seen = HashSet::new();
    let mut pending = VecDeque::from_iter(expressions.into_iter().map(|node| (node, time, 0)));
    while uses.len() < MOST_USES
        && let Some((expression, time, distance)) = pending.pop_front()
    {
        for node in operands(trace, expression, time) {
            if !seen.insert((trace.place(node), time)) {
                continue;
            }
            let found = Use { node, time, distance, entry: entry_read(trace, node, time) };
            let inputs = inputs(trace, grids, found);
            pending.extend(inputs.into_iter().map(|(node, time)| (node, time, distance + 1)));
            uses.push(found);
        }
    }
    uses
}

/// The variables, subscripts and calls in an expression, but not in their indexes.
fn operands<'a>(trace: &Trace<'a>, node: Node<'a>, time: usize) -> Vec<Node<'a>> {
    if node.is_path() || node.chain().is_some() || returned(node).is_some() {
        return vec![node];
    }
    if node.kind() == Kind::Conditional {
        return branch_taken(trace, node, time).map_or(Vec::new(), |it| operands(trace, it, time));
    }
    // Its later operands may not have been evaluated.
    if node.is_logical() {
        return Vec::new();
    }
    let is_data = |child: &Node<'_>| {
        !matches!(child.role(), Some(Part::Name | Part::Type | Part::Condition | Part::Target))
    };
    node.children().filter(is_data).flat_map(|child| operands(trace, child, time)).collect()
}

fn branch_taken<'a>(trace: &Trace<'a>, conditional: Node<'a>, time: usize) -> Option<Node<'a>> {
    let condition = trace.place(conditional.part(Part::Condition)?);
    let holds = (0..time).rev().find_map(|time| match *trace.what(time) {
        What::Test { holds } if trace.is_inside(time, condition) => Some(holds),
        _ => None,
    })?;
    conditional.part(if holds { Part::Body } else { Part::Else })
}

/// What a call returns, if its function is the learner's and has one `return`.
fn returned(call: Node<'_>) -> Option<Node<'_>> {
    if call.kind() != Kind::Call {
        return None;
    }
    let function = call.source().function(call.name()?.text())?;
    match Vec::from_iter(function.descendants().filter(|it| it.kind() == Kind::Return))[..] {
        [only] => only.part(Part::Value),
        _ => None,
    }
}

/// The expressions that a use took its value from, each with its time.
fn inputs<'a>(trace: &Trace<'a>, grids: &[ArrayId], found: Use<'a>) -> Vec<(Node<'a>, usize)> {
    let Use { node, time, entry, .. } = found;
    if node.is_path() {
        return if entry.is_some() { Vec::new() } else { variable_inputs(trace, node, time) };
    }
    let Some(end) = trace.last_evaluation(node, time) else { return Vec::new() };
    match *trace.what(end) {
        What::Read { array, .. } if grids.contains(&array) => Vec::new(),
        What::Read { .. } if entry.is_some() => {
            trace.indexes(trace.site(end)).into_iter().map(|index| (index, time)).collect()
        }
        What::Read { array, row, column, .. } => {
            let wrote_it = |&time: &usize| match *trace.what(time) {
                What::Write { array: written, row: r, column: c, .. } => {
                    (written, r as i64, Some(c as i64)) == (array, row, column)
                }
                _ => false,
            };
            match (0..end).rfind(wrote_it) {
                Some(write) => definition_inputs(trace, write),
                None => Vec::from_iter(node.base().map(|array| (array, end))),
            }
        }
        _ => Vec::from_iter(returned(node).map(|value| (value, end))),
    }
}

/// A number comes from its last definition, and a container from all since it was made.
fn variable_inputs<'a>(trace: &Trace<'a>, path: Node<'a>, time: usize) -> Vec<(Node<'a>, usize)> {
    let mut inputs = Vec::new();
    for definition in trace.definitions(path, time).take(MOST_USES) {
        inputs.extend(definition_inputs(trace, definition));
        if !matches!(trace.site(definition).role, Role::Target | Role::Pass) {
            return inputs;
        }
    }
    // A field or a method, as in `queue.pop`, depends on its object.
    inputs.extend(path.object().map(|object| (object, time)));
    inputs
}

fn definition_inputs<'a>(trace: &Trace<'a>, time: usize) -> Vec<(Node<'a>, usize)> {
    let node = trace.node(time);
    if node.kind() == Kind::Call {
        return node.parts(Part::Argument).map(|argument| (argument, time)).collect();
    }
    let mut inputs = Vec::from_iter(trace.assigned(time));
    if trace.site(time).role == Role::Update {
        inputs.extend(node.part(Part::Target).map(|old_value| (old_value, time)));
    }
    inputs
}
