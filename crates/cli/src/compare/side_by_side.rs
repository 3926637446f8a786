//! The right grid and a wrong one, drawn to be compared.

use console::measure_text_width;
use shark_core_grid::{Drawing, Grid, Pos, Spacing};

use crate::term::lang::counted;
use crate::term::layout::padded;

/// Of a larger grid, only a window of this side is shown.
const LARGEST_WINDOW: usize = 9;
/// The least that holds all of a tornado's shares. Below it the grids are stacked instead.
const SMALLEST_WINDOW: usize = 5;
const GAP: usize = 4;

/// Both grids round `focus`, with the `wrong` cells starred, within `width` columns if given.
pub fn draw(
    expected: &Grid,
    actual: &Grid,
    wrong: &[Pos],
    focus: Pos,
    width: Option<usize>,
) -> String {
    let width = width.unwrap_or(usize::MAX);
    let pair = |side, spacing| {
        let corner = corner_of_window(expected.side(), side, focus);
        let drawing = |grid| Drawing { corner, side, spacing, starred: wrong, ..Drawing::of(grid) };
        [drawing(expected), drawing(actual)]
    };
    let pairs = |largest: usize, smallest: usize| {
        let sides = (smallest.min(expected.side())..=largest.min(expected.side())).rev();
        let spacings = [Spacing::Wide, Spacing::Narrow, Spacing::Narrowest];
        sides.flat_map(move |side| spacings.map(|spacing| pair(side, spacing)))
    };
    let fits_beside =
        |[left, right]: &[Drawing<'_>; 2]| titled_width(left) + GAP + titled_width(right) <= width;
    if let Some(pair) = pairs(LARGEST_WINDOW, SMALLEST_WINDOW).find(fits_beside) {
        return beside(&titled(pair)) + &legend(&pair[0]);
    }
    let fits_stacked = |pair: &[Drawing<'_>; 2]| pair.iter().all(|it| it.width() <= width);
    let stacked = pairs(SMALLEST_WINDOW, 1).find(fits_stacked);
    let stacked = stacked.unwrap_or_else(|| pair(1, Spacing::Narrowest));
    titled(stacked).concat() + &legend(&stacked[0])
}

fn corner_of_window(grid_side: usize, side: usize, focus: Pos) -> Pos {
    let start = |index: i32| (index - side as i32 / 2).clamp(0, (grid_side - side) as i32);
    Pos::new(start(focus.row), start(focus.col))
}

fn titled_width(drawing: &Drawing<'_>) -> usize {
    drawing.width().max("Expected".len())
}

fn titled([expected, actual]: [Drawing<'_>; 2]) -> [String; 2] {
    [t!("Expected\n{expected}", "정답\n{expected}"), t!("Yours\n{actual}", "내 격자\n{actual}")]
}

fn beside([left, right]: &[String; 2]) -> String {
    let width = left.lines().map(measure_text_width).max().unwrap_or(0) + GAP;
    let rows = left.lines().zip(right.lines());
    rows.map(|(left, right)| padded(left, width) + right + "\n").collect()
}

fn legend(drawing: &Drawing<'_>) -> String {
    let count = drawing.starred.len();
    let cells = counted(count, "wrong cell");
    let hidden = drawing.starred.iter().filter(|&&at| !drawing.shows(at)).count();
    match (count, hidden) {
        (0, _) => String::new(),
        (_, 0) => t!("* {cells}\n", "* 틀린 칸 {count}개\n"),
        _ => t!("* {cells}, {hidden} not shown\n", "* 틀린 칸 {count}개({hidden}개는 생략)\n"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A grid of `amount`s, whose last cell is wrong.
    fn drawn(side: usize, amount: i64, width: Option<usize>) -> String {
        let expected = Grid::from_fn(side, |_| amount);
        let last = Pos::new(side as i32 - 1, side as i32 - 1);
        let mut actual = expected.clone();
        actual[last] = 7;
        draw(&expected, &actual, &[last], last, width)
    }

    #[test]
    fn the_wrong_cell_is_shown_within_any_width_and_on_one_screen() {
        for side in [2, 8, 64] {
            for amount in [0, 100, 1_000_000] {
                for width in [20, 40, 80] {
                    let text = drawn(side, amount, Some(width));
                    assert!(text.lines().all(|line| measure_text_width(line) <= width), "{text}");
                    assert!(text.contains("7*") && text.lines().count() <= 17, "{text}");
                }
            }
        }
    }

    #[test]
    fn a_pipe_gets_wide_cells_side_by_side() {
        let text = drawn(64, 100, None);
        assert_eq!(text.lines().count(), LARGEST_WINDOW + 4);
        assert!(text.contains(" 100   100*    64 | 100   100 "), "{text}");
    }
}
