//! A run of a solution on one input, to be played.
