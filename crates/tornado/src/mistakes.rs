//! Known mistakes: each is the rules with one part replaced.

use shark_core_grid::{Dir, Mistake, Pos, Text};

use crate::Tornado;
use crate::rules::{Flight, Path, Rules, SHARES, aim, spiral};

type Known = Mistake<Tornado>;

pub(crate) const MISTAKES: &[Known] = &[
    Known::rule(
        "alpha-is-55-percent",
        Text::new(
            "α is worked out as 55%, rounded down. It is whatever the nine rounded shares leave.",
            "α를 55%로 계산해 버림합니다. α는 버림한 아홉 비율을 빼고 남은 양입니다.",
        ),
        1,
        |rules, _| rules.alpha = |sand, _, _| sand * 55 / 100,
    ),
    Known::rule(
        "alpha-after-45-percent",
        Text::new(
            "α is the sand less 45% of it. Subtract the nine shares, each rounded down on its own.",
            "모래에서 45%를 한꺼번에 빼서 α를 구합니다. 아홉 비율을 각각 버림한 뒤에 빼야 합니다.",
        ),
        1,
        |rules, _| rules.alpha = |sand, _, _| sand - sand * 45 / 100,
    ),
    Known::rule(
        "shares-rounded-to-nearest",
        Text::new(
            "Shares are rounded to the nearest whole number. Round each one down.",
            "비율만큼의 모래를 반올림합니다. 소수점 아래는 버려야 합니다.",
        ),
        4,
        |rules, form| {
            rules.share = [
                |sand, percent| (sand as f64 * (percent as f64 / 100.0)).round_ties_even() as i64,
                |sand, percent| (sand as f64 * (percent as f64 / 100.0)).round() as i64,
                |sand, percent| ((sand * percent) as f64 / 100.0).round_ties_even() as i64,
                |sand, percent| (sand * percent + 50) / 100,
            ][form];
        },
    ),
    Known::rule(
        "shares-of-what-is-left",
        Text::new(
            "Each share is taken from the sand still left. Take all nine from the amount before the move.",
            "비율을 계산할 때마다 줄어든 모래를 씁니다. 아홉 비율 모두 이동 전의 양으로 계산해야 합니다.",
        ),
        ORDERS,
        |rules, form| {
            let orders = Dir::EDGES.map(|dir| order(form, dir));
            rules.split = Box::new(move |rules, mut sand, dir| {
                let mut shares = [0; 9];
                for share in orders[dir as usize / 2] {
                    shares[share] = (rules.share)(sand, SHARES[share].2);
                    sand -= shares[share];
                }
                shares
            });
        },
    ),
    Known::rule(
        "blows-the-cell-left",
        Text::new(
            "The sand is blown from x, the cell being left. Move first, then blow y, the cell entered.",
            "떠나는 칸 x의 모래를 날립니다. 먼저 이동한 다음 도착한 칸 y의 모래를 날려야 합니다.",
        ),
        2,
        |rules, form| {
            rules.blown = |y, dir| y.step(dir, -1);
            if form == 0 {
                rules.aim = |y, dir, ahead, left| aim(y, dir, ahead - 1, left);
            }
        },
    ),
    Known::rule(
        "landing-overwrites",
        Text::new(
            "Sand that lands replaces what the cell held. Add to it: += where you have =.",
            "날아온 모래가 칸에 있던 모래를 덮어씁니다. = 대신 += 로 더해야 합니다.",
        ),
        7,
        // All of it, only the shares or only α; and some programs skip an empty cell or share.
        |rules, form| {
            fn land(overwrites: bool, held: i64, flight: Flight) -> i64 {
                flight.sand + if overwrites { 0 } else { held }
            }
            rules.land = [
                |held, flight, _| land(true, held, flight),
                |held, flight, sand| land(sand > 0, held, flight),
                |held, flight: Flight, _| land(flight.sand > 0, held, flight),
                |held, flight: Flight, _| land(flight.percent.is_some(), held, flight),
                |held, flight: Flight, sand| {
                    land(sand > 0 && flight.percent.is_some(), held, flight)
                },
                |held, flight: Flight, _| land(flight.percent.is_none(), held, flight),
                |held, flight: Flight, sand| {
                    land(sand > 0 && flight.percent.is_none(), held, flight)
                },
            ][form];
        },
    ),
    Known::rule(
        "lost-shares-stay-in-alpha",
        Text::new(
            "Shares that leave the grid are not taken from α. Subtract all nine, wherever they land.",
            "격자 밖으로 나간 모래를 α에서 빼지 않습니다. 어디에 떨어지든 아홉 비율을 모두 빼야 합니다.",
        ),
        1,
        |rules, _| {
            rules.alpha = |sand, shares, on_grid| {
                let landed = shares.iter().filter(|share| on_grid(share.to));
                sand - landed.map(|share| share.sand).sum::<i64>()
            };
        },
    ),
    Known::rule(
        "lost-alpha-not-counted",
        Text::new(
            "α is not counted when it lands outside the grid. It is lost like any share.",
            "α가 격자 밖으로 나갈 때 답에 더하지 않습니다. α도 밖으로 나간 모래입니다.",
        ),
        1,
        |rules, _| rules.lose = |flight| flight.percent.map_or(0, |_| flight.sand),
    ),
    Known::rule(
        "last-leg-left-out",
        Text::new(
            "The last leg, along the top row, is left out. Three legs, not two, have N − 1 moves.",
            "맨 윗줄을 지나는 마지막 구간이 빠졌습니다. N − 1칸짜리 구간은 두 번이 아니라 세 번입니다.",
        ),
        1,
        |rules, _| rules.path = |side| cut_short(side, side - 1),
    ),
    Known::rule(
        "last-cell-left-out",
        Text::new(
            "The tornado stops before it blows (1, 1). That cell is blown like the others.",
            "(1, 1)의 모래를 날리기 전에 멈춥니다. 그 칸의 모래도 똑같이 날려야 합니다.",
        ),
        1,
        |rules, _| rules.path = |side| cut_short(side, 1),
    ),
    Known::rule(
        "spiral-turns-the-other-way",
        Text::new(
            "The spiral turns clockwise. It goes left, down, right, up.",
            "나선이 시계 방향으로 돕니다. 왼쪽, 아래쪽, 오른쪽, 위쪽 순서여야 합니다.",
        ),
        2,
        |rules, form| {
            const TURNS: [Dir; 4] = [Dir::Left, Dir::Up, Dir::Right, Dir::Down];
            rules.path = [
                |side| spiral(side, TURNS),
                // Stops on reaching (1, 1), which now comes early.
                |side: usize| -> Path {
                    Box::new(spiral(side, TURNS).take((side - 1) * side.saturating_sub(2)))
                },
            ][form];
        },
    ),
    Known::rule(
        "pattern-does-not-turn",
        Text::new(
            "The pattern for a move to the left is used for every move. Turn it with the tornado.",
            "왼쪽으로 이동할 때의 비율 배치를 모든 방향에 씁니다. 이동 방향에 맞게 돌려야 합니다.",
        ),
        2,
        |rules, form| {
            rules.aim = [
                |y, _, ahead, left| aim(y, Dir::Left, ahead, left),
                // α alone follows the tornado.
                |y, dir, ahead, left| {
                    aim(y, if (ahead, left) == (1, 0) { dir } else { Dir::Left }, ahead, left)
                },
            ][form];
        },
    ),
    Known::rule(
        "pattern-reversed-up-and-down",
        Text::new(
            "The patterns for up and down are swapped. α and the 5% go ahead of the tornado.",
            "위쪽과 아래쪽의 비율 배치가 서로 바뀌었습니다. α와 5%는 토네이도가 가는 쪽에 놓입니다.",
        ),
        2,
        |rules, form| {
            fn swap(dir: Dir) -> Dir {
                if matches!(dir, Dir::Up | Dir::Down) { dir.turned(4) } else { dir }
            }
            rules.aim = [
                |y, dir, ahead, left| aim(y, swap(dir), ahead, left),
                |y, dir, ahead, left| {
                    aim(y, if (ahead, left) == (1, 0) { dir } else { swap(dir) }, ahead, left)
                },
            ][form];
        },
    ),
];

