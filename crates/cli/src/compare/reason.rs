//! Why a cell holds what it does. A phase is known here by its id, which traces fix for good.

use shark_core_grid::{Dir, Fact, Frame, Grid, Lang, Pos};

use crate::term::lang::lang;

/// What the phase of `frame` does to `cell`, given the grid `before` it. In English it is a clause
/// that follows "It held 3, and"; in Korean it is a sentence without its full stop.
pub fn effect(frame: &Frame<'_>, before: &Grid, cell: Pos) -> String {
    let gain = frame.grid[cell] - before[cell];
    let rained_on = frame.scene.marked().contains(&cell);
    match frame.phase.get(Lang::En) {
        "blow" => blow(frame, before, cell),
        "rotate" => rotate(frame, cell),
        "melt" => melt(before, cell, gain),
        "move" => t!("moving the clouds changes no water", "구름이 이동할 때는 물이 그대로입니다"),
        "rain" if rained_on => t!("gains 1 from its cloud", "구름에서 비가 내려 1 늘어납니다"),
        "rain" => t!("has no cloud to rain on it", "구름이 없는 칸이라 비가 내리지 않습니다"),
        "copy" if rained_on => copy(frame, cell, gain),
        "copy" => t!(
            "gains nothing, since it was not rained on",
            "비가 내린 칸이 아니라서 물복사를 하지 않습니다"
        ),
        _ if gain < 0 => t!("loses 2 to make a cloud", "구름이 생기면서 2 줄어듭니다"),
        _ if before[cell] < 2 => {
            t!("needs 2 to make a cloud", "물이 2보다 적어 구름이 생기지 않습니다")
        }
        _ => t!(
            "makes no cloud, since it was just rained on",
            "방금 비가 내린 칸이라 구름이 생기지 않습니다"
        ),
    }
}

fn blow(frame: &Frame<'_>, before: &Grid, cell: Pos) -> String {
    if frame.scene.marked().contains(&cell) {
        return t!("the tornado blows that away", "토네이도가 이 칸의 모래를 모두 날립니다");
    }
    let mut arrows = frame.scene.arrows().into_iter().filter(|arrow| arrow.to == cell);
    let Some((from, (share, gain))) = arrows.find_map(|arrow| Some((arrow.from, arrow.share?)))
    else {
        return t!("no sand lands on it", "이 칸으로는 모래가 날아오지 않습니다");
    };
    let sand = before[from];
    if share == "α" {
        return t!(
            "gains {gain} as α, what the shares leave of the {sand} on {from}",
            "{from}의 모래 {sand} 중 비율대로 날리고 남은 양(α)인 {gain}만큼 늘어납니다"
        );
    }
    t!(
        "gains {gain} as {share} of the {sand} on {from}, rounded down",
        "{from}의 모래 {sand}의 {share}(소수점 버림)인 {gain}만큼 늘어납니다"
    )
}

fn rotate(frame: &Frame<'_>, cell: Pos) -> String {
    let block = frame.scene.block().unwrap_or(1) as i32;
    if block == 1 {
        return t!("level 0 moves nothing", "L = 0이면 회전해도 그대로입니다");
    }
    let within = Pos::new(cell.row % block, cell.col % block);
    let corner = Pos::new(cell.row - within.row, cell.col - within.col);
    let from = Pos::new(corner.row + block - 1 - within.col, corner.col + within.row);
    let ice = frame.grid[cell];
    t!("the turn brings it the {ice} from {from}", "회전하면 {from}에 있던 값({ice})이 옵니다")
}

fn melt(before: &Grid, cell: Pos, gain: i64) -> String {
    let is_icy = |dir: &Dir| before.get(cell.step(*dir, 1)).is_some_and(|&ice| ice > 0);
    let icy = Dir::EDGES.into_iter().filter(is_icy).count();
    if before[cell] == 0 {
        t!("has no ice to melt", "녹을 얼음이 없습니다")
    } else if gain < 0 {
        t!(
            "loses 1, with ice on {icy} of its 4 sides",
            "인접한 얼음 칸이 {icy}개로 3개 미만이라 1 줄어듭니다"
        )
    } else {
        t!(
            "does not melt, with ice on {icy} of its 4 sides",
            "인접한 얼음 칸이 {icy}개라서 녹지 않습니다"
        )
    }
}

fn copy(frame: &Frame<'_>, cell: Pos, gain: i64) -> String {
    let arrows = frame.scene.arrows().into_iter().filter(|arrow| arrow.to == cell);
    let wet: Vec<String> = arrows.map(|arrow| arrow.from.to_string()).collect();
    if wet.is_empty() {
        return t!(
            "gains nothing, since no diagonal neighbour has water",
            "대각선 칸에 물이 없어 늘어나지 않습니다"
        );
    }
    let wet = wet.join(", ");
    t!("gains {gain} for the water on {wet}", "대각선 칸 {wet}에 물이 있어 {gain} 늘어납니다")
}

/// The story of a cell that `held` an amount and then met `effects`.
pub fn story(held: i64, effects: &[String]) -> String {
    let Some((last, earlier)) = effects.split_last() else {
        return t!(
            "It held {held}, and nothing since has changed it.",
            "직전 값은 {held}이고, 그 뒤로 바뀌지 않는 칸입니다."
        );
    };
    let separator = if lang() == Lang::Ko { ". " } else { ", " };
    let earlier: String = earlier.iter().flat_map(|effect| [effect, separator]).collect();
    t!("It held {held}, {earlier}and {last}.", "직전 값은 {held}입니다. {earlier}{last}.")
}

/// The numbers that the input gives for the step of `frame`, where its caption leaves them out.
pub fn parameters(frame: &Frame<'_>, steps: &[u32]) -> Option<String> {
    let facts = frame.scene.facts();
    let fact = |key| facts.iter().find(|(name, _)| *name == key).map(|(_, fact)| *fact);
    if let Some(Fact::Number(level)) = fact("level") {
        return frame.scene.block().is_none().then(|| format!("L = {level}"));
    }
    let [d, s] = *steps.chunks(2).nth(frame.step - 1)? else { return None };
    let direction = Dir::Left.turned(d as i32 - 1).name().get(lang());
    Some(format!("d = {d} ({direction}), s = {s}"))
}
