//! A problem's name on the command line.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

pub(super) use crate::read::problems::with_problem;
use crate::read::problems::{self, Identity, PROBLEMS};

/// Reads a problem's name or number.
pub fn parser() -> impl TypedValueParser<Value = &'static Identity> {
    let names =
        PROBLEMS.iter().map(|problem| PossibleValue::new(problem.name).alias(problem.number));
    PossibleValuesParser::new(names).try_map(|name| problems::find(&name).ok_or("no such problem"))
}
