//! The text that the probes write, read into events. It has one record a line:
//!
//! | record | means |
//! |---|---|
//! | `has ARRAY CELLS` | the next probe found a container new or changed |
//! | `at SITE ARRAY VALUE INDEX…` | it is subscripted |
//! | `now SITE VALUE` | a variable after its statement |
//! | `bind SITE ARRAY` | `now` for a container |
//! | `put SITE` | something is put in one |
//! | `test SITE 0-OR-1`, `call SITE`, `back SITE` | a condition, a call and its end |
//! | `outside SITE DEPTH INDEX SIZE`, `unset SITE`, `overflow SITE`, `deep SITE` | a fault |
//! | `full` | the log has reached its size, and the program is stopped |
//!
//! CELLS are runs such as `1,0:7 8;`: the indexes of a first cell, and the numbers from there on.
//! A string of digits is a run of its own, as in `1,2:'9;`.
//! Nothing is buffered, so the log holds all that happened however the program ends.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use super::arrays::{Arrays, Container, number};
use super::event::{Event, Log, Origin, Outside, Strings, What};
use super::site::{Role, Site};
use crate::source::Source;

#[derive(Default)]
struct Parser {
    log: Log,
    arrays: Arrays,
    /// What the next probe found.
    found: Vec<(u32, Container)>,
    /// The calls that are running.
    calls: Vec<Origin>,
    origins: HashMap<(usize, Option<Origin>), Origin>,
    /// By site, what the assignments under way aim at.
    targets: HashMap<usize, Vec<(u32, Vec<i64>)>>,
}

impl Log {
    /// Reads up to the first line that makes no sense, since the program may have spoilt it.
    pub(super) fn parse(text: &str, sources: Arc<[Source]>, sites: Vec<Site>) -> Self {
        let mut parser =
            Parser { log: Self { sources, sites, ..Self::default() }, ..Parser::default() };
        let mut lines = text.split_inclusive('\n');
        parser.log.is_cut = lines.any(|line| parser.record(line).is_none());
        parser.log
    }
}

impl Parser {
    fn record(&mut self, line: &str) -> Option<()> {
        let (tag, rest) = line.strip_suffix('\n')?.split_once(' ')?;
        let (subject, rest) = rest.split_once(' ').unwrap_or((rest, ""));
        if tag == "has" {
            self.found.push((subject.parse().ok()?, Container::parse(rest)));
            return Some(());
        }
        let site = subject.parse().ok().filter(|&site| site < self.log.sites.len())?;
        let mut numbers = rest.split_ascii_whitespace().map(number);
        match tag {
            "at" => self.at(site, numbers.next()? as u32, numbers.next()?, numbers.collect()),
            "bind" => self.bind(site, numbers.next()? as u32),
            "now" => self.now(site, numbers.next()?),
            "put" => self.push(site, [What::Put]),
            "test" => self.push(site, [What::Test { holds: numbers.next()? != 0.0 }]),
            "call" => {
                self.push(site, [What::Call]);
                let origin = self.origin(site);
                self.calls.push(origin);
            }
            "back" => self.back(site),
            "outside" => {
                let [depth, index, size] = [numbers.next()?, numbers.next()?, numbers.next()?];
                let (depth, index, size) = (depth as usize, index as i64, size as i64);
                let (origin, time) = (self.origin(site), self.log.events.len());
                self.log.outside.push(Outside { origin, time, depth, index, size });
            }
            "unset" => self.log.unset = Some(site),
            "overflow" => self.log.overflow = Some(site),
            "deep" => self.log.deep = Some(site),
            _ => return None,
        }
        Some(())
    }

    fn origin(&mut self, site: usize) -> Origin {
        let caller = self.calls.last().copied();
        let log = &mut self.log;
        *self.origins.entry((site, caller)).or_insert_with(|| {
            let mut calls = caller.into_iter().flat_map(|it| log.callers(it).chain([it]));
            let recursion = calls.find(|call| log.origins[call.0].0 == site);
            drop(calls);
            recursion.unwrap_or_else(|| {
                log.origins.push((site, caller));
                Origin(log.origins.len() - 1)
            })
        })
    }

    fn push(&mut self, site: usize, whats: impl IntoIterator<Item = What>) {
        let origin = self.origin(site);
        self.log.events.extend(whats.into_iter().map(|what| Event::new(origin, what)));
    }

    /// Logs how the containers that the probe at `site` found have changed.
    fn take_found(&mut self, site: usize, is_write: impl Fn(&Arrays, u32) -> bool) {
        for (number, mut container) in mem::take(&mut self.found) {
            let rows = mem::take(&mut container.strings);
            if !rows.is_empty() {
                let origin = self.origin(site);
                self.log.strings.push(Strings { origin, rows });
            }
            let is_write = is_write(&self.arrays, number);
            let changes = self.arrays.update(number, container, is_write);
            self.push(site, changes);
        }
    }

    fn at(&mut self, site: usize, array: u32, value: f64, indexes: Vec<f64>) {
        self.take_found(site, |_, _| false);
        if indexes.iter().any(|index| index.is_nan()) {
            return;
        }
        let indexes: Vec<i64> = indexes.iter().map(|&index| index as i64).collect();
        let reads = self.arrays.read(array, &indexes, value);
        let origin = self.origin(site);
        let event = |what| Event { origin, what, indexes: indexes.clone() };
        self.log.events.extend(reads.into_iter().map(event));
        if self.log.sites[site].role == Role::Target {
            self.targets.entry(site).or_default().push((array, indexes));
        }
    }

    fn bind(&mut self, site: usize, array: u32) {
        let role = self.log.sites[site].role;
        let events_before = self.log.events.len();
        // A write in place may reach any array that shares its rows. An assignment reaches only one.
        self.take_found(site, |arrays, number| match role {
            Role::Assign => number == array,
            Role::Update => true,
            Role::Target | Role::Pass => arrays.knows(number),
            _ => false,
        });
        let target = self.targets.get_mut(&site).and_then(Vec::pop);
        if let Some((array, indexes)) = target
            && self.log.events.len() == events_before
        {
            let same_value = self.arrays.written(array, &indexes);
            self.push(site, same_value);
        }
        if !matches!(role, Role::Target | Role::Pass) {
            let binds = self.arrays.bind(array);
            self.push(site, binds);
        }
    }

    fn now(&mut self, site: usize, value: f64) {
        if !matches!(self.log.sites[site].role, Role::Target | Role::Pass) {
            self.push(site, [What::Value { value }]);
        }
    }

    /// Calls that an exception has ended end here too.
    fn back(&mut self, site: usize) {
        let depth = self.calls.iter().rposition(|call| self.log.origins[call.0].0 == site);
        let ended = self.calls.drain(depth.unwrap_or(self.calls.len())..).rev();
        self.log.events.extend(ended.map(|origin| Event::new(origin, What::Return)));
    }
}
