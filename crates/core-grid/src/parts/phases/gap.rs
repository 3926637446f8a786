//! Shares out, among the phases between two known grids, the passes that the program made there.

use std::ops::Range;

use super::link::{Link, Run};
use super::rules::Phases;
use crate::Outcome;

/// No phase takes more than a few passes, so only the first ones are tried as its end.
const MOST_PASSES: usize = 8;

/// Less is likelier, by the first field that differs.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    oddities: usize,
    faults: usize,
    lapses: usize,
    /// Of phases that changed the grid though they had nothing to do.
    intrusions: usize,
}

/// The likeliest links for `steps`, which together made the last of `grids` of the first.
pub fn links<P: Phases>(
    run: &Run,
    steps: Range<usize>,
    found: &[P::State],
    grids: Range<usize>,
) -> Vec<Link<P>> {
    let mut passes = run.history.passes(grids.start, grids.end);
    passes.truncate(MOST_PASSES);
    let mut links = likeliest(run, steps.clone(), found, grids.clone(), &passes);

    // One pass may be the work of two phases at once, and then either may be at fault.
    let lapses = links.iter().any(|link| link.outcome == Outcome::Nothing);
    if lapses && links.iter().any(|link| is_unlike_its_phase(run, link)) {
        return vec![Link { outcome: Outcome::Unclear, ..run.link(steps, found, grids) }];
    }
    // A phase that had nothing to do may have wrecked the grid all the same.
    for index in 1..links.len() {
        if links[index - 1].outcome == Outcome::Idle && is_unlike_its_phase(run, &links[index]) {
            links[index].outcome = Outcome::Untraced;
        }
    }
    links
}

fn likeliest<P: Phases>(
    run: &Run,
    steps: Range<usize>,
    found: &[P::State],
    grids: Range<usize>,
    passes: &[usize],
) -> Vec<Link<P>> {
    if steps.len() == 1 {
        return vec![run.link(steps, found, grids)];
    }
    let between = passes.iter().copied().filter(|&end| grids.start < end && end < grids.end);
    let ends = [grids.end].into_iter().chain(between).chain([grids.start]);
    let ways = ends.map(|end| {
        let first = run.link::<P>(steps.start..steps.start + 1, found, grids.start..end);
        let mut links =
            likeliest(run, steps.start + 1..steps.end, &first.left, end..grids.end, passes);
        links.insert(0, first);
        links
    });
    ways.min_by_key(|links| cost(run, links)).unwrap_or_default()
}

pub fn cost<P: Phases>(run: &Run, links: &[Link<P>]) -> Cost {
    let count = |outcome| links.iter().filter(|link| link.outcome == outcome).count();
    let unlike = links.iter().filter(|link| is_unlike_its_phase(run, link)).count();
    let lapses = count(Outcome::Nothing);
    let unclear = count(Outcome::Unclear);
    let intrudes = |link: &&Link<P>| {
        let idle = run.link::<P>(link.steps.clone(), &link.found, link.from..link.from);
        link.outcome == Outcome::Wrong && idle.outcome == Outcome::Idle
    };
    Cost {
        oddities: unlike + unclear,
        faults: count(Outcome::Wrong) + lapses + 2 * unclear,
        lapses,
        intrusions: links.iter().filter(intrudes).count(),
    }
}

fn is_unlike_its_phase<P: Phases>(run: &Run, link: &Link<P>) -> bool {
    let (before, after) = (run.history.grid(link.from), run.history.grid(link.to));
    link.outcome == Outcome::Wrong && !P::resembles(run.steps[link.steps.start].part, before, after)
}
