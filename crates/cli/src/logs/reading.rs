//! One way to read a log: a cut into grids, less any asides, beside one set of right frames.

use std::collections::HashSet;

use shark_core_grid::Problem;

use super::asides::Aside;
use super::line_up::{LineUp, line_up};
use super::log::{Log, Printed};
use super::progress::Progress;
use super::schedule::Schedule;
use crate::frames::{self, Fingerprint, Frames, WrongGrid};

pub(super) struct Reading<'a, P> {
    pub frames: &'a Frames<'a, P>,
    pub grids: Vec<Printed>,
    pub left_out: Option<(Aside, usize)>,
    /// Whether the log ends in more lone numbers than follow its other grids.
    pub has_answer: bool,
    /// How many right frames it finds before it goes wrong.
    pub frames_seen: usize,
    pub line_up: LineUp,
    pub schedules: Vec<Schedule>,
}

impl<'a, P: Problem> Reading<'a, P> {
    /// Each reading of `cut` that shows more than the input, the plainest first.
    pub fn all(
        log: &Log,
        cut: &[Printed],
        frames: &'a Frames<'a, P>,
        is_answer_right: Option<bool>,
    ) -> Vec<Self> {
        let all: Vec<Fingerprint> = cut.iter().map(|&it| Fingerprint::of(&log.grid(it))).collect();
        let read = |is_gone: &[bool], kind: Option<Aside>| {
            let kept = (0..cut.len()).filter(|&index| !is_gone[index]);
            let (grids, fingerprints): (Vec<_>, Vec<_>) = kept.map(|it| (cut[it], all[it])).unzip();
            let progress = Progress::of(frames, &fingerprints, |index| log.grid(grids[index]));
            let has_answer = log.extra_lone_numbers(&grids) >= P::ANSWER.len();
            let is_answer_right = is_answer_right.filter(|_| has_answer);
            let (line_up, schedules) = line_up(frames, &fingerprints, &progress, is_answer_right);
            let left_out = kind.map(|kind| (kind, cut.len() - grids.len()));
            let frames_seen = progress.seen.len();
            Self { frames, grids, left_out, has_answer, frames_seen, line_up, schedules }
        };
        if all == frames.fingerprints[..1] && all[0] != frames.fingerprints[frames.last()] {
            return Vec::new();
        }
        let mut readings = vec![read(&vec![false; cut.len()], None)];
        if readings[0].is_right() {
            return readings;
        }

        let known: HashSet<_> = frames.fingerprints.iter().collect();
        let is_frame: Vec<bool> = all.iter().map(|grid| known.contains(grid)).collect();
        let input = frames.input.grid().map(|&amount| amount as f64);
        for kind in Aside::ALL {
            for is_gone in kind.choices(&input, |index| log.grid(cut[index]), &is_frame) {
                let reading = read(&is_gone, Some(kind));
                // A grid that is wiped for good looks like flags, but nothing right comes after it.
                let goes_on = is_gone.windows(2).any(|pair| pair == [true, false]);
                let is_sound = match reading.line_up {
                    LineUp::Right { is_whole, reaches_end, .. } => {
                        goes_on || (is_whole && (reaches_end || is_answer_right != Some(false)))
                    }
                    LineUp::Wrong { .. } => true,
                };
                if is_sound {
                    readings.push(reading);
                }
            }
        }
        readings
    }

    pub fn is_right(&self) -> bool {
        matches!(self.line_up, LineUp::Right { .. })
    }

    /// The first wrong grid and its index, beside the nearest frame that it may be meant to be.
    pub fn wrong_grid(&self, log: &Log) -> Option<(usize, WrongGrid)> {
        let LineUp::Wrong { index, span, meant, likely } = &self.line_up else { return None };
        let frames = self.frames;
        let actual = log.grid(self.grids[*index]);
        let distances = frames::distances(frames, actual.clone());
        let is_possible = |&frame: &usize| distances[frame] > 0 && frames::can_change::<P>(frame);
        let possible = (*span.start()..=frames.last()).filter(is_possible);
        let nearest = possible.min_by_key(|&frame| distances[frame]).unwrap_or(frames.last());
        let scheduled = meant.iter().copied().min_by_key(|&frame| (distances[frame], frame));
        // A log that leaves out steps can fit a schedule by chance. The sign of it is a later frame
        // that differs in half as many cells, or fewer.
        let is_sound = |&it: &usize| nearest < it || 2 * distances[nearest] > distances[it];
        let frame = scheduled.filter(is_sound).unwrap_or(nearest);
        let grid = WrongGrid::new(frames.input, frames.habit, frame..=frame, &actual)?;
        let last = if *likely == Some(frame) { frame } else { frame.max(*span.end()) };
        Some((*index, WrongGrid { span: *span.start()..=last, ..grid }))
    }
}
