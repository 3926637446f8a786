//! A log against the simulation: of all its readings, the one with the best evidence.

use std::cmp::Reverse;
use std::collections::HashSet;

use shark_core_grid::{Answer, Input, Mistake, Problem};

use super::blame::Blame;
use super::evidence::{Evidence, Rest, Standing, is_justified};
use super::frames::{Frames, input_as_printed};
use super::line_up::{Ending, LineUp, Meant, Pass, line_up};
use super::log::{Candidate, Log, MOST_BYTES};
use super::progress::{Progress, Sight, mark_parts_done, sights};
use super::schedule::Schedule;
use super::wrong_grid::WrongGrid;
use crate::read::right_answers;

/// Why nothing can be said of a log.
#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    TooLarge,
    NoGrid,
    OnlyTheInput,
    /// The numbers on this line have run together.
    Garbled(usize),
}

/// What a log shows.
pub struct Comparison<P: Problem> {
    pub candidate: Candidate,
    pub habit: Option<&'static Mistake<P>>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Right {
        pass: Pass,
        /// The answer that the log ends in, if it is wrong.
        wrong_answer: Option<Vec<f64>>,
    },
    Wrong {
        grid: Box<WrongGrid>,
        /// Its place among the log's grids, and its line.
        index: usize,
        line: usize,
        /// The schedule, if only one fits.
        schedule: Option<Schedule>,
    },
}

/// A candidate, lined up with one set of frames.
struct Reading<'a, P: Problem> {
    candidate: Candidate,
    frames: &'a Frames<'a, P>,
    line_up: LineUp,
    blame: Option<Blame>,
    evidence: Evidence,
}

pub fn compare<P: Problem>(input: &Input<P>, text: &str) -> Result<Comparison<P>, Unusable> {
    if text.len() > MOST_BYTES {
        return Err(Unusable::TooLarge);
    }
    let log = Log::new(text, input.shape().side).map_err(|_| Unusable::TooLarge)?;
    let garbled = log.garbled_grid();
    let mut candidates = log.candidates(P::ANSWER.len()).peekable();
    if candidates.peek().is_none() {
        return Err(garbled.map_or(Unusable::NoGrid, Unusable::Garbled));
    }

    let habits = [None].into_iter().chain(P::HABITS.iter().map(Some));
    let all_frames: Vec<_> = habits.map(|habit| Frames::new(input, habit)).collect();
    let mut search = Search { log: &log, answer: P::solve(input), best: None };
    for candidate in candidates {
        for frames in &all_frames {
            search.consider_with_asides(&candidate, frames);
        }
    }
    let comparison = search.conclude()?;
    match (garbled, &comparison.outcome) {
        // What was lost before a grid leaves its place in doubt.
        (Some(garbled), Outcome::Wrong { line, .. }) if line + log.side() <= garbled => {
            Ok(comparison)
        }
        (Some(garbled), _) => Err(Unusable::Garbled(garbled)),
        (None, _) => Ok(comparison),
    }
}

struct Search<'a, P: Problem> {
    log: &'a Log,
    answer: Answer,
    /// In a tie the first stays, which is the plainest.
    best: Option<Reading<'a, P>>,
}

impl<'a, P: Problem> Search<'a, P> {
    fn consider_with_asides(&mut self, candidate: &Candidate, frames: &'a Frames<'a, P>) {
        let distance = self.consider(candidate.clone(), frames, None);
        if !sights(&frames.fingerprints, &candidate.fingerprints).contains(&Sight::Unknown) {
            return;
        }
        let known: HashSet<_> = frames.fingerprints.iter().collect();
        let is_frame = |index| known.contains(&candidate.fingerprints[index]);
        let input = input_as_printed(frames.input);
        for fewer in self.log.without_asides(candidate, &input, is_frame) {
            self.consider(fewer, frames, distance);
        }
    }

