//! A fix, for people and for scripts.

use serde_json::Value;

use super::lines::Line;
use crate::judge::Judgement;

/// Empty if there is no fix.
pub fn text(_judgement: &Judgement) -> String {
    String::new()
}

pub fn json(_judgement: &Judgement) -> Value {
    Value::Null
}

/// The first line that the fix edits.
pub fn line(_judgement: &Judgement) -> Option<Line> {
    None
}
