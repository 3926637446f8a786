//! What decided the value or the place of a write.
