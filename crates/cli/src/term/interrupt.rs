//! Ctrl-C as an error, so that unwinding stops every child and removes every temporary file.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use signal_hook::{consts, flag};

#[cfg(unix)]
const SIGNALS: [i32; 4] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(windows)]
const SIGNALS: [i32; 2] = [consts::SIGINT, consts::SIGBREAK];

const LOOK_EVERY: Duration = Duration::from_millis(50);

static CAUGHT: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static CANCELLED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// From here on, Ctrl-C and the other [`SIGNALS`] take effect only at [`stop_if_interrupted`].
pub fn catch_interrupts() -> Result<()> {
    if !CAUGHT.swap(true, Ordering::Relaxed) {
        for signal in SIGNALS {
            flag::register(signal, Arc::clone(&INTERRUPTED))?;
        }
        // A write past the file-size limit is then an error like any other. It is caught and not
        // ignored, since children would inherit that.
        #[cfg(unix)]
        flag::register(consts::SIGXFSZ, Arc::default())?;
    }
    Ok(())
}

pub fn stop_if_interrupted() -> Result<()> {
    let stops = INTERRUPTED.load(Ordering::Relaxed) || CANCELLED.load(Ordering::Relaxed);
    if stops { Err(Interrupted.into()) } else { Ok(()) }
}

/// Does `work`, unless `is_stale` comes to hold meanwhile, which stops it as Ctrl-C would.
pub fn unless<T>(is_stale: impl Fn() -> bool + Sync, work: impl FnOnce() -> T) -> Option<T> {
    let (working, ended) = mpsc::channel::<()>();
    let is_stale = &is_stale;
    let result = thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                CANCELLED.fetch_or(is_stale(), Ordering::Relaxed);
            }
        });
        let _working = working;
        work()
    });
    (!CANCELLED.swap(false, Ordering::Relaxed)).then_some(result)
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
        match receiver.recv_timeout(LOOK_EVERY) {
            Err(RecvTimeoutError::Timeout) => stop_if_interrupted()?,
            // Ctrl-C also ends whoever writes to a pipe, so what was read may be only a part.
            received => return stop_if_interrupted().and(received?),
        }
    }
}
