//! What caused a crash, or could have, in words.

use shark_core_grid::Problem;

use super::clue;
use super::lines::{self, Line};
use crate::follow::fault::{Cause, Fault};
use crate::judge::Report;
use crate::term::layout::heading;

pub fn why(fault: &Fault) -> String {
    match &fault.cause {
        Cause::Outside { array, index, size } => clue::out_of_range(array, *index, *size),
        Cause::Unset { name, used_on } => t!(
            "{name} is given no value, and line {used_on} uses it",
            "변수 {name}의 값을 초기화하지 않은 채 {used_on}번째 줄에서 씁니다"
        ),
        Cause::Overflow { function } => t!(
            "the stack overflowed: the recursion of {function} goes too deep here",
            "스택 오버플로: 여기서 {function} 함수의 재귀 호출이 너무 깊어집니다"
        ),
        Cause::Recurs { call } => t!(
            "the recursion passes this, and calls {call} again from within {call}",
            "이 조건을 통과해서, {call} 호출이 끝나기 전에 같은 호출을 또 합니다"
        ),
        Cause::LowLimit { is_set: true } => t!(
            "this recursion limit is too low: with a higher one, the recursion ends",
            "재귀 깊이 제한이 너무 낮습니다. 제한을 높이면 재귀가 정상적으로 끝납니다"
        ),
        Cause::LowLimit { is_set: false } => t!(
            "this recursion goes too deep for Python's default limit: raise it with sys.setrecursionlimit",
            "파이썬의 기본 재귀 깊이 제한을 넘습니다. sys.setrecursionlimit으로 제한을 높이세요"
        ),
        Cause::Exception(exception) => exception.clone(),
        Cause::Clue(cause) => clue::words(cause),
    }
}

/// The lines by which an accepted program could have failed.
pub fn luck_lines<P: Problem>(report: &Report<P>) -> Vec<Line> {
    let line = |it: &Fault| Line::at(&report.files[it.place.file], it.place.span.range(), why(it));
    report.luck.iter().map(line).collect()
}

/// The section that shows them.
pub fn luck_text<P: Problem>(report: &Report<P>) -> String {
    if report.luck.is_empty() {
        return String::new();
    }
    let title = t!(
        "Accepted by luck: with another compiler or input, this can fail",
        "운 좋게 통과했습니다: 컴파일러나 입력이 바뀌면 틀릴 수 있습니다"
    );
    heading(title) + "\n" + &lines::text(&luck_lines(report))
}
