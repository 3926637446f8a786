//! Where bytes come from: a file, a pipe or a terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use shark_core_grid::{Input, Problem};

use super::terminal::{Keyboard, Stop};
use crate::term::files::is_dash;
use crate::term::interrupt::interruptible;
use crate::term::layout::shown;
use crate::term::output;

const MOST_BYTES: u64 = 256 << 20;

pub struct Source {
    path: Option<PathBuf>,
    file: File,
    /// A file on disk can be read again from where it began. From anything else, what is read is kept.
    rewinds: bool,
    kept: Vec<u8>,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let path = named_file(path);
        // Opening a named pipe waits for its writer.
        let owned = path.map(Path::to_owned);
        let opened = interruptible(move || Ok(owned.map_or_else(standard_input, File::open)))?;
        let file = opened.map_err(|error| unreadable(path, &error))?;
        let metadata = file.metadata().ok();
        let metadata = metadata.filter(|metadata| metadata.is_file() && is_on_disk(&file));
        let rewinds = metadata.is_some();
        let source = Self { path: path.map(Into::into), file, rewinds, kept: Vec::new() };
        source.admit(metadata.map_or(0, |metadata| metadata.len()))?;
        Ok(source)
    }

    pub fn name(&self) -> String {
        name(self.path.as_deref())
    }

    pub fn is_terminal(&self) -> bool {
        !self.rewinds && self.path.is_none() && io::stdin().is_terminal()
    }

    /// The input, if it is clean. If not, nothing of it is lost.
    pub(super) fn read_clean<P: Problem>(&mut self) -> Result<Option<Input<P>>> {
        if self.is_terminal() {
            return Ok(None);
        }
        let mut stream = self.by_ref().take(MOST_BYTES + 1);
        let input = Input::read_clean(&mut stream);
        let taken = MOST_BYTES + 1 - stream.limit();
        let input = input.map_err(|error| self.unreadable(&error))?;
        self.admit(taken)?;
        if input.is_none() && self.rewinds {
            let back = SeekFrom::Current(-(taken as i64));
            self.file.seek(back).map_err(|error| self.unreadable(&error))?;
        }
        Ok(input)
    }

    /// The first `length` bytes, if there are that many.
    pub(super) fn start_of_long(&mut self, length: u64) -> Result<Option<&[u8]>> {
        self.keep_up_to(length)?;
        Ok(self.kept.get(..length as usize))
    }

    pub fn read_all(mut self) -> Result<Vec<u8>> {
        interruptible(move || {
            self.keep_up_to(MOST_BYTES + 1)?;
            self.admit(self.kept.len() as u64)?;
            Ok(self.kept)
        })
    }

    /// What is typed after `prompt` until it `is_complete`, with whatever was pasted along with it.
    pub(super) fn read_typed(
        self,
        prompt: &str,
        is_complete: fn(&[u8]) -> bool,
    ) -> Result<Vec<u8>> {
        let keyboard = Keyboard::open().map_err(|error| self.unreadable(&error))?;
        output::note(prompt);
        let most = MOST_BYTES as usize;
        let mut typed = Vec::new();
        loop {
            let stop = keyboard.read(&mut typed, most).map_err(|error| self.unreadable(&error))?;
            self.admit(typed.len() as u64)?;
            match stop {
                #[cfg(unix)]
                Stop::Interrupt => bail!(crate::term::interrupt::Interrupted),
                Stop::EndOfInput => return Ok(typed),
                Stop::Pause => {}
            }
            // A number on a line that has not been entered may still get more digits.
            let entered = typed.iter().rposition(|&key| key == b'\n').unwrap_or(0);
            if is_complete(&typed[..entered]) {
                keyboard.read_rest_of_paste(&mut typed, most);
                if is_complete(&typed) {
                    return Ok(typed);
                }
            }
        }
    }

    fn keep_up_to(&mut self, length: u64) -> Result<()> {
        let more = length.saturating_sub(self.kept.len() as u64);
        let read = (&self.file).take(more).read_to_end(&mut self.kept);
        read.map(drop).map_err(|error| self.unreadable(&error))
    }

    fn admit(&self, length: u64) -> Result<()> {
        if length > MOST_BYTES {
            let name = self.name();
            bail!(t!(
                "{name}: more than 256 MiB, which is the limit",
                "{name}: 최대 크기인 256 MiB를 넘습니다"
            ));
        }
        Ok(())
    }

    fn unreadable(&self, error: &io::Error) -> anyhow::Error {
        unreadable(self.path.as_deref(), error)
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.file.read(buffer)?;
        if !self.rewinds {
            self.kept.extend(&buffer[..read]);
        }
        Ok(read)
    }
}

/// Windows can call a pipe a file, and a seek on one then succeeds without going back.
#[cfg(windows)]
fn is_on_disk(file: &File) -> bool {
    winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk())
}

#[cfg(not(windows))]
fn is_on_disk(_file: &File) -> bool {
    true
}

fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// The file that an argument names. No path, or `-`, is standard input.
pub fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| !is_dash(path))
}

/// What messages call the input that an argument names.
pub fn name(path: Option<&Path>) -> String {
    named_file(path).map_or_else(|| "<stdin>".into(), shown)
}

fn unreadable(path: Option<&Path>, error: &io::Error) -> anyhow::Error {
    let name = name(path);
    anyhow!(match error.kind() {
        io::ErrorKind::NotFound => t!("{name}: no such file", "{name}: 파일이 없습니다"),
        _ if path.is_some_and(Path::is_dir) => {
            t!(
                "{name}: is a directory; name a file in it",
                "{name}: 폴더입니다. 그 안의 파일을 지정하세요"
            )
        }
        _ => t!("{name}: cannot be read: {error}", "{name}: 읽을 수 없습니다: {error}"),
    })
}
