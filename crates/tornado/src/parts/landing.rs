//! What each move put on the grid, against the shares and the α of the pile that it found.

use std::sync::Arc;

use shark_core_grid::{Check, Difference, Dir, Fits, Grid, Outcome, Part, Pos};

use super::moves::Move;
use super::words;
use crate::Tornado;
use crate::mistakes::Rules;
use crate::part::{ALPHA, LOST, SHARES};
use crate::rules::{Blow, Flight};

/// α is more than this part of a pile, and no other share comes near it.
const ALPHA_IS_OVER: f64 = 0.4;

/// The finished moves that had sand to blow.
pub struct Landings<'a> {
    pub all: Vec<Landing<'a>>,
    /// A pile that is reached from another side gets a turned pattern, which is not the fault of
    /// the table.
    pub is_on_course: bool,
}

pub struct Landing<'a> {
    pub made: &'a Move,
    /// The right flights for its pile.
    pub due: Blow,
    /// What each cell gained beyond its share. The blown cell and those overlooked have nothing.
    excess: Grid<f64>,
}

impl<'a> Landings<'a> {
    pub fn new(moves: &'a [Move], is_on_course: bool, overlooks_blown_cells: bool) -> Self {
        let mut all = Vec::new();
        for (index, made) in moves.iter().enumerate() {
            let Some(dir) = made.dir else { continue };
            if made.is_finished
                && made.pile > 0.0
                && made.before.get(made.source) == Some(&made.pile)
            {
                let mut landing = Landing::new(made, dir);
                for earlier in moves[..index]
                    .iter()
                    .filter(|it| overlooks_blown_cells && it.before.contains(it.source))
                {
                    landing.excess[earlier.source] = 0.0;
                }
                all.push(landing);
            }
        }
        Self { all, is_on_course }
    }

    pub fn checks(&self) -> Vec<Check<Tornado>> {
        let mut checks = Vec::new();
        for landing in &self.all {
            if landing.made.pile.fract() != 0.0 {
                // The rules say nothing of such a pile.
                checks.push(Check::new(SHARES, Outcome::Unclear, landing.made.times.clone()));
            } else if let Some(at) = landing.wrapped_cell() {
                let remark = Some(words::wrapped(at));
                checks.push(Check { remark, ..landing.check(LOST, Outcome::Wrong, Some(at)) });
            } else {
                checks.push(self.shares(landing));
                checks.extend(self.alpha(landing));
            }
        }
        checks
    }

    /// Whether no move in `dir` was seen to have wrong shares.
    pub fn has_right_shares(&self, dir: Dir) -> bool {
        let mut moves = self.all.iter().filter(|it| it.due.dir == dir);
        moves.all(|it| it.has_right_shares() || it.wrapped_cell().is_some())
    }

    /// Whether no move with right shares was seen to put a wrong α on the grid.
    pub fn has_right_alpha(&self) -> bool {
        self.all.iter().all(|it| !self.has_right_shares(it.due.dir) || it.has_right_alpha())
    }

    fn shares(&self, landing: &Landing<'_>) -> Check<Tornado> {
        let Landing { made, due, .. } = landing;
        let landed = || due.shares.iter().filter(|it| it.sand > 0 && made.after.contains(it.to));
        let outcome = if landing.has_right_shares() {
            if landed().next().is_some() { Outcome::Right } else { Outcome::Idle }
        } else if !self.is_on_course && !self.shows_wrong_shares_off_course(landing) {
            Outcome::Untraced
        } else if landing.wrong_cells().all(|at| made.gain(at) == 0.0)
            && landed().all(|it| made.gain(it.to) == 0.0)
        {
            Outcome::Nothing
        } else {
            Outcome::Wrong
        };
        let is_wrong = |it: &Flight| it.sand > 0 && landing.wrong_cells().any(|at| at == it.to);
        let share = due.shares.iter().position(is_wrong);
        let cell = share.map(|index| due.shares[index].to).or(landing.wrong_cells().next());
        let mut check = landing.check(SHARES, outcome, cell);
        if outcome == Outcome::Wrong {
            check.remark = share.map(|index| words::share(due, index));
            if landing.is_inner() {
                check.figure = words::pattern(made, due);
            }
        }
        let alpha = due.alpha.to;
        check.fits = landing.fits(move |at| at != alpha);
        check
    }

    /// Off course, it is not known which way the program takes itself to be going.
    fn shows_wrong_shares_off_course(&self, landing: &Landing<'_>) -> bool {
        let is_turned =
            Dir::EDGES.iter().any(|&dir| Landing::new(landing.made, dir).has_right_shares());
        let is_added =
            |share: &Flight| landing.additions().any(|(_, sand)| sand == share.sand as f64);
        let has_wrong_amounts = landing.is_inner() && !landing.due.shares.iter().all(is_added);
        !is_turned && has_wrong_amounts
    }

