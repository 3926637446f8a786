//! Where a program counts the sand that leaves the grid.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::follow::probe::{Role, Site};
use crate::follow::timeline::{Change, Timeline, Value};

/// A count that moves less often than this on the sample is no running total.
const FEWEST_ADDITIONS: usize = 8;

pub enum Counter {
    Variable(String),
    /// The margin around the grid.
    Border,
}

/// The counter's value after a site has changed it.
pub struct Total {
    pub time: usize,
    pub site: usize,
    pub amount: i64,
}

impl Counter {
    /// The one that keeps changing while the tornado moves on the sample, and ends at one of
    /// `answers`. A first total from which the last is taken ends there too, but is no counter.
    pub fn learn(timeline: &Timeline, sites: &[Site], answers: &[i64]) -> Option<Self> {
        let names: BTreeSet<&String> =
            timeline.values.iter().map(|it| &sites[it.site].name).collect();
        let variables = names.into_iter().map(|name| Self::Variable(name.clone()));
        let moving = timeline.changes.first()?.time..=timeline.changes.last()?.time;
        let additions = |counter: &Self| {
            let totals = counter.totals(timeline, sites);
            let ends_at_answer = totals.last().is_some_and(|total| answers.contains(&total.amount));
            let during_moves = totals.iter().filter(|total| moving.contains(&total.time)).count();
            if ends_at_answer { during_moves } else { 0 }
        };
        let best = variables.chain([Self::Border]).max_by_key(additions)?;
        (additions(&best) >= FEWEST_ADDITIONS).then_some(best)
    }

    /// Each new value.
    pub fn totals(&self, timeline: &Timeline, sites: &[Site]) -> Vec<Total> {
        let mut totals = Vec::new();
        let mut amount = 0;
        match self {
            Self::Border => {
                let total = |it: &Change| Total { time: it.time, site: it.site, amount: it.border };
                totals.extend(timeline.changes.iter().map(total));
            }
            Self::Variable(name) => {
                for each in timeline.values.iter().filter(|it| sites[it.site].name == *name) {
                    amount = updated(amount, each, sites);
                    totals.push(Total { time: each.time, site: each.site, amount });
                }
            }
        }
        totals.dedup_by_key(|total| total.amount);
        totals.into_iter().skip_while(|total| total.amount == 0).collect()
    }
}

/// Many programs add up a move's `losses` in a variable of their own first. These are its additions
/// `during` that move, each with its site.
pub fn itemised(
    timeline: &Timeline,
    sites: &[Site],
    during: Range<usize>,
    losses: &[(usize, i64)],
) -> Option<Vec<(usize, i64)>> {
    let &[(counted_at, loss)] = losses else { return None };
    let first = timeline.values.partition_point(|it| it.time < during.start);
    let values = timeline.values[first..].iter().take_while(|it| it.time < during.end);
    let mut by_name: BTreeMap<&str, Vec<(usize, i64)>> = BTreeMap::new();
    for each in values.filter(|it| it.site != counted_at) {
        let additions = by_name.entry(&sites[each.site].name).or_default();
        let held = sum(additions);
        let gain = updated(held, each, sites).saturating_sub(held);
        additions.extend((gain != 0).then_some((each.site, gain)));
    }
    let is_subtotal = |it: &Vec<(usize, i64)>| {
        it.len() > 1 && sum(it) == loss && it.iter().all(|&(_, gain)| gain > 0)
    };
    by_name.into_values().find(is_subtotal)
}

fn sum(additions: &[(usize, i64)]) -> i64 {
    additions.iter().fold(0, |sum, &(_, gain)| sum.saturating_add(gain))
}

/// What a variable that `held` an amount holds after `value`.
fn updated(held: i64, value: &Value, sites: &[Site]) -> i64 {
    let amount = value.value as i64;
    match sites[value.site].role {
        Role::Adds { sign } => held.saturating_add(amount.saturating_mul(sign)),
        _ => amount,
    }
}
