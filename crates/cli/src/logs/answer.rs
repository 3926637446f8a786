//! The answer in what a program printed.
