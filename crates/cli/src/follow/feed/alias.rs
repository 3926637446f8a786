//! A write that lands in an array which the program is reading under another name.

use super::Cause;
use super::odd::is_odd;
use super::trace::{START, Trace};
use crate::follow::record::expression::base;
use crate::follow::record::{Event, What};
use crate::source::Part;

/// How many events before a write are searched for what it read.
const RECENT: usize = 60;
/// More than any line that merely fed the write.
const ALIAS: f64 = 1.5;

impl Trace<'_> {
    /// Adds the line that made the array which is written at `time`, if it is to blame.
    pub(super) fn alias(&mut self, time: usize) -> Option<()> {
        let log = self.past.log;
        let origin = log.events[time].origin;
        let array = base(self.past.node(origin).part(Part::Target)?)?;
        let name = &log.site(origin).name;
        // Arrays that share a row all change with one write.
        let around = log.events.iter().skip(time.saturating_sub(2)).take(5);
        let written = Vec::from_iter(around.filter_map(|event| match event.what {
            What::Write { array, .. } if event.origin == origin => Some(array),
            _ => None,
        }));
        let reads_it = |event: &&Event| match event.what {
            What::Read { array, .. } => {
                written.contains(&array) && log.site(event.origin).name != *name
            }
            _ => false,
        };
        let read = log.events[time.saturating_sub(RECENT)..time].iter().rfind(reads_it);
        let shared = read.filter(|_| log.site(origin).indexes.len() > 1).and_then(|read| {
            let other = &log.site(read.origin).name;
            let is_alias = |event: &&Event| {
                let value = self.past.node(event.origin).part(Part::Value).and_then(base);
                log.site(event.origin).indexes.len() < 2
                    && value.is_some_and(|it| it.text() == other)
            };
            let mut changes = self.past.changes(array, time).into_iter().map(|it| &log.events[it]);
            Some((self.past.node(changes.find(is_alias)?.origin), other))
        });
        match shared {
            Some((maker, other)) => {
                self.add(maker, ALIAS, Cause::Shares { name: name.clone(), other: other.clone() });
            }
            None => {
                let maker = self.past.maker(array, time).filter(|&it| is_odd(it))?;
                self.add(maker, START, Cause::Makes(name.clone()));
            }
        }
        Some(())
    }
}
