//! The page's own words, by the names that its HTML and scripts use. The page fills in `{names}`.

use serde_json::{Value, json};
use shark_core_grid::Problem;

use crate::term::lang::say;

pub fn words<P: Problem>() -> Value {
    let all = controls::<P>().into_iter().chain(story::<P>()).chain(legend::<P>());
    let own = P::PLAYER_WORDS.iter().map(|&(name, text)| (name, say(text).to_owned()));
    all.chain(run()).chain(own).map(|(name, text)| (name, json!(text))).collect()
}

fn controls<P: Problem>() -> Vec<(&'static str, String)> {
    let step = say(P::STEP);
    vec![
        ("play", t!("Play (Space)", "재생 (Space)")),
        ("pause", t!("Pause (Space)", "일시 정지 (Space)")),
        ("back", t!("Back (←)", "이전 장면 (←)")),
        ("forward", t!("Forward (→)", "다음 장면 (→)")),
        ("first", t!("To the start (Home)", "처음으로 (Home)")),
        ("last", t!("To the end (End)", "끝으로 (End)")),
        ("position", t!("Position", "재생 위치")),
        ("jump", t!("Go to {step}", "{step} 번호")),
        ("speed", t!("Speed", "속도")),
        ("perSecond", t!("{{speed}} / s", "초당 {{speed}}")),
        ("row", t!("Row", "행")),
        ("col", t!("Column", "열")),
        ("zoomIn", t!("Zoom in (+)", "확대 (+)")),
        ("zoomOut", t!("Zoom out (−)", "축소 (−)")),
        ("fit", t!("Fit the grid (0)", "격자 전체 보기 (0)")),
        ("zoomForNumbers", t!("Zoom in to read the numbers", "확대해서 숫자 보기")),
        ("save", t!("Save PNG", "PNG 저장")),
        ("theme", t!("Theme", "테마")),
        (
            "keys",
            t!(
                "Space play · ← → phase · Shift ← → {step} · Home End first, last · ↑ ↓ speed · G go to · + − 0 zoom · Z zoom to read · I J K L cursor · C row and column · Esc no cursor · S save · T theme",
                "Space 재생 · ← → 한 장면씩 · Shift ← → {step} 한 번씩 · Home End 처음과 끝 · ↑ ↓ 속도 · G {step} 번호 · + − 0 확대와 축소 · Z 숫자가 보이게 확대 · I J K L 칸 선택 · C 행과 열 입력 · Esc 선택 해제 · S 저장 · T 테마"
            ),
        ),
    ]
}

fn story<P: Problem>() -> Vec<(&'static str, String)> {
    let step = say(P::STEP);
    vec![
        ("step", t!("Step {{step}} / {{last}}", "{{step}} {step} (총 {{last}}번)")),
        ("stepNumber", t!("{{number}}", "{{number}}번째")),
        ("stepOne", t!("1", "첫 번째")),
        ("stepZero", t!("Step 0 / {{last}}", "처음 상태 ({step} 총 {{last}}번)")),
        ("input", t!("input", "입력")),
        ("start", t!("start", "시작")),
        ("total", t!("Total on the grid", "격자의 합계")),
        ("chart", t!("Total over time", "합계의 변화")),
        (
            "point",
            t!(
                "Choose a cell to see it before and after.",
                "칸을 선택하면 바뀌기 전과 후의 값을 볼 수 있습니다."
            ),
        ),
    ]
}

fn legend<P: Problem>() -> Vec<(&'static str, String)> {
    let singled_out = P::ANSWER.last().map_or("", |line| say(line.name));
    vec![
        ("amount", t!("Amount on a cell", "칸의 값")),
        ("changed", t!("changed in this phase", "이번에 값이 바뀐 칸")),
        ("singledOut", singled_out.into()),
        ("cursor", t!("the chosen cell", "선택한 칸")),
        ("differs", t!("differs when the phase ends", "정답과 달라진 칸")),
    ]
}

/// For a learner's run beside the right one.
fn run() -> Vec<(&'static str, String)> {
    vec![
        ("expected", t!("Expected", "정답")),
        ("yours", t!("Yours", "내 결과")),
        ("noAnswer", t!("no answer", "답 없음")),
        ("answers", t!("The answer:", "출력:")),
        ("sum", t!("total {{total}}", "합계 {{total}}")),
        ("showInput", t!("The input", "입력 보기")),
        ("lastWrite", t!("The write before (,)", "이전 쓰기 (,)")),
        ("nextWrite", t!("The next write (.)", "다음 쓰기 (.)")),
        ("writes", t!("Writes: {{count}}", "값 쓰기 {{count}}번")),
        ("write", t!("Write {{written}} of {{count}}", "값 쓰기 {{written}} / {{count}}")),
        ("same", t!("The grids are the same.", "두 격자가 같습니다.")),
        ("oneDiffers", t!("1 cell differs.", "1칸이 다릅니다.")),
        ("manyDiffer", t!("{{count}} cells differ.", "{{count}}칸이 다릅니다.")),
        (
            "merged",
            t!(
                "Your program has no grid of its own here. It is compared at a later phase.",
                "내 풀이에는 이 과정만 끝난 격자가 따로 없어, 뒤의 과정에서 비교합니다."
            ),
        ),
        (
            "compared",
            t!(
                "{{cell}}: expected {{expected}}, yours {{yours}}",
                "{{cell}}: 정답 {{expected}}, 내 결과 {{yours}}"
            ),
        ),
        ("line", t!("line {{number}}", "{{number}}번째 줄")),
        ("lines", t!("lines {{number}}", "{{number}}번째 줄")),
        ("moment", t!("step {{step}}, {{phase}}", "{{step}} {{phase}}")),
        (
            "writer",
            t!(
                "Last written by {{line}} ({{moment}}: {{change}})",
                "마지막으로 쓴 곳: {{line}} ({{moment}}: {{change}})"
            ),
        ),
        (
            "unwritten",
            t!(
                "The line that last wrote this cell was not seen.",
                "이 칸에 마지막으로 값을 쓴 줄은 찾지 못했습니다."
            ),
        ),
        (
            "unchanged",
            t!("This cell is still as the input gave it.", "이 칸은 입력받은 값 그대로입니다."),
        ),
        ("runKeys", t!("W first wrong · , . write by write", "W 틀린 곳으로 · , . 쓰기 한 번씩")),
    ]
}
