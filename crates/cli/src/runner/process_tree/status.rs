//! What an exit status tells of a crash.

use std::process::ExitStatus;

const STACK_OVERFLOW: u32 = 0xC000_00FD;

/// The signal or the Windows exception that ended a process, if one did.
pub fn signal_name(status: ExitStatus) -> Option<String> {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Some(unix_signal_name(signal));
    }
    exception_name(status.code()?.cast_unsigned())
}

pub fn is_stack_overflow(status: ExitStatus) -> bool {
    status.code() == Some(STACK_OVERFLOW.cast_signed())
}

#[cfg(unix)]
fn unix_signal_name(signal: i32) -> String {
    match signal {
        libc::SIGABRT => "SIGABRT".into(),
        libc::SIGBUS => "SIGBUS".into(),
        libc::SIGFPE => "SIGFPE".into(),
        libc::SIGILL => "SIGILL".into(),
        libc::SIGKILL => "SIGKILL".into(),
        libc::SIGSEGV => "SIGSEGV".into(),
        libc::SIGTRAP => "SIGTRAP".into(),
        other => format!("signal {other}"),
    }
}

/// Windows makes an exception's code the exit code. No exit code on Unix is so large.
fn exception_name(code: u32) -> Option<String> {
    match code {
        0xC000_0005 => Some("ACCESS_VIOLATION".into()),
        0xC000_0094 => Some("INTEGER_DIVIDE_BY_ZERO".into()),
        STACK_OVERFLOW => Some("STACK_OVERFLOW".into()),
        0xC000_0000..=0xC000_FFFF => Some(format!("exception {code:#X}")),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exception_is_named_and_a_plain_exit_code_is_not() {
        // As cmd.exe shows them in %ERRORLEVEL%.
        let name = |code: i32| exception_name(code.cast_unsigned());
        assert_eq!(name(-1_073_741_571).as_deref(), Some("STACK_OVERFLOW"));
        assert_eq!(name(-1_073_741_819).as_deref(), Some("ACCESS_VIOLATION"));
        assert_eq!(name(-1_073_741_511).as_deref(), Some("exception 0xC0000139"));
        assert_eq!(name(3), None);
        assert_eq!(name(-1), None);
    }
}
