//! Landlock. An older kernel refuses as much of this as it knows.
#![allow(unsafe_code)]

use std::ffi::OsStr;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, AccessNet, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreatedAttr, Scope,
};

use super::Sandbox;

const NEWEST: ABI = ABI::V10;

impl Sandbox {
    pub fn command(&self, program: &OsStr) -> Result<Command> {
        let rules = self.rules()?.context("no Landlock")?;
        let restrict = move || {
            // SAFETY: both calls take only numbers, and the rules are open.
            let failed = unsafe {
                libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1_u64, 0_u64, 0_u64, 0_u64) != 0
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
        let writing = AccessFs::from_write(NEWEST);
        // We write in the folder too, and a link or a device would lead us out of it.
        let plain = writing & !(AccessFs::MakeSym | AccessFs::MakeChar | AccessFs::MakeBlock);
        let rules = Ruleset::default()
            .handle_access(writing)?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rule(PathBeneath::new(PathFd::new(&self.folder)?, plain))?
            .add_rule(PathBeneath::new(PathFd::new("/dev/null")?, AccessFs::WriteFile))?;
        Ok(rules.into())
    }
}
