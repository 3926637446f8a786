//! Sums the scores by language, by kind of slip and by the number of slips, and holds the targets.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, ensure};

use super::program::Language;
use super::rewrites::Kind;
use super::score::{Mended, Score};

pub struct Tally {
    searches: bool,
    rows: BTreeMap<Row, Vec<Score>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Row {
    Language(Language),
    Kind(Kind),
    Slips(usize),
    Several,
    All,
}

struct Column {
    name: &'static str,
    count: fn(&Score) -> usize,
    out_of: fn(&Score) -> usize,
}

impl Column {
    const fn of_programs(name: &'static str, count: fn(&Score) -> usize) -> Self {
        Self { name, count, out_of: |_| 1 }
    }

    fn count(&self, scores: &[Score]) -> usize {
        scores.iter().map(self.count).sum()
    }

    /// Rounded down.
    fn percent(&self, scores: &[Score]) -> usize {
        self.count(scores) * 100 / scores.iter().map(self.out_of).sum::<usize>()
    }
}

const FOUND: Column =
    Column { name: "faulty parts found", count: |it| it.found_parts, out_of: |it| it.faulty_parts };
const LOCATED: Column =
    Column { name: "slips located", count: |it| it.located, out_of: |it| it.slips };
const FALSE_VERDICT: Column =
    Column::of_programs("false verdict", |it| usize::from(!it.false_verdicts.is_empty()));
const FIXED: Column = Column::of_programs("fixed", |it| {
    usize::from(matches!(it.mended, Mended::AtSlip | Mended::Elsewhere))
});
const AT_SLIP: Column =
    Column::of_programs("at a slip", |it| usize::from(it.mended == Mended::AtSlip));
const PARTLY: Column =
    Column::of_programs("partly fixed", |it| usize::from(it.mended == Mended::Partly));
const FALSE_FIX: Column =
    Column::of_programs("false fix", |it| usize::from(it.mended == Mended::Falsely));

/// The least percentage of a column in a row, without the search and with it.
const PART_TARGETS: &[(Row, Column, usize)] = &[(Row::Several, FOUND, 90), (Row::All, LOCATED, 85)];
const FIX_TARGETS: &[(Row, Column, usize)] =
    &[(Row::Slips(1), FIXED, 95), (Row::Slips(2), FIXED, 80), (Row::Slips(3), FIXED, 60)];

impl Tally {
    pub fn new(searches: bool) -> Self {
        Self { searches, rows: BTreeMap::new() }
    }

    /// Adds the score of a program with slips of these `kinds`.
    pub fn add(&mut self, language: Language, kinds: &[Kind], score: &Score) {
        let mut rows = vec![Row::Slips(kinds.len()), Row::All];
        match *kinds {
            [kind] => rows.extend([Row::Language(language), Row::Kind(kind)]),
            _ => rows.push(Row::Several),
        }
        for row in rows {
            self.rows.entry(row).or_default().push(score.clone());
        }
    }

    /// Fails on anything false, or on a target that is missed by more than `slack` percent.
    pub fn require_targets(&self, slack: usize) -> Result<()> {
        for column in [FALSE_VERDICT, FALSE_FIX] {
            let count = self.rows.get(&Row::All).map_or(0, |scores| column.count(scores));
            ensure!(count == 0, "there is a {}", column.name);
        }
        for (row, column, target) in if self.searches { FIX_TARGETS } else { PART_TARGETS } {
            let Some(scores) = self.rows.get(row) else { continue };
            let least = target - slack;
            ensure!(column.percent(scores) >= least, "{row}: {} is under {least}%", column.name);
        }
        Ok(())
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Language(Language::Cpp) => write!(f, "C++"),
            Self::Language(language) => write!(f, "{language:?}"),
            Self::Kind(kind) => write!(f, "{}", format!("{kind:?}").to_lowercase()),
            Self::Slips(1) => write!(f, "one slip"),
            Self::Slips(count) => write!(f, "{count} slips"),
            Self::Several => write!(f, "2 or 3 slips"),
            Self::All => write!(f, "all"),
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A fix's line is shown too, so with the search a located slip says nothing of the parts.
        let columns: &[Column] = if self.searches {
            &[FOUND, FALSE_VERDICT, FIXED, AT_SLIP, PARTLY, FALSE_FIX]
        } else {
            &[FOUND, LOCATED, FALSE_VERDICT]
        };
        let names: Vec<&str> = columns.iter().map(|column| column.name).collect();
        writeln!(f, "| | programs | {} |", names.join(" | "))?;
        writeln!(f, "|---|--:|{}", "--:|".repeat(columns.len()))?;
        for (row, scores) in &self.rows {
            let cell = |column: &Column| match column.count(scores) {
                0 => "0".into(),
                count => format!("{count} ({}%)", column.percent(scores)),
            };
            let cells: Vec<String> = columns.iter().map(cell).collect();
            writeln!(f, "| {row} | {} | {} |", scores.len(), cells.join(" | "))?;
        }
        Ok(())
    }
}
