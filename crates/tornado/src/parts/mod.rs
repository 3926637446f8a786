//! How each part is tested.
//!
//! The tornado's parts do not follow each other, so a run is cut into its `moves`. The cells that
//! they blow are the `path`. Each move's `landing` is held against the pile that it found, for the
//! shares and for α, and the count of `lost` sand against what the moves let go.

mod landing;
mod lost;
mod moves;
mod path;
mod words;

use shark_core_grid::{
    Check, Difference, Dir, HeldFrame, LineUp, Observed, Outcome, Part, Pos, Problem, Rng,
};

use self::landing::Landings;
use self::moves::Move;
use crate::part::{ALPHA, LOST, PATH, SHARES};
use crate::rules::centre;
use crate::{Input, Tornado};

/// Full grids, on which the first eight moves go in every direction and lose nothing. Then one whose
/// outer cells are often empty or hold a few grains.
pub fn inputs() -> Vec<Input> {
    let mut rng = Rng::new(7);
    let mut input = |size: u32, percent_full: u32| {
        let middle = centre(size as usize);
        let cell = |at: Pos| {
            let is_inner = (at.row - middle.row).abs().max((at.col - middle.col).abs()) == 1;
            // Until the last cell is read, an array of zeros must not hold the input.
            let is_last = at.row.min(at.col) + 1 == size as i32;
            if is_inner || is_last || rng.pick(1..=100) <= percent_full {
                rng.pick(250..=1000)
            } else {
                rng.sometimes(30, 1..=9)
            }
        };
        Input::conforming(size, Vec::new(), cell).expect("these numbers are within the limits")
    };
    vec![input(7, 100), input(9, 100), input(9, 45)]
}

/// Sand that lands behind the tornado is never blown again, so a program whose answer is right may
/// do with it what it likes.
pub fn line_up(input: &Input, observed: &Observed) -> LineUp<Tornado> {
    let mut moves = moves::cut(input, observed, false);
    let mut checks = all_checks(input, observed, &moves, false);
    // A tornado that is always one move behind has blown the centre, and aims its shares by that.
    let aims_wrongly = checks.iter().any(|it| it.part != PATH && it.is_departure());
    if moves.len() + 1 == Tornado::step_count(input) && aims_wrongly {
        moves = moves::cut(input, observed, true);
        checks = all_checks(input, observed, &moves, false);
    }
    if observed.printed == [Some(Tornado::solve(input).numbers()[0])] {
        let lenient = all_checks(input, observed, &moves, true);
        if !lenient.iter().any(Check::is_departure) {
            checks = lenient;
        }
    }

    let frame = |made: &Move| HeldFrame {
        grid: Some(made.after.map(|&sand| sand as i64)),
        lost: made.count.map(|count| count.after as i64),
        until: made.times.end - 1,
    };
    // Once off course, a program's moves are no longer the problem's.
    let shown = path::first_departure(input, &moves).map_or(usize::MAX, |index| index + 1);
    let finished = moves.iter().filter(|made| made.is_finished);
    let frames = finished.take(shown.min(Tornado::step_count(input))).map(frame).collect();

    let mut blown = moves.iter().filter(|made| made.is_finished && made.pile > 0.0).peekable();
    let keeps = |made: &Move| made.after.get(made.source) == Some(&made.pile);
    let never_clears =
        blown.peek().is_some() && blown.all(keeps) && moves.iter().any(Move::has_effect);
    LineUp { checks, frames, habit: never_clears.then_some(0) }
}

fn all_checks(
    input: &Input,
    observed: &Observed,
    moves: &[Move],
    overlooks_blown_cells: bool,
) -> Vec<Check<Tornado>> {
    if moves.is_empty() && !moves::pile_reads(observed).is_empty() {
        // The tornado never leaves the centre, so no other part has any sand to work on.
        return Vec::new();
    }
    let mut checks = Vec::from_iter(path::check(input, observed, moves));
    let is_path_wrong = checks.iter().any(Check::is_departure);
    let is_on_course = path::first_departure(input, moves).is_none();
    let landings = Landings::new(
        &moves[..moves.len().min(Tornado::step_count(input))],
        is_on_course,
        overlooks_blown_cells,
    );
    checks.extend(landings.checks());
    if moves.is_empty() {
        checks.extend(without_moves(input, observed));
    }
    let is_rest_right = !moves.is_empty() && !checks.iter().any(Check::is_departure);
    checks.extend(lost::checks(input, observed, &landings, is_rest_right));
    if is_path_wrong {
        checks.extend(left_untested(&checks, moves));
    }
    // The sort is stable, so within a move the parts stay in their order.
    checks.sort_by_key(|check| check.frames.as_ref().map_or(usize::MAX, |frames| *frames.end()));
    checks
}

/// A wrong path may never take the direction, or reach the edge, at which another part goes wrong.
fn left_untested(checks: &[Check<Tornado>], moves: &[Move]) -> Vec<Check<Tornado>> {
    let is_tested = |part: Part| {
        let own = || checks.iter().filter(move |check| check.part == part);
        let right = own().filter(|check| check.outcome == Outcome::Right);
        let dirs = Vec::from_iter(right.filter_map(|it| moves[it.frames.as_ref()?.end() - 1].dir));
        own().any(Check::is_departure)
            || part != LOST && Dir::EDGES.iter().all(|dir| dirs.contains(dir))
    };
    let untested = [SHARES, ALPHA, LOST].into_iter().filter(|&part| !is_tested(part));
    untested.map(|part| Check::new(part, Outcome::Untraced, 0..0)).collect()
}

/// A program that reads no pile and changes no cell has no shares and no α yet.
fn without_moves(input: &Input, observed: &Observed) -> Vec<Check<Tornado>> {
    let grid = input.grid();
    let first_pile = moves::spiral_cells(input).iter().position(|&at| grid[at] > 0);
    let is_untouched = observed.snapshots.iter().all(|snapshot| snapshot.grid == grid);
    let (Some(index), true) = (first_pile, observed.is_complete && is_untouched) else {
        return Vec::new();
    };
    let check = |part| Check {
        frames: Some(index + 1..=index + 1),
        difference: Some(Difference::Grid { actual: grid.map(|&sand| sand as f64), cell: None }),
        ..Check::new(part, Outcome::Nothing, observed.start..observed.end)
    };
    vec![check(SHARES), check(ALPHA)]
}
