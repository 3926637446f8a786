//! What came of looking for a fix, as data.

use super::habits::Allowed;
use crate::fix::Searched;
use crate::fix::patch::LineEdit;
use crate::runner::Language;

pub enum Repair {
    Sought {
        file: String,
        searched: Searched,
        /// Of all the fixes together.
        proof: Option<Proof>,
    },
    NotSought(NoSearch),
}

/// How the edited solution passed the judge.
pub struct Proof {
    /// Every case is right until a large one, which takes too long.
    pub is_too_slow: bool,
    /// How many named cases there are, and how many random inputs it passed.
    pub cases: usize,
    pub random: u32,
    pub habits: Vec<Allowed>,
    /// Whether its debug prints were kept from running.
    pub is_silenced: bool,
}

pub enum NoSearch {
    /// It is a command or a built program.
    NoSource,
    Language(&'static Language),
    DoesNotBuild,
    OneInput,
    RightNumbers,
    /// It is slow or large, or prints too much, and is not seen to be endless.
    OverALimit,
    /// The source is too long, or no edited copy of it would run.
    NothingToTry,
    /// With the error that ended it.
    Failed(String),
}

impl Repair {
    /// The file, and its edits in the order of their lines. `None` if there are none.
    pub fn edits(&self) -> Option<(&str, Vec<&LineEdit>)> {
        let Self::Sought { file, searched, .. } = self else { return None };
        let mut edits = Vec::from_iter(searched.fixes.iter().flat_map(|fix| &fix.edits));
        edits.sort_by_key(|edit| edit.line);
        if edits.is_empty() { None } else { Some((file, edits)) }
    }
}
