//! Where a program counts the sand that leaves the grid.

use std::collections::BTreeSet;

use crate::follow::probe::{Role, Site};
use crate::follow::timeline::Timeline;

/// A count that moves less often than this on the sample is no running total.
const FEWEST_ADDITIONS: usize = 8;

pub enum Counter {
    Variable(String),
    /// A margin of two cells around the grid.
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
        let mut totals: Vec<Total> = Vec::new();
        let mut record = |time, site, amount: &dyn Fn(i64) -> i64| {
            let before = totals.last().map_or(0, |total| total.amount);
            if amount(before) != before {
                totals.push(Total { time, site, amount: amount(before) });
            }
        };
        match self {
            Self::Border => {
                for change in &timeline.changes {
                    record(change.time, change.site, &|_| change.border);
                }
            }
            Self::Variable(name) => {
                for each in timeline.values.iter().filter(|it| sites[it.site].name == *name) {
                    let value = each.value as i64;
                    record(each.time, each.site, &|before| match sites[each.site].role {
                        Role::Adds { sign } => before.saturating_add(value.saturating_mul(sign)),
                        _ => value,
                    });
                }
            }
        }
        totals
    }
}
