//! A problem's limits in words.

use shark_core_grid::{Lang, Limit, Problem, Sizing, tr};

/// The contest limits, one to a line.
pub fn limits<P: Problem>(lang: Lang) -> Vec<String> {
    let format = P::FORMAT;
    let range = |limit: &Limit, high: Option<&str>| {
        let (name, low) = (limit.name.get(lang), limit.contest.start());
        let high = high.map_or(limit.contest.end().to_string(), Into::into);
        tr!(lang, "{name} is from {low} to {high}", "{name}: {low} 이상 {high} 이하")
    };
    let mut lines = vec![range(&format.size, None)];
    lines.extend(format.steps.iter().map(|steps| range(&steps.count, None)));
    lines.push(range(&format.cell, None));
    let high = (format.sizing == Sizing::PowerOfTwo).then_some("N");
    lines.extend(format.step_fields().iter().map(|field| range(field, high)));
    if format.sizing == Sizing::Centred {
        lines.push(tr!(lang, "N is odd, and the centre cell is 0", "N은 홀수이고 가운데 칸은 0"));
    }
    let memory = P::MEMORY_MB;
    lines.push(tr!(lang, "time 1 s, memory {memory} MB", "시간 1초, 메모리 {memory} MB"));
    lines
}
