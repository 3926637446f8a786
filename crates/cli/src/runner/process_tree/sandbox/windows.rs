//! A process of low integrity can change only what is labelled low, which its folders then are.
#![allow(unsafe_code)]

use std::ffi::OsStr;
use std::fs::OpenOptions;
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::process::Command;
use std::ptr::{null, null_mut};

use anyhow::{Result, ensure};
use windows_sys::Win32::Security::Authorization::{SE_FILE_OBJECT, SetSecurityInfo};
use windows_sys::Win32::Security::{
    ACL_REVISION, AddMandatoryAce, InitializeAcl, LABEL_SECURITY_INFORMATION, PSID,
    SECURITY_MANDATORY_LABEL_AUTHORITY, SID, SID_AND_ATTRIBUTES,
    SUB_CONTAINERS_AND_OBJECTS_INHERIT, SetTokenInformation, TOKEN_ADJUST_DEFAULT,
    TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
};
use windows_sys::Win32::System::Threading::OpenProcessToken;

use super::Sandbox;
use crate::runner::process_tree::windows::error::checked;

/// S-1-16-4096, the low level.
static LOW: SID = SID {
    Revision: 1,
    SubAuthorityCount: 1,
    IdentifierAuthority: SECURITY_MANDATORY_LABEL_AUTHORITY,
    SubAuthority: [4096],
};
/// `GENERIC_READ`, and `WRITE_OWNER`, which setting a label takes.
const READ_AND_LABEL: u32 = 0x8008_0000;
/// `FILE_FLAG_BACKUP_SEMANTICS`.
const MAY_BE_A_FOLDER: u32 = 0x0200_0000;
const NO_WRITE_UP: u32 = 1;
const SE_GROUP_INTEGRITY: u32 = 0x20;

fn low() -> PSID {
    (&raw const LOW).cast_mut().cast()
}

impl Sandbox {
    pub fn command(&self, program: &OsStr) -> Result<Command> {
        for folder in &self.writable {
            label_low(folder)?;
        }
        Ok(Command::new(program))
    }
}

fn label_low(folder: &Path) -> Result<()> {
    let mut options = OpenOptions::new();
    options.access_mode(READ_AND_LABEL).custom_flags(MAY_BE_A_FOLDER);
    let folder = options.open(folder)?;
    let mut room = [0_u32; 16];
    let size = size_of_val(&room) as u32;
    let list = room.as_mut_ptr().cast();
    let inherited = SUB_CONTAINERS_AND_OBJECTS_INHERIT;
    let (kind, label) = (SE_FILE_OBJECT, LABEL_SECURITY_INFORMATION);
    // SAFETY: the list has that size and is aligned, the level is only read, and the handle
    // is live.
    let error = unsafe {
        checked(InitializeAcl(list, size, ACL_REVISION))?;
        checked(AddMandatoryAce(list, ACL_REVISION, inherited, NO_WRITE_UP, low()))?;
        SetSecurityInfo(folder.as_raw_handle(), kind, label, null_mut(), null_mut(), null(), list)
    };
    ensure!(error == 0, io::Error::from_raw_os_error(error.cast_signed()));
    Ok(())
}

/// Lowers a process that is still suspended. Its token is a copy of ours, which stays as it is.
pub fn lower(process: BorrowedHandle) -> io::Result<()> {
    let mut token = null_mut();
    // SAFETY: the process's handle is live, and once the call succeeds the token's is new.
    let token = unsafe {
        checked(OpenProcessToken(process.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &mut token))?;
        OwnedHandle::from_raw_handle(token)
    };
    let level = SID_AND_ATTRIBUTES { Sid: low(), Attributes: SE_GROUP_INTEGRITY };
    let label = TOKEN_MANDATORY_LABEL { Label: level };
    let size = (size_of_val(&label) + size_of_val(&LOW)) as u32;
    let label = (&raw const label).cast();
    // SAFETY: the handle is live, and the size is that of the label with the level that it names.
    checked(unsafe { SetTokenInformation(token.as_raw_handle(), TokenIntegrityLevel, label, size) })
}
