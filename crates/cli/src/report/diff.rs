//! What `diff` found in a log.
