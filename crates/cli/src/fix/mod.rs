//! The search for a small edit that makes a solution right.
