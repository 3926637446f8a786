//! Lines up a log's grids with the simulation, by trying each way that people print them.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use shark_core_grid::{Change, Grid, Input, Mistake, Phase, Problem, Tracker};

use super::candidates::Reading;
use crate::term::lang::lang;

/// A known mistake that gives every grid of the log outweighs a chance match or two.
const EXPLAINED: isize = isize::MAX / 4;

/// When a program prints its grid. `start` is whether it prints the input first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Schedule {
    /// In every step, after each phase whose bit is set.
    Phases {
        start: bool,
        phases: u32,
    },
    End {
        start: bool,
    },
    /// At any frames, such as once a leg, or only when something has changed.
    Uneven,
}

/// A frame, or the input, which is frame 0 and has no phase.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    frame: usize,
    pub step: usize,
    pub phase: Option<Phase>,
}

/// The frame that the first wrong grid should have been.
#[derive(Clone, Copy)]
pub struct Miss {
    pub moment: Moment,
    wrong_cells: usize,
}

pub struct Alignment<'a, P: Problem> {
    pub reading: &'a Reading,
    pub schedule: Schedule,
    pub habit: Option<&'static Mistake<P>>,
    /// How many grids, from the first, are right.
    pub matched: usize,
    pub last_right: Option<Moment>,
    pub miss: Option<Miss>,
    /// Whether the simulation had more to show after the log's last grid.
    cut_short: bool,
}

/// The likeliest way to line up any of `readings`.
pub fn best<'a, P: Problem>(input: &Input<P>, readings: &'a [Reading]) -> Option<Alignment<'a, P>> {
    // In a tie the first wins, so those that print the end of a step come first.
    let last_phase = 1 << (P::PHASES.len() - 1);
    let each_step = (last_phase..2 * last_phase).chain((1..last_phase).rev());
    let regular = [false, true].into_iter().flat_map(|start| {
        each_step
            .clone()
            .map(move |phases| Schedule::Phases { start, phases })
            .chain([Schedule::End { start }])
    });
    let mut all = Vec::new();
    for schedule in regular.chain([Schedule::Uneven]) {
        for habit in [None].into_iter().chain(P::HABITS.iter().map(Some)) {
            // With flags left out at will, nearly anything would line up unevenly.
            for reading in
                readings.iter().filter(|it| schedule != Schedule::Uneven || !it.without_flags)
            {
                all.push(Alignment::new(reading, schedule, habit).run(input, None, usize::MAX));
            }
        }
    }
    let score = |found: &Alignment<'_, P>| {
        let evidence = match found.schedule {
            Schedule::Uneven => -3,
            _ if !found.has_the_count(input) => -2 * isize::from(found.reading.without_flags),
            _ if found.miss.is_none() => isize::MAX / 2,
            _ if found.rivals(input).any(|(_, rival)| rival.miss.is_none()) => EXPLAINED,
            _ => 3,
        };
        let distance = found.miss.map_or(0, |miss| miss.wrong_cells);
        let exact = found.expected_count(input) == Some(found.reading.grids.len());
        // If later phases change nothing, the mistake is in the first that gives the wrong grid.
        let frame = found.miss.filter(|_| evidence == EXPLAINED).map(|miss| miss.moment.frame);
        (2 * found.matched as isize + evidence, Reverse(distance), exact, Reverse(frame))
    };
    let passes = |found: &Alignment<'_, P>| found.miss.is_none() && found.has_the_count(input);
    if all.iter().any(passes) {
        all.retain(passes);
    }
    all.into_iter().min_by_key(|found| Reverse(score(found)))
}

impl<'a, P: Problem> Alignment<'a, P> {
    fn new(reading: &'a Reading, schedule: Schedule, habit: Option<&'static Mistake<P>>) -> Self {
        Self {
            reading,
            schedule,
            habit,
            matched: 0,
            last_right: None,
            miss: None,
            cut_short: false,
        }
    }

