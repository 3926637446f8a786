//! The first wrong move of the tornado.
//!
//! Its moves all run through the same lines, so a run is `cut` where it reads the sand on another
//! cell. Each move is then held against its `shares`, and against the sand `lost` so far.

mod cut;
mod lost;
mod shares;

use shark_core_grid::{Grid, Input, Pos, Problem};

use self::cut::Move;
pub use self::cut::scanners;
use self::lost::{Counter, Loss};
use self::shares::{RightMove, WrongMove};
use super::answer::Printed;
use super::feed::Wrong;
use super::finding::{Cause, Deed, Finding, GaveUp, Point};
use super::history::{End, Held, History};
use super::scope::Scope;
use crate::frames::{self, WrongGrid};

/// What the sample shows of how a program makes its moves.
pub struct Moves {
    counter: Option<Counter>,
    /// Whether it leaves the sand on a cell that it has blown, which is `P::HABITS[0]`.
    habit: Option<usize>,
}

impl Moves {
    pub fn learn<P: Problem>(sample: &Scope<'_, P>, variables: &Printed) -> Self {
        let printed = sample.record.answer.as_ref().map(|answer| answer.numbers()[0]);
        let name = variables.first().and_then(Option::as_ref);
        let right = P::solve(sample.input).numbers()[0];
        let counter = Counter::learn(sample.timeline, printed, name, right);
        let mut cells = sample.timeline.changes.iter().flat_map(|change| &change.cells);
        let clears = cells.any(|cell| cell.new == 0 && cell.old > 0);
        Self { habit: (!clears && counter.is_some()).then_some(0), counter }
    }

    /// The finding but for the answer, and the time at which the moves end.
    pub fn follow<P: Problem>(&self, scope: &Scope<'_, P>) -> (Finding, usize) {
        let timeline = scope.timeline;
        let input = scope.input.grid();
        let right = shares::right_moves(&input);
        let spiral: Vec<Pos> = right.iter().map(|it| it.cell).collect();
        let losses = self.counter.as_ref().map(|it| it.losses(timeline)).unwrap_or_default();
        let mut moves = cut::moves(timeline, &input, &spiral, &losses);
        let last = timeline.changes.last().map_or(&input, |change| &change.grid);
        // It has not stopped, but how it moves was not made out.
        if moves.is_empty() && *last != input {
            return (Finding::giving_up(GaveUp::Unclear), 0);
        }
        let ended = timeline.changes.last().map_or(timeline.start, |change| change.time);
        let lost = losses.last().map_or(0, |loss| loss.total);
        while scope.is_complete() && moves.len() < right.len() {
            let times =
                moves.last().map_or(timeline.start, |it| it.times.start)..timeline.routes.len();
            moves.push(Move { start: None, times, changes: &[], losses: &[], grid: last, lost });
        }
        let history = self.history(scope, &moves[..moves.len().min(right.len())], &spiral);
        let begun = moves.first().and_then(|made| made.start).map_or(0, |start| start.time);
        let finding = match losses.iter().rfind(|loss| loss.time < begun) {
            Some(&Loss { time, total, .. })
                if total != 0 && right.last().is_some_and(|it| it.lost != lost) =>
            {
                Finding {
                    point: Some(Point::Lost { step: 0, expected: 0, actual: total }),
                    lines: scope.fed(time, Cause::Loses(Some(total)), Wrong::Value),
                    ..Finding::default()
                }
            }
            _ => self.first_wrong(scope, &right, &moves, lost),
        };
        (Finding { history, ..finding }, ended)
    }

