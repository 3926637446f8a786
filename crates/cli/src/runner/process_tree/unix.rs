//! A tree is a process group.
#![allow(unsafe_code)]

use std::io::{self, PipeWriter};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process,
    kill_process_group, setrlimit, waitid,
};

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
use super::sandbox::Sandbox;
use super::usage::Usage;

const STACK_BYTES: u64 = 256 << 20;
/// The system ends a loop this long after its limit, even if we are killed ourselves.
const SPARE_SECONDS: u64 = 3;

/// The first processes of the trees that are running.
static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn leaders() -> MutexGuard<'static, Vec<Pid>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Tree {
    pub child: Child,
    /// The system kills the group once this closes, as it does when we are killed.
    _lifeline: Option<PipeWriter>,
    /// Once reaped, the id may be anyone's, and must not be signalled.
    ended: Option<(ExitStatus, Usage)>,
}

impl Tree {
    pub fn spawn(
        mut command: Command,
        cpu: Duration,
        sandbox: Option<&Sandbox>,
    ) -> io::Result<Self> {
        let mut wanted = vec![
            (Resource::Stack, STACK_BYTES),
            (Resource::Core, 0),
            (Resource::Cpu, cpu.as_secs() + SPARE_SECONDS),
        ];
        wanted.extend(sandbox.map(|sandbox| (Resource::Fsize, sandbox.largest_file)));
        let allowed = |(resource, wanted)| (resource, nearest(wanted, getrlimit(resource)));
        let limits: Vec<_> = wanted.into_iter().map(allowed).collect();
        let set_limits = move || {
            for &(resource, limit) in &limits {
                let _ = setrlimit(resource, limit);
            }
            Ok(())
        };
        command.process_group(0);
        // SAFETY: between fork and exec, the closure only makes system calls and allocates nothing.
        unsafe { command.pre_exec(set_limits) };

        // One spawn at a time. macOS makes a pipe and marks it close-on-exec in two steps, so a
        // sibling forked between them would hold it open. And on Linux, a child that is not yet
        // listed would be taken for a stray.
        let mut leaders = leaders();
        let (child, _lifeline) = system::spawn(command)?;
        leaders.push(Pid::from_child(&child));
        Ok(Self { child, _lifeline, ended: None })
    }

    /// Starts a process that is never stopped.
    pub fn spawn_apart(mut command: Command, _sandbox: Option<&Sandbox>) -> io::Result<Child> {
        let mut leaders = leaders();
        let child = command.process_group(0).spawn()?;
        leaders.push(Pid::from_child(&child));
        Ok(child)
    }

    /// Leaves the process unreaped, so that its group's id stays ours.
    pub fn has_exited(&mut self) -> io::Result<bool> {
        if self.ended.is_some() {
            return Ok(true);
        }
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.leader()), options)?.is_some())
    }

    pub fn usage(&mut self) -> Usage {
        system::usage(self.leader())
    }

    pub fn stop(&mut self) -> io::Result<(ExitStatus, Usage)> {
        if let Some(ended) = self.ended {
            return Ok(ended);
        }
        let leader = self.leader();
        let _ = kill_process_group(leader, Signal::KILL);
        // The leader may have left its own group.
        let _ = kill_process(leader, Signal::KILL);
        let ended = reap(leader)?;
        self.ended = Some(ended);

        let mut leaders = leaders();
        leaders.retain(|&other| other != leader);
        system::stop_strays(&leaders);
        Ok(ended)
    }

    fn leader(&self) -> Pid {
        Pid::from_child(&self.child)
    }
}

/// The limit nearest to `wanted` that may be set. Asking for more would fail and change nothing.
fn nearest(wanted: u64, now: Rlimit) -> Rlimit {
    let allowed = now.maximum.unwrap_or(u64::MAX);
    Rlimit { current: Some(wanted.min(allowed)), maximum: now.maximum }
}

fn reap(pid: Pid) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, for which all zeros is a value.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals of the types that `wait4` writes.
    while unsafe { libc::wait4(pid.as_raw_pid(), &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let cpu = duration(usage.ru_utime) + duration(usage.ru_stime);
    let memory = usage.ru_maxrss as u64 * system::MAXRSS_UNIT;
    Ok((ExitStatus::from_raw(status), Usage { cpu, memory, asleep: false }))
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::thread;

    use super::*;

    #[test]
    fn the_stack_is_as_large_as_the_system_allows() {
        let stack = |maximum| nearest(STACK_BYTES, Rlimit { current: Some(8 << 20), maximum });
        assert_eq!(stack(None).current, Some(256 << 20));
        // `ulimit -Hs` on macOS.
        let macos = Some(65_520 << 10);
        assert_eq!(stack(macos), Rlimit { current: macos, maximum: macos });
    }

    #[test]
    fn a_spawn_waits_for_the_one_before_it() {
        let spawning = leaders();
        let (sender, tried) = mpsc::channel();
        thread::spawn(move || {
            let spawned = Tree::spawn(Command::new("/no/such/program"), Duration::ZERO, None);
            sender.send(spawned.is_ok())
        });
        assert!(tried.recv_timeout(Duration::from_millis(100)).is_err());
        drop(spawning);
        assert_eq!(tried.recv(), Ok(false));
    }
}