    /// `None` if the move shows nothing of α.
    fn alpha(&self, landing: &Landing<'_>) -> Option<Check<Tornado>> {
        let Landing { made, due, .. } = landing;
        let to = due.alpha.to;
        let is_stray = landing.stray_alpha().is_some();
        if !made.after.contains(to) && !is_stray {
            return None;
        }
        let is_written = landing.additions().any(|(_, sand)| sand > ALPHA_IS_OVER * made.pile);
        let outcome = if landing.has_right_alpha() {
            Outcome::Right
        } else if !self.has_right_shares(due.dir) {
            // What wrong shares leave is known only where none of them can leave the grid.
            match (landing.is_inner() && self.is_on_course, landing.leaves_the_rest_to_alpha()) {
                (false, _) => return None,
                (true, true) => Outcome::Right,
                (true, false) if is_written => Outcome::Unclear,
                (true, false) if made.gain(to) == 0.0 => Outcome::Nothing,
                (true, false) => Outcome::Unclear,
            }
        } else if is_stray || made.gain(to) != 0.0 {
            Outcome::Wrong
        } else {
            Outcome::Nothing
        };
        let cell = if made.after.contains(to) { Some(to) } else { landing.stray_alpha() };
        let mut check = landing.check(ALPHA, outcome, cell);
        if outcome != Outcome::Right {
            check.remark = Some(words::alpha(due, &made.after));
        }
        if landing.has_right_shares() || outcome != Outcome::Right {
            check.fits = landing.fits(move |at| at == to);
        }
        Some(check)
    }
}

impl<'a> Landing<'a> {
    fn new(made: &'a Move, dir: Dir) -> Self {
        let mut grid = made.before.map(|&sand| sand as i64);
        let due = Rules::default().lift(&mut grid, made.source, made.source, dir);
        let mut excess = Grid::from_fn(grid.side(), |at| made.gain(at));
        for flight in due.shares.iter().chain([&due.alpha]).filter(|it| grid.contains(it.to)) {
            excess[flight.to] -= flight.sand as f64;
        }
        excess[made.source] = 0.0;
        Self { made, due, excess }
    }

    /// The flights that should leave the grid.
    pub fn lost_flights(&self) -> impl Iterator<Item = Flight> {
        let flights = self.due.shares.into_iter().chain([self.due.alpha]);
        flights.filter(|flight| !self.excess.contains(flight.to))
    }

    fn is_inner(&self) -> bool {
        self.lost_flights().next().is_none()
    }

    /// Each cell that a write added to, in a margin too, and how much.
    fn additions(&self) -> impl Iterator<Item = (Pos, f64)> {
        let writes = self.made.writes.iter().map(|(_, write)| (write.at, write.new - write.old));
        writes.filter(|&(at, sand)| at != self.made.source || sand > 0.0)
    }

    /// The cells, other than α's, that gained something else than their share.
    fn wrong_cells(&self) -> impl Iterator<Item = Pos> {
        self.excess.positions().filter(|&at| at != self.due.alpha.to && self.excess[at] != 0.0)
    }

    /// The cell that α landed on, if that is the only wrong one.
    fn stray_alpha(&self) -> Option<Pos> {
        let [at] = Vec::from_iter(self.wrong_cells())[..] else { return None };
        let to = self.due.alpha.to;
        let is_missed = !self.excess.contains(to) || self.made.gain(to) == 0.0;
        (is_missed && self.excess[at] > ALPHA_IS_OVER * self.made.pile).then_some(at)
    }

    /// A cell on the far side, if all that is wrong is that sand which leaves the grid lands there,
    /// as by a negative index in Python.
    fn wrapped_cell(&self) -> Option<Pos> {
        let side = self.excess.side() as i32;
        let wrapped = |to: Pos| Pos::new(to.row.rem_euclid(side), to.col.rem_euclid(side));
        let is_wrapped = |at: Pos| {
            self.lost_flights().any(|it| wrapped(it.to) == at && it.sand as f64 == self.excess[at])
        };
        if self.wrong_cells().all(is_wrapped) { self.wrong_cells().next() } else { None }
    }

    fn has_right_shares(&self) -> bool {
        self.wrong_cells().next().is_none() || self.stray_alpha().is_some()
    }

    fn has_right_alpha(&self) -> bool {
        let excess = self.excess.get(self.due.alpha.to).copied().unwrap_or(0.0);
        excess == 0.0 && (self.stray_alpha().is_none() || self.wrapped_cell().is_some())
    }

    /// Whether one write gave α's cell the right amount, or just what all the others left.
    fn leaves_the_rest_to_alpha(&self) -> bool {
        let all: f64 = self.additions().map(|(_, sand)| sand).sum();
        let mut to_alpha = self.additions().filter(|&(at, _)| at == self.due.alpha.to);
        to_alpha.any(|(_, sand)| sand == self.due.alpha.sand as f64 || all == self.made.pile)
    }

    fn check(&self, part: Part, outcome: Outcome, cell: Option<Pos>) -> Check<Tornado> {
        let made = self.made;
        let mut check = Check::new(part, outcome, made.times.clone());
        check.frames = Some(made.number..=made.number);
        check.marks = made.writes.iter().map(|&(time, _)| time).collect();
        if !matches!(outcome, Outcome::Right | Outcome::Idle) {
            check.difference = Some(Difference::Grid { actual: made.after.clone(), cell });
        }
        check
    }

    /// Whether a move by some rules adds the same to each cell that `is_compared`.
    fn fits(&self, is_compared: impl Fn(Pos) -> bool + Send + Sync + 'static) -> Fits<Tornado> {
        let (y, dir) = (self.made.source, self.due.dir);
        let before = self.made.before.map(|&sand| sand as i64);
        let gains = Grid::from_fn(before.side(), |at| self.made.gain(at));
        Arc::new(move |rules| {
            let mut grid = before.clone();
            let blow = rules.lift(&mut grid, y, y, dir);
            rules.land(&mut grid, &blow);
            // A program that keeps fractions has the same mistake as one that cuts them off.
            let is_same = |at: Pos| (grid[at] - before[at]) as f64 == (gains[at] + 1e-6).floor();
            grid.positions().filter(|&at| at != y && is_compared(at)).all(is_same)
        })
    }
}
