//! Counts the scores by language, by kind of slip, and by the number of slips.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, ensure};

use super::program::Language;
use super::score::{Claim, Mended, Score};
use super::slips::{Kind, Slip};

#[derive(Default)]
pub struct Tally(BTreeMap<Row, Vec<Score>>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Row {
    Language(Language),
    Kind(Kind),
    Slips(usize),
}

struct Column {
    name: &'static str,
    counts: fn(&Score) -> bool,
}

const LINE: Column = Column { name: "line shown", counts: |it| it.shows_slip };
const TRUE: Column = Column { name: "true point", counts: |it| it.claim == Claim::True };
const FALSE: Column =
    Column { name: "false claim", counts: |it| matches!(it.claim, Claim::False(_)) };
const FIXED: Column =
    Column { name: "fixed", counts: |it| matches!(it.mended, Mended::AtSlip | Mended::Elsewhere) };
const AT_SLIP: Column = Column { name: "at the slip", counts: |it| it.mended == Mended::AtSlip };
const PHASE: Column =
    Column { name: "a phase mended", counts: |it| it.mended == Mended::FirstPhase };
const FALSE_FIX: Column = Column { name: "false fix", counts: |it| it.mended == Mended::Falsely };
const COLUMNS: [Column; 7] = [LINE, TRUE, FALSE, FIXED, AT_SLIP, PHASE, FALSE_FIX];

impl Tally {
    pub fn add(&mut self, language: Language, slips: &[Slip], score: Score) {
        let mut rows = vec![Row::Slips(slips.len())];
        if let [slip] = slips {
            rows.extend([Row::Language(language), Row::Kind(slip.kind)]);
        }
        for row in rows {
            self.0.entry(row).or_default().push(score);
        }
    }

    /// Fails on anything false, or if single slips miss a target by more than `slack` percent.
    pub fn require_targets(&self, searches: bool, slack: usize) -> Result<()> {
        for column in [FALSE, FALSE_FIX] {
            ensure!(!self.0.values().flatten().any(column.counts), "there is a {}", column.name);
        }
        let single = self.0.get(&Row::Slips(1)).map_or(&[][..], Vec::as_slice);
        let targets = if searches { vec![(FIXED, 90), (AT_SLIP, 80)] } else { vec![(LINE, 60)] };
        for (column, target) in targets {
            let least = target - slack;
            ensure!(column.percent(single) >= least, "\"{}\" is under {least}%", column.name);
        }
        Ok(())
    }
}

impl Column {
    fn count(&self, scores: &[Score]) -> usize {
        scores.iter().filter(|score| (self.counts)(score)).count()
    }

    /// Rounded down.
    fn percent(&self, scores: &[Score]) -> usize {
        self.count(scores) * 100 / scores.len().max(1)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| | programs | {} |", COLUMNS.map(|column| column.name).join(" | "))?;
        writeln!(f, "|---|--:|{}", "--:|".repeat(COLUMNS.len()))?;
        for (row, scores) in &self.0 {
            let name = match row {
                Row::Language(Language::Cpp) => "C++".into(),
                Row::Language(language) => format!("{language:?}"),
                Row::Kind(kind) => format!("{kind:?}").to_lowercase(),
                Row::Slips(1) => "**one slip**".into(),
                Row::Slips(count) => format!("{count} slips"),
            };
            let cells = COLUMNS.map(|column| match column.count(scores) {
                0 => "0".into(),
                count => format!("{count} ({}%)", column.percent(scores)),
            });
            writeln!(f, "| {name} | {} | {} |", scores.len(), cells.join(" | "))?;
        }
        Ok(())
    }
}
