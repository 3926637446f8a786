//! Work on several threads, with results that do not depend on which ends first.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use anyhow::Result;

/// Each worker may take a whole memory limit.
const MOST_WORKERS: usize = 8;

pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS)
}

/// `work` on each item, in parallel. The results are in order, and end with the first that `halts`,
/// just as if they had been worked out one by one.
pub fn in_order<I: Sync, T: Send>(
    items: &[I],
    work: impl Fn(&I) -> Result<T> + Sync,
    halts: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(items.len());
    let worker = || {
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return results;
            }
            let result = work(&items[index]);
            if result.as_ref().map_or(true, &halts) {
                end.fetch_min(index + 1, Relaxed);
            }
            results.push((index, result));
        }
    };
    let count = workers().min(items.len());
    let mut results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().flat_map(|worker| result(worker.join())).collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}

/// Does both at once.
pub fn both<A, B: Send>(here: impl FnOnce() -> A, beside: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let beside = scope.spawn(beside);
        (here(), result(beside.join()))
    })
}

/// Work that goes on beside the caller's. Dropping it waits too, so that it leaves no files behind.
pub struct Background<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }

    pub fn wait(mut self) -> T {
        result(self.0.take().expect("only this and `drop` take it").join())
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

/// The result of a thread that has `ended`. If it panicked, so does this one.
fn result<T>(ended: thread::Result<T>) -> T {
    ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn ends_with_the_first_that_halts_though_a_later_one_ends_sooner() {
        let work = |&millis: &u64| {
            thread::sleep(Duration::from_millis(millis));
            Ok(millis)
        };
        let results = in_order(&[0, 51, 2, 1, 4], work, |millis| millis % 2 == 1);
        assert_eq!(results.unwrap(), [0, 51]);
    }
}
