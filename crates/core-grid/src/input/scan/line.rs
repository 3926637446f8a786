//! Scans one line of numbers, 32 bytes at a time.
//!
//! Every byte of a block is treated as if a number ended there: its value is worked out from the
//! block and its neighbours to the left, with no branch. Two numbers cannot end on adjacent bytes,
//! so each 16-bit lane holds at most one real value, and one shuffle packs those together.

use fearless_simd::{mask8x32, prelude::*, u8x32, u16x16, u32x8};

pub const BLOCK: usize = 32;
/// The most digits a number may have, and so how far a block looks to its left.
pub const DIGITS: usize = 8;
/// A block stores all its lanes, used or not, so its destination needs this much to spare.
pub const SPARE: usize = BLOCK / 2;

/// Scans the line at `start` into `out`. Gives the start of the next line and the largest number.
#[inline(always)]
pub fn scan<S: Simd, T: Lane>(
    simd: S,
    text: &[u8],
    start: usize,
    out: &mut [T],
    count: usize,
) -> Option<(usize, u32)> {
    let mut at = start;
    let mut found = 0;
    loop {
        let block = Block { simd, bytes: text.get(at - DIGITS..)?.first_chunk()? };
        let is_digit = block.digits(0).1;
        let ends = is_digit & !block.digits(-1).1;
        let others = (!(is_digit | block.bytes(0).simd_eq(b' '))).to_bitmask();
        // All bits below the first byte that is neither a digit nor a space.
        let in_line = others.wrapping_sub(1) & !others;

        let too_long = T::store(&block, ends, out.get_mut(found..)?.first_chunk_mut()?);
        if too_long.to_bitmask() & in_line != 0 {
            return None;
        }
        found += (ends.to_bitmask() & in_line).count_ones() as usize;
        if others != 0 {
            at += others.trailing_zeros() as usize;
            at += usize::from(text[at] == b'\r');
            if text[at] != b'\n' || found != count {
                return None;
            }
            let largest = out[..count].iter().fold(T::default(), |largest, &n| largest.max(n));
            return Some((at + 1, largest.into()));
        }
        at += BLOCK;
    }
}

/// A block of text with the bytes around it.
pub struct Block<'a, S> {
    simd: S,
    bytes: &'a [u8; DIGITS + BLOCK + 1],
}

impl<S: Simd> Block<'_, S> {
    /// For each byte of the block, the byte `back` places to its left.
    #[inline(always)]
    fn bytes(&self, back: isize) -> u8x32<S> {
        u8x32::from_slice(self.simd, &self.bytes[(DIGITS as isize - back) as usize..][..BLOCK])
    }

    /// Those bytes as digits, and which of them are digits.
    #[inline(always)]
    fn digits(&self, back: isize) -> (u8x32<S>, mask8x32<S>) {
        let digits = self.bytes(back) - b'0';
        (digits, digits.simd_le(9))
    }

    /// The two-digit values that end `back` places left of each number in `going`, a lane each.
    /// Numbers that have no digit further left drop out of `going`.
    #[inline(always)]
    fn two_digits(&self, back: isize, going: &mut mask8x32<S>) -> u16x16<S> {
        let zero = u8x32::splat(self.simd, 0);
        let ones: u16x16<S> = going.select(self.digits(back).0, zero).bitcast();
        let (tens, is_digit) = self.digits(back + 1);
        *going &= is_digit;
        let tens: u16x16<S> = going.select(tens, zero).bitcast();
        *going &= self.digits(back + 2).1;
        let either_byte = tens * 10 + ones;
        (either_byte & 0xff) + (either_byte >> 8)
    }

    /// Four digits in the same way, with the lanes of `ends` packed to the front.
    #[inline(always)]
    fn four_digits(&self, back: isize, ends: mask8x32<S>, going: &mut mask8x32<S>) -> u16x16<S> {
        let values = self.two_digits(back, going) + self.two_digits(back + 2, going) * 100;
        let lanes: u16x16<S> = ends.to_vector().bitcast();
        let used = mask8x32::from_vector(lanes.simd_ne(0).to_vector().bitcast());
        values.to_bytes().compress(used).bitcast()
    }
}

/// A width that numbers are stored in.
pub trait Lane: Copy + Default + Ord + Into<u32> {
    /// Stores the numbers that end on `ends`, and says which of them have too many digits.
    fn store<S: Simd>(block: &Block<S>, ends: mask8x32<S>, out: &mut [Self; SPARE]) -> mask8x32<S>;
}

impl Lane for u16 {
    #[inline(always)]
    fn store<S: Simd>(block: &Block<S>, ends: mask8x32<S>, out: &mut [u16; SPARE]) -> mask8x32<S> {
        let mut going = ends;
        block.four_digits(0, ends, &mut going).store_slice(out);
        going
    }
}

impl Lane for u32 {
    #[inline(always)]
    fn store<S: Simd>(block: &Block<S>, ends: mask8x32<S>, out: &mut [u32; SPARE]) -> mask8x32<S> {
        let mut going = ends;
        let low: (u32x8<S>, u32x8<S>) = block.four_digits(0, ends, &mut going).widen();
        let high = block.four_digits(4, ends, &mut going).widen();
        (low.0 + high.0 * 10_000).store_slice(&mut out[..8]);
        (low.1 + high.1 * 10_000).store_slice(&mut out[8..]);
        going
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::vector;

    fn scan_line<T: Lane>(level: Level, line: &str, count: usize) -> Option<Vec<u32>> {
        let text = [&[0; DIGITS], line.as_bytes(), b"\n12345678901 x", &[0; BLOCK + 1]].concat();
        let mut out = vec![T::default(); count + SPARE];
        let (next, largest) = dispatch!(level, simd => scan(simd, &text, DIGITS, &mut out, count))?;
        let numbers: Vec<u32> = out[..count].iter().map(|&number| number.into()).collect();
        assert_eq!(next, DIGITS + line.len() + 1);
        assert_eq!(largest, numbers.iter().copied().max().unwrap_or(0));
        Some(numbers)
    }

    fn plainly(line: &str, count: usize, digits: usize) -> Option<Vec<u32>> {
        let words =
            line.strip_suffix('\r').unwrap_or(line).split(' ').filter(|word| !word.is_empty());
        let numbers = words.map(|word| word.parse().ok().filter(|_| word.len() <= digits));
        numbers.collect::<Option<Vec<u32>>>().filter(|numbers| numbers.len() == count)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn every_back_end_scans_as_a_plain_parser_does(
            line in "( {0,2}[0-9]{1,4} ){0,40}([0-9]{1,9} ){0,2}[0-9 ]{0,6}[\r/:]?[7 ]?",
            miscount in prop::sample::select(vec![0, 0, 0, 1, -1]),
        ) {
            let count = line.split_whitespace().count().saturating_add_signed(miscount);
            for level in vector::all() {
                prop_assert_eq!(scan_line::<u16>(level, &line, count), plainly(&line, count, 4));
                prop_assert_eq!(scan_line::<u32>(level, &line, count), plainly(&line, count, 8));
            }
        }
    }
}
