//! The files as they are written to the build folder.

use crate::runner::solution::SourceFile;

pub struct Layout {
    /// The learner's. The first is the one to run.
    pub files: Vec<SourceFile>,
    pub support: Vec<SourceFile>,
    /// The paths to give the compiler after the main file's.
    pub also_compiled: Vec<String>,
    /// For Java, the class to run.
    pub class: String,
    /// What the user should know.
    pub notes: Vec<String>,
}

impl Layout {
    pub fn main(&self) -> &SourceFile {
        &self.files[0]
    }

    pub fn all_files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.iter().chain(&self.support)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.all_files().map(|file| file.path.as_str())
    }
}
