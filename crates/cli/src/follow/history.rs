//! The learner's run, frame by frame.

use shark_core_grid::{Grid, Pos};

use crate::source::Place;

#[derive(Clone, Debug, Default)]
pub struct History {
    /// Numbered as the right frames are: the input, and then each phase of each step. Empty if the
    /// run could not be followed.
    pub frames: Vec<Held>,
    pub end: End,
    /// The index in `P::HABITS` of a harmless habit that the frames show.
    pub habit: Option<usize>,
}

/// What the program did in one phase, and what it held after that.
#[derive(Clone, Debug)]
pub struct Held {
    /// `None` where the phase is done in one pass with the next, which then has its writes.
    pub grid: Option<Grid>,
    /// The sand counted as lost so far, if the program keeps such a count.
    pub lost: Option<i64>,
    /// In order. A program may write the result into a second array.
    pub writes: Vec<Write>,
}

#[derive(Clone, Debug)]
pub struct Write {
    pub place: Place,
    /// The calls that led there, the innermost first.
    pub callers: Vec<Place>,
    pub cell: Pos,
    pub old: i64,
    pub new: i64,
}

/// Why there are no more frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    /// Every frame is there.
    Finished,
    /// The program crashed or was stopped within the last frame, which is not complete.
    Interrupted,
    /// What it does next fits no phase, or several.
    #[default]
    Unclear,
    /// The run is longer than is followed, and the last frame is not complete.
    TooLong,
}
