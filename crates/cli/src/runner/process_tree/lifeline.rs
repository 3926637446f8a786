//! Linux can send a signal to a whole group when a pipe closes. The signal for a parent's death
//! would reach only the first process, and would come as soon as the thread that started it ended.
#![allow(unsafe_code)]

use std::io::{self, PipeWriter};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;

const F_SETSIG: libc::c_int = 10;

/// The end of a pipe whose closing kills the group that `command` will lead.
pub fn tie(command: &mut Command) -> io::Result<PipeWriter> {
    let (theirs, ours) = io::pipe()?;
    let arm = move || {
        let pipe = theirs.as_raw_fd();
        // SAFETY: the calls take only numbers, and the pipe is open.
        unsafe {
            libc::fcntl(pipe, libc::F_SETOWN, -libc::getpid());
            libc::fcntl(pipe, F_SETSIG, libc::SIGKILL);
            libc::fcntl(pipe, libc::F_SETFL, libc::O_ASYNC);
            // It stays open in the program.
            libc::fcntl(pipe, libc::F_SETFD, 0);
        }
        Ok(())
    };
    // SAFETY: between fork and exec, the closure only makes system calls and allocates nothing.
    unsafe { command.pre_exec(arm) };
    Ok(ours)
}
