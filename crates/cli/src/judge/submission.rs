//! What a target turns out to be: a source to build, a program, or a command.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::settings::Target;
use crate::read;
use crate::runner::{Built, Language, Program, Solution, language, protect_folder_of};
use crate::term::layout::shown;

#[derive(Clone)]
pub enum Submission {
    Source {
        path: PathBuf,
        solution: Solution,
    },
    /// A program that was built elsewhere.
    Built {
        path: PathBuf,
        language: Option<&'static Language>,
    },
    Command {
        words: Vec<OsString>,
        language: Option<&'static Language>,
    },
}

impl Submission {
    /// Reads a source at once, so that a pipe can be judged too.
    pub fn load(target: &Target, chosen: Option<&'static Language>) -> Result<Self> {
        if let Target::File(path) = target {
            protect_folder_of(path);
        }
        let path = match target {
            Target::File(path) if !is_built_program(path) => path,
            Target::File(path) => return Ok(Self::Built { path: path.clone(), language: chosen }),
            Target::Command(words) => {
                let language = chosen.or_else(|| language::of_command(words.first()?.as_ref()));
                return Ok(Self::Command { words: words.clone(), language });
            }
        };
        let Some(language) = chosen.or_else(|| language::of_source(path)) else {
            // That it is missing is the more useful thing to hear.
            read::Source::open(Some(path))?;
            let name = shown(path);
            bail!(t!(
                "{name}: the extension names no known language; use --with LANGUAGE, or put a command after --",
                "{name}: 확장자로는 언어를 알 수 없습니다. --with로 언어를 고르거나 -- 뒤에 실행할 명령을 쓰세요"
            ));
        };
        Ok(Self::Source { path: path.clone(), solution: Solution::read(path, language)? })
    }

    /// Builds a source, whose runtime will be told that it has `memory` bytes.
    pub fn build(&self, memory: u64) -> Result<Built> {
        let program = match self {
            Self::Source { solution, .. } => return Program::build(solution, memory),
            Self::Built { path, .. } => Program::of_file(path, &[])?,
            Self::Command { words, .. } => Program::of_command(words)?,
        };
        Ok(Built::Ready(Box::new(program)))
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::Source { solution, .. } => Some(solution.language),
            Self::Built { language, .. } | Self::Command { language, .. } => *language,
        }
    }

    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Source { solution, .. } => Some(solution),
            Self::Built { .. } | Self::Command { .. } => None,
        }
    }
}

/// Whether the file starts as a program for Windows, Linux or macOS does.
fn is_built_program(path: &Path) -> bool {
    const SIGNATURES: [&[u8]; 4] =
        [b"MZ", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe\0\0\0\x02"];
    let mut start = [0; 8];
    path.is_file()
        && language::of_source(path).is_none()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && SIGNATURES.iter().any(|signature| start.starts_with(signature))
}
