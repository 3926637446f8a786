//! The programs that the judge is timed on, and one timed run of it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::measure::{self, Spent};

/// A text and its replacement.
pub type Edit = (&'static str, &'static str);

/// A right program in `xtask/programs/`.
pub struct Solution {
    pub language: &'static str,
    pub problem: &'static str,
    file: &'static str,
    /// What goes before its text.
    preamble: &'static str,
    pub slips: [Edit; 3],
    /// No small edit mends this one.
    pub blunder: Edit,
}

pub const SOLUTIONS: [Solution; 4] = [
    Solution {
        language: "Java",
        problem: "rain",
        file: "CloudQueue.java",
        preamble: "",
        slips: [
            ("] >= 1", "] > 1"),
            ("1, 1, 0, -1}", "1, 1, 0, 1}"),
            ("cloud.y + dy[d];", "cloud.y + dx[d];"),
        ],
        blunder: ("map[cloud.x][cloud.y] += 1", "map[nx][ny] = 3 * d % 7"),
    },
    Solution {
        language: "Java",
        problem: "firestorm",
        file: "ClonedRows.java",
        preamble: "",
        slips: [("cnt < 3", "cnt <= 3"), ("map[i].clone()", "map[i]"), ("count = 0", "count = 1")],
        blunder: ("next[r][c]--", "next[c][r] = 3 * cnt % 7"),
    },
    Solution {
        language: "Python",
        problem: "rain",
        file: "cloud_sets.py",
        preamble: "",
        slips: [
            ("dc] > 0", "dc] > 1"),
            ("(1, 0), (1, -1)", "(1, 0), (1, 1)"),
            ("old or", "old and"),
        ],
        blunder: ("water[r][c] = water[r][c] - 2", "water[c][r] = 3 * r % 7"),
    },
    Solution {
        language: "C++ with `bits/stdc++.h`",
        problem: "rain",
        file: "cloud_list.cpp",
        preamble: "#include <bits/stdc++.h>\n",
        slips: [("] > 0", "] > 1"), ("1, 1, 0, -1}", "1, 1, 0, 1}"), ("clouds.clear();", "")],
        blunder: ("A[y][x] += cnt", "A[x][y] = 3 * y % 7"),
    },
];

impl Solution {
    /// Writes it to `dir`, right or with an `edit`.
    pub fn save(&self, dir: &Path, edit: Option<Edit>) -> Result<PathBuf> {
        let original = crate::root().join("xtask/programs").join(self.problem).join(self.file);
        let mut text = self.preamble.to_owned() + &fs::read_to_string(original)?;
        if let Some((from, to)) = edit {
            ensure!(text.contains(from), "{} has no {from}", self.file);
            text = text.replacen(from, to, 1);
        }
        fs::write(dir.join(self.file), text)?;
        Ok(dir.join(self.file))
    }
}

/// What `shark judge ARGUMENTS SOURCE` takes. Fails unless its report `is_expected`.
pub fn judge(
    shark: &Path,
    arguments: &[&str],
    source: &Path,
    is_expected: fn(&Value) -> bool,
) -> Result<Spent> {
    let mut command = Command::new(shark);
    command.args(["judge", "--format", "json"]).args(arguments).arg(source);
    command.env("LC_ALL", "C").env_remove("LD_LIBRARY_PATH");
    measure::spent(|| {
        let output = command.output()?;
        let report = serde_json::from_slice(&output.stdout)
            .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
        ensure!(is_expected(&report), "an unexpected report on {source:?}: {report}");
        Ok(())
    })
}

pub fn is_accepted(report: &Value) -> bool {
    report["verdict"] == "accepted"
}
