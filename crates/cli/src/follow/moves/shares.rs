//! Which share of a move went wrong, and how.

use std::collections::HashSet;

use shark_core_grid::{Grid, Pos, Problem};
use shark_tornado::rules::{self, Flight, SHARES};

use super::cut::Move;
use super::lost::{self, Counter, Loss};
use crate::follow::feed::Wrong;
use crate::follow::finding::{Cause, Deed, Finding, Line, Share};
use crate::follow::record::{Role, Site};
use crate::follow::scope::Scope;
use crate::follow::timeline::Cell;

pub struct RightMove {
    pub cell: Pos,
    /// α comes last, since it is wrong whenever another is.
    shares: Vec<Share>,
    /// The running total after it.
    pub lost: i64,
}

pub fn right_moves(input: &Grid) -> Vec<RightMove> {
    let mut grid = input.clone();
    let mut cell = rules::centre(grid.side());
    let mut lost = 0;
    let right_move = |dir| {
        cell = cell.step(dir, 1);
        let blow = rules::blow(&mut grid, cell, dir, &mut lost);
        let share = |(percent, Flight { to, sand })| Share {
            dir,
            sand: blow.sand,
            percent,
            amount: sand,
            to,
        };
        let shares = SHARES.iter().map(|it| Some(it.percent)).zip(blow.shares);
        RightMove { cell, shares: shares.chain([(None, blow.alpha)]).map(share).collect(), lost }
    };
    rules::spiral(input.side()).map(right_move).collect()
}

impl RightMove {
    /// What lands on `cell`.
    pub fn gain(&self, cell: Pos) -> i64 {
        self.shares.iter().find(|share| share.to == cell).map_or(0, |share| share.amount)
    }
}

/// A wrong move, beside the right one.
pub struct WrongMove<'a, P> {
    pub scope: &'a Scope<'a, P>,
    pub counter: Option<&'a Counter>,
    pub right: &'a RightMove,
    pub made: &'a Move<'a>,
    /// The moves before it.
    pub earlier: &'a [Move<'a>],
    /// The cells that it changed wrongly. With none, the lost sand is wrong.
    pub wrong: &'a [Pos],
}

