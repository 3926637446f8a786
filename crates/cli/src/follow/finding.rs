//! What following a solution comes to. Apart from the verdicts on its parts and the figure, every
//! value in it comes from one input.

use shark_core_grid::{Figure, Mistake, Part, Pos, Problem, Sentence, Status, Text};

use super::fault::Fault;
use super::history::{End, History};
use super::slice::Clue;
use crate::frames::WrongGrid;
use crate::source::Place;

#[derive(Clone, Debug, Default)]
pub struct Finding {
    /// In order. Empty if the program's grid was not seen.
    pub parts: Vec<PartVerdict>,
    pub history: History,
    /// `None` if nothing was seen to go wrong.
    pub point: Option<Point>,
    /// The part that goes wrong at the point, or that crashes.
    pub part: Option<Part>,
    /// What the program did there, in the problem's words.
    pub remark: Option<Sentence>,
    pub figure: Option<Figure>,
    /// At most two, on different lines, the likeliest first.
    pub lines: Vec<Line>,
    /// A crash on one of the fixed inputs that is no part's own, with that input's number of steps.
    pub other_crash: Option<(Place, usize)>,
    pub gave_up: Option<GaveUp>,
}

impl Finding {
    /// The frame that was seen to be wrong, which ends its span.
    pub fn wrong_frame(&self) -> Option<usize> {
        match self.point.as_ref()? {
            Point::Input => Some(0),
            Point::Grid(wrong) => Some(wrong.frame),
            Point::Step { frame } | Point::Count { frame, .. } => Some(*frame),
            Point::Answer(_) => None,
        }
    }

    /// How many frames after the input were seen to be right, in a row.
    pub fn right_frames(&self) -> usize {
        let unfinished = usize::from(matches!(self.history.end, End::Interrupted | End::TooLong));
        let first_wrong = match &self.point {
            Some(Point::Grid(wrong)) => Some(*wrong.span.start()),
            _ => self.wrong_frame(),
        };
        let seen = self.history.frames.len().saturating_sub(unfinished);
        first_wrong.unwrap_or(seen).saturating_sub(1)
    }

    /// The parts that are wrong or missing, in order.
    pub fn faulty_parts(&self) -> impl Iterator<Item = &PartVerdict> {
        self.parts.iter().filter(|verdict| verdict.status.is_faulty())
    }

    pub fn verdict_on(&self, part: Part) -> Option<&PartVerdict> {
        self.parts.iter().find(|verdict| verdict.part == part)
    }
}

#[derive(Clone, Debug)]
pub struct PartVerdict {
    pub part: Part,
    pub status: Status,
    /// The function or loop that does its work.
    pub lines: Option<Extent>,
    pub mistakes: Vec<Known>,
    /// Whether it is wrong only in that the program crashes there.
    pub crashes: bool,
    /// The frame of the finding's history at which it first goes wrong. For a number of the answer,
    /// that is the last.
    pub frame: Option<usize>,
}

/// Whole lines of one file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub file: usize,
    pub first: usize,
    pub last: usize,
}

/// A known mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub id: &'static str,
    /// A short clause.
    pub name: Text,
    /// What to do about it.
    pub hint: Text,
}

impl Known {
    pub fn of<P: Problem>(mistake: &Mistake<P>) -> Self {
        Self { id: mistake.id, name: mistake.name, hint: mistake.hint }
    }
}

/// Where a run first goes wrong.
#[derive(Clone, Debug)]
pub enum Point {
    /// The program's grid never held the input.
    Input,
    /// A phase, or a span of phases.
    Grid(WrongGrid),
    /// The step that makes this frame is not made as it should be, though no cell shows it yet.
    Step { frame: usize },
    /// The grid is right, and the running count that becomes the answer is not.
    Count { frame: usize, expected: i64, actual: i64 },
    /// Every grid is right. The answer's first wrong number, if that was printed.
    Answer(Option<WrongNumber>),
}

#[derive(Clone, Copy, Debug)]
pub struct WrongNumber {
    /// Which of the answer's numbers it is.
    pub index: usize,
    pub expected: i64,
    pub actual: i64,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub place: Place,
    pub cause: Cause,
}

/// What a line was seen to do.
#[derive(Clone, Debug)]
pub enum Cause {
    ReadsInput,
    /// It wrote a wrong cell, which need not be its own fault.
    Writes {
        cell: Pos,
        new: f64,
    },
    /// Python took this negative index to count from the far end.
    Wraps {
        index: i64,
    },
    /// It set the variable that is printed to this value.
    Sets(f64),
    Clue(Clue),
    Fault(Fault),
}

/// Why a run could not be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaveUp {
    /// The language takes no probes, and the program prints no grids.
    NoProbes,
    /// The copy with probes does not build, or does not print what the original does.
    CopyDiffers,
    /// No array was seen to hold the grid, and the program prints no grids.
    NoGrid,
    /// Nothing is wrong on small inputs, and this run is too long to record.
    TooLarge,
    /// What the program does fits no part for certain.
    Unclear,
}
