//! What the search needs of the verdict on each part of a solution.

use std::ops::RangeInclusive;

use anyhow::Result;
use shark_core_grid::{Part, Problem, Status};

use super::cases::Case;
use crate::follow::Follower;
use crate::follow::finding::PartVerdict;
use crate::runner::{Limits, Solution};

#[derive(Clone)]
pub struct PartState {
    pub part: Part,
    /// On the fixed inputs, which is all that following an edited solution looks at.
    pub status: Status,
    /// There, or on the counterexample.
    pub is_faulty: bool,
    /// In the main file.
    pub lines: Option<RangeInclusive<usize>>,
    /// Cases with what the program would answer if this part and all after it were right.
    pub goals: Vec<Case>,
}

impl PartState {
    /// `follower` is the one that gave these `verdicts`.
    pub fn all<P: Problem>(verdicts: &[PartVerdict], follower: &Follower<P>) -> Vec<Self> {
        let on_fixed_inputs = follower.parts();
        let state = |(verdict, fixed): (&PartVerdict, PartVerdict)| {
            let goals = follower.goals(verdict.part).into_iter();
            Self {
                part: verdict.part,
                status: if fixed.status == Status::Right { fixed.status } else { verdict.status },
                is_faulty: verdict.status.is_faulty(),
                lines: verdict.lines.filter(|it| it.file == 0).map(|it| it.first..=it.last),
                goals: goals.map(|(input, answer)| Case::expecting(&input, answer)).collect(),
            }
        };
        verdicts.iter().zip(on_fixed_inputs).map(state).collect()
    }

    fn has_line(&self, line: usize) -> bool {
        self.lines.as_ref().is_some_and(|own| own.contains(&line))
    }

    /// Whether a right part can be told from one that prints a constant. It cannot if an earlier
    /// fault leaves it, say, no ice on any input.
    pub fn can_be_proved(&self) -> bool {
        let Some(first) = self.goals.first() else { return true };
        // The last answer is the other reading, in which a lone cell and no ice are both 0.
        let number = |goal: &Case, index: usize| goal.answers.last().map(|it| it.numbers()[index]);
        let mut indexes = 0..first.answers[0].numbers().len();
        indexes
            .all(|index| self.goals.iter().any(|goal| number(goal, index) != number(first, index)))
    }
}

/// Follows an edited solution.
pub fn follow<P: Problem>(solution: &Solution, limits: Limits) -> Result<Vec<PartState>> {
    let follower = Follower::<P>::build(solution, limits)?;
    Ok(PartState::all(&follower.parts(), &follower))
}

/// The parts that were not right `before` an edit of these `lines` and are so `after` it. None at all
/// if the edit spoils a part.
pub fn mended(before: &[PartState], after: &[PartState], lines: &[usize]) -> Vec<Part> {
    if spoils(before, after) {
        return Vec::new();
    }
    let old = |it: &PartState| status(before, it.part);
    let is_edited = |it: &&PartState| lines.iter().any(|line| it.has_line(*line));
    let open = || after.iter().filter(|it| old(it) != Status::Right);
    // An unknown part may always have been right, so only the likeliest of them counts.
    let likeliest = open().find(is_edited).or(open().next()).map(|it| it.part);
    let counts = |it: &&PartState| old(it) != Status::Unknown || Some(it.part) == likeliest;
    let is_right = |it: &&PartState| it.status == Status::Right && it.can_be_proved();
    open().filter(counts).filter(is_right).map(|it| it.part).collect()
}

/// Whether a part that was right `before` an edit is no longer so `after` it.
pub fn spoils(before: &[PartState], after: &[PartState]) -> bool {
    before.iter().any(|it| it.status == Status::Right && status(after, it.part) != Status::Right)
}

fn status(parts: &[PartState], part: Part) -> Status {
    parts.iter().find(|it| it.part == part).map_or(Status::Unknown, |it| it.status)
}

#[cfg(test)]
mod tests {
    use shark_core_grid::Status::{Right, Unknown, Wrong};

    use shark_core_grid::Answer;

    use super::*;

    #[test]
    fn a_part_is_mended_if_it_turns_right_and_none_is_spoilt() {
        let parts = |statuses: [Status; 3]| {
            let state = |(id, status)| {
                let part = Part { id, ..Part::INPUT };
                PartState {
                    part,
                    status,
                    is_faulty: status == Wrong,
                    lines: (id == "c").then_some(7..=9),
                    goals: Vec::new(),
                }
            };
            Vec::from_iter(["a", "b", "c"].into_iter().zip(statuses).map(state))
        };
        let by_line = |before, after, line| {
            String::from_iter(mended(&parts(before), &parts(after), &[line]).iter().map(|it| it.id))
        };
        let ids = |before, after| by_line(before, after, 1);
        assert_eq!(by_line([Right, Unknown, Unknown], [Right, Right, Right], 8), "c");
        assert_eq!(ids([Wrong, Right, Wrong], [Wrong, Right, Right]), "c");
        assert_eq!(ids([Wrong, Right, Wrong], [Right, Right, Right]), "ac");
        assert_eq!(ids([Wrong, Right, Wrong], [Wrong, Wrong, Right]), "");
        assert_eq!(ids([Right, Unknown, Unknown], [Right, Right, Right]), "b");
        assert_eq!(ids([Right, Unknown, Unknown], [Right, Wrong, Right]), "");
    }

    #[test]
    fn goals_that_a_constant_would_meet_prove_nothing() {
        let can_be_proved = |answers: [[i64; 2]; 2]| {
            let goal = |numbers| Case {
                input: String::new(),
                answers: vec![Answer::new(numbers)],
                work: 0,
                steps: 0,
            };
            let goals = answers.map(goal).into();
            PartState { part: Part::INPUT, status: Right, is_faulty: false, lines: None, goals }
                .can_be_proved()
        };
        assert!(can_be_proved([[9, 4], [7, 3]]));
        assert!(!can_be_proved([[9, 0], [7, 0]]));
    }
}
