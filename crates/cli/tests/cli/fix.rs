//! The search for a fix.
