//! A wrong grid in words, and drawn beside the right one.

use std::fmt::Display;

use console::measure_text_width;
use shark_core_grid::{Change, Drawing, Figure, Frame, Grid, Input, Lang, Pos, Problem};
use shark_core_grid::{Spacing, moment_name};

use crate::frames::{self, WrongGrid};
use crate::term::lang::{counted, lang};
use crate::term::layout::{padded, terminal_width, wrapped};

/// Of a larger grid, only a window of this side is shown.
const LARGEST_WINDOW: usize = 9;
/// The least that holds all of a tornado's shares. Below it the grids are stacked instead.
const SMALLEST_WINDOW: usize = 5;
const GAP: usize = 4;
/// Of the changes to a cell within a span, the reason tells this many, the last ones.
const CHANGES_TOLD: usize = 3;

/// "step 1, copy".
pub fn frame_name<P: Problem>(frame: usize) -> String {
    let (step, phase) = frames::moment::<P>(frame);
    moment_name::<P>(step, phase, lang())
}

/// "First wrong at step 1, copy: (1, 1) is 5 and should be 2", unwrapped and unstyled.
pub fn headline<P: Problem>(wrong: &WrongGrid) -> String {
    let cell = wrong.cell;
    let actual =
        wrong.fraction(cell).map_or(wrong.actual[cell].to_string(), |it| format!("{it:?}"));
    let expected = wrong.expected[cell];
    let values = t!(
        "{cell} is {actual} and should be {expected}",
        "{cell}의 값이 {actual}인데, 정답은 {expected}입니다"
    );
    let here = frame_name::<P>(wrong.frame);
    let start = frame_name::<P>(*wrong.span.start());
    let end = frame_name::<P>(*wrong.span.end());
    if wrong.span.is_empty() {
        t!(
            "Right to the end, and then the grid changes again: {values}",
            "끝까지 맞지만 그 뒤에 격자가 또 바뀝니다: {values}"
        )
    } else if wrong.is_exact() {
        t!("First wrong at {here}: {values}", "{here}에서 처음 틀립니다: {values}")
    } else if wrong.frame == *wrong.span.end() {
        t!(
            "First wrong between {start} and {end}: {values}",
            "[{start}]부터 [{end}] 사이에서 처음 틀립니다: {values}"
        )
    } else {
        t!(
            "First wrong at {start}, or later. If this is the grid after {here}, {values}",
            "[{start}] 또는 그 뒤에서 처음 틀립니다. [{here}] 직후의 격자라면 {values}"
        )
    }
}

/// Two sentences: what the phase does, and why the wrong cell should hold what it should.
pub fn explanation<P: Problem>(input: &Input<P>, wrong: &WrongGrid) -> [String; 2] {
    let at = wrong.cell;
    let mut held = input.grid()[at];
    if wrong.frame == 0 {
        return [
            t!("No step has been taken yet.", "아직 아무것도 하지 않은 상태입니다."),
            t!("The input gives it {held}.", "입력에서 이 칸의 값은 {held}입니다."),
        ];
    }
    let first = wrong.frame.min(*wrong.span.start());
    let mut last_caption = String::new();
    // Each with what the cell held before it. A lone frame is explained even if it does nothing.
    let mut reasons = Vec::new();
    frames::replay(input, wrong.habit, wrong.frame, |number, frame| {
        let change = Change { at, before: held, after: frame.grid[at] };
        if number >= first && (change.after != held || first == wrong.frame) {
            reasons.push((held, frame.scene.reason(change, lang())));
        }
        held = change.after;
        if number == wrong.frame {
            last_caption = caption(input, frame);
        }
    });
    [last_caption, story(held, &reasons[reasons.len().saturating_sub(CHANGES_TOLD)..])]
}

/// What the phase of `frame` does, after the step's numbers where the scene leaves them out.
fn caption<P: Problem>(input: &Input<P>, frame: &Frame<'_>) -> String {
    let mut caption = frame.scene.caption(lang());
    if let Some(label) = P::step_label(input.step(frame.step), frame.phase, lang()) {
        return format!("{label}: {caption}.");
    }
    caption.get_mut(..1).map(str::make_ascii_uppercase);
    caption + "."
}

