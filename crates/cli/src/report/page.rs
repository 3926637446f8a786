//! The page on a solution: its run, its source, and what the report says of them.

mod listing;

use anyhow::{Result, bail};
use serde_json::{Value, json};
use shark_core_grid::{Change, Input, Lang, Pos, Problem, Status};

use self::listing::Listing;
use super::counterexample::numbers;
use super::finding::{advice, leads, parts, point};
use super::grids::frame_name;
use super::{error, fault, fix, mistakes, slow};
use crate::fix::patch::LineEdit;
use crate::follow::LARGEST_SIDE;
use crate::follow::finding::{Cause, Finding, GaveUp, PartVerdict, Point};
use crate::follow::history::{End, History};
use crate::frames;
use crate::judge::{Judgement, Played, Report, Verdict};
use crate::render::recording::held::{self, HeldFrame};
use crate::render::recording::{EncodedFrames, WriteRecord, place};
use crate::render::steps::StepRange;
use crate::term::lang::say;
use crate::term::layout::printable;

/// Whether the report holds a run to play.
pub fn can_show<P: Problem>(report: &Report<P>) -> bool {
    !report.followed.history.frames.is_empty()
}

/// Fails if the user's own `input` is too large to play a solution on.
pub fn check_size<P: Problem>(input: &Input<P>) -> Result<()> {
    let (side, problem) = (input.shape().side, P::NAME);
    if side > LARGEST_SIDE {
        bail!(t!(
            "a solution is played on a grid of at most {LARGEST_SIDE} × {LARGEST_SIDE}, and this input's is {side} × {side}; leave out --input to get a small one, or give the input alone to `shark view {problem}`",
            "풀이는 {LARGEST_SIDE} × {LARGEST_SIDE} 격자까지만 재생할 수 있는데, 이 입력은 {side} × {side}입니다. --input을 빼면 작은 입력으로 재생하고, `shark view {problem}`에 입력 파일만 주면 정답 과정만 재생합니다"
        ));
    }
    Ok(())
}

/// Fails with the verdict and the reason, if there is no run to play.
pub fn check<P: Problem>(judgement: &Judgement<P>) -> Result<()> {
    let report = judgement.deepest();
    if can_show(report) {
        return Ok(());
    }
    let reason = match (report.followed.gave_up, &report.followed.point) {
        (Some(GaveUp::TooLarge), _) => t!(
            "It fails only on an input too large to play: a solution is played on a grid of at most {LARGEST_SIDE} × {LARGEST_SIDE}.",
            "재생하기에는 너무 큰 입력에서만 틀립니다. 풀이는 {LARGEST_SIDE} × {LARGEST_SIDE} 격자까지만 재생합니다."
        ),
        (Some(reason), _) => advice::gave_up(reason),
        (None, Some(Point::Input)) => point::brief::<P>(&Point::Input),
        (None, Some(_)) => t!(
            "Its grids are known only from what it prints.",
            "격자를 출력한 내용으로만 알 수 있습니다."
        ),
        (None, None) => error::message(report).map(printable).unwrap_or_default(),
    };
    let (verdict, problem) = (say(report.verdict.name()), P::NAME);
    bail!(t!(
        "there is no run to play, so no page was written\n{verdict}: {reason}\nFor all that is known, give the source to `shark judge {problem}`.",
        "재생할 실행 과정이 없어 페이지를 만들지 않았습니다\n{verdict}: {reason}\n자세한 내용은 `shark judge {problem}` 명령으로 이 소스를 채점하면 볼 수 있습니다."
    ))
}

/// The page on the run that was followed on `input`. `player/src/run.js` describes the keys.
pub fn page<P: Problem>(
    judgement: &Judgement<P>,
    played: &Played<P>,
    file: &str,
) -> Result<String> {
    let report = judgement.deepest();
    let Played { input, printed } = played;
    let Finding { history, point, .. } = &report.followed;
    let source = Listing::of(&report.files);
    let side = input.shape().side;

    let mut held = held_frames(history, &source);
    if let Some(Point::Grid(wrong)) = point
        && let Some(frame) = held.get_mut(wrong.frame)
    {
        frame.grid = Some(&wrong.actual);
    }
    let last = held.len().saturating_sub(1);
    // A right run is no Accepted, if an online judge would reject it for a habit.
    let is_right = report.verdict == Verdict::Accepted;
    let verdict = if is_right { judgement.strict.verdict } else { report.verdict };
    let fails_here = report.counterexample.as_ref().is_some_and(|it| it.case.input == *input);
    let fix = judgement.fix.as_ref().and_then(fix::summary).map(|(headline, file, edits)| {
        let edit = |it: &LineEdit| json!({"line": source.index(file, it.line), "after": it.after});
        json!({"headline": headline, "edits": Value::from_iter(edits.into_iter().map(edit))})
    });
    let stops_at = if fails_here { Some(last) } else { None };
    let wrong = report.followed.wrong_frame().or(stops_at);
    let run = json!({
        "verdict": say(verdict.name()),
        "isAccepted": verdict == Verdict::Accepted,
        "finding": sentences(judgement, input, fails_here),
        "input": input.to_string(),
        "expected": numbers(&P::solve(input)),
        "printed": printed.as_ref().map(numbers),
        "parts": part_verdicts(&report.followed, &source),
        "source": source.json(),
        "remarks": remarks(report, &source),
        "fix": fix,
        "wrong": wrong,
        "toWrong": match point {
            Some(_) => t!("First wrong (W)", "틀린 곳으로 (W)"),
            None => t!("Your last grid (W)", "마지막 격자로 (W)"),
        },
        "cell": cell(&report.followed).map(|at| place(at, side)),
        "recording": held::record(side, &held)?,
        "frames": last,
        "merged": Vec::from_iter((0..held.len()).filter(|&frame| held[frame].grid.is_none())),
        "isInterrupted": matches!(history.end, End::Interrupted | End::TooLong),
        "end": end::<P>(history),
    });
    let rules = frames::habit_rules::<P>(history.habit);
    let right = EncodedFrames::of(input, rules.as_ref(), StepRange::on(None, input)?)?;
    Ok(crate::render::page::page::<P>(right, file, Some(run)))
}

