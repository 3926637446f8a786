//! The phase that each site works for, learnt from the stretches of a run that were right.

use std::collections::{BTreeMap, HashSet};

use shark_core_grid::Grid;

use super::guess::Trend;
use super::passes::stretches;
use crate::compare::sightings;
use crate::follow::probe::{Role, Site};
use crate::follow::storage::Storage;
use crate::follow::timeline::Timeline;

/// How a program is seen to do a phase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    Unknown,
    /// In one pass with the next, so that its own grid never exists.
    Merged,
    Separate,
}

pub struct Labels {
    /// By site.
    phases: BTreeMap<usize, usize>,
    /// The sites that change the grid only after the last step, as a group search may.
    in_answer: HashSet<usize>,
    /// The sites that assign to a cell of the grid, one to a line.
    assigners: Vec<usize>,
    /// Whether one of those was never seen to change a cell.
    pub has_idle_line: bool,
    /// Whether the sample has been gone through. Another input may be too plain to guess from.
    pub are_final: bool,
    /// By phase.
    pub showings: Vec<Showing>,
    /// By phase, what it does to the right grids.
    pub trends: Vec<Trend>,
}

impl Labels {
    /// From a run on the sample, whose right grids are `frames`, at `count` phases a step.
    pub fn learn(
        timeline: &Timeline,
        frames: &[Grid],
        count: usize,
        sites: &[Site],
        storage: &Storage,
    ) -> Self {
        let writers: Vec<usize> = timeline.changes.iter().map(|change| change.site).collect();
        let assigners = assigners(timeline, sites, storage);
        let active = timeline.changes.iter().filter(|it| it.is_write).map(|it| it.site);
        let mut labels = Self {
            phases: BTreeMap::new(),
            in_answer: HashSet::new(),
            has_idle_line: !on_other_lines(&assigners, active, sites).is_empty(),
            assigners,
            are_final: false,
            showings: vec![Showing::Unknown; count],
            trends: frames
                .windows(2)
                .take(count)
                .map(|pair| Trend::of(&pair[0], &pair[1]))
                .collect(),
        };
        let seen = sightings(frames, &timeline.grids());
        let mut done = timeline.after_copies(0);
        let steps_start = done;
        let mut unseen: Vec<usize> = Vec::new();
        for frame in (1..frames.len()).filter(|&frame| frames[frame] != frames[frame - 1]) {
            let phase = (frame - 1) % count;
            let Some(index) = seen[frame] else {
                unseen.push(phase);
                // Past a step that ends wrong, a right grid is chance.
                if phase + 1 == count {
                    break;
                }
                continue;
            };
            let end = timeline.after_copies(index).max(done);
            writers[done..end].iter().for_each(|&site| labels.add(site, phase));
            done = end;
            labels.showings[phase] = Showing::Separate;
            for phase in unseen.drain(..) {
                labels.merge(phase);
            }
        }

        // The steps take turns, so they make one stretch, and what comes after that is the answer.
        let stretches = stretches(&writers[steps_start..]);
        let steps =
            stretches.iter().find(|stretch| stretch.len() > 1 && steps_start + stretch.end >= done);
        let steps_end = steps.map_or(writers.len(), |stretch| steps_start + stretch.end);
        labels.in_answer.extend(&writers[steps_end..]);
        labels
    }

    /// A site keeps its first label. One that passes through its phase's right grid and goes on
    /// would otherwise seem to work for the next phase too.
    pub fn add(&mut self, site: usize, phase: usize) {
        self.phases.entry(site).or_insert(phase);
    }

    /// Notes that the grid of `phase` was passed over, unless it has been seen elsewhere.
    pub fn merge(&mut self, phase: usize) {
        if self.showings[phase] == Showing::Unknown {
            self.showings[phase] = Showing::Merged;
        }
    }

    pub fn phase_of(&self, site: usize) -> Option<usize> {
        self.phases.get(&site).copied()
    }

    pub fn is_merged(&self, phase: usize) -> bool {
        self.showings[phase] == Showing::Merged
    }

    pub fn is_in_answer(&self, site: usize) -> bool {
        self.in_answer.contains(&site)
    }

    /// The sites that write for `phase`. If none is known, a lone line that works for no other phase
    /// must be the one.
    pub fn sites_of(&self, phase: usize, sites: &[Site]) -> Vec<usize> {
        let labelled = self.phases.iter().filter(|&(&site, &it)| it == phase && sites[site].writes);
        let labelled: Vec<usize> = labelled.map(|(&site, _)| site).collect();
        let known = self.phases.keys().chain(&self.in_answer).copied();
        let unknown = on_other_lines(&self.assigners, known.filter(|&it| sites[it].writes), sites);
        if labelled.is_empty() && unknown.len() == 1 { unknown } else { labelled }
    }
}

/// The sites that assign to a cell of the grid, but for those that read the input.
fn assigners(timeline: &Timeline, sites: &[Site], storage: &Storage) -> Vec<usize> {
    let assigns = |site: &Site| site.role == Role::Row && site.writes && storage.is_main(site);
    let all: Vec<usize> = (0..sites.len()).filter(|&site| assigns(&sites[site])).collect();
    let start = timeline.changes[0].time;
    let read_input = timeline.touches.iter().take_while(|touch| touch.time < start);
    on_other_lines(&all, read_input.map(|touch| touch.site), sites)
}

/// Of `candidates`, one for each line that none of `taken` is on.
fn on_other_lines(
    candidates: &[usize],
    taken: impl Iterator<Item = usize>,
    sites: &[Site],
) -> Vec<usize> {
    let line = |site: usize| (sites[site].file, sites[site].line);
    let mut lines: HashSet<_> = taken.map(line).collect();
    candidates.iter().copied().filter(|&site| lines.insert(line(site))).collect()
}
