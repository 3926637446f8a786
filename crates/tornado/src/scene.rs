//! A move, as observers see it.

use std::ops::ControlFlow;

use shark_core_grid::{
    Arrow, Change, Fact, Frame, Grid, Lang, Observer, Phase, Pos, Scene, Text, tr,
};

use crate::rules::{Blow, SHARES};

/// The one phase of a move.
pub const BLOW: Phase = Text::new("blow", "모래 날리기");

pub(crate) const MARKED: Text = Text::new("the tornado", "토네이도");

pub(crate) const PLAYER_WORDS: &[(&str, Text)] = &[
    ("tornado", MARKED),
    ("follow", Text::new("Follow the tornado (F)", "토네이도 따라가기 (F)")),
    ("followKey", Text::new("F follow the tornado", "F 토네이도 따라가기")),
    ("zoomForShares", Text::new("Zoom in to see the shares", "확대해서 비율 보기")),
    ("lost", Text::new("Lost so far, in all", "지금까지 밖으로 나간 모래")),
    ("lostNow", Text::new("Lost in this step", "이번 이동에서 나간 모래")),
    ("lostShare", Text::new("a share that left the grid", "격자 밖으로 나간 모래")),
    ("sumAndLost", Text::new("total {total}, lost {lost}", "합계 {total}, 나간 모래 {lost}")),
    (
        "lostDiffers",
        Text::new(
            "The grids are the same, but not the sand lost.",
            "격자는 같지만, 밖으로 나간 모래가 다릅니다.",
        ),
    ),
];

/// Lends `observer` a frame for each move that a simulation shows.
pub(crate) fn frames<'a>(
    observer: &'a mut Observer<'_>,
) -> impl FnMut(&Blow, &Grid, i64) -> ControlFlow<()> + 'a {
    let mut step = 0;
    move |blow, grid, lost| {
        step += 1;
        let mut touched = [blow.y; 12];
        touched[..9].copy_from_slice(&blow.shares.map(|share| share.to));
        touched[9] = blow.alpha.to;
        // A known mistake empties the cell behind the tornado.
        touched[10] = blow.y.step(blow.dir, -1);
        observer(&Frame {
            step,
            phase: BLOW,
            grid,
            touched: &touched,
            scene: &Blown { blow, lost },
        })
    }
}

struct Blown<'a> {
    blow: &'a Blow,
    /// The sand lost by this move and all before it.
    lost: i64,
}

impl Scene for Blown<'_> {
    fn caption(&self, lang: Lang) -> String {
        let Blow { y, sand, .. } = self.blow;
        let dir = self.blow.dir.name().get(lang);
        tr!(
            lang,
            "the tornado moves {dir} to {y} and blows away {sand}",
            "토네이도가 {dir}으로 이동해 {y}에 있던 모래({sand})를 날립니다"
        )
    }

    fn reason(&self, change: Change, lang: Lang) -> String {
        let Blow { y, sand, shares, alpha, .. } = self.blow;
        let gain = change.after - change.before;
        if let Some(index) = shares.iter().position(|share| share.to == change.at) {
            let percent = SHARES[index].percent;
            tr!(
                lang,
                "gains {gain} as {percent}% of the {sand} on {y}, rounded down",
                "{y}에 있던 모래 {sand} 중 {percent}%인 {gain}만큼 쌓입니다(소수점 버림)"
            )
        } else if change.at == alpha.to {
            tr!(
                lang,
                "gains {gain} as α, what the shares leave of the {sand} on {y}",
                "{y}에 있던 모래 {sand} 중 비율대로 날리고 남은 {gain}만큼 쌓입니다(α)"
            )
        } else if change.at == *y {
            tr!(lang, "is blown away by the tornado", "토네이도가 이 칸의 모래를 모두 날립니다")
        } else {
            tr!(lang, "gets no sand from this move", "이 칸으로는 모래가 날아오지 않습니다")
        }
    }

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)> {
        vec![
            ("cell", Fact::Cell(self.blow.y)),
            ("direction", Fact::Id(self.blow.dir.name().get(Lang::En))),
            ("lost", Fact::Number(self.lost)),
        ]
    }

    fn marked(&self) -> &[Pos] {
        std::slice::from_ref(&self.blow.y)
    }

    fn arrows(&self) -> Vec<Arrow> {
        let &Blow { y, dir, sand, shares, alpha } = self.blow;
        let mut arrows = vec![Arrow { from: y.step(dir, -1), to: y, share: None }];
        if sand > 0 {
            let labels = SHARES.map(|share| label(share.percent));
            for (flight, label) in shares.into_iter().zip(labels).chain([(alpha, "α")]) {
                arrows.push(Arrow { from: y, to: flight.to, share: Some((label, flight.sand)) });
            }
        }
        arrows
    }

    fn lost(&self) -> Option<i64> {
        Some(self.lost)
    }
}

/// An arrow's label cannot be formatted, since it must be `'static`.
fn label(percent: i64) -> &'static str {
    match percent {
        1 => "1%",
        2 => "2%",
        5 => "5%",
        7 => "7%",
        10 => "10%",
        _ => "%",
    }
}
