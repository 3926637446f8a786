//! `shark export`: the judge's suite, for other judges.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use shark_core_grid::Problem;

use super::Status;
use crate::render::package::{File, package};
use crate::term::interrupt;
use crate::term::layout::shown;
use crate::term::output::note;

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,
    /// The layout
    #[arg(long, value_enum, default_value_t)]
    format: Layout,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out, as `shark judge --tests` reads them
    #[default]
    Pairs,
    /// A problem package in the legacy Kattis layout
    Icpc,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    let (folder, answer) = match args.format {
        Layout::Pairs => ("", "out"),
        Layout::Icpc => ("data/secret/", "ans"),
    };
    // Another judge would accept only one reading of an answer.
    let cases = P::suite().into_iter().map(|case| (P::solve(&case.input), case));
    let cases = cases.filter(|(answer, _)| P::other_reading(answer).is_none());
    let mut files = Vec::new();
    for (number, (expected, case)) in (1..).zip(cases) {
        let name = format!("{folder}{number:02}-{}", case.name);
        files.push((format!("{name}.in"), case.input.to_string()));
        files.push((format!("{name}.{answer}"), expected.to_string()));
    }
    let (count, dir) = (files.len() / 2, shown(&args.dir));
    if let Layout::Icpc = args.format {
        files.extend(package::<P>()?);
    }
    interrupt::catch_interrupts()?;
    write_all_or_nothing(&args.dir, &files)
        .with_context(|| t!("cannot export to {dir}", "{dir}에 내보낼 수 없습니다"))?;
    note(&t!("wrote {count} cases to {dir}", "{dir}에 케이스 {count}개를 저장했습니다"));
    Ok(Status::Positive)
}

fn write_all_or_nothing(dir: &Path, files: &[File]) -> Result<()> {
    if dir.exists() && fs::read_dir(dir)?.next().is_some() {
        bail!(t!(
            "it is not empty; name a new or empty folder",
            "비어 있지 않습니다. 새 폴더나 빈 폴더를 지정하세요"
        ));
    }
    // The folder may be someone's working directory, so it is filled rather than replaced.
    let mut made = Vec::new();
    let written = files.iter().try_for_each(|(name, text)| -> Result<()> {
        interrupt::stop_if_interrupted()?;
        let path = dir.join(name);
        let folders = path.ancestors().skip(1).take_while(|folder| !folder.as_os_str().is_empty());
        for folder in folders.collect::<Vec<_>>().into_iter().rev() {
            if !folder.exists() {
                fs::create_dir(folder)?;
                made.push(folder.to_owned());
            }
        }
        let mut file = fs::File::create_new(&path)?;
        made.push(path);
        Ok(std::io::Write::write_all(&mut file, text.as_bytes())?)
    });
    if written.is_err() {
        for path in made.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    written
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_leaves_nothing_behind() {
        let root = tempfile::tempdir().unwrap();
        let files = ["a/1.in", "b", "b/cannot-be"].map(|name| (name.to_owned(), "1\n".to_owned()));
        assert!(write_all_or_nothing(&root.path().join("new/deep"), &files).is_err());
        assert!(write_all_or_nothing(root.path(), &files).is_err());
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
    }
}
