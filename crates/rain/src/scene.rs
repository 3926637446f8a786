//! The four phases, as observers see them.

use std::ops::ControlFlow;

use shark_core_grid::{
    Arrow, Change, Fact, Frame, Grid, Lang, Observer, Phase, Pos, Scene, Text, tr,
};

use crate::rules::{After, wet_diagonals};

/// The clouds move, which changes no water.
pub const MOVE: Phase = Text::new("move", "구름 옮기기");
/// The clouds rain.
pub const RAIN: Phase = Text::new("rain", "비 내리기");
/// The cells rained on gain from their diagonals.
pub const COPY: Phase = Text::new("copy", "물복사");
/// New clouds form.
pub const EVAPORATE: Phase = Text::new("evaporate", "구름 생성");

pub(crate) const MARKED: Text =
    Text::new("under a cloud, or just rained on", "구름이 있거나 방금 비가 내린 칸");

pub(crate) const PLAYER_WORDS: &[(&str, Text)] = &[
    ("cloud", MARKED),
    ("cloudDot", MARKED),
    (
        "noCloud",
        Text::new("no cloud; all the others have one", "구름이 없는 칸(나머지는 모두 있음)"),
    ),
    ("cloudLeft", Text::new("where a cloud was", "이동하기 전 구름의 위치")),
    ("move", Text::new("the move that every cloud makes", "구름이 이동한 방향과 거리")),
    ("copied", Text::new("from a diagonal neighbour with water", "물이 있는 대각선 칸에서 복사")),
    ("cameFrom", Text::new("Its cloud came from {cell}.", "{cell}에 있던 구름이 왔습니다.")),
];

/// Lends `observer` a frame for each phase that a simulation shows.
pub(crate) fn frames<'a>(
    observer: &'a mut Observer<'_>,
) -> impl FnMut(After<'_>, &Grid, &[Pos]) -> ControlFlow<()> + 'a {
    let mut step = 0;
    let mut all_cells: Vec<Pos> = Vec::new();
    move |after, water, clouds| {
        if all_cells.is_empty() {
            all_cells.extend(water.positions());
        }
        let phase = match after {
            After::Move { .. } => MOVE,
            After::Rain => RAIN,
            After::Copy => COPY,
            After::Evaporate => EVAPORATE,
        };
        if matches!(after, After::Move { .. }) {
            step += 1;
        }
        observer(&Frame {
            step,
            phase,
            grid: water,
            touched: &all_cells,
            scene: &Sky { after, water, clouds },
        })
    }
}

struct Sky<'a> {
    after: After<'a>,
    water: &'a Grid,
    /// The clouds now; during the rain and the copy, the cells rained on.
    clouds: &'a [Pos],
}

