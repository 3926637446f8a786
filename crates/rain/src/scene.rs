//! The four phases, as observers see them.

use shark_core_grid::{Arrow, Change, Dir, Fact, Grid, Lang, Phase, Pos, Scene, Text, tr};

use crate::rules::Rules;

pub(crate) const MOVE: Phase = Text::new("move", "구름 이동");
pub(crate) const RAIN: Phase = Text::new("rain", "비 내리기");
pub(crate) const COPY: Phase = Text::new("copy", "물복사");
pub(crate) const EVAPORATE: Phase = Text::new("evaporate", "구름 생성");

pub(crate) struct Sky<'a> {
    pub phase: Phase,
    pub water: &'a Grid,
    /// The clouds before this step's move.
    pub before: &'a [Pos],
    /// The clouds now; during the rain and the copy, the cells rained on.
    pub clouds: &'a [Pos],
    pub dir: Dir,
    pub distance: i32,
}

impl Scene for Sky<'_> {
    fn caption(&self, lang: Lang) -> String {
        let (dir, distance, clouds) = (self.dir.name().get(lang), self.distance, self.clouds.len());
        match self.phase {
            MOVE => tr!(
                lang,
                "the clouds move {dir} by {distance}",
                "구름이 {dir} 방향으로 {distance}칸 이동합니다"
            ),
            RAIN => tr!(
                lang,
                "each cell under a cloud gains 1 ({clouds} in all)",
                "구름 아래의 {clouds}칸에 물이 1씩 늘어납니다"
            ),
            COPY => tr!(
                lang,
                "each cell rained on gains 1 for each diagonal neighbour with water",
                "비가 내린 칸은 물이 있는 대각선 칸의 수만큼 물이 늘어납니다"
            ),
            _ => tr!(
                lang,
                "every other cell with 2 or more loses 2 and gets a cloud ({clouds} in all)",
                "나머지 칸 중 물이 2 이상인 {clouds}칸에 구름이 생기고 물이 2 줄어듭니다"
            ),
        }
    }

    fn reason(&self, change: Change, lang: Lang) -> String {
        match self.phase {
            COPY => {
                let wet = Rules::default().wet_diagonals(self.water, change.at);
                let wet = wet.iter().map(Pos::to_string).collect::<Vec<_>>().join(", ");
                tr!(lang, "for the water on {wet}", "물이 있는 대각선 칸 {wet}")
            }
            EVAPORATE => tr!(lang, "makes a cloud", "구름이 생김"),
            _ => tr!(lang, "rain from a cloud", "구름에서 비가 내림"),
        }
    }

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)> {
        match self.phase {
            MOVE => vec![
                ("direction", Fact::Id(self.dir.name().get(Lang::En))),
                ("distance", Fact::Number(self.distance.into())),
                ("clouds", Fact::Cells(self.clouds)),
            ],
            EVAPORATE => vec![("clouds", Fact::Cells(self.clouds))],
            _ => vec![("clouds", Fact::Cells(&[])), ("rained", Fact::Cells(self.clouds))],
        }
    }

    fn marked(&self) -> &[Pos] {
        self.clouds
    }

    fn arrows(&self) -> Vec<Arrow> {
        let arrow = |from, to| Arrow { from, to, share: None };
        let copied = |&to| {
            Rules::default()
                .wet_diagonals(self.water, to)
                .into_iter()
                .map(move |from| arrow(from, to))
        };
        match self.phase {
            // Unwrapped, so that each points the way that its cloud went.
            MOVE => {
                let distance = self.distance % self.water.side() as i32;
                self.before.iter().map(|&from| arrow(from, from.step(self.dir, distance))).collect()
            }
            COPY => self.clouds.iter().flat_map(copied).collect(),
            _ => Vec::new(),
        }
    }
}
