//! Every grid is right and the answer is not: what went wrong in a total, or in firestorm's search.

mod search;

use std::collections::HashSet;

use shark_core_grid::{Answer, Grid, Input, Pos, Problem};

use super::feed::Wrong;
use super::finding::{Cause, Deed, Line, WrongNumber};
use super::record::{Log, Role, What};
use super::scope::{Record, Scope};
use super::timeline::Touch;
use crate::frames;
use crate::read::is_right_answer;
use crate::source::{Kind, Node};

/// A variable that ends at a smaller number may do so by chance.
const TELLING_NUMBER: i64 = 20;

/// The first number that is wrong by either reading of the problem.
pub fn wrong_number<P: Problem>(input: &Input<P>, printed: &Answer) -> Option<WrongNumber> {
    let right = P::solve(input);
    let pairs = right.numbers().iter().zip(printed.numbers()).enumerate();
    let mut numbers =
        pairs.map(|(index, (&expected, &actual))| WrongNumber { index, expected, actual });
    numbers.find(|it| it.expected != it.actual).filter(|_| !is_right_answer::<P>(&right, printed))
}

/// For each number of an answer, the variable that is printed as it, if one is.
pub type Printed = Vec<Option<String>>;

pub fn printed(Record { log, answer, .. }: &Record) -> Printed {
    let name = |time: usize| log.site(log.events[time].origin).name.clone();
    let numbers = answer.iter().flat_map(Answer::numbers);
    numbers.map(|&number| ending_at(log, number).next().map(name)).collect()
}

/// What the program did to get `number`, from the time that its steps `ended`.
pub fn explain<P: Problem>(
    scope: &Scope<'_, P>,
    on_sample: &Printed,
    number: WrongNumber,
    ended: usize,
) -> (Option<Deed>, Vec<Line>) {
    let Some(grid) = frames::grids(scope.input, None).pop() else { return (None, Vec::new()) };
    let Record { log, answer, .. } = scope.record;
    // Where both numbers are the same, only the sample tells which variable is which.
    let is_plain =
        answer.iter().flat_map(Answer::numbers).filter(|&&it| it == number.actual).count() == 1;
    let own = on_sample.get(number.index).and_then(Option::as_ref);
    let set = ending_at(log, number.actual)
        .find(|&time| is_plain || own == Some(&log.site(log.events[time].origin).name));
    let mut lines = set.map_or(Vec::new(), |time| {
        scope.fed(time, Cause::Answers(number.actual), Wrong::LastValue)
    });
    let (deed, mut first) = match set {
        _ if number.index > 0 => search::explain(scope, &grid, number, ended),
        Some(time) => total(scope, &grid, number, ended, time),
        None => (None, Vec::new()),
    };
    first.append(&mut lines);
    (deed, first)
}

/// When each variable that may be printed as `number` is last set, the latest first.
fn ending_at(log: &Log, number: i64) -> impl Iterator<Item = usize> {
    // It may be handed on to a line that prints.
    let puts_out = |node: &Node<'_>| match node.kind() {
        Kind::Statement => node.prints() || node.descendants().any(|it| it.is_named("append")),
        kind => kind == Kind::Return,
    };
    let is_output = move |name: &str| {
        let outputs = log.sources.iter().flat_map(|source| source.nodes()).filter(puts_out);
        outputs.flat_map(Node::descendants).any(|it| it.text() == name)
    };
    let mut seen = HashSet::new();
    (0..log.events.len()).rev().filter(move |&time| {
        let What::Value { value, .. } = log.events[time].what else { return false };
        let site = log.site(log.events[time].origin);
        let is_final = seen.insert(&site.name) && matches!(site.role, Role::Assign | Role::Update);
        is_final
            && value == number as f64
            && (number.abs() >= TELLING_NUMBER || is_output(&site.name))
    })
}

/// For a total that is last set at `time`: a cell that it leaves out or takes twice, if what was read
/// for it accounts for the whole.
fn total<P: Problem>(
    scope: &Scope<'_, P>,
    grid: &Grid,
    number: WrongNumber,
    ended: usize,
    time: usize,
) -> (Option<Deed>, Vec<Line>) {
    let (timeline, log) = (scope.timeline, &scope.record.log);
    let name = &log.site(timeline.origin(time)).name;
    let adders = Vec::from_iter(log.sites.iter().filter(|site| site.name == *name));
    let added = |read: &Touch| {
        let What::Read { value, .. } = log.events[read.time].what else { return None };
        let is_added =
            adders.iter().any(|it| it.place.span.contains(timeline.place(read.time).span));
        (read.time > ended && is_added).then_some((read.cell, value as i64))
    };
    let added = Vec::from_iter(timeline.touches.iter().filter_map(added));
    let times_added = |at: Pos| added.iter().filter(|it| it.0 == at && it.1 != 0).count();
    let sum = added.iter().fold(0, |sum: i64, it| sum.saturating_add(it.1));
    if added.is_empty() || sum != number.actual {
        return (None, Vec::new());
    }
    match grid.positions().find(|&at| grid[at] != 0 && times_added(at) != 1) {
        Some(at) if times_added(at) == 0 => {
            let times = ended..timeline.routes.len();
            let lines = scope.kept_out(
                times,
                timeline.place(time),
                Cause::Answers(number.actual),
                Some(at),
            );
            (Some(Deed::Misses(at)), lines)
        }
        twice => (twice.map(Deed::CountsTwice), Vec::new()),
    }
}
