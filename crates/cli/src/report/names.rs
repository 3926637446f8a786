//! What people call a problem.

use shark_core_grid::{Lang, Problem};

use crate::read::problems::{Identity, with_problem};
use crate::term::lang::{lang, say};

pub fn problem_name(problem: &Identity) -> &'static str {
    if lang() == Lang::En { problem.name } else { with_problem!(problem, P => say(P::TITLE)) }
}
