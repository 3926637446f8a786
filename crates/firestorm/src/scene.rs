//! The two phases, as observers see them.

use std::ops::ControlFlow;

use shark_core_grid::{Change, Fact, Frame, Grid, Lang, Observer, Phase, Pos, Scene, Text, tr};

use crate::rules::{After, came_from, icy_neighbours};

pub(crate) const ROTATE: Phase = Text::new("rotate", "회전");
pub(crate) const MELT: Phase = Text::new("melt", "얼음 녹이기");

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
                observer(&Frame::new(step, ROTATE, ice, &all_cells, &Rotate { level }))
            }
            After::Melt { before } => {
                let scene = Melt { level, before, after: ice };
                observer(&Frame::new(step, MELT, ice, &all_cells, &scene))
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
        let level = self.level;
        let from = came_from(change.at, level);
        tr!(
            lang,
            "the turn at level {level} brings the ice from {from}",
            "L = {level} 회전으로 {from}의 얼음이 옮겨 옴"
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
        match icy_neighbours(self.before, change.at).count() {
            0 => tr!(lang, "melts, with ice on none of its sides", "인접한 얼음 칸이 없어 녹았음"),
            icy => tr!(
                lang,
                "melts, with ice on only {icy} of its sides",
                "인접한 얼음 칸이 {icy}개뿐이라 녹았음"
            ),
        }
    }

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)> {
        vec![("level", Fact::Number(self.level.into()))]
    }
}
