//! A wrong grid beside the right one.
