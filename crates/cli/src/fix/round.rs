//! One round of the search: the single edits of one text, batch after batch.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::Part;

use super::batch::{Batch, Response, Trial, passed};
use super::candidates::{Candidates, hash};
use super::cases::{self, Case};
use super::choice::Reach;
use super::parts::{self, PartState};
use super::patch::line_edits;
use super::prover::{Prover, Refutation, Ruling};
use super::ranking;
use super::schema::Mutant;
use super::subject::Subject;
use super::suspects::Suspects;
use crate::runner::pool;
use crate::source::Source;

/// How many candidates are built one by one: of those that fit no schema, and if no schema works.
const OWN_BUILDS: usize = 4;
const WITHOUT_SCHEMA: usize = 24;
/// How many cases such a candidate must pass before it is proved.
const CASES_ALONE: usize = 12;
/// How many candidates of one batch are judged, and how many are followed.
const MOST_JUDGED: usize = 4;
const MOST_FOLLOWED: usize = 3;
/// How many cases of the screen candidates are ranked on.
const RANKED_ON: usize = 12;

/// What all rounds share.
pub struct Workshop<'a> {
    pub subject: &'a Subject,
    pub prover: Prover<'a>,
    pub progress: &'a ProgressBar,
    /// The kinds of schema that have not yet failed with this program.
    pub reaches: Cell<&'static [Reach]>,
    /// The hash of each edited text that has run.
    pub tried: RefCell<HashSet<u64>>,
    /// The same for those that were followed, which need not be again.
    pub followed: RefCell<HashSet<u64>>,
}

/// The solution after some edits, while it still fails.
#[derive(Clone)]
pub struct Stage {
    pub text: String,
    pub parts: Vec<PartState>,
    /// The last failure known, perhaps of an earlier stage.
    pub refutation: Refutation,
}

impl Stage {
    /// The parts that the edit from here to `next` mends.
    pub fn mended_by(&self, next: &Self) -> Vec<Part> {
        let lines = Vec::from_iter(line_edits(&self.text, &next.text).iter().map(|it| it.line));
        parts::mended(&self.parts, &next.parts, &lines)
    }
}

pub enum Advance {
    /// The judge has proved this text.
    Proved(String),
    /// A part has turned right.
    Mended(Stage),
    /// It is not right in any new part, but gets more numbers right or crashes less.
    Closer(Stage),
}

/// What a round looks for.
pub struct Aim<'a> {
    /// The part to mend.
    pub part: Option<&'a PartState>,
    /// The text of the lines that the report points to.
    pub shown: &'a [String],
    /// Whether no part before it is wrong.
    pub is_first_fault: bool,
    /// Whether to try if one edit mends everything.
    pub tries_whole: bool,
    /// Whether that is likely, and so worth the later batches.
    pub is_last_fault: bool,
}

/// The candidates of a batch that pass all of the screen, the best first.
#[derive(Default)]
struct Survivors {
    likely: Vec<usize>,
    /// Those that seem only to make up for the slip.
    makeshift: Vec<usize>,
}

struct Round<'a> {
    shop: &'a Workshop<'a>,
    stage: &'a Stage,
    aim: &'a Aim<'a>,
    source: &'a Source,
    candidates: Candidates<'a>,
    /// The part's goals, the screen, and what the solution is known to answer. Each batch runs the
    /// unedited program on all of them, in this order.
    goals: &'a [Case],
    screen: Vec<Case>,
    answered: &'a [Case],
}

pub fn run(shop: &Workshop, stage: &Stage, aim: &Aim) -> Result<Option<Advance>> {
    let subject = shop.subject;
    let source = Source::parse(&stage.text, subject.syntax);
    let suspects = Suspects::new(&source, aim.shown, aim.part.and_then(|it| it.lines.clone()));
    let is_unedited = stage.text == subject.solution.main().text;
    let round = Round {
        shop,
        stage,
        aim,
        source: &source,
        candidates: Candidates::of(&source, suspects),
        goals: aim.part.map_or(&[], |it| &it.goals),
        screen: cases::screen(&stage.refutation.case, &subject.small),
        answered: if is_unedited { &subject.answered } else { &[] },
    };
    round.run()
}

