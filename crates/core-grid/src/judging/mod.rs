//! What a judge needs from a problem: generators, a suite of cases, and the known mistakes.

pub mod kind;
pub mod mistake;
pub mod rng;
pub mod suite;
