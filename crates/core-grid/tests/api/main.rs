//! The core on its own, with a toy problem in place of the real ones.
#![allow(clippy::unwrap_used)]

mod drawing;
mod generate;
mod grid;
mod input;
mod narrate;
mod toy;
