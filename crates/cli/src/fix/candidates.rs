//! The candidates for one text, numbered from the likeliest, and shared out among batches.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::{once, repeat_n};

use super::candidate::Candidate;
use super::choice::{self, Choice, Reach};
use super::kinds;
use super::schema::Mutant;
use super::suspects::{FAR, Suspects};
use crate::source::{Source, Syntax, apply};

/// The bytes of a batch's candidates, at about 30 for one. They must fit one Java method, which
/// holds 64 KB. Most fixes are in the first batch, and that alone serves for several faults.
const FIRST_BYTES: usize = 28_000;
const LATER_BYTES: usize = 48_000;
/// A candidate of more bytes, such as one that shifts a huge table, would crowd out too many.
const LARGEST_BYTES: usize = 4000;
/// How many batches follow the first, where each takes a compiler and where none does.
const COMPILED_BATCHES: usize = 2;
const SCRIPT_BATCHES: usize = 4;
/// The most work of all candidates on the failing case.
const MOST_WORK: usize = 2_000_000;
/// Windows has no fork, so each try of a C or C++ candidate starts a process.
const MOST_PROCESSES: usize = 2000;

pub struct Candidates<'a> {
    source: &'a Source,
    suspects: Suspects,
    /// Number 1 is the first.
    all: Vec<Candidate<'a>>,
}

impl<'a> Candidates<'a> {
    pub fn of(source: &'a Source, suspects: Suspects) -> Self {
        Self { source, all: kinds::candidates(source, &suspects), suspects }
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> + use<> {
        1..=self.all.len()
    }

    pub fn get(&self, number: usize) -> &Candidate<'a> {
        &self.all[number - 1]
    }

    pub fn edited(&self, number: usize) -> String {
        apply(self.source.text(), &self.get(number).edits())
    }

    /// An edit elsewhere can only make up for the slip, so it comes later.
    pub fn is_elsewhere(&self, number: usize) -> bool {
        !self.get(number).changes.iter().any(|it| self.suspects.is_own(it.node().line()))
    }

    /// Whether it is not even near the wrong part, or a line that the report points to.
    pub fn is_far(&self, number: usize) -> bool {
        self.get(number).changes.iter().all(|it| self.suspects.cost(it.node().line()) == FAR)
    }

    /// The likeliest candidates that a schema of this `reach` can hold, without those that make the
    /// same text as another. Each will be run on a case of this much `work`.
    pub fn batches(&self, reach: Reach, is_thorough: bool, work: usize) -> Vec<Vec<Mutant<'a>>> {
        let syntax = self.source.syntax;
        let later = match syntax {
            _ if !is_thorough => 0,
            Syntax::Python | Syntax::JavaScript => SCRIPT_BATCHES,
            _ => COMPILED_BATCHES,
        };
        let most = if cfg!(windows) && syntax.is_c() { MOST_PROCESSES } else { usize::MAX };
        let bytes = |choices: &[Choice]| choices.iter().map(Choice::size).sum::<usize>();
        let mut seen = HashSet::from([hash(self.source.text())]);
        let mutant = |number| {
            let choices = choice::choices(self.get(number))?;
            let fits =
                bytes(&choices) <= LARGEST_BYTES && choices.iter().all(|it| reach.includes(it));
            let is_new = fits && seen.insert(hash(&self.edited(number)));
            is_new.then_some(Mutant { number, choices })
        };
        let most = most.min(MOST_WORK / work);
        let mut mutants = self.numbers().filter_map(mutant).take(most);

        let mut batches = Vec::new();
        for mut free in once(FIRST_BYTES).chain(repeat_n(LATER_BYTES, later)) {
            let mut batch = Vec::new();
            while free > 0
                && let Some(mutant) = mutants.next()
            {
                free = free.saturating_sub(bytes(&mutant.choices));
                batch.push(mutant);
            }
            if !batch.is_empty() {
                batches.push(batch);
            }
        }
        batches
    }
}

/// Stands for a text, of which thousands would not fit in memory.
pub fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
