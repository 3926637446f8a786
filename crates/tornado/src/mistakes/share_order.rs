//! The orders in which programs take the nine shares. The order matters only to a program that
//! takes each share from the sand still left.

use shark_core_grid::{Dir, Pos};

use crate::rules::{SHARES, aim};

const SIDES: usize = 6;
/// The five percentages, in any order.
const RANKINGS: usize = 120;
const GROUPINGS: usize = 3;
/// A 5 × 5 table of percentages, read by rows or by columns.
const TABLES: usize = 2;
const LISTS: usize = GROUPINGS * RANKINGS * SIDES;

/// How many ways [`order`] knows.
pub const ORDERS: usize = LISTS + TABLES;

/// Order number `form` for a move in direction `dir`, as indexes into `SHARES`.
pub fn order(form: usize, dir: Dir) -> [usize; 9] {
    let mut order = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    if form == LISTS {
        order.sort_by_key(|&share| (place(share, dir).row, place(share, dir).col));
    } else if form > LISTS {
        order.sort_by_key(|&share| (place(share, dir).col, place(share, dir).row));
    } else {
        order.sort_by_key(|&share| list_position(form, share, dir));
    }
    order
}

/// Where a share stands in a list that is written out: its group, and its place in that.
fn list_position(form: usize, share: usize, dir: Dir) -> (i32, i32) {
    // Equal shares are neighbours in `SHARES`, and the 5% is alone at the end.
    let rank = ranking(form / SIDES % RANKINGS)[share / 2];
    let is_second = is_on_second_side(form % SIDES, share, dir);
    let grouping = form / SIDES / RANKINGS;
    if grouping == 0 {
        // Equal shares together.
        return (rank, is_second.into());
    }
    // One whole side and then the other, with the 5% before, between or after them. In the last
    // grouping the second side runs backwards.
    let group = match (SHARES[share].left, is_second) {
        (0, _) => rank / 2 * 2,
        (_, false) => 1,
        (_, true) => 3,
    };
    let backwards = grouping == 2 && is_second;
    (group, if backwards { -rank } else { rank })
}

/// Permutation number `number` of the five percentages.
fn ranking(mut number: usize) -> [i32; 5] {
    let mut ranks = [0, 1, 2, 3, 4];
    for index in 1..ranks.len() {
        ranks.swap(index, number % (index + 1));
        number /= index + 1;
    }
    ranks
}

/// Whether a share comes after its equal, in way number `way` of telling the two sides apart.
fn is_on_second_side(way: usize, share: usize, dir: Dir) -> bool {
    let vertical = matches!(dir, Dir::Up | Dir::Down);
    let at = place(share, dir);
    let below_or_right = if vertical { at.col > 0 } else { at.row > 0 };
    let second = match way / 2 {
        // The pattern is turned, transposed or mirrored to make those of the other directions.
        0 => SHARES[share].left > 0,
        1 => below_or_right,
        _ => below_or_right != vertical,
    };
    let reversed = way % 2 == 1;
    second != reversed
}

/// Where a share lands, measured from the tornado.
fn place(share: usize, dir: Dir) -> Pos {
    aim(Pos::new(0, 0), dir, SHARES[share].ahead, SHARES[share].left)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The percentages in the order taken on a move down, negative for the tornado's right.
    fn percents(form: usize) -> [i64; 9] {
        let shares = order(form, Dir::Down).map(|index| &SHARES[index]);
        shares.map(|share| if share.left < 0 { -share.percent } else { share.percent })
    }

    #[test]
    fn the_orders_that_people_write_are_known() {
        let known = Vec::from_iter((0..ORDERS).map(percents));
        for usual in [
            [1, -1, 2, -2, 5, 7, -7, 10, -10],
            [5, -10, 10, -7, 7, -2, 2, -1, 1],
            [1, 7, 2, 10, 5, -1, -7, -2, -10],
            [1, 7, 2, 10, 5, -10, -2, -7, -1],
            [5, 10, 7, 2, 1, -10, -7, -2, -1],
            // A 5 x 5 table, by rows and by columns.
            [-1, 1, -2, -7, 7, 2, -10, 10, 5],
            [-2, -1, -7, -10, 5, 1, 7, 10, 2],
        ] {
            assert!(known.contains(&usual), "{usual:?}");
        }
    }
}
