//! One round of the search: every single edit of one text, batch after batch.

use std::collections::{BTreeSet, HashSet};
use std::thread;

use anyhow::Result;
use shark_core_grid::Problem;

use super::candidate::Candidate;
use super::cases;
use super::choice::{self, Choice};
use super::progress::Nominee;
use super::search::{Found, Search, Stage};
use super::trials::{Batch, in_turn};
use super::{Proof, kinds, progress};
use crate::runner::pool;
use crate::source::{Source, apply};

/// How many candidates are tried, and their work on the failing case, whichever is less.
const MOST_TRIES: usize = 7000;
const MOST_WORK: usize = 2_000_000;
/// Windows has no fork, so each try of a C or C++ candidate starts a process.
const MOST_PROCESSES: usize = 2000;
/// The bytes of a batch's candidates. They must fit one Java method, which holds 64 KB.
const BATCH_BYTES: usize = 50_000;
/// The first two batches are smaller, since most fixes are in them.
const FIRST_BYTES: usize = 25_000;
/// How many candidates are tried that need a build of their own.
const OWN_BUILDS: usize = 2;
/// How many survivors of one batch are examined.
const EXAMINED: usize = 4;
/// How many batches, from the first, are searched for an edit that mends one fault of several.
const NOMINATING: usize = 3;

pub struct Round<'a, P> {
    pub search: &'a Search<'a, P>,
    pub stage: &'a Stage<P>,
}

pub enum Outcome<P> {
    Found((String, Proof)),
    /// Texts that may have one fault fewer.
    Nominees(Vec<Nominee<P>>),
}

impl<P: Problem> Round<'_, P> {
    pub fn run(&self, may_nominate: bool) -> Result<Outcome<P>> {
        let Search { solution, syntax, small, progress, .. } = self.search;
        let Stage { text, fails, suspects } = self.stage;
        let source = Source::parse(text, *syntax);
        let candidates = kinds::candidates(&source, suspects);
        let (rebuilt, switched): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(Candidate::needs_own_build);
        let mut seen = HashSet::from([text.clone()]);
        let distinct = switched.into_iter().filter(|it| seen.insert(apply(text, &it.edits())));
        let switched = distinct.filter_map(|it| Some((choice::choices(&it)?, it)));
        let tries = if cfg!(windows) && syntax.is_c() { MOST_PROCESSES } else { MOST_TRIES };
        let tries = tries.min(MOST_WORK / fails.work);
        let (choices, candidates): (Vec<_>, Vec<_>) = switched.take(tries).unzip();
        let edited = |number: usize| apply(text, &candidates[number - 1].edits());
        progress.set_length(candidates.len() as u64);
        progress.set_position(0);

        let screen = cases::screen(fails, small);
        let screened = |numbered: &Vec<(usize, &[Choice])>| {
            Batch::screened(solution, &source, numbered, &screen)
                .inspect(|_| progress.inc(numbered.len() as u64))
        };
        let mut built = Vec::new();
        for wave in batches(&choices).chunks(thread::available_parallelism().map_or(1, usize::from))
        {
            for (batch, survivors) in
                pool::in_order(wave, screened, |_| false)?.into_iter().flatten()
            {
                if let Some(found) = self.examine(&batch, survivors, &edited)? {
                    return Ok(Outcome::Found(found));
                }
                built.push(batch);
            }
        }
        for candidate in rebuilt.iter().take(OWN_BUILDS) {
            if let Some(found) = self.search.prove(apply(text, &candidate.edits()))? {
                return Ok(Outcome::Found(found));
            }
        }
        built.truncate(if may_nominate { NOMINATING } else { 0 });
        Ok(Outcome::Nominees(progress::nominees(&built, &screen, &edited)?))
    }

    /// Has the first of the `survivors` proved that also passes the rest of our own cases.
    fn examine(
        &self,
        batch: &Batch,
        mut survivors: Vec<usize>,
        edited: &dyn Fn(usize) -> String,
    ) -> Result<Found> {
        for _ in 0..EXAMINED {
            let Some(&best) = survivors.first() else { break };
            let random = cases::random::<P>();
            let all = Vec::from_iter(self.search.small.iter().chain(&random));
            let (found, passes) = pool::both(
                || self.search.prove(edited(best)),
                || batch.passes(&[best], &in_turn(&all)),
            );
            match (all.get(passes?.get(&best).map_or(0, BTreeSet::len)), found?) {
                (Some(&failed), _) => {
                    survivors = batch.passes(&survivors, &[(0, failed)])?.into_keys().collect()
                }
                (None, Some(found)) => return Ok(Some(found)),
                (None, None) => {}
            }
            survivors.retain(|&number| number != best);
        }
        Ok(None)
    }
}

/// Numbers the candidates from 1, and cuts them into batches.
fn batches<'a>(choices: &'a [Vec<Choice<'a>>]) -> Vec<Vec<(usize, &'a [Choice<'a>])>> {
    let mut batches = Vec::new();
    let mut bytes = 0;
    for (number, choices) in (1..).zip(choices) {
        let room = if batches.len() <= 2 { FIRST_BYTES } else { BATCH_BYTES };
        if batches.is_empty() || bytes > room {
            batches.push(Vec::new());
            bytes = 0;
        }
        let last = batches.len() - 1;
        batches[last].push((number, &choices[..]));
        bytes += choices.iter().map(Choice::size).sum::<usize>();
    }
    batches
}
