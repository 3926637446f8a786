//! The lines that fed a wrong write.
