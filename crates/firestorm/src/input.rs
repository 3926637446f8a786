//! The input: `N Q`, then 2^N rows of 2^N amounts of ice, then Q levels.

use shark_core_grid::{Format, Limit, Sizing, Steps, Text};

/// A valid input. Get one with `parse`; `Display` prints the judge's format. Its steps are the levels.
pub type Input = shark_core_grid::Input<crate::Firestorm>;

pub(crate) const FORMAT: Format = Format {
    size: Limit { name: Text::symbol("N"), contest: 2..=6, hard: 0..=9 },
    sizing: Sizing::PowerOfTwo,
    cell: Limit {
        name: Text::new("an amount of ice", "얼음의 양"),
        contest: 0..=100,
        hard: 0..=1_000_000,
    },
    steps: Some(Steps {
        count: Limit { name: Text::symbol("Q"), contest: 1..=1000, hard: 0..=10_000 },
        name: Text::new("levels", "단계 L"),
        // N bounds a level in a contest and out of one, so this range adds nothing to that.
        fields: &[Limit { name: Text::symbol("L"), contest: 0..=9, hard: 0..=9 }],
    }),
};
