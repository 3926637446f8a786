//! What a run did, in terms that are the same for every language.

use std::sync::Arc;

use super::site::Site;
use crate::source::{Node, Place, Source};

/// Numbers that are found by a row and a column, however the program keeps them.
///
/// A flat array has one row. A dictionary with pairs for keys has a cell for each key, and a set of
/// pairs has a 1 for each pair. Under a third index, or in the fields of objects, each plane or
/// field is an array of its own. Two arrays that share a row both change when it does.
pub type ArrayId = usize;

/// The top left corner of an array: the grid's side, and 8 more. A flag is 0 or 1, and what is
/// missing or no number is NaN. Rows may differ in length.
pub type Rows = Vec<Vec<f64>>;

/// A site together with the calls that led to it, with recursion folded. A helper that is called
/// from three lines gives each of its sites three origins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Origin(pub(super) usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub origin: Origin,
    pub what: What,
    /// Of a `Read`: all its indexes, as written.
    pub indexes: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum What {
    /// An array is subscripted, with the indexes as written. If the site's role is `Target`, the
    /// cell is about to be written. `column` is `None` for a whole row.
    Read { array: ArrayId, row: i64, column: Option<i64>, value: f64 },
    /// A cell is written, perhaps with the value that it had. A dictionary may grow by it.
    Write { array: ArrayId, row: usize, column: usize, value: f64 },
    /// An array is first met, or has changed in several cells. The site did that if `is_write`, and
    /// otherwise only came upon it.
    Contents { array: ArrayId, rows: Rows, is_write: bool },
    /// The site's variable now stands for this array.
    Bind { array: ArrayId },
    /// The site's variable now has this value, which is NaN for anything but a number.
    Value { value: f64 },
    /// Something is put in a set, a list or a queue, as in `seen.add((r, c))`.
    Put,
    /// A condition, or one operand of its `and` or `or`. The last one tested decides the whole.
    Test { holds: bool },
    /// A function of the learner's is called. The events of its arguments come after this.
    Call,
    /// That call, which has the same origin, has ended.
    Return,
}

/// An index out of range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outside {
    pub origin: Origin,
    /// How many events came before it.
    pub time: usize,
    /// Which of the site's indexes it is, from 0.
    pub depth: usize,
    pub index: i64,
    pub size: i64,
}

/// The cells of an array that are strings of digits. Its events have NaN for them.
#[derive(Clone, Debug, PartialEq)]
pub struct Strings {
    pub origin: Origin,
    /// The numbers that the strings spell, and NaN for every other cell.
    pub rows: Rows,
}

#[derive(Clone, Default)]
pub struct Log {
    /// The solution's files.
    pub sources: Arc<[Source]>,
    pub sites: Vec<Site>,
    /// In order. An index into these is a time.
    pub events: Vec<Event>,
    /// Whether the log filled up, so that the run was stopped there.
    pub is_cut: bool,
    /// In order. In C, only the first of each site.
    pub outside: Vec<Outside>,
    /// In order: one for each time that an array with such cells is met or has changed.
    pub strings: Vec<Strings>,
    /// The site of the first variable that was read before it had a value.
    pub unset: Option<usize>,
    /// The site of the call that was recursing when the stack overflowed.
    pub overflow: Option<usize>,
    /// The site of a call that went many thousands deep.
    pub deep: Option<usize>,
    /// By origin: its site, and the origin of the call that it ran in.
    pub(super) origins: Vec<(usize, Option<Origin>)>,
}

impl Event {
    pub(super) fn new(origin: Origin, what: What) -> Self {
        Self { origin, what, indexes: Vec::new() }
    }
}

impl Log {
    pub fn site(&self, origin: Origin) -> &Site {
        &self.sites[self.origins[origin.0].0]
    }

    /// The code at `place`.
    pub fn node(&self, place: Place) -> Node<'_> {
        self.sources[place.file].node_at(place.span)
    }

    /// Where the index that was out of range is written.
    pub fn index_place(&self, outside: &Outside) -> Place {
        let site = self.site(outside.origin);
        site.indexes.get(outside.depth).map_or(site.place, |&span| Place { span, ..site.place })
    }

    /// What that index subscripts, such as `a[r]`.
    pub fn subscripted(&self, outside: &Outside) -> String {
        let site = self.site(outside.origin);
        let text = self.sources[site.place.file].text();
        let outer = site.indexes.iter().take(outside.depth);
        outer.fold(site.name.clone(), |array, index| format!("{array}[{}]", &text[index.range()]))
    }

    /// The calls that led to `origin`, the innermost first.
    pub fn callers(&self, origin: Origin) -> impl Iterator<Item = Origin> {
        std::iter::successors(self.origins[origin.0].1, |call| self.origins[call.0].1)
    }
}
