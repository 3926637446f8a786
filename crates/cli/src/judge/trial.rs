//! A program tried on cases: many at once, with results that do not depend on which ends first.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::{Answer, Problem, Text};

use super::cases::Exam;
use super::program::Program;
use super::stdout::{self, Slip};
use crate::runner::{End, Limits, Run};

/// Each worker may take a whole memory limit.
const MOST_WORKERS: usize = 8;
/// How much of a program's output is kept once it has been judged.
const OUTPUT_KEPT: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// Its id in JSON, and its name.
    pub fn names(self) -> (&'static str, Text) {
        match self {
            Self::Accepted => ("accepted", Text::new("Accepted", "맞았습니다")),
            Self::WrongAnswer => ("wrong-answer", Text::new("Wrong answer", "틀렸습니다")),
            Self::TimeLimit => ("time-limit", Text::new("Time limit exceeded", "시간 초과")),
            Self::MemoryLimit => {
                ("memory-limit", Text::new("Memory limit exceeded", "메모리 초과"))
            }
            Self::RuntimeError => ("runtime-error", Text::new("Runtime error", "런타임 에러")),
            Self::OutputLimit => ("output-limit", Text::new("Output limit exceeded", "출력 초과")),
            Self::CompileError => ("compile-error", Text::new("Compile error", "컴파일 에러")),
        }
    }

    /// Whether the program ran into a limit, which makes each further try slow.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

#[derive(Clone)]
pub struct Trial {
    pub verdict: Verdict,
    pub run: Run,
    /// What the program gave, however it printed it.
    pub answer: Option<Answer>,
    pub slip: Option<Slip>,
}

impl Trial {
    pub fn of<P: Problem>(program: &Program, exam: &Exam<P>, limits: Limits) -> Result<Self> {
        // These runtimes keep to the limit themselves, and say so.
        const OUT_OF_MEMORY: [&str; 4] =
            ["OutOfMemoryError", "heap out of memory", "MemoryError", "bad_alloc"];
        let mut run = program.run(&exam.input.to_string(), limits)?;
        let (answer, slip) =
            if run.succeeded() { stdout::read(&run.stdout, &exam.answer) } else { (None, None) };
        let verdict = match run.end {
            End::TooSlow | End::Idle => Verdict::TimeLimit,
            End::TooLarge => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
            _ if slip.is_none() && answer.as_ref().is_some_and(|answer| exam.accepts(answer)) => {
                Verdict::Accepted
            }
            _ if run.succeeded() => Verdict::WrongAnswer,
            _ if OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign)) => Verdict::MemoryLimit,
            _ => Verdict::RuntimeError,
        };
        run.stdout = run.stdout.chars().take(OUTPUT_KEPT).collect();
        Ok(Self { verdict, run, answer, slip })
    }

    /// Whether the numbers were right, however they were printed.
    pub fn computed<P: Problem>(&self, exam: &Exam<P>) -> bool {
        self.answer.as_ref().is_some_and(|answer| exam.accepts(answer))
    }
}

/// A case, and what the program did on it.
pub type Evidence<'a, P> = (&'a Exam<P>, Trial);

/// `work` on each number below `count`, in parallel. The results are in order, and end with the
/// first that `halts`, just as if they had been worked out one by one.
pub fn in_order<T: Send>(
    count: usize,
    progress: &ProgressBar,
    work: impl Fn(usize) -> Result<T> + Sync,
    halts: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let worker = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let results = indexes.take_while(|&index| index < end.load(Relaxed)).map(|index| {
            let result = work(index);
            if result.as_ref().map_or(true, &halts) {
                end.fetch_min(index + 1, Relaxed);
            }
            progress.inc(1);
            (index, result)
        });
        results.collect::<Vec<_>>()
    };
    let workers =
        thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS).min(count);
    let mut results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..workers).map(|_| scope.spawn(worker)).collect();
        let joined = workers.into_iter().map(|worker| worker.join());
        joined
            .flat_map(|results| results.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}