    fn first_wrong<P: Problem>(
        &self,
        scope: &Scope<'_, P>,
        right: &[RightMove],
        moves: &[Move<'_>],
        lost: i64,
    ) -> Finding {
        let input = scope.input.grid();
        let spiral: Vec<Pos> = right.iter().map(|it| it.cell).collect();
        let due = right.last().map_or(0, |it| it.lost);
        let is_printed = scope.record.answer.as_ref().is_some_and(|it| it.numbers() == [due]);
        let loses_right = is_printed || self.counter.is_some() && lost == due;
        let follows_lost = self.counter.is_some() && !loses_right;
        let finished = &moves[..moves.len().saturating_sub(usize::from(!scope.is_complete()))];
        let mut before = &input;
        for (index, (right_move, made)) in right.iter().zip(finished).enumerate() {
            let behind = &spiral[..index];
            let mut wrong = wrong_cells(right_move, made, before, behind);
            // Sand left on a blown cell is harmless only if the answer is not the grid's total.
            let stays = made.grid[right_move.cell] != 0 && self.counter.is_none();
            let is_cleared_late = moves.get(index + 1).is_some_and(|next| {
                next.grid[right_move.cell] == right[(index + 1) % right.len()].gain(right_move.cell)
            });
            wrong.extend((stays && !is_cleared_late).then_some(right_move.cell));
            // Sand that lands behind the tornado is never blown again, so a program may drop it.
            let is_harmless = loses_right && wrong.iter().all(|at| spiral[..=index].contains(at));
            if !wrong.is_empty() && !is_harmless || follows_lost && made.lost != right_move.lost {
                // With a right grid at the end, it is the cutting that is at fault.
                let is_miscut = !follows_lost && self.ends_right(scope.input, moves)
                    || self.starts_again(scope, right_move, made, before, behind);
                // Once off course, a program's moves are no longer the problem's. A move that has no
                // sand to blow cannot show that it was this one that left the course.
                let passed = index + usize::from(before[right_move.cell] == 0);
                let is_on_course = moves
                    .iter()
                    .zip(&spiral[..passed])
                    .all(|(made, &at)| made.source().is_none_or(|it| it == at));
                let (counter, earlier) = (self.counter.as_ref(), &moves[..index]);
                let wrong =
                    WrongMove { scope, counter, right: right_move, made, earlier, wrong: &wrong };
                let finding = self.wrong_move(&wrong, right).filter(|_| is_on_course && !is_miscut);
                return finding.unwrap_or(Finding::giving_up(GaveUp::Unclear));
            }
            before = made.grid;
        }
        let spare = finished
            .iter()
            .skip(right.len())
            .find(|it| it.grid != before || it.lost != due && follows_lost);
        let Some(start) = spare.and_then(|it| it.start).filter(|_| !loses_right) else {
            return Finding::default();
        };
        let lines = scope.fed(start.time, Cause::GoesOn, Wrong::Place);
        Finding { deed: Some(Deed::GoesOn), lines, ..Finding::default() }
    }

    fn ends_right<P: Problem>(&self, input: &Input<P>, moves: &[Move<'_>]) -> bool {
        let rules = frames::habit_rules::<P>(self.habit);
        frames::grids(input, rules.as_ref()).last() == moves.last().map(|made| made.grid)
    }

    /// Whether the move was made rightly, and then the line that starts one read the same cell again.
    /// What follows may be the next move, by a tornado that has not left its cell.
    fn starts_again<P>(
        &self,
        scope: &Scope<'_, P>,
        right: &RightMove,
        made: &Move<'_>,
        before: &Grid,
        behind: &[Pos],
    ) -> bool {
        let Some(start) = made.start.filter(|_| before[right.cell] > 0) else { return false };
        let touches = scope.timeline.touches.iter().filter(|it| made.times.contains(&it.time));
        touches.filter(|it| it.route == start.route && it.time > start.time).any(|again| {
            let change = made.changes.iter().rfind(|it| it.time < again.time);
            let first_loss = made.losses.iter().find(|it| it.time > again.time);
            let lost = first_loss.map_or(made.lost, |it| it.total.saturating_sub(it.amount));
            let so_far = Move { grid: change.map_or(before, |it| &it.grid), times: 0..0, ..*made };
            wrong_cells(right, &so_far, before, behind).is_empty()
                && (self.counter.is_none() || lost == right.lost)
        })
    }

    fn wrong_move<P: Problem>(
        &self,
        wrong_move: &WrongMove<'_, P>,
        right_moves: &[RightMove],
    ) -> Option<Finding> {
        let WrongMove { scope, right, made, earlier, wrong, .. } = *wrong_move;
        let step = earlier.len() + 1;
        let first = self.first_doubt(scope, right_moves, earlier).unwrap_or(step);
        let (cell, finding) = wrong_move.fault();
        let point = match cell.or(wrong.first().copied()) {
            Some(cell) => {
                let actual = made.grid.map(|&amount| amount as f64);
                let grid = WrongGrid::new(scope.input, self.habit, first..=step, &actual)?;
                (grid.expected[cell] != grid.actual[cell])
                    .then_some(Point::Grid(WrongGrid { cell, ..grid }))?
            }
            None => Point::Lost { step, expected: right.lost, actual: made.lost },
        };
        Some(Finding { point: Some(point), ..finding })
    }

    /// With no count of the lost sand to go by, the first of `moves` after which a margin that is in
    /// use does not hold that sand.
    fn first_doubt<P>(
        &self,
        scope: &Scope<'_, P>,
        right: &[RightMove],
        moves: &[Move<'_>],
    ) -> Option<usize> {
        let margin = Counter::Margin.losses(scope.timeline);
        let held = |made: &Move<'_>| margin.iter().rfind(|it| it.time < made.times.end);
        let differs =
            |(made, right): (_, &RightMove)| held(made).map_or(0, |it| it.total) != right.lost;
        let index = moves.iter().zip(right).position(differs)?;
        (self.counter.is_none() && !margin.is_empty()).then_some(index + 1)
    }

    /// Up to the first move that leaves the spiral.
    fn history<P: Problem>(
        &self,
        scope: &Scope<'_, P>,
        moves: &[Move<'_>],
        spiral: &[Pos],
    ) -> History {
        let mut history = History::ending(scope.is_complete(), scope.timeline.is_cut);
        history.habit = self.habit;
        let counted = |lost| self.counter.as_ref().map(|_| lost);
        history.frames.push(Held {
            grid: Some(scope.input.grid()),
            lost: counted(0),
            writes: Vec::new(),
        });
        let mut is_astray = false;
        for (made, &due) in moves.iter().zip(spiral) {
            if is_astray {
                history.end = End::Unclear;
                break;
            }
            let writes = scope.timeline.writes(made.changes);
            history.frames.push(Held {
                grid: Some(made.grid.clone()),
                lost: counted(made.lost),
                writes,
            });
            is_astray = made.source().is_some_and(|source| source != due);
        }
        history
    }
}

/// The cells that gain something else than their share. The cell that is blown is none of them, and
/// neither is one `behind` the tornado that is cleared late.
fn wrong_cells(right: &RightMove, made: &Move<'_>, before: &Grid, behind: &[Pos]) -> Vec<Pos> {
    let is_cleared = |at: Pos| made.grid[at] == 0 && right.gain(at) == 0 && behind.contains(&at);
    let gains_wrongly = |at: Pos| made.grid[at] - before[at] != right.gain(at);
    before
        .positions()
        .filter(|&at| at != right.cell && gains_wrongly(at) && !is_cleared(at))
        .collect()
}