impl Scene for Sky<'_> {
    fn caption(&self, lang: Lang) -> String {
        let clouds = self.clouds.len();
        if clouds == 0 {
            return caption_without_clouds(self.after).get(lang).into();
        }
        match self.after {
            After::Move { dir, distance, .. } => {
                let dir = dir.name().get(lang);
                tr!(
                    lang,
                    "the clouds move {dir} by {distance}",
                    "구름이 {dir} 방향으로 {distance}칸 이동합니다"
                )
            }
            After::Rain => tr!(
                lang,
                "each cell under a cloud gains 1 ({clouds} in all)",
                "구름이 있는 {clouds}칸의 물이 1씩 늘어납니다"
            ),
            After::Copy => tr!(
                lang,
                "each cell rained on gains 1 for each diagonal neighbour with water",
                "비가 내린 칸마다 물이 있는 대각선 칸의 수만큼 물이 늘어납니다"
            ),
            After::Evaporate => tr!(
                lang,
                "each cell with 2 or more, unless just rained on, loses 2 and gets a cloud ({clouds} in all)",
                "방금 비가 내린 칸을 빼고, 물이 2 이상인 칸(총 {clouds}칸)에 구름이 생기고 물이 2씩 줄어듭니다"
            ),
        }
    }

    fn reason(&self, change: Change, lang: Lang) -> String {
        let has_cloud = self.clouds.contains(&change.at);
        let (english, korean) = match self.after {
            After::Move { .. } => {
                ("keeps that while the clouds move", "구름이 이동할 때는 물이 그대로입니다")
            }
            After::Rain if has_cloud => {
                ("gains 1 from its cloud", "구름에서 비가 내려 1 늘어납니다")
            }
            After::Rain => {
                ("has no cloud to rain on it", "구름이 없는 칸이라 비가 내리지 않습니다")
            }
            After::Copy if has_cloud => return copy_reason(self.water, change.at, lang),
            After::Copy => (
                "gains nothing, since it was not rained on",
                "비가 내린 칸이 아니라서 물복사를 하지 않습니다",
            ),
            After::Evaporate if has_cloud => {
                ("loses 2 to make a cloud", "구름이 생기면서 2 줄어듭니다")
            }
            After::Evaporate if change.before < 2 => {
                ("needs 2 to make a cloud", "물이 2보다 적어 구름이 생기지 않습니다")
            }
            After::Evaporate => (
                "makes no cloud, since it was just rained on",
                "방금 비가 내린 칸이라 구름이 생기지 않습니다",
            ),
        };
        Text::new(english, korean).get(lang).into()
    }

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)> {
        match self.after {
            After::Move { dir, distance, .. } => vec![
                ("direction", Fact::Id(dir.name().get(Lang::En))),
                ("distance", Fact::Number(distance.into())),
                ("clouds", Fact::Cells(self.clouds)),
            ],
            After::Rain | After::Copy => {
                vec![("clouds", Fact::Cells(&[])), ("rained", Fact::Cells(self.clouds))]
            }
            After::Evaporate => vec![("clouds", Fact::Cells(self.clouds))],
        }
    }

    fn marked(&self) -> &[Pos] {
        self.clouds
    }

    fn arrows(&self) -> Vec<Arrow> {
        let arrow = |from, to| Arrow { from, to, share: None };
        match self.after {
            // Unwrapped, so that each points the way that its cloud went.
            After::Move { from, dir, distance } => {
                let distance = distance % self.water.side() as i32;
                from.iter().map(|&cloud| arrow(cloud, cloud.step(dir, distance))).collect()
            }
            After::Copy => {
                let sources = |&to| wet_diagonals(self.water, to).map(move |from| arrow(from, to));
                self.clouds.iter().flat_map(sources).collect()
            }
            After::Rain | After::Evaporate => Vec::new(),
        }
    }
}

fn copy_reason(water: &Grid, at: Pos, lang: Lang) -> String {
    let wet: Vec<String> = wet_diagonals(water, at).map(|at| at.to_string()).collect();
    let gain = wet.len();
    let wet = wet.join(", ");
    if gain == 0 {
        return tr!(
            lang,
            "gains nothing, since no diagonal neighbour has water",
            "대각선 칸에 물이 없어 늘어나지 않습니다"
        );
    }
    tr!(
        lang,
        "gains {gain} for the water on {wet}",
        "대각선 칸 {wet}에 물이 있어 {gain} 늘어납니다"
    )
}

fn caption_without_clouds(after: After<'_>) -> Text {
    match after {
        After::Move { .. } => Text::new("there are no clouds to move", "이동할 구름이 없습니다"),
        After::Rain => {
            Text::new("there are no clouds, so no rain falls", "구름이 없어 비가 내리지 않습니다")
        }
        After::Copy => Text::new(
            "no cell was rained on, so none gains",
            "비가 내린 칸이 없어 물복사도 일어나지 않습니다",
        ),
        After::Evaporate => Text::new(
            "no cloud forms, since that takes a cell with 2 or more that was not just rained on",
            "방금 비가 내린 칸을 빼면 물이 2 이상인 칸이 없어 구름이 생기지 않습니다",
        ),
    }
}
