//! Linux tells of processes in `/proc`, and hands us those that lose their parent, so even one
//! that leaves its group is found.

use std::collections::HashSet;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io};

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

use super::Usage;

pub const MAXRSS_UNIT: u64 = 1024;

/// The leaders of the trees that are running.
static LEADERS: Mutex<Vec<i32>> = Mutex::new(Vec::new());
/// The processes from before our first child. They are not ours, and not worth reading.
static OLDER: LazyLock<HashSet<i32>> = LazyLock::new(|| {
    let _ = set_child_subreaper(Some(getpid()));
    ids("/proc").collect()
});

struct Process {
    id: i32,
    parent: i32,
    group: i32,
    runnable: bool,
    ticks: u64,
    pages: u64,
}

fn leaders() -> MutexGuard<'static, Vec<i32>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    LazyLock::force(&OLDER);
    // Held across the spawn, or another thread could take the new child for a stray.
    let mut leaders = leaders();
    let child = command.spawn()?;
    leaders.push(child.id() as i32);
    Ok(child)
}

pub fn usage(leader: Pid) -> Usage {
    let (mut members, mut others): (Vec<_>, Vec<_>) =
        newer().partition(|process| [process.id, process.group].contains(&leader.as_raw_pid()));
    while let Some(child) =
        others.iter().position(|other| members.iter().any(|member| member.id == other.parent))
    {
        members.push(others.swap_remove(child));
    }
    let any_thread_runs = |process: &Process| {
        let tasks = format!("/proc/{}/task", process.id);
        ids(&tasks).filter_map(|id| read(&tasks, id)).any(|thread| thread.runnable)
    };
    let ticks: u64 = members.iter().map(|member| member.ticks).sum();
    Usage {
        cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        memory: members.iter().map(|member| member.pages).sum::<u64>() * page_size() as u64,
        runnable: (!members.is_empty()).then(|| members.iter().any(any_thread_runs)),
    }
}

/// Once `leader` is reaped, stops every process that came to us and belongs to no running tree.
pub fn stop_strays(leader: Pid) {
    let mut leaders = leaders();
    leaders.retain(|&id| id != leader.as_raw_pid());
    let is_stray = |process: &Process| {
        process.parent == getpid().as_raw_pid()
            && !leaders.contains(&process.id)
            && !leaders.contains(&process.group)
    };
    loop {
        // As each one dies, its own children come to us.
        let strays: Vec<Pid> =
            newer().filter(is_stray).filter_map(|stray| Pid::from_raw(stray.id)).collect();
        let killed = strays.into_iter().filter(|&stray| kill_process(stray, Signal::KILL).is_ok());
        let killed: Vec<Pid> = killed.collect();
        if killed
            .into_iter()
            .filter(|&stray| waitpid(Some(stray), WaitOptions::empty()).is_ok())
            .count()
            == 0
        {
            return;
        }
    }
}

fn newer() -> impl Iterator<Item = Process> {
    ids("/proc").filter(|id| !OLDER.contains(id)).filter_map(|id| read("/proc", id))
}

fn ids(dir: &str) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn read(dir: &str, id: i32) -> Option<Process> {
    let stat = fs::read(format!("{dir}/{id}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // proc(5) numbers the fields from 1, and the second is a name that can hold anything.
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    Some(Process {
        id,
        parent: field(4)? as i32,
        group: field(5)? as i32,
        runnable: matches!(fields[0], "R" | "D"),
        ticks: (14..=17).map(field).sum::<Option<u64>>()?,
        pages: field(24)?,
    })
}
