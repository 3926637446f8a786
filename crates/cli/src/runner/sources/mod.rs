//! What each language asks of source files: which others one needs, and how they are named.

pub mod c;
pub mod gathered;
mod java;
mod javascript;
pub mod layout;
mod python;

use std::path::{Path, PathBuf};

use anyhow::Result;

use self::gathered::Gathered;
use self::layout::Layout;
use super::language::Language;
use super::solution::Solution;
use crate::source::Syntax;

impl Solution {
    /// The file at `path` with those that it needs: headers and their sources, modules, classes.
    pub fn with_companions(path: &Path, language: &'static Language) -> Result<Self> {
        Ok(gather(path, language)?.solution)
    }

    /// Where those other files are on disk.
    pub fn companion_paths(path: &Path, language: &'static Language) -> Result<Vec<PathBuf>> {
        let gathered = gather(path, language)?;
        Ok(gathered.origins.iter().filter(|origin| !gathered.is_main(origin)).cloned().collect())
    }
}

fn gather(main: &Path, language: &'static Language) -> Result<Gathered> {
    let solution = Solution::read(main, language)?;
    let mut gathered = Gathered { solution, origins: vec![main.to_owned()] };
    let mut next = 0;
    while next < gathered.origins.len() {
        let needed = match language.syntax {
            Some(Syntax::C | Syntax::Cpp) => c::needs(&gathered, next),
            Some(Syntax::Java) => java::needs(&gathered, next),
            Some(Syntax::JavaScript) => javascript::needs(&gathered, next),
            Some(Syntax::Python) => python::needs(&gathered, next),
            None => Vec::new(),
        };
        for candidate in needed {
            gathered.add(candidate);
        }
        next += 1;
    }
    Ok(gathered)
}

/// Renames, rewrites and adds files as the language's tools require.
pub fn lay_out(solution: &Solution) -> Layout {
    let mut layout = Layout {
        files: solution.files.clone(),
        support: solution.support.clone(),
        also_compiled: Vec::new(),
        class: String::new(),
        notes: Vec::new(),
    };
    match solution.language.syntax {
        Some(Syntax::C) => c::lay_out(&mut layout),
        Some(Syntax::Cpp) => c::lay_out_cpp(&mut layout),
        Some(Syntax::Java) => java::lay_out(&mut layout, solution.warm),
        Some(Syntax::JavaScript) => javascript::lay_out(&mut layout),
        Some(Syntax::Python) => python::lay_out(&mut layout, solution.warm),
        None => {}
    }
    layout
}
