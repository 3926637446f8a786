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
    progress: Progress,
}

/// How a grid stands to the one that its phase should leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    /// Another pass could make it right.
    Partial,
    Done,
    Spoilt,
}

impl Progress {
    /// Of `held`, in a phase with `trend` that should take `before` to `right`.
    fn of(held: &Grid, before: &Grid, right: &Grid, trend: Trend) -> Self {
        let is_on_the_way =
            |at| (before[at].min(right[at])..=before[at].max(right[at])).contains(&held[at]);
        if held == right {
            Self::Done
        } else if trend == Trend::Mixed || held.positions().all(is_on_the_way) {
            Self::Partial
        } else {
            Self::Spoilt
        }
    }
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
        let previous = current.map(|phase| {
            let before = if phase == 0 { self.before } else { &self.right[phase - 1] };
            Previous {
                trend: trends[phase],
                progress: Progress::of(held, before, &self.right[phase], trends[phase]),
            }
        });
        let coming: Vec<Trend> = ahead.iter().map(|&phase| trends[phase]).collect();
        if previous.is_some_and(|previous| goes_on(previous, trend, &coming, left)) {
            return current;
        }
        let next = *ahead.first()?;
        if left >= ahead.len() {
            // A spare pass that is unlike the next phase may be the last of the one before.
            let may_go_on = current.is_some() && left > ahead.len() && trend != trends[next];
            self.is_unsure |= may_go_on && self.labels.are_final;
            return Some(next);
        }
        // A phase has no pass of its own: it did nothing, or was done in one with the next.
        self.is_unsure |= self.labels.are_final;
        if let Some(&later) =
            ahead.iter().find(|&&phase| trends[phase] == trend && trends[next] != trend)
        {
            return Some(later);
        }
        // Of two phases that move the amounts alike, either may be the idle line's.
        if self.labels.has_idle_line && trends[next] == trends[ahead[1]] {
            self.is_unsure = true;
            return None;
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
    is_spare
        && match previous.progress {
            Progress::Partial => suits_previous || !suits_next,
            // After the last phase is right, the program is working out its answer.
            Progress::Done => suits_previous && !suits_next && !coming.is_empty(),
            Progress::Spoilt => coming.is_empty() || suits_previous && !suits_next,
        }
}

#[cfg(test)]
mod tests {
    use super::Trend::{Down, Mixed, Up};
    use super::*;

    #[test]
    fn a_copy_back_that_spoils_a_right_rotation_is_part_of_it() {
        let rotated = Previous { trend: Mixed, progress: Progress::Done };
        assert!(goes_on(rotated, Mixed, &[Down], 2));
        assert!(!goes_on(rotated, Down, &[Down], 2));
        assert!(!goes_on(rotated, Mixed, &[Down], 1));
    }

    #[test]
    fn after_a_right_rain_every_gain_is_the_copy() {
        assert!(!goes_on(Previous { trend: Up, progress: Progress::Done }, Up, &[Up, Down], 5));
        assert!(goes_on(Previous { trend: Up, progress: Progress::Partial }, Up, &[Down], 4));
    }

    #[test]
    fn a_grid_is_spoilt_once_a_cell_is_past_its_right_value() {
        let grid = |value| Grid::from_fn(1, |_| value);
        let progress = |held| Progress::of(&grid(held), &grid(5), &grid(8), Up);
        assert_eq!(
            [1, 6, 8, 9].map(progress),
            [Progress::Spoilt, Progress::Partial, Progress::Done, Progress::Spoilt]
        );
        assert!(!goes_on(Previous { trend: Up, progress: Progress::Spoilt }, Up, &[Up, Down], 3));
    }

    #[test]
    fn a_wipe_after_a_right_melt_is_no_melt() {
        assert!(!goes_on(Previous { trend: Down, progress: Progress::Done }, Down, &[], 1));
    }
}
