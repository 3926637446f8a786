//! The numbers that a run printed, and the variables that they came from.

use std::collections::HashSet;

use shark_core_grid::{Input, Problem};

use crate::follow::record::{Log, Role, What};
use crate::logs;
use crate::runner::{End, Run};
use crate::source::{Kind, Node};

/// A variable that ends at a smaller number may do so by chance.
const TELLING_NUMBER: i64 = 20;

/// Whether a run ended well, or crashed only once it had printed an answer and nothing else.
pub fn has_answered<P: Problem>(input: &Input<P>, run: &Run) -> bool {
    let reading = logs::answer::read(&run.stdout, &P::solve(input));
    let is_plain = reading.answer.is_some() && reading.errors.is_empty();
    run.succeeded() || matches!(run.end, End::Exited(_)) && is_plain
}

/// Each number of the answer, as far as `stdout` has it. A program that is half written, or that
/// crashes half way, may print only some. Empty if what it prints cannot be made out.
pub fn printed<P: Problem>(input: &Input<P>, stdout: &str, has_ended: bool) -> Vec<Option<i64>> {
    let right = P::solve(input);
    // A debug print of the grid holds no answer.
    let may_be_answer = |line: &&str| {
        let words = line.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
        (1..input.shape().side.max(3)).contains(&words.filter(|word| !word.is_empty()).count())
    };
    let lines = Vec::from_iter(stdout.lines().filter(may_be_answer)).join("\n");
    let lone_number = lines.trim().parse::<f64>().ok().map(|number| number as i64);

    let mut numbers = vec![None; P::ANSWER.len()];
    match (logs::answer::read(&lines, &right).answer, lone_number) {
        (_, Some(number)) => {
            let index = right.numbers().iter().position(|&it| it == number && has_ended);
            numbers[index.unwrap_or(0)] = Some(number);
        }
        (Some(answer), _) if has_ended => {
            numbers = answer.numbers().iter().copied().map(Some).collect()
        }
        _ if !lines.is_empty() => numbers.clear(),
        _ => {}
    }
    numbers
}

/// When the variable that is printed as `number` is last set. `name` is that variable, if another
/// run has shown it.
pub fn last_set(log: &Log, number: i64, name: Option<&str>) -> Option<usize> {
    // It may be handed on to a line that prints.
    let puts_out = |node: &Node<'_>| match node.kind() {
        Kind::Statement => node.prints() || node.descendants().any(|it| it.is_named("append")),
        kind => kind == Kind::Return,
    };
    let outputs = log.sources.iter().flat_map(|source| source.nodes()).filter(puts_out);
    let output_names: HashSet<&str> = outputs.flat_map(Node::descendants).map(Node::text).collect();

    let mut seen = HashSet::new();
    (0..log.events.len()).rev().find(|&time| {
        let What::Value { value, .. } = log.events[time].what else { return false };
        let site = log.site(log.events[time].origin);
        let is_final = seen.insert(&site.name) && matches!(site.role, Role::Assign | Role::Update);
        let is_likely = match name {
            Some(name) => site.name == name,
            None => number.abs() >= TELLING_NUMBER || output_names.contains(site.name.as_str()),
        };
        is_final && value as i64 == number && is_likely
    })
}

/// The times and values of the variable that is set at `time`.
pub fn values(log: &Log, time: usize) -> Vec<(usize, f64)> {
    let name = &log.site(log.events[time].origin).name;
    let mut values = Vec::new();
    for (time, event) in log.events.iter().enumerate() {
        let site = log.site(event.origin);
        if let What::Value { value, .. } = event.what
            && matches!(site.role, Role::Assign | Role::Update)
            && site.name == *name
        {
            values.push((time, value));
        }
    }
    values
}
