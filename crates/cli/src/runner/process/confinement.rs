//! Whether runs are confined. They are, unless an empty program runs only without that. A solution
//! never decides it, since its fault may be the very write that was refused.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::Limits;
use crate::runner::{Built, Language, Program, Solution, SourceFile};
use crate::term::interrupt::stop_if_interrupted;

const LIMITS: Limits = Limits { time: Duration::from_secs(10), memory: 1 << 30, output: 1 << 20 };

/// Whether each language's runs are confined, once that is settled. `None` is a built program.
type Settled = BTreeMap<Option<&'static str>, bool>;

fn settled() -> MutexGuard<'static, Settled> {
    static SETTLED: Mutex<Settled> = Mutex::new(BTreeMap::new());
    SETTLED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_on(language: Option<&Language>) -> bool {
    settled().get(&language.map(|language| language.id)) != Some(&false)
}

/// Whether any run so far has had to go without it.
pub fn was_given_up() -> bool {
    settled().values().any(|&is_on| !is_on)
}

/// Whether it stays on after a confined run, which `succeeded` or not.
pub fn stays_on(language: Option<&'static Language>, succeeded: bool) -> Result<bool> {
    let mut settled = settled();
    let key = language.map(|language| language.id);
    if let Some(&is_on) = settled.get(&key) {
        return Ok(is_on);
    }
    let is_on = succeeded || !stops_empty_program(language)?;
    stop_if_interrupted()?;
    settled.insert(key, is_on);
    Ok(is_on)
}

fn stops_empty_program(language: Option<&'static Language>) -> Result<bool> {
    let Built::Ready(empty) = empty_program(language)? else { return Ok(false) };
    let runs = |confined| empty.succeeds(LIMITS, confined);
    Ok(!runs(true) && runs(false))
}

/// For a built program, we stand in ourselves.
fn empty_program(language: Option<&'static Language>) -> Result<Built> {
    let Some(language) = language else {
        let ours = Program::of_file(&std::env::current_exe()?, &["--version"])?;
        return Ok(Built::Ready(Box::new(ours)));
    };
    let name = format!("main.{}", language.extensions[0]);
    let solution = Solution::of(SourceFile::support(&name, language.empty_program), language);
    Program::build(&Solution { warm: false, ..solution }, LIMITS.memory)
}
