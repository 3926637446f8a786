//! A tree is a process group.
#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process,
    kill_process_group, setrlimit, waitid,
};

use super::Usage;
#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;

pub struct Tree {
    pub child: Child,
    /// Once reaped, the id may be anyone's, and must not be signalled.
    ended: Option<(ExitStatus, Usage)>,
}

impl Tree {
    pub fn spawn(command: &mut Command, cpu: Duration) -> io::Result<Self> {
        // A large stack, no core files, and an end to a loop even if we are killed ourselves.
        let wanted =
            [(Resource::Stack, 256 << 20), (Resource::Core, 0), (Resource::Cpu, cpu.as_secs() + 3)];
        let limits = wanted.map(|(resource, wanted)| {
            let maximum = getrlimit(resource).maximum;
            (
                resource,
                Rlimit { current: Some(maximum.map_or(wanted, |most| most.min(wanted))), maximum },
            )
        });
        // SAFETY: between fork and exec, the closure only makes system calls and allocates nothing.
        unsafe {
            command.process_group(0).pre_exec(move || {
                for (resource, limit) in limits {
                    let _ = setrlimit(resource, limit);
                }
                Ok(())
            });
        }
        Ok(Self { child: system::spawn(command)?, ended: None })
    }

    /// Leaves the process unreaped, so that its group's id stays ours.
    pub fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    pub fn usage(&self) -> Usage {
        system::usage(Pid::from_child(&self.child))
    }

    pub fn stop(&mut self) -> io::Result<(ExitStatus, Usage)> {
        if let Some(ended) = self.ended {
            return Ok(ended);
        }
        let leader = Pid::from_child(&self.child);
        // The leader may have left its own group.
        let _ = (kill_process_group(leader, Signal::KILL), kill_process(leader, Signal::KILL));
        let ended = *self.ended.insert(reap(leader)?);
        system::stop_strays(leader);
        Ok(ended)
    }
}

fn reap(pid: Pid) -> io::Result<(ExitStatus, Usage)> {
    // SAFETY: `rusage` is plain numbers, for which all zeros is a value.
    let (mut status, mut usage) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live locals of the types that `wait4` writes.
    while unsafe { libc::wait4(pid.as_raw_pid(), &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let memory = usage.ru_maxrss as u64 * system::MAXRSS_UNIT;
    let cpu = time(usage.ru_utime) + time(usage.ru_stime);
    Ok((ExitStatus::from_raw(status), Usage { cpu, memory, runnable: None }))
}

/// The signal that ended a process, if one did.
pub fn signal_name(status: ExitStatus) -> Option<String> {
    Some(match status.signal()? {
        libc::SIGABRT => "SIGABRT".into(),
        libc::SIGBUS => "SIGBUS".into(),
        libc::SIGFPE => "SIGFPE".into(),
        libc::SIGILL => "SIGILL".into(),
        libc::SIGKILL => "SIGKILL".into(),
        libc::SIGSEGV => "SIGSEGV".into(),
        libc::SIGTRAP => "SIGTRAP".into(),
        other => format!("signal {other}"),
    })
}
