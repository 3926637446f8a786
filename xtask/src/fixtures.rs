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
    for case in P::suite() {
        let text = case.input.to_string();
        let source = format!("case {}", case.name);
        // The first case of each family is enough to read.
        if text.len() > MOST_BYTES || case.name.ends_with(|c: char| c.is_ascii_digit()) {
            pins += &pin(&source, &case.input)?;
        } else {
            let answer = agreed(&source, &case.input)?;
            files.insert(dir.join(format!("{}.in", case.name)), text);
            files.insert(dir.join(format!("{}.out", case.name)), answer.to_string());
        }
    }
    let (size, steps) = largest::<P>();
    for kind in P::KINDS {
        let source = format!("shark gen {} --kind {} --size {size}", P::NAME, kind.name);
        pins += &pin(&source, &kind.generate(0, size, steps)?)?;
    }
    files.insert(dir.join("pinned.txt"), pins);
    Ok(files)
}

/// The largest N and number of steps that a contest allows.
pub fn largest<P: Problem>() -> (u32, u32) {
    let size = *P::FORMAT.size.contest.end();
    let steps = P::FORMAT.steps.as_ref().map_or(0, |steps| *steps.count.contest.end());
    (size, steps)
}

/// A line of `pinned.txt`.
fn pin<P: Problem>(source: &str, input: &Input<P>) -> Result<String> {
    let digest = Sha256::digest(input.to_string());
    let hash: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    let answer = on_one_line(&agreed(source, input)?.to_string());
    Ok(format!("{hash}  [{answer}]  {source}\n"))
}

/// The answer, if both solvers give it.
fn agreed<P: Problem>(source: &str, input: &Input<P>) -> Result<Answer> {
    let fast = P::solve(input);
    let plain = P::watch(input, None, |_| {});
    ensure!(
        fast == plain,
        "on {source}, crates/{}/src/rules.rs gives {} and fast.rs gives {}; make them agree",
        P::NAME,
        on_one_line(&plain.to_string()),
        on_one_line(&fast.to_string()),
    );
    Ok(fast)
}

fn on_one_line(answer: &str) -> String {
    answer.lines().collect::<Vec<_>>().join(", ")
}

/// The worked cases as they are, once both solvers have been checked against them.
fn worked<P: Problem>(dir: &Path) -> Result<Files> {
    let mut files = Files::new();
    for path in files_in(dir)?.into_iter().filter(|path| is_worked(path)) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        check_worked::<P>(&path, &format!("fixtures/{}/{stem}", P::NAME))?;
        let text = fs::read_to_string(&path)?;
        files.insert(path, text);
    }
    ensure!(!files.is_empty(), "fixtures/{} has no worked case; restore them with git", P::NAME);
    Ok(files)
}

/// Checks the worked case that `path` is a file of. `name` is how to speak of it.
fn check_worked<P: Problem>(path: &Path, name: &str) -> Result<()> {
    let read = |extension| {
        fs::read_to_string(path.with_extension(extension)).with_context(|| {
            format!("cannot read {name}.{extension}: a worked case needs .in, .out and .md")
        })
    };
    let input: Input<P> = read("in")?.parse().with_context(|| format!("{name}.in is not valid"))?;
    let recorded = read("out")?;
    read("md")?;
    let solved = agreed(&format!("{name}.in"), &input)?.to_string();
    ensure!(
        solved.split_whitespace().eq(recorded.split_whitespace()),
        "{name}.out says {}, but both solvers give {}. If a rule has changed, work the case out \
         again in {name}.md and put its answer in the .out; if not, the solvers are wrong",
        on_one_line(&recorded),
        on_one_line(&solved),
    );
    ensure!(solved == recorded, "{name}.out must be one number a line, each ending in LF");
    Ok(())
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

/// Makes `dir` hold `wanted`, or with `check` only says how it does not.
pub fn sync(dir: &Path, wanted: &Files, check: bool) -> Result<()> {
    let drifts = drifts(dir, wanted)?;
    for (drift, path) in &drifts {
        let name = Path::new("fixtures").join(path.strip_prefix(dir)?);
        match wanted.get(path) {
            _ if check => {}
            Some(text) => fs::write(path, text)?,
            None if is_generated(path) => fs::remove_file(path)?,
            None => bail!("{} is no fixture; move it away", name.display()),
        }
        println!("{drift:8} {}", name.display());
    }
    ensure!(!check || drifts.is_empty(), "fixtures are out of date; run `cargo xtask fixtures`");
    println!("{} fixture files, {} changed", wanted.len(), drifts.len());
    Ok(())
}

/// The files that differ from what is wanted, each with a word for how.
fn drifts(dir: &Path, wanted: &Files) -> Result<Vec<(&'static str, PathBuf)>> {
    let orphans = files_in(dir)?.into_iter().filter(|path| !wanted.contains_key(path));
    let orphans = orphans.filter(|path| *path != dir.join("README.md"));
    let mut drifts: Vec<_> = orphans.map(|path| ("orphaned", path)).collect();
    for (path, text) in wanted {
        match fs::read(path) {
            Ok(held) if held == text.as_bytes() => {}
            Ok(_) => drifts.push(("stale", path.clone())),
            Err(_) => drifts.push(("missing", path.clone())),
        }
    }
    Ok(drifts)
}

/// Whether a file is of a kind that is written here, and so may be removed.
fn is_generated(path: &Path) -> bool {
    !is_worked(path) && path.extension().is_some_and(|it| it == "in" || it == "out")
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
        let dir = dir.path();
        let file = |name: &str| dir.join("rain").join(name);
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
                let error = sync(dir, &wanted, true).unwrap_err().to_string();
                assert!(error.contains("cargo xtask fixtures"), "{error}");
            }
        }
    }

    #[test]
    fn a_worked_case_is_verified_and_not_rewritten() {
        let dir = folder_with_worked_answer("9\n");
        let error = of::<Rain>(dir.path()).unwrap_err().to_string();
        assert!(error.starts_with("fixtures/rain/worked-dry.out says 9, but both solvers give 8."));
        assert!(error.contains("fixtures/rain/worked-dry.md"), "{error}");
    }
}
