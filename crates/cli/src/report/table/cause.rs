//! Why a solution was rejected, in a few words.

use shark_core_grid::Lang;

use crate::judge::habits::Allowed;
use crate::judge::{Judgement, Report, Verdict};
use crate::report::{finding, habits, mistakes, remarks};
use crate::term::lang::{lang, say};

pub fn of(judgement: &Judgement) -> String {
    let Some(second) = &judgement.second else { return of_report(&judgement.strict) };
    let name = |habit: &Allowed| name(habit.id, &habits::cause(habit));
    let habits = Vec::from_iter(second.allowed.iter().map(name)).join(", ");
    let verdict = say(second.report.verdict.name());
    let mut cause = match judgement.lenient {
        true => t!("allowed: {habits}", "허용: {habits}"),
        false => t!("{habits}; otherwise {verdict}", "{habits} → 이를 허용하면 {verdict}"),
    };
    if second.report.verdict != Verdict::Accepted {
        cause += &format!(": {}", of_report(&second.report));
    }
    cause
}

fn of_report(report: &Report) -> String {
    let named = mistakes::named(report);
    let mut parts: Vec<String> = named.iter().map(|(id, hint)| name(id, hint)).collect();
    if !report.luck.is_empty() {
        parts.push(t!("passes by luck", "우연히 통과"));
    }
    if parts.is_empty() && report.verdict != Verdict::Accepted {
        // A compiler puts the place before its message.
        let error = report.error().and_then(|line| line.rsplit("error: ").next());
        let fact = || remarks::facts(report).into_iter().next();
        parts.extend(error.map(String::from).or_else(|| finding::brief(report)).or_else(fact));
    }
    let number = report.lines().first().map(|line| line.line).filter(|_| !parts.is_empty());
    parts.extend(number.map(|number| t!("line {number}", "{number}번째 줄")));
    parts.join(", ")
}

/// An id is a name in English. In Korean, the first sentence `about` it says what it is.
fn name(id: &str, about: &str) -> String {
    let sentence = about.split(". ").next().unwrap_or(about).trim_end_matches('.');
    if lang() == Lang::En { id.into() } else { sentence.into() }
}
