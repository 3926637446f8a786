//! Last grids, designed against mistakes in the search for the largest group. Random grids seldom
//! show those, since their largest group can be entered from many cells.
//!
//! One step at level 0 turns nothing and takes at most 1 from a cell, so ice of 2 keeps its shape.

use shark_core_grid::{Dir, Grid, InputError, Pos};

use crate::Input;

/// Which cells have ice.
pub type Shape = Grid<bool>;

/// Four turns, each with its mirror image.
pub const ORIENTATIONS: u32 = 8;
/// The side of the largest grid in a contest.
const SIDE: usize = 64;
const LAST: i32 = SIDE as i32 - 1;

/// The input whose last grid is `shape`, in one of its [`ORIENTATIONS`]. The first is as drawn.
pub fn ending_in(shape: &Shape, orientation: u32) -> Result<Input, InputError> {
    let last = shape.side() as i32 - 1;
    Input::new(shape.side().ilog2(), vec![0], |mut at| {
        for _ in 0..orientation / 2 {
            at = Pos::new(last - at.col, at.row);
        }
        if orientation % 2 == 1 {
            at = Pos::new(at.col, at.row);
        }
        if shape[at] { 2 } else { 0 }
    })
}

/// The largest group lies wholly on an edge, which a scan that stops short never visits. It comes
/// after an upright group, so a search that overwrites the scan's row skips it too.
pub fn on_the_edge() -> Shape {
    Grid::from_fn(8, |at| matches!((at.row, at.col), (0..=1, 0) | (0, 5..=7)))
}

/// The largest group comes after one that is a cell smaller and fills nearly half of the grid, for
/// a scan that stops at a group that looks large enough.
pub fn after_a_large_group(side: usize) -> Shape {
    let last = side as i32 - 1;
    Grid::from_fn(side, |at| at.row + at.col != last && at != Pos::new(0, last - 1))
}

/// The most groups.
pub fn checkerboard() -> Shape {
    Grid::from_fn(SIDE, |at| (at.row + at.col) % 2 == 1)
}

/// The largest group comes after the most others, for a scan that loses count without crashing.
pub fn after_many_groups() -> Shape {
    let mut shape = checkerboard();
    shape[Pos::new(LAST, LAST)] = true;
    shape
}

/// One path that winds through every other row, so that a search is deep in any order.
pub fn snake() -> Shape {
    Grid::from_fn(SIDE, |at| match at.row % 4 {
        1 => at.col == LAST,
        3 => at.col == 0,
        _ => true,
    })
}

/// A tree whose hundreds of leaves are equally far from its root in the top row, so that a
/// breadth-first search holds them all in its queue at once.
pub fn tree() -> Shape {
    let mut tree = Grid::from_fn(SIDE, |_| false);
    let root = Pos::new(0, 32);
    let mut tips = vec![draw_line(&mut tree, root, Dir::Down, 32)];
    // Each tip forks to the left and right, then up and down, like the strokes of an H.
    for length in [16, 8, 4, 2] {
        for fork in [[Dir::Left, Dir::Right], [Dir::Up, Dir::Down]] {
            let forked = |tip| fork.map(|dir| draw_line(&mut tree, tip, dir, length));
            tips = tips.into_iter().flat_map(forked).collect();
        }
    }
    // A leaf goes wherever it touches nothing but its tip.
    for leaf in tips.into_iter().flat_map(|tip| Dir::EDGES.map(|dir| tip.step(dir, 1))) {
        let touches = |dir: &&Dir| tree.get(leaf.step(**dir, 1)) == Some(&true);
        if Dir::EDGES.iter().filter(touches).count() == 1 {
            tree[leaf] = true;
        }
    }
    tree
}

/// Gives the end of the line.
fn draw_line(shape: &mut Shape, from: Pos, dir: Dir, length: i32) -> Pos {
    for distance in 0..=length {
        shape[from.step(dir, distance)] = true;
    }
    from.step(dir, length)
}
