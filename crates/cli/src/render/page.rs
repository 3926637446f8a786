//! One page that plays the simulation.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};
use shark_core_grid::{Input, Lang, Problem};

use super::recording::Reel;
use super::steps::StepRange;
use crate::term::lang::{lang, say};

const TEMPLATE: &str = include_str!("../../player/src/page.html");
const STYLE: &str = include_str!("../../player/src/page.css");
/// In the order that they depend on one another.
const MODULES: [&str; 6] = [
    include_str!("../../player/src/reel.js"),
    include_str!("../../player/src/palette.js"),
    include_str!("../../player/src/camera.js"),
    include_str!("../../player/src/marks.js"),
    include_str!("../../player/src/board.js"),
    include_str!("../../player/src/player.js"),
];
/// Near the top of every page that we write, in every release.
const SIGNATURE: &str = r#"<meta name="generator" content="shark view""#;

pub fn is_our_page(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(300).read_to_end(&mut start)).is_ok()
        && start.starts_with(b"<!doctype html>")
        && String::from_utf8_lossy(&start).contains(SIGNATURE)
}

pub fn page<P: Problem>(input: &Input<P>, steps: StepRange, file: &str) -> Result<String> {
    let reel = Reel::record(input, steps)?;
    let mut about = reel.about;
    about["problem"] = P::NAME.into();
    about["title"] = say(P::TITLE).into();
    about["file"] = file.into();
    about["lang"] = if lang() == Lang::Ko { "ko" } else { "en" }.into();
    about["phases"] = P::PHASES
        .iter()
        .map(|&phase| json!({"id": phase.get(Lang::En), "name": say(phase)}))
        .collect();
    about["words"] = words::<P>();
    // With no `<` in it, nothing in a file's name can end the script element.
    let about = about.to_string().replace('<', "\\u003c");
    let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
    let script: String = lines.filter(|line| !line.starts_with("import ")).collect();

    let mut rest = TEMPLATE;
    let mut page = String::new();
    for (slot, text) in [
        ("/* STYLE */", STYLE),
        ("\"ABOUT\"", &about),
        ("REEL", &reel.base64),
        ("/* SCRIPT */", &script),
    ] {
        let (before, after) = rest.split_once(slot).unwrap_or((rest, ""));
        page.extend([before, text]);
        rest = after;
    }
    Ok(page + rest)
}

fn words<P: Problem>() -> Value {
    json!({
        "step": t!("Step", "단계"),
        "input": t!("input", "입력"),
        "start": t!("The grid before anything has happened.", "아직 아무 일도 일어나지 않은 격자입니다."),
        "skipped": t!("The grid as the earlier steps left it.", "앞 단계들이 끝난 뒤의 격자입니다."),
        "play": t!("Play (Space)", "재생 (Space)"),
        "pause": t!("Pause (Space)", "일시 정지 (Space)"),
        "back": t!("Back (←)", "이전 (←)"),
        "forward": t!("Forward (→)", "다음 (→)"),
        "first": t!("To the start (Home)", "처음으로 (Home)"),
        "last": t!("To the end (End)", "끝으로 (End)"),
        "position": t!("Position", "재생 위치"),
        "jump": t!("Go to step", "단계로 이동"),
        "speed": t!("Speed", "속도"),
        "zoomIn": t!("Zoom in (+)", "확대 (+)"),
        "zoomOut": t!("Zoom out (−)", "축소 (−)"),
        "fit": t!("Fit the grid (0)", "화면에 맞추기 (0)"),
        "save": t!("Save PNG", "PNG 저장"),
        "theme": t!("Light / dark", "밝게 / 어둡게"),
        "total": t!("Total", "합계"),
        "lost": t!("Lost", "밖으로"),
        "chart": t!("Total over time", "합계의 변화"),
        "amount": t!("Amount on a cell", "칸의 값"),
        "changed": t!("changed in this phase", "이번에 바뀐 칸"),
        "marked": P::MARKED.map(say),
        "singledOut": P::ANSWER.last().map(|line| say(line.name)),
        "point": t!("Point at a cell to see it before and after.", "칸을 가리키면 바뀌기 전과 후의 값이 보입니다."),
        "keys": t!(
            "Space play · ← → phase · Shift ← → step · ↑ ↓ speed · G go to · + − 0 zoom · S save · T theme",
            "Space 재생 · ← → 한 장면 · Shift ← → 한 단계 · ↑ ↓ 속도 · G 이동 · + − 0 확대 · S 저장 · T 테마"
        ),
    })
}
