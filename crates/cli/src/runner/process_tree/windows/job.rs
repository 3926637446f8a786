//! The calls on a job object.
#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};

use super::error::checked;
use crate::runner::process_tree::windows_usage::duration;

const MOST_MEMBERS: usize = 256;

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its ids.
#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_MEMBERS],
}

pub struct Job(OwnedHandle);

impl Job {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the handle is new or null.
        let handle = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
        let job = Self(handle.try_into().map_err(|_| io::Error::last_os_error())?);

        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag keeps a crash from waiting on a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let class = JobObjectExtendedLimitInformation;
        let size = size_of_val(&limits) as u32;
        // SAFETY: the handle is live, and `limits` is the struct of that class and size.
        checked(unsafe {
            SetInformationJobObject(job.0.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(job)
    }

    pub fn assign(&self, process: BorrowedHandle) -> io::Result<()> {
        // SAFETY: both handles are live.
        checked(unsafe {
            AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle())
        })
    }

    /// Returns before the processes have ended.
    pub fn terminate(&self) {
        // SAFETY: the handle is live.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    pub fn cpu(&self) -> Duration {
        let mut times = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: it is plain numbers.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut times) };
        duration(times.TotalUserTime + times.TotalKernelTime)
    }

    /// The ids of the processes that are running in it.
    pub fn members(&self) -> Vec<u32> {
        let mut list = IdList { assigned: 0, listed: 0, ids: [0; MOST_MEMBERS] };
        // SAFETY: it is plain numbers.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }

    /// # Safety
    /// Any bytes are a value of `T`.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, value: &mut T) {
        let job = self.0.as_raw_handle();
        let size = size_of::<T>() as u32;
        // SAFETY: the handle is live, and the call writes at most the size that it is given.
        unsafe {
            QueryInformationJobObject(job, class, (&raw mut *value).cast(), size, null_mut())
        };
    }
}
