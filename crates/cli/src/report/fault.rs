//! What caused a crash, or could have, in words.

use shark_core_grid::Problem;

use super::feed;
use super::lines::{self, Line};
use crate::follow::fault::{Cause, Fault};
use crate::judge::Report;
use crate::term::layout::heading;

pub fn why(fault: &Fault) -> String {
    match &fault.cause {
        Cause::Outside { array, index, size } => t!(
            "the index {index} is out of range: {array} has size {size}",
            "인덱스가 범위를 벗어납니다: {array}의 크기는 {size}, 인덱스는 {index}"
        ),
        Cause::Unset { name, used_on } => t!(
            "{name} is given no value, and line {used_on} uses it",
            "변수 {name}의 값을 초기화하지 않은 채 {used_on}번째 줄에서 씁니다"
        ),
        Cause::Overflow { function } => t!(
            "the stack overflowed: the recursion of {function} goes too deep here",
            "스택 오버플로: 여기서 {function} 함수의 재귀 호출이 너무 깊어집니다"
        ),
        Cause::Recurs => {
            t!("this does not end the recursion", "이 조건으로는 재귀가 끝나지 않습니다")
        }
        Cause::Exception(exception) => exception.clone(),
        Cause::Feed(cause) => feed::words(cause),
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
