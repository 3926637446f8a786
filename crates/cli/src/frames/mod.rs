//! The right frames, a learner's run, and the one line-up between them.
