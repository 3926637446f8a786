//! The first wrong phase of firestorm and rain, whose steps go over the grid in a few passes.
//!
//! An input is cut after the first step that ends wrong, so that all which the program does from
//! the step before on belongs to that step. That is split into `passes`, each pass is given to a
//! phase by its `labels` or else by a `guess`, and the phases' grids are compared in turn.

mod blame;
mod guess;
mod labels;
mod passes;

use shark_core_grid::{Grid, Input, Problem};

use self::guess::Guesser;
pub use self::labels::Labels;
use self::passes::Pass;
use super::inputs;
use super::outcome::{Finding, Outcome, Point};
use super::probe::Site;
use super::timeline::Timeline;
use crate::compare::{WrongGrid, sightings};

/// The first step whose last grid the program is never seen to hold, or else the last step.
pub fn suspect_step<P: Problem>(input: &Input<P>, timeline: &Timeline) -> usize {
    let seen = sightings(&inputs::frames(input, None), &timeline.grids());
    let steps = input.shape().steps;
    (1..steps).find(|step| seen[step * P::PHASES.len()].is_none()).unwrap_or(steps)
}

/// Compares the last step of `input`, phase by phase, and labels the sites that it meets.
pub fn check_last_step<P: Problem>(
    input: &Input<P>,
    timeline: &Timeline,
    sites: &[Site],
    labels: &mut Labels,
) -> Outcome {
    let frames = inputs::frames(input, None);
    let Some(start) = frames.len().checked_sub(1 + P::PHASES.len()) else { return Outcome::Right };
    let Some(seen) = sightings(&frames[..=start], &timeline.grids())[start] else {
        return Outcome::Unknown;
    };
    let before = &frames[start];
    let right = &frames[start + 1..];
    let changes = &timeline.changes[timeline.after_copies(seen)..];
    let in_step = changes.iter().take_while(|change| !labels.is_in_answer(change.site)).count();
    let passes = passes::split(&changes[..in_step], before);
    let mut guesser = Guesser { labels, right, before, is_unsure: false };
    let phases = guesser.phases_of(&passes);
    if guesser.is_unsure {
        return Outcome::Unknown;
    }

    let of_phase = |phase: usize| -> Vec<&Pass<'_>> {
        let assigned = passes.iter().zip(&phases).filter(|(_, it)| **it == Some(phase));
        assigned.map(|(pass, _)| pass).collect()
    };
    let mut held: Vec<&Grid> = Vec::new();
    for phase in 0..right.len() {
        let earlier = held.last().copied().unwrap_or(before);
        held.push(of_phase(phase).last().map_or(earlier, |pass| pass.grid));
    }
    if held.last().copied() == right.last() {
        return Outcome::Right;
    }
    if let Some(site) = spare_step(timeline, seen, &frames[frames.len() - 1], labels) {
        return Outcome::Wrong(Finding {
            blames: vec![blame::spare_step(site)],
            ..Finding::default()
        });
    }
    let is_wrong = |&phase: &usize| *held[phase] != right[phase] && !labels.is_merged(phase);
    let Some(last) = (0..right.len()).find(is_wrong) else { return Outcome::Unknown };
    let merged = (0..last).rev().take_while(|&phase| labels.is_merged(phase)).count();
    let span = start + 1 + last - merged..=start + 1 + last;
    let Some(wrong) = WrongGrid::spanning(input, None, span, held[last].clone(), None) else {
        return Outcome::Unknown;
    };

    let mut own = of_phase(last);
    own.retain(|pass| !pass.is_copy);
    let earlier = passes.iter().zip(&phases).rfind(|(_, it)| it.is_some_and(|it| it < last));
    let began = earlier.map_or(timeline.changes[seen].time, |(pass, _)| pass.end());
    let mut blames = Vec::from_iter(blame::wrapped_index(timeline, began, &own, &wrong));
    blames.extend(blame::writers(&own, &wrong));
    if own.is_empty() {
        blames.extend(blame::idle(labels.sites_of(last, sites), wrong.cell));
    }
    let previous = if last == 0 { before } else { &right[last - 1] };
    let remarks = Vec::from_iter(blame::astray_rain(&wrong, previous));
    Outcome::Wrong(Finding { point: Some(Point::Grid(Box::new(wrong))), remarks, blames })
}

/// The site that starts on another step once a change after number `start` has left the `last` grid.
fn spare_step(timeline: &Timeline, start: usize, last: &Grid, labels: &Labels) -> Option<usize> {
    let end = (start + 1..timeline.changes.len()).find(|&it| timeline.changes[it].grid == *last)?;
    let phase = labels.phase_of(timeline.changes[end].site)?;
    let mut later = timeline.changes[timeline.after_copies(end)..].iter().map(|change| change.site);
    later.find(|&site| labels.phase_of(site).is_some_and(|it| it < phase))
}
