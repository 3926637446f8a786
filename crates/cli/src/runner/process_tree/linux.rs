//! Linux tells of processes in `/proc`, and hands us those that lose their parent, so even one
//! that leaves its group is found.

use std::collections::HashSet;
use std::fs;
use std::io::{self, PipeWriter};
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

use super::lifeline;
use super::usage::Usage;

pub const MAXRSS_UNIT: u64 = 1024;

/// The processes from before our first child. They are not ours, and not worth reading.
static OLDER: LazyLock<Mutex<HashSet<i32>>> = LazyLock::new(|| {
    let _ = set_child_subreaper(Some(getpid()));
    Mutex::new(ids_in("/proc"))
});

fn older() -> MutexGuard<'static, HashSet<i32>> {
    OLDER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A process or a thread, as its `stat` file has it.
#[derive(Debug, PartialEq)]
struct Task {
    id: i32,
    parent: i32,
    group: i32,
    /// It is running, or waits for a processor or a disk.
    awake: bool,
    /// With those of the children that it has reaped.
    ticks: u64,
    pages: u64,
}

pub fn spawn(mut command: Command) -> io::Result<(Child, Option<PipeWriter>)> {
    LazyLock::force(&OLDER);
    let lifeline = lifeline::tie(&mut command)?;
    let child = command.spawn()?;
    // Ids are used again.
    older().remove(&child.id().cast_signed());
    Ok((child, Some(lifeline)))
}

pub fn usage(leader: Pid) -> Usage {
    let members = members(leader.as_raw_pid(), newer());
    let ticks: u64 = members.iter().map(|member| member.ticks).sum();
    let pages: u64 = members.iter().map(|member| member.pages).sum();
    Usage {
        cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        memory: pages * page_size() as u64,
        asleep: !members.is_empty() && !members.iter().any(has_thread_awake),
    }
}

/// Stops every process that came to us and belongs to none of the trees of `leaders`.
pub fn stop_strays(leaders: &[Pid]) {
    let is_leader = |id: i32| leaders.iter().any(|leader| leader.as_raw_pid() == id);
    let is_stray = |task: &Task| {
        task.parent == getpid().as_raw_pid() && !is_leader(task.id) && !is_leader(task.group)
    };
    // As each one dies, its own children come to us.
    loop {
        let strays = newer().into_iter().filter(is_stray);
        let mut killed = Vec::new();
        for stray in strays.filter_map(|stray| Pid::from_raw(stray.id)) {
            if kill_process(stray, Signal::KILL).is_ok() {
                killed.push(stray);
            }
        }
        let mut reaped_any = false;
        for stray in killed {
            reaped_any |= waitpid(Some(stray), WaitOptions::empty()).is_ok();
        }
        if !reaped_any {
            return;
        }
    }
}

/// Of `processes`: the leader, its group, and their descendants.
fn members(leader: i32, processes: Vec<Task>) -> Vec<Task> {
    let in_group = |process: &Task| process.id == leader || process.group == leader;
    let (mut members, mut others): (Vec<_>, Vec<_>) = processes.into_iter().partition(in_group);
    let mut next = 0;
    while let Some(member) = members.get(next) {
        let parent = member.id;
        members.extend(others.extract_if(.., |other| other.parent == parent));
        next += 1;
    }
    members
}

fn has_thread_awake(process: &Task) -> bool {
    if process.awake {
        return true;
    }
    let threads = format!("/proc/{}/task", process.id);
    ids_in(&threads).into_iter().filter_map(|id| read(&threads, id)).any(|thread| thread.awake)
}

fn newer() -> Vec<Task> {
    let mut ids = ids_in("/proc");
    // An older process that has ended is forgotten, since its id may come to one of ours.
    older().retain(|id| ids.remove(id));
    ids.into_iter().filter_map(|id| read("/proc", id)).collect()
}

fn ids_in(dir: &str) -> HashSet<i32> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

fn read(dir: &str, id: i32) -> Option<Task> {
    let stat = fs::read(format!("{dir}/{id}/stat")).ok()?;
    parse(id, &String::from_utf8_lossy(&stat))
}

fn parse(id: i32, stat: &str) -> Option<Task> {
    // proc(5) numbers the fields from 1, and the second is a name that can hold anything.
    let (_, after_name) = stat.rsplit_once(") ")?;
    let fields: Vec<&str> = after_name.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    Some(Task {
        id,
        parent: field(4)? as i32,
        group: field(5)? as i32,
        awake: matches!(fields[0], "R" | "D"),
        ticks: (14..=17).map(field).sum::<Option<u64>>()?,
        pages: field(24)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_stat_can_hold_anything() {
        let stat = "9 (a) S (b) R 7 8 0 0 -1 0 0 0 0 0 1 2 3 4 20 0 1 0 0 0 55 0";
        let task = Task { id: 9, parent: 7, group: 8, awake: true, ticks: 10, pages: 55 };
        assert_eq!(parse(9, stat), Some(task));
    }

    #[test]
    fn descendants_that_left_the_group_are_members() {
        let task = |id, parent, group| Task { id, parent, group, awake: true, ticks: 0, pages: 0 };
        let all = vec![task(13, 12, 13), task(12, 10, 12), task(10, 1, 10), task(20, 1, 20)];
        let ids: Vec<i32> = members(10, all).iter().map(|member| member.id).collect();
        assert_eq!(ids, [10, 12, 13]);
    }
}