impl<'a> Round<'a> {
    fn run(&self) -> Result<Option<Advance>> {
        let (subject, source) = (self.shop.subject, self.source);
        let cases = Vec::from_iter(self.goals.iter().chain(&self.screen).chain(self.answered));
        while let [reach, fallbacks @ ..] = self.shop.reaches.get() {
            let batches =
                self.candidates.batches(*reach, self.aim.is_last_fault, self.screen[0].work);
            self.shop.progress.set_length(batches.iter().map(Vec::len).sum::<usize>() as u64);
            self.shop.progress.set_position(0);
            let Some((first, later)) = batches.split_first() else { break };
            let build = |it: &Vec<Mutant<'a>>| Batch::build(subject, source, it, *reach, &cases);
            if let Some(batch) = build(first)? {
                let Survivors { likely, makeshift } = self.screened(&batch)?;
                let behaves = self.behaves(&batch);
                // Whatever the schema does wrong, the judge has the last word.
                let mut proved = self.prove(&batch, likely)?;
                if proved.is_none() && behaves && self.aim.is_last_fault {
                    proved = self.try_the_rest(later, &build)?;
                }
                if proved.is_none() {
                    proved = self.prove(&batch, makeshift)?;
                }
                if proved.is_some() {
                    return Ok(proved);
                }
                if behaves {
                    self.count(&batch.numbers);
                    return self.mend_part(&batch);
                }
            }
            self.shop.reaches.set(fallbacks);
        }
        self.one_by_one(self.candidates.numbers().take(WITHOUT_SCHEMA))
    }

