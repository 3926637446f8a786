//! What people call a problem, and how they ask for its model solution.

use shark_core_grid::{Lang, Problem};

use crate::read::problems::{Identity, with_problem};
use crate::runner::Language;
use crate::source::Syntax;
use crate::term::lang::{lang, say};

pub fn problem_name(problem: &Identity) -> &'static str {
    if lang() == Lang::En { problem.name } else { with_problem!(problem, P => say(P::TITLE)) }
}

/// In the learner's `language` if we have one.
pub fn model_solution_command<P: Problem>(language: Option<&Language>) -> String {
    let language = match language.and_then(|language| language.syntax) {
        Some(Syntax::C | Syntax::Cpp) => "cpp",
        Some(Syntax::Java) => "java",
        _ => "python",
    };
    format!("shark explain {} --solution {language}", P::NAME)
}
