//! The cells that a run blows, against the spiral.

use std::sync::Arc;

use shark_core_grid::{Check, Difference, Observed, Outcome, Pos, Problem};

use super::moves::{Move, spiral_cells};
use super::words;
use crate::part::PATH;
use crate::{Input, Tornado};

/// For how many moves a known mistake must go the same way, once the path has gone wrong.
const MOVES_COMPARED: usize = 4;

/// The index of the first move that blows another cell than it should.
pub fn first_departure(input: &Input, moves: &[Move]) -> Option<usize> {
    moves.iter().zip(spiral_cells(input)).position(|(made, due)| made.source != due)
}

/// `None` if the run shows nothing of its path.
pub fn check(input: &Input, observed: &Observed, moves: &[Move]) -> Option<Check<Tornado>> {
    let spiral = spiral_cells(input);
    let times = moves.first()?.times.start..observed.end;
    let is_answer_right = observed.printed == [Some(Tornado::solve(input).numbers()[0])];
    // A last move off the grid is harmless, unless it finds sand there and counts that.
    let blows_again = |made: &Move| {
        let is_counted = made.counted().is_some_and(|sand| sand != 0.0);
        made.pile != 0.0 && (made.before.contains(made.source) || is_counted) && !is_answer_right
    };
    let stops_early = observed.is_complete && moves.len() < spiral.len();
    let departure = first_departure(input, moves)
        .or(stops_early.then_some(moves.len()))
        .or_else(|| (spiral.len()..moves.len()).find(|&index| blows_again(&moves[index])));

    let outcome = match departure {
        // A read may be for something else, so only effects can show a path to be wrong.
        Some(_) if is_answer_right && stops_early => return None,
        Some(_) if moves.iter().any(Move::has_effect) => Outcome::Wrong,
        Some(_) => return None,
        None if moves.len() < spiral.len() => return None,
        None => Outcome::Right,
    };
    let mut check = Check::<Tornado>::new(PATH, outcome, times);
    check.marks = moves.iter().map(|made| made.times.start).collect();
    check.frames = Some(1..=1);
    if let Some(index) = departure {
        let frame = spiral.len().min(index + 1);
        let made = moves.get(index).filter(|made| made.is_finished).or(moves[..index].last());
        let actual = made.map_or(&moves[0].before, |made| &made.after).clone();
        let last = moves[..index].last().map(|made| made.source);
        let blown = moves.get(index).map(|made| made.source);
        check.frames = Some(frame..=frame);
        check.difference = Some(Difference::Grid { actual, cell: spiral.get(index).copied() });
        check.remark = Some(words::path(input, last, blown, spiral.get(index).copied()));
        check.marks.truncate(index + 1);
    }

    let side = input.shape().side;
    let blown = Vec::from_iter(moves.iter().map(|made| made.source));
    let compared = departure.map_or(spiral.len(), |index| index + MOVES_COMPARED);
    let has_ended = observed.is_complete && moves.len() < compared;
    check.fits =
        Arc::new(move |rules| agree(&blown, &rules.blown_cells(side), compared, has_ended));
    Some(check)
}

/// Whether two paths are the same for `count` moves, or else end together if the first `has_ended`.
fn agree(seen: &[Pos], predicted: &[Pos], count: usize, has_ended: bool) -> bool {
    let same = seen.iter().zip(predicted).take_while(|(seen, predicted)| seen == predicted).count();
    if has_ended { seen == predicted } else { same >= count.min(seen.len()) }
}
