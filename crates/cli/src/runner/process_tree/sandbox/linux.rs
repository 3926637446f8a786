//! Landlock. An older kernel refuses as much of this as it knows.
#![allow(unsafe_code)]

use std::ffi::OsStr;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};

use super::Sandbox;

const NEWEST: ABI = ABI::V10;
/// `_LINUX_CAPABILITY_VERSION_3`, and 0 for the calling process.
const CAPABILITY_HEADER: [u32; 2] = [0x2008_0522, 0];
/// The effective, permitted and inheritable sets, each in two halves.
const NO_CAPABILITIES: [u32; 6] = [0; 6];

impl Sandbox {
    pub fn command(&self, program: &OsStr) -> Result<Command> {
        let rules = self.rules()?.context("no Landlock")?;
        // Root's capabilities would let it read the variables of other processes.
        let drops_capabilities = self.readable.is_some();
        let restrict = move || {
            let (mut header, none) = (CAPABILITY_HEADER, NO_CAPABILITIES);
            // SAFETY: the arrays are live and laid out as `capset` reads them, the other calls take
            // only numbers, and the rules are open.
            let failed = unsafe {
                // This also keeps `exec` from giving root its capabilities back.
                libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1_u64, 0_u64, 0_u64, 0_u64) != 0
                    || drops_capabilities
                        && libc::syscall(libc::SYS_capset, header.as_mut_ptr(), none.as_ptr()) != 0
                    || libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) != 0
            };
            if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
        };
        let mut command = Command::new(program);
        // SAFETY: between fork and exec, the closure only makes system calls and allocates nothing.
        unsafe { command.pre_exec(restrict) };
        Ok(command)
    }

    fn rules(&self) -> Result<Option<OwnedFd>> {
        let everything = AccessFs::from_all(NEWEST);
        // We write in these folders too, and a link or a device would lead us out of them.
        let plain = everything & !(AccessFs::MakeSym | AccessFs::MakeChar | AccessFs::MakeBlock);
        let root = [PathBuf::from("/")];
        let readable = self.readable.as_deref().unwrap_or(&root);
        let rules = Ruleset::default()
            .handle_access(everything)?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(&self.writable, plain))?
            .add_rules(path_beneath_rules(["/dev/null"], AccessFs::WriteFile))?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?;
        Ok(rules.into())
    }
}
