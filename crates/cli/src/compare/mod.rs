//! Lining a solution's grids up with the right ones, and showing the first wrong one.
//!
//! Grids come from a `log`, or from inside a running program. Both are lined up by their
//! `sightings`, and both end in a `wrong_grid`. A log can be read in several ways, so each reading
//! gets a `line_up`, and `comparison` keeps the one with the best evidence.

mod blame;
mod comparison;
mod evidence;
mod fingerprint;
mod frames;
mod line_up;
mod log;
mod progress;
mod reason;
mod report;
mod schedule;
mod side_by_side;
mod sightings;
#[cfg(test)]
mod tests;
mod wrong_grid;

use shark_core_grid::{Input, Problem};

use self::comparison::Outcome;
pub use self::comparison::{Unusable, compare};
pub use self::log::{MOST_BYTES, MOST_ROWS};
pub use self::sightings::sightings;
pub use self::wrong_grid::WrongGrid;

/// What the grids that a program printed come to.
pub enum Logged {
    /// All are right. If they reach the end, the last is the final grid.
    Right {
        reaches_end: bool,
    },
    Wrong(Box<WrongGrid>),
}

/// Compares the grids in `text`, which a program printed while it ran on `input`. `None` if it
/// holds none that can be read.
pub fn in_log<P: Problem>(input: &Input<P>, text: &str) -> Option<Logged> {
    Some(match compare(input, text).ok()?.outcome {
        Outcome::Right { pass, .. } => Logged::Right { reaches_end: pass.reaches_end },
        Outcome::Wrong { grid, .. } => Logged::Wrong(grid),
    })
}
