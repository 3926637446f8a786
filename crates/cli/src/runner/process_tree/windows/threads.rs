//! The states of threads, which Windows tells only in a list of every process on the system.
#![allow(unsafe_code)]

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION,
};

use crate::runner::process_tree::windows_usage::{Thread, duration};

/// The threads of the processes that have these ids.
pub fn of(ids: &[u32]) -> Vec<Thread> {
    let list = list_processes();
    let mut threads = Vec::new();
    let mut offset = 0;
    // SAFETY: the struct is numbers and raw pointers.
    while let Some(process) = unsafe { read::<SYSTEM_PROCESS_INFORMATION>(&list, offset) } {
        if ids.contains(&(process.UniqueProcessId as u32)) {
            // A process's threads follow it.
            let first = offset + size_of_val(&process);
            let offsets = (first..).step_by(size_of::<SYSTEM_THREAD_INFORMATION>());
            let offsets = offsets.take(process.NumberOfThreads as usize);
            threads.extend(offsets.filter_map(|offset| thread_at(&list, offset)));
        }
        if process.NextEntryOffset == 0 {
            break;
        }
        offset += process.NextEntryOffset as usize;
    }
    threads
}

fn thread_at(list: &[u64], offset: usize) -> Option<Thread> {
    // SAFETY: the struct is numbers and raw pointers.
    let thread: SYSTEM_THREAD_INFORMATION = unsafe { read(list, offset)? };
    let [kernel_time, user_time, _created] = thread.Reserved1;
    Some(Thread { state: thread.ThreadState, cpu: duration(kernel_time + user_time) })
}

/// In words of 8 bytes, since Windows wants the buffer aligned. Empty if the call fails.
fn list_processes() -> Vec<u64> {
    let mut bytes: u32 = 512 * 1024;
    loop {
        let mut list = vec![0_u64; bytes as usize / 8];
        let buffer = list.as_mut_ptr().cast();
        let mut needed = 0;
        // SAFETY: the buffer has that many bytes, and `needed` is a live local.
        let status = unsafe {
            NtQuerySystemInformation(SystemProcessInformation, buffer, bytes, &mut needed)
        };
        match (status, bytes.checked_mul(2)) {
            (0.., _) => return list,
            (STATUS_INFO_LENGTH_MISMATCH, Some(more)) => bytes = more,
            _ => return Vec::new(),
        }
    }
}

/// The value that starts `offset` bytes into `list`, if all of it lies inside.
///
/// # Safety
/// Any bytes are a value of `T`.
unsafe fn read<T>(list: &[u64], offset: usize) -> Option<T> {
    if offset + size_of::<T>() > size_of_val(list) {
        return None;
    }
    // SAFETY: the bytes are inside `list`, and the caller vouches for the type.
    Some(unsafe { list.as_ptr().byte_add(offset).cast::<T>().read_unaligned() })
}
