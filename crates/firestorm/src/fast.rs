//! The tuned solver. It works on 64 cells at a time, and never moves an amount.
//!
//! Melting depends only on which cells have ice, and 64 cells of that are one word. A grid is cut
//! into *tiles* of 64 such words; one tile holds the largest contest grid.
//!
//! Any number of rotations at any levels come to one `Turn`. A step turns the map of the ice to
//! where it is now, finds the cells that melt, and turns those back.
//!
//! The amounts stay where they started, as bit planes, so 64 of them lose 1 in a few operations.
//! No cell can lose more than Q, so only that much of an amount goes into the planes.
//!
//! Nothing can overflow: the only sums are of at most 2^18 cells of at most 1,000,000, in 64 bits.

mod groups;
mod turn;

use fearless_simd::{Level, Simd, dispatch};
use shark_core_grid::{Answer, vector};

use self::groups::largest_group;
use self::turn::Turn;
use crate::Input;

/// Bit c of word r is the cell in row r and column c.
type Tile = [u64; 64];

/// The total ice and the size of the largest group, in time proportional to Q times the cells.
pub fn solve(input: &Input) -> Answer {
    solve_on(vector::best(), input)
}

fn solve_on(level: Level, input: &Input) -> Answer {
    dispatch!(level, simd => run(simd, input))
}

#[inline(always)]
fn run<S: Simd>(simd: S, input: &Input) -> Answer {
    let across = input.shape().side.div_ceil(64);
    let (mut planes, depth) = bit_planes(input, across);
    let mut total = input.amounts().map(i64::from).sum::<i64>() - sum(&planes, depth);

    let blank = vec![[0; 64]; across * across];
    let mut ice = blank.clone();
    let mut turned = blank.clone();
    let mut melting = blank;
    let mut turn = Turn::default();
    // Nothing is melting yet, so this only maps the ice.
    subtract(&mut planes, depth, &melting, &mut ice);
    for &level in input.steps() {
        turn = turn.then(level);
        turn.apply(simd, &ice, &mut turned, across);
        let any_melts = map_exposed(&turned, &mut melting, across);
        if !any_melts {
            // Some corner of the ice is always exposed, so there is none left.
            break;
        }
        turn.undone().apply(simd, &melting, &mut turned, across);
        subtract(&mut planes, depth, &turned, &mut ice);
    }
    total += sum(&planes, depth);
    turn.apply(simd, &ice, &mut turned, across);
    Answer::new([total, largest_group(&mut turned, across)])
}

/// The amounts, capped at Q + 1, as `depth` planes for each tile, the lowest bit first.
#[inline(always)]
fn bit_planes(input: &Input, across: usize) -> (Vec<Tile>, usize) {
    let side = input.shape().side;
    let cap = input.largest().min(input.shape().steps as u32 + 1);
    let depth = cap.max(1).ilog2() as usize + 1;
    let mut planes = vec![[0; 64]; across * across * depth];
    let mut amounts = input.amounts();
    for (row, tile_col) in (0..side).flat_map(|row| (0..across).map(move |col| (row, col))) {
        let mut word = [0; 64];
        for (cell, amount) in word.iter_mut().zip(amounts.by_ref().take(side.min(64))) {
            *cell = u64::from(amount.min(cap));
        }
        let tile = row / 64 * across + tile_col;
        for (bit, plane) in planes[tile * depth..][..depth].iter_mut().enumerate() {
            plane[row % 64] = (0..64).fold(0, |bits, col| bits | (word[col] >> bit & 1) << col);
        }
    }
    (planes, depth)
}

#[inline(always)]
fn sum(planes: &[Tile], depth: usize) -> i64 {
    let ones = |plane: &Tile| plane.iter().map(|word| i64::from(word.count_ones())).sum::<i64>();
    planes.iter().zip((0..depth).cycle()).map(|(plane, bit)| ones(plane) << bit).sum()
}

/// Takes 1 from the cells in `melting`, and maps the cells that still have `ice`.
#[inline(always)]
fn subtract(planes: &mut [Tile], depth: usize, melting: &[Tile], ice: &mut [Tile]) {
    // Sixteen rows of borrows stay in registers all the way through the planes.
    const ROWS: usize = 16;
    for ((planes, melting), ice) in planes.chunks_exact_mut(depth).zip(melting).zip(ice) {
        for part in 0..64 / ROWS {
            let mut borrow = melting.as_chunks::<ROWS>().0[part];
            let mut any = [0; ROWS];
            for plane in planes.iter_mut() {
                let words = &mut plane.as_chunks_mut::<ROWS>().0[part];
                for row in 0..ROWS {
                    words[row] ^= borrow[row];
                    borrow[row] &= words[row];
                    any[row] |= words[row];
                }
            }
            ice.as_chunks_mut::<ROWS>().0[part] = any;
        }
    }
}

/// Maps the ice with fewer than three icy neighbours, and says whether there is any.
#[inline(always)]
fn map_exposed(ice: &[Tile], melting: &mut [Tile], across: usize) -> bool {
    let mut any = 0;
    for (index, melting) in melting.iter_mut().enumerate() {
        let row = index / across;
        let col = index % across;
        let beside = |exists: bool, index: usize| if exists { &ice[index] } else { &[0; 64] };
        let west = beside(col > 0, index.wrapping_sub(1));
        let east = beside(col + 1 < across, index + 1);
        let mut rows = [0; 66];
        rows[0] = beside(row > 0, index.wrapping_sub(across))[63];
        rows[1..65].copy_from_slice(&ice[index]);
        rows[65] = beside(row + 1 < across, index + across)[0];
        for r in 0..64 {
            let up = rows[r];
            let own = rows[r + 1];
            let down = rows[r + 2];
            let left = own << 1 | west[r] >> 63;
            let right = own >> 1 | east[r] << 63;
            let three = up & down & (left | right) | left & right & (up | down);
            melting[r] = own & !three;
            any |= melting[r];
        }
    }
    any != 0
}

#[cfg(test)]
mod tests {
    use shark_core_grid::Rng;
    use shark_core_grid::testing::{assert_agree, assert_agree_on_kinds};

    use super::*;

    #[test]
    fn agrees_with_the_rules_at_every_size() {
        assert_agree_on_kinds(solve_on, &[0, 1, 2, 3, 4, 5], 12, 20);
        assert_agree_on_kinds(solve_on, &[6], 1000, 1);
        assert_agree_on_kinds(solve_on, &[6, 7], 6, 4);
        assert_agree_on_kinds(solve_on, &[9], 3, 1);
    }

    #[test]
    fn agrees_when_turns_move_whole_tiles() {
        let mut rng = Rng::new(1);
        let levels = vec![9, 7, 8, 9, 6, 8, 9, 7, 9];
        assert_agree(solve_on, &Input::new(9, levels, |_| rng.sometimes(80, 1..=12)).unwrap());
    }

    #[test]
    fn agrees_on_both_sides_of_the_cap_on_amounts() {
        let mut rng = Rng::new(2);
        for steps in [0, 1, 6, 7, 8, 255, 10_000] {
            for top in [steps, steps + 1, steps + 2, 1_000_000] {
                let levels: Vec<u32> = (0..steps).map(|_| rng.pick(0..=2)).collect();
                let cell = |_| if rng.pick(0..=3) == 0 { 0 } else { top };
                assert_agree(solve_on, &Input::new(2, levels, cell).unwrap());
            }
        }
    }
}
