//! Where a program's time goes, in words.

use shark_core_grid::{Problem, Sizing};

use super::grids::frame_name;
use super::lines::{self, Line};
use super::remarks;
use super::text::{heading, joined};
use crate::judge::facts::Fact;
use crate::judge::slow::growth::Growth;
use crate::judge::slow::{HotLine, Timing};
use crate::judge::{Report, Verdict};
use crate::read::problems::with_problem;
use crate::term::layout::wrapped;

const POWERS: [&str; 7] = ["", "", "²", "³", "⁴", "⁵", "⁶"];

/// Empty if its time was not looked into.
pub fn text(report: &Report) -> String {
    let is_right = report.facts.iter().any(|fact| matches!(fact, Fact::OnlySlow { .. }));
    let title = match &report.timing {
        None => return String::new(),
        Some(Timing::Endless { .. }) => t!("It never ends", "프로그램이 끝나지 않습니다"),
        Some(Timing::Slow { .. }) if is_right => {
            t!("Right, but too slow", "답은 맞지만 너무 느립니다")
        }
        Some(Timing::Slow { .. }) => t!("Where the time goes", "시간이 오래 걸리는 곳"),
        Some(Timing::Close { .. }) => t!("Close to the time limit", "시간 제한에 가깝습니다"),
    };
    let sentences: String = remarks::facts(report).iter().map(|it| wrapped(it, 4)).collect();
    heading(title) + &joined(&[sentences, lines::text(&lines(report))])
}

pub fn sentences(report: &Report) -> Vec<String> {
    let limit = report.limits.time.as_secs_f64();
    match &report.timing {
        None | Some(Timing::Slow { growth: None, .. }) => Vec::new(),
        Some(Timing::Endless { .. }) => {
            [endless(report.verdict)].into_iter().chain(last_right(report)).collect()
        }
        Some(Timing::Slow { growth: Some(growth), .. }) => {
            let is_power_of_two =
                with_problem!(report.problem, P => P::FORMAT.sizing == Sizing::PowerOfTwo);
            // A growth that would have kept within the limit cannot clear the program.
            let is_over = growth.seconds > limit;
            let grows = grows(growth, if is_power_of_two { "(2^N)" } else { "N" })
                .filter(|_| is_over || growth.power.round() > 2.0);
            grows.into_iter().chain(is_over.then(|| estimate(growth.seconds))).collect()
        }
        Some(Timing::Close { case, .. }) => {
            let time = report.cpu.as_secs_f64();
            vec![t!(
                "Case {case} takes {time:.2} s of {limit} s, so a slower machine may fail it.",
                "{case} 케이스에 {time:.2}초가 걸립니다(제한 {limit}초). 더 느린 컴퓨터에서는 시간 초과가 날 수 있습니다."
            )]
        }
    }
}

fn endless(verdict: Verdict) -> String {
    if verdict == Verdict::MemoryLimit {
        return t!(
            "The memory runs out because a loop goes on adding to it. An input this small needs almost none.",
            "반복문이 끝나지 않고 계속 쌓기만 해서 메모리가 바닥납니다. 이렇게 작은 입력에는 메모리가 거의 들지 않습니다."
        );
    }
    t!(
        "An input this small takes a right program no time at all.",
        "이렇게 작은 입력은 맞는 풀이라면 순식간에 끝납니다."
    )
}

/// How far the grids were seen to be right, unless a wrong one is shown.
fn last_right(report: &Report) -> Option<String> {
    let frame = report.followed.right_frames();
    let moment = with_problem!(report.problem, P => frame_name::<P>(frame));
    (frame > 0 && report.followed.point.is_none()).then(|| {
        t!("It is last seen on the right track at {moment}.", "{moment}까지는 제대로 진행합니다.")
    })
}

/// `side` is how the problem writes the side of its grid.
fn grows(growth: &Growth, side: &str) -> Option<String> {
    let power = POWERS.get(growth.power.round() as usize).filter(|power| !power.is_empty())?;
    let [from, to] = growth.sizes;
    let grows = if growth.is_in_steps {
        t!(
            "From N = {from} to {to}, its time grows as about {side}{power} a step",
            "N을 {from}에서 {to}까지 키워 보면, 한 번 이동(시전)하는 시간이 대략 {side}{power}에 비례합니다"
        )
    } else {
        t!(
            "From N = {from} to {to}, its time grows as about {side}{power}",
            "N을 {from}에서 {to}까지 키워 보면, 시간이 대략 {side}{power}에 비례합니다"
        )
    };
    Some(if *power == POWERS[2] {
        t!(
            "{grows}, as the rules need. It is the work on each cell that is too much.",
            "{grows}. 시간 복잡도는 알맞지만, 칸마다 하는 일이 너무 많습니다."
        )
    } else {
        t!("{grows}; {side}² is enough.", "{grows}. {side}²이면 충분합니다.")
    })
}

/// To two figures at most, since it is no surer than that.
fn estimate(seconds: f64) -> String {
    let unit = 10_f64.powf((seconds.log10().floor() - 1.0).max(-1.0));
    let decimals = usize::from(seconds < 10.0);
    let seconds = (seconds / unit).ceil() * unit;
    t!(
        "By an estimate from smaller inputs, the whole case would take {seconds:.decimals$} s.",
        "작은 입력으로 추정해 보면, 이 케이스를 끝까지 푸는 데 {seconds:.decimals$}초쯤 걸립니다."
    )
}

pub fn lines(report: &Report) -> Vec<Line> {
    let (Some(timing), Some(file)) = (&report.timing, report.files.first()) else {
        return Vec::new();
    };
    let hot = |&HotLine { share, prints }: &HotLine| {
        let percent = share.percent;
        let why = if prints {
            t!(
                "prints, which takes {percent}% of the time",
                "출력하는 데 전체 시간의 {percent}%를 씁니다"
            )
        } else {
            t!("takes {percent}% of the time", "전체 시간의 {percent}%를 씁니다")
        };
        Line::whole(file, share.line, why)
    };
    match timing {
        Timing::Endless { line } => {
            let why = t!(
                "this loop was still spinning when it was stopped",
                "중단할 때까지 이 반복문을 빠져나오지 못했습니다"
            );
            vec![Line::whole(file, *line, why)]
        }
        Timing::Slow { lines, .. } => lines.iter().map(hot).collect(),
        Timing::Close { line, .. } => line.iter().map(hot).collect(),
    }
}
