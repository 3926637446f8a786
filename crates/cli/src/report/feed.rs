//! What fed a write, in words.
