//! Where bytes come from: a file, a pipe or a terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use shark_core_grid::{Input, Problem};

use super::terminal;
use crate::term::interrupt::interruptible;
use crate::term::layout::shown;

const MOST_BYTES: u64 = 256 << 20;

pub struct Source {
    path: Option<PathBuf>,
    file: File,
    /// A file can be read again from where it began. From anything else, what is read is kept.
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
        let metadata = file.metadata().ok().filter(|metadata| metadata.is_file());
        let source = Self {
            path: path.map(Into::into),
            file,
            rewinds: metadata.is_some(),
            kept: Vec::new(),
        };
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

    /// What is typed until it is `complete`, with whatever was pasted along with it.
    pub(super) fn read_typed(self, complete: impl Fn(&[u8]) -> bool) -> Result<Vec<u8>> {
        let (mut typed, mut line) = (Vec::new(), vec![0; 1 << 16]);
        loop {
            // A Windows console gives its text as UTF-8 only through `stdin`.
            let read = io::stdin().read(&mut line).map_err(|error| self.unreadable(&error))?;
            typed.extend(&line[..read]);
            self.admit(typed.len() as u64)?;
            if read == 0 || complete(&typed) {
                typed.extend(terminal::pending(MOST_BYTES as usize));
                if read == 0 || complete(&typed) {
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

fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// The file that an argument names. No path, or `-`, is standard input.
pub fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != Path::new("-"))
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
