//! The input: `N M`, then N rows of N amounts of water, then M pairs `d s`.

use shark_core_grid::{Format, Limit, Sizing, Steps, Text};

/// A valid input. Get one with `parse`; `Display` prints the judge's format. Its steps are each
/// move's direction and distance in turn.
pub type Input = shark_core_grid::Input<crate::Rain>;

pub(crate) const FORMAT: Format = Format {
    size: Limit { name: Text::symbol("N"), contest: 2..=50, hard: 2..=500 },
    sizing: Sizing::Plain,
    cell: Limit {
        name: Text::new("an amount of water", "물의 양"),
        contest: 0..=100,
        hard: 0..=1_000_000,
    },
    steps: Some(Steps {
        count: Limit { name: Text::symbol("M"), contest: 1..=100, hard: 0..=10_000 },
        name: Text::new("moves", "이동"),
        fields: &[
            Limit { name: Text::symbol("d"), contest: 1..=8, hard: 1..=8 },
            Limit { name: Text::symbol("s"), contest: 1..=50, hard: 0..=1_000_000 },
        ],
    }),
};

/// Each move's `[d, s]`.
pub(crate) fn moves(input: &Input) -> &[[u32; 2]] {
    input.steps().as_chunks().0
}
