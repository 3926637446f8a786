//! The simulation as the page stores it: every change, mark, arrow and sentence, so that the page
//! needs no rules of its own. `assets/player/reel.js` reads it back.
//!
//! All numbers are zigzag varints, and the whole is deflated. First come the cells of the starting
//! grid. Then each frame has its length in bytes, the total, the amount lost or −1, the block side
//! or 0, and four lists, each after its count: the marked cells; the changes, as cell and gain; the
//! arrows, as start, offset to the end, label and amount; and the bytes of its sentence. A cell is
//! its place in reading order, less that of the one before it in the list.

use std::io::Write;

use anyhow::{Result, bail};
use base64::Engine;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use serde_json::{Value, json};
use shark_core_grid::{Frame, Grid, Input, Narrator, Pos, Problem, Tracker};

use super::steps::StepRange;
use crate::term::lang::lang;

const MOST_SIDE: usize = 1024;
/// Deflated, so that the page stays under 20 MB; and inflated, so that it opens quickly.
const MOST_BYTES: (u64, u64) = (14_000_000, 64_000_000);

pub struct Reel {
    pub about: Value,
    pub base64: String,
}

struct Recorder {
    deflated: DeflateEncoder<Vec<u8>>,
    tracker: Tracker,
    labels: Vec<&'static str>,
    largest: i64,
    /// The total of the starting grid, once that is recorded.
    start_total: Option<i64>,
}

impl Reel {
    pub fn record<P: Problem>(input: &Input<P>, window: StepRange) -> Result<Self> {
        let side = input.shape().side;
        if side > MOST_SIDE {
            bail!(t!(
                "a page shows a side of at most {MOST_SIDE}; use `shark trace` with --steps or --cell",
                "페이지는 한 변이 {MOST_SIDE}칸 이하인 격자만 보여 줍니다. `shark trace`에 --steps나 --cell을 쓰세요"
            ));
        }
        let deflated = DeflateEncoder::new(Vec::new(), Compression::new(2));
        let tracker = Tracker::new(input.grid());
        let mut recorder =
            Recorder { deflated, tracker, labels: vec![""], largest: 1, start_total: None };
        let answer = window.simulate(input, |frame, inside| {
            if !inside {
                recorder.tracker.follow(frame);
                return Ok(());
            }
            recorder.frame(frame)?;
            if recorder.deflated.total_out() > MOST_BYTES.0 || recorder.deflated.total_in() > MOST_BYTES.1 {
                let (first, last) = (window.first, window.first + (frame.step - window.first) * 9 / 10);
                bail!(t!(
                    "the page would be too large to open; choose a window such as --steps {first}..{last}",
                    "페이지가 너무 커집니다. --steps {first}..{last}처럼 범위를 고르세요"
                ));
            }
            Ok(())
        })?;
        recorder.start()?;
        let singled_out = answer.iter().flat_map(|_| P::singled_out(recorder.tracker.grid()));
        let about = json!({
            "side": side,
            "firstStep": window.first.saturating_sub(1),
            "frames": window.frames::<P>(),
            "largest": recorder.largest,
            "total": recorder.start_total,
            "labels": recorder.labels,
            "answer": answer.as_ref().map(|answer| Narrator::new(input, lang()).finish(answer)),
            "singledOut": Vec::from_iter(singled_out.map(|at| place(recorder.tracker.grid(), at))),
        });
        Ok(Self {
            about,
            base64: base64::prelude::BASE64_STANDARD.encode(recorder.deflated.finish()?),
        })
    }
}

impl Recorder {
    /// Records the starting grid, unless that is done.
    fn start(&mut self) -> Result<()> {
        if self.start_total.is_none() {
            let (cells, mut bytes) = (self.tracker.grid().cells(), Vec::new());
            put(&mut bytes, cells.iter().copied());
            self.largest = cells.iter().copied().fold(self.largest, i64::max);
            self.start_total = Some(self.tracker.total());
            self.deflated.write_all(&bytes)?;
        }
        Ok(())
    }

    fn frame(&mut self, frame: &Frame<'_>) -> Result<()> {
        self.start()?;
        let (scene, mut lists) = (frame.scene, Vec::with_capacity(256));
        let mut before = 0;
        put(&mut lists, [scene.marked().len() as i64]);
        for cell in scene.marked().iter().map(|&at| place(frame.grid, at)) {
            put(&mut lists, [cell - std::mem::replace(&mut before, cell)]);
        }
        let (changes, mut before) = (self.tracker.follow(frame), 0);
        put(&mut lists, [changes.len() as i64]);
        for change in changes {
            let cell = place(frame.grid, change.at);
            put(
                &mut lists,
                [cell - std::mem::replace(&mut before, cell), change.after - change.before],
            );
            self.largest = self.largest.max(change.after);
        }
        let (arrows, mut before) = (scene.arrows(), 0);
        put(&mut lists, [arrows.len() as i64]);
        for arrow in arrows {
            let (label, amount) = arrow.share.unwrap_or(("", 0));
            if !self.labels.contains(&label) {
                self.labels.push(label);
            }
            let label = self.labels.iter().position(|&known| known == label).unwrap_or(0) as i64;
            let (from, down, right) = (
                place(frame.grid, arrow.from),
                arrow.to.row - arrow.from.row,
                arrow.to.col - arrow.from.col,
            );
            put(
                &mut lists,
                [
                    from - std::mem::replace(&mut before, from),
                    down.into(),
                    right.into(),
                    label,
                    amount,
                ],
            );
        }
        let caption = scene.caption(lang());
        put(&mut lists, [caption.len() as i64]);

        let (mut head, mut length) = (Vec::new(), Vec::new());
        put(
            &mut head,
            [self.tracker.total(), scene.lost().unwrap_or(-1), scene.block().unwrap_or(0) as i64],
        );
        put(&mut length, [(head.len() + lists.len() + caption.len()) as i64]);
        Ok(self.deflated.write_all(&[length, head, lists, caption.into_bytes()].concat())?)
    }
}

fn place(grid: &Grid, at: Pos) -> i64 {
    i64::from(at.row) * grid.side() as i64 + i64::from(at.col)
}

fn put(bytes: &mut Vec<u8>, numbers: impl IntoIterator<Item = i64>) {
    for number in numbers {
        let mut rest = (number << 1 ^ number >> 63) as u64;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
}
