//! The plain simulation: for each pair `d s`, move, rain, copy and evaporate.

use std::ops::ControlFlow;

use shark_core_grid::{Answer, Dir, Frame, Grid, Observer, Pos, Problem};

use crate::input::moves;
use crate::scene::{COPY, EVAPORATE, MOVE, RAIN, Sky};
use crate::{Input, Rain};

/// The total water, in time proportional to M × N².
pub fn solve(input: &Input) -> Answer {
    Rain::solve_plainly(input)
}

/// The rules, part by part, so that a mistake can replace one. The default is the right ones.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The first clouds, each as (rows above the last row, column).
    pub(crate) first_clouds: [(i32, i32); 4],
    /// The direction that `d` stands for.
    pub(crate) heading: fn(u32) -> Dir,
    pub(crate) rain: fn(&mut Grid, &mut [Pos]),
    pub(crate) copy: fn(&Rules, &mut Grid, &[Pos]),
    /// The neighbour in a diagonal direction, which may be off the grid.
    pub(crate) diagonal: fn(&Grid, Pos, Dir) -> Pos,
    /// Marks the cells that make no cloud, given the water and the clouds before and after their move.
    pub(crate) spare: fn(&mut Grid<bool>, &Grid, &[Pos], &[Pos]),
    /// The least water that makes a cloud, given whether this is the last step.
    pub(crate) enough: fn(bool) -> i64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            first_clouds: [(0, 0), (0, 1), (1, 0), (1, 1)],
            heading: |d| Dir::Left.turned(d as i32 - 1),
            rain,
            copy,
            diagonal: |_, at, dir| at.step(dir, 1),
            spare: |spared, _, _, rained_on| mark_only(spared, rained_on),
            enough: |_| 2,
        }
    }
}

impl Rules {
    pub(crate) fn simulate(
        &self,
        input: &Input,
        observer: &mut Observer<'_>,
    ) -> ControlFlow<(), Answer> {
        let mut water = input.grid();
        let side = water.side();
        let all: Vec<Pos> = water.positions().collect();
        let mut spared = Grid::from_fn(side, |_| false);
        let mut clouds =
            self.first_clouds.map(|(up, col)| Pos::new(side as i32 - 1 - up, col)).to_vec();

        for (step, &[d, s]) in (1..).zip(moves(input)) {
            let (dir, distance) = ((self.heading)(d), s as i32);
            let before = clouds;
            let mut show = |phase, water: &Grid, clouds: &[Pos]| {
                let sky = Sky { phase, water, before: &before, clouds, dir, distance };
                observer(&Frame::new(step, phase, water, &all, &sky))
            };

            clouds = before.iter().map(|cloud| wrap(cloud.step(dir, distance), side)).collect();
            show(MOVE, &water, &clouds)?;

            (self.rain)(&mut water, &mut clouds);
            show(RAIN, &water, &clouds)?;

            (self.copy)(self, &mut water, &clouds);
            show(COPY, &water, &clouds)?;

            (self.spare)(&mut spared, &water, &before, &clouds);
            clouds = evaporate(&mut water, &spared, (self.enough)(step == input.shape().steps));
            show(EVAPORATE, &water, &clouds)?;
        }
        ControlFlow::Continue(Answer::new([water.total()]))
    }

    /// The diagonal neighbours of `at` that hold water.
    pub(crate) fn wet_diagonals(&self, water: &Grid, at: Pos) -> Vec<Pos> {
        let diagonals = Dir::DIAGONALS.map(|dir| (self.diagonal)(water, at, dir));
        diagonals
            .into_iter()
            .filter(|&next| water.get(next).is_some_and(|&held| held > 0))
            .collect()
    }
}

pub(crate) fn wrap(at: Pos, side: usize) -> Pos {
    Pos::new(at.row.rem_euclid(side as i32), at.col.rem_euclid(side as i32))
}

pub(crate) fn rain(water: &mut Grid, clouds: &mut [Pos]) {
    for &mut at in clouds {
        water[at] += 1;
    }
}

/// Only wet cells gain here, so the order of the cells cannot matter.
fn copy(rules: &Rules, water: &mut Grid, rained_on: &[Pos]) {
    for &at in rained_on {
        water[at] += rules.wet_diagonals(water, at).len() as i64;
    }
}

pub(crate) fn mark_only(marks: &mut Grid<bool>, cells: &[Pos]) {
    *marks = Grid::from_fn(marks.side(), |_| false);
    cells.iter().for_each(|&at| marks[at] = true);
}

/// Gives the new clouds.
fn evaporate(water: &mut Grid, spared: &Grid<bool>, enough: i64) -> Vec<Pos> {
    let clouds: Vec<Pos> =
        water.positions().filter(|&at| water[at] >= enough && !spared[at]).collect();
    clouds.iter().for_each(|&at| water[at] -= 2);
    clouds
}
