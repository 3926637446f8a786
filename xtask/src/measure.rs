//! Measures one process, from its start to its end.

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

/// Peak memory in MB, where the system tells.
pub fn megabytes(words: &[OsString], input: &Path) -> Result<Option<f64>> {
    let helper = [std::env::current_exe()?.into(), "peak-memory".into(), "--".into()];
    Ok(output(&[&helper, words].concat(), input)?.trim().parse().ok().map(|kb: f64| kb / 1024.0))
}

#[cfg(unix)]
#[allow(unsafe_code)]
pub fn print_peak_memory(words: &[OsString]) -> Result<()> {
    use std::os::unix::process::CommandExt;
    let mut command = Command::new(words.first().context("no command")?);
    // SAFETY: the hook does nothing. It only forces a fork, since a vforked child inherits our peak.
    unsafe { command.pre_exec(|| Ok(())) }.args(&words[1..]).stdout(Stdio::null()).status()?;
    // SAFETY: `rusage` is plain numbers, and the pointer is to a live local.
    let peak = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage.ru_maxrss
    };
    println!("{}", if cfg!(target_os = "macos") { peak / 1024 } else { peak });
    Ok(())
}

#[cfg(not(unix))]
pub fn print_peak_memory(_words: &[OsString]) -> Result<()> {
    Ok(())
}
