//! A program whose grid never holds the input.
//!
//! That no array was seen to hold it proves nothing, since the grid may be kept in a way that is not
//! known here. So there must be an array that plainly is the grid, and that plainly differs.

use shark_core_grid::{Input, Pos, Problem, Text, is_amount};

use super::recorded::{Ending, Recorded};
use super::shape::{Arrays, Shape};
use crate::follow::finding::Known;
use crate::follow::record::{Log, What};
use crate::source::{Kind, Node, Place};

pub const STRINGS: Known = Known {
    id: "cells-are-strings",
    name: Text::new("the cells are left as strings", "칸의 값이 문자열인 채로 있습니다"),
    hint: Text::new(
        "Turn each word into a number as you read it: map(int, ...) in Python, .map(Number) in JavaScript.",
        "읽을 때 숫자로 바꾸세요. Python은 map(int, ...), JavaScript는 .map(Number)를 씁니다.",
    ),
};

pub const TRANSPOSED: Known = Known {
    id: "input-transposed",
    name: Text::new("rows are read as columns", "행을 열로 읽습니다"),
    hint: Text::new(
        "Each line of the input is a row, and the rest of your program takes the first index for the row.",
        "입력의 한 줄이 한 행이고, 코드의 나머지 부분은 첫 번째 인덱스를 행으로 씁니다.",
    ),
};

/// The line that leaves the whole of `input` in an array of strings.
pub fn strings<P: Problem>(input: &Input<P>, log: &Log) -> Option<Place> {
    let grid = input.grid();
    let holds =
        |rows| Shape::all().any(|it| it != Shape::Flat && it.grid(rows, grid.side()) == grid);
    let strings = log.strings.iter().find(|it| holds(&it.rows))?;
    Some(log.site(strings.origin).place)
}

/// Whether `run`, in which no array holds the large amounts of `input`, shows that they are misread.
pub fn is_misread<P: Problem>(input: &Input<P>, run: &Recorded) -> bool {
    let side = input.shape().side;
    let amounts: Vec<f64> =
        input.amounts().map(f64::from).filter(|&it| is_amount::<P>(it)).collect();
    // A loop that reads a column too many puts the start of the second row at the end of the first.
    let overlong_row: Vec<f64> = input.amounts().take(side + 1).map(f64::from).collect();
    let has_overlong_row = |rows: &[Vec<f64>]| {
        let has_it = |row: &Vec<f64>| row.windows(side + 1).any(|cells| cells == overlong_row);
        rows.len() > 1 && input.grid()[Pos::new(1, 0)] > 0 && rows.iter().any(has_it)
    };

    let mut arrays = Arrays::default();
    let (mut most_held, mut is_used, mut is_shifted) = (0, false, false);
    for event in &run.log.events {
        if let What::Read { array, column: Some(_), .. } = event.what {
            let rows = arrays.rows(array);
            is_used |= rows.len() + 1 >= side && rows.iter().all(|row| row.len() + 1 >= side);
        }
        // A row that has just been read is no grid, and neither is a list of all the input.
        if let Some(rows) = arrays.apply(&event.what).map(|it| arrays.rows(it))
            && rows.len() > 1
        {
            most_held = most_held.max(count_held(&amounts, rows.concat()));
            is_shifted |= has_overlong_row(rows);
        }
    }
    let blank = Input::<P>::new(input.shape().size, input.steps().to_vec(), |_| 0);
    let answers_blank = blank.is_ok_and(|blank| {
        P::solve(&blank).numbers().iter().copied().map(Some).eq(run.printed.iter().copied())
    });
    let is_short = most_held < amounts.len() && (most_held > amounts.len() / 2 || answers_blank);
    is_shifted || run.ending == Ending::Finished && is_used && is_short
}

fn count_held(amounts: &[f64], mut held: Vec<f64>) -> usize {
    let mut take =
        |amount: f64| held.iter().position(|&it| it == amount).map(|it| held.swap_remove(it));
    amounts.iter().filter_map(|&amount| take(amount)).count()
}

/// The first statement that reads input over and over.
pub fn reader(log: &Log) -> Option<Place> {
    let reads_grid = |node: &Node<'_>| {
        let is_repeated =
            node.is_in_loop() || node.descendants().any(|it| it.kind() == Kind::Comprehension);
        let is_simple = matches!(node.kind(), Kind::Statement | Kind::Declaration);
        is_simple && node.is_statement() && is_repeated && node.reads_input()
    };
    log.sources.iter().enumerate().find_map(|(file, source)| {
        Some(Place { file, span: source.nodes().find(reads_grid)?.span() })
    })
}
