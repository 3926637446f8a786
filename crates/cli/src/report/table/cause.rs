//! Why a solution was rejected, in a few words. A table may be published, so it never quotes text
//! that a program or a compiler chose: that could come from any file that they can read.

use shark_core_grid::Problem;

use crate::follow::finding::{Known, PartVerdict};
use crate::judge::diagnose::Diagnosis;
use crate::judge::{Judgement, Report, Verdict};
use crate::report::finding::{parts, point};
use crate::report::lines::Line;
use crate::report::{error, fault, slow};
use crate::term::lang::say;

pub fn of<P: Problem>(judgement: &Judgement<P>) -> String {
    let Some(second) = &judgement.second else { return of_report(&judgement.strict) };
    let ids = Vec::from_iter(second.allowed.iter().map(|habit| habit.id)).join(", ");
    let allowances = second.allowances();
    let verdict = say(second.report.verdict.name());
    let mut cause = if judgement.lenient {
        t!("allowed: {ids}", "조건부({allowances})")
    } else {
        t!("{ids}; otherwise {verdict}", "다시 채점({allowances}) → {verdict}")
    };
    let rest = of_report(&second.report);
    if second.report.verdict != Verdict::Accepted && !rest.is_empty() {
        cause += &format!(": {rest}");
    }
    cause
}

fn of_report<P: Problem>(report: &Report<P>) -> String {
    let faulty = Vec::from_iter(report.followed.faulty_parts().map(of_part));
    if !faulty.is_empty() {
        return error::brief(report).into_iter().chain(faulty).collect::<Vec<_>>().join("; ");
    }
    let mut causes: Vec<String> = report.mistakes.iter().map(name).collect();
    if !report.luck.is_empty() {
        causes.push(t!("passes by luck", "우연히 통과"));
    }
    if causes.is_empty() && report.verdict != Verdict::Accepted {
        if let Some(error) = error::brief(report) {
            return error;
        }
        let time = || report.timing.as_ref().map(slow::title);
        causes.extend(report.followed.point.as_ref().map(point::brief::<P>).or_else(time));
    }
    let cause = causes.join(", ");
    // Only a line that takes the time, or that is right by luck, is itself the cause.
    match slow::lines(report).into_iter().chain(fault::luck_lines(report)).next() {
        Some(Line { line, .. }) if !cause.is_empty() => {
            t!("{cause}, line {line}", "{line}번째 줄: {cause}")
        }
        _ => cause,
    }
}

/// "rotate wrong (turns-anticlockwise)".
fn of_part(verdict: &PartVerdict) -> String {
    let (part, status) = (say(verdict.part.name), say(parts::status_name(verdict.status)));
    match Vec::from_iter(verdict.mistakes.iter().map(known_name)).join(", ") {
        names if names.is_empty() => format!("{part} {status}"),
        names => format!("{part} {status} ({names})"),
    }
}

fn known_name(known: &Known) -> String {
    let (id, korean) = (known.id, say(known.name));
    t!("{id}", "{korean}")
}

/// In English, an id is a name.
fn name(mistake: &Diagnosis) -> String {
    let id = mistake.id();
    let korean = match mistake {
        Diagnosis::Known(known) => return known_name(known),
        Diagnosis::Habit(_) => "온라인 저지와 맞지 않는 코드",
        Diagnosis::Format(_) => "출력 형식 오류",
        Diagnosis::OutputVaries => "실행할 때마다 결과가 다름",
        Diagnosis::SameOutput { .. } => "입력이 달라도 출력이 같음",
        Diagnosis::OtherProblem(_) => "다른 문제의 풀이",
    };
    t!("{id}", "{korean}")
}
