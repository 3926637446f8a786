//! The tuned solver. Clouds are a mask over the grid, so each phase is a straight loop with no
//! branch, which the compiler turns into vector code.
//!
//! The rows lie end to end with one dry cell between them and a dry row above and below. The
//! diagonal neighbours of any cell are then at four fixed offsets, and the edges need no care.
//!
//! A cell gains at most 5 in a step, so it stays under 1,000,000 + 5 × 10,000, which fits 32 bits.

use fearless_simd::{Level, dispatch};
use shark_core_grid::{Answer, vector};

use crate::Input;
use crate::input::moves;

/// The total water, in time proportional to M × N².
pub fn solve(input: &Input) -> Answer {
    solve_on(vector::best(), input)
}

fn solve_on(level: Level, input: &Input) -> Answer {
    dispatch!(level, _ => run(input))
}

#[inline(always)]
fn run(input: &Input) -> Answer {
    let side = input.shape().side;
    let width = side + 1;
    let len = side * width;
    let mut water = vec![0; len];
    let cells = water.chunks_exact_mut(width).flat_map(|row| &mut row[..side]);
    cells.zip(input.amounts()).for_each(|(cell, amount)| *cell = amount);

    let mut clouds = vec![0_u8; len];
    for row in side - 2..side {
        clouds[row * width..][..2].fill(1);
    }
    let mut moved = vec![0_u8; len];
    let mut wet = vec![0_u8; len + 2 * width + 2];

    for &[d, s] in moves(input) {
        move_clouds(&clouds, &mut moved, side, d, s);

        // Slices of one known length need no bounds checks.
        let water = &mut water[..len];
        let clouds = &mut clouds[..len];
        let moved = &moved[..len];
        for ((wet, &held), &cloud) in wet[width + 1..].iter_mut().zip(&*water).zip(moved) {
            *wet = u8::from(held != 0) | cloud;
        }
        let diagonals = [0, 2, 2 * width, 2 * width + 2].map(|offset| &wet[offset..][..len]);
        for i in 0..len {
            let gain = 1 + diagonals[0][i] + diagonals[1][i] + diagonals[2][i] + diagonals[3][i];
            let gain_if_rained_on = gain & moved[i].wrapping_neg();
            clouds[i] = u8::from(water[i] >= 2) & !moved[i];
            water[i] = water[i] + u32::from(gain_if_rained_on) - 2 * u32::from(clouds[i]);
        }
    }
    Answer::new([water.iter().map(|&held| i64::from(held)).sum()])
}

/// With wrapping, any move is one down and to the right, and takes two copies a row.
#[inline(always)]
fn move_clouds(clouds: &[u8], moved: &mut [u8], side: usize, d: u32, s: u32) {
    let forwards = s as usize % side;
    let backwards = (side - forwards) % side;
    let down = match d {
        2..=4 => backwards,
        6..=8 => forwards,
        _ => 0,
    };
    let right = match d {
        1 | 2 | 8 => backwards,
        4..=6 => forwards,
        _ => 0,
    };
    let width = side + 1;
    for (row, from) in (down..side).chain(0..down).zip(clouds.chunks_exact(width)) {
        let to = &mut moved[row * width..][..side];
        to[right..].copy_from_slice(&from[..side - right]);
        to[..right].copy_from_slice(&from[side - right..side]);
    }
}

#[cfg(test)]
mod tests {
    use shark_core_grid::testing::{assert_agree, assert_agree_on_kinds};

    use super::*;

    #[test]
    fn agrees_with_the_rules_at_every_size() {
        assert_agree_on_kinds(solve_on, &[2, 3, 4, 5, 7, 16, 31], 12, 20);
        assert_agree_on_kinds(solve_on, &[50], 100, 2);
        assert_agree_on_kinds(solve_on, &[500], 3, 1);
    }

    #[test]
    fn agrees_at_the_hard_limits() {
        let moves = (0..10_000).flat_map(|i| [i % 8 + 1, [0, 1_000_000, i][i as usize % 3]]);
        for size in [2, 3, 7] {
            assert_agree(
                solve_on,
                &Input::new(size, moves.clone().collect(), |_| 1_000_000).unwrap(),
            );
        }
    }
}
