//! Which entry of a table, as the source writes it out, a run has read.

use super::clue::{Cause, Clue};
use super::data::Use;
use super::trace::Slicer;
use crate::follow::record::Role;
use crate::source::{Node, Place};

/// How many variables a table is followed through.
const MOST_HOPS: usize = 6;

/// A subscript, and the entry that it took.
pub type Read<'a> = (Use<'a>, Node<'a>);

impl<'a> Slicer<'a> {
    /// Those of the `uses` that took an entry of a table.
    pub fn table_reads(&self, uses: &[Use<'a>]) -> Vec<Read<'a>> {
        uses.iter().filter_map(|&it| Some((it, self.entry_read(it)?))).collect()
    }

    /// The first of the `reads`, if all took the same entry or its row. Many point at none.
    pub fn only_entry(&self, reads: &[Read<'a>]) -> Option<Read<'a>> {
        let &(read, entry) = reads.first()?;
        // The variable of a comprehension or a lambda takes several entries in one statement.
        let statement = read.node.statement()?.span();
        let mut variables = read.node.words().filter_map(|word| self.variable(word));
        let varies =
            variables.any(|it| it.scope.parent().is_some() && statement.contains(it.scope.span()));
        let is_alone = reads.iter().all(|it| self.place(it.1).contains(self.place(entry)));
        (is_alone && !varies).then_some((read, entry))
    }

    /// One clue for `reads` whose entries are on one line. It spans them all, as any may be wrong.
    pub fn entry_clue(&self, reads: &[Read<'a>]) -> Clue {
        let first = self.place(reads[0].1);
        let span = reads.iter().fold(first.span, |span, (_, entry)| span.with(entry.span()));
        let mut texts = Vec::from_iter(reads.iter().map(|(read, _)| read.node.text()));
        texts.dedup();
        Clue { place: Place { span, ..first }, cause: Cause::Entry { read: texts.join(", ") } }
    }

    /// The entry must be all numbers, and agree with the number in the log.
    fn entry_read(&self, Use { node, time, .. }: Use<'a>) -> Option<Node<'a>> {
        let event = self.last_evaluation(node, time)?;
        let entry = self.written_out(node, time, MOST_HOPS)?;
        let agrees = match (self.number(event), entry.text().parse::<f64>()) {
            // A `float` holds 0.07 only nearly.
            (Some(logged), Ok(written)) => (logged - written).abs() < 1e-6,
            (logged, written) => logged.is_none() && written.is_err(),
        };
        (agrees && entry.entries().into_iter().all(Node::is_literal)).then_some(entry)
    }

    /// The table, or the part of one, that `node` stands for at `time`.
    fn written_out(&self, node: Node<'a>, time: usize, hops: usize) -> Option<Node<'a>> {
        let hops = hops.checked_sub(1)?;
        if let Some(chain) = node.chain() {
            let read = self.last_evaluation(node, time)?;
            let table = self.written_out(chain.root, read, hops)?;
            return Some(table.entry(&self.log.events[read].indexes))
                .filter(|&entry| entry != table);
        }
        if !node.is_path() {
            return node.table();
        }
        let Some(definition) = self.definitions(node, time).next() else {
            // The globals of C and Java are set before any probe runs.
            return self.variable(node)?.value?.table();
        };
        let (value, time) = self.assigned(definition)?;
        let is_copy = matches!(self.site(definition).role, Role::Assign | Role::Parameter);
        if is_copy { self.written_out(value, time, hops) } else { None }
    }
}
