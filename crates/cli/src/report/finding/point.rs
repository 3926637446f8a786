//! Where a run first goes wrong: a headline, a picture, one explanation, and the lines.

use console::style;
use shark_core_grid::{Input, Problem, Status};

use super::leads;
use crate::follow::finding::{Finding, Point, WrongNumber};
use crate::frames;
use crate::judge::Report;
use crate::report::{grids, lines};
use crate::source::Lines;
use crate::term::lang::{lang, say};
use crate::term::layout::{heading, joined, wrapped};

/// Empty if there is nothing to say.
pub fn text<P: Problem>(report: &Report<P>) -> String {
    let finding = &report.followed;
    let lines = lines::text(&leads::lines(report));
    let (Some(point), Some(input)) = (&finding.point, report.followed_input()) else {
        if lines.is_empty() {
            return lines;
        }
        let hints = known_hints(finding).map(|hint| wrapped(&hint, 4));
        return heading(t!("In your source", "문제가 생긴 줄"))
            + &lines
            + &hints.unwrap_or_default();
    };
    let headline = format!("{}\n", style(wrapped(&headline::<P>(point), 0).trim_end()).bold());
    let explanation = explanation(input, finding).map(|it| wrapped(&it, 4)).unwrap_or_default();
    joined(&[headline + &explanation + &picture(input, finding), lines, other_crash(report)])
}

fn other_crash<P: Problem>(report: &Report<P>) -> String {
    let Some((place, count)) = report.followed.other_crash else { return String::new() };
    let line = Lines::of(&report.files[place.file].text).number(place.span.start);
    let sentence = match count {
        0 | 1 => t!(
            "On another input, it also crashes at line {line}.",
            "다른 입력에서는 {line}번째 줄에서 런타임 에러도 납니다."
        ),
        _ => t!(
            "On an input of {count} steps, it also crashes at line {line}.",
            "명령이 {count}개인 입력에서는 {line}번째 줄에서 런타임 에러도 납니다."
        ),
    };
    wrapped(&sentence, 0)
}

/// The headline and then its explanation, unstyled and unwrapped.
pub fn sentences<P: Problem>(input: &Input<P>, finding: &Finding) -> Vec<String> {
    finding.point.iter().map(headline::<P>).chain(explanation(input, finding)).collect()
}

/// The point in a few words.
pub fn brief<P: Problem>(point: &Point) -> String {
    let (first, last) = match *point {
        Point::Input => {
            return t!("First wrong in reading the input", "입력을 읽는 부분부터 틀립니다");
        }
        Point::Answer(_) => {
            return t!("Every grid is right on this input", "이 입력에서 격자는 끝까지 맞습니다");
        }
        Point::Grid(ref wrong) => (*wrong.span.start(), *wrong.span.end()),
        Point::Step { frame } | Point::Count { frame, .. } => (frame, frame),
    };
    let (start, end) = (grids::frame_name::<P>(first), grids::frame_name::<P>(last));
    if first >= last {
        t!("First wrong at {end}", "{end}에서 처음 틀립니다")
    } else {
        t!("First wrong between {start} and {end}", "[{start}]부터 [{end}] 사이에서 처음 틀립니다")
    }
}

fn headline<P: Problem>(point: &Point) -> String {
    let what = match *point {
        Point::Grid(ref wrong) => return grids::headline::<P>(wrong),
        Point::Step { .. } => return brief::<P>(point),
        Point::Input => {
            t!("your grid never holds it", "입력받은 값이 격자에 그대로 들어가지 않습니다")
        }
        Point::Count { expected, actual, .. } => {
            let name = say(P::ANSWER[0].name);
            t!(
                "the {name} so far is {actual} and should be {expected}",
                "지금까지 {name}의 값이 {actual}인데, 정답은 {expected}입니다"
            )
        }
        Point::Answer(Some(WrongNumber { index, expected, actual })) => {
            let name = say(P::ANSWER[index].name);
            t!(
                "the {name} is {actual} and should be {expected}",
                "{name}의 값을 {actual}(으)로 출력하는데, 정답은 {expected}입니다"
            )
        }
        Point::Answer(None) => t!("the answer is not all printed", "답을 다 출력하지 않습니다"),
    };
    format!("{}: {what}", brief::<P>(point))
}

/// What to do about the known mistakes of the part that is shown. The table names them.
fn known_hints(finding: &Finding) -> Option<String> {
    let shown = finding.part.and_then(|part| finding.verdict_on(part));
    let first = if finding.point.is_none() { finding.faulty_parts().next() } else { None };
    let mistakes = &shown.or(first)?.mistakes;
    let hints = Vec::from_iter(mistakes.iter().map(|mistake| say(mistake.hint)));
    (!hints.is_empty()).then(|| hints.join(" "))
}

/// The known mistake's hint, or else what the program did, or else what the rule does.
fn explanation<P: Problem>(input: &Input<P>, finding: &Finding) -> Option<String> {
    let remark = || finding.remark.as_ref().map(|remark| remark.get(lang()).to_owned());
    let rule = || {
        let Some(Point::Grid(wrong)) = &finding.point else { return None };
        let [caption, reason] = grids::explanation(input, wrong);
        let status = finding.part.and_then(|part| finding.verdict_on(part)).map(|it| it.status);
        Some(if status == Some(Status::Missing) { caption } else { reason })
    };
    known_hints(finding).or_else(remark).or_else(rule)
}

fn picture<P: Problem>(input: &Input<P>, finding: &Finding) -> String {
    match (&finding.figure, &finding.point) {
        (Some(figure), _) => grids::figure(figure),
        (_, Some(Point::Grid(wrong))) => grids::side_by_side(wrong),
        (_, Some(Point::Answer(Some(number)))) if number.index > 0 => singled_out(input),
        _ => String::new(),
    }
}

/// The last grid, with the cells that the answer should count.
fn singled_out<P: Problem>(input: &Input<P>) -> String {
    let grid = frames::grids(input, None).pop().unwrap_or_else(|| input.grid());
    let cells = P::singled_out(&grid);
    let (Some(line), false) = (P::ANSWER.last(), cells.is_empty()) else { return String::new() };
    let name = say(line.name);
    let title = t!("The last grid, with the {name} in [ ]", "마지막 격자와 {name}([ ]로 표시)");
    format!("{title}\n{}", grids::bracketed(&grid, &cells))
}
