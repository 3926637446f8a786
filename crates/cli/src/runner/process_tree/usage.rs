//! What a tree of processes has used.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Bytes in physical memory.
    pub memory: u64,
    /// Whether its threads were seen, and none was using a processor or waiting for one.
    pub asleep: bool,
}
