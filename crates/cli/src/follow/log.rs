//! The log that the probes write, read into events. It has one record a line:
//!
//! | record | means |
//! |---|---|
//! | `at SITE ARRAY INDEX…` | a probe ran; ARRAY is 0 unless it can hold a grid |
//! | `now ARRAY ROWS` | the array has just changed; `;` ends a row |
//! | `found ARRAY ROWS` | the probe before it found the array new, or changed unseen |
//! | `value SITE NUMBER` | a number is given to a variable |
//! | `outside SITE INDEX SIZE` | an index is out of range |
//! | `end` | the program ended, and nothing is missing |
//!
//! Only the top left corner of a large array is logged.

use std::collections::HashMap;

use super::probe::{Role, Site};

/// Where the probes write, in the program's working folder.
pub const FILE: &str = "probes.log";

pub type ArrayId = u32;
/// The numbers of an array. A flat one has one row.
pub type Rows = Vec<Vec<f64>>;

#[derive(Debug, PartialEq)]
pub enum Event {
    /// An array is subscripted. With two subscripts, `site` is the first one's.
    Touch {
        site: usize,
        array: ArrayId,
        index: i64,
        column: Option<i64>,
    },
    /// An array is seen changed. `site` wrote it, or else only came upon it.
    Snapshot {
        site: usize,
        is_write: bool,
        array: ArrayId,
        rows: Rows,
    },
    Value {
        site: usize,
        value: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outside {
    pub site: usize,
    pub index: i64,
    pub size: i64,
}

#[derive(Default)]
pub struct Log {
    pub events: Vec<Event>,
    pub outside: Vec<Outside>,
    pub is_whole: bool,
}

/// A probe that has run, by its place in the log.
#[derive(Clone, Copy)]
struct Probe {
    time: usize,
    site: usize,
    array: ArrayId,
    index: i64,
}

impl Probe {
    /// `None` unless the array can hold a grid.
    fn touch(self, column: Option<i64>) -> Option<Event> {
        let Self { site, array, index, .. } = self;
        (array != 0).then_some(Event::Touch { site, array, index, column })
    }
}

struct Parser<'a> {
    sites: &'a [Site],
    log: Log,
    time: usize,
    last: Option<Probe>,
    /// By site, the first subscripts that wait for their second.
    rows: HashMap<usize, Probe>,
    /// By the site of their first, the second subscripts that ran before it. Only C++17 fixed the
    /// order, and GCC takes the second first in older standards.
    columns: HashMap<usize, i64>,
    /// The touch of such a pair, which belongs after what its first subscript finds.
    delayed: Option<Event>,
    /// By array, the last probe that was about to write. A row under a name of its own is array 0.
    writers: HashMap<ArrayId, Probe>,
    /// By array, the last probe on it and the time of its last change.
    touched: HashMap<ArrayId, Probe>,
    changed_at: HashMap<ArrayId, usize>,
}

impl Log {
    /// Reads up to the first line that makes no sense, since the program may have spoilt it.
    pub fn parse(text: &str, sites: &[Site]) -> Self {
        let mut parser = Parser {
            sites,
            log: Self::default(),
            time: 0,
            last: None,
            rows: HashMap::new(),
            columns: HashMap::new(),
            delayed: None,
            writers: HashMap::new(),
            touched: HashMap::new(),
            changed_at: HashMap::new(),
        };
        for line in text.lines() {
            parser.time += 1;
            if parser.record(line).is_none() {
                break;
            }
        }
        parser.log
    }
}

impl Parser<'_> {
    fn record(&mut self, line: &str) -> Option<()> {
        let (tag, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (subject, rest) = rest.split_once(' ').unwrap_or((rest, ""));
        let site = subject.parse().ok().filter(|&site: &usize| site < self.sites.len());
        let mut numbers = rest.split(' ').map(|word| word.parse::<i64>().ok());
        if tag != "found" {
            self.log.events.extend(self.delayed.take());
        }
        match tag {
            "at" => {
                let array = numbers.next()??.try_into().ok()?;
                let probe = Probe { time: self.time, site: site?, array, index: numbers.next()?? };
                self.probe(probe, numbers.next().flatten());
            }
            "now" | "found" => self.snapshot(subject.parse().ok()?, tag == "now", rows(rest))?,
            "value" => self.log.events.push(Event::Value { site: site?, value: number(rest) }),
            "outside" => {
                let mut numbers = rest.split(' ').map(|word| number(word) as i64);
                let outside =
                    Outside { site: site?, index: numbers.next()?, size: numbers.next()? };
                self.log.outside.push(outside);
            }
            "end" => self.log.is_whole = true,
            _ => return None,
        }
        Some(())
    }

    fn probe(&mut self, probe: Probe, column: Option<i64>) {
        let site = &self.sites[probe.site];
        if let Role::Column { row } = site.role {
            if let Some(first) = self.rows.remove(&row) {
                self.log.events.extend(first.touch(Some(probe.index)));
            } else {
                self.columns.insert(row, probe.index);
            }
            return;
        }
        self.last = Some(probe);
        self.touched.insert(probe.array, probe);
        if !matches!(site.role, Role::Row | Role::Only) {
            return;
        }
        if site.writes {
            self.writers.insert(probe.array, probe);
        }
        self.log.events.extend(probe.touch(column));
        if let Some(second) = self.columns.remove(&probe.site) {
            self.delayed = probe.touch(Some(second));
        } else {
            self.rows.insert(probe.site, probe);
        }
    }

    fn snapshot(&mut self, array: ArrayId, is_fresh: bool, rows: Rows) -> Option<()> {
        let writer = self.writer(array).filter(|_| is_fresh);
        let site = writer.or(self.touched.get(&array).copied())?.site;
        if is_fresh {
            self.changed_at.insert(array, self.time);
        }
        self.log.events.push(Event::Snapshot { site, is_write: writer.is_some(), array, rows });
        Some(())
    }

    /// The probe of the statement that has just changed `array`.
    fn writer(&self, array: ArrayId) -> Option<Probe> {
        let changed_at = self.changed_at.get(&array).copied().unwrap_or_default();
        let recent = |probe: Option<&Probe>| probe.copied().filter(|probe| probe.time > changed_at);
        let last = recent(self.last.as_ref()).filter(|probe| probe.array == array);
        let is_statement =
            |probe: &Probe| !matches!(self.sites[probe.site].role, Role::Row | Role::Only);
        let by_statement = last.filter(is_statement);
        let by_subscript = recent(self.writers.get(&array));
        // A call that is given a row, such as `arraycopy`.
        let by_call = last.filter(|probe| self.sites[probe.site].role == Role::Only);
        let by_row_name = recent(self.writers.get(&0));
        by_statement.or(by_subscript).or(by_call).or(by_row_name)
    }
}

/// What is no number, such as a `'*'` that marks a visited cell, is infinite.
fn number(word: &str) -> f64 {
    word.parse().unwrap_or(f64::INFINITY)
}

fn rows(text: &str) -> Rows {
    let rows = text.trim_end().split_terminator(';');
    rows.map(|row| row.split_whitespace().map(number).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sites() -> Vec<Site> {
        let site = |role, writes| Site {
            file: 0,
            line: 1,
            name: "a".into(),
            role,
            writes,
            may_be_address: false,
        };
        vec![site(Role::Row, true), site(Role::Column { row: 0 }, true), site(Role::Row, false)]
    }

    #[test]
    fn a_change_goes_to_the_write_and_not_to_a_read_that_came_after_it() {
        let log = Log::parse(
            "at 0 1 1\nfound 1 0 0;0 0\nat 1 0 0\nat 2 1 0\nnow 1 0 0;5 0;\nend\n",
            &sites(),
        );
        assert!(log.is_whole);
        assert_eq!(log.events[2], Event::Touch { site: 0, array: 1, index: 1, column: Some(0) });
        let rows = vec![vec![0.0, 0.0], vec![5.0, 0.0]];
        assert_eq!(log.events[4], Event::Snapshot { site: 0, is_write: true, array: 1, rows });
    }

    #[test]
    fn two_subscripts_may_run_in_either_order() {
        let events = |log| Log::parse(log, &sites()).events;
        let row_first = events("at 0 1 1\nfound 1 0 0;0 0\nat 1 0 0\nat 0 1 0\nat 1 0 1\nend\n");
        let column_first = events("at 1 0 0\nat 0 1 1\nfound 1 0 0;0 0\nat 1 0 1\nat 0 1 0\nend\n");
        assert_eq!(row_first[4], Event::Touch { site: 0, array: 1, index: 0, column: Some(1) });
        assert_eq!(column_first, row_first);
    }

    #[test]
    fn a_spoilt_log_is_not_whole() {
        for spoilt in ["at 9 1 1", "at 0", "now 7 1 2", "hello", "outside 0"] {
            assert!(!Log::parse(&format!("{spoilt}\nend\n"), &sites()).is_whole, "{spoilt}");
        }
    }
}
