//! The input: `N`, then N rows of N amounts of sand.

use shark_core_grid::{Format, Limit, Sizing, Text};

/// A valid input. Get one with `parse`; `Display` prints the judge's format.
pub type Input = shark_core_grid::Input<crate::Tornado>;

pub(crate) const FORMAT: Format = Format {
    size: Limit { name: Text::symbol("N"), contest: 3..=499, hard: 1..=4999 },
    sizing: Sizing::Centred,
    cell: Limit {
        name: Text::new("an amount of sand", "모래의 양"),
        contest: 0..=1000,
        hard: 0..=1_000_000,
    },
    steps: None,
};
