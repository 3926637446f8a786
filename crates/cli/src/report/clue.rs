//! The lines behind a wrong write, in words.

use crate::follow::slice::{Cause, Clue};

pub fn why(clue: &Clue) -> String {
    words(&clue.cause)
}

pub(super) fn words(cause: &Cause) -> String {
    match cause {
        Cause::Entry { read } => t!("read by {read}", "{read}에서 읽은 값입니다"),
        Cause::Lopsided { name } => t!(
            "some step in {name} has no opposite",
            "{name}에 반대 방향의 짝이 없는 값이 있습니다"
        ),
        Cause::OutOfRange { array, index, size } => out_of_range(array, *index, *size),
        Cause::Computed { name, value } => {
            t!(
                "the index is computed here: {name} = {value}",
                "여기서 계산한 인덱스: {name} = {value}"
            )
        }
        Cause::Condition { holds } => {
            let outcome = if *holds { t!("true", "참") } else { t!("false", "거짓") };
            t!("this was {outcome} at that cell", "그 칸에서 이 조건은 {outcome}이었습니다")
        }
        Cause::Start { name, value } => t!("{name} starts at {value}", "{name}의 초깃값: {value}"),
        Cause::Alias { name, other } => t!(
            "{name} is no copy: it shares its cells with {other}",
            "복사본이 아닙니다: {name}, {other} 두 배열이 같은 칸을 공유합니다"
        ),
        Cause::SameRows { name } => t!(
            "the rows of {name} are one and the same: a write to one changes them all",
            "{name}의 행이 모두 같은 배열이라, 한 행을 바꾸면 모든 행이 바뀝니다"
        ),
    }
}

pub(super) fn out_of_range(array: &str, index: i64, size: i64) -> String {
    t!(
        "the index {index} is out of range: {array} has size {size}",
        "인덱스가 범위를 벗어납니다: {array}의 크기는 {size}, 인덱스는 {index}"
    )
}
