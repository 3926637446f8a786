//! Crashes, and programs that are accepted by luck.
