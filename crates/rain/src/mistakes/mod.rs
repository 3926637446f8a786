//! Known mistakes: each is the rules with one part replaced, or a breakdown on some inputs.

mod hazards;
mod model;

use shark_core_grid::{Dir, Grid, Mistake, Pos, Symptom, Text};

pub use self::model::Rules;
use self::model::{mark, mark_only};
use crate::Rain;
use crate::rules::{rain, wet_diagonals, wrap};

type Known = Mistake<Rain>;

pub(crate) const MISTAKES: &[Known] = &[
    Known::hazard(
        "clouds-looked-up-in-a-list",
        Text::new(
            "Each cell is looked up in a list of the old clouds, which is slow when there are many. Mark them in an N x N array, or use a set.",
            "칸마다 구름이 있던 자리인지 리스트에서 찾고 있어서 구름이 많으면 느립니다. N × N 체크 배열에 표시하거나 set을 쓰세요.",
        ),
        Symptom::Timeout,
        hazards::list_lookups,
    ),
    Known::hazard(
        "clouds-move-a-cell-at-a-time",
        Text::new(
            "Clouds move one cell at a time, which is slow when s is large. Add s times the direction once, and take the remainder by N.",
            "구름을 한 칸씩 s번 옮겨서 s가 클 때 느립니다. 방향에 s를 곱해 한 번에 더하고 N으로 나눈 나머지를 쓰세요.",
        ),
        Symptom::Timeout,
        hazards::single_steps,
    ),
    Known::rule(
        "copy-adds-to-the-neighbours",
        Text::new(
            "The copy adds to the diagonal neighbours. It is the cell just rained on that gains.",
            "물복사에서 대각선 칸의 물을 늘리고 있습니다. 물이 늘어나는 것은 비가 내린 칸입니다.",
        ),
        3,
        // Some programs also take a neighbour that gained for a cell that was rained on.
        |rules, form| {
            rules.copy = |_, water, rained_on| {
                for at in gainers(water, rained_on) {
                    water[at] += 1;
                }
            };
            if form == 0 {
                rules.exclude = |marks, shower| {
                    mark_only(marks, &gainers(shower.water, shower.rained_on));
                    mark(marks, shower.rained_on);
                };
            } else if form == 1 {
                rules.exclude =
                    |marks, shower| mark_only(marks, &gainers(shower.water, shower.rained_on));
            }
        },
    ),
    Known::rule(
        "rain-and-copy-in-one-pass",
        Text::new(
            "Rain and copy are done cloud by cloud, so a copy misses rain that is still to fall. Let every cloud rain first.",
            "구름 하나마다 비와 물복사를 함께 처리해서 뒤의 구름이 내릴 비가 물복사에 반영되지 않습니다. 모든 구름이 비를 내린 뒤에 물복사를 하세요.",
        ),
        LISTINGS + 1,
        // The last form keeps its clouds in a grid, and so meets them in reading order.
        |rules, form| {
            rules.rain = if form == LISTINGS { |_, clouds| clouds.sort() } else { |_, _| {} };
            reorder_first_clouds(rules, form);
            rules.copy = |rules, water, clouds| {
                for &at in clouds {
                    water[at] += 1;
                    water[at] += rules.wet_diagonals(water, at).count() as i64;
                }
            };
        },
    ),
    Known::rule(
        "diagonals-wrap",
        Text::new(
            "The copy looks across the edges of the grid. Only the clouds' move wraps around.",
            "물복사에서 경계 너머의 대각선 칸까지 세고 있습니다. 격자의 양 끝은 구름이 이동할 때만 이어집니다.",
        ),
        2,
        |rules, form| {
            rules.diagonal = match form {
                0 => |at, dir, side| wrap(at.step(dir, 1), side),
                // Python's index −1, when only the upper bounds are checked.
                _ => |at, dir, side| {
                    let next = at.step(dir, 1);
                    let past_end = next.row.max(next.col) == side as i32;
                    if past_end { next } else { wrap(next, side) }
                },
            };
        },
    ),
    Known::rule(
        "copy-adds-the-amounts",
        Text::new(
            "The copy adds the diagonal neighbours' water. Add 1 for each that has any.",
            "물복사에서 대각선 칸에 있는 물의 양을 더하고 있습니다. 물이 있는 칸의 개수를 더해야 합니다.",
        ),
        LISTINGS + 2,
        // The last two forms go in reading order, and copy all at once.
        |rules, form| {
            reorder_first_clouds(rules, form);
            rules.copy = |rules, water, rained_on| {
                for &at in rained_on {
                    water[at] = with_diagonal_water(rules, water, at);
                }
            };
            if form == LISTINGS {
                rules.rain = |water, clouds| {
                    clouds.sort();
                    rain(water, clouds);
                };
            } else if form == LISTINGS + 1 {
                rules.copy = |rules, water, rained_on| {
                    let before = water.clone();
                    for &at in rained_on {
                        water[at] = with_diagonal_water(rules, &before, at);
                    }
                };
            }
        },
    ),
    Known::rule(
        "rained-on-cells-make-clouds",
        Text::new(
            "Cells that were just rained on make clouds too. Leave them out in that step.",
            "방금 비가 내린 칸에서도 구름이 생깁니다. 이번 이동에서 비가 내린 칸은 제외해야 합니다.",
        ),
        1,
        |rules, _| rules.exclude = |_, _| {},
    ),
    Known::rule(
        "excludes-cells-before-the-move",
        Text::new(
            "The cells left out of making clouds are those the clouds came from. Leave out those they moved to.",
            "새 구름을 만들 때 구름이 이동하기 전에 있던 칸을 제외하고 있습니다. 이동한 뒤 비가 내린 칸을 제외해야 합니다.",
        ),
        1,
        |rules, _| rules.exclude = |marks, shower| mark_only(marks, shower.before),
    ),
    Known::rule(
        "exclusions-never-cleared",
        Text::new(
            "A cell that was once rained on never makes a cloud again. Clear those marks at every step.",
            "한 번 비가 내린 칸에서는 다시 구름이 생기지 않습니다. 이동할 때마다 체크 배열을 초기화하세요.",
        ),
        1,
        |rules, _| rules.exclude = |marks, shower| mark(marks, shower.rained_on),
    ),
    Known::hazard(
        "move-wraps-only-once",
        Text::new(
            "A move wraps around only once, but s can be many times N. Take the remainder by N, and mind that % can be negative in C++ and Java.",
            "구름이 경계를 한 번만 넘는다고 가정하고 있지만 s는 N의 몇 배일 수 있습니다. N으로 나눈 나머지를 쓰되, C++과 Java의 %는 음수가 될 수 있으니 주의하세요.",
        ),
        Symptom::OutOfBounds,
        hazards::single_wrap,
    ),
    Known::rule(
        "last-step-makes-no-clouds",
        Text::new(
            "The last step makes no clouds. It does, and their water is gone from the total.",
            "마지막 이동 뒤에는 구름을 만들지 않고 있습니다. 그때도 구름이 생기고 물이 줄어듭니다.",
        ),
        1,
        |rules, _| rules.enough = |last| if last { i64::MAX } else { 2 },
    ),
    Known::rule(
        "two-makes-no-cloud",
        Text::new(
            "A cell with exactly 2 makes no cloud. The rule is 2 or more.",
            "물이 정확히 2인 칸에 구름이 생기지 않습니다. 조건은 2 이상입니다.",
        ),
        1,
        |rules, _| rules.enough = |_| 3,
    ),
    Known::rule(
        "directions-mirrored",
        Text::new(
            "The directions are mirrored left to right, as in the look-alike 나무 타이쿤 on Codetree. Here 1 is left, and they go clockwise.",
            "방향이 좌우로 뒤집혔습니다. 비슷한 문제인 코드트리 '나무 타이쿤'의 순서이고, 여기서는 1이 왼쪽이고 시계 방향으로 번호가 커집니다.",
        ),
        1,
        |rules, _| rules.direction = |d| Dir::Right.turned(1 - d as i32),
    ),
];

/// In how many orders a program can list the first four clouds.
const LISTINGS: usize = 24;

/// Lists the first clouds in order number `listing`, for a mistake to which the order matters.
fn reorder_first_clouds(rules: &mut Rules, mut listing: usize) {
    for index in 1..rules.first_order.len() {
        rules.first_order.swap(index, index - listing % (index + 1));
        listing /= index + 1;
    }
}

/// The wet diagonal neighbours of each cell rained on.
fn gainers(water: &Grid, rained_on: &[Pos]) -> Vec<Pos> {
    rained_on.iter().flat_map(|&at| wet_diagonals(water, at)).collect()
}

/// The water on `at` and its diagonal neighbours together. It is capped, since the amounts
/// explode, and the judge compares no answer above 32 bits.
fn with_diagonal_water(rules: &Rules, water: &Grid, at: Pos) -> i64 {
    let around: i64 = rules.wet_diagonals(water, at).map(|next| water[next]).sum();
    (water[at] + around).min(1 << 40)
}