    /// Whether the log goes on to the end of the simulation.
    pub fn is_whole(&self) -> bool {
        !self.cut_short
    }

    /// How many grids the schedule prints.
    fn expected_count(&self, input: &Input<P>) -> Option<usize> {
        match self.schedule {
            Schedule::Phases { start, phases } => {
                Some(usize::from(start) + P::step_count(input) * phases.count_ones() as usize)
            }
            Schedule::End { start } => Some(usize::from(start) + 1),
            Schedule::Uneven => None,
        }
    }

    /// Whether the log has that many, or a harmless one more.
    fn has_the_count(&self, input: &Input<P>) -> bool {
        let Some(expected) = self.expected_count(input) else { return false };
        match &self.reading.grids[..] {
            grids if grids.len() == expected => true,
            grids @ [.., before, last] => {
                grids.len() == expected + 1 && (self.has_spare_step() || before.grid == last.grid)
            }
            _ => false,
        }
    }

    fn has_spare_step(&self) -> bool {
        P::SPARE_STEP && matches!(self.schedule, Schedule::Phases { .. })
    }

    fn rules(&self) -> P::Rules {
        self.habit.iter().fold(P::Rules::default(), |rules, habit| habit.apply(rules, 0))
    }

    /// Follows the simulation, with a form of a `mistake` if given, up to `last_step`.
    fn run(
        mut self,
        input: &Input<P>,
        mistake: Option<(&Mistake<P>, usize)>,
        last_step: usize,
    ) -> Self {
        let rules =
            mistake.iter().fold(self.rules(), |rules, (mistake, form)| mistake.apply(rules, *form));
        let (mut tracker, mut now, mut distance) =
            (Tracker::new(input.grid()), Moment::default(), None);
        let mut flow = match self.schedule {
            Schedule::Phases { start: true, .. } | Schedule::End { start: true } => {
                self.compare(tracker.grid(), now)
            }
            Schedule::Uneven => self.approach(tracker.grid(), &[], now, &mut distance),
            _ => Continue(()),
        };
        if flow.is_continue() {
            let end = P::simulate(input, &rules, &mut |frame| {
                let phase = now.frame % P::PHASES.len();
                now = Moment { frame: now.frame + 1, step: frame.step, phase: Some(frame.phase) };
                let changes = tracker.follow(frame);
                match self.schedule {
                    _ if frame.step > last_step => Break(()),
                    Schedule::Phases { phases, .. } if phases >> phase & 1 == 1 => {
                        self.compare(frame.grid, now)
                    }
                    Schedule::Uneven => self.approach(frame.grid, changes, now, &mut distance),
                    _ => Continue(()),
                }
            });
            flow = end.map_continue(drop);
        }
        if flow.is_continue() && self.schedule != Schedule::Uneven {
            let left = self.reading.grids.len() - self.matched;
            // What is left should be the final grid, perhaps once more.
            let to_compare = match self.schedule {
                Schedule::End { .. } => left.max(1),
                _ if self.has_spare_step() && left == 1 => 0,
                _ => left,
            };
            let _ = (0..to_compare).try_for_each(|_| self.compare(tracker.grid(), now));
        }
        self
    }

    /// The next grid of the log should be `grid`.
    fn compare(&mut self, grid: &Grid, now: Moment) -> ControlFlow<()> {
        match self.distance_from(grid) {
            None => self.cut_short = true,
            Some(0) => {
                (self.matched, self.last_right) = (self.matched + 1, Some(now));
                return Continue(());
            }
            Some(wrong_cells) => self.miss = Some(Miss { moment: now, wrong_cells }),
        }
        Break(())
    }

