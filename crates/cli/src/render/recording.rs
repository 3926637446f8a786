//! Frames as the page stores them, deflated: every change, mark, arrow, write and sentence, so that
//! the page computes no cell itself. They come from the simulation, or from a learner's run.

mod encode;
pub mod held;

use std::ops::ControlFlow;

use anyhow::{Result, bail};
use serde_json::{Value, json};
use shark_core_grid::{Frame, Input, Narrator, Pos, Problem, Tracker};

use self::encode::{Encoder, FrameRecord};
pub use self::encode::{WriteRecord, place};
use super::steps::StepRange;
use crate::term::lang::lang;

const MAX_SIDE: usize = 1024;

pub struct EncodedFrames {
    pub about: Value,
    pub base64: String,
}

impl EncodedFrames {
    /// The simulation by `rules`, or else by the right ones.
    pub fn of<P: Problem>(
        input: &Input<P>,
        rules: Option<&P::Rules>,
        steps: StepRange,
    ) -> Result<Self> {
        let side = input.shape().side;
        if side > MAX_SIDE {
            bail!(t!(
                "a page shows a side of at most {MAX_SIDE}; use `shark trace` with --steps or --cell",
                "한 변이 {MAX_SIDE}칸을 넘는 격자는 페이지로 만들 수 없습니다. `shark trace`에 --steps나 --cell을 붙여 확인하세요"
            ));
        }
        let mut writer = FrameWriter::new(input);
        let answer = steps.simulate(input, rules, |frame, inside| {
            if !inside {
                writer.skip(frame);
                return Ok(());
            }
            writer.record(frame)?;
            if writer.encoder.is_too_large() {
                let first = steps.first;
                let last = first + (frame.step - first) * 9 / 10;
                bail!(t!(
                    "the page would be too large to open; choose fewer steps, such as --steps {first}..{last}",
                    "페이지가 너무 커서 열기 어렵습니다. --steps {first}..{last}처럼 범위를 줄여 주세요"
                ));
            }
            Ok(())
        })?;
        writer.record_start()?;

        let singled_out = match answer {
            Some(_) => P::singled_out(writer.tracker.grid()),
            None => Vec::new(),
        };
        let about = json!({
            "problem": P::NAME,
            "side": side,
            "steps": P::step_count(input),
            "firstStep": steps.first.saturating_sub(1),
            "frames": steps.frames::<P>(),
            "largest": writer.encoder.largest,
            "labels": writer.encoder.labels,
            "answer": answer.as_ref().map(|answer| Narrator::new(input, lang()).finish(answer)),
            "singledOut": Vec::from_iter(singled_out.into_iter().map(|at| place(at, side))),
        });
        Ok(Self { about, base64: writer.encoder.finish()? })
    }
}

/// What is shown with the starting grid.
#[derive(Default)]
struct Start {
    marked: Vec<Pos>,
    lost: Option<i64>,
    follows_steps: bool,
}

impl Start {
    /// No frame shows the input, but the first one's arrows start where things stood in it.
    fn of<P: Problem>(input: &Input<P>) -> Self {
        let mut start = Self::default();
        let _ = P::simulate(input, None, &mut |frame| {
            let moves = frame.scene.arrows().into_iter().filter(|arrow| arrow.share.is_none());
            start.marked = moves.map(|arrow| arrow.from).collect();
            start.lost = frame.scene.lost().and(Some(0));
            ControlFlow::Break(())
        });
        start
    }

    fn after(frame: &Frame<'_>) -> Self {
        let marked = frame.scene.marked().to_vec();
        Self { marked, lost: frame.scene.lost(), follows_steps: true }
    }

    fn caption(&self) -> String {
        if self.follows_steps {
            t!("the grid as the steps so far have left it", "여기까지 진행한 뒤의 격자입니다")
        } else {
            t!("the grid as the input gives it", "입력으로 주어진 격자입니다")
        }
    }
}

struct FrameWriter {
    encoder: Encoder,
    tracker: Tracker,
    /// Until the starting grid is recorded.
    start: Option<Start>,
}

impl FrameWriter {
    fn new<P: Problem>(input: &Input<P>) -> Self {
        Self {
            encoder: Encoder::new(input.shape().side),
            tracker: Tracker::new(input.grid()),
            start: Some(Start::of(input)),
        }
    }

    /// Makes a frame from before the chosen steps the start.
    fn skip(&mut self, frame: &Frame<'_>) {
        self.tracker.follow(frame);
        self.start = Some(Start::after(frame));
    }

    /// Records the starting grid and its frame, unless that is done.
    fn record_start(&mut self) -> Result<()> {
        let Some(start) = self.start.take() else { return Ok(()) };
        self.encoder.grid(self.tracker.grid())?;
        self.encoder.frame(&FrameRecord {
            total: self.tracker.total(),
            lost: start.lost,
            marked: &start.marked,
            caption: &start.caption(),
            ..FrameRecord::default()
        })
    }

    fn record(&mut self, frame: &Frame<'_>) -> Result<()> {
        self.record_start()?;
        let changes = self.tracker.follow(frame).to_vec();
        self.encoder.frame(&FrameRecord {
            total: self.tracker.total(),
            lost: frame.scene.lost(),
            block: frame.scene.block(),
            marked: frame.scene.marked(),
            changes: &changes,
            arrows: &frame.scene.arrows(),
            writes: &[],
            caption: &frame.scene.caption(lang()),
        })
    }
}
