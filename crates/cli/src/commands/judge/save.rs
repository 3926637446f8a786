//! `--save`: writes a counterexample, and over nothing that the user would miss.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use walkdir::WalkDir;

use crate::judge::settings::{Settings, Target};
use crate::term::files::{protect_input, would_replace, write_whole};
use crate::term::layout::shown;

pub struct Saver<'a> {
    path: &'a Path,
    force: bool,
    /// What it wrote last, which under `--watch` it may write over.
    written: Option<String>,
}

impl<'a> Saver<'a> {
    pub fn new(path: &'a Path, force: bool) -> Self {
        Self { path, force, written: None }
    }

    /// Fails if the file is one that the command reads.
    pub fn protect(&self, target: &Target, settings: &Settings) -> Result<()> {
        if self.holds(self.written.as_deref()) || !self.path.is_file() {
            return Ok(());
        }
        let mut files = Vec::from_iter(settings.input.clone());
        let tests = settings.tests.iter().flat_map(WalkDir::new).flatten();
        files.extend(tests.map(walkdir::DirEntry::into_path));
        files.extend(target.files(settings.language));
        files.iter().try_for_each(|read| protect_input(self.path, Some(read)))
    }

    pub fn save(&mut self, input: &str) -> Result<()> {
        let is_ours = self.holds(Some(input)) || self.holds(self.written.as_deref());
        if would_replace(self.path) && !is_ours && !self.force {
            let name = shown(self.path);
            bail!(t!(
                "{name} exists and was left as it is; name another file, or add --force",
                "{name} 파일이 이미 있어 덮어쓰지 않았습니다. 다른 이름을 지정하거나 --force를 붙이세요"
            ));
        }
        write_whole(self.path, input)?;
        self.written = Some(input.into());
        Ok(())
    }

    fn holds(&self, text: Option<&str>) -> bool {
        let is_held = |text: &str| fs::read(self.path).is_ok_and(|held| held == text.as_bytes());
        self.path.is_file() && text.is_some_and(is_held)
    }
}
