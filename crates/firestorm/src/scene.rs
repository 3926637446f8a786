//! The two phases, as observers see them.

use shark_core_grid::{Change, Fact, Grid, Lang, Phase, Scene, Text, tr};

use crate::rules::Rules;

pub(crate) const ROTATE: Phase = Text::new("rotate", "회전");
pub(crate) const MELT: Phase = Text::new("melt", "얼음 녹이기");

pub(crate) struct Rotate {
    pub level: u32,
}

pub(crate) struct Melt<'a> {
    pub level: u32,
    pub before: &'a Grid,
    pub after: &'a Grid,
}

impl Scene for Rotate {
    fn caption(&self, lang: Lang) -> String {
        let (level, side) = (self.level, 1 << self.level);
        if level == 0 {
            return tr!(lang, "level 0 moves nothing", "L = 0이라 아무것도 움직이지 않습니다");
        }
        tr!(
            lang,
            "level {level} turns each {side} x {side} block clockwise",
            "L = {level}: {side} x {side} 부분 격자를 각각 시계 방향으로 돌립니다"
        )
    }

    fn reason(&self, change: Change, lang: Lang) -> String {
        let (level, from) = (self.level, Rules::default().came_from(change.at, self.level));
        tr!(
            lang,
            "the turn at level {level} brings the ice from {from}",
            "L = {level} 회전으로 {from} 칸의 얼음이 옴"
        )
    }

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)> {
        vec![("level", Fact::Number(self.level.into()))]
    }

    fn block(&self) -> Option<usize> {
        Some(1 << self.level)
    }
}

impl Scene for Melt<'_> {
    fn caption(&self, lang: Lang) -> String {
        let melted = self.before.total() - self.after.total();
        tr!(
            lang,
            "ice with fewer than three icy neighbours loses 1 ({melted} in all)",
            "얼음이 있는 이웃이 3칸 미만인 {melted}칸에서 얼음이 1씩 줄어듭니다"
        )
    }

    fn reason(&self, change: Change, lang: Lang) -> String {
        let icy = Rules::default().icy_neighbours(self.before, change.at);
        tr!(
            lang,
            "melts, with ice on only {icy} of its sides",
            "얼음이 있는 이웃이 {icy}칸뿐이라 녹음"
        )
    }

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)> {
        vec![("level", Fact::Number(self.level.into()))]
    }
}
