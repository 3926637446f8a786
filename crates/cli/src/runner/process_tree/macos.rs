//! macOS lists the members of a process group. One that leaves its group is out of reach.
#![allow(unsafe_code)]

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::Pid;

use super::Usage;

pub const MAXRSS_UNIT: u64 = 1;

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn stop_strays(_leader: Pid) {}

#[allow(deprecated, reason = "libc points to another crate for one call that macOS keeps")]
pub fn usage(leader: Pid) -> Usage {
    let mut members = [0; 256];
    let mut scale = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: each pointer is to a live local, and the size given is that of the array.
    unsafe {
        libc::proc_listpgrppids(
            leader.as_raw_pid(),
            members.as_mut_ptr().cast(),
            size_of_val(&members) as i32,
        );
        libc::mach_timebase_info(&mut scale);
    }
    let mut usage = Usage::default();
    for task in members.into_iter().take_while(|&id| id != 0).filter_map(task) {
        // Task times are in ticks, which are nanoseconds only on Intel.
        let ticks = task.pti_total_user + task.pti_total_system;
        usage.cpu += Duration::from_nanos(ticks * u64::from(scale.numer) / u64::from(scale.denom));
        usage.memory += task.pti_resident_size;
        usage.runnable = usage.runnable.max(Some(task.pti_numrunning > 0));
    }
    usage
}

fn task(id: libc::pid_t) -> Option<libc::proc_taskinfo> {
    let size = size_of::<libc::proc_taskinfo>() as i32;
    // SAFETY: the struct is plain numbers, and the call writes at most the size that it is given.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        (libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size) == size)
            .then_some(task)
    }
}
