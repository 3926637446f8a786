//! Known mistakes: each is the rules with one part replaced.

mod model;
mod share_order;

use shark_core_grid::{Dir, Mistake, Pos, Text};

use self::model::Path;
pub use self::model::Rules;
use self::share_order::{ORDERS, order};
use crate::Tornado;
use crate::part::{ALPHA, LOST, PATH, SHARES};
use crate::rules::{self, aim, spiral};

type Known = Mistake<Tornado>;

pub(crate) const MISTAKES: &[Known] = &[
    Known::rule(
        "alpha-is-55-percent",
        &[ALPHA],
        Text::new("α is worked out as 55%", "α를 55%로 계산합니다"),
        Text::new(
            "α is whatever the nine rounded shares leave.",
            "α는 비율이 적힌 아홉 칸에 보내고 남은 모래 전부입니다.",
        ),
        1,
        |rules, _| rules.alpha = |sand, _, _| sand * 55 / 100,
    ),
    Known::rule(
        "alpha-after-45-percent",
        &[ALPHA],
        Text::new("α is worked out by taking 45% off", "45%를 한꺼번에 빼서 α를 구합니다"),
        Text::new(
            "Subtract the nine shares, each rounded down on its own.",
            "아홉 칸에 보낼 양을 각각 소수점을 버리고 구한 뒤에 빼야 합니다.",
        ),
        1,
        |rules, _| rules.alpha = |sand, _, _| sand - sand * 45 / 100,
    ),
    Known::rule(
        "shares-rounded-to-nearest",
        &[SHARES],
        Text::new("shares are rounded to the nearest", "흩날리는 모래의 양을 반올림합니다"),
        Text::new("Round each one down.", "소수점 아래는 버려야 합니다."),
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
        &[SHARES],
        Text::new(
            "each share is taken from what is left",
            "날리고 남은 모래에 다음 비율을 곱합니다",
        ),
        Text::new(
            "Take all nine from the amount before the move.",
            "아홉 칸 모두 y에 처음 있던 양으로 계산해야 합니다.",
        ),
        ORDERS,
        |rules, form| {
            let orders = Dir::EDGES.map(|dir| order(form, dir));
            rules.split = Box::new(move |rules, mut sand, dir| {
                let mut shares = [0; 9];
                for share in orders[dir as usize / 2] {
                    shares[share] = (rules.share)(sand, rules::SHARES[share].percent);
                    sand -= shares[share];
                }
                shares
            });
        },
    ),
    Known::rule(
        "blows-the-cell-left",
        &[PATH],
        Text::new("it blows x, the cell being left", "출발한 칸 x의 모래를 날립니다"),
        Text::new(
            "Move first, then blow y, the cell entered.",
            "먼저 이동한 다음 도착한 칸 y의 모래를 날려야 합니다.",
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
        &[SHARES, ALPHA],
        Text::new(
            "landing sand replaces what the cell held",
            "날아온 모래로 원래 모래를 덮어씁니다",
        ),
        Text::new("Add to it: += where you have =.", "= 대신 +=로 더해야 합니다."),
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
        &[ALPHA],
        Text::new("shares that leave the grid stay in α", "밖으로 나간 모래를 α에서 빼지 않습니다"),
        Text::new(
            "Subtract all nine, wherever they land.",
            "어디에 떨어지든 아홉 칸에 보낸 모래를 모두 빼야 합니다.",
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
        &[LOST],
        Text::new(
            "α is not counted when it leaves the grid",
            "밖으로 나간 α를 답에 더하지 않습니다",
        ),
        Text::new("It is lost like any share.", "α도 밖으로 나가면 답에 더해야 합니다."),
        1,
        |rules, _| rules.counts_as_lost = |landing| !landing.is_alpha,
    ),
    Known::rule(
        "last-leg-left-out",
        &[PATH],
        Text::new("the leg along the top row is left out", "맨 윗줄을 지나는 구간이 빠졌습니다"),
        Text::new(
            "Three legs, not two, have N − 1 moves.",
            "길이가 N − 1인 구간은 두 번이 아니라 세 번 나옵니다.",
        ),
        1,
        |rules, _| rules.path = |side| cut_short(side, side - 1),
    ),
    Known::rule(
        "last-cell-left-out",
        &[PATH],
        Text::new(
            "the tornado stops before it blows (1, 1)",
            "(1, 1)의 모래를 날리기 전에 멈춥니다",
        ),
        Text::new("That cell is blown like the others.", "그 칸의 모래도 똑같이 날려야 합니다."),
        1,
        |rules, _| rules.path = |side| cut_short(side, 1),
    ),
    Known::rule(
        "spiral-turns-the-other-way",
        &[PATH],
        Text::new("the spiral turns clockwise", "나선이 시계 방향으로 돕니다"),
        Text::new("It goes left, down, right, up.", "왼쪽, 아래쪽, 오른쪽, 위쪽 순서여야 합니다."),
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
        &[SHARES],
        Text::new(
            "the pattern for left is used for every move",
            "왼쪽 비율표를 모든 방향에 그대로 씁니다",
        ),
        Text::new("Turn it with the tornado.", "이동 방향에 맞게 회전시켜야 합니다."),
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
        &[SHARES],
        Text::new(
            "the patterns for up and down are swapped",
            "위쪽과 아래쪽의 비율표가 바뀌었습니다",
        ),
        Text::new(
            "α and the 5% go ahead of the tornado.",
            "α와 5%는 토네이도의 진행 방향 앞쪽에 있어야 합니다.",
        ),
        2,
        |rules, form| {
            rules.aim = match form {
                0 => |y, dir, ahead, left| aim(y, upside_down(dir), ahead, left),
                _ => |y, dir, ahead, left| aim_shares(y, dir, upside_down(dir), ahead, left),
            };
        },
    ),
    Known::rule(
        "starts-off-centre",
        &[PATH],
        Text::new("the tornado starts off centre", "토네이도가 가운데 칸에서 출발하지 않습니다"),
        Text::new(
            "The centre is N / 2 if your indexes count from 0, and N / 2 + 1 if they count from 1.",
            "가운데 칸은 인덱스를 0부터 세면 N / 2, 1부터 세면 N / 2 + 1입니다.",
        ),
        2,
        |rules, form| {
            if form == 0 {
                // It reaches (1, 1) a lap early.
                rules.off_centre = -1;
                rules.path = |side| Box::new(spiral(side.saturating_sub(2).max(1)));
            } else {
                rules.off_centre = 1;
            }
        },
    ),
];

pub(crate) const HABITS: &[Known] = &[Known::rule(
    "never-clears",
    &[],
    Text::new("a blown cell is never cleared", "모래를 날린 칸을 비우지 않습니다"),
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