impl<P: Problem> WrongMove<'_, P> {
    /// The wrong cell that the finding is about, and the finding but for its point.
    pub fn fault(&self) -> (Option<Pos>, Finding) {
        let finding = |deed, lines| Finding { deed, lines, ..Finding::default() };
        let Self { right, made, wrong, .. } = *self;
        if made.source() != Some(right.cell) {
            let deed = Deed::Blows { cell: made.source(), due: right.cell };
            return (None, finding(Some(deed), self.reading()));
        }
        let strays = self.strays();
        let is_suspect = |it: &&Share| wrong.contains(&it.to) || !made.grid.contains(it.to);
        let suspects = Vec::from_iter(right.shares.iter().filter(is_suspect));
        // Off the grid a share is not seen to be missing, so only its amount can tell it.
        let is_missed = |share: &&Share| {
            let is_rival = |it: &&Share| it.amount == share.amount && it.percent != share.percent;
            share.amount > 0 && (wrong.contains(&share.to) || !suspects.iter().any(is_rival))
        };
        // A share whose own amount landed elsewhere tells the most.
        for &share in suspects.iter().copied().filter(is_missed) {
            let is_it =
                |(_, cell): &&(usize, Cell)| gain(cell) == share.amount && cell.at != share.to;
            if let Some(&(time, cell)) = strays.iter().find(is_it) {
                let at = [share.to, cell.at].into_iter().find(|at| wrong.contains(at));
                let deed = Deed::Share { share, landed: Some(cell.at) };
                return (at, finding(Some(deed), self.added(time, cell, Wrong::Place)));
            }
        }
        if let Some(&share) = right.shares.iter().find(|share| wrong.contains(&share.to)) {
            let lines = match strays.iter().rfind(|(_, cell)| cell.at == share.to) {
                Some(&(time, cell)) => self.added(time, cell, Wrong::Value),
                None => self.missed(share, &strays),
            };
            return (Some(share.to), finding(Some(Deed::Share { share, landed: None }), lines));
        }
        if let Some(&at) = wrong.first() {
            let stray = strays.iter().find(|(_, cell)| cell.at == at);
            let lines = stray.map(|&(time, cell)| self.added(time, cell, Wrong::Place));
            return (Some(at), finding(None, lines.unwrap_or_else(|| self.uncleared(at))));
        }
        let (share, lines) = self.miscounted();
        (None, finding(share.map(|share| Deed::Share { share, landed: None }), lines))
    }

    fn writes(&self) -> impl DoubleEndedIterator<Item = (usize, Cell)> {
        let writes = self.made.changes.iter().filter(|change| change.is_write);
        writes.flat_map(|change| change.cells.iter().map(|&cell| (change.time, cell)))
    }

    /// The writes to the wrong cells and to the margin, but for one to each that gives it its share.
    fn strays(&self) -> Vec<(usize, Cell)> {
        let mut served = HashSet::new();
        let mut is_due =
            |cell: &Cell| gain(cell) == self.right.gain(cell.at) && served.insert(cell.at);
        let is_suspect =
            |cell: &Cell| self.wrong.contains(&cell.at) || !self.made.grid.contains(cell.at);
        self.writes().filter(|(_, cell)| is_suspect(cell) && !is_due(cell)).collect()
    }

    fn added(&self, time: usize, Cell { at, old, new }: Cell, wrong: Wrong) -> Vec<Line> {
        let touches = self.scope.timeline.touches.iter();
        let target = touches.take_while(|it| it.time < time).filter(|it| it.is_target).last();
        let cause = match target.and_then(|touch| touch.wraps) {
            Some((index, cell)) if cell == at => Cause::Wraps { index, cell },
            _ => Cause::Writes { cell: at, old, new },
        };
        self.scope.fed(time, cause, wrong)
    }

    fn counted(&self, loss: &Loss, wrong: Wrong) -> Vec<Line> {
        self.scope.fed(loss.time, Cause::Loses(Some(loss.amount)), wrong)
    }

    /// For a share that nothing added to its cell.
    fn missed(&self, share: Share, strays: &[(usize, Cell)]) -> Vec<Line> {
        let (_, extra) = self.unmatched_losses();
        if let Some(loss) = extra.iter().find(|loss| loss.amount == share.amount) {
            return self.counted(loss, Wrong::Place);
        }
        if let Some(&(time, cell)) =
            strays.iter().find(|(_, cell)| gain(cell) != 0).or(strays.first())
        {
            return self.added(time, cell, Wrong::Place);
        }
        let mut adders = self.writes().filter(|(_, cell)| cell.at != self.right.cell);
        let adder = if share.percent.is_some() { adders.next() } else { adders.next_back() };
        let Some((time, _)) = adder else { return self.reading() };
        let place = self.scope.timeline.place(time);
        self.scope.kept_out(self.made.times.clone(), place, Cause::Skips(share.to), Some(share.to))
    }

    /// For sand that stays on the cell that is blown: the line that clears a cell, if any does.
    fn uncleared(&self, at: Pos) -> Vec<Line> {
        match self
            .writes()
            .find(|(_, cell)| cell.at == at)
            .or(self.writes().rfind(|(_, cell)| cell.new == 0))
        {
            Some((time, cell)) => {
                self.added(time, cell, if cell.at == at { Wrong::Value } else { Wrong::Place })
            }
            None => self.reading(),
        }
    }

    /// The shares that leave the grid and are not counted, and what is counted that is no such share.
    fn unmatched_losses(&self) -> (Vec<Share>, Vec<Loss>) {
        let mut extra = lost::itemised(self.scope.timeline, self.made);
        let mut uncounted = Vec::new();
        for &share in self.right.shares.iter().filter(|it| !self.made.grid.contains(it.to)) {
            match extra.iter().position(|loss| loss.amount == share.amount) {
                Some(index) => drop(extra.remove(index)),
                None => uncounted.extend((share.amount > 0).then_some(share)),
            }
        }
        (uncounted, extra)
    }

    /// For a right grid and a wrong total: the one share that is not counted, and the lines.
    fn miscounted(&self) -> (Option<Share>, Vec<Line>) {
        let (uncounted, extra) = self.unmatched_losses();
        // With more than one of them unmatched, the program may add several at once.
        let share = uncounted.first().copied().filter(|_| uncounted.len() == 1);
        if let Some(loss) = extra.iter().find(|loss| loss.amount != 0).or(extra.last()) {
            let is_a_share = self.right.shares.iter().any(|share| share.amount == loss.amount);
            let wrong =
                if uncounted.is_empty() && is_a_share { Wrong::Place } else { Wrong::Value };
            return (share, self.counted(loss, wrong));
        }
        let timeline = self.scope.timeline;
        let Some(Counter::Variable(name)) = self.counter else { return (share, self.reading()) };
        let adds = |site: &Site| site.role == Role::Update && site.name == *name;
        let mut times = self.made.times.clone().rev().chain(0..timeline.routes.len());
        let ran = times.find(|&time| adds(timeline.log.site(timeline.origin(time))));
        let any = || timeline.log.sites.iter().find(|site| adds(site)).map(|site| site.place);
        let lines = ran.map(|time| timeline.place(time)).or_else(any).map(|adder| {
            self.scope.kept_out(self.made.times.clone(), adder, Cause::Loses(None), None)
        });
        (share, lines.unwrap_or_default())
    }

    /// The line that reads the sand for this move, or that did for the last one made.
    fn reading(&self) -> Vec<Line> {
        if let Some(start) = self.made.start {
            return self.scope.fed(start.time, Cause::Blows(Some(start.cell)), Wrong::Place);
        }
        let Some(last) = self.earlier.iter().rev().find_map(|made| made.start) else {
            return Vec::new();
        };
        let times = last.time + 1..self.made.times.end;
        self.scope.kept_out(times, self.scope.timeline.place(last.time), Cause::Blows(None), None)
    }
}

fn gain(cell: &Cell) -> i64 {
    cell.new.saturating_sub(cell.old)
}
