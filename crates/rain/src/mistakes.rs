//! Known mistakes: each is the rules with one part replaced, or a breakdown on some inputs.

use shark_core_grid::{Dir, Exposure, Grid, Mistake, Pos, Problem, Symptom, Text};

use crate::input::moves;
use crate::rules::{Rules, mark_only, rain, wrap};
use crate::scene::MOVE;
use crate::{Input, Rain};

type Known = Mistake<Rain>;

pub(crate) const MISTAKES: &[Known] = &[
    Known::hazard(
        "clouds-looked-up-in-a-list",
        Text::new(
            "Each cell is looked up in a list of the old clouds, which is slow when there are many. Mark them in an N x N array, or use a set.",
            "칸마다 사라진 구름의 리스트를 뒤져서 구름이 많을 때 느립니다. N x N 배열에 표시하거나 set을 쓰세요.",
        ),
        Symptom::Timeout,
        |input| {
            let cells = input.shape().side.pow(2);
            let load = over_moves(input, |clouds, _, _| clouds.len() * cells);
            Exposure::of(load.sum(), 10_000_000, 200_000_000)
        },
    ),
    Known::hazard(
        "clouds-move-a-cell-at-a-time",
        Text::new(
            "Clouds move one cell at a time, which is slow when s is large. Add s times the direction once, and take the remainder by N.",
            "구름을 한 칸씩 s번 옮겨서 s가 클 때 느립니다. 방향에 s를 곱해 한 번에 더하고 N으로 나눈 나머지를 쓰세요.",
        ),
        Symptom::Timeout,
        |input| {
            let load = over_moves(input, |clouds, _, distance| clouds.len() * distance as usize);
            Exposure::of(load.sum(), 1_000_000, 5_000_000)
        },
    ),
    Known::rule(
        "copy-adds-to-the-neighbours",
        Text::new(
            "The copy adds to the diagonal neighbours. It is the cell just rained on that gains.",
            "물복사에서 대각선 칸의 물을 늘립니다. 물이 늘어나는 것은 비가 내린 칸입니다.",
        ),
        3,
        // Some programs also take a neighbour that gained for a cell that was rained on.
        |rules, form| {
            fn gainers(water: &Grid, rained_on: &[Pos]) -> Vec<Pos> {
                rained_on.iter().flat_map(|&at| Rules::default().wet_diagonals(water, at)).collect()
            }
            rules.copy = |_, water, rained_on| {
                gainers(water, rained_on).into_iter().for_each(|at| water[at] += 1);
            };
            if form == 0 {
                rules.spare = |spared, water, _, rained_on| {
                    mark_only(spared, &[&gainers(water, rained_on), rained_on].concat());
                };
            } else if form == 1 {
                rules.spare =
                    |spared, water, _, rained_on| mark_only(spared, &gainers(water, rained_on));
            }
        },
    ),
    Known::rule(
        "rain-and-copy-in-one-pass",
        Text::new(
            "Rain and copy are done cloud by cloud, so a copy misses rain that is still to fall. Let every cloud rain first.",
            "구름 하나마다 비와 물복사를 함께 처리해서 아직 내리지 않은 비를 놓칩니다. 모든 구름이 비를 내린 뒤에 물복사를 하세요.",
        ),
        25,
        |rules, form| {
            rules.rain = [
                |_: &mut Grid, _: &mut [Pos]| {},
                |_: &mut Grid, clouds: &mut [Pos]| clouds.sort(),
            ][form / 24];
            reorder_first_clouds(rules, form);
            rules.copy = |rules, water, clouds| {
                for &at in clouds {
                    water[at] += 1;
                    water[at] += rules.wet_diagonals(water, at).len() as i64;
                }
            };
        },
    ),
    Known::rule(
        "diagonals-wrap",
        Text::new(
            "The copy looks across the edges of the grid. Only the clouds' move wraps around.",
            "물복사에서 경계 너머의 대각선 칸까지 봅니다. 경계를 넘는 것은 구름의 이동뿐입니다.",
        ),
        2,
        |rules, form| {
            rules.diagonal = [
                |water: &Grid, at: Pos, dir| wrap(at.step(dir, 1), water.side()),
                // Python's index −1, when only the upper bounds are checked.
                |water: &Grid, at: Pos, dir| {
                    let next = at.step(dir, 1);
                    let past_end = next.row.max(next.col) == water.side() as i32;
                    if past_end { next } else { wrap(next, water.side()) }
                },
            ][form];
        },
    ),
    Known::rule(
        "copy-adds-the-amounts",
        Text::new(
            "The copy adds the diagonal neighbours' water. Add 1 for each that has any.",
            "물복사에서 대각선 칸의 물의 양을 더합니다. 물이 있는 칸의 개수를 더해야 합니다.",
        ),
        26,
        |rules, form| {
            // Capped, since the amounts explode. The judge compares no answer above 32 bits.
            fn copied(rules: &Rules, water: &Grid, at: Pos) -> i64 {
                let amounts = rules.wet_diagonals(water, at).into_iter().map(|next| water[next]);
                (water[at] + amounts.sum::<i64>()).min(1 << 40)
            }
            reorder_first_clouds(rules, form);
            rules.copy = |rules, water, rained_on| {
                rained_on.iter().for_each(|&at| water[at] = copied(rules, water, at));
            };
            if form == 24 {
                rules.rain = |water, clouds| {
                    clouds.sort();
                    rain(water, clouds);
                };
            } else if form == 25 {
                rules.copy = |rules, water, rained_on| {
                    let before = water.clone();
                    rained_on.iter().for_each(|&at| water[at] = copied(rules, &before, at));
                };
            }
        },
    ),
    Known::rule(
        "rained-on-cells-make-clouds",
        Text::new(
            "Cells that were just rained on make clouds too. Leave them out in that step.",
            "방금 비가 내린 칸에서도 구름이 생깁니다. 그 단계에서는 이 칸들을 빼야 합니다.",
        ),
        1,
        |rules, _| rules.spare = |_, _, _, _| {},
    ),
    Known::rule(
        "excludes-cells-before-the-move",
        Text::new(
            "The cells left out of making clouds are those the clouds came from. Leave out those they moved to.",
            "구름이 이동하기 전의 칸을 구름 생성에서 뺍니다. 이동한 뒤 비가 내린 칸을 빼야 합니다.",
        ),
        1,
        |rules, _| rules.spare = |spared, _, before, _| mark_only(spared, before),
    ),
    Known::rule(
        "exclusions-never-cleared",
        Text::new(
            "A cell that was once rained on never makes a cloud again. Clear those marks at every step.",
            "한 번 비가 내린 칸에서는 다시 구름이 생기지 않습니다. 단계마다 그 표시를 초기화하세요.",
        ),
        1,
        |rules, _| {
            rules.spare =
                |spared, _, _, rained_on| rained_on.iter().for_each(|&at| spared[at] = true)
        },
    ),
    Known::hazard(
        "move-wraps-only-once",
        Text::new(
            "A move wraps around only once, but s can be many times N. Take the remainder by N, and mind that % can be negative in C++ and Java.",
            "이동할 때 경계를 한 번만 넘는다고 가정하지만 s는 N의 몇 배일 수 있습니다. N으로 나눈 나머지를 쓰되, C++과 Java의 %는 음수가 될 수 있으니 주의하세요.",
        ),
        Symptom::OutOfBounds,
        |input| {
            let side = input.shape().side as i32;
            let exposures = over_moves(input, |clouds, dir, distance| {
                let ends = clouds.iter().map(|cloud| cloud.step(dir, distance));
                let exposures = ends.flat_map(|end| [end.row, end.col]).map(|end| match end {
                    _ if end < -2 * side => Exposure::Likely,
                    _ if end < -side || end >= 2 * side => Exposure::Possible,
                    _ => Exposure::Safe,
                });
                exposures.max()
            });
            exposures.flatten().max().unwrap_or(Exposure::Safe)
        },
    ),
    Known::rule(
        "last-step-makes-no-clouds",
        Text::new(
            "The last step makes no clouds. It does, and their water is gone from the total.",
            "마지막 이동 뒤에는 구름을 만들지 않습니다. 그때도 구름이 생기고 물이 줄어듭니다.",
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
            "방향이 좌우로 뒤집혔습니다. 비슷한 문제인 코드트리 '나무 타이쿤'의 순서이고, 여기서는 1이 왼쪽이며 시계 방향으로 돕니다.",
        ),
        1,
        |rules, _| rules.heading = |d| Dir::Right.turned(1 - d as i32),
    ),
];

/// Where the order of the clouds matters, programs list the first four in any of 24 ways.
fn reorder_first_clouds(rules: &mut Rules, form: usize) {
    (1..4).fold(form, |rest, i| {
        rules.first_clouds.swap(i, i - rest % (i + 1));
        rest / (i + 1)
    });
}

/// `measure` of each move, given the clouds before it, its direction and its distance.
fn over_moves<T>(
    input: &Input,
    measure: impl Fn(&[Pos], Dir, i32) -> T,
) -> impl Iterator<Item = T> {
    let (rules, mut measures) = (Rules::default(), Vec::new());
    Rain::watch(input, &rules, |frame| {
        if frame.phase == MOVE {
            let [d, s] = moves(input)[frame.step - 1];
            let before: Vec<Pos> = frame.scene.arrows().iter().map(|arrow| arrow.from).collect();
            measures.push(measure(&before, (rules.heading)(d), s as i32));
        }
    });
    measures.into_iter()
}
