//! What each system has to keep a process from changing anything outside one folder.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
pub mod windows;

use std::path::PathBuf;

/// Its `command` is to be started by `Tree::spawn` with the same sandbox, which does the rest.
pub struct Sandbox {
    pub folder: PathBuf,
    /// A write that would make a file larger than this fails.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no such limit"))]
    pub largest_file: u64,
}
