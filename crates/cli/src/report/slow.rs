//! Where a program's time goes, in words.

use shark_core_grid::Problem;

use super::grids::frame_name;
use super::lines::{self, Line};
use crate::judge::slow::{HotLine, Pypy, Timing};
use crate::judge::{Report, Verdict};
use crate::term::lang::counted;
use crate::term::layout::{heading, joined, wrapped};

/// Empty if its time was not looked into.
pub fn text<P: Problem>(report: &Report<P>) -> String {
    let Some(timing) = &report.timing else { return String::new() };
    let sentences: String = sentences(report).iter().map(|it| wrapped(it, 4)).collect();
    heading(title(timing)) + &joined(&[sentences, lines::text(&lines(report))])
}

pub fn title(timing: &Timing) -> String {
    match timing {
        Timing::Endless { .. } => t!("It never ends", "프로그램이 끝나지 않습니다"),
        Timing::Slow { only_slow: true, .. } => {
            t!("Right, but too slow", "답은 맞지만 너무 느립니다")
        }
        Timing::Slow { .. } => t!("Where the time goes", "시간이 오래 걸리는 곳"),
        Timing::Close { .. } => t!("Close to the time limit", "시간 제한에 가깝습니다"),
    }
}

pub fn sentences<P: Problem>(report: &Report<P>) -> Vec<String> {
    let mut sentences = Vec::new();
    match &report.timing {
        None => {}
        Some(Timing::Endless { .. }) => {
            sentences.push(endless(report.verdict));
            sentences.extend(last_right(report));
        }
        Some(Timing::Slow { only_slow, pypy, .. }) => {
            sentences.extend(only_slow.then(|| right_but_slow(report)));
            sentences.extend(pypy.map(advice_on_pypy));
        }
        Some(Timing::Close { case, .. }) => {
            let (time, limit) = (report.cpu.as_secs_f64(), report.limits.time.as_secs_f64());
            sentences.push(t!(
                "Case {case} takes {time:.2} s of {limit} s, so a slower machine may fail it.",
                "가장 오래 걸린 케이스가 {time:.2}초입니다(제한 {limit}초). 더 느린 컴퓨터에서는 시간 초과가 날 수 있습니다."
            ));
        }
    }
    sentences
}

fn right_but_slow<P: Problem>(report: &Report<P>) -> String {
    let (right, slow) = (report.passed, report.failures.len());
    let large = counted(slow, "large case");
    t!(
        "Right on every case tried ({right}) but {large}, where it is too slow.",
        "큰 케이스 {slow}개에서 시간 초과가 나고, 실행한 나머지 케이스 {right}개는 모두 맞습니다."
    )
}

fn advice_on_pypy(pypy: Pypy) -> String {
    match pypy {
        Pypy::Installed => t!(
            "PyPy runs such loops several times faster: try --with pypy.",
            "이런 반복문은 PyPy가 몇 배 빠릅니다. --with pypy로 채점해 보세요."
        ),
        Pypy::Missing => t!(
            "PyPy runs such loops several times faster, but is not on PATH. Get it from pypy.org, or by `apt install pypy3` or `brew install pypy3`, and try --with pypy.",
            "이런 반복문은 PyPy가 몇 배 빠른데, PATH에 PyPy가 없습니다. pypy.org에서 받거나 `apt install pypy3` 또는 `brew install pypy3`로 설치한 뒤 --with pypy로 채점해 보세요."
        ),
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
fn last_right<P: Problem>(report: &Report<P>) -> Option<String> {
    let frame = report.followed.right_frames();
    let moment = frame_name::<P>(frame);
    (frame > 0 && report.followed.point.is_none()).then(|| {
        t!("It is last seen on the right track at {moment}.", "{moment}까지는 제대로 진행합니다.")
    })
}

pub fn lines<P: Problem>(report: &Report<P>) -> Vec<Line> {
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
