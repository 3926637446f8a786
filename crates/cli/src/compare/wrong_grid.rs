//! The first wrong grid: where it is, and why the right one is what it is.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::RangeInclusive;

use shark_core_grid::{Frame, Grid, Input, Lang, Phase, Pos, Problem, Tracker, moment_name};

use super::{frames, reason, side_by_side};
use crate::term::lang::lang;
use crate::term::layout::{terminal_width, wrapped};

/// Of the changes to a cell within a span, the reason tells this many, the last ones.
const CHANGES_TOLD: usize = 3;

/// A program's grid beside the one that it should have been.
#[derive(Clone, Debug)]
pub struct WrongGrid {
    /// Step 0 is the input, and its phase has the id `input`.
    pub step: usize,
    pub phase: Phase,
    /// The earliest point that may be to blame, when earlier phases were not seen on their own.
    pub from: Option<(usize, Phase)>,
    /// The latest.
    pub until: Until,
    pub expected: Grid,
    pub actual: Grid,
    /// The cell that the headline and the reason are about.
    pub cell: Pos,
    /// The step's parameters and what the phase does, as a sentence.
    pub caption: String,
    /// Why the right value of `cell` is what it is, as a sentence.
    pub reason: String,
    /// The cells that were printed as no whole number, which `actual` can only hold roughly.
    pub(super) inexact: Vec<(Pos, f64)>,
    /// The problem's own way to name a step and a phase.
    name: fn(usize, Phase, Lang) -> String,
}

/// The latest point that may be to blame. A log does not always show when a grid was printed, and
/// then `step` and `phase` are only those of the nearest right grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// The wrong grid's own step and phase.
    Here,
    Later(usize, Phase),
    Unknown,
    /// The final grid was right, and then it changed.
    PastTheEnd,
}

impl WrongGrid {
    /// `actual` against `frame`, which counts from 1; 0 is the input. `rules` are a habit's, or the
    /// plain ones. `cell` is the first wrong one unless given.
    ///
    /// Gives `None` if there is no such frame or cell, or if the grids differ in size.
    pub fn new<P: Problem>(
        input: &Input<P>,
        rules: Option<&P::Rules>,
        frame: usize,
        actual: Grid,
        cell: Option<Pos>,
    ) -> Option<Self> {
        Self::spanning(input, rules, frame..=frame, actual, cell)
    }

    /// The same for the last frame of `span`, when any of its frames may be to blame.
    pub fn spanning<P: Problem>(
        input: &Input<P>,
        rules: Option<&P::Rules>,
        span: RangeInclusive<usize>,
        actual: Grid,
        cell: Option<Pos>,
    ) -> Option<Self> {
        let (expected, caption) = captioned_grid(input, rules, *span.end())?;
        if actual.side() != expected.side() {
            return None;
        }
        let first_wrong = || expected.positions().find(|&at| expected[at] != actual[at]);
        let cell = cell.or_else(first_wrong).filter(|&at| expected.contains(at))?;
        let (step, phase) = frames::moment::<P>(*span.end());
        let from = (span.start() < span.end()).then(|| frames::moment::<P>(*span.start()));
        let reason = explain(input, rules, span, cell);
        Some(Self {
            step,
            phase,
            from,
            until: Until::Here,
            expected,
            actual,
            cell,
            caption,
            reason,
            inexact: Vec::new(),
            name: moment_name::<P>,
        })
    }

    /// Whether `step` and `phase` are certain, and no span is all that is known.
    pub fn is_exact(&self) -> bool {
        self.from.is_none() && matches!(self.until, Until::Here)
    }

