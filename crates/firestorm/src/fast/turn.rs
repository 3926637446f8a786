//! Rotations, composed before anything moves.
//!
//! A clockwise rotation at level L takes (r, c) to (c, !r) in each of the low L bits of the
//! coordinates, and in each bit on its own. So after any rotations, each bit has had 0 to 3 quarter
//! turns: its r is flipped or not, its c is flipped or not, and if just one is, they change places.

use fearless_simd::{prelude::*, u8x16, u8x32, u64x4};

use super::Tile;

/// The bits of a cell's row, and of its column, that are flipped.
#[derive(Clone, Copy, Default)]
pub struct Turn {
    rows: usize,
    cols: usize,
}

/// `NIBBLES[flips][nibble]` has bit `b ^ flips` set for each bit `b` of the nibble.
const NIBBLES: [[u8; 16]; 8] = {
    let mut table = [[0; 16]; 8];
    let mut index = 0;
    while index < 8 * 16 * 4 {
        let flips = index / 64;
        let nibble = index / 4 % 16;
        let bit = index % 4;
        table[flips][nibble] |= (nibble as u8 >> bit & 1) << (bit ^ flips);
        index += 1;
    }
    table
};

impl Turn {
    /// This turn, and then a rotation at `level`.
    pub fn then(self, level: u32) -> Self {
        let Self { rows, cols } = self;
        let low = (1 << level) - 1;
        Self { rows: mix(rows, !cols, low), cols: mix(cols, rows, low) }
    }

    /// The turn that puts everything back.
    pub fn undone(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// Turns a map that is `across` tiles wide.
    #[inline(always)]
    pub fn apply<S: Simd>(self, simd: S, from: &[Tile], to: &mut [Tile], across: usize) {
        let swaps = self.rows ^ self.cols;
        for (index, tile) in from.iter().enumerate() {
            // The bits above the sixth move whole tiles.
            let row = (index >> across.ilog2()) ^ (self.rows >> 6);
            let col = (index & (across - 1)) ^ (self.cols >> 6);
            let to = &mut to[mix(row, col, swaps >> 6) * across + mix(col, row, swaps >> 6)];
            self.flip(simd, tile, to);
            swap::<1>(to, swaps);
            swap::<2>(to, swaps);
            swap::<4>(to, swaps);
            swap::<8>(to, swaps);
            swap::<16>(to, swaps);
            swap::<32>(to, swaps);
        }
    }

    /// All flips at once. They reorder groups of four rows, the bytes of a group, and the bits of a
    /// byte.
    #[inline(always)]
    fn flip<S: Simd>(self, simd: S, from: &Tile, to: &mut Tile) {
        let bytes = (self.rows % 4 * 8 + self.cols / 8 % 8) as u8;
        let bytes = u8x32::from_fn(simd, |byte| byte as u8) ^ bytes;
        let low = u8x32::block_splat(u8x16::from_slice(simd, &NIBBLES[self.cols % 8]));
        let high = u8x32::block_splat(u8x16::from_slice(simd, &NIBBLES[(self.cols % 8) ^ 4]));
        for (index, to) in to.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let group =
                u64x4::from_slice(simd, &from.as_chunks::<4>().0[index ^ (self.rows / 4 % 16)]);
            let group = group.swizzle_dyn(bytes);
            let group = low.swizzle_dyn_within_blocks(group.to_bytes() & 15)
                | high.swizzle_dyn_within_blocks((group >> 4).to_bytes() & 15);
            u64x4::from_bytes(group).store_slice(to);
        }
    }
}

/// `other` in the bits of `mask`, and `own` elsewhere.
fn mix(own: usize, other: usize, mask: usize) -> usize {
    own & !mask | other & mask
}

/// If `swaps` has the bit `HALF`, the top right and bottom left quarters of each block of side
/// 2 × `HALF` change places.
#[inline(always)]
fn swap<const HALF: usize>(tile: &mut Tile, swaps: usize) {
    let left = u64::MAX / ((1 << HALF) + 1);
    if swaps & HALF != 0 {
        for block in tile.chunks_exact_mut(2 * HALF) {
            for row in 0..HALF {
                let differ = (block[row] >> HALF ^ block[row + HALF]) & left;
                block[row] ^= differ << HALF;
                block[row + HALF] ^= differ;
            }
        }
    }
}
