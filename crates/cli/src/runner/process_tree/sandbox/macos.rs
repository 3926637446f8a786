//! The system's own sandbox. `sandbox-exec` enters it and then becomes the program.

use std::ffi::{OsStr, OsString};
use std::process::Command;

use anyhow::Result;

use super::Sandbox;

/// The last rule that matches counts.
const NO_WRITING: &str = r#"(version 1)
(allow default)
(deny network*)
(deny file-write*)
(allow file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;

/// Names and sizes stay visible, since runtimes look up each folder on the way to their files. The
/// loader opens `/`, Apple's compilers find themselves through `xcrun_db`, and the last three rules
/// hide the variables of other processes.
const NO_READING: &str = r#"(deny file-read-data)
(allow file-read-data (literal "/") (subpath "/dev/fd"))
(allow file-read-data (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db"))
(deny process-info*)
(allow process-info* (target self) (target same-sandbox))
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
"#;

/// We write in its folders too, and a link would lead us out of them.
const NO_LINKS: &str = "(deny file-write-create (vnode-type SYMLINK))\n(deny file-link)";

impl Sandbox {
    pub fn command(&self, program: &OsStr) -> Result<Command> {
        let mut profile = String::from(NO_WRITING);
        let mut allowed = Vec::from_iter(self.writable.iter().map(|path| ("file-write*", path)));
        if let Some(readable) = &self.readable {
            profile += NO_READING;
            let paths = self.writable.iter().chain(readable);
            allowed.extend(paths.map(|path| ("file-read-data", path)));
        }

        let mut command = Command::new("/usr/bin/sandbox-exec");
        for (index, (access, path)) in allowed.into_iter().enumerate() {
            // Rules see paths with links resolved, and /var is a link.
            let Ok(real) = path.canonicalize() else { continue };
            let filter = if real.is_dir() { "subpath" } else { "literal" };
            // As a parameter, a path needs no quoting.
            profile += &format!("(allow {access} ({filter} (param \"PATH_{index}\")))\n");
            let mut parameter = OsString::from(format!("PATH_{index}="));
            parameter.push(real);
            command.arg("-D").arg(parameter);
        }
        command.arg("-p").arg(profile + NO_LINKS).arg(program);
        Ok(command)
    }
}
