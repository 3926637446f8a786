//! A tree is a job object, which no descendant can leave and which dies with our handle to it.

pub mod error;
mod job;
mod process;
mod threads;

use std::io;
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, CREATE_SUSPENDED,
};

use self::job::Job;
use super::sandbox::Sandbox;
use super::sandbox::windows::lower;
use super::usage::Usage;
use super::windows_usage::{self, Thread};

/// Windows lists threads only for the whole system, so a short run is spared the cost.
const LIST_THREADS_EVERY: Duration = Duration::from_millis(200);
const ENDS_WITHIN: Duration = Duration::from_secs(2);

pub struct Tree {
    pub child: Child,
    job: Job,
    /// The last list of its threads, when that was made, and what it showed.
    threads: Vec<Thread>,
    listed: Instant,
    asleep: bool,
}

impl Tree {
    pub fn spawn(
        mut command: Command,
        _cpu: Duration,
        sandbox: Option<&Sandbox>,
    ) -> io::Result<Self> {
        let job = Job::new()?;
        // Suspended, it can start nothing before it is in the job. In its own group, it gets no Ctrl-C.
        let child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let tree = Self { child, job, threads: Vec::new(), listed: Instant::now(), asleep: false };
        tree.job.assign(tree.child.as_handle())?;
        release(&tree.child, sandbox)?;
        Ok(tree)
    }

    /// Starts a process that is never stopped.
    pub fn spawn_apart(mut command: Command, sandbox: Option<&Sandbox>) -> io::Result<Child> {
        process::keep_our_streams();
        let mut child = command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW).spawn()?;
        if let Err(error) = release(&child, sandbox) {
            let _ = child.kill();
            return Err(error);
        }
        Ok(child)
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn usage(&mut self) -> Usage {
        if self.listed.elapsed() >= LIST_THREADS_EVERY {
            let threads = threads::of(&self.job.members());
            self.asleep = windows_usage::slept(&self.threads, &threads);
            self.threads = threads;
            self.listed = Instant::now();
        }
        self.measure()
    }

    pub fn stop(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let descendants = self.descendants();
        self.job.terminate();
        // In case it never joined the job.
        let _ = self.child.kill();
        let status = self.child.wait()?;
        // Until it has ended, a process keeps its working folder from being removed.
        for descendant in descendants {
            process::wait(descendant.as_handle(), ENDS_WITHIN);
        }
        Ok((status, self.measure()))
    }

    fn measure(&self) -> Usage {
        let mut working_sets = vec![process::working_set(self.child.as_handle())];
        for descendant in self.descendants() {
            working_sets.push(process::working_set(descendant.as_handle()));
        }
        Usage {
            // A job also counts threads that have ended, but under Wine it counts nothing.
            cpu: self.job.cpu().max(windows_usage::cpu(&self.threads)),
            memory: windows_usage::memory(&working_sets),
            asleep: self.asleep,
        }
    }

    fn descendants(&self) -> Vec<OwnedHandle> {
        let others = self.job.members().into_iter().filter(|&id| id != self.child.id());
        others.filter_map(process::open).collect()
    }
}

/// Lets a suspended process start, in its `sandbox`.
fn release(child: &Child, sandbox: Option<&Sandbox>) -> io::Result<()> {
    if sandbox.is_some() {
        lower(child.as_handle())?;
    }
    process::resume(child.as_handle())
}
