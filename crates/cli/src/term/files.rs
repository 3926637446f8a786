//! Writing a file that the user named, without losing anything of theirs.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use same_file::Handle;

use super::interrupt::catch_interrupts;
use super::layout::shown;
use super::output;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Whether `path` is `-`, which stands for standard input or standard output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// Fails if `target` is the regular file that `input` names, by any path or link. An `input` of
/// `None` or `-` is standard input, which may be redirected from a file.
pub fn protect_input(target: &Path, input: Option<&Path>) -> Result<()> {
    let input = match input.filter(|input| !is_dash(input)) {
        Some(input) => regular_file(input),
        None => Handle::stdin().ok(),
    };
    if !is_dash(target) && input.is_some() && regular_file(target) == input {
        let name = shown(target);
        bail!(t!(
            "{name} is a file that this command reads, so it is never overwritten; name another file",
            "{name} 파일은 이 명령이 읽는 파일이라 덮어쓸 수 없습니다. 다른 이름을 지정하세요"
        ));
    }
    Ok(())
}

/// Whether [`write_whole`] would find a file at `path`, rather than nothing, a stream or a device.
pub fn would_replace(path: &Path) -> bool {
    let is_dangling_link = path.is_symlink() && !path.exists();
    let is_stream = is_dash(path) || is_descriptor(&link_target(path));
    (path.is_file() || is_dangling_link) && !is_stream
}

/// Writes `text` to `path` whole, or leaves what was there. A link is written through, and a file
/// keeps its permissions. `-` is standard output; a device or a pipe is simply written to.
///
/// Interrupts are caught from here on, so that none leaves a temporary file behind.
pub fn write_whole(path: &Path, text: &str) -> Result<()> {
    if is_dash(path) || is_standard_output(path) {
        return output::print(text);
    }
    let name = shown(path);
    write(path, text).with_context(|| t!("cannot write {name}", "{name} 파일에 쓸 수 없습니다"))
}

fn write(path: &Path, text: &str) -> Result<()> {
    let target = link_target(path);
    match fs::metadata(&target) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => replace(&target, text, None),
        Ok(metadata) if metadata.is_file() && !is_descriptor(&target) => {
            // A rename would get past a file that is read-only.
            File::options().write(true).open(&target)?;
            replace(&target, text, Some(metadata.permissions()))
        }
        _ => Ok(File::options().append(true).open(path)?.write_all(text.as_bytes())?),
    }
}

fn replace(target: &Path, text: &str, permissions: Option<Permissions>) -> Result<()> {
    catch_interrupts()?;
    let folder = target.parent().unwrap_or(target);
    // A plain new file has the permissions that the user expects; a temporary one is private.
    let mut draft = tempfile::Builder::new()
        .prefix(".shark-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.persist(target).map_err(|failure| failure.error)?;
    Ok(())
}

/// Where `path` leads, which need not exist yet.
fn link_target(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(link) if !is_descriptor(&path) => path = path.parent().unwrap_or(&path).join(link),
            _ => break,
        }
    }
    path
}

/// Whether `path` names an open stream, as `/dev/fd/3` does.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some_and(|folder| folder.starts_with("/proc") || folder.starts_with("/dev/fd"))
}

fn is_standard_output(path: &Path) -> bool {
    regular_file(path).is_some_and(|file| Handle::stdout().is_ok_and(|stdout| stdout == file))
}

/// Nothing else is opened, since opening a named pipe would wait.
fn regular_file(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}
