//! Checks of the known mistakes, and of the replaceable rules that they are made from.

use super::input;
use crate::{
    Answer, Arrow, Case, Effect, Exposure, Frame, Grid, Lang, Mistake, Problem, moment_name,
};

/// The known mistake `id`.
pub fn mistake<P: Problem>(id: &str) -> &'static Mistake<P> {
    P::MISTAKES.iter().find(|mistake| mistake.id == id).expect("a known mistake")
}

/// The answer that the first form of the mistake `id` gives.
pub fn mistaken<P: Problem>(id: &str, text: &str) -> Answer {
    P::watch(&input(text), Some(&mistake::<P>(id).apply(P::Rules::default(), 0)), |_| {})
}

/// A mistake may be tried on any input, so none may panic at the edge of the hard limits. No mistake
/// changes how many numbers an answer has.
pub fn assert_mistakes_run<P: Problem>(texts: &[&str]) {
    for text in texts {
        let input = input::<P>(text);
        for mistake in P::MISTAKES {
            for form in 0..mistake.forms() {
                let answer =
                    P::watch(&input, Some(&mistake.apply(P::Rules::default(), form)), |_| {});
                assert_eq!(answer.numbers().len(), P::ANSWER.len(), "{} on {text:.40}", mistake.id);
            }
        }
    }
}

/// All that a frame shows.
#[derive(PartialEq)]
struct Shown {
    moment: String,
    grid: Grid,
    facts: String,
    arrows: Vec<Arrow>,
}

impl Shown {
    fn of<P: Problem>(frame: &Frame<'_>) -> Self {
        Self {
            moment: moment_name::<P>(frame.step, frame.phase, Lang::En),
            grid: frame.grid.clone(),
            facts: format!("{:?}", frame.scene.facts()),
            arrows: frame.scene.arrows(),
        }
    }
}

/// The default of `P::Rules` shows what the plain functions do, after every phase of every small
/// case.
pub fn assert_model_follows_rules<P: Problem>() {
    for case in P::suite().iter().filter(|case| !case.large) {
        let differs = |at: &str| {
            format!("mistakes/model.rs differs from rules.rs at {at}, in the case {}", case.name)
        };
        let mut plain = Vec::new();
        let right = P::watch(&case.input, None, |frame| plain.push(Shown::of::<P>(frame)));
        let mut plain = plain.into_iter();
        let answer = P::watch(&case.input, Some(&P::Rules::default()), |frame| {
            let shown = Shown::of::<P>(frame);
            assert!(plain.next().as_ref() == Some(&shown), "{}", differs(&shown.moment));
        });
        assert!(plain.next().is_none() && answer == right, "{}", differs("the end"));
    }
}

/// What a mistake does on one case.
#[derive(PartialEq)]
enum Outcome {
    Passes,
    Gives(Answer),
    Risks(Exposure),
    /// The judge diagnoses a replaced rule by the small cases alone.
    NotRun,
}

impl Outcome {
    fn of<P: Problem>(
        effect: &Effect<P>,
        rules: &P::Rules,
        case: &Case<P>,
        right: &Answer,
    ) -> Self {
        match effect {
            Effect::Hazard { exposure, .. } => match exposure(&case.input) {
                Exposure::Safe => Self::Passes,
                exposure => Self::Risks(exposure),
            },
            Effect::Rule { .. } if case.large => Self::NotRun,
            Effect::Rule { .. } => {
                let answer = P::watch(&case.input, Some(rules), |_| {});
                let forgiven = P::other_reading(right).is_some_and(|(other, _)| other == answer);
                if answer == *right || forgiven { Self::Passes } else { Self::Gives(answer) }
            }
        }
    }

    fn is_caught(&self) -> bool {
        matches!(self, Self::Gives(_) | Self::Risks(Exposure::Likely))
    }

    fn differs_from(&self, other: &Self) -> bool {
        self != other && *self != Self::NotRun && *other != Self::NotRun
    }
}

/// The suite catches every form of every mistake, and tells each mistake from all the others.
pub fn assert_suite_tells_mistakes_apart<P: Problem>() {
    let suite = P::suite();
    for case in &suite {
        assert!(case.input.departures().is_empty(), "{} is outside the limits", case.name);
    }
    let answers: Vec<Answer> = suite.iter().map(|case| P::solve(&case.input)).collect();

    let mut earlier: Vec<(&str, Vec<Outcome>)> = Vec::new();
    for mistake in P::MISTAKES {
        let id = mistake.id;
        for form in 0..mistake.forms() {
            let rules = mistake.apply(P::Rules::default(), form);
            let outcome = |(case, right)| Outcome::of(&mistake.effect, &rules, case, right);
            let outcomes: Vec<Outcome> = suite.iter().zip(&answers).map(outcome).collect();
            assert!(outcomes.iter().any(Outcome::is_caught), "no case catches {id}, form {form}");
            for (other, others) in earlier.iter().filter(|(other, _)| *other != id) {
                let apart = outcomes.iter().zip(others).any(|(own, other)| own.differs_from(other));
                assert!(apart, "no case tells {id}, form {form}, from {other}");
            }
            earlier.push((id, outcomes));
        }
    }
}
