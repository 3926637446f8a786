//! Which inputs the probed copy is run on, and which run is told.
//!
//! The sample comes first, to learn the program's ways. The failing input is told if it can be
//! followed, since the learner has it in front of them, and otherwise the sample.

use anyhow::Result;
use shark_core_grid::{Input, Problem};

use super::moves::{self, Counter};
use super::outcome::{Blame, Finding, Found, Outcome, Point};
use super::phases::{self, Labels};
use super::probed::{Observed, Probed};
use super::storage::Storage;
use super::timeline::{Fraction, Timeline};
use super::{Failure, RunOriginal, answer, inputs};
use crate::runner::{Run, pool};

/// What following an input comes to.
enum Seen<P> {
    Wrong(Found<P>),
    Right,
    Unknown,
}

struct Search<'a> {
    probed: &'a Probed,
    run_original: &'a RunOriginal<'a>,
    storage: Storage,
    ways: Ways,
    /// Whether it lets cells go below 0 and still answers right, as if they were empty.
    forgives_negatives: bool,
}

/// What is known of the program beside its storage.
enum Ways {
    Phases(Labels),
    Moves(Option<Counter>),
}

/// A run on the sample, by the copy and by the original.
pub struct Sample<P> {
    input: Input<P>,
    observed: Observed,
    /// `None` if the copy did not end well, since the original might then never end.
    original: Option<Run>,
}

impl<P: Problem> Sample<P> {
    pub fn run(probed: &Probed, run_original: &RunOriginal<'_>) -> Result<Self> {
        let input = inputs::sample::<P>()?;
        let observed = probed.follow(&input)?;
        let original = observed.run.succeeded().then(|| run_original(&input.to_string()));
        Ok(Self { original: original.transpose()?, input, observed })
    }
}

/// `failing` is the copy's run on the failing input, if that is small enough to be followed whole.
pub fn first_wrong<P: Problem>(
    probed: &Probed,
    run_original: &RunOriginal<'_>,
    sample: &Sample<P>,
    failure: &Failure<'_, P>,
    failing: Option<&Observed>,
) -> Result<Option<Found<P>>> {
    let Some(mut search) = Search::learn(probed, run_original, sample) else { return Ok(None) };
    let on_sample = match &sample.original {
        Some(original) => search.check(&sample.input, &sample.observed, original)?,
        None => Seen::Unknown,
    };
    if let Ways::Phases(labels) = &mut search.ways {
        labels.are_final = true;
    }
    let on_failing = match failing {
        Some(observed) => search.check(failure.input, observed, failure.run)?,
        None if failure.run.succeeded() => search.check_start(failure.input)?,
        None => Seen::Unknown,
    };
    let in_answer = |input: &Input<P>, run: &Run| {
        let finding = Finding::at(Point::Answer(answer::first_wrong(input, run)));
        (!answer::is_right(input, run)).then(|| Found { input: input.clone(), finding })
    };
    Ok(match (on_failing, on_sample, &sample.original) {
        // On a plain input, a step too many looks like a fault in the last one.
        (_, Seen::Wrong(found), _) if found.finding.point.is_none() => Some(found),
        (Seen::Wrong(found), ..) => Some(found),
        (Seen::Right, ..) if failure.own => in_answer(failure.input, failure.run),
        (_, Seen::Wrong(found), _) => Some(found),
        (Seen::Right, ..) => in_answer(failure.input, failure.run),
        (_, Seen::Right, Some(original)) => in_answer(&sample.input, original),
        _ => None,
    })
}

impl<'a> Search<'a> {
    fn learn<P: Problem>(
        probed: &'a Probed,
        run_original: &'a RunOriginal<'a>,
        sample: &Sample<P>,
    ) -> Option<Self> {
        let sites = &probed.sites;
        let log = &sample.observed.log;
        let frames = inputs::frames(&sample.input, None);
        let storage = Storage::learn(log, sites, &frames)?;
        let mut timeline = Timeline::new(log, sites, &storage, &frames[0])?;
        let forgives_negatives =
            timeline.has_negatives() && answer::is_right(&sample.input, &sample.observed.run);
        if forgives_negatives {
            timeline.forgive_negatives();
        }
        let ways = if moves::applies::<P>() {
            let answers =
                [answer::printed::<P>(&sample.observed.run), Some(P::solve(&sample.input))];
            let answers: Vec<i64> = answers.iter().flatten().map(|it| it.numbers()[0]).collect();
            Ways::Moves(Counter::learn(&timeline, sites, &answers))
        } else {
            Ways::Phases(Labels::learn(&timeline, &frames, P::PHASES.len(), sites, &storage))
        };
        Some(Self { probed, run_original, storage, ways, forgives_negatives })
    }