    /// Gives the number of wrong cells in the candidate's wrong grid, if it comes to counting them.
    /// `with_asides` is that number for the same candidate with nothing left out.
    fn consider(
        &mut self,
        candidate: Candidate,
        frames: &'a Frames<'a, P>,
        with_asides: Option<usize>,
    ) -> Option<usize> {
        let grids = &candidate.fingerprints;
        let mut sights = sights(&frames.fingerprints, grids);
        let reaches_end = grids.last() == frames.fingerprints.last();
        let mut evidence = Evidence::at_best(&sights, reaches_end, candidate.omission.is_some());
        // What follows takes simulations, so it stops as soon as the candidate cannot win.
        if !self.is_best(evidence) {
            return None;
        }
        mark_parts_done(&mut sights, frames, |index| self.log.grid(&candidate, index));
        evidence.frames_in_a_row = Progress::of(&sights).frames_seen;
        let ending = self.ending(&candidate, false);
        let line_up = line_up(frames, grids, &sights, ending);
        evidence.standing = Standing::of(&line_up);
        let rest = Rest {
            standing: evidence.standing,
            reaches_end,
            ending,
            frames_seen: evidence.frames_seen,
            with_asides,
        };
        evidence.is_sound = candidate.omission.is_none_or(|it| is_justified(it, &rest));
        let mut blame = None;
        if let LineUp::Wrong(miss) = &line_up {
            evidence.right_grids = miss.index;
            if !self.is_best(evidence) {
                return None;
            }
            blame = Some(Blame::new(frames, miss, &self.log.grid(&candidate, miss.index)));
        }
        let distance = blame.as_ref().map(|blame| blame.distance);
        evidence.distance = Reverse(distance.unwrap_or(0));
        if self.is_best(evidence) {
            self.best = Some(Reading { candidate, frames, line_up, blame, evidence });
        }
        distance
    }

    fn is_best(&self, evidence: Evidence) -> bool {
        self.best.as_ref().is_none_or(|best| evidence > best.evidence)
    }

    /// The answer that the log ends in. One that `is_whole` has no other reason to end in a number.
    fn given_answer(&self, candidate: &Candidate, is_whole: bool) -> Option<Vec<f64>> {
        let count = P::ANSWER.len();
        let is_answer = is_whole || self.log.extra_lone_numbers(candidate) >= count;
        self.log.ending(candidate, count).filter(|_| is_answer)
    }

    fn ending(&self, candidate: &Candidate, is_whole: bool) -> Ending {
        let Some(given) = self.given_answer(candidate, is_whole) else { return Ending::Missing };
        let is_given =
            |answer: Answer| answer.numbers().iter().map(|&it| it as f64).eq(given.clone());
        if right_answers::<P>(&self.answer).any(is_given) { Ending::Right } else { Ending::Wrong }
    }

    fn conclude(mut self) -> Result<Comparison<P>, Unusable> {
        let Reading { candidate, frames, line_up, blame, evidence } =
            self.best.take().ok_or(Unusable::NoGrid)?;
        if !evidence.has_news {
            return Err(Unusable::OnlyTheInput);
        }
        let outcome = match line_up {
            LineUp::Right(pass) => {
                let is_wrong = self.ending(&candidate, pass.is_whole) == Ending::Wrong;
                let wrong_answer =
                    self.given_answer(&candidate, pass.is_whole).filter(|_| is_wrong);
                Outcome::Right { pass, wrong_answer }
            }
            LineUp::Wrong(miss) => {
                let printed = self.log.grid(&candidate, miss.index);
                let grid = blame.and_then(|blame| blame.wrong_grid(frames, &printed));
                let schedule = match miss.meant {
                    Meant::Scheduled(fits) if fits.len() == 1 => Some(fits[0].schedule.clone()),
                    _ => None,
                };
                let line = self.log.line(&candidate.grids[miss.index]);
                let grid = Box::new(grid.ok_or(Unusable::NoGrid)?);
                Outcome::Wrong { grid, index: miss.index, line, schedule }
            }
        };
        Ok(Comparison { candidate, habit: frames.habit, outcome })
    }
}
