//! What a wrong move did, in the problem's words.

use shark_core_grid::{Dir, Figure, Grid, Pos, Sentence, tr};

use super::moves::Move;
use crate::Input;
use crate::rules::{Blow, SHARES, centre};

/// The tornado has blown `last`, and should blow `due` next, but blows `blown`.
pub fn path(input: &Input, last: Option<Pos>, blown: Option<Pos>, due: Option<Pos>) -> Sentence {
    let from = last.unwrap_or(centre(input.shape().side));
    let way = |to: Pos| Dir::EDGES.into_iter().find(|&dir| from.step(dir, 1) == to);
    Sentence::new(|lang| match (blown, due, blown.and_then(way).zip(due.and_then(way))) {
        (_, _, Some((went, right))) => {
            let (went, right) = (went.name().get(lang), right.name().get(lang));
            tr!(
                lang,
                "From {from} your tornado moves {went}, and should move {right}.",
                "{from}에서 토네이도가 {right}으로 가야 하는데 {went}으로 갑니다."
            )
        }
        (Some(blown), Some(due), _) => tr!(
            lang,
            "The tornado should blow the sand on {due}, but takes it from {blown}.",
            "토네이도가 {due}의 모래를 날려야 하는데 {blown}의 모래를 날립니다."
        ),
        (None, Some(due), _) => tr!(
            lang,
            "The tornado should go on to blow {due}, but {from} is the last cell that it blows.",
            "토네이도가 {due}의 모래도 날려야 하는데 {from}에서 멈춥니다."
        ),
        (_, None, _) => tr!(
            lang,
            "The tornado should stop on (1, 1), but goes on.",
            "토네이도가 (1, 1)에서 멈춰야 하는데 계속 움직입니다."
        ),
    })
}

/// What the share of this index in `SHARES` should do.
pub fn share(due: &Blow, index: usize) -> Sentence {
    let (pile, percent) = (due.sand, SHARES[index].percent);
    let (sand, to) = (due.shares[index].sand, due.shares[index].to);
    Sentence::new(|lang| {
        let dir = due.dir.name().get(lang);
        tr!(
            lang,
            "Moving {dir}, the {percent}% of {pile} should add {sand} to {to}.",
            "{dir}으로 이동할 때, 모래 {pile} 중 {percent}%인 {sand}만큼 {to}에 더해야 합니다."
        )
    })
}

pub fn alpha(due: &Blow, grid: &Grid<f64>) -> Sentence {
    let (pile, sand, to) = (due.sand, due.alpha.sand, due.alpha.to);
    Sentence::new(|lang| {
        let dir = due.dir.name().get(lang);
        if grid.contains(to) {
            tr!(
                lang,
                "Moving {dir}, the shares leave {sand} of {pile}. That is α, and it should be added to {to}.",
                "{dir}으로 이동할 때, 모래 {pile} 중 비율대로 날리고 남은 α는 {sand}입니다. 이만큼 {to}에 더해야 합니다."
            )
        } else {
            tr!(
                lang,
                "Moving {dir}, the shares leave {sand} of {pile}. That is α, and it should leave the grid.",
                "{dir}으로 이동할 때, 모래 {pile} 중 비율대로 날리고 남은 α는 {sand}입니다. 이만큼 격자 밖으로 나가야 합니다."
            )
        }
    })
}

pub fn wrapped(at: Pos) -> Sentence {
    Sentence::new(|lang| {
        tr!(
            lang,
            "Sand that should leave the grid lands on {at}, on the far side.",
            "격자 밖으로 나가야 할 모래가 반대쪽인 {at}에 떨어집니다."
        )
    })
}

pub fn lost(blow: &Blow, due: f64, counted: f64) -> Sentence {
    let (pile, y) = (blow.sand, blow.y);
    Sentence::new(|lang| {
        let dir = blow.dir.name().get(lang);
        tr!(
            lang,
            "Moving {dir} onto {y}, {due} of the {pile} should leave the grid. You count {counted}.",
            "{dir}으로 {y}에 들어갈 때 모래 {pile} 중 {due}만큼 밖으로 나가는데, {counted}만큼 세고 있습니다."
        )
    })
}

/// The program's pattern beside the right one, from a pile large enough to show each percent.
/// `None` if the two look the same, or if the move takes sand off other cells.
pub fn pattern(made: &Move, due: &Blow) -> Option<Figure> {
    let around = |at: Pos| Pos::new(due.y.row + at.row - 2, due.y.col + at.col - 2);
    let draw = |gain: &dyn Fn(Pos) -> f64| {
        Grid::from_fn(5, |at| match (100.0 * gain(around(at)) / made.pile).ceil() {
            _ if around(at) == due.y => "y".to_owned(),
            0.0 => ".".to_owned(),
            40.0.. => "α".to_owned(),
            percent => format!("{percent}%"),
        })
    };
    let flights = || due.shares.iter().chain([&due.alpha]);
    let expected = draw(&|at| flights().filter(|it| it.to == at).map(|it| it.sand as f64).sum());
    let actual = draw(&|at| if made.after.contains(at) { made.gain(at) } else { 0.0 });
    let takes_off = made.after.positions().any(|at| at != due.y && made.gain(at) < 0.0);
    let title = Sentence::new(|lang| {
        let dir = due.dir.name().get(lang);
        tr!(lang, "The pattern for a move {dir}", "{dir}으로 이동할 때의 비율표")
    });
    (made.pile >= 100.0 && !takes_off && actual != expected).then_some(Figure {
        title,
        expected,
        actual,
    })
}
