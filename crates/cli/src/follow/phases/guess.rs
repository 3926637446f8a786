//! Gives each pass of a step to a phase. The evidence, strongest first: its sites' labels; that it
//! leaves exactly a phase's grid; how many passes are left, and which way it moves the amounts.

use shark_core_grid::Grid;

use super::labels::{Labels, Showing};
use super::passes::Pass;

/// Which way a change moves the amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Still,
    Up,
    Down,
    Mixed,
}

impl Trend {
    pub fn of(before: &Grid, after: &Grid) -> Self {
        let pairs = || before.cells().iter().zip(after.cells());
        let rises = pairs().any(|(before, after)| after > before);
        let falls = pairs().any(|(before, after)| after < before);
        match (rises, falls) {
            (false, false) => Self::Still,
            (true, false) => Self::Up,
            (false, true) => Self::Down,
            (true, true) => Self::Mixed,
        }
    }
}

pub struct Guesser<'a> {
    pub labels: &'a mut Labels,
    /// The right grid after each phase of the step.
    pub right: &'a [Grid],
    pub before: &'a Grid,
    /// Set when a pass could be either of two phases, and the input cannot tell which.
    pub is_unsure: bool,
}

/// The phase of the last pass that changed the grid.
#[derive(Clone, Copy)]
struct Previous {
    trend: Trend,
    /// Whether that pass left the phase's right grid.
    is_done: bool,
}

impl Guesser<'_> {
    /// The phase of each pass, or `None` for one that comes after the step.
    pub fn phases_of(&mut self, passes: &[Pass<'_>]) -> Vec<Option<usize>> {
        let mut phases = Vec::new();
        let mut current: Option<usize> = None;
        for (index, pass) in passes.iter().enumerate() {
            let labelled = pass.sites().filter_map(|site| self.labels.phase_of(site)).max();
            // A copy belongs with what it copies.
            if pass.is_copy {
                phases.push(current);
                continue;
            }
            let exact =
                (current.unwrap_or(0)..self.right.len()).find(|&it| self.right[it] == *pass.grid);
            let phase = labelled.or(exact).or_else(|| {
                let held = if index == 0 { self.before } else { passes[index - 1].grid };
                let left = passes[index..].iter().filter(|pass| !pass.is_copy).count();
                self.guess(current, held, pass, left)
            });
            if let Some(phase) = phase {
                current = Some(phase.max(current.unwrap_or(0)));
                for site in pass.sites().filter(|_| labelled.is_none()) {
                    self.labels.add(site, phase);
                }
            }
            phases.push(phase.and(current));
        }
        phases
    }

    /// The phase of a pass that starts from `held` and is the first of `left` more.
    fn guess(
        &mut self,
        current: Option<usize>,
        held: &Grid,
        pass: &Pass<'_>,
        left: usize,
    ) -> Option<usize> {
        let trends = self.labels.trends.clone();
        let ahead = current.map_or(0, |phase| phase + 1)..trends.len();
        let ahead: Vec<usize> = ahead.filter(|&phase| trends[phase] != Trend::Still).collect();
        let trend = Trend::of(held, pass.grid);
        let previous = current
            .map(|phase| Previous { trend: trends[phase], is_done: self.right[phase] == *held });
        let coming: Vec<Trend> = ahead.iter().map(|&phase| trends[phase]).collect();
        if previous.is_some_and(|previous| goes_on(previous, trend, &coming, left)) {
            return current;
        }
        let next = *ahead.first()?;
        if left >= ahead.len() {
            return Some(next);
        }
        // A phase has no pass of its own: it did nothing, or was done in one with the next.
        self.is_unsure |= self.labels.are_final;
        if let Some(&later) =
            ahead.iter().find(|&&phase| trends[phase] == trend && trends[next] != trend)
        {
            return Some(later);
        }
        let may_be_merged =
            self.labels.showings[next] != Showing::Separate && !self.labels.has_idle_line;
        let differences = |phase: usize| {
            self.right[phase].cells().iter().zip(pass.grid.cells()).filter(|(a, b)| a != b).count()
        };
        if may_be_merged && differences(ahead[1]) <= differences(next) {
            self.labels.merge(next);
            return Some(ahead[1]);
        }
        Some(next)
    }
}

/// Whether a pass with `trend` still belongs to the phase before it, when the phases to come have
/// the trends `coming` and `left` passes to share, this one included.
fn goes_on(previous: Previous, trend: Trend, coming: &[Trend], left: usize) -> bool {
    let is_spare = left > coming.len();
    let suits_next = coming.first() == Some(&trend);
    let suits_previous = previous.trend == trend;
    match (suits_previous, suits_next) {
        (true, true) | (false, false) => is_spare && !previous.is_done,
        // After the last phase is right, the program is working out its answer.
        (true, false) => is_spare && !(previous.is_done && coming.is_empty()),
        (false, true) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::Trend::{Down, Mixed, Up};
    use super::*;

    #[test]
    fn a_copy_back_that_spoils_a_right_rotation_is_part_of_it() {
        let rotated = Previous { trend: Mixed, is_done: true };
        assert!(goes_on(rotated, Mixed, &[Down], 2));
        assert!(!goes_on(rotated, Down, &[Down], 2));
        assert!(!goes_on(rotated, Mixed, &[Down], 1));
    }

    #[test]
    fn after_a_right_rain_every_gain_is_the_copy() {
        assert!(!goes_on(Previous { trend: Up, is_done: true }, Up, &[Up, Down], 5));
        assert!(goes_on(Previous { trend: Up, is_done: false }, Up, &[Down], 4));
    }

    #[test]
    fn a_wipe_after_a_right_melt_is_no_melt() {
        assert!(!goes_on(Previous { trend: Down, is_done: true }, Down, &[], 1));
    }
}
