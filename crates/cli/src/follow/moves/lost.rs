//! Where a program counts the sand that leaves the grid.

use std::collections::{BTreeMap, BTreeSet};

use super::cut::Move;
use crate::follow::record::{Role, What};
use crate::follow::timeline::Timeline;

/// A count that moves less often than this on the sample is no running total.
const FEWEST_ADDITIONS: usize = 6;

pub enum Counter {
    Variable(String),
    /// The margin around the grid.
    Margin,
}

/// An addition to a count, perhaps of 0.
#[derive(Clone, Copy)]
pub struct Loss {
    pub time: usize,
    pub amount: i64,
    pub total: i64,
}

impl Counter {
    /// The one that keeps changing while the tornado moves on the sample, and ends at the `printed`
    /// answer or the `right` one. A first total from which the last is taken ends there too, but is
    /// no counter. Failing that, it is a count that is printed, and that the run never adds to.
    /// `name` is that of the variable which is printed.
    pub fn learn(
        timeline: &Timeline<'_>,
        printed: Option<i64>,
        name: Option<&String>,
        right: i64,
    ) -> Option<Self> {
        let sites = &timeline.log.sites;
        let set = sites.iter().filter(|site| matches!(site.role, Role::Assign | Role::Update));
        let names: BTreeSet<&String> = set.map(|site| &site.name).collect();
        let moved = timeline.changes.last()?.time;
        let additions = |counter: &Self| {
            let losses = counter.losses(timeline);
            let is_answer = |it: &Loss| it.total == right || Some(it.total) == printed;
            let count = losses.iter().filter(|it| it.time <= moved && it.amount != 0).count();
            if losses.last().is_some_and(is_answer) { count } else { 0 }
        };
        let variables = names.into_iter().map(|name| Self::Variable(name.clone()));
        let own = name.cloned().map(Self::Variable);
        let mut counters = own.into_iter().chain(variables).chain([Self::Margin]);
        if let Some(counter) = counters.find(|it| additions(it) >= FEWEST_ADDITIONS) {
            return Some(counter);
        }
        let name = name?;
        let counter = Self::Variable(name.clone());
        let is_count = sites.iter().any(|site| site.role == Role::Update && site.name == *name);
        let after_moves = counter.losses(timeline).iter().filter(|it| it.time > moved).count();
        (is_count && after_moves < FEWEST_ADDITIONS).then_some(counter)
    }

    pub fn losses(&self, timeline: &Timeline<'_>) -> Vec<Loss> {
        let Self::Variable(name) = self else {
            let mut losses: Vec<Loss> = Vec::new();
            for change in &timeline.changes {
                for cell in change.cells.iter().filter(|cell| !change.grid.contains(cell.at)) {
                    let amount = cell.new.saturating_sub(cell.old);
                    let total = losses.last().map_or(amount, |it| it.total.saturating_add(amount));
                    losses.push(Loss { time: change.time, amount, total });
                }
            }
            return losses;
        };
        additions(timeline, 0..timeline.routes.len()).remove(&name[..]).unwrap_or_default()
    }
}

/// The losses of a move. Many programs add those up in a variable of their own first, whose
/// additions then tell more.
pub fn itemised(timeline: &Timeline<'_>, made: &Move<'_>) -> Vec<Loss> {
    let [whole] = *made.losses else { return made.losses.to_vec() };
    let adds = |it: &Loss| timeline.log.site(timeline.origin(it.time)).role == Role::Update;
    let is_subtotal = |it: &Vec<Loss>| {
        let is_summed = it.len() > 1 && it[0].total == 0 && it[1..].iter().all(adds);
        is_summed && it[it.len() - 1].total == whole.amount
    };
    let subtotal =
        additions(timeline, made.times.start..whole.time).into_values().find(is_subtotal);
    subtotal.map_or(vec![whole], |additions| additions[1..].to_vec())
}

/// By name, what each variable was given during `times`.
fn additions<'a>(
    timeline: &Timeline<'a>,
    times: std::ops::Range<usize>,
) -> BTreeMap<&'a str, Vec<Loss>> {
    let mut by_name: BTreeMap<&str, Vec<Loss>> = BTreeMap::new();
    for time in times {
        let site = timeline.log.site(timeline.origin(time));
        if let What::Value { value, old } = timeline.log.events[time].what
            && matches!(site.role, Role::Assign | Role::Update)
        {
            let losses = by_name.entry(&site.name).or_default();
            let old = old.map(|old| old as i64).or(losses.last().map(|it| it.total));
            let total = value as i64;
            losses.push(Loss { time, amount: total.saturating_sub(old.unwrap_or(0)), total });
        }
    }
    by_name
}
