//! Counts the scores by language, by kind of slip, and by the number of slips.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, ensure};

use super::program::Language;
use super::score::{Claim, Mended, Score};
use super::slips::{Kind, Slip};

pub struct Tally {
    searches: bool,
    rows: BTreeMap<Row, Vec<Score>>,
}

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

impl Tally {
    pub fn new(searches: bool) -> Self {
        Self { searches, rows: BTreeMap::new() }
    }

    pub fn add(&mut self, language: Language, slips: &[Slip], score: Score) {
        let mut rows = vec![Row::Slips(slips.len())];
        if let [slip] = slips {
            rows.extend([Row::Language(language), Row::Kind(slip.kind)]);
        }
        for row in rows {
            self.rows.entry(row).or_default().push(score);
        }
    }

    /// Fails on anything false, or if single slips miss a target by more than `slack` percent.
    pub fn require_targets(&self, slack: usize) -> Result<()> {
        for column in [FALSE, FALSE_FIX] {
            ensure!(!self.rows.values().flatten().any(column.counts), "there is a {}", column.name);
        }
        let single = self.rows.get(&Row::Slips(1)).map_or(&[][..], Vec::as_slice);
        let targets =
            if self.searches { vec![(FIXED, 90), (AT_SLIP, 80)] } else { vec![(LINE, 60)] };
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
        let columns: &[Column] = if self.searches {
            &[FALSE, FIXED, AT_SLIP, PHASE, FALSE_FIX]
        } else {
            &[LINE, TRUE, FALSE]
        };
        let names: Vec<&str> = columns.iter().map(|column| column.name).collect();
        writeln!(f, "| | programs | {} |", names.join(" | "))?;
        writeln!(f, "|---|--:|{}", "--:|".repeat(columns.len()))?;
        for (row, scores) in &self.rows {
            let name = match row {
                Row::Language(Language::Cpp) => "C++".into(),
                Row::Language(language) => format!("{language:?}"),
                Row::Kind(kind) => format!("{kind:?}").to_lowercase(),
                Row::Slips(1) => "**one slip**".into(),
                Row::Slips(count) => format!("{count} slips"),
            };
            let cell = |column: &Column| match column.count(scores) {
                0 => "0".into(),
                count => format!("{count} ({}%)", column.percent(scores)),
            };
            let cells: Vec<String> = columns.iter().map(cell).collect();
            writeln!(f, "| {name} | {} | {} |", scores.len(), cells.join(" | "))?;
        }
        Ok(())
    }
}
