//! The rules as parts that a mistake can replace. A test holds the default equal to `rules.rs`.

use std::ops::ControlFlow;

use shark_core_grid::{Answer, Dir, Grid, Pos};

use crate::Input;
use crate::input::moves;
use crate::rules::{self, After};

/// The rules, part by part, so that a mistake can replace one. The default is the right ones.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The clouds that move after the first step, given the new ones and the first four.
    pub(super) moving: fn(&[Pos], &[Pos]) -> Vec<Pos>,
    /// The direction that `d` stands for, unless it is past the end of the table.
    pub(super) direction: fn(u32) -> Option<Dir>,
    /// Whether a cloud that should move to a cell gets there, on a grid of the side given.
    pub(super) stays_on_the_grid: fn(Pos, usize) -> bool,
    /// The order in which the copy meets the first four clouds.
    pub(super) first_order: [usize; 4],
    /// Whether it meets all clouds in reading order instead.
    pub(super) sorts_clouds: bool,
    pub(super) copy: fn(&Rules, &mut Grid, &[Pos]),
    /// The neighbour in a diagonal direction, which may be off a grid of the side given.
    pub(super) diagonal: fn(Pos, Dir, usize) -> Pos,
    /// Whether new clouds form before the copy.
    pub(super) evaporates_first: bool,
    /// The cells that make no cloud.
    pub(super) excluded: fn(&Weather) -> Grid<bool>,
    /// The least water that makes a cloud, given whether this is the last step.
    pub(super) enough: fn(bool) -> i64,
}

/// All that one phase hands to the next.
#[derive(Clone)]
pub struct Weather {
    pub(crate) water: Grid,
    /// Where the clouds formed.
    pub(crate) clouds: Vec<Pos>,
    /// Where the last clouds moved to.
    pub(crate) rained_on: Vec<Pos>,
    pub(crate) ever_rained_on: Grid<bool>,
}

impl Weather {
    pub(crate) fn at_the_start(input: &Input) -> Self {
        let water = input.grid();
        Self {
            clouds: rules::first_clouds(water.side()).to_vec(),
            rained_on: Vec::new(),
            ever_rained_on: water.map(|_| false),
            water,
        }
    }

    pub(crate) fn rain_on(&mut self, cells: Vec<Pos>) {
        rules::rain(&mut self.water, &cells);
        for &at in &cells {
            self.ever_rained_on[at] = true;
        }
        self.rained_on = cells;
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            moving: |new, _| new.to_vec(),
            direction: |d| Some(rules::direction(d)),
            stays_on_the_grid: |_, _| true,
            first_order: [0, 1, 2, 3],
            sorts_clouds: false,
            copy: |rules, water, rained_on| {
                for &at in rained_on {
                    water[at] += rules.wet_diagonals(water, at).count() as i64;
                }
            },
            diagonal: |at, dir, _| at.step(dir, 1),
            evaporates_first: false,
            excluded: |weather| marks(weather, &weather.rained_on),
            enough: |_| 2,
        }
    }
}

impl Rules {
    /// [`rules::simulate`], by these rules.
    pub(crate) fn simulate(
        &self,
        input: &Input,
        mut show: impl FnMut(After<'_>, &Grid, &[Pos]) -> ControlFlow<()>,
    ) -> ControlFlow<(), Answer> {
        let mut weather = Weather::at_the_start(input);
        for (step, &[d, s]) in (1..).zip(moves(input)) {
            let is_last = step == input.shape().steps;
            let dir = (self.direction)(d).unwrap_or(Dir::Left);
            let moved = self.moved(&weather, step, d, s).unwrap_or(weather.clouds.clone());
            let after = After::Move { from: &weather.clouds, dir, distance: s as i32 };
            show(after, &weather.water, &moved)?;

            weather.rain_on(moved);
            show(After::Rain, &weather.water, &weather.rained_on)?;

            if self.evaporates_first {
                self.evaporate(&mut weather, is_last);
            }
            self.copy(&mut weather, step);
            show(After::Copy, &weather.water, &weather.rained_on)?;

            if !self.evaporates_first {
                self.evaporate(&mut weather, is_last);
            }
            show(After::Evaporate, &weather.water, &weather.clouds)?;
        }
        ControlFlow::Continue(Answer::new([weather.water.total()]))
    }

    /// Where the clouds go in `step`. `None` if they could go anywhere.
    pub(crate) fn moved(&self, weather: &Weather, step: usize, d: u32, s: u32) -> Option<Vec<Pos>> {
        let side = weather.water.side();
        let clouds = match step {
            1 => weather.clouds.clone(),
            _ => (self.moving)(&weather.clouds, &rules::first_clouds(side)),
        };
        let mut moved = rules::move_clouds(&clouds, (self.direction)(d)?, s as i32, side);
        moved.retain(|&at| (self.stays_on_the_grid)(at, side));
        Some(moved)
    }

    pub(crate) fn copy(&self, weather: &mut Weather, step: usize) {
        let mut cells = weather.rained_on.clone();
        if self.sorts_clouds {
            cells.sort();
        } else if step == 1 && cells.len() == self.first_order.len() {
            cells = self.first_order.map(|index| cells[index]).to_vec();
        }
        (self.copy)(self, &mut weather.water, &cells);
    }

    pub(crate) fn evaporate(&self, weather: &mut Weather, is_last: bool) {
        let excluded = (self.excluded)(weather);
        let enough = (self.enough)(is_last);
        let water = &mut weather.water;
        weather.clouds =
            water.positions().filter(|&at| water[at] >= enough && !excluded[at]).collect();
        for &at in &weather.clouds {
            water[at] -= 2;
        }
    }

    pub(super) fn wet_diagonals(&self, water: &Grid, at: Pos) -> impl Iterator<Item = Pos> {
        let diagonals = Dir::DIAGONALS.map(|dir| (self.diagonal)(at, dir, water.side()));
        diagonals.into_iter().filter(|&next| water.contains(next) && water[next] > 0)
    }
}

/// A grid with marks on just these `cells`.
pub(super) fn marks(weather: &Weather, cells: &[Pos]) -> Grid<bool> {
    mark(weather.water.map(|_| false), cells)
}

pub(super) fn mark(mut marks: Grid<bool>, cells: &[Pos]) -> Grid<bool> {
    for &at in cells {
        marks[at] = true;
    }
    marks
}
