//! Ctrl-C as an error, so that unwinding stops every child and removes every temporary file.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;

static CAUGHT: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// From here on, Ctrl-C, SIGTERM, SIGHUP and SIGQUIT take effect only at [`stop_if_interrupted`].
pub fn catch_interrupts() -> Result<()> {
    if !CAUGHT.swap(true, Ordering::Relaxed) {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        #[cfg(unix)]
        catch_other_signals();
    }
    Ok(())
}

/// `ctrlc` leaves out SIGQUIT, which Ctrl-\ sends. With SIGXFSZ caught, a write past the file-size
/// limit is an error like any other. It gets a handler, since children would inherit `SIG_IGN`.
#[cfg(unix)]
#[allow(unsafe_code)]
fn catch_other_signals() {
    extern "C" fn on_quit(_signal: libc::c_int) {
        INTERRUPTED.store(true, Ordering::Relaxed);
    }
    extern "C" fn ignore(_signal: libc::c_int) {}
    // SAFETY: the handlers at most store to an atomic, which is safe in a signal handler.
    unsafe {
        libc::signal(libc::SIGQUIT, on_quit as *const () as libc::sighandler_t);
        libc::signal(libc::SIGXFSZ, ignore as *const () as libc::sighandler_t);
    }
}

pub fn stop_if_interrupted() -> Result<()> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Interrupted.into()) } else { Ok(()) }
}

/// Does `work` that may wait for ever, such as reading a pipe, in a way that Ctrl-C still ends.
pub fn interruptible<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    if !CAUGHT.load(Ordering::Relaxed) {
        return work();
    }
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()))?;
    loop {
        match receiver.recv_timeout(Duration::from_millis(50)) {
            Err(RecvTimeoutError::Timeout) => stop_if_interrupted()?,
            // Ctrl-C also ends whoever writes to a pipe, so what was read may be only a part.
            received => return stop_if_interrupted().and(received?),
        }
    }
}
