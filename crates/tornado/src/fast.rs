//! The tuned solver. It reads each cell once and never writes to the grid.
//!
//! Sand that lands on a visited cell stays there, so only sand that lands further along the spiral
//! matters. That is kept in a *lane* for each leg still to come. The outer side of leg k is leg
//! k + 4, and beyond that lies leg k + 8. Legs past the last are off the grid, so what is left in
//! the lanes at the end is the answer.
//!
//! Along a leg, only the sand carried straight ahead (α and the 5%) depends on the move before.
//! That chain runs alone. The outer shares are then added for the whole leg at once, in vectors.
//! The inner shares land on visited cells, except at the leg's end.
//!
//! Each move waits for one load, and the processor fetches the cells ahead meanwhile. So there is
//! little to gain by fetching them first, or by running stretches of the chain side by side.
//!
//! # Why the lanes cannot overflow
//!
//! Before it is blown, a cell receives one α (at most 55% + 9), at most one 5%, and side shares
//! that add up to at most 20%. So if no cell starts above C and none has yet been blown with more
//! than S = 5 (C + 9), the next holds at most C + 9 + 0.8 S = S. For C = 1,000 that is 5,045, and
//! seven times as much fits 16 bits. For C = 1,000,000 it fits 32.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

use fearless_simd::{Level, dispatch};
use shark_core_grid::{Answer, Cells, vector};

use crate::Input;

/// The largest starting amount that 16-bit lanes are used for.
const NARROW: u32 = 1000;
/// How many legs ahead sand can land, rounded up to a power of two.
const LANES: usize = 16;

/// The sand that lands outside the grid. Takes time proportional to N², and memory to N.
pub fn solve(input: &Input) -> Answer {
    solve_on(vector::best(), input)
}

fn solve_on(level: Level, input: &Input) -> Answer {
    let side = input.shape().side;
    let compute = |rest, carried| alpha(rest + carried);
    let lost = match input.cells() {
        Cells::Narrow(cells) if input.largest() <= NARROW => {
            // One load is quicker than five divisions. Its address does the addition too, so that
            // the chain waits for nothing else.
            let table: Vec<u16> = (0..=5 * (input.largest() as u16 + 9)).map(alpha).collect();
            let table = &table[..];
            let look_up =
                move |rest: u32, carried: u32| table[rest as usize..][carried as usize].into();
            dispatch!(level, _ => run::<_, u16>(cells, side, look_up))
        }
        Cells::Narrow(cells) => dispatch!(level, _ => run::<_, u32>(cells, side, compute)),
        Cells::Wide(cells) => dispatch!(level, _ => run::<_, u32>(cells, side, compute)),
    };
    Answer::new([lost])
}

#[inline(always)]
fn run<Cell: Copy + Into<u32>, T: Sand>(
    cells: &[Cell],
    side: usize,
    alpha_of_sum: impl Fn(u32, u32) -> u32,
) -> i64 {
    let zero = T::default();
    let mut lanes = vec![vec![zero; side + 6]; LANES];
    // The amounts blown along a leg, with two zeros on either side.
    let mut padded = vec![zero; side + 4];
    let mut at = side * side / 2;
    let mut lost = 0;
    let last_leg = 2 * (side - 1);
    // From a cell to the next, going left, down, right and up.
    let strides = [-1, side as isize, 1, -(side as isize)];

    for leg in 0..=last_leg {
        let len = leg / 2 + 1;
        let stride = strides[leg % 4];
        // At its full length the last leg would end one cell off the grid.
        let moves = if leg == last_leg { len - 1 } else { len };
        let blown = &mut padded[2..][..moves];
        let lane = &mut lanes[leg % LANES][..moves];

        // What is in the air: α and a 5% for the next cell, and a 5% for the one after it.
        let mut carried = 0;
        let mut next_five = 0;
        let mut later_five = 0;
        for (blown, &landed) in blown.iter_mut().zip(lane.iter()) {
            at = at.wrapping_add_signed(stride);
            let rest = cells[at].into() + landed.into() + next_five;
            let sand = rest + carried;
            carried = alpha_of_sum(rest, carried);
            next_five = later_five;
            later_five = sand.percent(5);
            *blown = T::narrow(sand);
        }
        lane.fill(zero);
        if leg == last_leg {
            lost = i64::from(carried + next_five);
        }

        throw_outwards(&mut lanes, leg, &padded[..len + 4]);
        turn_corner(&mut lanes, leg, padded[len], padded[len + 1]);
    }
    lost + lanes.iter().flatten().map(|&sand| i64::from(sand.into())).sum::<i64>()
}

