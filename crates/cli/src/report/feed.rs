//! What fed a write, in words.

use crate::follow::feed::{Cause, Feed, Values};

pub fn why(feed: &Feed) -> String {
    words(&feed.cause)
}

pub(super) fn words(cause: &Cause) -> String {
    match cause {
        Cause::Entry { read, values } if values.is_empty() => {
            t!("read by {read}", "{read}에서 읽은 값입니다")
        }
        Cause::Entry { read, values } => {
            let values = listed(values);
            t!("read by {read}, for {values}", "{values}일 때 {read}에서 읽은 값입니다")
        }
        Cause::Condition { holds, values } => {
            let outcome = if *holds { t!("true", "참") } else { t!("false", "거짓") };
            match listed(values).as_str() {
                "" => t!("this was {outcome}", "이 조건은 {outcome}이었습니다"),
                values => t!("{outcome} for {values}", "{values}일 때 {outcome}이었습니다"),
            }
        }
        Cause::LetsThrough => {
            t!("this lets that index through", "이 조건이 그 인덱스를 막지 못합니다")
        }
        Cause::Sets(values) => {
            let values = listed(values);
            t!("gave {values}", "여기서 정해진 값: {values}")
        }
        Cause::Passes(values) => {
            let values = listed(values);
            t!("called with {values}", "이 호출이 넘긴 값: {values}")
        }
        Cause::Round(values) => {
            let values = listed(values);
            t!("the loop was at {values}", "이때 반복문의 값: {values}")
        }
        Cause::Rounds { name, least, most } => {
            t!(
                "{name} went from {least} to {most}",
                "이번 실행에서 {name}의 범위: {least}부터 {most}까지"
            )
        }
        Cause::Shares { name, other } => t!(
            "{name} is no copy: it shares its cells with {other}",
            "복사본이 아닙니다: {name}, {other} 두 배열이 같은 칸을 공유합니다"
        ),
        Cause::NeverCalled => t!("no line calls this", "이 함수를 호출하는 곳이 없습니다"),
        Cause::Puts { name, numbers } => {
            let numbers = numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(", ");
            t!("last put ({numbers}) in {name}", "{name}에 마지막으로 넣은 값: ({numbers})")
        }
        Cause::Makes(name) => t!("{name} comes from here", "{name}의 값은 여기서 정해집니다"),
    }
}

fn listed(values: &Values) -> String {
    values.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
}
