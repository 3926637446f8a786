//! What following found, for people and for scripts. Each text is empty if it has nothing to say.

use serde_json::Value;

use super::lines::Line;
use crate::judge::Report;

/// The wrong grid beside the right one.
pub fn grids(report: &Report) -> String {
    report.followed.grids.clone()
}

/// Where it first goes wrong, why, and the source lines.
pub fn point(report: &Report) -> String {
    report.followed.point.clone()
}

/// Why following gave up, and what to print instead.
pub fn advice(report: &Report) -> String {
    report.followed.advice.clone()
}

/// The point in a few words, for a table.
pub fn brief(report: &Report) -> Option<String> {
    let point = console::strip_ansi_codes(&report.followed.point);
    Some(point.lines().next()?.split(':').next()?.into())
}

pub fn first_wrong(report: &Report) -> Value {
    report.followed.first_wrong.clone()
}

pub fn lines(report: &Report) -> Vec<Line> {
    let line = |json: &Value| {
        let file = report.files.iter().find(|file| json["file"] == file.name)?;
        Some(Line::whole(file, json["line"].as_u64()? as usize, json["why"].as_str()?.into()))
    };
    report.followed.lines.iter().filter_map(line).collect()
}