/// Throws the shares on a leg's outer side onto the two legs that run beside it.
#[inline(always)]
fn throw_outwards<T: Sand>(lanes: &mut [Vec<T>], leg: usize, padded: &[T]) {
    let len = padded.len() - 2;
    let near = &mut lanes[(leg + 4) % LANES][..len];
    for i in 0..len {
        near[i] += padded[i].percent(10) + padded[i + 1].percent(7) + padded[i + 2].percent(1);
    }
    for (far, &sand) in lanes[(leg + 8) % LANES].iter_mut().zip(padded) {
        *far += sand.percent(2);
    }
}

/// Throws what the last two cells of a leg send ahead and to the inner side.
#[inline(always)]
fn turn_corner<T: Sand>(lanes: &mut [Vec<T>], leg: usize, before_last: T, last: T) {
    let mut throw = |ahead: usize, cell: usize, sand: T| lanes[(leg + ahead) % LANES][cell] += sand;
    throw(1, 0, last.percent(7) + before_last.percent(10));
    throw(5, 0, alpha(last) + before_last.percent(5));
    throw(5, 1, last.percent(10));
    throw(9, 1, last.percent(5));
    // Next to the centre, the spiral is so tight that inner shares reach across it.
    if leg == 0 {
        throw(2, 0, last.percent(1));
        throw(6, 0, last.percent(2));
    } else {
        throw(1, 1, last.percent(2));
    }
    if leg == 2 {
        throw(2, 0, before_last.percent(2));
    }
}

#[inline(always)]
fn alpha<T: Sand>(sand: T) -> T {
    let one_side = sand.percent(1) + sand.percent(2) + (sand.percent(7) + sand.percent(10));
    sand - sand.percent(5) - (one_side + one_side)
}

/// An amount in a lane. The narrower it is, the more of them a vector holds.
trait Sand:
    Copy
    + Default
    + From<u8>
    + Into<u32>
    + AddAssign
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    /// `sand`, which is known to fit.
    fn narrow(sand: u32) -> Self;

    #[inline(always)]
    fn percent(self, percent: u8) -> Self {
        match 100 % percent {
            0 => self / (100 / percent).into(),
            _ => self * percent.into() / 100.into(),
        }
    }
}

impl Sand for u16 {
    fn narrow(sand: u32) -> Self {
        sand as u16
    }
}

impl Sand for u32 {
    fn narrow(sand: u32) -> Self {
        sand
    }
}

#[cfg(test)]
mod tests {
    use shark_core_grid::testing::{assert_agree, assert_agree_on_kinds};
    use shark_core_grid::{Problem, Rng};

    use super::*;
    use crate::Tornado;

    #[test]
    fn agrees_with_the_rules_at_every_size() {
        assert_agree_on_kinds(solve_on, &[1, 3, 5, 7, 9, 11, 17, 33], 0, 25);
        assert_agree_on_kinds(solve_on, &[499], 0, 1);
    }

    #[test]
    fn agrees_on_both_sides_of_each_change_of_width() {
        let mut rng = Rng::new(1);
        for top in [1000, 1001, 9999, 10_000, 65_535, 65_536, 1_000_000] {
            for size in [1, 3, 5, 101] {
                assert_agree(solve_on, &Input::new(size, vec![], |_| top).unwrap());
                assert_agree(solve_on, &Input::new(size, vec![], |_| rng.pick(0..=top)).unwrap());
            }
        }
    }

    /// The premise of the bound in the module comment, checked against the plain rules.
    #[test]
    fn a_cell_receives_at_most_four_fifths_before_it_is_blown() {
        let input = Input::new(15, vec![], |_| 100).unwrap();
        let mut received = shark_core_grid::Grid::from_fn(15, |_| (0, 0));
        Tornado::watch(&input, None, |frame| {
            let (percent, alphas) = received[frame.scene.marked()[0]];
            assert!(percent + 55 * alphas <= 80 && alphas <= 1, "at step {}", frame.step);
            for arrow in frame.scene.arrows().iter().filter(|arrow| frame.grid.contains(arrow.to)) {
                match arrow.share.map(|share| share.0.trim_end_matches('%').parse::<u32>()) {
                    Some(Ok(percent)) => received[arrow.to].0 += percent,
                    Some(Err(_)) => received[arrow.to].1 += 1,
                    None => {}
                }
            }
        });
        assert!((0..100_u32).all(|sand| alpha(sand) * 100 <= sand * 55 + 900));
    }
}
