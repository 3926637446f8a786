//! Counts the scores by language.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, ensure};

use super::language::Language;
use super::score::Score;

#[derive(Default)]
pub struct Tally {
    by_language: BTreeMap<Language, Counts>,
    all: Counts,
}

#[derive(Default)]
struct Counts {
    hits: usize,
    silent: usize,
    false_leads: usize,
    /// Slips that ran out of time, memory or output. They are not among the rejected.
    over_limit: usize,
}

impl Tally {
    pub fn add(&mut self, language: Language, score: Score) {
        for counts in self.rows(language) {
            match score {
                Score::Hit => counts.hits += 1,
                Score::Silent(_) => counts.silent += 1,
                Score::False(_) => counts.false_leads += 1,
            }
        }
    }

    pub fn add_over_limit(&mut self, language: Language) {
        for counts in self.rows(language) {
            counts.over_limit += 1;
        }
    }

    /// Fails on any false lead, or if under `percent` of the rejected slips are hits.
    pub fn require(&self, percent: usize) -> Result<()> {
        ensure!(self.all.false_leads == 0, "{} slips got a false lead", self.all.false_leads);
        ensure!(self.all.percent() >= percent, "under {percent}% of the slips are hits");
        Ok(())
    }

    fn rows(&mut self, language: Language) -> [&mut Counts; 2] {
        [self.by_language.entry(language).or_default(), &mut self.all]
    }
}

impl Counts {
    fn rejected(&self) -> usize {
        self.hits + self.silent + self.false_leads
    }

    /// Rounded down.
    fn percent(&self) -> usize {
        self.hits * 100 / self.rejected().max(1)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| language | rejected | hit | silent | false | hit rate | over a limit |")?;
        writeln!(f, "|---|--:|--:|--:|--:|--:|--:|")?;
        let languages = self.by_language.iter().map(|(language, counts)| (language.name(), counts));
        for (name, counts) in languages.chain([("all", &self.all)]) {
            let Counts { hits, silent, false_leads, over_limit } = counts;
            write!(f, "| {name} | {} | {hits} | {silent} | {false_leads} ", counts.rejected())?;
            writeln!(f, "| {}% | {over_limit} |", counts.percent())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_target_is_enough_hits_and_no_false_lead() {
        let mut tally = Tally::default();
        for _ in 0..9 {
            tally.add(Language::Cpp, Score::Hit);
        }
        tally.add(Language::Java, Score::Silent(""));
        tally.add_over_limit(Language::Java);
        assert!(tally.require(90).is_ok());
        assert!(tally.require(91).is_err());
        tally.add(Language::Python, Score::False(""));
        assert!(tally.require(0).is_err());
    }
}
