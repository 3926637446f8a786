//! The single lines behind the first wrong point, each with what it did.

use shark_core_grid::Problem;

use crate::follow::finding::Cause;
use crate::judge::Report;
use crate::report::lines::Line;
use crate::report::{clue, fault};

pub fn lines<P: Problem>(report: &Report<P>) -> Vec<Line> {
    let mut lines = Vec::new();
    for line in &report.followed.lines {
        if let Some(file) = report.files.get(line.place.file) {
            lines.push(Line::at(file, line.place.span.range(), why(&line.cause)));
        }
    }
    lines
}

fn why(cause: &Cause) -> String {
    match *cause {
        Cause::ReadsInput => t!("reads the input", "입력을 읽는 곳입니다"),
        Cause::Writes { cell, new, .. } if new.fract() != 0.0 => t!(
            "writes {new} to {cell}, which is not a whole number",
            "{cell}에 정수가 아닌 값({new})을 씁니다"
        ),
        Cause::Writes { cell, new, .. } => t!(
            "merely writes the {new} on {cell}; the cause may lie before it",
            "{cell}에 값({new})을 쓰는 줄입니다. 원인은 그 앞에 있을 수 있습니다"
        ),
        Cause::Wraps { index } => t!(
            "the index {index} counts from the far end",
            "인덱스 {index}: 음수 인덱스는 반대쪽 끝에서부터 셉니다"
        ),
        Cause::Sets(value) => t!(
            "merely brings the number to {value}; the cause may lie before it",
            "이 값({value})을 저장하는 줄입니다. 원인은 그 앞에 있을 수 있습니다"
        ),
        Cause::Clue(ref found) => clue::why(found),
        Cause::Fault(ref found) => fault::why(found),
    }
}
