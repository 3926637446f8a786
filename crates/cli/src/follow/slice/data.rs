//! Data dependence: the variables, subscripts and calls that a value was computed from.

use std::collections::{HashSet, VecDeque};

use super::trace::Trace;
use crate::follow::record::{ArrayId, Role, What};
use crate::source::{Kind, Node, Part};

/// A slice ends here. The nearest uses come first, and are the ones that matter.
const MOST_USES: usize = 200;
/// How many variables a table is followed through.
const MOST_HOPS: usize = 6;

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

/// The entry of a table that a subscript or a loop's variable stands for. It must be all numbers,
/// and agree with the number in the log.
fn entry_read<'a>(trace: &Trace<'a>, node: Node<'a>, time: usize) -> Option<Node<'a>> {
    let event = if node.is_path() {
        trace.definitions(node, time).next().filter(|&it| trace.site(it).role == Role::Loop)?
    } else {
        trace.last_evaluation(node, time)?
    };
    let entry = written_out(trace, node, time, MOST_HOPS)?;
    let agrees = match (trace.number(event), entry.text().parse::<f64>()) {
        // A `float` holds 0.07 only nearly.
        (Some(logged), Ok(written)) => (logged - written).abs() < 1e-6,
        (logged, written) => logged.is_none() && written.is_err(),
    };
    (agrees && entry.entries().into_iter().all(Node::is_literal)).then_some(entry)
}

/// The table, or the part of one, that `node` stands for at `time`.
fn written_out<'a>(
    trace: &Trace<'a>,
    node: Node<'a>,
    time: usize,
    hops: usize,
) -> Option<Node<'a>> {
    let hops = hops.checked_sub(1)?;
    if let Some(chain) = node.chain() {
        let read = trace.last_evaluation(node, time)?;
        let table = written_out(trace, chain.root, read, hops)?;
        return Some(table.entry(&trace.log.events[read].indexes)).filter(|&entry| entry != table);
    }
    if !node.is_path() {
        return node.table();
    }
    let Some(definition) = trace.definitions(node, time).next() else {
        // The globals of C and Java are set before any probe runs.
        return trace.variable(node)?.value?.table();
    };
    let (value, time) = trace.assigned(definition)?;
    match trace.site(definition).role {
        Role::Assign | Role::Parameter => written_out(trace, value, time, hops),
        Role::Loop => {
            item_of_loop(trace, definition, |items| written_out(trace, items, time, hops))
        }
        _ => None,
    }
}

/// What the loop's variable that is logged at `time` took from a table. The number of rounds so
/// far tells, if the loop always runs to its end.
fn item_of_loop<'a>(
    trace: &Trace<'a>,
    time: usize,
    table_of: impl Fn(Node<'a>) -> Option<Node<'a>>,
) -> Option<Node<'a>> {
    let (variable, site) = (trace.node(time), trace.site(time));
    let repeat = variable.loops().next()?;
    let ends_it = |node: Node<'_>| match node.kind() {
        Kind::Break => node.loops().next() == Some(repeat),
        kind => kind == Kind::Return,
    };
    if repeat.descendants().any(ends_it) {
        return None;
    }
    let (mut target, mut items) = (repeat.part(Part::Target)?, repeat.part(Part::Value)?);
    if items.kind() == Kind::Call && items.is_named("zip") {
        let mut pairs = target.children().zip(items.parts(Part::Argument));
        (target, items) = pairs.find(|(target, _)| target.span().contains(variable.span()))?;
    }
    let table = table_of(items)?;
    let is_round = |&it: &usize| {
        trace.site(it) == site && matches!(trace.what(it), What::Value { .. } | What::Bind { .. })
    };
    let round = (0..time).filter(is_round).count().checked_rem(table.children().count())?;
    target.unpack(&site.name, table.children().nth(round)?)
}
