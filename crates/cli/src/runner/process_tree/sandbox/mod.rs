//! What each system has to keep a process away from the user's files.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
pub mod windows;

use std::path::PathBuf;

/// Its `command` is to be started by `Tree::spawn` with the same sandbox, which does the rest.
pub struct Sandbox {
    /// The folders that it may change, and read.
    pub writable: Vec<PathBuf>,
    /// The other files and folders that it may read. With `None`, it reads as the user does.
    #[cfg_attr(windows, expect(dead_code, reason = "low integrity limits only writing"))]
    pub readable: Option<Vec<PathBuf>>,
    /// A write that would make a file larger than this fails.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no such limit"))]
    pub largest_file: u64,
}
