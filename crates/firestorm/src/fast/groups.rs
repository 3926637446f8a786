//! The largest group, by a flood fill that takes a whole run of a word's cells at a time.

use super::Tile;

/// Some cells of a row, from which a fill is to spread. They may be off the grid.
struct Seed {
    row: usize,
    /// Which word of the row.
    word: usize,
    cells: u64,
}

/// Wipes out each group of `ice` in turn, and gives the size of the largest.
#[inline(always)]
pub fn largest_group(ice: &mut [Tile], across: usize) -> i64 {
    let mut largest = 0;
    let mut seeds = Vec::new();
    for row in 0..64 * across {
        for word in 0..across {
            while let left @ 1.. = ice[row / 64 * across + word][row % 64] {
                let first_cell = left & left.wrapping_neg();
                seeds.push(Seed { row, word, cells: first_cell });
                largest = largest.max(wipe(ice, across, &mut seeds));
            }
        }
    }
    largest
}

/// Wipes out all the ice that is joined to `seeds`, and counts its cells.
#[inline(always)]
fn wipe(ice: &mut [Tile], across: usize, seeds: &mut Vec<Seed>) -> i64 {
    let mut size = 0;
    while let Some(Seed { row, word, cells }) = seeds.pop() {
        if row >= 64 * across || word >= across {
            continue;
        }
        let icy = &mut ice[row / 64 * across + word][row % 64];
        let runs = runs_through(cells, *icy);
        if runs != 0 {
            *icy &= !runs;
            size += i64::from(runs.count_ones());
            seeds.extend([
                Seed { row: row.wrapping_sub(1), word, cells: runs },
                Seed { row: row + 1, word, cells: runs },
                Seed { row, word: word.wrapping_sub(1), cells: runs << 63 },
                Seed { row, word: word + 1, cells: runs >> 63 },
            ]);
        }
    }
    size
}

/// The runs of `icy` cells that hold any of `cells`.
#[inline(always)]
fn runs_through(cells: u64, icy: u64) -> u64 {
    let mut runs = cells & icy;
    let mut before = 0;
    while runs != before {
        before = runs;
        runs = (runs | runs << 1 | runs >> 1) & icy;
    }
    runs
}
