//! One round of the search: every single edit of one text, batch after batch.

use std::collections::{BTreeSet, HashSet};
use std::iter::{once, repeat_n};

use anyhow::Result;
use shark_core_grid::Problem;

use super::candidate::Candidate;
use super::cases;
use super::choice::{self, Choice};
use super::search::{Found, Judged, Search, Stage};
use super::trials::{Batch, Numbered, in_turn};
use super::{kinds, line_edits};
use crate::runner::pool;
use crate::source::{Source, Syntax, apply};

/// The bytes of a batch's candidates, at about 30 for one. They must fit one Java method, which
/// holds 64 KB. Most fixes are in the first batch, and that alone serves for several faults.
const FIRST_BYTES: usize = 28_000;
const LATER_BYTES: usize = 48_000;
/// How many batches follow the first, where each takes a compiler and where none does.
const COMPILED_BATCHES: usize = 2;
const SCRIPT_BATCHES: usize = 4;
/// The most work of all candidates on the failing case.
const MOST_WORK: usize = 2_000_000;
/// Windows has no fork, so each try of a C or C++ candidate starts a process.
const MOST_PROCESSES: usize = 2000;
/// How many candidates are tried that need a build of their own.
const OWN_BUILDS: usize = 2;
/// How many survivors of one batch are examined.
const EXAMINED: usize = 4;

pub struct Round<'a, P> {
    pub search: &'a Search<'a, P>,
    pub stage: &'a Stage<P>,
}

impl<P: Problem> Round<'_, P> {
    pub fn run(&self) -> Result<Found> {
        let Search { solution, syntax, small, progress, .. } = self.search;
        let Stage { text, fails, suspects } = self.stage;
        let source = Source::parse(text, *syntax);
        let candidates = kinds::candidates(&source, suspects);
        let (rebuilt, switched): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(Candidate::needs_own_build);
        let mut seen = HashSet::from([text.clone()]);
        let distinct = switched.into_iter().filter(|it| seen.insert(apply(text, &it.edits())));
        let switched = distinct.filter_map(|it| Some((choice::choices(&it)?, it)));
        let tries = if cfg!(windows) && syntax.is_c() { MOST_PROCESSES } else { usize::MAX };
        let tries = tries.min(MOST_WORK / fails.work);
        let later = match syntax {
            Syntax::Python | Syntax::JavaScript => SCRIPT_BATCHES,
            _ => COMPILED_BATCHES,
        };
        let rooms = once(FIRST_BYTES).chain(repeat_n(LATER_BYTES, later));
        let (batches, candidates) = batches(switched.take(tries), rooms);
        let edited = |number: usize| apply(text, &candidates[number - 1].edits());
        progress.set_length(candidates.len() as u64);
        progress.set_position(0);

        let screen = cases::screen(fails, small);
        let screened = |numbered: &Numbered| {
            Batch::screened(solution, &source, numbered, &screen)
                .inspect(|_| progress.inc(numbered.len() as u64))
        };
        let (first, later) = batches.split_at(batches.len().min(1));
        for wave in once(first).chain(later.chunks(pool::workers())) {
            for (batch, survivors) in
                pool::in_order(wave, screened, |_| false)?.into_iter().flatten()
            {
                if let Some(found) = self.examine(&batch, survivors, &edited)? {
                    return Ok(Some(found));
                }
            }
        }
        for candidate in rebuilt.iter().take(OWN_BUILDS) {
            if let Some(found) = self.search.prove(apply(text, &candidate.edits()))? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Has the first of the `survivors` proved that also passes the rest of our own cases.
    fn examine(
        &self,
        batch: &Batch,
        mut survivors: Vec<usize>,
        edited: &dyn Fn(usize) -> String,
    ) -> Result<Found> {
        if survivors.is_empty() {
            return Ok(None);
        }
        let random = cases::random::<P>();
        let all = Vec::from_iter(self.search.small.iter().chain(&random));
        // To move one statement changes two lines. An edit of more comes after all smaller ones.
        survivors.sort_by_cached_key(|&it| line_edits(&self.stage.text, &edited(it)).len().max(2));
        let mut first_failed = None;
        for _ in 0..EXAMINED {
            let Some(&best) = survivors.first() else { break };
            let text = edited(best);
            let (judged, passes) =
                pool::both(|| self.search.judged(&text), || batch.passes(&[best], &in_turn(&all)));
            match (all.get(passes?.get(&best).map_or(0, BTreeSet::len)), judged?) {
                (Some(&failed), _) => {
                    survivors = batch.passes(&survivors, &[(0, failed)])?.into_keys().collect()
                }
                (None, Judged::Proved(proof)) => return Ok(Some((text, proof))),
                (None, Judged::Fails(failure)) => {
                    first_failed = first_failed.or(Some((text, failure)))
                }
                (None, Judged::Refused) => {}
            }
            survivors.retain(|&number| number != best);
        }
        // Making room is one more edit, and can use up the proofs, so it comes last.
        first_failed.map_or(Ok(None), |(text, failure)| self.search.with_room(&text, &failure))
    }
}

/// Fills a batch for each of the `rooms`, in bytes. Also gives the candidates taken, from number 1.
fn batches<'a>(
    mut switched: impl Iterator<Item = (Vec<Choice<'a>>, Candidate<'a>)>,
    rooms: impl Iterator<Item = usize>,
) -> (Vec<Numbered<'a>>, Vec<Candidate<'a>>) {
    let (mut batches, mut candidates) = (Vec::new(), Vec::new());
    for mut room in rooms {
        let mut batch = Vec::new();
        while room > 0
            && let Some((choices, candidate)) = switched.next()
        {
            room = room.saturating_sub(choices.iter().map(Choice::size).sum());
            candidates.push(candidate);
            batch.push((candidates.len(), choices));
        }
        batches.extend((!batch.is_empty()).then_some(batch));
    }
    (batches, candidates)
}