/// The story of a cell that holds `amount` after the changes that have these `reasons`.
fn story(amount: i64, reasons: &[(i64, String)]) -> String {
    let Some(((_, last), earlier)) = reasons.split_last() else {
        return t!(
            "It held {amount}, and nothing since has changed it.",
            "직전 값은 {amount}이고, 그 뒤로 바뀌지 않는 칸입니다."
        );
    };
    let held = reasons[0].0;
    let separator = if lang() == Lang::Ko { ". " } else { ", " };
    let earlier: String = earlier.iter().flat_map(|(_, reason)| [reason, separator]).collect();
    t!("It held {held}, {earlier}and {last}.", "직전 값은 {held}입니다. {earlier}{last}.")
}

/// A window on `grid`, with `[ ]` around `cells`, that fits the terminal if there is one.
pub fn bracketed(grid: &Grid, cells: &[Pos]) -> String {
    let drawing = Drawing { marked: cells, ..Drawing::of(grid) };
    let mut windows = (1..=LARGEST_WINDOW).rev().map(|side| drawing.window(side, cells));
    let fitting = windows.find(|it| terminal_width().is_none_or(|width| it.width() <= width));
    fitting.unwrap_or_else(|| drawing.window(1, cells)).to_string()
}

/// The two grids and their legend, in lines that fit the terminal if there is one.
pub fn side_by_side(wrong: &WrongGrid) -> String {
    let mut text = draw(wrong, terminal_width().unwrap_or(usize::MAX));
    if !wrong.fractions.is_empty() {
        let note = t!("Fractions are drawn cut off.", "그림에서는 소수점 아래를 생략했습니다.");
        text += &wrapped(&note, 0);
    }
    text
}

/// A figure's two tables, side by side under its title.
pub fn figure(Figure { title, expected, actual }: &Figure) -> String {
    let table = |grid: &Grid<String>| {
        let cell = |word: &String| format!("{word:>4}");
        let row = |cells: &[String]| cells.iter().map(cell).collect::<String>() + "\n";
        grid.cells().chunks(grid.side()).map(row).collect::<String>()
    };
    format!("{}\n{}", title.get(lang()), beside(&titled([table(expected), table(actual)])))
}

fn draw(wrong: &WrongGrid, width: usize) -> String {
    let starred = &wrong.wrong_cells();
    let pair = |side, spacing| {
        let drawing = |grid| Drawing { spacing, starred, ..Drawing::of(grid) };
        [&wrong.expected, &wrong.actual].map(|grid| drawing(grid).window(side, &[wrong.cell]))
    };
    let pairs = |largest: usize, smallest: usize| {
        let spacings = [Spacing::Wide, Spacing::Narrow, Spacing::Narrowest];
        (smallest..=largest).rev().flat_map(move |side| spacings.map(|it| pair(side, it)))
    };
    let titled_width = |drawing: &Drawing<'_>| drawing.width().max("Expected".len());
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

fn titled([expected, actual]: [impl Display; 2]) -> [String; 2] {
    [t!("Expected\n{expected}", "정답\n{expected}"), t!("Yours\n{actual}", "내 결과\n{actual}")]
}

fn beside([left, right]: &[String; 2]) -> String {
    let width = left.lines().map(measure_text_width).max().unwrap_or(0) + GAP;
    let rows = left.lines().zip(right.lines());
    rows.map(|(left, right)| padded(left, width) + right + "\n").collect()
}

fn legend(drawing: &Drawing<'_>) -> String {
    let count = drawing.starred.len();
    let cells = counted(count, "wrong cell");
    match drawing.starred.iter().filter(|&&at| !drawing.shows(at)).count() {
        0 => t!("* {cells}\n", "* 틀린 칸 {count}개\n"),
        hidden => t!("* {cells}, {hidden} not shown\n", "* 틀린 칸 {count}개({hidden}개는 생략)\n"),
    }
}

#[cfg(test)]
mod tests {
    use shark_rain::Rain;

    use super::*;

    #[test]
    fn the_wrong_cell_is_shown_within_any_width_and_on_one_screen() {
        for (side, amount) in [(2, 0), (8, 1_000_000), (64, 0), (64, 100)] {
            let input = Input::<Rain>::new(side, Vec::new(), |_| amount).unwrap();
            let mut actual = input.grid().map(|&amount| amount as f64);
            actual[Pos::new(side as i32 - 1, side as i32 - 1)] = 7.0;
            let wrong = WrongGrid::new(&input, None, 0..=0, &actual).unwrap();
            for width in [20, 40, 80] {
                let text = draw(&wrong, width);
                assert!(text.lines().all(|line| measure_text_width(line) <= width), "{text}");
                assert!(text.contains("7*") && text.lines().count() <= 17, "{text}");
            }
        }
    }
}
