//! The step of the walk from a value to the assignment, the call or the loop that gave it.

use super::shape::{is_blank_or_copy, is_plain, loops, numbers, table};
use super::trace::{DECAY, FORMULA, HANDED_ON, LOOP, PLAIN, START, Trace};
use super::{Cause, Weights};
use crate::follow::record::{Role, What};
use crate::source::{Kind, Node, Part};

impl<'a> Trace<'a> {
    /// Follows the event at `time`, which gave something its value.
    pub(super) fn change(&mut self, time: usize, weight: f64) {
        let event = &self.past.log.events[time];
        let (node, site) = (self.past.node(event.origin), self.past.log.site(event.origin));
        let name = site.name.clone();
        let cause = match (&event.what, site.role) {
            (What::Put { numbers }, _) => Cause::Puts { name, numbers: numbers.clone() },
            (&What::Value { value, .. }, _) if value.is_nan() => Cause::Makes(name),
            (&What::Value { value, .. }, Role::Parameter) => Cause::Passes(vec![(name, value)]),
            (&What::Value { value, .. }, Role::Loop) => Cause::Round(vec![(name, value)]),
            (&What::Value { value, .. }, _) => Cause::Sets(vec![(name, value)]),
            (&What::Write { value, .. }, Role::Target) if !value.is_nan() => {
                let cell = node.part(Part::Target).filter(|it| it.kind() == Kind::Subscript);
                cell.map_or(Cause::Makes(name), |it| Cause::Sets(vec![(it.text().into(), value)]))
            }
            _ => Cause::Makes(name),
        };
        let value = node.part(Part::Value).unwrap_or(node);
        let is_input = node.reads_input() && (node.kind() == Kind::Binary || is_plain(value));
        let likelihood = match site.role {
            Role::Parameter => return self.argument(time, weight, cause).unwrap_or_default(),
            Role::Loop => return self.round(node, time, weight, cause).unwrap_or_default(),
            // A size or a count of steps, as it was read.
            _ if is_input && loops(node).next().is_none() => return,
            _ if is_input => PLAIN,
            _ if node.text().ends_with("++") || node.text().ends_with("+= 1") => PLAIN,
            Role::Update => FORMULA,
            Role::Pass => START,
            Role::Target if matches!(value.kind(), Kind::Number | Kind::Boolean) => FORMULA,
            _ if is_blank_or_copy(value) => START,
            _ if value.text() == "0" || value.kind() == Kind::Boolean => START,
            _ if is_plain(value) => PLAIN,
            _ => FORMULA,
        };
        self.add(node, weight * likelihood, cause);
        let value = weight * if likelihood <= START { HANDED_ON } else { DECAY };
        let guards = if site.role == Role::Assign { value * START } else { value };
        self.statement(event.origin, time, Weights { value, place: value * START, guards });
    }

    fn argument(&mut self, time: usize, weight: f64, cause: Cause) -> Option<()> {
        let (argument, called) = self.past.argument(time)?;
        self.add(argument, weight * if is_plain(argument) { START } else { FORMULA }, cause);
        self.expression(argument, called, weight * HANDED_ON);
        Some(())
    }

    fn round(&mut self, name: Node<'a>, time: usize, weight: f64, cause: Cause) -> Option<()> {
        let log = self.past.log;
        let repeat = name.ancestors().find(|it| it.kind().is_loop())?;
        let Some(items) = repeat.part(Part::Value) else {
            self.add(repeat.part(Part::Condition).unwrap_or(name), weight * LOOP, cause);
            return Some(());
        };
        let Some(table) = table(items).or_else(|| self.table(items)) else {
            self.add(items, weight * if is_plain(items) { PLAIN } else { START }, cause);
            self.expression(items, time, weight * HANDED_ON);
            return Some(());
        };
        let body = (time..log.events.len())
            .find(|&it| log.site(log.events[it].origin).role != Role::Loop)?;
        let values = self.past.values(repeat.part(Part::Target)?, body);
        let taken: Vec<f64> = values.iter().map(|it| it.1).collect();
        let entry = table.children().find(|&it| numbers(it).is_some_and(|it| it == taken));
        let cause = if values.is_empty() { cause } else { Cause::Round(values) };
        self.add_entry(table, entry.unwrap_or(table), weight, cause);
        Some(())
    }
}
