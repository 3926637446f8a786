//! What a confined process may read: the system's folders and its toolchain's.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::process::environment;

/// Of `/dev`, only what holds nobody's data.
const SYSTEM: &str = if cfg!(target_os = "macos") {
    "/bin /sbin /usr/share /etc /Library /Applications /nix/store \
     /System/Library /System/Cryptexes /System/Volumes/Preboot \
     /var/db/dyld /var/db/timezone /var/select \
     /dev/null /dev/zero /dev/random /dev/urandom /dev/dtracehelper /dev/autofs_nowait"
} else {
    "/bin /sbin /lib /lib32 /lib64 /usr/share /etc /proc /sys /snap /nix/store /gnu/store \
     /dev/null /dev/zero /dev/random /dev/urandom"
};

/// Software is installed in these, but a user may also work there, as in `/usr/src/app`.
const SYSTEM_PREFIXES: [&str; 3] = ["/usr", "/usr/local", "/opt"];

/// What is a toolchain's in a folder that is also the user's.
const TOOLCHAIN_PARTS: [&str; 8] =
    ["bin", "sbin", "lib", "lib64", "libexec", "include", "bits", "pyvenv.cfg"];

/// The folders of the solutions that have been judged.
static SOLUTION_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Keeps what is beside the solution at `path` from being read as part of a prefix.
pub fn protect_folder_of(path: &Path) {
    let folder = real(path).and_then(|path| Some(path.parent()?.to_owned()));
    SOLUTION_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner).extend(folder);
}

/// All that may be read with a toolchain that is in these `folders`.
pub fn with(folders: &[PathBuf]) -> Vec<PathBuf> {
    let usual =
        [dirs::home_dir(), dirs::data_dir(), env::current_dir().ok(), Some(env::temp_dir())];
    let mut users: Vec<PathBuf> = usual.into_iter().flatten().filter_map(real).collect();
    users.extend_from_slice(&SOLUTION_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner));

    let mut wanted = Vec::from(SYSTEM_PREFIXES.map(PathBuf::from));
    wanted.extend_from_slice(folders);
    wanted.extend(environment::toolchain_folders());
    let mut readable: Vec<PathBuf> = SYSTEM.split_whitespace().filter_map(real).collect();
    for folder in wanted.into_iter().filter(|it| it.is_absolute()).filter_map(real) {
        readable.extend(without_users(folder, &users).into_iter().filter_map(real));
    }
    // Each costs every run a rule. A folder sorts before those inside it.
    readable.sort();
    readable.dedup_by(|inner, outer| inner.starts_with(outer));
    readable
}

fn real(path: impl AsRef<Path>) -> Option<PathBuf> {
    path.as_ref().canonicalize().ok()
}

pub fn prefixes(programs: &[PathBuf]) -> Vec<PathBuf> {
    programs.iter().filter_map(real).map(|program| prefix_of(&program)).collect()
}

/// Where `program` was installed, with whatever else it needs.
fn prefix_of(program: &Path) -> PathBuf {
    // The packages of conda and of Homebrew use each other's libraries.
    let holds_packages =
        |folder: &&Path| folder.join("conda-meta").is_dir() || folder.join("Cellar").is_dir();
    let bin = program.parent().filter(|folder| folder.ends_with("bin"));
    let prefix = program.ancestors().find(holds_packages).or(bin.and_then(Path::parent));
    prefix.unwrap_or(program).to_owned()
}

/// `folder`, or only a toolchain's parts of it if it holds one of the `users` folders. The prefix of
/// `~/bin/g++` is the whole home folder.
fn without_users(folder: PathBuf, users: &[PathBuf]) -> Vec<PathBuf> {
    if users.iter().any(|theirs| theirs.starts_with(&folder)) {
        TOOLCHAIN_PARTS.iter().map(|part| folder.join(part)).collect()
    } else {
        vec![folder]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_is_above_bin_or_holds_all_the_packages() {
        let dir = tempfile::tempdir().unwrap();
        let path = |path: &str| dir.path().join(path);
        std::fs::create_dir_all(path("brew/Cellar")).unwrap();
        std::fs::create_dir_all(path("env/conda-meta")).unwrap();
        for (program, prefix) in [
            (".nvm/v20/bin/node", ".nvm/v20"),
            ("brew/Cellar/gcc/14/bin/g++", "brew"),
            ("env/lib/jvm/bin/java", "env"),
            ("Downloads/node", "Downloads/node"),
        ] {
            assert_eq!(prefix_of(&path(program)), path(prefix));
        }
    }

    #[test]
    fn a_folder_that_holds_the_users_is_not_readable_whole() {
        let users = ["/home/kim", "/usr/src/app"].map(PathBuf::from);
        let allows = |folder: &str, file: &str| {
            without_users(folder.into(), &users).iter().any(|it| Path::new(file).starts_with(it))
        };
        assert!(
            allows("/home/kim", "/home/kim/lib/a.so") && !allows("/home/kim", "/home/kim/.env")
        );
        assert!(allows("/usr", "/usr/bin/as") && !allows("/usr", "/usr/src/app/.env"));
        assert!(allows("/home/kim/jdk", "/home/kim/jdk/conf/a"));
    }
}
