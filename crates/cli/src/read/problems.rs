//! The problems by name and number, for whoever must tell which one a text or a path means.

use shark_core_grid::{Lang, Problem, Text};
use unicode_normalization::UnicodeNormalization;

use super::cases::Cases;

pub const PROBLEMS: &[Identity] = &[
    Identity::of::<shark_tornado::Tornado>(),
    Identity::of::<shark_firestorm::Firestorm>(),
    Identity::of::<shark_rain::Rain>(),
];

pub struct Identity {
    pub name: &'static str,
    pub number: &'static str,
    pub korean_name: &'static str,
    pub spellings: &'static [&'static str],
    pub other_title_words: &'static [&'static str],
    /// The first number of its answer.
    pub finds: Text,
    /// Whether a text is an input of this problem.
    pub reads: fn(&str) -> bool,
}

impl Identity {
    pub const fn of<P: Problem>() -> Self {
        Self {
            name: P::NAME,
            number: P::NUMBER,
            korean_name: P::TITLE.get(Lang::Ko),
            spellings: P::SPELLINGS,
            other_title_words: P::OTHER_TITLE_WORDS,
            finds: P::ANSWER[0].name,
            reads: is_input::<P>,
        }
    }
}

/// Only contest inputs count: nearly any run of zeros reads as some grids of one cell.
fn is_input<P: Problem>(text: &str) -> bool {
    Cases::<P>::read(text)
        .is_ok_and(|cases| cases.list.iter().all(|case| case.input.departures().is_empty()))
}

/// The problem with this number, or this name in either language.
pub fn find(name: &str) -> Option<&'static Identity> {
    if name.is_ascii() {
        PROBLEMS.iter().find(|problem| problem.name == name || problem.number == name)
    } else {
        PROBLEMS.iter().find(|problem| problem.korean_name.nfd().eq(name.nfd()))
    }
}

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
pub(crate) use with_problem;
