//! What following one input comes to. Every value in it comes from that input.

use shark_core_grid::{Dir, Pos, Text};

use super::history::History;
use crate::frames::WrongGrid;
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
    /// The grid is the one that this known mistake would leave.
    Mistake {
        id: &'static str,
        hint: Text,
    },
    /// The phase was done rightly, but to the grid as it was before the last one.
    StaleGrid,
    /// After the last step or move, it made another.
    GoesOn,

    CloudsWent {
        d: u32,
        went: Dir,
        due: Dir,
    },
    CloudsMoved {
        distance: u32,
        due: u32,
    },
    RainedOn {
        stray: Vec<Pos>,
        dry: Vec<Pos>,
    },

    TurnsAnticlockwise,
    Mirrors,
    MeltsFirst,

    /// The tornado blew another cell than `due`, or none.
    Blows {
        cell: Option<Pos>,
        due: Pos,
    },
    /// A share did not arrive as it should. `percent` is `None` for α.
    Share {
        dir: Dir,
        sand: i64,
        percent: Option<i64>,
        amount: i64,
        to: Pos,
        landed: Option<Pos>,
    },

    CountsTwice(Pos),
    Misses(Pos),
    /// The search took this cell into a group that it is no part of.
    Joins(Pos),
    /// The group of this cell was taken for the largest.
    TakesGroup(Pos),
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
    WritesFraction {
        cell: Pos,
        value: f64,
    },
    /// It changes other cells, but not this one.
    Skips(Pos),
    /// Python took this negative index to mean `cell`.
    Wraps {
        index: i64,
        cell: Pos,
    },
    /// It reads the sand that a move blows, or else does not run for that move.
    Blows(Option<Pos>),
    Loses(i64),
    /// It starts on a step or move after the last.
    GoesOn,
    Marks,
    /// It works out this number of the answer.
    Counts(i64),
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
