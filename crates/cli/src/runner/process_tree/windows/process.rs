//! The calls on one process.
#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::time::Duration;

use windows_sys::Win32::Foundation::{
    HANDLE, HANDLE_FLAG_INHERIT, NTSTATUS, RtlNtStatusToDosError, SetHandleInformation,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE, PROCESS_VM_READ,
    WaitForSingleObject,
};

use crate::runner::process_tree::windows_usage::WorkingSet;

// Rust does not give the handle of a child's thread, and the documented way to find it lists every
// thread on the system. This call is undocumented, but has been in Windows since XP.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Starts a process that was made suspended.
pub fn resume(process: BorrowedHandle) -> io::Result<()> {
    // SAFETY: the handle is live.
    let status = unsafe { NtResumeProcess(process.as_raw_handle()) };
    if status >= 0 {
        return Ok(());
    }
    // SAFETY: it takes any number.
    let code = unsafe { RtlNtStatusToDosError(status) };
    Err(io::Error::from_raw_os_error(code.cast_signed()))
}

/// A child would inherit them, and whoever reads our output would then wait for that child too.
pub fn keep_our_streams() {
    for stream in [io::stdout().as_raw_handle(), io::stderr().as_raw_handle()] {
        // SAFETY: the call fails on a handle that is not open.
        unsafe { SetHandleInformation(stream, HANDLE_FLAG_INHERIT, 0) };
    }
}

/// A handle to measure a process and wait for it, unless it is gone.
pub fn open(id: u32) -> Option<OwnedHandle> {
    // `GetProcessMemoryInfo` has been documented to need the first two.
    let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
    // SAFETY: the handle is new or null.
    let handle = unsafe { HandleOrNull::from_raw_handle(OpenProcess(access, 0, id)) };
    handle.try_into().ok()
}

pub fn wait(process: BorrowedHandle, most: Duration) {
    // SAFETY: the handle is live.
    unsafe { WaitForSingleObject(process.as_raw_handle(), most.as_millis() as u32) };
}

pub fn working_set(process: BorrowedHandle) -> WorkingSet {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is live, and the size is that of `counters`.
    unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    WorkingSet { now: counters.WorkingSetSize as u64, peak: counters.PeakWorkingSetSize as u64 }
}
