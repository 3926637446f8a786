//! What the grid simulations have in common. This crate depends on no problem and opens no file.
//!
//! A problem implements [`Problem`]. Its [`Format`] says what an [`Input`] looks like, its plain
//! solver lends each [`Frame`] to an observer, and its [`Mistake`]s replace parts of its rules.
//!
//! ```
//! use shark_core_grid::{Dir, Grid, Pos};
//!
//! let grid = Grid::from_fn(2, |at| at.row * 10 + at.col);
//! let corner = Pos::new(1, 1);
//! assert_eq!(grid[corner.step(Dir::Left, 1)], 10);
//! assert_eq!(grid.get(corner.step(Dir::Down, 1)), None);
//! ```

mod grid;
mod input;
mod judging;
mod lang;
mod parts;
mod problem;
mod simulation;
#[cfg(feature = "testing")]
pub mod testing;
pub mod vector;

// Grids and words.
pub use grid::{Dir, Grid, Pos};
pub use lang::{Lang, Sentence, Text};

// Inputs.
pub use input::Input;
pub use input::cells::Cells;
pub use input::error::{Cause, InputError};
pub use input::format::{Format, Limit, Shape, Steps};
pub use input::sizing::Sizing;

// Simulations.
pub use simulation::drawing::{Drawing, Spacing};
pub use simulation::frame::{Arrow, Fact, Frame, Observer, Phase, Scene};
pub use simulation::narrate::{Narrator, moment_name, step_name};
pub use simulation::tracker::{Change, Tracker};

// Judging.
pub use judging::kind::Kind;
pub use judging::mistake::{Effect, Exposure, Mistake, Slowness, Symptom};
pub use judging::rng::Rng;
pub use judging::suite::{Case, Suite};

// A verdict for each part.
pub use parts::check::{
    Check, Difference, Figure, Fits, HeldFrame, LineUp, Outcome, is_amount, is_full_of_amounts,
};
pub use parts::observed::{CallPath, Observed, Read, Snapshot, Write};
pub use parts::part::{Part, Work};
pub use parts::phases;
pub use parts::verdict::{Status, verdict};

// What a problem gives.
pub use problem::{Answer, AnswerLine, ModelSolutions, Problem};
