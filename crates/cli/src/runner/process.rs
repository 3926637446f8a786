//! Runs a command once, within limits, and leaves nothing of it running.

use std::io::Read;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::process_tree::{Tree, Usage};
use crate::read::decode;
use crate::term::interrupt::stop_if_interrupted;
use crate::term::layout::shown;

/// How much of the start of standard error is kept, and as much of its end.
const STDERR_KEPT: usize = 16 * 1024;
const SAMPLE_EVERY: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Bytes of memory in use. A cap on address space would break the JVM, and do nothing on macOS.
    pub memory: u64,
    /// Bytes of standard output.
    pub output: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    TooSlow,
    /// It slept or waited for too long.
    Idle,
    TooLarge,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub cpu: Duration,
    pub memory: u64,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }
}

pub fn run(mut command: Command, limits: Limits) -> Result<Run> {
    stop_if_interrupted()?;
    let name = shown(command.get_program().as_ref());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let spawned = Tree::spawn(&mut command, limits.time);
    let mut tree =
        spawned.with_context(|| t!("cannot start {name}", "실행할 수 없습니다: {name}"))?;

    let (drained, all_drained) = mpsc::channel();
    let stdout = drain(tree.child.stdout.take(), drained.clone(), move |kept| {
        kept.truncate(limits.output + 1)
    })?;
    let stderr = drain(tree.child.stderr.take(), drained, |kept| {
        if kept.len() > 2 * STDERR_KEPT {
            kept.drain(STDERR_KEPT..kept.len() - STDERR_KEPT);
        }
    })?;
    let flooded = || stdout.lock().is_ok_and(|kept| kept.len() > limits.output);

    let (start, mut sampled) = (Instant::now(), Instant::now());
    let (mut peak, mut idle) = (Usage::default(), Duration::ZERO);
    let mut waited_too_long = false;
    while !tree.has_exited()? && !waited_too_long && !flooded() {
        stop_if_interrupted()?;
        thread::sleep((start.elapsed() / 16).clamp(Duration::from_micros(200), SAMPLE_EVERY / 2));
        if sampled.elapsed() >= SAMPLE_EVERY {
            let now = tree.usage();
            // Waiting for a processor on a busy machine is no fault of the program's.
            if !now.runnable.unwrap_or(now.cpu > peak.cpu) {
                idle += sampled.elapsed().min(2 * SAMPLE_EVERY);
            }
            (peak, sampled) = (peak.max(now), Instant::now());
            waited_too_long = idle > 2 * limits.time + Duration::from_secs(1)
                || start.elapsed() > 100 * limits.time;
            if peak.cpu > limits.time || peak.memory > limits.memory {
                break;
            }
        }
    }
    let (status, last) = tree.stop()?;
    // Ends at once when both pipes have closed. Only a process that got away holds one open.
    let _: Result<(), _> = all_drained.recv_timeout(Duration::from_secs(2));

    let Usage { cpu, memory, .. } = peak.max(last);
    let end = match () {
        () if flooded() => End::TooMuchOutput,
        () if memory > limits.memory => End::TooLarge,
        () if cpu > limits.time => End::TooSlow,
        () if waited_too_long => End::Idle,
        () => End::Exited(status),
    };
    let text = |kept: &Mutex<Vec<u8>>| {
        let bytes = std::mem::take(&mut *kept.lock().unwrap_or_else(PoisonError::into_inner));
        decode(&bytes).0.into_owned()
    };
    Ok(Run { end, cpu, memory, stdout: text(&stdout), stderr: text(&stderr) })
}

/// Reads `pipe` to its end on another thread, which then drops `drained`.
fn drain(
    pipe: Option<impl Read + Send + 'static>,
    drained: mpsc::Sender<()>,
    trim: impl Fn(&mut Vec<u8>) + Send + 'static,
) -> Result<Arc<Mutex<Vec<u8>>>> {
    let (mut pipe, kept) = (pipe.context("no pipe")?, Arc::new(Mutex::new(Vec::new())));
    let shared = Arc::clone(&kept);
    thread::Builder::new().spawn(move || {
        let mut chunk = vec![0; 32 * 1024];
        while let (Ok(read @ 1..), Ok(mut kept)) = (pipe.read(&mut chunk), shared.lock()) {
            kept.extend(&chunk[..read]);
            trim(&mut kept);
        }
        drop(drained);
    })?;
    Ok(kept)
}
