//! The parts that a solution is made of.

use crate::{Phase, Text};

/// A part of a solution that gets a verdict of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// A name for scripts, which never changes. It is also the name in English.
    pub id: &'static str,
    /// The name for people.
    pub name: Text,
    /// What it does.
    pub work: Work,
}

/// What a part does, which tells how its lines are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// It reads the grid.
    Input,
    /// It makes the grid after this phase, in a pass of its own.
    Phase(Phase),
    /// It goes from cell to cell.
    Walk,
    /// It is some of what is done at each cell of the walk.
    AtEachCell,
    /// It works out this number of the answer, counted from 0.
    Number(usize),
}

impl Part {
    /// The first part of every solution.
    pub const INPUT: Self = Self::new("input", "입력", Work::Input);

    /// A part whose name in English is its `id`.
    pub const fn new(id: &'static str, korean: &'static str, work: Work) -> Self {
        Self { id, name: Text::new(id, korean), work }
    }
}