    /// Looks beyond the first batch for an edit that mends everything.
    fn try_the_rest(
        &self,
        later: &[Vec<Mutant<'a>>],
        build: &(impl Fn(&Vec<Mutant<'a>>) -> Result<Option<Batch<'a>>> + Sync),
    ) -> Result<Option<Advance>> {
        if let Some(proved) = self.own_builds()? {
            return Ok(Some(proved));
        }
        for wave in later.chunks(pool::workers()) {
            for batch in pool::in_order(wave, build, |_| false)?.into_iter().flatten() {
                let Survivors { likely, makeshift } = self.screened(&batch)?;
                if let Some(proved) = self.prove(&batch, [likely, makeshift].concat())? {
                    return Ok(Some(proved));
                }
                if self.behaves(&batch) {
                    self.count(&batch.numbers);
                }
            }
        }
        Ok(None)
    }

    fn own_builds(&self) -> Result<Option<Advance>> {
        let needs_one = |&number: &usize| self.candidates.get(number).needs_own_build();
        self.one_by_one(self.candidates.numbers().filter(needs_one).take(OWN_BUILDS))
    }

    fn count(&self, numbers: &[usize]) {
        let hashes = numbers.iter().map(|&it| hash(&self.candidates.edited(it)));
        self.shop.tried.borrow_mut().extend(hashes);
        self.shop.progress.inc(numbers.len() as u64);
    }

    /// Whether the unedited program answers in the batch's schema as it does alone.
    fn behaves(&self, batch: &Batch) -> bool {
        let responses = &batch.unedited[self.goals.len() + self.screen.len()..];
        self.answered.iter().zip(responses).all(|(case, it)| case.accepts(it.answer.as_ref()))
    }

    /// The first of the `survivors` that also passes the rest of our own cases, and the judge.
    fn prove(&self, batch: &Batch, mut survivors: Vec<usize>) -> Result<Option<Advance>> {
        let Workshop { subject, prover, .. } = self.shop;
        if survivors.is_empty() {
            return Ok(None);
        }
        let random = (subject.random)();
        let all = subject.small.iter().chain(&random).enumerate();
        let all = Vec::from_iter(all.map(|(need, case)| Trial::generous(case, need)));
        let mut refuted = None;
        for _ in 0..MOST_JUDGED {
            if survivors.is_empty() {
                break;
            }
            let best = survivors.remove(0);
            let text = self.candidates.edited(best);
            let (ruling, responses) =
                pool::both(|| prover.judge(&text), || batch.run(&[best], &all));
            let passed_cases = responses?.get(&best).map_or(0, |it| passed(it, &all));
            match (all.get(passed_cases), ruling?) {
                (Some(failed), _) => {
                    let trial = [Trial::generous(failed.case, 0)];
                    let responses = batch.run(&survivors, &trial)?;
                    survivors
                        .retain(|it| responses.get(it).is_some_and(|it| passed(it, &trial) > 0));
                }
                (None, Ruling::Proved) => return Ok(Some(Advance::Proved(text))),
                (None, Ruling::Refuted(refutation)) => {
                    refuted.get_or_insert((text, refutation));
                }
                (None, Ruling::Refused) => {}
            }
        }
        // Larger arrays are one more edit, and can use up the proofs, so they come last.
        let Some((text, refutation)) = refuted else { return Ok(None) };
        Ok(prover.enlarged(&text, &refutation)?.map(Advance::Proved))
    }

    fn screened(&self, batch: &Batch) -> Result<Survivors> {
        let mut screen = Vec::from_iter(self.goals.iter().chain(&self.screen).zip(&batch.unedited));
        // The goals of the first wrong part are right answers too.
        screen.rotate_left(self.goals.len());
        if !self.aim.is_first_fault {
            screen.truncate(self.screen.len());
        }
        // Most candidates change nothing that matters, so a failing case is rid of them at once.
        screen.sort_by_key(|(case, unedited)| case.accepts(unedited.answer.as_ref()));
        if !self.aim.tries_whole || screen[0].0.accepts(screen[0].1.answer.as_ref()) {
            return Ok(Survivors::default());
        }
        let paced = |(need, (case, unedited))| Trial::paced(case, need, unedited);
        let trials = Vec::from_iter(screen.into_iter().enumerate().map(paced));
        let mut responses = batch.run(&batch.numbers, &trials)?;
        responses.retain(|_, responses| passed(responses, &trials) == trials.len());
        let was_doubtful = batch.unedited.iter().any(|it| it.is_doubtful);
        let is_doubtful =
            |number| !was_doubtful && responses[&number].iter().any(|it| it.is_doubtful);
        let mut survivors = Vec::from_iter(responses.keys().copied());
        survivors.sort_by_cached_key(|&number| {
            // To move one statement changes two lines. An edit of more comes after all smaller ones.
            let lines = line_edits(&self.stage.text, &self.candidates.edited(number)).len().max(2);
            (is_doubtful(number), self.candidates.is_elsewhere(number), lines)
        });
        let is_makeshift = |&number: &usize| is_doubtful(number) || self.candidates.is_far(number);
        let (makeshift, likely) = survivors.into_iter().partition(is_makeshift);
        Ok(Survivors { likely, makeshift })
    }

    /// Follows the candidates that come nearest to the part's goals, or else to the right answers.
    fn mend_part(&self, batch: &Batch) -> Result<Option<Advance>> {
        let mut cases = Vec::from_iter(self.goals.iter().chain(&self.screen).zip(&batch.unedited));
        // After the counterexample, the smallest cases are the likeliest to show one fault alone.
        cases[self.goals.len() + 1..].sort_by_key(|(case, _)| case.work);
        let rest = cases.split_off(cases.len().min(self.goals.len() + RANKED_ON));
        cases.extend(rest.into_iter().find(|(case, _)| case.answers.len() > 1));
        // The right answers are out of reach while an earlier part is wrong.
        let misses =
            |(goal, unedited): &(&Case, &Response)| !goal.accepts(unedited.answer.as_ref());
        let has_own_goals =
            !self.aim.is_first_fault && cases[..self.goals.len()].iter().any(misses);
        let counted = if has_own_goals { self.goals.len() } else { cases.len() };
        let mut numbers = batch.numbers.clone();
        numbers.sort_by_key(|&number| self.candidates.is_elsewhere(number));
        let mut ranked = ranking::ranked(batch, &numbers, &cases, counted)?;

        // Following takes a build, so after the very best only the part's own lines get their turn.
        let has_lines = self.aim.part.is_some_and(|it| it.lines.is_some());
        let best = ranked.first().map(|it| it.number);
        ranked.retain(|it| {
            Some(it.number) == best || !has_lines || !self.candidates.is_elsewhere(it.number)
        });
        let mut closer = None;
        for ranked in ranked.iter().take(MOST_FOLLOWED) {
            let text = self.candidates.edited(ranked.number);
            if !self.shop.followed.borrow_mut().insert(hash(&text)) {
                continue;
            }
            let next = self.followed(text)?;
            if !self.stage.mended_by(&next).is_empty() {
                return Ok(Some(Advance::Mended(next)));
            }
            if ranked.is_clear_gain && !parts::spoils(&self.stage.parts, &next.parts) {
                closer.get_or_insert(next);
            }
        }
        let alone = if self.aim.is_last_fault { None } else { self.own_builds()? };
        Ok(alone.or(closer.map(Advance::Closer)))
    }

    fn followed(&self, text: String) -> Result<Stage> {
        let subject = self.shop.subject;
        let parts = (subject.follow)(&subject.with(&text), subject.limits)?;
        Ok(Stage { text, parts, refutation: self.stage.refutation.clone() })
    }

    /// Builds each of these candidates by itself, and has one proved that passes some cases.
    fn one_by_one(&self, numbers: impl Iterator<Item = usize>) -> Result<Option<Advance>> {
        let Workshop { subject, prover, .. } = self.shop;
        let is_for_part = !self.aim.is_last_fault && !self.goals.is_empty();
        let cases = if is_for_part { self.goals } else { &self.screen };
        let cases = &cases[..cases.len().min(CASES_ALONE)];
        for wave in Vec::from_iter(numbers).chunks(pool::workers()) {
            let texts = Vec::from_iter(wave.iter().map(|&number| self.candidates.edited(number)));
            let passes = pool::in_order(&texts, |text| subject.passes(text, cases), |_| false)?;
            for ((&number, text), passes) in wave.iter().zip(texts).zip(passes) {
                let Some(passes) = passes else { continue };
                self.count(&[number]);
                if passes && is_for_part {
                    let next = self.followed(text)?;
                    if !self.stage.mended_by(&next).is_empty() {
                        return Ok(Some(Advance::Mended(next)));
                    }
                } else if passes && matches!(prover.judge(&text)?, Ruling::Proved) {
                    return Ok(Some(Advance::Proved(text)));
                }
            }
        }
        Ok(None)
    }
}
