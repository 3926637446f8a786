//! The two phases, as observers see them.

use std::ops::ControlFlow;

use shark_core_grid::{Change, Fact, Frame, Grid, Lang, Observer, Phase, Pos, Scene, Text, tr};

use crate::rules::{After, came_from, icy_neighbours};

/// The blocks turn.
pub const ROTATE: Phase = Text::new("rotate", "회전");
/// The exposed ice melts.
pub const MELT: Phase = Text::new("melt", "얼음 녹이기");

pub(crate) const PLAYER_WORDS: &[(&str, Text)] =
    &[("turned", Text::new("a block that turned", "회전한 부분 격자"))];

/// Lends `observer` a frame for each phase that a simulation shows.
pub(crate) fn frames<'a>(
    observer: &'a mut Observer<'_>,
) -> impl FnMut(After<'_>, u32, &Grid) -> ControlFlow<()> + 'a {
    let mut step = 0;
    let mut all_cells: Vec<Pos> = Vec::new();
    move |after, level, ice| {
        if all_cells.is_empty() {
            all_cells.extend(ice.positions());
        }
        match after {
            After::Rotate => {
                step += 1;
                observer(&Frame {
                    step,
                    phase: ROTATE,
                    grid: ice,
                    touched: &all_cells,
                    scene: &Rotate { level },
                })
            }
            After::Melt { before } => {
                let scene = Melt { level, before, after: ice };
                observer(&Frame {
                    step,
                    phase: MELT,
                    grid: ice,
                    touched: &all_cells,
                    scene: &scene,
                })
            }
        }
    }
}

struct Rotate {
    level: u32,
}

impl Scene for Rotate {
    fn caption(&self, lang: Lang) -> String {
        let level = self.level;
        if level == 0 {
            return tr!(lang, "level 0 moves nothing", "L = 0이므로 격자는 그대로입니다");
        }
        let side = 1 << level;
        tr!(
            lang,
            "level {level} turns each {side} x {side} block clockwise",
            "L = {level}이므로 {side} × {side} 부분 격자를 각각 시계 방향으로 돌립니다"
        )
    }

    fn reason(&self, change: Change, lang: Lang) -> String {
        if self.level == 0 {
            return tr!(lang, "stays in place at level 0", "L = 0이면 회전해도 그대로입니다");
        }
        let from = came_from(change.at, self.level);
        let ice = change.after;
        tr!(
            lang,
            "gets the {ice} from {from} by the turn",
            "회전하면 {from}에 있던 값({ice})이 옵니다"
        )
    }

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)> {
        vec![("level", Fact::Number(self.level.into()))]
    }

    fn block(&self) -> Option<usize> {
        Some(1 << self.level)
    }
}

struct Melt<'a> {
    level: u32,
    before: &'a Grid,
    after: &'a Grid,
}

impl Scene for Melt<'_> {
    fn caption(&self, lang: Lang) -> String {
        let melted = self.before.total() - self.after.total();
        if melted == 0 && self.before.cells().iter().all(|&amount| amount == 0) {
            return tr!(lang, "there is no ice to melt", "녹을 얼음이 없습니다");
        }
        tr!(
            lang,
            "ice with fewer than three icy neighbours loses 1 ({melted} in all)",
            "인접한 얼음 칸이 3개 미만인 칸(총 {melted}칸)에서 얼음이 1씩 줄어듭니다"
        )
    }

    fn reason(&self, change: Change, lang: Lang) -> String {
        let icy = icy_neighbours(self.before, change.at).count();
        if change.before == 0 {
            tr!(lang, "has no ice to melt", "녹을 얼음이 없습니다")
        } else if change.after < change.before {
            tr!(
                lang,
                "loses 1, with ice on {icy} of its 4 sides",
                "인접한 얼음 칸이 {icy}개로 3개 미만이라 1 줄어듭니다"
            )
        } else {
            tr!(
                lang,
                "does not melt, with ice on {icy} of its 4 sides",
                "인접한 얼음 칸이 {icy}개라서 녹지 않습니다"
            )
        }
    }

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)> {
        vec![("level", Fact::Number(self.level.into()))]
    }
}
