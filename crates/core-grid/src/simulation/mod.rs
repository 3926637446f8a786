//! A running simulation: the frames that it lends, and their form as text.

pub mod drawing;
pub mod frame;
pub mod narrate;
pub mod tracker;
