//! The rules as parts that a mistake can replace. A test holds the default equal to `rules.rs`.

use std::ops::ControlFlow;

use shark_core_grid::{Answer, Dir, Grid, Pos};

use crate::Input;
use crate::input::moves;
use crate::rules::{self, After};

/// The rules, part by part, so that a mistake can replace one. The default is the right ones.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The order in which the first four clouds are listed.
    pub(super) first_order: [usize; 4],
    /// The direction that `d` stands for.
    pub(super) direction: fn(u32) -> Dir,
    /// The rain, which may put the clouds in another order.
    pub(super) rain: fn(&mut Grid, &mut [Pos]),
    pub(super) copy: fn(&Rules, &mut Grid, &[Pos]),
    /// The neighbour in a diagonal direction, which may be off a grid of the side given.
    pub(super) diagonal: fn(Pos, Dir, usize) -> Pos,
    /// Updates the marks on the cells that make no cloud.
    pub(super) exclude: fn(&mut Grid<bool>, &Shower<'_>),
    /// The least water that makes a cloud, given whether this is the last step.
    pub(super) enough: fn(bool) -> i64,
}

/// A step, as it stands after the copy.
pub(super) struct Shower<'a> {
    pub water: &'a Grid,
    /// The clouds before their move.
    pub before: &'a [Pos],
    pub rained_on: &'a [Pos],
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            first_order: [0, 1, 2, 3],
            direction: rules::direction,
            rain: |water, clouds| rules::rain(water, clouds),
            copy: |rules, water, rained_on| {
                for &at in rained_on {
                    water[at] += rules.wet_diagonals(water, at).count() as i64;
                }
            },
            diagonal: |at, dir, _| at.step(dir, 1),
            exclude: |marks, shower| mark_only(marks, shower.rained_on),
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
        let mut water = input.grid();
        let side = water.side();
        let mut excluded = Grid::from_fn(side, |_| false);
        let mut clouds = self.first_order.map(|index| rules::first_clouds(side)[index]).to_vec();

        for (step, &[d, s]) in (1..).zip(moves(input)) {
            let dir = (self.direction)(d);
            let distance = s as i32;
            let mut moved = rules::move_clouds(&clouds, dir, distance, side);
            show(After::Move { from: &clouds, dir, distance }, &water, &moved)?;

            (self.rain)(&mut water, &mut moved);
            show(After::Rain, &water, &moved)?;

            (self.copy)(self, &mut water, &moved);
            show(After::Copy, &water, &moved)?;

            let shower = Shower { water: &water, before: &clouds, rained_on: &moved };
            (self.exclude)(&mut excluded, &shower);
            let enough = (self.enough)(step == input.shape().steps);
            clouds = water.positions().filter(|&at| water[at] >= enough && !excluded[at]).collect();
            for &at in &clouds {
                water[at] -= 2;
            }
            show(After::Evaporate, &water, &clouds)?;
        }
        ControlFlow::Continue(Answer::new([water.total()]))
    }

    pub(super) fn wet_diagonals(&self, water: &Grid, at: Pos) -> impl Iterator<Item = Pos> {
        let diagonals = Dir::DIAGONALS.map(|dir| (self.diagonal)(at, dir, water.side()));
        diagonals.into_iter().filter(|&next| water.contains(next) && water[next] > 0)
    }
}

pub(super) fn mark(marks: &mut Grid<bool>, cells: &[Pos]) {
    for &at in cells {
        marks[at] = true;
    }
}

pub(super) fn mark_only(marks: &mut Grid<bool>, cells: &[Pos]) {
    *marks = Grid::from_fn(marks.side(), |_| false);
    mark(marks, cells);
}
