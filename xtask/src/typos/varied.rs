//! Thousands of inputs within the contest limits, to find what the judge's suite misses. They share
//! no generator with it, and most are shapes, since noise alone seldom shows a wrong search.

use anyhow::Result;
use shark_core_grid::{Dir, Grid, Input, Pos, Problem, Rng};

/// How many inputs to make with a side of at most so many cells. One more has the largest size.
const COUNTS: [(usize, usize); 4] = [(5, 1500), (9, 2200), (32, 260), (64, 40)];
/// The most cells times steps of a long run.
const LONG_RUN: u32 = 5000;

pub fn inputs<P: Problem>(seed: u64) -> Result<Vec<Input<P>>> {
    let mut rng = Rng::new(seed);
    let side = |size: u32| P::FORMAT.shape(size, 1).map_or(0, |shape| shape.side);
    let mut sizes = Vec::new();
    let mut narrowest = 0;
    for (widest, count) in COUNTS {
        let fits = |&size: &u32| (narrowest..=widest).contains(&side(size));
        let fitting: Vec<u32> = P::FORMAT.contest_sizes().filter(fits).collect();
        sizes.extend((0..count).map(|_| *rng.choose(&fitting)));
        narrowest = widest + 1;
    }
    sizes.extend(P::FORMAT.contest_sizes().last());
    sizes.into_iter().map(|size| input(&mut rng, size, side(size))).collect()
}

fn input<P: Problem>(rng: &mut Rng, size: u32, side: usize) -> Result<Input<P>> {
    let shapes = [noise, boxes, lattice, maze];
    let shape = rng.choose(&shapes)(rng, side);
    let is_inverted = rng.pick(1..=4) == 1;
    let limit = *P::FORMAT.cell.contest.end();
    let most = *rng.choose(&[1, 2, 3, 5, 12, 40, limit, limit]);
    let least = *rng.choose(&[1, 1, most.div_ceil(2), most]);
    let steps = steps::<P>(rng, size, side);
    let amount = |at| if shape[at] == is_inverted { 0 } else { rng.pick(least..=most) };
    Ok(Input::conforming(size, steps, amount)?)
}

/// The numbers of all steps. Often they are the least allowed, which may keep the grid's shape.
fn steps<P: Problem>(rng: &mut Rng, size: u32, side: usize) -> Vec<u32> {
    let Some(list) = &P::FORMAT.steps else { return Vec::new() };
    let longest = (LONG_RUN / side.pow(2) as u32).clamp(1, *list.count.contest.end());
    let count = match rng.pick(1..=40) {
        1 => rng.pick(1..=longest),
        2..=20 => rng.pick(2..=5),
        _ => 1,
    };
    let is_least = rng.pick(1..=3) == 1;
    let mut numbers = Vec::new();
    for field in (0..count).flat_map(|_| list.fields) {
        let least = *field.contest.start();
        let most = if P::FORMAT.sizing.caps_steps() { size } else { *field.contest.end() };
        numbers.push(if is_least { least } else { rng.pick(least..=most) });
    }
    numbers
}

fn noise(rng: &mut Rng, side: usize) -> Grid<bool> {
    let percent = rng.pick(1..=120);
    Grid::from_fn(side, |_| rng.pick(1..=100) <= percent)
}

/// A few rectangles. Many are lines, and many lie on an edge.
fn boxes(rng: &mut Rng, side: usize) -> Grid<bool> {
    let count = rng.pick(1..=5);
    let last = side as u32 - 1;
    let mut span = || {
        let places = [0, last, rng.pick(0..=last), rng.pick(0..=last)];
        let [one, other] = [*rng.choose(&places), *rng.choose(&places)];
        one.min(other) as i32..=one.max(other) as i32
    };
    let boxes = Vec::from_iter((0..count).map(|_| (span(), span())));
    let is_covered =
        |at: Pos| boxes.iter().any(|(rows, cols)| rows.contains(&at.row) && cols.contains(&at.col));
    Grid::from_fn(side, is_covered)
}

/// Stripes, diagonals or a checkerboard.
fn lattice(rng: &mut Rng, side: usize) -> Grid<bool> {
    let [down, across, shift] = [(); 3].map(|()| rng.pick(0..=3) as i32);
    let period = rng.pick(2..=5) as i32;
    Grid::from_fn(side, |at| (down * at.row + across * at.col + shift) % period != 0)
}

/// Long, winding paths with no circle, dug from a random cell.
fn maze(rng: &mut Rng, side: usize) -> Grid<bool> {
    let mut maze = Grid::from_fn(side, |_| false);
    let [row, col] = [(); 2].map(|()| rng.pick(0..=side as u32 - 1) as i32);
    let mut path = vec![Pos::new(row, col)];
    while let Some(&at) = path.last() {
        maze[at] = true;
        let is_open = |&dir: &Dir| maze.get(at.step(dir, 2)) == Some(&false);
        let open: Vec<Dir> = Dir::EDGES.into_iter().filter(is_open).collect();
        if open.is_empty() {
            path.pop();
        } else {
            let dir = *rng.choose(&open);
            maze[at.step(dir, 1)] = true;
            path.push(at.step(dir, 2));
        }
    }
    maze
}

#[cfg(test)]
mod tests {
    use shark_firestorm::Firestorm;
    use shark_rain::Rain;
    use shark_tornado::Tornado;

    use super::*;

    fn departures<P: Problem>() -> usize {
        let inputs = inputs::<P>(0).unwrap();
        assert!(inputs.len() > 4000);
        inputs.iter().map(|input| input.departures().len()).sum()
    }

    #[test]
    fn every_input_is_within_the_contest_limits() {
        assert_eq!(
            [departures::<Tornado>, departures::<Firestorm>, departures::<Rain>].map(|f| f()),
            [0; 3]
        );
    }
}
