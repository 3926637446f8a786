//! Ordinary syntax never costs a learner their line.
