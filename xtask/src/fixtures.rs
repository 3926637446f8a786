//! `fixtures/`: what it should hold, and making it so or checking that it does.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};
use shark_core_grid::{Answer, Input, Problem};

/// An input longer than this is pinned by its hash instead of stored.
const MOST_BYTES: usize = 1000;
/// Cases with this prefix were worked out from the rules alone, and are never written.
const WORKED: &str = "worked-";

pub type Files = BTreeMap<PathBuf, String>;

/// The files that the folder of problem `P` in `dir` should hold.
pub fn of<P: Problem>(dir: &Path) -> Result<Files> {
    let dir = dir.join(P::NAME);
    let mut files = worked::<P>(&dir)?;
    let mut pins = String::from(
        "# Generated when needed: SHA-256 of the input, its answer, and where it comes from.\n",
    );
    let mut pin = |source: String, input: &Input<P>| -> Result<()> {
        let hash: String =
            Sha256::digest(input.to_string()).iter().map(|byte| format!("{byte:02x}")).collect();
        pins += &format!("{hash}  {:?}  {source}\n", agreed(&source, input)?.numbers());
        Ok(())
    };
    for case in P::suite() {
        let text = case.input.to_string();
        // The first case of each family is enough to read.
        if text.len() > MOST_BYTES || case.name.ends_with(|c: char| c.is_ascii_digit()) {
            pin(format!("case {}", case.name), &case.input)?;
        } else {
            files.insert(
                dir.join(format!("{}.out", case.name)),
                agreed(&case.name, &case.input)?.to_string(),
            );
            files.insert(dir.join(format!("{}.in", case.name)), text);
        }
    }
    let (size, steps) = largest::<P>();
    for kind in P::KINDS {
        pin(
            format!("shark gen {} --kind {} --size {size}", P::NAME, kind.name),
            &kind.generate(0, size, steps)?,
        )?;
    }
    files.insert(dir.join("pinned.txt"), pins);
    Ok(files)
}

/// The largest N and number of steps that a contest allows.
pub fn largest<P: Problem>() -> (u32, u32) {
    (
        *P::FORMAT.size.contest.end(),
        P::FORMAT.steps.as_ref().map_or(0, |steps| *steps.count.contest.end()),
    )
}

fn agreed<P: Problem>(name: &str, input: &Input<P>) -> Result<Answer> {
    let (fast, plain) = (P::solve(input), P::solve_plainly(input));
    ensure!(
        fast == plain,
        "{} {name}: the solvers disagree: fast {fast:?}, rules {plain:?}",
        P::NAME
    );
    Ok(fast)
}

/// The worked cases as they are, once both solvers have been checked against them.
fn worked<P: Problem>(dir: &Path) -> Result<Files> {
    let mut files = Files::new();
    for path in files_in(dir)?.into_iter().filter(|path| is_worked(path)) {
        let read = |extension| {
            let path = path.with_extension(extension);
            let text = fs::read_to_string(&path);
            text.with_context(|| {
                format!(
                    "{}: a worked case needs .in, .out and .md; restore it with git",
                    path.display()
                )
            })
        };
        let (name, input, answer) = (path.display().to_string(), read("in")?, read("out")?);
        read("md")?;
        let solved =
            agreed(&name, &input.parse::<Input<P>>().with_context(|| name.clone())?)?.to_string();
        ensure!(
            solved == answer,
            "{name}: the working gives {answer:?}, the solvers {solved:?}; correct one of them"
        );
        files.insert(path.clone(), fs::read_to_string(&path)?);
    }
    ensure!(!files.is_empty(), "{}: no worked case is left; restore them with git", dir.display());
    Ok(files)
}

fn is_worked(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(WORKED))
}

fn files_in(dir: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(dir).with_context(|| format!("cannot read {}", dir.display()))? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_in(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

/// Makes `dir` hold `wanted`, or with `check` only says how it does not. An orphan is removed only
/// if it is a `.in` or `.out` file, since no other kind was written here.
pub fn sync(dir: &Path, wanted: &Files, check: bool) -> Result<()> {
    let orphans = files_in(dir)?.into_iter().filter(|path| !wanted.contains_key(path));
    let mut changes: Vec<_> = orphans.map(|path| (["orphaned", "removed"], path)).collect();
    for (path, text) in wanted {
        match fs::read(path) {
            Ok(held) if held == text.as_bytes() => {}
            Ok(_) => changes.push((["stale", "updated"], path.clone())),
            Err(_) => changes.push((["missing", "added"], path.clone())),
        }
    }
    for ([found, done], path) in &changes {
        let name = Path::new("fixtures").join(path.strip_prefix(dir)?);
        let generated =
            !is_worked(path) && path.extension().is_some_and(|it| it == "in" || it == "out");
        match wanted.get(path) {
            _ if check => {}
            Some(text) => fs::write(path, text)?,
            None if generated => fs::remove_file(path)?,
            None => bail!("{} is no fixture; move it away", name.display()),
        }
        println!("{:8} {}", if check { found } else { done }, name.display());
    }
    ensure!(!check || changes.is_empty(), "fixtures are out of date; run `cargo xtask fixtures`");
    println!("{} fixture files, {} changed", wanted.len(), changes.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use shark_rain::Rain;

    use super::*;

    fn folder_with_worked_answer(answer: &str) -> tempfile::TempDir {
        let dir = tempfile::tempdir().unwrap();
        fs::create_dir(dir.path().join("rain")).unwrap();
        for (extension, text) in
            [("in", "2 1\n0 0\n0 0\n1 1\n"), ("out", answer), ("md", "4 + 4\n")]
        {
            fs::write(dir.path().join("rain/worked-dry").with_extension(extension), text).unwrap();
        }
        dir
    }

    #[test]
    fn a_check_finds_each_kind_of_drift_and_changes_nothing() {
        let dir = folder_with_worked_answer("8\n");
        let (dir, file) = (dir.path(), |name: &str| dir.path().join("rain").join(name));
        let wanted = of::<Rain>(dir).unwrap();
        let drifts: [&dyn Fn(); 3] = [
            &|| fs::write(file("wraps.out"), "0\n").unwrap(),
            &|| fs::remove_file(file("wraps.in")).unwrap(),
            &|| fs::write(file("orphan.in"), "").unwrap(),
        ];
        for drift in drifts {
            sync(dir, &wanted, false).unwrap();
            sync(dir, &wanted, true).unwrap();
            drift();
            for _ in 0..2 {
                assert!(
                    sync(dir, &wanted, true)
                        .unwrap_err()
                        .to_string()
                        .contains("cargo xtask fixtures")
                );
            }
        }
    }

    #[test]
    fn a_worked_case_is_verified_and_not_rewritten() {
        let dir = folder_with_worked_answer("9\n");
        assert!(of::<Rain>(dir.path()).unwrap_err().to_string().contains("the working gives"));
    }
}
