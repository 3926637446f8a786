//! What the grid simulations have in common. This crate knows no problem and opens no file.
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

mod error;
mod format;
mod frame;
mod generate;
mod grid;
mod input;
mod lang;
mod mistake;
mod narrate;
mod problem;
mod scan;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;
#[doc(hidden)]
pub mod vector;

pub use error::{Cause, InputError};
pub use format::{Format, Limit, Shape, Sizing, Steps};
pub use frame::{Arrow, Change, Fact, Frame, Observer, Phase, Scene, Tracker};
pub use generate::{Case, Kind, Rng, Suite, Topic};
pub use grid::{Dir, Grid, Pos};
pub use input::{Cells, Input};
pub use lang::{Lang, Text};
pub use mistake::{Effect, Exposure, Mistake, Symptom};
pub use narrate::{Narrator, draw_square};
pub use problem::{Answer, AnswerLine, Problem};
