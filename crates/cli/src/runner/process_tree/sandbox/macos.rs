//! The system's own sandbox. `sandbox-exec` enters it and then becomes the program.

use std::ffi::{OsStr, OsString};
use std::process::Command;

use anyhow::Result;

use super::Sandbox;

/// The last rule that matches counts. We write in the folder too, and a link would lead us out.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network*)
(deny file-write*)
(allow file-write* (subpath (param "FOLDER")))
(allow file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(deny file-write-create (vnode-type SYMLINK))
(deny file-link)"#;

impl Sandbox {
    pub fn command(&self, program: &OsStr) -> Result<Command> {
        // Rules see paths with links resolved, and /var is a link.
        let mut folder = OsString::from("FOLDER=");
        folder.push(self.folder.canonicalize()?);
        let mut command = Command::new("/usr/bin/sandbox-exec");
        command.args(["-p", PROFILE, "-D"]).arg(folder).arg(program);
        Ok(command)
    }
}
