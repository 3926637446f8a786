//! A process with all its descendants: measured together, stopped together, and stopped when
//! dropped. Everything that depends on the operating system is below here.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
pub use self::unix::{Tree, signal_name};
#[cfg(windows)]
pub use self::windows::{Tree, signal_name};

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Bytes in physical memory.
    pub memory: u64,
    /// Whether any thread wants a processor just now, where the system tells.
    pub runnable: Option<bool>,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory), ..other }
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
