//! What to judge, and how.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use shark_core_grid::Problem;

use crate::runner::{Language, Limits, Solution, language};

pub const DEFAULT_OUTPUT_MB: u64 = 8;
pub const DEFAULT_STRESS: u32 = 100;

/// A solution, as the user names it.
#[derive(Clone)]
pub enum Target {
    /// A source, or a program that is already built.
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Target {
    /// The paths that it may read its code from, with the source or the program first.
    pub fn files(&self, chosen: Option<&'static Language>) -> Vec<PathBuf> {
        match self {
            Self::File(source) => {
                let mut files = vec![source.clone()];
                // A pipe can be read only once.
                if source.is_file()
                    && let Some(language) = chosen.or_else(|| language::of_source(source))
                {
                    files.extend(Solution::companion_paths(source, language).unwrap_or_default());
                }
                files
            }
            Self::Command(words) => {
                let program = words.first().and_then(|program| which::which(program).ok());
                program.into_iter().chain(words.iter().map(PathBuf::from)).collect()
            }
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => words.join(OsStr::new(" ")).to_string_lossy().into_owned(),
        }
    }
}

#[derive(Clone)]
pub struct Settings {
    /// `None` leaves it to the file's extension or the command's name.
    pub language: Option<&'static Language>,
    /// `None` is the problem's limit, with the language's allowance.
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub output_limit_mb: u64,
    /// How many random inputs follow the suite.
    pub stress: u32,
    pub seed: u64,
    /// A folder of cases to add to the suite.
    pub tests: Option<PathBuf>,
    /// One input to run in place of the suite.
    pub input: Option<PathBuf>,
    /// Whether to go on past the first failure.
    pub all: bool,
    /// Whether the second verdict is the one that counts.
    pub lenient: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            time_limit: None,
            memory_limit_mb: None,
            output_limit_mb: DEFAULT_OUTPUT_MB,
            stress: DEFAULT_STRESS,
            seed: 0,
            tests: None,
            input: None,
            all: false,
            lenient: false,
        }
    }
}

impl Settings {
    pub fn limits<P: Problem>(&self, language: Option<&Language>) -> Limits {
        let seconds = match language {
            Some(language) if P::EXTRA_TIME => language.seconds,
            _ => 1,
        };
        let (times, plus) = language.map_or((1, 0), |language| language.memory);
        Limits {
            time: self.time_limit.unwrap_or(Duration::from_secs(seconds)),
            memory: self.memory_limit_mb.unwrap_or(P::MEMORY_MB * times + plus) << 20,
            output: (self.output_limit_mb << 20) as usize,
        }
    }
}
