//! A program's output, read on another thread so that the program never waits on a full pipe.

use std::io::Read;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::read::encoding_of;

/// Only a process that got away from its tree holds a pipe open for so long.
const CLOSES_WITHIN: Duration = Duration::from_secs(2);

pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent. The reader drops its end when the pipe closes.
    closed: mpsc::Receiver<()>,
}

impl Capture {
    /// Keeps the `first` and the `last` so many bytes. The rest are read and dropped.
    pub fn start(
        pipe: Option<impl Read + Send + 'static>,
        first: usize,
        last: usize,
    ) -> Result<Self> {
        let mut pipe = pipe.context("no pipe")?;
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let (open, closed) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut chunk = vec![0; 32 * 1024];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = lock(&shared);
                bytes.extend(&chunk[..count]);
                let end = bytes.len().saturating_sub(last);
                bytes.drain(first.min(end)..end);
            }
            drop(open);
        })?;
        Ok(Self { bytes, closed })
    }

    /// How many bytes are kept so far.
    pub fn kept(&self) -> usize {
        lock(&self.bytes).len()
    }

    pub fn wait_until_closed(&self) {
        let _ = self.closed.recv_timeout(CLOSES_WITHIN);
    }

    /// What has been kept since the last call.
    pub fn take_text(&self) -> String {
        let bytes = std::mem::take(&mut *lock(&self.bytes));
        decode(&bytes)
    }
}

/// A program's output as text. A byte order mark stays, since an online judge accepts none.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes).decode_without_bom_handling(bytes).0.into_owned()
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_output_loses_its_end_or_its_middle() {
        for (first, last, kept) in [(3, 0, "abc"), (2, 2, "abef"), (4, 4, "abcdef")] {
            let capture = Capture::start(Some(&b"abcdef"[..]), first, last).unwrap();
            assert!(capture.closed.recv().is_err());
            assert_eq!(capture.take_text(), kept);
        }
    }

    #[test]
    fn output_is_utf8_or_code_page_949_and_nothing_is_dropped() {
        assert_eq!(decode("답 8".as_bytes()), "답 8");
        assert_eq!(decode(b"\xB4\xE4 8"), "답 8");
        assert_eq!(decode(b"\xEF\xBB\xBF8"), "\u{feff}8");
        assert_eq!(decode(b"8\0"), "8\0");
    }
}
