//! What following one input comes to.

use shark_core_grid::{Input, Pos};

use crate::compare::WrongGrid;

pub enum Outcome {
    Wrong(Finding),
    /// Every grid was seen to be right.
    Right,
    Unknown,
}

#[derive(Default)]
pub struct Finding {
    pub point: Option<Point>,
    /// Sentences on how it went wrong.
    pub remarks: Vec<String>,
    pub blames: Vec<Blame>,
}

/// A finding, and the input that it holds for.
pub struct Found<P> {
    pub input: Input<P>,
    pub finding: Finding,
}

/// Where a run first goes wrong.
pub enum Point {
    Grid(Box<WrongGrid>),
    /// The grid is right, and the running total of the sand that has left it is not.
    Lost {
        step: usize,
        expected: i64,
        actual: i64,
    },
    /// Every grid is right. The first wrong number of the answer, if one can be made out.
    Answer(Option<WrongNumber>),
}

#[derive(Clone, Copy)]
pub struct WrongNumber {
    /// Which of the answer's numbers it is.
    pub index: usize,
    pub expected: i64,
    pub actual: i64,
}

/// A site, and what it was seen to do.
pub struct Blame {
    pub site: usize,
    pub why: String,
}

impl Finding {
    /// A point with no more to say.
    pub fn at(point: Point) -> Self {
        Self { point: Some(point), ..Self::default() }
    }
}

impl Blame {
    /// For a negative `index` that Python took to mean `cell`.
    pub fn wrapped(site: usize, index: i64, cell: Pos) -> Self {
        let why = t!(
            "the index {index} counts from the far end, and reaches {cell}",
            "인덱스 {index}: 음수 인덱스는 끝에서부터 세므로 {cell} 칸에 접근합니다"
        );
        Self { site, why }
    }
}