pub(crate) const HABITS: &[Known] = &[Known::rule(
    "never-clears",
    Text::new(
        "Your program leaves the sand on a cell it has blown. That does not change the answer.",
        "모래를 날린 칸을 0으로 비우지 않습니다. 답에는 영향이 없습니다.",
    ),
    1,
    |rules, _| rules.kept = |sand| sand,
)];

fn cut_short(side: usize, moves: usize) -> Path {
    Box::new((Rules::default().path)(side).take((side * side - 1).saturating_sub(moves)))
}

/// How many ways [`order`] knows.
const ORDERS: usize = 3 * 120 * 6 + 2;

/// An order in which a program might take the nine shares, as indexes into `SHARES`.
fn order(form: usize, dir: Dir) -> [usize; 9] {
    let place = |share: usize, dir| aim(Pos::new(0, 0), dir, SHARES[share].0, SHARES[share].1);
    let mut order = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    let (sides, percents, grouping) = (form % 6, form / 6 % 120, form / 720);

    // The five percentages, in any order.
    let mut rank = [0, 1, 2, 3, 4];
    (1..5).fold(percents, |rest, i| {
        rank.swap(i, rest % (i + 1));
        rest / (i + 1)
    });
    // Of two equal shares, first comes: one side of the tornado, the upper or left one, or the one
    // that the pattern for a move to the left puts first once it is mirrored or transposed.
    let second = |share: usize| {
        let (left, at) = (SHARES[share].1 > 0, place(share, dir));
        let across = if matches!(dir, Dir::Left | Dir::Right) { at.row } else { at.col };
        let sideways = matches!(dir, Dir::Up | Dir::Down);
        [left, across > 0, (across > 0) != sideways][sides / 2] != (sides % 2 == 1)
    };
    match grouping {
        0 => order.sort_by_key(|&share| (rank[share / 2], second(share))),
        // One whole side and then the other, with the 5% between them or at an end.
        1 | 2 => order.sort_by_key(|&share| {
            let (side, rank) = (if second(share) { 3 } else { 1 }, rank[share / 2]);
            let group = if share == 8 { rank / 2 * 2 } else { side };
            (group, if grouping == 2 && side == 3 { -rank } else { rank })
        }),
        // A 5 × 5 table of percentages, read by rows or by columns.
        _ if sides == 0 => order.sort_by_key(|&share| place(share, dir)),
        _ => order.sort_by_key(|&share| (place(share, dir).col, place(share, dir).row)),
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The percentages in the order taken on a move down, negative for the tornado's right.
    fn percents(form: usize) -> [i64; 9] {
        order(form, Dir::Down).map(|i| if SHARES[i].1 < 0 { -SHARES[i].2 } else { SHARES[i].2 })
    }

    #[test]
    fn the_orders_that_people_write_are_known() {
        let known = Vec::from_iter((0..ORDERS).map(percents));
        for usual in [
            [1, -1, 2, -2, 5, 7, -7, 10, -10],
            [5, -10, 10, -7, 7, -2, 2, -1, 1],
            [1, 7, 2, 10, 5, -1, -7, -2, -10],
            [1, 7, 2, 10, 5, -10, -2, -7, -1],
            [5, 10, 7, 2, 1, -10, -7, -2, -1],
            // A 5 x 5 table, by rows and by columns.
            [-1, 1, -2, -7, 7, 2, -10, 10, 5],
            [-2, -1, -7, -10, 5, 1, 7, 10, 2],
        ] {
            assert!(known.contains(&usual), "{usual:?}");
        }
    }
}
