//! Mistakes that learners make, described so that a program's behaviour can be matched to them.

use crate::{Input, Problem, Text};

/// A known way to get a problem wrong.
pub struct Mistake<P: Problem> {
    /// A name for scripts, which never changes.
    pub id: &'static str,
    /// What the mistake is and what the rule says instead.
    pub hint: Text,
    /// What a program with this mistake does.
    pub effect: Effect<P>,
}

/// What a program with a mistake does.
pub enum Effect<P: Problem> {
    /// It follows the rules with a part replaced.
    Rule {
        /// In how many ways people write the mistake, each with answers of its own.
        forms: usize,
        /// Replaces the part with one of those forms.
        replace: fn(&mut P::Rules, usize),
    },
    /// It follows the rules, but breaks down on some inputs.
    Hazard {
        /// How it breaks down.
        symptom: Symptom,
        /// Whether it does on an input.
        exposure: fn(&Input<P>) -> Exposure,
    },
}

/// How a program breaks down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It says that its stack has overflowed.
    StackOverflow,
    /// It indexes outside an array: a crash in some languages, any answer at all in others.
    OutOfBounds,
    /// It runs out of time.
    Timeout,
}

/// Whether an input sets off a hazard. That can hang on sizes and speeds that only the program
/// knows, so there is a middle ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Exposure {
    Safe,
    Possible,
    Likely,
}

impl Exposure {
    /// The exposure of `load`, given the loads from which a breakdown is possible and likely.
    pub fn of(load: usize, possible: usize, likely: usize) -> Self {
        if load >= likely {
            Self::Likely
        } else if load >= possible {
            Self::Possible
        } else {
            Self::Safe
        }
    }
}

impl<P: Problem> Mistake<P> {
    /// A replaced rule that has `forms` forms.
    pub const fn rule(
        id: &'static str,
        hint: Text,
        forms: usize,
        replace: fn(&mut P::Rules, usize),
    ) -> Self {
        Self { id, hint, effect: Effect::Rule { forms, replace } }
    }

    /// A breakdown on some inputs.
    pub const fn hazard(
        id: &'static str,
        hint: Text,
        symptom: Symptom,
        exposure: fn(&Input<P>) -> Exposure,
    ) -> Self {
        Self { id, hint, effect: Effect::Hazard { symptom, exposure } }
    }

    /// How many forms [`Mistake::apply`] takes.
    pub fn forms(&self) -> usize {
        match self.effect {
            Effect::Rule { forms, .. } => forms,
            Effect::Hazard { .. } => 1,
        }
    }

    /// `rules` with this mistake in its form number `form`. A hazard replaces nothing.
    ///
    /// # Panics
    ///
    /// If the mistake was made with 0 forms.
    pub fn apply(&self, mut rules: P::Rules, form: usize) -> P::Rules {
        if let Effect::Rule { forms, replace } = self.effect {
            replace(&mut rules, form % forms);
        }
        rules
    }
}
