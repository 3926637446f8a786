//! A call to Windows as a `Result`.

use std::io;

use windows_sys::core::BOOL;

pub fn checked(succeeded: BOOL) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
