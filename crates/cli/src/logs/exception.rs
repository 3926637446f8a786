//! The exception in what a program printed.
