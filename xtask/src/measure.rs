//! Measures whole processes, from their start to their end.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// In the C locale, so that `cat` loads no locale files and is as low a floor as it can be.
fn command(words: &[OsString], input: &Path) -> Result<Command> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(File::open(input)?).stderr(Stdio::null());
    // Cargo's library path would make every dynamically linked program search it first.
    command.env("LC_ALL", "C").env_remove("LD_LIBRARY_PATH");
    Ok(command)
}

pub fn output(words: &[OsString], input: &Path) -> Result<String> {
    let output =
        command(words, input)?.output().with_context(|| format!("cannot run {:?}", words[0]))?;
    ensure!(output.status.success(), "{words:?} failed: {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

pub fn milliseconds(words: &[OsString], input: &Path) -> Result<f64> {
    let mut command = command(words, input)?;
    let start = Instant::now();
    ensure!(command.stdout(Stdio::null()).status()?.success(), "{words:?} failed");
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

pub struct Spent {
    /// By the clock.
    pub seconds: f64,
    /// Of every process that ended meanwhile, where the system tells.
    pub cpu_seconds: Option<f64>,
}

/// What the processes that `job` starts and waits for take.
pub fn spent(job: impl FnOnce() -> Result<()>) -> Result<Spent> {
    let cpu_before = children().map(|usage| usage.cpu_seconds);
    let start = Instant::now();
    job()?;
    let seconds = start.elapsed().as_secs_f64();
    let cpu_seconds = children().zip(cpu_before).map(|(usage, before)| usage.cpu_seconds - before);
    Ok(Spent { seconds, cpu_seconds })
}

/// Peak memory in MB, where the system tells.
pub fn megabytes(words: &[OsString], input: &Path) -> Result<Option<f64>> {
    let helper = [std::env::current_exe()?.into(), "peak-memory".into(), "--".into()];
    let printed = output(&[&helper, words].concat(), input)?;
    Ok(printed.trim().parse().ok().map(|kb: f64| kb / 1024.0))
}

pub fn print_peak_memory(words: &[OsString]) -> Result<()> {
    let (program, arguments) = words.split_first().context("no command")?;
    let mut command = Command::new(program);
    command.args(arguments).stdout(Stdio::null());
    force_fork(&mut command);
    command.status()?;
    if let Some(usage) = children() {
        println!("{}", usage.peak_kb);
    }
    Ok(())
}

/// What the children that have ended used.
struct Usage {
    cpu_seconds: f64,
    peak_kb: std::ffi::c_long,
}

/// A child made by `vfork` would inherit our own peak.
#[cfg(unix)]
#[allow(unsafe_code)]
fn force_fork(command: &mut Command) {
    // SAFETY: the hook does nothing.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, || Ok(())) };
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn children() -> Option<Usage> {
    // SAFETY: `rusage` is plain numbers, for which all zeros is a value.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: the pointer is to a live local.
    let succeeded = unsafe { libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage) } == 0;
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    succeeded.then(|| Usage {
        cpu_seconds: seconds(usage.ru_utime) + seconds(usage.ru_stime),
        peak_kb: if cfg!(target_os = "macos") { usage.ru_maxrss / 1024 } else { usage.ru_maxrss },
    })
}

#[cfg(not(unix))]
fn force_fork(_command: &mut Command) {}

#[cfg(not(unix))]
fn children() -> Option<Usage> {
    None
}
