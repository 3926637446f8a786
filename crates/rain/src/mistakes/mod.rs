//! Known mistakes: each is the rules with one part replaced, or a breakdown on some inputs.

mod hazards;
mod model;

use shark_core_grid::{Dir, Grid, Mistake, Pos, Slowness, Symptom, Text};

pub use self::model::{Rules, Weather};
use self::model::{mark, marks};
use crate::Rain;
use crate::part::{COPY, EVAPORATE, RAIN};
use crate::rules::{direction, wet_diagonals, wrap};

type Known = Mistake<Rain>;

pub(crate) const MISTAKES: &[Known] = &[
    Known::hazard(
        "clouds-looked-up-in-a-list",
        &[EVAPORATE],
        Text::new("each cell is looked up in a list of clouds", "칸마다 구름 리스트를 뒤집니다"),
        Text::new(
            "That is slow when there are many clouds. Mark them in an N x N array, or use a set.",
            "구름이 많으면 느립니다. N × N 체크 배열에 표시하거나 set을 쓰세요.",
        ),
        Symptom::Timeout(Slowness::Lookups),
        hazards::list_lookups,
    ),
    Known::hazard(
        "clouds-move-a-cell-at-a-time",
        &[RAIN],
        Text::new("clouds move one cell at a time", "구름을 한 칸씩 s번 옮깁니다"),
        Text::new(
            "That is slow when s is large. Add s times the direction once, and take the remainder by N.",
            "s가 크면 느립니다. 방향에 s를 곱해 한 번에 더하고 N으로 나눈 나머지를 쓰세요.",
        ),
        Symptom::Timeout(Slowness::LongSteps),
        hazards::single_steps,
    ),
    Known::rule(
        "copy-adds-to-the-neighbours",
        &[COPY],
        Text::new("the copy adds to the diagonal neighbours", "대각선 칸의 물을 늘립니다"),
        Text::new(
            "It is the cell just rained on that gains.",
            "물이 늘어나는 것은 비가 내린 칸입니다.",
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
                rules.excluded =
                    |it| mark(marks(it, &gainers(&it.water, &it.rained_on)), &it.rained_on);
            } else if form == 1 {
                rules.excluded = |it| marks(it, &gainers(&it.water, &it.rained_on));
            }
        },
    ),
    Known::rule(
        "rain-and-copy-in-one-pass",
        &[COPY],
        Text::new("rain and copy are done cloud by cloud", "구름마다 비와 물복사를 함께 합니다"),
        Text::new(
            "A copy then misses rain that is still to fall. Let every cloud rain first.",
            "그러면 뒤의 구름이 내릴 비가 물복사에 반영되지 않습니다. 모든 구름이 비를 내린 뒤에 물복사를 하세요.",
        ),
        LISTINGS + 1,
        // The last form keeps its clouds in a grid, and so meets them in reading order.
        |rules, form| {
            list_clouds(rules, form);
            rules.copy = |rules, water, clouds| {
                // The rain is taken back, to fall again cloud by cloud.
                for &at in clouds {
                    water[at] -= 1;
                }
                for &at in clouds {
                    water[at] += 1;
                    water[at] += rules.wet_diagonals(water, at).count() as i64;
                }
            };
        },
    ),
    Known::rule(
        "diagonals-wrap",
        &[COPY],
        Text::new("the copy looks across the edges", "경계 너머의 대각선 칸까지 셉니다"),
        Text::new(
            "Only the clouds' move wraps around.",
            "격자의 양 끝은 구름이 이동할 때만 이어집니다.",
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
        &[COPY],
        Text::new("the copy adds the neighbours' water", "대각선 칸에 있는 물의 양을 더합니다"),
        Text::new(
            "Add 1 for each diagonal neighbour that has any.",
            "물이 있는 칸의 개수를 더해야 합니다.",
        ),
        LISTINGS + 2,
        // The last two forms go in reading order, and copy all at once.
        |rules, form| {
            list_clouds(rules, form);
            rules.copy = |rules, water, rained_on| {
                for &at in rained_on {
                    water[at] = with_diagonal_water(rules, water, at);
                }
            };
            if form == LISTINGS + 1 {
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
        &[EVAPORATE],
        Text::new("cells just rained on make clouds too", "방금 비가 내린 칸에도 구름이 생깁니다"),
        Text::new("Leave them out in that step.", "이번 이동에서 비가 내린 칸은 제외해야 합니다."),
        1,
        |rules, _| rules.excluded = |it| marks(it, &[]),
    ),
    Known::rule(
        "excludes-cells-before-the-move",
        &[EVAPORATE],
        Text::new(
            "it spares the cells that the clouds left",
            "구름이 이동하기 전의 칸을 제외합니다",
        ),
        Text::new(
            "The cells that make no cloud are those that the clouds moved to.",
            "이동한 뒤 비가 내린 칸을 제외해야 합니다.",
        ),
        1,
        |rules, _| rules.excluded = |it| marks(it, &it.clouds),
    ),
    Known::rule(
        "exclusions-never-cleared",
        &[EVAPORATE],
        Text::new(
            "a cell once rained on never makes a cloud",
            "한 번 비가 내린 칸은 계속 제외됩니다",
        ),
        Text::new(
            "Clear the marks of the rain at every step.",
            "이동할 때마다 체크 배열을 초기화하세요.",
        ),
        1,
        |rules, _| rules.excluded = |it| it.ever_rained_on.clone(),
    ),
    Known::hazard(
        "move-wraps-only-once",
        &[RAIN],
        Text::new("a move wraps around only once", "구름이 경계를 한 번만 넘는다고 봅니다"),
        Text::new(
            "s can be many times N. Take the remainder by N, and mind that % can be negative in C++ and Java.",
            "s는 N의 몇 배일 수 있습니다. N으로 나눈 나머지를 쓰되, C++과 Java의 %는 음수가 될 수 있으니 주의하세요.",
        ),
        Symptom::OutOfBounds,
        hazards::single_wrap,
    ),
    Known::rule(
        "last-step-makes-no-clouds",
        &[EVAPORATE],
        Text::new("the last step makes no clouds", "마지막 이동 뒤에는 구름을 만들지 않습니다"),
        Text::new(
            "Clouds form then too, and their water is gone from the total.",
            "그때도 구름이 생기고 물이 줄어듭니다.",
        ),
        1,
        |rules, _| rules.enough = |last| if last { i64::MAX } else { 2 },
    ),
    Known::rule(
        "two-makes-no-cloud",
        &[EVAPORATE],
        Text::new(
            "a cell with exactly 2 makes no cloud",
            "물이 정확히 2인 칸에 구름이 생기지 않습니다",
        ),
        Text::new("The rule is 2 or more.", "조건은 2 이상입니다."),
        1,
        |rules, _| rules.enough = |_| 3,
    ),
    Known::rule(
        "directions-mirrored",
        &[RAIN],
        Text::new("the directions are mirrored left to right", "방향이 좌우로 뒤집혔습니다"),
        Text::new(
            "That is the order of the look-alike 나무 타이쿤 on Codetree. Here 1 is left, and they go clockwise.",
            "비슷한 문제인 코드트리 '나무 타이쿤'의 순서이고, 여기서는 1이 왼쪽이고 시계 방향으로 번호가 커집니다.",
        ),
        1,
        |rules, _| rules.direction = |d| Some(Dir::Right.turned(1 - d as i32)),
    ),
    Known::rule(
        "direction-counted-from-zero",
        &[RAIN],
        Text::new("the table is indexed from 0 with d", "방향 d를 0부터 세는 인덱스로 씁니다"),
        Text::new(
            "d runs from 1 to 8, so each move takes the next direction. Index with d - 1, or put a spare entry first.",
            "d는 1부터 8까지라서 매번 그다음 방향으로 이동합니다. d - 1을 인덱스로 쓰거나 배열 맨 앞에 빈 항목을 두세요.",
        ),
        1,
        |rules, _| rules.direction = |d| (d < 8).then(|| direction(d + 1)),
    ),
    Known::rule(
        "one-based-grid-wraps-to-zero",
        &[RAIN],
        Text::new("a cloud reaches row or column 0", "구름이 0번 행이나 열로 갑니다"),
        Text::new(
            "Your grid counts from 1, but a remainder by N is 0 to N - 1. Subtract 1, take the remainder, and add 1 again.",
            "격자는 1부터 세는데 N으로 나눈 나머지는 0부터 N - 1까지입니다. 1을 빼고 나머지를 구한 뒤 다시 1을 더하세요.",
        ),
        1,
        |rules, _| rules.stays_on_the_grid = |at, side| at.row.max(at.col) + 1 < side as i32,
    ),
    Known::rule(
        "first-clouds-at-every-move",
        &[RAIN],
        Text::new(
            "the first clouds come back at every move",
            "처음 구름 네 개가 이동할 때마다 생깁니다",
        ),
        Text::new(
            "The four clouds in the corner are there only at the start. After that, move just the new ones.",
            "귀퉁이의 구름 네 개는 처음에만 있습니다. 그 뒤로는 새로 생긴 구름만 이동해야 합니다.",
        ),
        3,
        // They join the new clouds in a list or in a set, or take their place.
        |rules, form| {
            rules.moving = match form {
                0 => |new, first| [new, first].concat(),
                1 => |new, first| {
                    let others = new.iter().filter(|cloud| !first.contains(cloud));
                    others.chain(first).copied().collect()
                },
                _ => |_, first| first.to_vec(),
            };
        },
    ),
    OUT_OF_ORDER,
];

pub(crate) const OUT_OF_ORDER: Known = Known::rule(
    "phases-out-of-order",
    &[COPY],
    Text::new("new clouds form before the copy", "물복사보다 구름 생성을 먼저 합니다"),
    Text::new(
        "The order is move, rain, copy, and then new clouds.",
        "구름 이동, 비, 물복사, 구름 생성의 순서로 해야 합니다.",
    ),
    1,
    |rules, _| rules.evaporates_first = true,
);

/// In how many orders a program can list the first four clouds.
const LISTINGS: usize = 24;

/// Lists the first clouds in order number `listing`, for a mistake to which the order matters.
/// Past the last of those, all clouds are met in reading order.
fn list_clouds(rules: &mut Rules, mut listing: usize) {
    rules.sorts_clouds = listing >= LISTINGS;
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
