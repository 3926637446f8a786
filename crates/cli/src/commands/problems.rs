//! A problem's name on the command line.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

pub(super) use crate::read::problems::with_problem;
use crate::read::problems::{self, Identity, PROBLEMS};

/// Reads a problem's number, or its name in either language.
pub fn parser() -> impl TypedValueParser<Value = &'static Identity> {
    let names = PROBLEMS.iter().map(|problem| {
        PossibleValue::new(problem.name).alias(problem.number).aliases(korean_aliases(problem))
    });
    PossibleValuesParser::new(names).try_map(|name| problems::find(&name).ok_or("no such problem"))
}

/// clap keeps its names for the whole run, so these are leaked.
pub fn korean_aliases(problem: &Identity) -> [&'static str; 2] {
    problem.korean_names().map(|name| &*name.leak())
}
