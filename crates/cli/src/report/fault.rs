//! What caused a crash, or could have, in words.

use super::lines::Line;
use crate::judge::Report;

/// The lines by which an accepted program could have failed.
pub fn luck_lines(_report: &Report) -> Vec<Line> {
    Vec::new()
}

/// The section that shows them.
pub fn luck_text(_report: &Report) -> String {
    String::new()
}
