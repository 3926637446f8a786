//! How each part is tested: the inputs, and the phases as the line-up sees them.

use shark_core_grid::phases::{Phases, Step};
use shark_core_grid::{Grid, Mistake, Part, Pos, Rng};

use crate::mistakes::{OUT_OF_ORDER, Rules};
use crate::part::ROTATE;
use crate::{Firestorm, Input};

/// Last grids, but for the 1s, which melt away. In the first, the largest group lies along the last
/// row and column, after smaller ones, and one of those touches it by a corner. In the second, the
/// first empty cell lies between two groups, and another group comes after the largest.
const GROUPS: [&str; 2] = [
    "##.1..#. ##.11.#. #.....#1 .#1#...# ..#...## .#..#.## .#..#..# ##.#####",
    ".####.#. #...1.#. #.##..## #.#.#..# #...#.1. 1.#.#### ..#....# ####.1..",
];

/// Each level alone, several steps, a small grid with no holes, separate groups, and no ice left.
pub fn inputs() -> Vec<Input> {
    let mut rng = Rng::new(7);
    let mut mixed = |size: u32, levels: &[u32]| {
        let last = Pos::new((1 << size) - 1, (1 << size) - 1);
        // Until the last cell is read, an array of zeros must not hold the input.
        input(size, levels, |at| match rng.pick(0..=9) {
            0 | 1 if at != last && size > 2 => 0,
            2 if at != last => 1,
            _ => rng.pick(25..=100),
        })
    };
    let mut inputs = vec![mixed(3, &[1]), mixed(3, &[2]), mixed(3, &[3])];
    inputs.extend([mixed(3, &[2, 1, 3]), mixed(2, &[1])]);

    for picture in GROUPS {
        inputs.push(input(3, &[0], |at| {
            match picture.as_bytes()[(at.row * 9 + at.col) as usize] {
                b'#' => rng.pick(25..=100),
                b'1' => 1,
                _ => 0,
            }
        }));
    }
    inputs.push(input(2, &[1], |at| u32::from(at.row == at.col)));
    inputs
}

fn input(size: u32, levels: &[u32], cell: impl FnMut(Pos) -> u32) -> Input {
    Input::new(size, levels.to_vec(), cell).expect("these numbers are within the limits")
}

impl Phases for Firestorm {
    type State = Grid;

    const OUT_OF_ORDER: &'static Mistake<Self> = &OUT_OF_ORDER;

    fn start(input: &Input) -> Grid {
        input.grid()
    }

    fn grid(ice: &Grid) -> &Grid {
        ice
    }

    fn apply(rules: &Rules, step: &Step, ice: &Grid) -> Option<Grid> {
        let level = step.numbers[0];
        Some(if step.part == ROTATE { rules.rotate(ice, level) } else { rules.melt(ice, level) })
    }

    fn states(_: &Step, _: &Grid, left: &Grid) -> Vec<Grid> {
        vec![left.clone()]
    }

    /// A turn moves amounts about, and makes no new ones. A melt takes no more than 1 off a cell.
    fn resembles(part: Part, before: &Grid, after: &Grid) -> bool {
        let only_melts = before.positions().all(|at| matches!(before[at] - after[at], 0 | 1));
        if part != ROTATE {
            return only_melts;
        }
        let mut arrivals =
            after.positions().filter(|&at| after[at] != before[at] && after[at] != 0).peekable();
        !only_melts
            && arrivals.peek().is_some()
            && arrivals.all(|at| before.cells().contains(&after[at]))
    }

    fn number(rules: &Rules, index: usize, ice: &Grid) -> i64 {
        if index == 0 { ice.total() } else { rules.largest_group(ice) }
    }
}