    /// The next grid of the log may be `grid` or a later one. Until it is found, the miss is the
    /// nearest frame. `distance` is kept up by `changes`, since a tornado has many frames.
    fn approach(
        &mut self,
        grid: &Grid,
        changes: &[Change],
        now: Moment,
        distance: &mut Option<usize>,
    ) -> ControlFlow<()> {
        let Some(next) = self.reading.grids.get(self.matched) else {
            self.cut_short = !changes.is_empty();
            return if self.cut_short { Break(()) } else { Continue(()) };
        };
        let update = |distance: usize, change: &Change| {
            let wanted = next.grid[change.at];
            distance + usize::from(change.after != wanted) - usize::from(change.before != wanted)
        };
        *distance = distance
            .map(|before| changes.iter().fold(before, update))
            .or_else(|| self.distance_from(grid));
        match *distance {
            Some(0) => {
                while *distance == Some(0) {
                    (self.matched, self.last_right, self.miss) =
                        (self.matched + 1, Some(now), None);
                    *distance = self.distance_from(grid);
                }
                self.miss = distance.map(|_| Miss { moment: now, wrong_cells: usize::MAX });
            }
            Some(wrong_cells) if self.miss.is_none_or(|miss| wrong_cells < miss.wrong_cells) => {
                self.miss = Some(Miss { moment: now, wrong_cells });
            }
            _ => {}
        }
        Continue(())
    }

    /// In how many cells the log's next grid, if there is one, differs from `grid`.
    fn distance_from(&self, grid: &Grid) -> Option<usize> {
        let next = self.reading.grids.get(self.matched)?;
        Some(next.grid.cells().iter().zip(grid.cells()).filter(|(a, b)| a != b).count())
    }

    /// The same line-up under each form of each known mistake.
    fn rivals(&self, input: &Input<P>) -> impl Iterator<Item = (&'static Mistake<P>, Self)> {
        let uneven = self.miss.filter(|_| self.schedule == Schedule::Uneven);
        let last_step = uneven.map_or(usize::MAX, |miss| miss.moment.step);
        let forms = P::MISTAKES
            .iter()
            .flat_map(|mistake| (0..mistake.forms()).map(move |form| (mistake, form)));
        forms.map(move |form| {
            (
                form.0,
                Self::new(self.reading, self.schedule, self.habit).run(
                    input,
                    Some(form),
                    last_step,
                ),
            )
        })
    }

    /// The known mistakes that give exactly the wrong grid, or that stop where the log stops. Of
    /// several, those that go on to give the most of the log.
    pub fn mistakes(&self, input: &Input<P>) -> Vec<&'static Mistake<P>> {
        let stops_early = self.cut_short && matches!(self.schedule, Schedule::Phases { .. });
        if self.miss.is_none() && !stops_early {
            return Vec::new();
        }
        let explains = |rival: &Self| {
            if stops_early {
                rival.miss.is_none() && !rival.cut_short
            } else {
                rival.matched > self.matched
            }
        };
        let found: Vec<_> = self
            .rivals(input)
            .filter(|(_, rival)| explains(rival))
            .map(|(mistake, rival)| (mistake, rival.matched))
            .collect();
        let most = found.iter().map(|(_, matched)| *matched).max();
        let mut best: Vec<_> = found
            .iter()
            .filter(|(_, matched)| Some(*matched) == most)
            .map(|(mistake, _)| *mistake)
            .collect();
        best.dedup_by_key(|mistake| mistake.id);
        best
    }

    /// The right grid at `moment`, and a line that says what made it.
    pub fn grid_at(&self, input: &Input<P>, moment: Moment) -> (Grid, String) {
        let (mut found, mut frames) = ((input.grid(), String::new()), 0);
        let _ = P::simulate(input, &self.rules(), &mut |frame| {
            frames += 1;
            if frames == moment.frame {
                let caption = frame.scene.caption(lang());
                found = (frame.grid.clone(), t!("There, {caption}.\n", "이때 {caption}.\n"));
            }
            if frames < moment.frame { Continue(()) } else { Break(()) }
        });
        found
    }
}
