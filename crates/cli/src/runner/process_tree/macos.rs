//! macOS lists the members of a process group. One that leaves its group is out of reach.
#![allow(unsafe_code)]

use std::io::{self, PipeWriter};
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::Pid;

use super::usage::Usage;

pub const MAXRSS_UNIT: u64 = 1;
const MOST_MEMBERS: usize = 256;

/// macOS cannot be told to kill a group when we end.
pub fn spawn(mut command: Command) -> io::Result<(Child, Option<PipeWriter>)> {
    Ok((command.spawn()?, None))
}

pub fn stop_strays(_leaders: &[Pid]) {}

pub fn usage(leader: Pid) -> Usage {
    let tasks: Vec<libc::proc_taskinfo> = members(leader).filter_map(task).collect();
    let ticks = tasks.iter().map(|task| task.pti_total_user + task.pti_total_system).sum();
    Usage {
        cpu: duration(ticks),
        memory: tasks.iter().map(|task| task.pti_resident_size).sum(),
        // The count takes in threads that wait for a processor.
        asleep: !tasks.is_empty() && tasks.iter().all(|task| task.pti_numrunning == 0),
    }
}

fn members(leader: Pid) -> impl Iterator<Item = libc::pid_t> {
    let mut ids = [0; MOST_MEMBERS];
    let size = size_of_val(&ids) as i32;
    // SAFETY: the pointer is to a live array, and the size given is that of the array.
    unsafe { libc::proc_listpgrppids(leader.as_raw_pid(), ids.as_mut_ptr().cast(), size) };
    ids.into_iter().take_while(|&id| id != 0)
}

fn task(id: libc::pid_t) -> Option<libc::proc_taskinfo> {
    // SAFETY: the struct is plain numbers, for which all zeros is a value.
    let mut task: libc::proc_taskinfo = unsafe { std::mem::zeroed() };
    let size = size_of_val(&task) as i32;
    // SAFETY: the call writes at most the size that it is given.
    let written =
        unsafe { libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size) };
    (written == size).then_some(task)
}

/// A tick is a nanosecond only on Intel.
#[allow(deprecated, reason = "libc points to another crate for one call that macOS keeps")]
fn duration(ticks: u64) -> Duration {
    let mut scale = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live local.
    unsafe { libc::mach_timebase_info(&mut scale) };
    Duration::from_nanos(ticks * u64::from(scale.numer) / u64::from(scale.denom))
}
