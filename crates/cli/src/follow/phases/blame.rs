//! The lines behind a wrong phase.

use shark_core_grid::{Grid, Lang, Pos};

use super::passes::Pass;
use crate::compare::WrongGrid;
use crate::follow::outcome::Blame;
use crate::follow::timeline::{Change, Timeline};

/// How many cells a sentence lists.
const CELLS_LISTED: usize = 6;

/// The sites that wrote the wrong cell in `passes`. For an array in which none did, those that
/// wrote its other cells.
pub fn writers(passes: &[&Pass<'_>], wrong: &WrongGrid) -> Vec<Blame> {
    let cell = wrong.cell;
    let changes = || passes.iter().flat_map(|pass| pass.changes).filter(|change| change.is_write);
    let is_emptying = |change: &Change| change.cells.len() > 1 && change.grid.total() == 0;
    let changes = || changes().filter(|change| !is_emptying(change));
    // Each site's last write.
    let mut writes: Vec<&Change> = Vec::new();
    for change in changes().filter(|change| change.cells.contains(&cell)) {
        writes.retain(|earlier| earlier.site != change.site);
        writes.push(change);
    }
    let wrote = |change: &&Change| {
        let value = change.grid[cell];
        let why = t!("writes {value} to {cell}", "{cell}에 쓴 값: {value}");
        Blame { site: change.site, why }
    };
    let mut blames: Vec<Blame> = writes.iter().map(wrote).collect();
    for change in changes() {
        let is_known = blames.iter().any(|blame| blame.site == change.site);
        if !is_known && writes.iter().all(|write| write.array != change.array) {
            let why = t!(
                "changes other cells, but not {cell}",
                "다른 칸은 바꾸지만 {cell} 칸은 바꾸지 않습니다"
            );
            blames.push(Blame { site: change.site, why });
        }
    }
    blames
}

/// For a phase that changed nothing, the `sites` that would have done it.
pub fn idle(sites: Vec<usize>, cell: Pos) -> impl Iterator<Item = Blame> {
    sites.into_iter().map(move |site| Blame {
        site,
        why: t!(
            "changes no cell here, though {cell} should change",
            "{cell} 칸이 바뀌어야 하는데 아무 칸도 바꾸지 않습니다"
        ),
    })
}

/// For a program whose last grid was right, and which then went on.
pub fn spare_step(site: usize) -> Blame {
    let why = t!(
        "starts on one more step, after the last had left the right grid",
        "마지막까지 격자가 맞았는데 그 뒤에 한 번 더 실행됩니다"
    );
    Blame { site, why }
}

/// A negative index, from time `began` to the end of `passes`, that Python took from the far end
/// right beside a wrong cell. Elsewhere one may be meant, or do no harm.
pub fn wrapped_index(
    timeline: &Timeline,
    began: usize,
    passes: &[&Pass<'_>],
    wrong: &WrongGrid,
) -> Option<Blame> {
    // Only the clouds' move is meant to wrap.
    if is_rain(wrong) {
        return None;
    }
    let next_change = timeline.changes.iter().find(|change| change.time > began);
    let ended = passes.last().map(|pass| pass.end()).or(next_change.map(|change| change.time));
    let during = began..ended.unwrap_or(usize::MAX);
    let is_wrong = |at: Pos| wrong.expected.get(at) != wrong.actual.get(at);
    let beside_wrong = |at: Pos| {
        (-1..=1).any(|down| (-1..=1).any(|right| is_wrong(Pos::new(at.row + down, at.col + right))))
    };
    timeline.touches.iter().filter(|touch| during.contains(&touch.time)).find_map(|touch| {
        let (index, cell) = touch.wraps.filter(|&(_, cell)| wrong.actual.contains(cell))?;
        beside_wrong(touch.cell).then(|| Blame::wrapped(touch.site, index, cell))
    })
}

/// Where the rain fell and where it should have, if those differ. `before` is the grid before it.
pub fn astray_rain(wrong: &WrongGrid, before: &Grid) -> Option<String> {
    let wetted = |grid: &Grid| -> Vec<Pos> {
        grid.positions().filter(|&at| grid[at] != before[at]).collect()
    };
    let fell = wetted(&wrong.actual);
    let due = wetted(&wrong.expected);
    if !is_rain(wrong) || fell == due {
        return None;
    }
    let stray = listed(fell.iter().filter(|cell| !due.contains(cell)));
    let dry = listed(due.iter().filter(|cell| !fell.contains(cell)));
    Some(if stray.is_empty() {
        t!(
            "No rain fell on {dry}, where there are clouds.",
            "구름이 있어야 할 {dry}에 비가 내리지 않았습니다."
        )
    } else if dry.is_empty() {
        t!(
            "Rain also fell on {stray}, where there are no clouds.",
            "구름이 없어야 할 {stray}에도 비가 내렸습니다."
        )
    } else {
        t!(
            "The rain fell on the wrong cells: on {stray}, and not on {dry}.",
            "비가 엉뚱한 칸에 내렸습니다. {dry}에 내려야 할 비가 {stray}에 내렸습니다."
        )
    })
}

fn is_rain(wrong: &WrongGrid) -> bool {
    wrong.phase.get(Lang::En) == "rain"
}

fn listed<'a>(cells: impl Iterator<Item = &'a Pos>) -> String {
    let cells: Vec<String> = cells.map(Pos::to_string).collect();
    let first = cells[..cells.len().min(CELLS_LISTED)].join(", ");
    match cells.len().saturating_sub(CELLS_LISTED) {
        0 => first,
        more => t!("{first} and {more} more", "{first} 외 {more}칸"),
    }
}