/// What the report says of single lines, each with the frame whose values it speaks of.
fn remarks<P: Problem>(report: &Report<P>, source: &Listing<'_>) -> Vec<Value> {
    let finding = &report.followed;
    let last = finding.history.frames.len().saturating_sub(1);
    let mut remarks = Vec::new();
    for (line, found) in leads::lines(report).iter().zip(&finding.lines) {
        let frame = match found.cause {
            Cause::Fault(_) if report.verdict == Verdict::RuntimeError => Some(last),
            Cause::Fault(_) => None,
            _ => finding.wrong_frame().or(Some(last)),
        };
        remarks.push(source.remark(line, frame));
    }
    for line in [slow::lines(report), fault::luck_lines(report)].concat() {
        remarks.push(source.remark(&line, None));
    }
    remarks
}

/// Empty if nothing is known of any part.
fn part_verdicts(finding: &Finding, source: &Listing<'_>) -> Vec<Value> {
    if finding.parts.iter().all(|verdict| verdict.status == Status::Unknown) {
        return Vec::new();
    }
    let json = |verdict: &PartVerdict| {
        let mut note = parts::note(verdict);
        if verdict.status == Status::Wrong && verdict.frame.is_none() {
            note += &t!(" (seen on another input)", " (다른 입력에서 확인)");
        }
        let status = parts::status_name(verdict.status);
        json!({
            "name": say(verdict.part.name),
            "status": status.get(Lang::En),
            "verdict": say(status),
            "lines": verdict.lines.map(|lines| source.extent(lines)),
            "note": note.trim_start(),
            "frame": verdict.frame,
        })
    };
    finding.parts.iter().map(json).collect()
}

/// The cell that the finding speaks of.
fn cell(finding: &Finding) -> Option<Pos> {
    match &finding.point {
        Some(Point::Grid(wrong)) => Some(wrong.cell),
        _ => None,
    }
}

fn held_frames<'a>(history: &'a History, source: &Listing<'_>) -> Vec<HeldFrame<'a>> {
    let mut frames = Vec::new();
    for held in &history.frames {
        let writes = held.writes.iter().map(|write| WriteRecord {
            change: Change { at: write.cell, before: write.old, after: write.new },
            lines: [&write.place]
                .into_iter()
                .chain(&write.callers)
                .map(|it| source.at(it))
                .collect(),
        });
        frames.push(HeldFrame {
            grid: held.grid.as_ref(),
            lost: held.lost,
            writes: writes.collect(),
        });
    }
    frames
}

/// The headline, and what explains it.
fn sentences<P: Problem>(
    judgement: &Judgement<P>,
    input: &Input<P>,
    fails_here: bool,
) -> Vec<String> {
    let report = judgement.deepest();
    let failure = report.counterexample.as_ref();
    let mut sentences = point::sentences(input, &report.followed);
    sentences.extend(error::brief(report));
    sentences.extend(error::message(report).map(printable).or_else(|| failure?.ending()));
    sentences.extend(judgement.second.as_ref().map(|second| second.rejection(|words| words)));
    sentences.extend(report.timing.as_ref().map(slow::title));
    sentences.extend(slow::sentences(report));
    match (fails_here, report.one_input) {
        (true, _) => {}
        (false, true) => {
            sentences.push(t!("Only this input was tried.", "이 입력 하나로만 채점했습니다."))
        }
        (false, false) => sentences
            .push(t!("This is its run on the example.", "예제 입력으로 실행한 과정입니다.")),
    }
    sentences.extend(mistakes::beside_the_parts(report).into_iter().map(|(_, hint)| hint));
    sentences.extend(report.followed.history.habit.map(|habit| say(P::HABITS[habit].hint).into()));
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

fn end<P: Problem>(history: &History) -> String {
    let last = frame_name::<P>(history.frames.len().saturating_sub(1));
    let has_begun = history.frames.iter().skip(1).any(|frame| !frame.writes.is_empty());
    match history.end {
        End::Finished => String::new(),
        End::Interrupted if !has_begun => t!(
            "Your program stopped before it was seen to change the grid.",
            "내 풀이는 격자를 바꾸는 것이 확인되기 전에 멈췄습니다."
        ),
        End::Interrupted => t!(
            "Your program stopped before it had finished {last}. This is its last grid.",
            "내 풀이는 [{last}] 과정을 마치기 전에 멈췄습니다. 마지막 격자입니다."
        ),
        End::Unclear => t!(
            "Your run is lined up as far as {last}. What it does next fits no phase for certain.",
            "내 풀이는 {last}까지만 비교합니다. 그 뒤로는 어느 과정인지 확실하게 가릴 수 없습니다."
        ),
        End::TooLong => t!(
            "Your run is long, and was recorded only into {last}.",
            "실행이 길어서 {last} 도중까지만 기록했습니다."
        ),
    }
}
