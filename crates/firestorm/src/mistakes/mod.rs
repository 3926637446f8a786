//! Known mistakes: each is the rules with one part replaced, or a breakdown on some inputs.

mod model;

use std::ops::ControlFlow;

use shark_core_grid::{Dir, Exposure, Mistake, Pos, Slowness, Symptom, Text};

use self::model::Marking;
pub use self::model::Rules;
use crate::part::{LARGEST, MELT, ROTATE};
use crate::rules::{self, After, came_from};
use crate::{Firestorm, Input, fast};

type Known = Mistake<Firestorm>;

pub(crate) const MISTAKES: &[Known] = &[
    Known::rule(
        "search-starts-on-empty-cells",
        &[LARGEST],
        Text::new("the search also starts on empty cells", "빈칸에서도 탐색을 시작합니다"),
        Text::new(
            "That joins the groups around such a cell. Start only on ice.",
            "그러면 빈칸 주변의 덩어리들이 하나로 합쳐집니다. 얼음이 있는 칸에서만 시작하세요.",
        ),
        2,
        |rules, form| {
            rules.starts_on = |_| true;
            if form == 0 {
                rules.weight = |amount| i64::from(amount > 0);
            }
        },
    ),
    Known::hazard(
        "recursion-too-deep",
        &[LARGEST],
        Text::new("the search recurses too deep", "재귀 탐색이 너무 깊어집니다"),
        Text::new(
            "One group can have 4,096 cells. Use a queue, or in Python raise sys.setrecursionlimit well above that.",
            "덩어리는 최대 4,096칸입니다. BFS로 바꾸거나, Python이라면 sys.setrecursionlimit을 그보다 넉넉히 늘리세요.",
        ),
        Symptom::StackOverflow,
        |input| Exposure::of(fast::solve(input).numbers()[1] as usize, 300, 4000),
    ),
    Known::rule(
        "quarters-move-without-turning",
        &[ROTATE],
        Text::new("a block's quarters move without turning", "4등분한 조각의 자리만 옮깁니다"),
        Text::new(
            "That is the rule of a look-alike problem, Codetree's 회전하는 빙하; here the whole block turns, cell by cell.",
            "이것은 비슷한 문제인 코드트리 '회전하는 빙하'의 규칙이고, 여기서는 부분 격자 전체를 돌립니다.",
        ),
        1,
        |rules, _| rules.came_from = quarters_moved,
    ),
    Known::rule(
        "level-zero-skips-melt",
        &[MELT],
        Text::new("level 0 skips the melt", "L = 0일 때 얼음을 녹이지 않습니다"),
        Text::new("It turns nothing, but the ice still melts.", "회전은 없어도 얼음은 녹습니다."),
        1,
        |rules, _| rules.melts_after = |level| level > 0,
    ),
    Known::hazard(
        "level-zero-never-ends",
        &[ROTATE],
        Text::new("level 0 never ends", "L = 0일 때 무한 루프에 빠집니다"),
        Text::new(
            "Look for a loop whose step, such as half a block's side, becomes 0.",
            "부분 격자 크기의 절반처럼 증가량이 0이 되는 곳을 찾아보세요.",
        ),
        Symptom::Timeout(Slowness::Endless),
        |input| if input.steps().contains(&0) { Exposure::Likely } else { Exposure::Safe },
    ),
    Known::rule(
        "search-crosses-empty-cells",
        &[LARGEST],
        Text::new("the search walks onto empty cells", "탐색이 빈칸으로도 넘어갑니다"),
        Text::new(
            "Check a cell for ice before you add it.",
            "다음 칸을 방문하기 전에 얼음이 있는지 확인하세요.",
        ),
        3,
        |rules, form| {
            rules.spreads_to = |_| true;
            match form {
                0 => rules.starts_on = |_| true,
                1 => rules.weight = |amount| i64::from(amount > 0),
                _ => {}
            }
        },
    ),
    Known::rule(
        "search-stops-at-neighbours",
        &[LARGEST],
        Text::new(
            "the search stops at the start's neighbours",
            "탐색이 시작 칸과 인접한 칸에서 멈춥니다",
        ),
        Text::new(
            "Go on from each cell that you reach, not from the start.",
            "시작 칸이 아니라 지금 방문한 칸을 기준으로 다음 칸을 구해야 합니다.",
        ),
        1,
        |rules, _| rules.stops_at_neighbours = true,
    ),
    Known::hazard(
        "melt-list-too-small",
        &[MELT],
        Text::new("the array of melting cells is too small", "녹을 칸을 담는 배열이 너무 작습니다"),
        Text::new(
            "Most of the 4,096 cells can melt at once.",
            "4,096칸 중 대부분이 한꺼번에 녹을 수 있습니다.",
        ),
        Symptom::OutOfBounds,
        |input| Exposure::of(most_melted(input), 64, 2700),
    ),
    Known::rule(
        "melts-in-place",
        &[MELT],
        Text::new(
            "cells melt one by one, not all at once",
            "한꺼번에 녹이지 않고 한 칸씩 녹입니다",
        ),
        Text::new(
            "One cell's melt then affects the next. Find all the cells first, then take 1 from each.",
            "그러면 앞 칸의 결과가 뒤 칸에 영향을 줍니다. 녹을 칸을 먼저 모두 찾은 뒤에 1씩 줄이세요.",
        ),
        1,
        |rules, _| rules.melts_in_place = true,
    ),
    Known::rule(
        "ice-below-zero",
        &[MELT],
        Text::new("empty cells melt too, and go below 0", "빈칸도 줄어들어 음수가 됩니다"),
        Text::new("Only a cell with ice loses 1.", "얼음이 있는 칸만 줄여야 합니다."),
        4,
        // A program that tests for `!= 0` then takes a negative amount for ice.
        |rules, form| {
            rules.melts = |_, icy_neighbours| icy_neighbours < 3;
            if form & 1 != 0 {
                rules.is_ice = |amount| amount != 0;
            }
            if form & 2 != 0 {
                rules.starts_on = |amount| amount != 0;
                rules.spreads_to = |amount| amount != 0;
            }
        },
    ),
    Known::rule(
        "turns-anticlockwise",
        &[ROTATE],
        Text::new("the blocks turn anticlockwise", "반시계 방향으로 돌립니다"),
        Text::new(
            "In a clockwise turn, the top row becomes the right column.",
            "시계 방향으로 돌리면 맨 윗줄이 맨 오른쪽 열이 됩니다.",
        ),
        1,
        |rules, _| {
            rules.came_from =
                |at, level| in_block(at, level, |at, last| Pos::new(at.col, last - at.row));
        },
    ),
    Known::rule(
        "transposes",
        &[ROTATE],
        Text::new("the blocks are mirrored, not turned", "돌리지 않고 대각선으로 뒤집습니다"),
        Text::new(
            "A turn swaps rows for columns and also reverses one of them.",
            "회전은 행과 열을 바꾼 뒤 둘 중 하나의 순서를 뒤집어야 합니다.",
        ),
        2,
        |rules, form| {
            rules.came_from = match form {
                0 => |at, level| in_block(at, level, |at, _| Pos::new(at.col, at.row)),
                _ => |at, level| {
                    in_block(at, level, |at, last| Pos::new(last - at.col, last - at.row))
                },
            };
        },
    ),
    Known::rule(
        "outside-counts-as-ice",
        &[MELT],
        Text::new("the outside counts as ice", "격자 밖을 얼음으로 셉니다"),
        Text::new(
            "There is no ice outside the grid, so a corner always melts.",
            "격자 밖에는 얼음이 없으므로 네 귀퉁이의 칸은 항상 녹습니다.",
        ),
        1,
        |rules, _| rules.outside = 1,
    ),
    Known::rule(
        "groups-join-by-corners",
        &[LARGEST],
        Text::new("groups are joined by corners too", "대각선으로 닿은 칸도 한 덩어리로 봅니다"),
        Text::new(
            "Only cells that share an edge are joined.",
            "상하좌우로 인접한 칸만 이어집니다.",
        ),
        1,
        |rules, _| {
            use Dir::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
            rules.joins = &[Left, UpLeft, Up, UpRight, Right, DownRight, Down, DownLeft];
        },
    ),
    Known::rule(
        "group-ice-for-size",
        &[LARGEST],
        Text::new("a group's ice is given for its size", "칸의 개수 대신 얼음의 양을 출력합니다"),
        Text::new(
            "The second number counts the cells of a group.",
            "둘째 줄에는 덩어리가 차지하는 칸의 개수를 출력해야 합니다.",
        ),
        1,
        |rules, _| rules.weight = |amount| amount,
    ),
    Known::rule(
        "no-ice-is-not-zero",
        &[LARGEST],
        Text::new("with no ice left, it does not print 0", "얼음이 없을 때 0을 출력하지 않습니다"),
        Text::new(
            "Check the value that your maximum starts from.",
            "최댓값 변수의 초깃값을 확인하세요.",
        ),
        4,
        |rules, form| rules.no_group = [-1, 1, i32::MIN.into(), -1_000_000_000][form],
    ),
    Known::rule(
        "search-start-not-marked",
        &[LARGEST],
        Text::new("the search does not mark its start", "탐색의 시작 칸을 방문 표시하지 않습니다"),
        Text::new(
            "A neighbour then leads back to the start, which is counted twice. Mark it before the search goes on.",
            "그러면 인접한 칸에서 시작 칸으로 되돌아와 그 칸을 두 번 셉니다. 탐색을 시작할 때 방문 표시를 하세요.",
        ),
        1,
        |rules, _| rules.marking = Marking::AllButTheStart,
    ),
    Known::rule(
        "search-marks-too-late",
        &[LARGEST],
        Text::new("the search marks a cell too late", "방문 표시를 너무 늦게 합니다"),
        Text::new(
            "A cell that is marked only as it leaves the queue is queued, and counted, several times. Mark it as you queue it.",
            "큐에서 꺼낼 때 표시하면 같은 칸이 큐에 여러 번 들어가 여러 번 세어집니다. 큐에 넣을 때 표시하세요.",
        ),
        1,
        |rules, _| rules.marking = Marking::OnLeavingTheQueue,
    ),
    OUT_OF_ORDER,
];

