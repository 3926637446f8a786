//! Frames as text: the one form that snapshots, traces and worked examples share.

use std::marker::PhantomData;

use crate::{Answer, Drawing, Frame, Input, Lang, Phase, Pos, Problem, Spacing, Tracker, tr};

/// A step in words: "step 2", or "2번째 이동". Step 0 is the input.
pub fn step_name<P: Problem>(step: usize, lang: Lang) -> String {
    let noun = P::STEP.get(lang);
    match step {
        0 => tr!(lang, "{noun} 0", "처음 상태"),
        1 => tr!(lang, "{noun} 1", "첫 번째 {noun}"),
        _ => tr!(lang, "{noun} {step}", "{step}번째 {noun}"),
    }
}

/// A phase of a step in words: "step 1, copy", or "첫 번째 이동, 물복사".
pub fn moment_name<P: Problem>(step: usize, phase: Phase, lang: Lang) -> String {
    format!("{}, {}", step_name::<P>(step, lang), phase.get(lang))
}

/// Tells a simulation frame by frame, as labelled, aligned grids.
pub struct Narrator<P> {
    lang: Lang,
    tracker: Tracker,
    /// The columns of text that a grid may take, if there is a limit.
    width: Option<usize>,
    problem: PhantomData<P>,
}

impl<P: Problem> Narrator<P> {
    /// Starts at step 0 of `input`.
    pub fn new(input: &Input<P>, lang: Lang) -> Self {
        Self { lang, tracker: Tracker::new(input.grid()), width: None, problem: PhantomData }
    }

    /// Keeps each grid within `width` columns, if that is given. Sentences are not wrapped.
    pub fn within(self, width: Option<usize>) -> Self {
        Self { width, ..self }
    }

    /// Says what the marks in the grids mean.
    pub fn legend(&self) -> String {
        let changed = tr!(self.lang, "* changed", "* 바뀐 칸");
        match P::MARKED {
            Some(marked) => format!("{changed}   [ ] {}\n", marked.get(self.lang)),
            None => format!("{changed}\n"),
        }
    }

    /// Step 0. Call it before any frame.
    pub fn start(&self) -> String {
        let step = step_name::<P>(0, self.lang);
        let title = tr!(self.lang, "{step}: the input", "{step}: 입력으로 주어진 격자");
        let grid = self.draw(&[], &[]);
        format!("{title}\n{grid}{}\n", self.totals(None))
    }

    /// Passes over a frame without telling it.
    pub fn skip(&mut self, frame: &Frame<'_>) {
        self.tracker.follow(frame);
    }

    /// Tells the next frame. Every frame before it must have been told or skipped.
    pub fn tell(&mut self, frame: &Frame<'_>) -> String {
        let changed: Vec<Pos> = self.tracker.follow(frame).iter().map(|change| change.at).collect();
        let moment = moment_name::<P>(frame.step, frame.phase, self.lang);
        let caption = frame.scene.caption(self.lang);
        let grid = self.draw(frame.scene.marked(), &changed);
        let totals = self.totals(frame.scene.lost());
        format!("{moment}: {caption}\n{grid}{totals}\n")
    }

    /// The answer, with what each of its numbers is.
    pub fn finish(&self, answer: &Answer) -> String {
        let mut parts = Vec::new();
        for (line, number) in P::ANSWER.iter().zip(answer.numbers()) {
            parts.push(format!("{} {number}", line.name.get(self.lang)));
        }
        let parts = parts.join(", ");
        tr!(self.lang, "answer: {parts}\n", "정답: {parts}\n")
    }

    /// The present grid, with a note on whatever had to give way to the width.
    fn draw(&self, marked: &[Pos], changed: &[Pos]) -> String {
        let whole = Drawing { marked, starred: changed, ..Drawing::of(self.tracker.grid()) };
        let Some(width) = self.width else { return whole.to_string() };
        let centre = P::FORMAT.sizing.empty_cell(whole.side);
        let focus = [changed, marked, centre.as_slice()].into_iter().find(|it| !it.is_empty());
        let drawing = whole.fit(width, focus.unwrap_or_default());

        let mut text = drawing.to_string();
        text.extend(self.narrow_legend(&drawing));
        text.extend(self.window_note(&drawing));
        text
    }

    /// Narrow cells have no room for the legend's brackets.
    fn narrow_legend(&self, drawing: &Drawing<'_>) -> Option<String> {
        let name = P::MARKED?.get(self.lang);
        let shows_marks = drawing.marked.iter().any(|&at| drawing.shows(at));
        (drawing.spacing != Spacing::Wide && shows_marks).then(|| {
            tr!(self.lang, "@ {name}   # the same, and changed\n", "@ {name}   # 그중 바뀐 칸\n")
        })
    }

    fn window_note(&self, drawing: &Drawing<'_>) -> Option<String> {
        let side = drawing.grid.side();
        let shown = drawing.side;
        if shown == side {
            return None;
        }
        let hidden = drawing.starred.iter().filter(|&&at| !drawing.shows(at)).count();
        let mut note = tr!(
            self.lang,
            "only {shown} x {shown} of the {side} x {side} cells fit",
            "{side} × {side} 격자 중 {shown} × {shown}만 표시했습니다"
        );
        if hidden > 0 {
            note += &tr!(
                self.lang,
                "; changes not shown: {hidden}",
                "(표시하지 못한 바뀐 칸 {hidden}개)"
            );
        }
        Some(note + "\n")
    }

    fn totals(&self, lost: Option<i64>) -> String {
        let total = self.tracker.total();
        match lost {
            Some(lost) => {
                tr!(
                    self.lang,
                    "total {total}, lost {lost}",
                    "합계 {total}, 밖으로 나간 모래 {lost}"
                )
            }
            None => tr!(self.lang, "total {total}", "합계 {total}"),
        }
    }
}
