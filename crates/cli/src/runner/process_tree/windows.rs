//! A tree is a job object, which no descendant can leave and which dies with our handle to it.
#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenThread, ResumeThread, THREAD_SUSPEND_RESUME,
};

use super::Usage;

pub struct Tree {
    pub child: Child,
    job: OwnedHandle,
}

impl Tree {
    pub fn spawn(command: &mut Command, _cpu: Duration) -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the handle is new.
        let job = unsafe { owned(CreateJobObjectW(null(), null()))? };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag keeps a crash from waiting on a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // Suspended, it can start nothing before it is in the job. In its own group, it gets no Ctrl-C.
        let child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let tree = Self { child, job };
        let (job, size) = (tree.job.as_raw_handle(), size_of_val(&limits) as u32);
        // SAFETY: both handles are live, and `limits` is the struct of that class and size.
        let joined = unsafe {
            SetInformationJobObject(
                job,
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size,
            ) != 0
                && AssignProcessToJobObject(job, tree.child.as_raw_handle()) != 0
        };
        if !joined {
            return Err(io::Error::last_os_error());
        }
        resume(tree.child.id()).map(|()| tree)
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn usage(&self) -> Usage {
        let times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(JobObjectBasicAccountingInformation);
        let cpu = Duration::from_nanos((times.TotalUserTime + times.TotalKernelTime) as u64 * 100);
        let mut own = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handle is live, and the size is that of `own`.
        unsafe {
            GetProcessMemoryInfo(self.child.as_raw_handle(), &mut own, size_of_val(&own) as u32)
        };
        // A job counts memory promised rather than used, so ask it only about other processes.
        let limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query(JobObjectExtendedLimitInformation);
        let others = limits.PeakJobMemoryUsed.saturating_sub(own.PeakPagefileUsage);
        Usage { cpu, memory: (own.PeakWorkingSetSize + others) as u64, runnable: None }
    }

    pub fn stop(&mut self) -> io::Result<(ExitStatus, Usage)> {
        // SAFETY: the handle is live.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // In case it never joined the job.
        let _ = self.child.kill();
        Ok((self.child.wait()?, self.usage()))
    }

    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut value = T::default();
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the handle is live, and callers ask for structs of plain numbers of this size.
        unsafe { QueryInformationJobObject(job, class, (&raw mut value).cast(), size, null_mut()) };
        value
    }
}

/// Starts the one thread of a suspended process.
fn resume(process: u32) -> io::Result<()> {
    let mut thread =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: each handle is new and lives as long as it is used, and `thread` states its own size.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        let mut found = Thread32First(threads.as_raw_handle(), &mut thread);
        while found != 0 && thread.th32OwnerProcessID != process {
            found = Thread32Next(threads.as_raw_handle(), &mut thread);
        }
        if found == 0
            || ResumeThread(
                owned(OpenThread(THREAD_SUSPEND_RESUME, 0, thread.th32ThreadID))?.as_raw_handle(),
            ) == u32::MAX
        {
            return Err(io::Error::last_os_error());
        }
    }
    Ok(())
}

/// # Safety
/// `handle` is the result of a call that makes one, and nothing else owns it.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is valid, and the caller hands it over.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// The exception that ended a process, if one did.
pub fn signal_name(status: ExitStatus) -> Option<String> {
    Some(match status.code()? as u32 {
        0xC000_0005 => "ACCESS_VIOLATION".into(),
        0xC000_0094 => "INTEGER_DIVIDE_BY_ZERO".into(),
        0xC000_00FD => "STACK_OVERFLOW".into(),
        code @ 0xC000_0000..=0xC000_FFFF => format!("exception {code:#X}"),
        _ => return None,
    })
}
