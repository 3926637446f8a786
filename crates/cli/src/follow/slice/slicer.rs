//! The questions that can be asked of a run, and which lines of a slice answer them.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;

use super::clue::{Cause, Clue};
use super::data::{self, Use};
use super::trace::Trace;
use super::{alias, control};
use crate::follow::record::{ArrayId, Log, Outside, Role};
use crate::source::{Kind, Node, Part, Place};

const MOST_CLUES: usize = 2;

/// What is wrong with a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrong {
    Value,
    /// It should have gone to another cell, or to none.
    Place,
}

pub struct Slicer<'a> {
    trace: Trace<'a>,
    grids: Vec<ArrayId>,
}

impl<'a> Slicer<'a> {
    /// `grids` are the arrays that hold the grid.
    pub fn new(log: &'a Log, grids: &[ArrayId]) -> Self {
        Self { trace: Trace::new(log), grids: grids.to_vec() }
    }

    /// At most two lines behind the write to a cell or a variable at `time`: a read out of range,
    /// the entries of tables, and for a wrong place where its indexes were computed.
    pub fn behind_write(&self, time: usize, wrong: Wrong) -> Vec<Clue> {
        let (node, site) = (self.trace.node(time), self.trace.site(time));
        let value = self.trace.assigned(time);
        let time = value.map_or(time, |(_, evaluated)| evaluated);
        let expressions = match wrong {
            Wrong::Place if site.role == Role::Target => self.trace.indexes(site),
            _ if node.kind() == Kind::Call => node.parts(Part::Argument).skip(1).collect(),
            _ => Vec::from_iter(value.map(|(value, _)| value)),
        };
        let uses = data::slice(&self.trace, &self.grids, expressions.clone(), time);

        let mut clues = Vec::new();
        if let Some(outside) = uses.iter().find_map(|&it| self.read_out_of_range(it)) {
            clues.push(Clue::out_of_range(self.trace.log, outside));
            clues.extend(self.behind_index(outside));
        }
        clues.extend(self.entries(&uses, wrong));
        if wrong == Wrong::Place {
            clues.extend(expressions.iter().filter_map(|&index| self.computed(index, time)));
        }
        let mut lines = HashSet::new();
        clues
            .retain(|clue| lines.insert((clue.place.file, self.trace.log.node(clue.place).line())));
        clues.truncate(MOST_CLUES);
        clues
    }

    /// Where an index that is out of range was computed, or the loop that counted up to it.
    pub fn behind_index(&self, outside: &Outside) -> Option<Clue> {
        let trace = &self.trace;
        let index = *trace.indexes(trace.log.site(outside.origin)).get(outside.depth)?;
        let (definition, value) = self.first_definition(index, outside.time)?;
        if value != outside.index as f64 {
            return None;
        }
        let place = self.arithmetic(definition).or_else(|| self.loop_bound(definition))?;
        Some(Clue {
            place,
            cause: Cause::Computed { name: trace.site(definition).name.clone(), value },
        })
    }

    /// The condition that kept a statement in `writers` from the `cell`, by the indexes that the
    /// program uses for it, during `times`. A statement that did write the cell is passed over.
    pub fn kept_out(&self, writers: Place, cell: &[i64], times: Range<usize>) -> Option<Clue> {
        control::kept_out(&self.trace, writers, cell, self.within_log(times))
    }

    /// The constant that the variable which is set at `time` last started from.
    pub fn start_value(&self, time: usize) -> Option<Clue> {
        let (trace, site) = (&self.trace, self.trace.site(time));
        let start =
            |place, value| Clue { place, cause: Cause::Start { name: site.name.clone(), value } };
        for definition in trace.definitions_at(&site.name, site.place, time + 1) {
            let Some((value, _)) = trace.assigned(definition) else { continue };
            // A name that the program does not declare is a library's, such as `INT_MIN`.
            let is_undeclared = value.words().all(|word| trace.variable(word).is_none());
            let is_constant = value.is_literal() || value.is_path() && is_undeclared;
            match trace.site(definition).role {
                Role::Assign if is_constant => {
                    return Some(start(trace.site(definition).place, trace.number(definition)?));
                }
                Role::Loop | Role::Parameter => return None,
                _ => {}
            }
        }
        // The globals of C and Java are set before any probe runs.
        let value = trace.variable_at(&site.name, site.place)?.value?;
        Some(start(trace.place(value.parent()?), value.text().parse().ok()?))
    }

    /// Where an array was made whose shared cells mattered during `times`.
    pub fn alias(&self, times: Range<usize>) -> Option<Clue> {
        let times = self.within_log(times);
        let same_rows = times.clone().find_map(|time| alias::same_rows(&self.trace, time));
        same_rows.or_else(|| alias::shared_grid(&self.trace, &self.grids, times))
    }

    fn within_log(&self, times: Range<usize>) -> Range<usize> {
        times.start..times.end.min(self.trace.log.events.len())
    }

