//! The page's own words, by the names that its HTML and scripts use. The page fills in `{names}`.

use serde_json::{Value, json};
use shark_core_grid::Problem;

use crate::term::lang::say;

pub fn words<P: Problem>() -> Value {
    let all = controls::<P>().into_iter().chain(story::<P>()).chain(legend::<P>());
    all.map(|(name, text)| (name, json!(text))).collect()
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
        ("follow", t!("Follow the tornado (F)", "토네이도 따라가기 (F)")),
        ("zoomForNumbers", t!("Zoom in to read the numbers", "확대해서 숫자 보기")),
        ("zoomForShares", t!("Zoom in to see the shares", "확대해서 비율 보기")),
        ("save", t!("Save PNG", "PNG 저장")),
        ("followKey", t!("F follow the tornado", "F 토네이도 따라가기")),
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
        ("step", t!("Step {{step}} / {{last}}", "{{step}}번째 {step} (총 {{last}}번)")),
        ("stepZero", t!("Step 0 / {{last}}", "처음 상태 ({step} 총 {{last}}번)")),
        ("input", t!("input", "입력")),
        ("start", t!("start", "시작")),
        ("total", t!("Total on the grid", "격자의 합계")),
        ("lost", t!("Lost so far, in all", "지금까지 밖으로 나간 모래")),
        ("lostNow", t!("Lost in this {step}", "이번 {step}에서 나간 모래")),
        ("chart", t!("Total over time", "합계의 변화")),
        (
            "point",
            t!(
                "Choose a cell to see it before and after.",
                "칸을 선택하면 바뀌기 전과 후의 값을 볼 수 있습니다."
            ),
        ),
        ("cameFrom", t!("Its cloud came from {{cell}}.", "{{cell}}에 있던 구름이 왔습니다.")),
    ]
}

fn legend<P: Problem>() -> Vec<(&'static str, String)> {
    let marked = P::MARKED.map_or("", say);
    let singled_out = P::ANSWER.last().map_or("", |line| say(line.name));
    vec![
        ("amount", t!("Amount on a cell", "칸의 값")),
        ("changed", t!("changed in this phase", "이번에 값이 바뀐 칸")),
        ("turned", t!("a block that turned", "회전한 부분 격자")),
        ("tornado", marked.into()),
        ("lostShare", t!("a share that left the grid", "격자 밖으로 나간 모래")),
        ("cloud", marked.into()),
        ("cloudDot", marked.into()),
        ("noCloud", t!("no cloud; all the others have one", "구름이 없는 칸(나머지는 모두 있음)")),
        ("copied", t!("from a diagonal neighbour with water", "물이 있는 대각선 칸에서 복사")),
        ("cloudLeft", t!("where a cloud was", "이동하기 전 구름의 위치")),
        ("move", t!("the move that every cloud makes", "구름이 이동한 방향과 거리")),
        ("singledOut", singled_out.into()),
        ("cursor", t!("the chosen cell", "선택한 칸")),
    ]
}
