//! A log's comparison in words. The finding comes last, so that it is on screen when it ends.

use console::style;
use shark_core_grid::{Grid, Input, Problem, step_name};

use super::grids;
use crate::frames::WrongGrid;
use crate::logs::{Comparison, GridVerdict};
use crate::term::lang::{counted, lang, say};
use crate::term::layout::{printable, wrapped};

const INDENT: usize = 4;

pub fn text<P: Problem>(input: &Input<P>, comparison: &Comparison) -> String {
    let mut text = wrapped(&how_it_was_read::<P>(comparison).join(" "), 0) + "\n";
    match &comparison.outcome {
        GridVerdict::Wrong { grid, index, line } => {
            text += &first_wrong(input, grid, index + 1, *line)
        }
        GridVerdict::Right { last_frame, reaches_end, wrong_answer } => {
            text += &all_right(comparison);
            if !reaches_end {
                text += &wrapped(&stops_early(input, *last_frame), 0);
            }
            if let Some(given) = wrong_answer {
                let sentence = wrong_ending(input, given, *reaches_end);
                text += &style(wrapped(&sentence, 0)).red().bold().to_string();
            }
        }
    }
    text
}

fn how_it_was_read<P: Problem>(comparison: &Comparison) -> Vec<String> {
    let count = comparison.count;
    let grids = counted(count, "grid");
    let mut sentences = vec![t!("Found {grids}.", "격자 {count}개를 찾았습니다.")];
    if let left_out @ 1.. = comparison.left_out {
        sentences.push(t!(
            "Left out {left_out} as other arrays, such as flags, or as printed in mid-phase.",
            "그중 {left_out}개는 visited 같은 다른 배열이거나 과정 도중에 출력한 것으로 보고 건너뜁니다."
        ));
    }
    sentences.extend(comparison.unfinished_line.map(|line| {
        t!(
            "The rows from line {line} on do not make whole grids.",
            "{line}번째 줄부터는 행 수가 맞지 않아 읽지 못한 부분이 있습니다."
        )
    }));
    sentences.extend(comparison.habit.map(|habit| say(P::HABITS[habit].hint).into()));
    sentences
}

fn all_right(comparison: &Comparison) -> String {
    let count = comparison.count - comparison.left_out;
    let grids = counted(count, "grid");
    let verdict =
        t!("No difference in the {grids} compared.", "비교한 격자 {count}개가 모두 맞습니다.");
    let verdict = wrapped(&verdict, 0);
    if comparison.passes() { style(verdict).green().bold().to_string() } else { verdict }
}

fn stops_early<P: Problem>(input: &Input<P>, last_frame: usize) -> String {
    let stop = grids::frame_name::<P>(last_frame);
    let last = step_name::<P>(P::step_count(input), lang());
    t!(
        "The log stops at {stop}, before the end of {last}.",
        "로그는 [{stop}]까지만 있습니다. 시뮬레이션은 {last}까지 진행됩니다."
    )
}

/// Only when the `last_grid_is_right` is the fault certain to be in working out the answer.
fn wrong_ending<P: Problem>(
    input: &Input<P>,
    given: &[String],
    last_grid_is_right: bool,
) -> String {
    let answer = P::solve(input);
    let lines = P::ANSWER.iter().zip(answer.numbers()).zip(given);
    let mut wrong =
        lines.filter(|((_, expected), given)| given.trim_end_matches(".0") != expected.to_string());
    let Some(((line, expected), given)) = wrong.next() else { return String::new() };
    let given = printable(given);
    let name = say(line.name);
    let part = say(line.part);
    let fact = t!(
        "But the log ends with {given} for the {name}, which should be {expected}",
        "그런데 마지막에 출력한 값이 {given}입니다. 정답({name})은 {expected}입니다"
    );
    if last_grid_is_right {
        return t!("{fact}: look at {part}.", "{fact}. {part} 부분을 확인하세요.");
    }
    fact + "."
}

fn first_wrong<P: Problem>(
    input: &Input<P>,
    grid: &WrongGrid,
    number: usize,
    line: usize,
) -> String {
    let place = t!(
        "Yours is grid {number} of the log, at line {line}.",
        "내 격자는 로그의 {number}번 격자({line}번째 줄)입니다."
    );
    let headline = style(wrapped(&grids::headline::<P>(grid), 0)).red().bold();
    let mut details = grids::explanation(input, grid).to_vec();
    details.push(place);
    let is_flags = |grid: &Grid| grid.cells().iter().all(|cell| (0..=1).contains(cell));
    if is_flags(&grid.actual) && grid.actual.total() > 0 && !is_flags(&grid.expected) {
        details.push(t!(
            "If it is an array of flags, print the grid alone.",
            "이것이 visited 같은 체크 배열이라면 빼고 격자만 출력하세요."
        ));
    }
    let details: String = details.iter().map(|sentence| wrapped(sentence, INDENT)).collect();
    format!("{}\n{headline}{details}", grids::side_by_side(grid))
}
