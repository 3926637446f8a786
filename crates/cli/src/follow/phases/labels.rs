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
    /// By site. A site that serves several phases has the earliest.
    phases: BTreeMap<usize, usize>,
    /// The sites that change the grid only after the last step, as a group search may.
    in_answer: HashSet<usize>,
    /// The sites that could write to the grid and were never seen to.
    idle: Vec<usize>,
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
        let mut labels = Self {
            phases: BTreeMap::new(),
            in_answer: HashSet::new(),
            idle: idle_sites(timeline, sites, storage),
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

    pub fn add(&mut self, site: usize, phase: usize) {
        let known = self.phases.entry(site).or_insert(phase);
        *known = phase.min(*known);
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

    pub fn has_idle_sites(&self) -> bool {
        !self.idle.is_empty()
    }

    /// The sites that write for `phase`. If none is known, a lone idle line must be the one.
    pub fn sites_of(&self, phase: usize, sites: &[Site]) -> Vec<usize> {
        let labelled = self.phases.iter().filter(|&(&site, &it)| it == phase && sites[site].writes);
        let labelled: Vec<usize> = labelled.map(|(&site, _)| site).collect();
        if labelled.is_empty() && self.idle.len() == 1 { self.idle.clone() } else { labelled }
    }
}

/// One site for each line that assigns to a cell of the grid, and neither changed one nor read the
/// input.
fn idle_sites(timeline: &Timeline, sites: &[Site], storage: &Storage) -> Vec<usize> {
    let line = |site: usize| (sites[site].file, sites[site].line);
    let read_input =
        timeline.touches.iter().take_while(|touch| touch.time < timeline.changes[0].time);
    let mut lines: HashSet<_> = read_input.map(|touch| line(touch.site)).collect();
    lines.extend(timeline.changes.iter().filter(|it| it.is_write).map(|change| line(change.site)));
    let assigns = |site: &Site| site.role == Role::Row && site.writes && storage.is_main(site);
    (0..sites.len()).filter(|&site| assigns(&sites[site]) && lines.insert(line(site))).collect()
}
