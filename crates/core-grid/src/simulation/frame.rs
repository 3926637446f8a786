//! What a simulation shows its observer after each phase.

use std::ops::ControlFlow;

use crate::{Change, Grid, Lang, Pos, Text};

/// Is lent each frame, and may stop the simulation.
pub type Observer<'a> = dyn FnMut(&Frame<'_>) -> ControlFlow<()> + 'a;

/// A part of a step. The English is also its id in a trace.
pub type Phase = Text;

/// The state after one phase. Frames are lent, never collected: there can be millions.
pub struct Frame<'a> {
    /// Counted from 1; step 0 is the input.
    pub step: usize,
    /// The phase that has just ended.
    pub phase: Phase,
    /// The grid after it.
    pub grid: &'a Grid,
    /// Every cell that the phase may have changed. Some may be off the grid, or listed twice.
    pub touched: &'a [Pos],
    /// What else the problem has to show.
    pub scene: &'a dyn Scene,
}

/// The part of a frame that differs from problem to problem. It is worked out only when asked for.
pub trait Scene {
    /// What the phase did, as a sentence.
    fn caption(&self, lang: Lang) -> String;

    /// What the phase did to one cell, which may be nothing, and why. In English it is a clause that
    /// can follow "It held 3, and"; in Korean it is a sentence without its full stop.
    fn reason(&self, change: Change, lang: Lang) -> String;

    /// What a trace carries beside the changes, by key.
    fn facts(&self) -> Vec<(&'static str, Fact<'_>)>;

    /// The cells under the tornado, a cloud or the like.
    fn marked(&self) -> &[Pos] {
        &[]
    }

    /// What went, or was counted, from one cell to another.
    fn arrows(&self) -> Vec<Arrow> {
        Vec::new()
    }

    /// The side of the blocks that the phase turned, if it turned any.
    fn block(&self) -> Option<usize> {
        None
    }

    /// How much has left the grid so far, if the problem counts that.
    fn lost(&self) -> Option<i64> {
        None
    }
}

/// A value in a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Fact<'a> {
    Number(i64),
    Id(&'static str),
    Cell(Pos),
    Cells(&'a [Pos]),
}

/// Something that goes from one cell to another, which may be off the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// Where it starts.
    pub from: Pos,
    /// Where it ends. Off the grid, a share is lost, and anything else comes in on the far side.
    pub to: Pos,
    /// For a share of an amount, its name and size, such as `("7%", 12)`.
    pub share: Option<(&'static str, i64)>,
}
