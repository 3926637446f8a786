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
use super::finding::{Finding, Outcome, Point};
use super::inputs;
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
    let last = &timeline.changes[timeline.changes.len() - 1].grid;
    let total = totals.as_ref().map(|totals| totals.last().map_or(0, |total| total.amount));
    let loses_right = is_answer_right || total == right.last().map(|it| it.lost);
    let follows_lost = total.is_some() && !loses_right;

    let mut before = input.grid();
    let mut is_plain = true;
    let reader = moves.last().map_or_else(|| unused_reader(timeline, sites), |made| made.reader);
    let nothing = Move::nothing(reader, last, total.unwrap_or_default());
    for (index, right_move) in right.iter().enumerate() {
        let made = moves.get(index).unwrap_or(&nothing);
        // Sand that lands behind the tornado is never blown again, so a program may drop it.
        let behind = if loses_right { &spiral[..=index] } else { &spiral[index..=index] };
        let cleared = |at: &Pos| {
            made.grid[*at] == 0 && spiral[..index].contains(at) && right_move.gain(*at) == 0
        };
        let differs =
            |at: &Pos| made.grid[*at] - before[*at] != right_move.gain(*at) && !cleared(at);
        let wrong: Vec<Pos> =
            before.positions().filter(|at| *at != right_move.cell && differs(at)).collect();
        let is_lost_wrong = follows_lost && made.lost != right_move.lost;
        if wrong.iter().any(|at| !behind.contains(at)) || is_lost_wrong {
            // With a right grid at the end, it is the cutting that is at fault.
            let ends_right = || {
                all_rules::<P>()
                    .any(|rules| inputs::frames(input, rules.as_ref()).last() == Some(last))
            };
            let on_course = moves
                .iter()
                .zip(&spiral)
                .take(index)
                .all(|(made, cell)| made.source == Some(*cell));
            if !wrong.is_empty() && ends_right() && !follows_lost || !on_course {
                return Outcome::Unknown;
            }
            return wrong_move(input, index + 1, right_move, made, &before, &wrong);
        }
        is_plain &=
            wrong.is_empty() && [0, before[right_move.cell]].contains(&made.grid[right_move.cell]);
        before = made.grid.clone();
    }

    if let Some(spare) = moves.iter().skip(right.len()).find(|it| it.grid != before || follows_lost)
    {
        let blames = Vec::from_iter(shares::spare_move(spare));
        return if loses_right {
            Outcome::Right
        } else {
            Outcome::Wrong(Finding { blames, ..Finding::default() })
        };
    }
    // A program that takes its answer from the grid's total has to clear the cells that it blows.
    let clears = inputs::frames(input, None).last() == Some(&before);
    if is_plain && (clears || loses_right) { Outcome::Right } else { Outcome::Unknown }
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
