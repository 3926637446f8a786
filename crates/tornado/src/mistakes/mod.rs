//! Known mistakes: each is the rules with one part replaced.

mod model;
mod share_order;

use shark_core_grid::{Dir, Mistake, Pos, Text};

use self::model::Path;
pub use self::model::Rules;
use self::share_order::{ORDERS, order};
use crate::Tornado;
use crate::rules::{SHARES, aim, spiral};

type Known = Mistake<Tornado>;

pub(crate) const MISTAKES: &[Known] = &[
    Known::rule(
        "alpha-is-55-percent",
        Text::new(
            "α is worked out as 55%, rounded down. It is whatever the nine rounded shares leave.",
            "α를 모래의 55%로 계산하고 있습니다. α는 비율이 적힌 아홉 칸에 보내고 남은 모래 전부입니다.",
        ),
        1,
        |rules, _| rules.alpha = |sand, _, _| sand * 55 / 100,
    ),
    Known::rule(
        "alpha-after-45-percent",
        Text::new(
            "α is worked out by taking 45% off the sand. Subtract the nine shares, each rounded down on its own.",
            "모래에서 45%를 한꺼번에 빼서 α를 구하고 있습니다. 아홉 칸에 보낼 양을 각각 소수점을 버리고 구한 뒤에 빼야 합니다.",
        ),
        1,
        |rules, _| rules.alpha = |sand, _, _| sand - sand * 45 / 100,
    ),
    Known::rule(
        "shares-rounded-to-nearest",
        Text::new(
            "Shares are rounded to the nearest whole number. Round each one down.",
            "흩날리는 모래의 양을 반올림하고 있습니다. 소수점 아래는 버려야 합니다.",
        ),
        4,
        |rules, form| {
            // Python rounds a half to the even number, and other languages round it up.
            rules.share = match form {
                0 => |sand, percent| times_fraction(sand, percent).round_ties_even() as i64,
                1 => |sand, percent| times_fraction(sand, percent).round() as i64,
                2 => |sand, percent| ((sand * percent) as f64 / 100.0).round_ties_even() as i64,
                _ => |sand, percent| (sand * percent + 50) / 100,
            };
        },
    ),
    Known::rule(
        "shares-of-what-is-left",
        Text::new(
            "Each share is taken from the sand still left. Take all nine from the amount before the move.",
            "앞에서 날리고 남은 모래에 다음 비율을 곱하고 있습니다. 아홉 칸 모두 y에 처음 있던 양으로 계산해야 합니다.",
        ),
        ORDERS,
        |rules, form| {
            let orders = Dir::EDGES.map(|dir| order(form, dir));
            rules.split = Box::new(move |rules, mut sand, dir| {
                let mut shares = [0; 9];
                for share in orders[dir as usize / 2] {
                    shares[share] = (rules.share)(sand, SHARES[share].percent);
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
            "출발한 칸 x의 모래를 날리고 있습니다. 먼저 이동한 다음 도착한 칸 y의 모래를 날려야 합니다.",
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
            "날아온 모래로 그 칸에 있던 모래를 덮어쓰고 있습니다. = 대신 +=로 더해야 합니다.",
        ),
        7,
        // All of it, only the shares or only α; and some programs skip an empty cell or share.
        |rules, form| {
            rules.overwrites = match form {
                0 => |_| true,
                1 => |landing| landing.blown > 0,
                2 => |landing| landing.sand > 0,
                3 => |landing| !landing.is_alpha,
                4 => |landing| !landing.is_alpha && landing.blown > 0,
                5 => |landing| landing.is_alpha,
                _ => |landing| landing.is_alpha && landing.blown > 0,
            };
        },
    ),
    Known::rule(
        "lost-shares-stay-in-alpha",
        Text::new(
            "Shares that leave the grid are not taken from α. Subtract all nine, wherever they land.",
            "격자 밖으로 나간 모래를 α에서 빼지 않고 있습니다. 어디에 떨어지든 아홉 칸에 보낸 모래를 모두 빼야 합니다.",
        ),
        1,
        |rules, _| {
            rules.alpha = |sand, shares, grid| {
                let landed = shares.iter().filter(|share| grid.contains(share.to));
                sand - landed.map(|share| share.sand).sum::<i64>()
            };
        },
    ),
    Known::rule(
        "lost-alpha-not-counted",
        Text::new(
            "α is not counted when it lands outside the grid. It is lost like any share.",
            "α가 격자 밖으로 나갈 때 답에 더하지 않고 있습니다. α도 밖으로 나가면 답에 더해야 합니다.",
        ),
        1,
        |rules, _| rules.counts_as_lost = |landing| !landing.is_alpha,
    ),
    Known::rule(
        "last-leg-left-out",
        Text::new(
            "The last leg, along the top row, is left out. Three legs, not two, have N − 1 moves.",
            "맨 윗줄을 지나는 마지막 구간이 빠졌습니다. 길이가 N − 1인 구간은 두 번이 아니라 세 번 나옵니다.",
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
            rules.path = match form {
                0 => |side| Box::new(spiral(side).map(upside_down)),
                // Stops on reaching (1, 1), which now comes early.
                _ => |side| {
                    let moves = (side - 1) * side.saturating_sub(2);
                    Box::new(spiral(side).map(upside_down).take(moves))
                },
            };
        },
    ),
    Known::rule(
        "pattern-does-not-turn",
        Text::new(
            "The pattern for a move to the left is used for every move. Turn it with the tornado.",
            "왼쪽으로 이동할 때의 비율표를 모든 방향에 그대로 쓰고 있습니다. 이동 방향에 맞게 회전시켜야 합니다.",
        ),
        2,
        |rules, form| {
            rules.aim = match form {
                0 => |y, _, ahead, left| aim(y, Dir::Left, ahead, left),
                _ => |y, dir, ahead, left| aim_shares(y, dir, Dir::Left, ahead, left),
            };
        },
    ),
    Known::rule(
        "pattern-reversed-up-and-down",
        Text::new(
            "The patterns for up and down are swapped. α and the 5% go ahead of the tornado.",
            "위로 갈 때와 아래로 갈 때의 비율표가 서로 바뀌었습니다. α와 5%는 토네이도의 진행 방향 앞쪽에 있어야 합니다.",
        ),
        2,
        |rules, form| {
            rules.aim = match form {
                0 => |y, dir, ahead, left| aim(y, upside_down(dir), ahead, left),
                _ => |y, dir, ahead, left| aim_shares(y, dir, upside_down(dir), ahead, left),
            };
        },
    ),
];

pub(crate) const HABITS: &[Known] = &[Known::rule(
    "never-clears",
    Text::new(
        "Your program leaves the sand on a cell it has blown. That does not change the answer.",
        "모래를 날린 칸을 0으로 비우지 않고 있습니다. 답에는 영향이 없습니다.",
    ),
    1,
    |rules, _| rules.kept = |sand| sand,
)];

/// As in `sand * 0.07`.
fn times_fraction(sand: i64, percent: i64) -> f64 {
    sand as f64 * (percent as f64 / 100.0)
}

/// The spiral without its last `moves`.
fn cut_short(side: usize, moves: usize) -> Path {
    Box::new(spiral(side).take((side * side - 1).saturating_sub(moves)))
}

fn upside_down(dir: Dir) -> Dir {
    if matches!(dir, Dir::Up | Dir::Down) { dir.turned(4) } else { dir }
}

/// Aims the shares as for a move in direction `mistaken`, while α follows the tornado.
fn aim_shares(y: Pos, dir: Dir, mistaken: Dir, ahead: i32, left: i32) -> Pos {
    let is_alpha = ahead == 1 && left == 0;
    aim(y, if is_alpha { dir } else { mistaken }, ahead, left)
}