pub(crate) const OUT_OF_ORDER: Known = Known::rule(
    "phases-out-of-order",
    &[ROTATE],
    Text::new("the ice melts before it is turned", "회전하기 전에 얼음부터 녹입니다"),
    Text::new("In each step, turn the blocks first.", "시전할 때마다 회전을 먼저 해야 합니다."),
    1,
    |rules, _| rules.melts_first = true,
);

/// Applies `source` within the block that holds `at`. It gets the cell, counted from the block's
/// corner, and the block's last row.
fn in_block(at: Pos, level: u32, source: fn(Pos, i32) -> Pos) -> Pos {
    let block = 1 << level;
    let within = Pos::new(at.row % block, at.col % block);
    let from = source(within, block - 1);
    Pos::new(at.row - within.row + from.row, at.col - within.col + from.col)
}

/// A turn at level 1, of a grid whose cells are the quarters of the blocks.
fn quarters_moved(at: Pos, level: u32) -> Pos {
    if level == 0 {
        return at;
    }
    let half = 1 << (level - 1);
    let quarter = came_from(Pos::new(at.row / half, at.col / half), 1);
    Pos::new(quarter.row * half + at.row % half, quarter.col * half + at.col % half)
}

/// The most cells that melt in one step.
fn most_melted(input: &Input) -> usize {
    let mut most = 0;
    let _ = rules::simulate(input, |after, _, ice| {
        if let After::Melt { before } = after {
            most = most.max(before.total() - ice.total());
        }
        ControlFlow::Continue(())
    });
    most as usize
}
