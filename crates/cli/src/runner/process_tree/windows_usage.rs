//! What Windows' figures mean. Nothing here calls Windows, so it is tested on every system.

use std::time::Duration;

/// The physical memory of one process, in bytes. What it has only been promised is not here.
#[derive(Clone, Copy, Default)]
pub struct WorkingSet {
    pub now: u64,
    pub peak: u64,
}

#[derive(Clone, Copy)]
pub struct Thread {
    /// A `KTHREAD_STATE`.
    pub state: u32,
    pub cpu: Duration,
}

/// The most memory that the processes are known to have held at one time. Their peaks may have
/// come at different times, so those are not added.
pub fn memory(processes: &[WorkingSet]) -> u64 {
    let together = processes.iter().map(|process| process.now).sum();
    processes.iter().map(|process| process.peak).fold(together, u64::max)
}

pub fn cpu(threads: &[Thread]) -> Duration {
    threads.iter().map(|thread| thread.cpu).sum()
}

/// Whether threads that were `before` and are `now` have slept in between.
pub fn slept(before: &[Thread], now: &[Thread]) -> bool {
    !now.is_empty() && cpu(now) == cpu(before) && !now.iter().any(wants_processor)
}

fn wants_processor(thread: &Thread) -> bool {
    const READY: u32 = 1;
    const RUNNING: u32 = 2;
    const STANDBY: u32 = 3;
    /// Ready, once its stack is paged in.
    const TRANSITION: u32 = 6;
    const DEFERRED_READY: u32 = 7;
    matches!(thread.state, READY | RUNNING | STANDBY | TRANSITION | DEFERRED_READY)
}

/// Windows counts time in units of 100 ns.
pub fn duration(units: i64) -> Duration {
    Duration::from_nanos(units.cast_unsigned().saturating_mul(100))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WAITING: Thread = Thread { state: 5, cpu: Duration::ZERO };

    #[test]
    fn a_thread_that_waits_for_a_processor_is_not_asleep() {
        for state in [1, 2, 3, 6, 7] {
            let threads = [WAITING, Thread { state, ..WAITING }];
            assert!(!slept(&threads, &threads), "{state}");
        }
        assert!(slept(&[WAITING], &[WAITING]));
    }

    #[test]
    fn threads_that_worked_or_were_not_seen_are_not_asleep() {
        let one_tick = duration(156_250);
        assert_eq!(one_tick, Duration::from_micros(15_625));
        assert!(!slept(&[WAITING], &[Thread { cpu: one_tick, ..WAITING }]));
        assert!(!slept(&[], &[]));
    }

    #[test]
    fn memory_is_the_sum_now_or_the_largest_peak() {
        let process = |now, peak| WorkingSet { now, peak };
        assert_eq!(memory(&[process(30, 40), process(30, 40)]), 60);
        assert_eq!(memory(&[process(10, 90), process(10, 80)]), 90);
    }
}
