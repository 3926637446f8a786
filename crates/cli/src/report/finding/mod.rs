//! What following found, for people and for scripts: the table of `parts`, the first wrong `point`
//! with its `leads`, and `advice` where it found nothing.

pub mod advice;
pub mod json;
pub mod leads;
pub mod parts;
pub mod point;
