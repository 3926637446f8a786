//! Which entry of a table, as the source writes it out, a run has read.

use super::trace::Trace;
use crate::follow::record::{Role, What};
use crate::source::{Kind, Node, Part};

/// How many variables a table is followed through.
const MOST_HOPS: usize = 6;

/// The entry of a table that a subscript or a loop's variable stands for. It must be all numbers,
/// and agree with the number in the log.
pub fn entry_read<'a>(trace: &Trace<'a>, node: Node<'a>, time: usize) -> Option<Node<'a>> {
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

/// The outermost table that an entry is in. `dr, dc = [..], [..]` has two.
pub fn whole_table(entry: Node<'_>) -> Node<'_> {
    let is_unpacked = |list: Node<'_>| {
        let assignment = list.parent().filter(|it| it.kind() == Kind::Assignment);
        assignment.is_some_and(|it| it.targets().len() > 1)
    };
    let is_table = |it: &Node<'_>| match it.kind() {
        Kind::List | Kind::Tuple => !is_unpacked(*it),
        kind => matches!(kind, Kind::Dictionary | Kind::Pair),
    };
    entry.ancestors().take_while(is_table).last().unwrap_or(entry)
}
