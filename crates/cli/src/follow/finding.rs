//! What following one input comes to. Every value in it comes from that input.

use shark_core_grid::{Dir, Lang, Pos, Problem};

use super::fault::Fault;
use super::feed::Feed;
use super::history::{End, History};
use crate::frames::{self, WrongGrid};
use crate::source::Place;

#[derive(Clone, Debug, Default)]
pub struct Finding {
    pub history: History,
    /// `None` if nothing was seen to go wrong.
    pub point: Option<Point>,
    /// What the program did there.
    pub deed: Option<Deed>,
    /// At most three, on different lines, the likeliest first.
    pub lines: Vec<Line>,
    pub gave_up: Option<GaveUp>,
}

impl Finding {
    pub fn giving_up(reason: GaveUp) -> Self {
        Self { gave_up: Some(reason), ..Self::default() }
    }

    /// Whether it says where to look.
    pub fn has_lead(&self) -> bool {
        self.point.is_some() || !self.lines.is_empty()
    }

    /// The frame that was seen to be wrong, which ends its span.
    pub fn wrong_frame(&self) -> Option<usize> {
        match self.point.as_ref()? {
            Point::Input => Some(0),
            Point::Grid(wrong) => Some(wrong.frame),
            Point::Lost { step, .. } => Some(*step),
            Point::Answer(_) => None,
        }
    }

    /// How many frames after the input were seen to be right, in a row.
    pub fn right_frames(&self) -> usize {
        let unfinished = usize::from(matches!(self.history.end, End::Interrupted | End::TooLong));
        match &self.point {
            Some(Point::Grid(wrong)) => wrong.span.start().saturating_sub(1),
            _ => self
                .wrong_frame()
                .unwrap_or(self.history.frames.len().saturating_sub(unfinished))
                .saturating_sub(1),
        }
    }

    /// The part of the program at fault, whatever the step: a phase's id, `input` or `answer`.
    pub fn part<P: Problem>(&self) -> Option<&'static str> {
        let phase = |frame| frames::moment::<P>(frame).1.get(Lang::En);
        self.point.as_ref().map(|_| self.wrong_frame().map_or("answer", phase))
    }
}

/// Where a run first goes wrong.
#[derive(Clone, Debug)]
pub enum Point {
    /// The program's grid never held the input.
    Input,
    /// A phase, or a span of phases.
    Grid(WrongGrid),
    /// The grid is right, and the count of the sand that has left it is not.
    Lost { step: usize, expected: i64, actual: i64 },
    /// Every grid is right. The answer's first wrong number, if numbers were printed.
    Answer(Option<WrongNumber>),
}

#[derive(Clone, Copy, Debug)]
pub struct WrongNumber {
    /// Which of the answer's numbers it is.
    pub index: usize,
    pub expected: i64,
    pub actual: i64,
}

/// What a program did at its first wrong point, in the problem's terms.
#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// The phase changed nothing.
    Nothing,
    /// After the last step or move, it made another.
    GoesOn,

    CloudsWent {
        d: u32,
        went: Dir,
        due: Dir,
    },
    RainedOn {
        stray: Vec<Pos>,
        dry: Vec<Pos>,
    },

    TurnsAnticlockwise,
    Mirrors,
    MeltsFirst,
    /// The phase was done rightly, but to the grid as it was before the last one.
    StaleGrid,

    /// The tornado blew another cell than `due`, or none.
    Blows {
        cell: Option<Pos>,
        due: Pos,
    },
    /// A share did not arrive as it should, and perhaps `landed` elsewhere.
    Share {
        share: Share,
        landed: Option<Pos>,
    },

    CountsTwice(Pos),
    Misses(Pos),
    /// The search took this cell into a group that it is no part of.
    Joins {
        cell: Pos,
        has_ice: bool,
    },
    /// The group of this cell was taken for the largest.
    TakesGroup(Pos),
    /// Each search took in just one group, and none was left out.
    FindsGroups,
}

/// A part of the `sand` that a move blows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub dir: Dir,
    pub sand: i64,
    /// `None` for α.
    pub percent: Option<i64>,
    pub amount: i64,
    pub to: Pos,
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
    Writes {
        cell: Pos,
        old: i64,
        new: i64,
    },
    Fraction {
        cell: Pos,
        value: f64,
    },
    /// It should have changed this cell, and did not.
    Skips(Pos),
    /// Python took this negative index to mean `cell`.
    Wraps {
        index: i64,
        cell: Pos,
    },
    /// It reads the sand that a move blows, or else does not run for that move.
    Blows(Option<Pos>),
    /// It counts this much sand as lost, or else does not run for that move.
    Loses(Option<i64>),
    /// It starts on a step or move after the last.
    GoesOn,
    /// It marks or queues a cell in the search.
    Marks(Pos),
    /// It looks for a cell to start a search on, and this is the last that it looks at.
    LooksLast(Pos),
    /// It counts up to this.
    Counts(i64),
    /// It last sets the number that is printed.
    Answers(i64),
    Feed(Feed),
    Fault(Fault),
}

/// Why a run could not be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaveUp {
    /// The language takes no probes, and the program prints no grids.
    NoProbes,
    /// The copy with probes does not build, or does not print what the original does.
    CopyDiffers,
    /// No array was seen to hold the grid.
    NoGrid,
    TooLarge,
    /// Its writes fit no order of phases or moves, or several that disagree.
    Unclear,
}
