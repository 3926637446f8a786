//! Known mistakes: each is the rules with one part replaced, or a breakdown on some inputs.

mod model;

use std::ops::ControlFlow;

use shark_core_grid::{Dir, Exposure, Mistake, Pos, Symptom, Text};

pub use self::model::Rules;
use crate::rules::{self, After, came_from};
use crate::{Firestorm, Input, fast};

type Known = Mistake<Firestorm>;

pub(crate) const MISTAKES: &[Known] = &[
    Known::rule(
        "search-starts-on-empty-cells",
        Text::new(
            "The group search also starts on empty cells, which joins the groups around them. Start only on ice.",
            "얼음이 없는 칸에서도 덩어리 탐색을 시작해서 그 주변의 덩어리들이 하나로 합쳐집니다. 얼음이 있는 칸에서만 시작하세요.",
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
        Text::new(
            "A recursive group search overflows the stack on a group of about 1,000 cells; one can have 4,096. Use a queue, or in Python raise sys.setrecursionlimit.",
            "재귀로 덩어리를 탐색하다가 1,000칸 안팎에서 스택 오버플로가 납니다. 덩어리는 최대 4,096칸입니다. BFS로 바꾸거나, Python이라면 sys.setrecursionlimit을 늘리세요.",
        ),
        Symptom::StackOverflow,
        |input| Exposure::of(fast::solve(input).numbers()[1] as usize, 300, 4000),
    ),
    Known::rule(
        "quarters-move-without-turning",
        Text::new(
            "A block's four quarters move without turning. That is the rule of a look-alike problem, Codetree's 회전하는 빙하; here the whole block turns, cell by cell.",
            "부분 격자를 4등분한 조각을 돌리지 않고 자리만 옮기고 있습니다. 이것은 비슷한 문제인 코드트리 '회전하는 빙하'의 규칙이고, 여기서는 부분 격자 전체를 돌립니다.",
        ),
        1,
        |rules, _| rules.came_from = quarters_moved,
    ),
    Known::rule(
        "level-zero-skips-melt",
        Text::new(
            "Level 0 skips the melt. It turns nothing, but the ice still melts.",
            "L = 0일 때 얼음 녹이기를 건너뛰고 있습니다. 회전은 없어도 얼음은 녹습니다.",
        ),
        1,
        |rules, _| rules.melts_after = |level| level > 0,
    ),
    Known::hazard(
        "level-zero-never-ends",
        Text::new(
            "Level 0 never ends. Look for a loop whose step, such as half a block's side, becomes 0.",
            "L = 0일 때 무한 루프에 빠집니다. 부분 격자 크기의 절반처럼 증가량이 0이 되는 곳을 찾아보세요.",
        ),
        Symptom::Timeout,
        |input| if input.steps().contains(&0) { Exposure::Likely } else { Exposure::Safe },
    ),
    Known::rule(
        "search-crosses-empty-cells",
        Text::new(
            "The group search walks onto empty cells. Check a cell for ice before you add it.",
            "덩어리 탐색이 얼음이 없는 칸으로도 넘어갑니다. 다음 칸을 방문하기 전에 얼음이 있는지 확인하세요.",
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
        Text::new(
            "The group search never gets past the start's neighbours. Go on from each cell that you reach, not from the start.",
            "덩어리 탐색이 시작 칸과 인접한 칸에서 멈춥니다. 시작 칸이 아니라 지금 방문한 칸을 기준으로 다음 칸을 구해야 합니다.",
        ),
        1,
        |rules, _| rules.stops_at_neighbours = true,
    ),
    Known::hazard(
        "melt-list-too-small",
        Text::new(
            "An array is too small for the cells that melt in one step. Most of the 4,096 can melt at once.",
            "녹을 칸을 담아 두는 배열이 너무 작습니다. 4,096칸 중 대부분이 한꺼번에 녹을 수 있습니다.",
        ),
        Symptom::OutOfBounds,
        |input| Exposure::of(most_melted(input), 64, 2700),
    ),
    Known::rule(
        "melts-in-place",
        Text::new(
            "Ice melts while the grid is still being checked, so one cell's melt affects the next. Find all the cells first, then take 1 from each.",
            "격자를 검사하는 도중에 얼음을 녹여서 앞 칸의 결과가 뒤 칸에 영향을 줍니다. 녹을 칸을 먼저 모두 찾은 뒤 한꺼번에 줄이세요.",
        ),
        1,
        |rules, _| rules.melts_in_place = true,
    ),
    Known::rule(
        "ice-below-zero",
        Text::new(
            "Empty cells melt too, and go below 0. Only a cell with ice loses 1.",
            "얼음이 없는 칸도 줄어들어 음수가 됩니다. 얼음이 있는 칸만 줄여야 합니다.",
        ),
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
        Text::new(
            "Blocks turn anticlockwise. In a clockwise turn, the top row becomes the right column.",
            "부분 격자를 반시계 방향으로 돌리고 있습니다. 시계 방향으로 돌리면 맨 윗줄이 맨 오른쪽 열이 됩니다.",
        ),
        1,
        |rules, _| {
            rules.came_from =
                |at, level| in_block(at, level, |at, last| Pos::new(at.col, last - at.row));
        },
    ),
    Known::rule(
        "transposes",
        Text::new(
            "Blocks are mirrored across a diagonal, not turned. A turn swaps rows for columns and also reverses one of them.",
            "부분 격자를 돌리지 않고 대각선을 기준으로 뒤집고 있습니다. 회전은 행과 열을 바꾼 뒤 둘 중 하나의 순서를 뒤집어야 합니다.",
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
        Text::new(
            "A neighbour outside the grid counts as ice. There is none there, so a corner always melts.",
            "격자 밖을 얼음이 있는 칸으로 세고 있습니다. 밖에는 얼음이 없으므로 네 귀퉁이의 칸은 항상 녹습니다.",
        ),
        1,
        |rules, _| rules.outside = 1,
    ),
    Known::rule(
        "groups-join-by-corners",
        Text::new(
            "Groups are joined by corners too. Only cells that share an edge are joined.",
            "대각선으로 닿은 칸도 한 덩어리로 보고 있습니다. 상하좌우로 인접한 칸만 이어집니다.",
        ),
        1,
        |rules, _| {
            use Dir::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
            rules.joins = &[Left, UpLeft, Up, UpRight, Right, DownRight, Down, DownLeft];
        },
    ),
    Known::rule(
        "group-ice-for-size",
        Text::new(
            "The second number is the ice in a group. It should be the number of its cells.",
            "둘째 줄에 덩어리에 있는 얼음의 양을 출력하고 있습니다. 덩어리가 차지하는 칸의 개수를 출력해야 합니다.",
        ),
        1,
        |rules, _| rules.weight = |amount| amount,
    ),
    Known::rule(
        "no-ice-is-not-zero",
        Text::new(
            "With no ice left, the largest group is not printed as 0. Check the value that your maximum starts from.",
            "얼음이 하나도 없을 때 둘째 줄에 0이 아닌 값을 출력하고 있습니다. 최댓값 변수의 초깃값을 확인하세요.",
        ),
        4,
        |rules, form| rules.no_group = [-1, 1, i32::MIN.into(), -1_000_000_000][form],
    ),
];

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
