//! The wait for the longer reports: the search for a fix, and a program that is too slow.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::solutions::{SOLUTIONS, is_accepted, judge};
use super::timing::Timing;

/// In the CLI's tests, each with `.txt` after its name.
const SLOW: [&str; 5] = [
    "firestorm-searches-again.py",
    "rain-copies.py",
    "tornado-by-value.cpp",
    "tornado-endless.py",
    "tornado-prints.py",
];

pub fn print_fixes(shark: &Path, dir: &Path, rounds: u32) -> Result<()> {
    println!("\n| solution | right s | with a fix s | × right | with none s | × right |");
    println!("|---|--:|--:|--:|--:|--:|");
    for solution in &SOLUTIONS {
        let time = |edit, is_expected: fn(&Value) -> bool| {
            judge(shark, &[solution.problem], &solution.save(dir, edit)?, is_expected)
        };
        let [mut right, mut fixed, mut unfixed] = [const { Vec::new() }; 3];
        for _ in 0..rounds {
            right.push(time(None, is_accepted)?.seconds);
            for slip in solution.slips {
                fixed.push(time(Some(slip), |report| report["fix"]["accepted"] == true)?.seconds);
            }
            let has_no_fix = |report: &Value| !is_accepted(report) && report["fix"].is_null();
            unfixed.push(time(Some(solution.blunder), has_no_fix)?.seconds);
        }
        let right = Timing::of(right);
        let [fixed, unfixed] = [fixed, unfixed]
            .map(Timing::of)
            .map(|timing| format!("{timing} | **{:.1}**", timing.median / right.median));
        println!("| {}, {} | {right} | {fixed} | {unfixed} |", solution.language, solution.problem);
    }
    Ok(())
}

pub fn print_slow(shark: &Path, dir: &Path, rounds: u32) -> Result<()> {
    println!("\n| program | shark s |\n|---|--:|");
    let programs = crate::root().join("crates/cli/tests/programs/time");
    for name in SLOW {
        let (problem, _) = name.split_once('-').context("no problem in the name")?;
        let source = dir.join(name);
        fs::copy(programs.join(format!("{name}.txt")), &source)?;
        // Debug prints are a wrong answer first, and get their line in the second verdict.
        let has_a_line = |report: &Value| {
            [report, &report["lenient"]].iter().any(|report| report["lines"][0].is_object())
        };
        let time = |_| Ok(judge(shark, &[problem], &source, has_a_line)?.seconds);
        println!("| `{name}` | {} |", Timing::of((0..rounds).map(time).collect::<Result<_>>()?));
    }
    Ok(())
}