    /// "First wrong at step 1, copy: (1, 1) is 5 and should be 2", unwrapped and unstyled.
    pub fn headline(&self) -> String {
        let cell = self.cell;
        let inexact = self.inexact.iter().find(|(at, _)| *at == cell);
        let actual =
            inexact.map_or(self.actual[cell].to_string(), |(_, value)| format!("{value:?}"));
        let expected = self.expected[cell];
        let values = t!(
            "{cell} is {actual} and should be {expected}",
            "{cell}의 값이 {actual}인데, 맞는 값은 {expected}입니다"
        );
        let name = |(step, phase)| (self.name)(step, phase, lang());
        let here = name((self.step, self.phase));
        let start = self.from.map_or(here.clone(), name);
        match self.until {
            Until::Here if self.from.is_none() => {
                t!("First wrong at {here}: {values}", "{here}에서 처음 틀립니다: {values}")
            }
            Until::Here => t!(
                "First wrong between {start} and {here}: {values}",
                "[{start}]부터 [{here}] 사이에서 처음 틀립니다: {values}"
            ),
            Until::Later(step, phase) => {
                let end = name((step, phase));
                t!(
                    "First wrong between {start} and {end}. If it was printed after {here}, {values}",
                    "[{start}]부터 [{end}] 사이에서 처음 틀립니다. [{here}] 직후의 격자라면 {values}"
                )
            }
            Until::Unknown => t!(
                "First wrong at {start} or later. Against the nearest right grid ({here}), {values}",
                "[{start}] 또는 그 뒤에서 처음 틀립니다. 가장 비슷한 [{here}]의 격자와 비교하면 {values}"
            ),
            Until::PastTheEnd => t!(
                "Right to the end, and then the grid changes again: {values}",
                "끝까지 맞지만 그 뒤에 격자가 또 바뀝니다: {values}"
            ),
        }
    }

    /// The two grids and their legend, in lines that fit the terminal if there is one.
    pub fn grids(&self) -> String {
        let differs = |at: &Pos| {
            self.expected[*at] != self.actual[*at]
                || self.inexact.binary_search_by_key(at, |(cell, _)| *cell).is_ok()
        };
        let wrong: Vec<Pos> = self.expected.positions().filter(differs).collect();
        let mut text =
            side_by_side::draw(&self.expected, &self.actual, &wrong, self.cell, terminal_width());
        if !self.inexact.is_empty() {
            text += &wrapped(
                &t!(
                    "Only whole numbers are drawn: fractions are cut off.",
                    "그림에서는 소수점 아래를 생략했습니다."
                ),
                0,
            );
        }
        text
    }
}

/// The grid of frame `wanted`, and what made it.
fn captioned_grid<P: Problem>(
    input: &Input<P>,
    rules: Option<&P::Rules>,
    wanted: usize,
) -> Option<(Grid, String)> {
    if wanted == 0 {
        let caption = t!("No step has been taken yet.", "아직 아무것도 하지 않은 상태입니다.");
        return Some((input.grid(), caption));
    }
    let mut found = None;
    let _ = frames::simulate(input, rules, |number, frame| {
        if number < wanted {
            return Continue(());
        }
        found = Some((frame.grid.clone(), caption(input, frame)));
        Break(())
    });
    found
}

fn caption<P: Problem>(input: &Input<P>, frame: &Frame<'_>) -> String {
    let caption = frame.scene.caption(lang());
    if let Some(parameters) = reason::parameters(frame, input.steps()) {
        return format!("{parameters}: {caption}.");
    }
    let mut letters = caption.chars();
    let first = letters.next().map(|letter| letter.to_ascii_uppercase());
    first.into_iter().chain(letters).chain(['.']).collect()
}

/// What the frames of `span` do to `cell`. A lone frame is explained even if it does nothing.
fn explain<P: Problem>(
    input: &Input<P>,
    rules: Option<&P::Rules>,
    span: RangeInclusive<usize>,
    cell: Pos,
) -> String {
    let mut tracker = Tracker::new(input.grid());
    let mut held = tracker.grid()[cell];
    if *span.end() == 0 {
        return t!("The input gives it {held}.", "입력에서 이 칸의 값은 {held}입니다.");
    }
    // Each with what the cell held before it.
    let mut effects: Vec<(i64, String)> = Vec::new();
    let _ = frames::simulate(input, rules, |number, frame| {
        let is_told = frame.grid[cell] != held || span.start() == span.end();
        if span.contains(&number) && is_told {
            effects.push((held, reason::effect(frame, tracker.grid(), cell)));
        }
        tracker.follow(frame);
        held = frame.grid[cell];
        if number < *span.end() { Continue(()) } else { Break(()) }
    });
    let told = effects.split_off(effects.len().saturating_sub(CHANGES_TOLD));
    let first_held = told.first().map_or(held, |(held, _)| *held);
    let effects: Vec<String> = told.into_iter().map(|(_, effect)| effect).collect();
    reason::story(first_held, &effects)
}
