//! A move, as observers see it.

use shark_core_grid::{Arrow, Change, Dir, Fact, Lang, Phase, Pos, Scene, Text, tr};

use crate::rules::Flight;

pub(crate) const BLOW: Phase = Text::new("blow", "모래 날리기");

pub(crate) struct Blow {
    pub y: Pos,
    pub dir: Dir,
    pub sand: i64,
    pub flights: [Flight; 10],
    pub lost: i64,
}

fn label(flight: &Flight) -> &'static str {
    let labels = [(1, "1%"), (2, "2%"), (5, "5%"), (7, "7%"), (10, "10%")];
    labels.iter().find(|label| Some(label.0) == flight.percent).map_or("α", |label| label.1)
}

impl Scene for Blow {
    fn caption(&self, lang: Lang) -> String {
        let (dir, y, sand) = (self.dir.name().get(lang), self.y, self.sand);
        tr!(
            lang,
            "the tornado moves {dir} to {y} and blows away {sand}",
            "토네이도가 {dir} {y} 칸으로 이동해 모래를 {sand}만큼 날립니다"
        )
    }

    fn reason(&self, change: Change, lang: Lang) -> String {
        let (y, sand) = (self.y, self.sand);
        match self.flights.iter().find(|flight| flight.to == change.at).map(|flight| flight.percent)
        {
            Some(Some(percent)) => tr!(
                lang,
                "the {percent}% share of {sand} from {y}",
                "{y} 칸에 있던 모래 {sand}의 {percent}%"
            ),
            Some(None) => tr!(
                lang,
                "α, what the shares leave of {sand} from {y}",
                "α: {y} 칸에 있던 모래 {sand}에서 비율만큼 빼고 남은 양"
            ),
            None => tr!(lang, "blown away by the tornado", "토네이도에 날아감"),
        }
    }

    fn facts(&self) -> Vec<(&'static str, Fact<'_>)> {
        vec![
            ("cell", Fact::Cell(self.y)),
            ("direction", Fact::Id(self.dir.name().get(Lang::En))),
            ("lost", Fact::Number(self.lost)),
        ]
    }

    fn marked(&self) -> &[Pos] {
        std::slice::from_ref(&self.y)
    }

    fn arrows(&self) -> Vec<Arrow> {
        let moved = Arrow { from: self.y.step(self.dir, -1), to: self.y, share: None };
        let shares = self.flights.iter().filter(|_| self.sand > 0).map(|flight| Arrow {
            from: self.y,
            to: flight.to,
            share: Some((label(flight), flight.sand)),
        });
        [moved].into_iter().chain(shares).collect()
    }

    fn lost(&self) -> Option<i64> {
        Some(self.lost)
    }
}
