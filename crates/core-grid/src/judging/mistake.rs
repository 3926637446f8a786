//! Mistakes that learners make, described so that a program's behaviour can be matched to them.

use crate::{Input, Part, Problem, Text};

/// A known way to get a problem wrong.
pub struct Mistake<P: Problem> {
    /// A name for scripts, which never changes.
    pub id: &'static str,
    /// The parts that it can be made in.
    pub parts: &'static [Part],
    /// What the mistake is: a short clause, with no capital or full stop.
    pub name: Text,
    /// What the rule says instead, or what to do.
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
    Timeout(Slowness),
}

/// Why a program runs out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slowness {
    /// It never ends.
    Endless,
    /// It searches a list over and over.
    Lookups,
    /// A step takes longer the larger its numbers are.
    LongSteps,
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
        parts: &'static [Part],
        name: Text,
        hint: Text,
        forms: usize,
        replace: fn(&mut P::Rules, usize),
    ) -> Self {
        Self { id, parts, name, hint, effect: Effect::Rule { forms, replace } }
    }

    /// A breakdown on some inputs.
    pub const fn hazard(
        id: &'static str,
        parts: &'static [Part],
        name: Text,
        hint: Text,
        symptom: Symptom,
        exposure: fn(&Input<P>) -> Exposure,
    ) -> Self {
        Self { id, parts, name, hint, effect: Effect::Hazard { symptom, exposure } }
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

    /// The rules with all the mistakes of `group`, in each combination of their forms.
    pub fn combinations(group: &[&Self]) -> impl Iterator<Item = P::Rules> {
        let count: usize = group.iter().map(|mistake| mistake.forms()).product();
        (0..count).map(move |mut digits| {
            let mut rules = P::Rules::default();
            for mistake in group {
                rules = mistake.apply(rules, digits);
                digits /= mistake.forms();
            }
            rules
        })
    }

    /// The one of `suspects` that `fits`, or else the two. Where several explanations fit, only
    /// what they all share is known.
    pub fn shared_by_all_that_fit<'a>(
        suspects: &[&'a Self],
        fits: impl Fn(&[&'a Self]) -> bool,
    ) -> Vec<&'a Self> {
        let singles = suspects.iter().map(|&one| vec![one]).collect();
        let mut pairs = Vec::new();
        for (index, &one) in suspects.iter().enumerate() {
            pairs.extend(suspects[index + 1..].iter().map(|&other| vec![one, other]));
        }
        for mut groups in [singles, pairs] {
            groups.retain(|group| fits(group));
            if let Some(mut shared) = groups.pop() {
                shared.retain(|it| {
                    groups.iter().all(|group| group.iter().any(|own| own.id == it.id))
                });
                return shared;
            }
        }
        Vec::new()
    }
}
