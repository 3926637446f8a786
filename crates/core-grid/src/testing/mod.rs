//! What the crates' tests share: the checks that every problem must pass, and how a test is skipped.

mod mistakes;
mod parts;
mod skip;
mod solvers;
mod stories;

pub use self::parts::{assert_parts_name_their_mistakes, verdicts_with};
pub use self::skip::{announce, skip};
pub use self::solvers::{Tuned, assert_agree, assert_agree_on_kinds};
pub use mistakes::{
    assert_mistakes_run, assert_model_follows_rules, assert_suite_tells_mistakes_apart, mistake,
    mistaken,
};
pub use stories::{arrows, excerpt, reasons, story};

use crate::{Answer, Input, Problem};

/// The answer, by the plain solver.
pub fn plainly<P: Problem>(input: &Input<P>) -> Answer {
    P::watch(input, None, |_| {})
}

/// An input written with `/` between its lines.
pub fn input<P: Problem>(text: &str) -> Input<P> {
    text.replace('/', "\n").parse().expect("a valid input")
}
