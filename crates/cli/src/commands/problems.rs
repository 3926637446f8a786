//! From a problem's name on the command line to its type.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::read::problems::{self, Identity, PROBLEMS};

/// Evaluates `$body` with `$P` as the type of `$problem`, which is an [`Identity`].
macro_rules! with_problem {
    ($problem:expr, $P:ident => $body:expr) => {
        match $problem.name {
            <shark_tornado::Tornado as shark_core_grid::Problem>::NAME => {
                type $P = shark_tornado::Tornado;
                $body
            }
            <shark_firestorm::Firestorm as shark_core_grid::Problem>::NAME => {
                type $P = shark_firestorm::Firestorm;
                $body
            }
            _ => {
                type $P = shark_rain::Rain;
                $body
            }
        }
    };
}
pub(super) use with_problem;

/// Reads a problem's name or number.
pub fn parser() -> impl TypedValueParser<Value = &'static Identity> {
    let names =
        PROBLEMS.iter().map(|problem| PossibleValue::new(problem.name).alias(problem.number));
    PossibleValuesParser::new(names).try_map(|name| problems::find(&name).ok_or("no such problem"))
}
