//! A part's verdict, from its checks on several inputs.

use crate::{Check, Effect, Mistake, Outcome, Part, Problem};

/// What is known of a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It was right on every input that could have shown otherwise.
    Right,
    /// It was seen to be wrong.
    Wrong,
    /// It never did anything.
    Missing,
    /// Too little was seen of it.
    Unknown,
}

impl Status {
    /// A name for scripts, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Missing => "missing",
            Self::Unknown => "unknown",
        }
    }

    /// Whether the part is wrong or missing.
    pub fn is_faulty(self) -> bool {
        matches!(self, Self::Wrong | Self::Missing)
    }
}

/// The status of `part`, and the known mistakes that account for all that it did. `checks` may be
/// of any part, and from any number of runs.
pub fn verdict<P: Problem>(part: Part, checks: &[&Check<P>]) -> (Status, Vec<&'static Mistake<P>>) {
    let steps_are_skipped = checks.iter().any(|check| check.outcome == Outcome::Skipped);
    let own: Vec<&Check<P>> = checks.iter().copied().filter(|check| check.part == part).collect();
    let has = |outcome| own.iter().any(|check| check.outcome == outcome);

    let has_acted = has(Outcome::Right) || has(Outcome::Wrong) || has(Outcome::Unclear);
    let has_lapsed = has(Outcome::Nothing) || has(Outcome::Skipped);
    if !has_acted {
        return (if has_lapsed { Status::Missing } else { Status::Unknown }, Vec::new());
    }

    let mistakes = known_mistakes(part, &own);
    if has(Outcome::Wrong) || has(Outcome::Nothing) && !steps_are_skipped {
        (Status::Wrong, mistakes)
    } else if has_lapsed || has(Outcome::Untraced) {
        (Status::Unknown, Vec::new())
    } else if !has(Outcome::Unclear) {
        (Status::Right, Vec::new())
    } else if mistakes.is_empty() {
        (Status::Unknown, mistakes)
    } else {
        (Status::Wrong, mistakes)
    }
}

/// The one mistake of `part`, or else the two, that would have done just what `checks` show. Where
/// several explanations fit, only what they share is known.
fn known_mistakes<P: Problem>(part: Part, checks: &[&Check<P>]) -> Vec<&'static Mistake<P>> {
    let mut named = Vec::from_iter(checks.iter().find_map(|check| check.named));
    let mut rest: Vec<&Check<P>> = checks.iter().copied().filter(|it| it.named.is_none()).collect();
    // Those rule most mistakes out at once.
    rest.sort_by_key(|check| !check.is_departure());
    let explains = |rules: &P::Rules| rest.iter().all(|check| (check.fits)(rules));
    if explains(&P::Rules::default()) {
        return named;
    }

    let is_suspect =
        |it: &&Mistake<P>| it.parts.contains(&part) && matches!(it.effect, Effect::Rule { .. });
    let suspects: Vec<&'static Mistake<P>> = P::MISTAKES.iter().filter(is_suspect).collect();
    named.extend(Mistake::shared_by_all_that_fit(&suspects, |group| {
        Mistake::combinations(group).any(|rules| explains(&rules))
    }));
    named
}
