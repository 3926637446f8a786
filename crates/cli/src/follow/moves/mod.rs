//! The first wrong move of the tornado.
//!
//! Its moves all run through the same lines, so a run is `cut` where it reads the sand on another
//! cell. Each move is then held against its `shares`, and against the sand `lost` so far.

mod cut;
mod lost;
mod shares;

use shark_core_grid::{Grid, Input, Pos, Problem};

use self::cut::Move;
pub use self::lost::Counter;
use self::shares::RightMove;
use super::inputs;
use super::outcome::{Finding, Outcome, Point};
use super::probe::{Role, Site};
use super::timeline::Timeline;
use crate::compare::WrongGrid;

/// Whether the problem is the one whose input lists no steps.
pub fn applies<P: Problem>() -> bool {
    P::FORMAT.steps.is_none()
}

/// Compares every move. `counter` is where the program counts the lost sand, if that is known.
pub fn check<P: Problem>(
    input: &Input<P>,
    timeline: &Timeline,
    sites: &[Site],
    counter: Option<&Counter>,
    is_answer_right: bool,
) -> Outcome {
    let right = shares::right_moves(input);
    let spiral: Vec<Pos> = right.iter().map(|it| it.cell).collect();
    let totals = counter.map(|counter| counter.totals(timeline, sites));
    let moves = cut::moves(timeline, sites, &spiral, totals.as_deref().unwrap_or_default());
    let first = input.grid();
    let last = &timeline.changes[timeline.changes.len() - 1].grid;
    // It has not stopped, but how it moves was not made out.
    if moves.is_empty() && *last != first {
        return Outcome::Unknown;
    }
    let total = totals.as_ref().map(|totals| totals.last().map_or(0, |total| total.amount));
    let loses_right = is_answer_right || total == right.last().map(|it| it.lost);
    let follows_lost = total.is_some() && !loses_right;

    let reader = moves.last().map_or_else(|| unused_reader(timeline, sites), |made| made.reader);
    let nothing = Move::nothing(reader, last, total.unwrap_or_default());
    let mut before = &first;
    let mut is_plain = true;
    let mut leaves_sand = false;
    for (index, right_move) in right.iter().enumerate() {
        let made = moves.get(index).unwrap_or(&nothing);
        let behind = &spiral[..index];
        let wrong = wrong_cells(right_move, made, before, behind);
        // Sand that lands behind the tornado is never blown again, so a program may drop it.
        let is_harmless = loses_right && wrong.iter().all(|at| behind.contains(at));
        let is_grid_wrong = !wrong.is_empty() && !is_harmless;
        if is_grid_wrong || follows_lost && made.lost != right_move.lost {
            // With a right grid at the end, it is the cutting that is at fault.
            let is_miscut = !follows_lost && is_last_frame(input, last);
            // Once off course, a program's moves are no longer the problem's.
            let is_on_course = moves.iter().zip(behind).all(|(made, &at)| made.source == Some(at));
            // Sand left on a blown cell is harmless only if the answer is not the grid's total.
            let may_be_wrong_earlier = leaves_sand && counter.is_none();
            if is_miscut || !is_on_course || may_be_wrong_earlier {
                return Outcome::Unknown;
            }
            return wrong_move(input, index + 1, right_move, made, before, &wrong);
        }
        let left = made.grid[right_move.cell];
        leaves_sand |= left != 0;
        is_plain &= wrong.is_empty() && (left == 0 || left == before[right_move.cell]);
        before = &made.grid;
    }

    let spare = moves.iter().skip(right.len()).find(|it| it.grid != *before || follows_lost);
    // A program that takes its answer from the grid's total has to clear the cells that it blows.
    let clears = inputs::frames(input, None).last() == Some(before);
    match spare {
        Some(spare) if !loses_right => {
            let blames = Vec::from_iter(shares::spare_move(spare));
            Outcome::Wrong(Finding { blames, ..Finding::default() })
        }
        _ if is_plain && (clears || loses_right) => Outcome::Right,
        _ => Outcome::Unknown,
    }
}

/// The cells that gain something else than their share. The cell that is blown is none of them, and
/// neither is one `behind` the tornado that is cleared late.
fn wrong_cells(right: &RightMove, made: &Move, before: &Grid, behind: &[Pos]) -> Vec<Pos> {
    let is_cleared = |at: Pos| made.grid[at] == 0 && right.gain(at) == 0 && behind.contains(&at);
    let gains_wrongly = |at: Pos| made.grid[at].saturating_sub(before[at]) != right.gain(at);
    before
        .positions()
        .filter(|&at| at != right.cell && gains_wrongly(at) && !is_cleared(at))
        .collect()
}

/// Whether `grid` is how `input` ends, by the right rules or with a harmless habit.
fn is_last_frame<P: Problem>(input: &Input<P>, grid: &Grid) -> bool {
    all_rules::<P>().any(|rules| inputs::frames(input, rules.as_ref()).last() == Some(grid))
}

/// For a program that makes no move, its first read of the grid that never runs.
fn unused_reader(timeline: &Timeline, sites: &[Site]) -> Option<usize> {
    let name = &sites[timeline.changes[0].site].name;
    let is_unused = |site: usize| timeline.touches.iter().all(|touch| touch.site != site);
    let reads = |site: &Site| site.role == Role::Row && !site.writes && site.name == *name;
    (0..sites.len()).find(|&site| reads(&sites[site]) && is_unused(site))
}

/// The right rules, and then each harmless habit.
fn all_rules<P: Problem>() -> impl Iterator<Item = Option<P::Rules>> {
    let habits = P::HABITS.iter().map(|habit| Some(habit.apply(P::Rules::default(), 0)));
    [None].into_iter().chain(habits)
}

fn wrong_move<P: Problem>(
    input: &Input<P>,
    step: usize,
    right: &RightMove,
    made: &Move,
    before: &Grid,
    wrong: &[Pos],
) -> Outcome {
    let fault = shares::fault(right, made, before, wrong);
    let point = match fault.cell.or(wrong.first().copied()) {
        Some(cell) => {
            let grids = all_rules::<P>().filter_map(|rules| {
                WrongGrid::new(input, rules.as_ref(), step, made.grid.clone(), Some(cell))
            });
            let differences = |it: &WrongGrid| {
                it.expected.positions().filter(|&at| it.expected[at] != it.actual[at]).count()
            };
            let grids = grids.filter(|it| it.expected[cell] != it.actual[cell]);
            let Some(grid) = grids.min_by_key(differences) else { return Outcome::Unknown };
            Point::Grid(Box::new(grid))
        }
        None => Point::Lost { step, expected: right.lost, actual: made.lost },
    };
    Outcome::Wrong(Finding { point: Some(point), remarks: fault.remarks, blames: fault.blames })
}
