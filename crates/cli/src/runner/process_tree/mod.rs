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
mod usage;
#[cfg(windows)]
mod windows;
#[cfg(any(windows, test))]
mod windows_usage;

pub use self::sandbox::Sandbox;
pub use self::status::{is_stack_overflow, signal_name};
#[cfg(unix)]
pub use self::unix::Tree;
pub use self::usage::Usage;
#[cfg(windows)]
pub use self::windows::Tree;

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
