//! Frames as text: the one form that snapshots, traces and worked examples share.

use std::collections::HashSet;
use std::marker::PhantomData;

use crate::{Answer, Frame, Grid, Input, Lang, Pos, Problem, Tracker, tr};

/// Tells a simulation frame by frame, as labelled, aligned grids.
pub struct Narrator<P> {
    lang: Lang,
    tracker: Tracker,
    problem: PhantomData<P>,
}

impl<P: Problem> Narrator<P> {
    /// Starts at step 0 of `input`.
    pub fn new(input: &Input<P>, lang: Lang) -> Self {
        Self { lang, tracker: Tracker::new(input.grid()), problem: PhantomData }
    }

    /// Says what the marks in the grids mean.
    pub fn legend(&self) -> String {
        let marked = P::MARKED.map(|name| format!("   [ ] {}", name.get(self.lang)));
        tr!(self.lang, "* changed", "* 바뀐 칸") + &marked.unwrap_or_default() + "\n"
    }

    /// Step 0. Call it before any frame.
    pub fn start(&self) -> String {
        let grid = draw_grid(self.tracker.grid(), &[], &[]);
        let totals = self.totals(None);
        tr!(self.lang, "step 0: the input\n{grid}{totals}\n", "0단계: 입력\n{grid}{totals}\n")
    }

    /// Passes over a frame without telling it.
    pub fn skip(&mut self, frame: &Frame<'_>) {
        self.tracker.follow(frame);
    }

    /// Tells the next frame.
    pub fn tell(&mut self, frame: &Frame<'_>) -> String {
        let changed: Vec<Pos> = self.tracker.follow(frame).iter().map(|change| change.at).collect();
        let grid = draw_grid(frame.grid, frame.scene.marked(), &changed);
        let (step, phase) = (frame.step, frame.phase.get(self.lang));
        let title = tr!(self.lang, "step {step}, {phase}", "{step}단계, {phase}");
        let (caption, totals) = (frame.scene.caption(self.lang), self.totals(frame.scene.lost()));
        format!("{title}: {caption}\n{grid}{totals}\n")
    }

    /// The answer, with what each of its numbers is.
    pub fn finish(&self, answer: &Answer) -> String {
        let lines = P::ANSWER.iter().zip(answer.numbers());
        let lines: Vec<String> =
            lines.map(|(line, number)| format!("{} {number}", line.name.get(self.lang))).collect();
        tr!(self.lang, "answer: ", "정답: ") + &lines.join(", ") + "\n"
    }

    fn totals(&self, lost: Option<i64>) -> String {
        let total = self.tracker.total();
        match lost {
            Some(lost) => {
                tr!(self.lang, "total {total}, lost {lost}", "합계 {total}, 밖으로 {lost}")
            }
            None => tr!(self.lang, "total {total}", "합계 {total}"),
        }
    }
}

/// The square of `side` cells from `corner` of a grid, with numbered rows and columns, `[ ]` around
/// the cells in `bracketed`, and `*` after those in `starred`. Panics if it is not all on the grid.
pub fn draw_square(
    grid: &Grid,
    corner: Pos,
    side: usize,
    bracketed: &[Pos],
    starred: &[Pos],
) -> String {
    let (bracketed, starred): (HashSet<&Pos>, HashSet<&Pos>) =
        (bracketed.iter().collect(), starred.iter().collect());
    let (rows, cols) = (corner.row..corner.row + side as i32, corner.col..corner.col + side as i32);
    let margin = grid.side().to_string().len();
    // Room for three digits keeps the columns still from frame to frame on most inputs.
    let digits = grid.cells().iter().map(|cell| cell.to_string().len()).fold(3, usize::max);
    let width = digits.max(margin) + 1;

    let columns: String = cols.clone().map(|col| format!("{:>width$}  ", col + 1)).collect();
    let mut text = format!("{:margin$}  {}\n", "", columns.trim_end());
    text += &format!("{:margin$} +{}\n", "", "-".repeat(columns.len() - 1));
    for row in rows {
        let mut line = format!("{:>margin$} |", row + 1);
        for at in cols.clone().map(|col| Pos::new(row, col)) {
            let (open, close) = if bracketed.contains(&at) { ("[", "]") } else { ("", "") };
            let marks = format!("{close}{}", if starred.contains(&at) { "*" } else { "" });
            line += &format!("{:>width$}{marks:2}", format!("{open}{}", grid[at]));
        }
        text = text + line.trim_end() + "\n";
    }
    text
}

fn draw_grid(grid: &Grid, bracketed: &[Pos], starred: &[Pos]) -> String {
    draw_square(grid, Pos::new(0, 0), grid.side(), bracketed, starred)
}
