//! How each part is tested: the inputs, and the phases as the line-up sees them.

use std::iter::repeat_n;

use shark_core_grid::phases::{Phases, Step};
use shark_core_grid::{Dir, Grid, Mistake, Part, Pos, Rng, Sentence, tr};

use crate::mistakes::{OUT_OF_ORDER, Rules, Weather};
use crate::part::{COPY, EVAPORATE, RAIN};
use crate::rules::{direction, move_clouds};
use crate::{Input, Rain};

/// How many cells a sentence lists.
const CELLS_LISTED: usize = 6;

/// Each direction alone, with the clouds ending on every edge, and then longer moves in a row.
pub fn inputs() -> Vec<Input> {
    let moves: [&[u32]; 9] = [
        &[1, 2],
        &[2, 1],
        &[3, 3],
        &[4, 2],
        &[5, 4],
        &[6, 3],
        &[7, 1],
        &[8, 4],
        &[4, 13, 8, 47, 2, 49],
    ];
    let mut rng = Rng::new(7);
    let input = |steps: &[u32]| {
        // Until the last cell is read, an array of zeros must not hold the input.
        let cell = |at| match rng.pick(0..=9) {
            0 | 1 if at != Pos::new(4, 4) => 0,
            2 | 3 if at != Pos::new(4, 4) => rng.pick(1..=3),
            _ => rng.pick(25..=100),
        };
        Input::new(5, steps.to_vec(), cell).expect("these numbers are within the limits")
    };
    moves.map(input).into()
}

impl Phases for Rain {
    type State = Weather;

    const OUT_OF_ORDER: &'static Mistake<Self> = &OUT_OF_ORDER;

    /// Where no rain falls, there may be no clouds at all.
    const LEADING: Option<Part> = Some(RAIN);

    fn start(input: &Input) -> Weather {
        Weather::at_the_start(input)
    }

    fn grid(weather: &Weather) -> &Grid {
        &weather.water
    }

    fn apply(rules: &Rules, step: &Step, found: &Weather) -> Option<Weather> {
        let mut weather = found.clone();
        match step.part {
            RAIN => weather.rain_on(rules.moved(
                found,
                step.number,
                step.numbers[0],
                step.numbers[1],
            )?),
            COPY => rules.copy(&mut weather, step.number),
            _ => rules.evaporate(&mut weather, step.is_last),
        }
        Some(weather)
    }

    /// The clouds cannot be seen. They are on the cells that changed, or else where they should be.
    fn states(step: &Step, found: &Weather, left: &Grid) -> Vec<Weather> {
        let right = Self::apply(&Rules::default(), step, found).unwrap_or_else(|| found.clone());
        let changed = changed_cells(&found.water, left);
        let mut states = Vec::new();
        if step.part == RAIN && !changed.is_empty() {
            // Two clouds on one cell both rain, and both copy.
            let gain = |at: Pos| (left[at] - found.water[at]).clamp(1, 4) as usize;
            let stacked = Vec::from_iter(changed.iter().flat_map(|&at| repeat_n(at, gain(at))));
            let mut ways = vec![changed, stacked];
            ways.dedup();
            for cells in ways {
                let mut state = found.clone();
                state.rain_on(cells);
                states.push(state);
            }
        } else if step.part == EVAPORATE {
            if changed.is_empty() {
                // If the phase never ran, the old clouds are still there.
                states.push(Weather { clouds: found.rained_on.clone(), ..found.clone() });
            }
            states.push(Weather { clouds: changed, ..found.clone() });
        }
        states.push(right);
        states.into_iter().map(|state| Weather { water: left.clone(), ..state }).collect()
    }

    /// A copy's gains cannot be told from those of rain and copy in one pass.
    fn resembles(part: Part, before: &Grid, after: &Grid) -> bool {
        let mut gains = before.positions().map(|at| after[at] - before[at]);
        match part {
            RAIN => gains.all(|gain| matches!(gain, 0 | 1)),
            COPY => false,
            _ => gains.all(|gain| gain <= 0),
        }
    }

    fn number(_: &Rules, _: usize, water: &Grid) -> i64 {
        water.total()
    }

    /// Where the clouds went.
    fn remark(step: &Step, found: &Weather, left: &Grid) -> Option<Sentence> {
        let &[d, s] = &step.numbers[..] else { return None };
        if step.part != RAIN || !Self::resembles(RAIN, &found.water, left) {
            return None;
        }
        let wet = changed_cells(&found.water, left);
        let moved = |dir: Dir| {
            let mut cells = move_clouds(&found.clouds, dir, s as i32, left.side());
            cells.sort();
            cells
        };
        let due = direction(d);
        let ways = Vec::from_iter((1..=8).map(direction).filter(|&dir| moved(dir) == wet));
        if let [went] = ways[..] {
            return Some(Sentence::new(|lang| {
                let (went, due) = (went.name().get(lang), due.name().get(lang));
                tr!(
                    lang,
                    "For d = {d} your clouds moved {went}, not {due}.",
                    "d = {d}일 때 구름이 {due} 방향이 아니라 {went} 방향으로 이동했습니다."
                )
            }));
        }
        let without = |cells: &[Pos], others: &[Pos]| {
            Vec::from_iter(cells.iter().copied().filter(|cell| !others.contains(cell)))
        };
        Some(where_it_rained(&without(&wet, &moved(due)), &without(&moved(due), &wet)))
    }
}

/// In reading order.
fn changed_cells(before: &Grid, after: &Grid) -> Vec<Pos> {
    before.positions().filter(|&at| before[at] != after[at]).collect()
}

fn where_it_rained(stray: &[Pos], dry: &[Pos]) -> Sentence {
    Sentence::new(|lang| {
        let listed = |cells: &[Pos]| {
            let first =
                Vec::from_iter(cells.iter().take(CELLS_LISTED).map(Pos::to_string)).join(", ");
            match cells.len().saturating_sub(CELLS_LISTED) {
                0 => first,
                more => tr!(lang, "{first} and {more} more", "{first} 외 {more}칸"),
            }
        };
        let (stray, dry) = (listed(stray), listed(dry));
        if stray.is_empty() {
            tr!(
                lang,
                "No rain fell on {dry}, where there should be clouds.",
                "구름이 있어야 할 {dry}에 비가 내리지 않았습니다."
            )
        } else if dry.is_empty() {
            tr!(
                lang,
                "Rain also fell on {stray}, where there should be no clouds.",
                "구름이 없어야 할 {stray}에도 비가 내렸습니다."
            )
        } else {
            tr!(
                lang,
                "Your rain fell on {stray}, and not on {dry}.",
                "{dry}에 내려야 할 비가 {stray}에 내렸습니다."
            )
        }
    })
}
