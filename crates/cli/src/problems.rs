//! The one place that turns a problem's name into a type.

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use shark_core_grid::{Lang, Problem};

use crate::Finding;
use crate::args::Task;
use crate::read;

pub const PROBLEMS: &[Entry] = &[
    Entry::of::<shark_tornado::Tornado>(),
    Entry::of::<shark_firestorm::Firestorm>(),
    Entry::of::<shark_rain::Rain>(),
];

/// A problem, with the generic code made ready for it.
pub struct Entry {
    pub name: &'static str,
    pub number: &'static str,
    /// The first number of its answer, in English.
    pub finds: &'static str,
    pub run: fn(Task) -> Result<Finding>,
    pub solve: fn(&crate::solve::Args) -> Result<Finding>,
    /// Whether a text is an input of this problem.
    pub reads: fn(&str) -> bool,
}

impl Entry {
    const fn of<P: Problem>() -> Self {
        Self {
            name: P::NAME,
            number: P::NUMBER,
            finds: P::ANSWER[0].name.get(Lang::En),
            run: Task::run::<P>,
            solve: crate::solve::run::<P>,
            reads: read::is_input::<P>,
        }
    }
}

pub fn find(name: &str) -> Option<&'static Entry> {
    PROBLEMS.iter().find(|entry| entry.name == name || entry.number == name)
}

/// Reads a problem's name or number on the command line.
pub fn parser() -> impl TypedValueParser<Value = &'static Entry> {
    let names = PROBLEMS.iter().map(|entry| PossibleValue::new(entry.name).alias(entry.number));
    PossibleValuesParser::new(names).try_map(|name| find(&name).ok_or("no such problem"))
}
