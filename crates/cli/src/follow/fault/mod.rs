//! What caused a crash, and what could have.
