//! Holds a running tree to its limits, by sampling it.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::run::{End, Limits};
use crate::runner::process_tree::{Tree, Usage};
use crate::term::interrupt::stop_if_interrupted;

const SAMPLE_EVERY: Duration = Duration::from_millis(20);
const SHORTEST_SLEEP: Duration = Duration::from_micros(200);
const LONGEST_SLEEP: Duration = Duration::from_millis(10);

pub struct Watch {
    limits: Limits,
    /// CPU time that the tree had used already, and is not charged.
    cpu_before: Duration,
    peak: Usage,
    idle: Duration,
    /// Bytes, as last measured.
    pub output: u64,
}

impl Watch {
    /// Begins with a tree that has used `before`.
    pub fn new(limits: Limits, before: Usage) -> Self {
        Self { limits, cpu_before: before.cpu, peak: before, idle: Duration::ZERO, output: 0 }
    }

    /// Waits until the tree's first process exits, a limit is exceeded, or `done` holds.
    pub fn wait(
        &mut self,
        tree: &mut Tree,
        output: impl Fn() -> u64,
        mut done: impl FnMut() -> bool,
    ) -> Result<()> {
        let start = Instant::now();
        let mut sampled = start;
        while !tree.has_exited()? && self.exceeded().is_none() && !done() {
            stop_if_interrupted()?;
            // So the end of a short run is seen soon, and a long run costs little to watch.
            thread::sleep((start.elapsed() / 16).clamp(SHORTEST_SLEEP, LONGEST_SLEEP));
            if sampled.elapsed() < SAMPLE_EVERY {
                continue;
            }
            self.sample(tree.usage(), sampled.elapsed());
            self.output = output();
            sampled = Instant::now();
            if start.elapsed() > patience(self.limits) {
                bail!(t!(
                    "this computer is too busy to run the program. Close other programs and try again",
                    "컴퓨터가 너무 바빠서 프로그램을 실행하지 못했습니다. 다른 프로그램을 닫고 다시 해 보세요"
                ));
            }
        }
        Ok(())
    }

    /// Takes in a measurement, such as the last one of a tree that has stopped.
    pub fn record(&mut self, usage: Usage) {
        self.peak.cpu = self.peak.cpu.max(usage.cpu);
        self.peak.memory = self.peak.memory.max(usage.memory);
    }

    pub fn cpu(&self) -> Duration {
        self.peak.cpu - self.cpu_before
    }

    pub fn memory(&self) -> u64 {
        self.peak.memory
    }

    /// How the run ends, if it has exceeded a limit.
    pub fn exceeded(&self) -> Option<End> {
        if self.output > self.limits.output as u64 {
            Some(End::TooMuchOutput)
        } else if self.memory() > self.limits.memory {
            Some(End::TooLarge)
        } else if self.cpu() > self.limits.time {
            Some(End::TooSlow)
        } else if self.idle > 2 * self.limits.time + Duration::from_secs(1) {
            Some(End::Idle)
        } else {
            None
        }
    }

    /// Takes in a measurement made `gap` after the one before.
    fn sample(&mut self, usage: Usage, gap: Duration) {
        if usage.asleep {
            // A long gap means that we were kept waiting ourselves, and saw nothing of it.
            self.idle += gap.min(2 * SAMPLE_EVERY);
        }
        self.record(usage);
    }
}

/// How long to wait for a program that wants a processor or a disk and does not get it. That is
/// no fault of the program's, so it ends in an error and never in a verdict.
fn patience(limits: Limits) -> Duration {
    100 * limits.time + Duration::from_secs(60)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const LIMITS: Limits = Limits { time: SECOND, memory: 100, output: 0 };
    const ASLEEP: Usage = Usage { cpu: Duration::ZERO, memory: 0, asleep: true };
    const STARVED: Usage = Usage { asleep: false, ..ASLEEP };

    fn after(samples: usize, usage: Usage, gap: Duration) -> Option<End> {
        let mut watch = Watch::new(LIMITS, Usage::default());
        for _ in 0..samples {
            watch.sample(usage, gap);
        }
        watch.exceeded()
    }

    #[test]
    fn a_program_may_sleep_for_twice_its_limit_and_a_second() {
        assert_eq!(after(150, ASLEEP, SAMPLE_EVERY), None);
        assert_eq!(after(151, ASLEEP, SAMPLE_EVERY), Some(End::Idle));
    }

    #[test]
    fn waiting_for_a_processor_is_never_charged() {
        assert_eq!(after(100_000, STARVED, SAMPLE_EVERY), None);
    }

    #[test]
    fn time_in_which_the_judge_did_not_run_is_not_charged() {
        assert_eq!(after(10, ASLEEP, 60 * SECOND), None);
    }

    #[test]
    fn only_cpu_time_since_the_start_is_charged() {
        let mut watch = Watch::new(LIMITS, Usage { cpu: 5 * SECOND, ..STARVED });
        watch.record(Usage { cpu: 6 * SECOND, ..STARVED });
        assert_eq!(watch.exceeded(), None);
        watch.record(Usage { cpu: 7 * SECOND, ..STARVED });
        assert_eq!(watch.exceeded(), Some(End::TooSlow));
    }

    #[test]
    fn memory_counts_at_its_peak_and_before_time() {
        let mut watch = Watch::new(LIMITS, Usage::default());
        watch.record(Usage { memory: 101, ..STARVED });
        watch.record(Usage { cpu: 2 * SECOND, ..STARVED });
        assert_eq!(watch.exceeded(), Some(End::TooLarge));
    }
}
