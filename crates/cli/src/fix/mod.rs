//! Finds the small edits that make a solution right, by trying thousands.
//!
//! `kinds` proposes each `candidate`, those on the `suspects` first. A mutant `schema` holds many of
//! them in one source, and a `batch` runs that under a `driver` on small `cases`. A `round` has the
//! best candidates proved by the `prover`. The `search` takes a round for each wrong part, and ends
//! in a `patch`. Debug `prints` are silenced throughout.

mod batch;
mod candidate;
mod candidates;
mod cases;
mod choice;
mod driver;
mod kinds;
mod parts;
pub mod patch;
pub mod prints;
mod prover;
mod ranking;
mod round;
mod schema;
mod search;
mod subject;
mod suspects;

pub use self::cases::Case;
pub use self::parts::PartState;
pub use self::prover::{Refutation, Ruling};
pub use self::round::Stage;
pub use self::search::{PartFix, Searched, search};
pub use self::subject::Subject;