    /// The bad index of a subscript, if that is the last that the log tells of it.
    fn read_out_of_range(&self, read: Use<'a>) -> Option<&'a Outside> {
        let (log, place) = (self.trace.log, self.trace.place(read.node));
        let is_here = |it: &&Outside| it.time <= read.time && log.site(it.origin).place == place;
        let outside = log.outside.iter().rfind(is_here)?;
        let was_read_since = (outside.time..read.time).any(|it| self.trace.site(it).place == place);
        if was_read_since { None } else { Some(outside) }
    }

    /// For each table, its one entry or row among the `uses`, the nearest first. A value that sums
    /// many entries points at none. A place may come from earlier places, so only its last step counts.
    fn entries(&self, uses: &[Use<'a>], wrong: Wrong) -> Vec<Clue> {
        let mut reads: Vec<(Use<'a>, Node<'a>)> =
            uses.iter().filter_map(|&read| Some((read, read.entry?))).collect();
        let mut clues = Vec::new();
        while let Some(&(nearest, entry)) = reads.first() {
            let table = whole_table(entry);
            let mut group = Vec::from_iter(reads.extract_if(.., |it| whole_table(it.1) == table));
            group.retain(|(read, _)| wrong == Wrong::Value || read.distance == nearest.distance);
            let holds_all =
                |part: &Node<'_>| group.iter().all(|it| part.span().contains(it.1.span()));
            let mut parts = iter::once(entry).chain(entry.parent());
            let Some(part) = parts.find(holds_all).filter(|&part| part != table) else { continue };
            if group.iter().any(|&(read, _)| self.varies(read)) {
                continue;
            }
            let mut texts: Vec<&str> = group.iter().map(|(read, _)| read.node.text()).collect();
            texts.sort_unstable();
            texts.dedup();
            let cause = Cause::Entry { read: texts.join(", "), values: self.index_values(nearest) };
            clues.push(Clue { place: self.trace.place(part), cause });
        }
        clues
    }

    /// Whether a subscript in a comprehension or a lambda took several entries in one statement.
    fn varies(&self, read: Use<'a>) -> bool {
        let Some(last) = self.trace.last_evaluation(read.node, read.time) else { return false };
        let expression = read
            .node
            .ancestors()
            .take_while(|it| !it.is_statement() && it.kind() != Kind::Block)
            .last();
        let around = self.trace.place(expression.unwrap_or(read.node));
        let events = &self.trace.log.events;
        let mut earlier = (0..last).rev().take_while(|&it| self.trace.is_inside(it, around));
        earlier.any(|it| {
            events[it].origin == events[last].origin && events[it].indexes != events[last].indexes
        })
    }

    fn index_values(&self, read: Use<'a>) -> Vec<(String, f64)> {
        let Some(time) = self.trace.last_evaluation(read.node, read.time) else {
            return Vec::new();
        };
        let indexes = self.trace.indexes(self.trace.site(time));
        indexes.into_iter().flat_map(|index| self.trace.values(index, read.time)).collect()
    }

    /// Where the variable `index` was computed.
    fn computed(&self, index: Node<'a>, time: usize) -> Option<Clue> {
        let (definition, value) = self.first_definition(index, time)?;
        let cause = Cause::Computed { name: self.trace.site(definition).name.clone(), value };
        Some(Clue { place: self.arithmetic(definition)?, cause })
    }

    /// When the value of a variable arose, before any copies and calls passed it on, and that value.
    fn first_definition(&self, name: Node<'a>, time: usize) -> Option<(usize, f64)> {
        let trace = &self.trace;
        let value = trace.value(name, time)?;
        let copied_from = |&copy: &usize| {
            let (source, time) = trace.assigned(copy)?;
            trace.definitions(source, time).next().filter(|&it| trace.number(it) == Some(value))
        };
        let first = iter::successors(trace.definitions(name, time).next(), copied_from).last()?;
        Some((first, value))
    }

    fn arithmetic(&self, definition: usize) -> Option<Place> {
        let site = self.trace.site(definition);
        if site.role == Role::Update {
            return Some(site.place);
        }
        let (source, _) = self.trace.assigned(definition)?;
        let computes = source.descendants().any(|it| it.kind() == Kind::Binary);
        (computes && site.role != Role::Loop).then(|| self.trace.place(source))
    }

    /// The `i <= n` or the `range(n + 1)` of the loop whose counter is logged at `definition`.
    fn loop_bound(&self, definition: usize) -> Option<Place> {
        if self.trace.site(definition).role != Role::Loop {
            return None;
        }
        let repeat = self.trace.node(definition).loops().next()?;
        let range = repeat.part(Part::Value).filter(|it| it.is_named("range"));
        Some(self.trace.place(repeat.part(Part::Condition).or(range)?))
    }
}

/// The outermost table that an entry is in. `dr, dc = [..], [..]` has two.
fn whole_table(entry: Node<'_>) -> Node<'_> {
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