    /// Follows the first steps of an input that is too long to follow whole.
    fn check_start<P: Problem>(&mut self, input: &Input<P>) -> Result<Seen<P>> {
        let Some(start) = inputs::affordable(input)? else { return Ok(Seen::Unknown) };
        let (observed, original) = self.run_both(&start)?;
        Ok(match self.check(&start, &observed, &original)? {
            Seen::Right => Seen::Unknown,
            seen => seen,
        })
    }

    fn run_both<P: Problem>(&self, input: &Input<P>) -> Result<(Observed, Run)> {
        let text = input.to_string();
        let (observed, original) =
            pool::both(|| self.probed.follow(input), || (self.run_original)(&text));
        Ok((observed?, original?))
    }

    fn timeline<P: Problem>(
        &self,
        input: &Input<P>,
        observed: &Observed,
        original: &Run,
    ) -> Option<Timeline> {
        let mut timeline =
            Timeline::new(&observed.log, &self.probed.sites, &self.storage, &input.grid())?;
        if self.forgives_negatives {
            timeline.forgive_negatives();
        }
        // A crash leaves its phase half done, which is no fault of the grid's.
        (original.succeeded() && observed.is_faithful(original)).then_some(timeline)
    }

    fn check<P: Problem>(
        &mut self,
        input: &Input<P>,
        observed: &Observed,
        original: &Run,
    ) -> Result<Seen<P>> {
        let Some(timeline) = self.timeline(input, observed, original) else {
            return Ok(Seen::Unknown);
        };
        if let Ways::Phases(_) = self.ways
            && timeline.fraction.is_none()
        {
            // A step can pass through its right grid and go on, so the one before is checked too.
            let suspect = phases::suspect_step(input, &timeline);
            let steps = input.shape().steps;
            for count in
                (suspect.saturating_sub(1)..=suspect).filter(|count| (1..steps).contains(count))
            {
                match self.check_cut(input, &timeline, count)? {
                    Seen::Right if count < suspect => {}
                    Seen::Right => return Ok(Seen::Unknown),
                    seen => return Ok(seen),
                }
            }
        }
        Ok(self.check_end(input, &timeline, original))
    }

    /// Checks step `count` of `input`, by a run that ends there. `whole` is the run on all of it.
    fn check_cut<P: Problem>(
        &mut self,
        input: &Input<P>,
        whole: &Timeline,
        count: usize,
    ) -> Result<Seen<P>> {
        let cut = inputs::first_steps(input, count)?;
        let (observed, original) = self.run_both(&cut)?;
        let Some(timeline) = self.timeline(&cut, &observed, &original) else {
            return Ok(Seen::Unknown);
        };
        let mut seen = self.check_end(&cut, &timeline, &original);
        // What a program does can hang on the number of steps, so this is checked, not assumed.
        if let Seen::Wrong(Found {
            input: told,
            finding: Finding { point: Some(Point::Grid(wrong)), .. },
        }) = &mut seen
        {
            let shared =
                whole.changes.iter().zip(&timeline.changes).take_while(|(a, b)| a.grid == b.grid);
            if shared.into_iter().any(|(change, _)| change.grid == wrong.actual) {
                *told = input.clone();
            }
        }
        Ok(seen)
    }

    /// Checks the last step of firestorm or rain, or every move of the tornado.
    fn check_end<P: Problem>(
        &mut self,
        input: &Input<P>,
        timeline: &Timeline,
        original: &Run,
    ) -> Seen<P> {
        let sites = &self.probed.sites;
        let outcome = match (&timeline.fraction, &mut self.ways) {
            (Some(fraction), _) => Outcome::Wrong(not_whole(fraction)),
            (None, Ways::Phases(labels)) => phases::check_last_step(input, timeline, sites, labels),
            (None, Ways::Moves(counter)) => moves::check(
                input,
                timeline,
                sites,
                counter.as_ref(),
                answer::is_right(input, original),
            ),
        };
        match outcome {
            Outcome::Wrong(finding) => Seen::Wrong(Found { input: input.clone(), finding }),
            Outcome::Right => Seen::Right,
            Outcome::Unknown => Seen::Unknown,
        }
    }
}

fn not_whole(fraction: &Fraction) -> Finding {
    let Fraction { site, cell, value } = *fraction;
    let why = t!(
        "writes {value} to {cell}, which is not a whole number",
        "{cell}에 정수가 아닌 값({value})을 씁니다"
    );
    Finding { blames: vec![Blame { site, why }], ..Finding::default() }
}

#[cfg(test)]
mod tests;
