//! A process with all its descendants: measured together, stopped together, and stopped when
//! dropped. Everything that depends on the operating system is below here.

#[cfg(target_os = "linux")]
mod lifeline;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod sandbox;
mod status;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
#[cfg(any(windows, test))]
mod windows_usage;

use std::time::Duration;

pub use self::sandbox::Sandbox;
pub use self::status::{is_stack_overflow, signal_name};
#[cfg(unix)]
pub use self::unix::Tree;
#[cfg(windows)]
pub use self::windows::Tree;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Bytes in physical memory.
    pub memory: u64,
    /// Whether its threads were seen, and none was using a processor or waiting for one.
    pub asleep: bool,
}

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
