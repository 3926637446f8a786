//! The mistakes that are named, each with what to do about it.

use shark_core_grid::Problem;

use super::habits;
use super::names::problem_name;
use crate::follow::finding::Known;
use crate::judge::Report;
use crate::judge::diagnose::Diagnosis;
use crate::judge::other_problem::WITNESSES;
use crate::logs::answer::FormatError;
use crate::read::problems::Identity;
use crate::term::lang::say;

/// The id and the hint of each. A habit that is not the solution's fault is no mistake.
pub fn named<P: Problem>(report: &Report<P>) -> Vec<(&'static str, String)> {
    let mut named = Vec::from_iter(report.mistakes.iter().filter_map(id_and_hint::<P>));
    for known in report.followed.parts.iter().flat_map(|part| &part.mistakes) {
        if named.iter().all(|(id, _)| *id != known.id) {
            named.push((known.id, known_hint(known)));
        }
    }
    named
}

/// Those that the table of parts leaves untold.
pub fn beside_the_parts<P: Problem>(report: &Report<P>) -> Vec<(&'static str, String)> {
    let has_faults = report.followed.faulty_parts().next().is_some();
    let is_told = |mistake: &&Diagnosis| match mistake {
        Diagnosis::SameOutput { .. } => has_faults,
        Diagnosis::Format(FormatError::Nothing | FormatError::OneNumber) => has_faults,
        _ => false,
    };
    report.mistakes.iter().filter(|it| !is_told(it)).filter_map(id_and_hint::<P>).collect()
}

fn known_hint(known: &Known) -> String {
    let mut name = say(known.name).to_owned();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    format!("{name}. {}", say(known.hint))
}

fn id_and_hint<P: Problem>(mistake: &Diagnosis) -> Option<(&'static str, String)> {
    let hint = match mistake {
        Diagnosis::Known(known) => known_hint(known),
        Diagnosis::Habit(habit) => habits::hint(habit)?,
        Diagnosis::Format(error) => habits::format_hint(error),
        Diagnosis::OutputVaries => t!(
            "Run again on the same input, the program gave another result, so a replay may pass. Values that were never set, reads outside an array, random numbers and threads can all do that.",
            "같은 입력으로 다시 실행했더니 결과가 달라졌습니다. 그래서 이 반례가 통과할 때도 있습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, 난수, 스레드 때문에 이런 일이 생깁니다."
        ),
        Diagnosis::SameOutput { answer, cases: count } => {
            let answer = answer.to_string().trim_end().replace('\n', " ");
            t!(
                "It prints the same on every input: {answer}, in all {count} cases tried.",
                "입력이 달라도 출력이 같습니다. 실행한 케이스 {count}개의 출력이 모두 {answer}입니다."
            )
        }
        Diagnosis::OtherProblem(problem) => {
            let (other, number) = (problem_name(problem), problem.number);
            let judged = problem_name(&Identity::of::<P>());
            t!(
                "This is a solution of {other} ({number}), not of {judged}: it is right on the {WITNESSES} inputs of {other} that were tried.",
                "{judged} 문제가 아니라 {other}({number}) 문제의 풀이입니다. {other} 입력 {WITNESSES}개를 넣어 보니 모두 맞았습니다."
            )
        }
    };
    Some((mistake.id(), hint))
}
