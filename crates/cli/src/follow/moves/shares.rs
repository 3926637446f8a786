//! Which share of a move went wrong, and how.

use std::collections::HashSet;

use shark_core_grid::{Dir, Grid, Input, Pos, Problem};

use super::cut::{Move, Write};
use crate::follow::outcome::Blame;
use crate::term::lang::say;

pub struct RightMove {
    pub cell: Pos,
    dir: Dir,
    sand: i64,
    /// α comes last, since it is wrong whenever another is.
    shares: Vec<Share>,
    /// The running total after it.
    pub lost: i64,
}

struct Share {
    name: &'static str,
    to: Pos,
    amount: i64,
}

#[derive(Default)]
pub struct Fault {
    /// The wrong cell that the remarks are about.
    pub cell: Option<Pos>,
    pub remarks: Vec<String>,
    pub blames: Vec<Blame>,
}

pub fn right_moves<P: Problem>(input: &Input<P>) -> Vec<RightMove> {
    let mut moves = Vec::new();
    P::watch_plainly(input, |frame| {
        let arrows = frame.scene.arrows();
        let Some(advance) = arrows.iter().find(|arrow| arrow.share.is_none()) else { return };
        let dir = Dir::EDGES.into_iter().find(|&dir| advance.from.step(dir, 1) == advance.to);
        let shares = arrows.iter().filter_map(|arrow| {
            arrow.share.map(|(name, amount)| Share { name, to: arrow.to, amount })
        });
        let mut shares: Vec<Share> = shares.collect();
        shares.sort_by_key(|share| share.name == "α");
        moves.push(RightMove {
            cell: advance.to,
            dir: dir.unwrap_or(Dir::Left),
            sand: shares.iter().map(|share| share.amount).sum(),
            shares,
            lost: frame.scene.lost().unwrap_or_default(),
        });
    });
    moves
}

impl RightMove {
    /// What lands on `cell`.
    pub fn gain(&self, cell: Pos) -> i64 {
        self.shares.iter().find(|share| share.to == cell).map_or(0, |share| share.amount)
    }

    /// "Moving up, the 5% of 45 should add 2 to (1, 3)."
    fn due(&self, share: &Share, grid: &Grid) -> String {
        let dir = say(self.dir.name());
        let sand = self.sand;
        let Share { name, to, amount } = share;
        let what = match *name {
            "α" => {
                t!("α, what the shares leave of {sand},", "모래 {sand}에서 비율대로 날리고 남은 α")
            }
            _ => t!("the {name} of {sand}", "모래 {sand}의 {name}"),
        };
        if grid.contains(*to) {
            t!(
                "Moving {dir}, {what} should add {amount} to {to}.",
                "{dir}으로 이동할 때 {what}만큼({amount}) {to}에 더해야 합니다."
            )
        } else {
            t!(
                "Moving {dir}, {what} should carry {amount} off the grid.",
                "{dir}으로 이동할 때 {what}만큼({amount}) 격자 밖으로 나가야 합니다."
            )
        }
    }
}

/// `wrong` holds the cells that `made` changed wrongly from `before`. With none, the lost sand is
/// wrong.
pub fn fault(right: &RightMove, made: &Move, before: &Grid, wrong: &[Pos]) -> Fault {
    if made.source != Some(right.cell) {
        return off_course(right, made);
    }
    let strays = strays(right, made, wrong);
    let is_missed = |share: &&Share| wrong.contains(&share.to) && share.amount > 0;
    let leaves = |share: &&Share| !before.contains(share.to) && share.amount > 0;
    let went_astray =
        |share: &Share| strays.iter().find(|it| it.gain == share.amount && it.cell != share.to);
    // A share whose own amount landed elsewhere tells the most.
    let mut suspects = right.shares.iter().filter(|share| is_missed(share) || leaves(share));
    if let Some((share, write)) = suspects.find_map(|share| Some((share, went_astray(share)?))) {
        let cell = if before.contains(share.to) { share.to } else { write.cell };
        return Fault {
            cell: Some(cell),
            remarks: vec![right.due(share, before)],
            blames: vec![added(write)],
        };
    }
    if let Some(share) = right.shares.iter().find(|share| wrong.contains(&share.to)) {
        let writes = made.writes.iter().filter(|write| write.cell == share.to);
        let mut blames: Vec<Blame> = writes.map(added).collect();
        if blames.is_empty() {
            blames = missed(share, made, &strays);
        }
        return Fault { cell: Some(share.to), remarks: vec![right.due(share, before)], blames };
    }
    if !wrong.is_empty() {
        return Fault { blames: strays.into_iter().map(added).collect(), ..Fault::default() };
    }
    miscounted(right, made, before)
}

/// The writes to the `wrong` cells, but for one to each that gives it its share.
fn strays<'a>(right: &RightMove, made: &'a Move, wrong: &[Pos]) -> Vec<&'a Write> {
    let mut served = HashSet::new();
    let mut is_due =
        |write: &Write| write.gain == right.gain(write.cell) && served.insert(write.cell);
    made.writes.iter().filter(|write| wrong.contains(&write.cell) && !is_due(write)).collect()
}

fn added(write: &Write) -> Blame {
    let Write { site, cell, gain, .. } = *write;
    match write.wrapped {
        Some(index) => Blame::wrapped(site, index, cell),
        None if gain < 0 => {
            let loss = gain.unsigned_abs();
            Blame {
                site, why: t!("takes {loss} from {cell}", "{cell}에서 {loss}만큼 뺍니다")
            }
        }
        None => {
            Blame { site, why: t!("adds {gain} to {cell}", "{cell}에 {gain}만큼 더합니다") }
        }
    }
}

fn counted(&(site, amount): &(usize, i64)) -> Blame {
    Blame {
        site, why: t!("counts {amount} as lost", "{amount}만큼을 밖으로 나간 모래로 셉니다")
    }
}

/// The lines that should have added `share`.
fn missed(share: &Share, made: &Move, strays: &[&Write]) -> Vec<Blame> {
    let to = share.to;
    let as_lost = made.losses.iter().filter(|(_, amount)| *amount == share.amount).map(counted);
    let others = made.writes.iter().filter(|write| write.gain > 0).map(|write| Blame {
        site: write.site,
        why: t!(
            "adds to other cells, but not to {to}",
            "다른 칸에는 더하지만 {to}에는 더하지 않습니다"
        ),
    });
    let mut blames: Vec<Blame> = as_lost.chain(strays.iter().copied().map(added)).collect();
    if blames.is_empty() {
        blames.extend(others);
    }
    if blames.is_empty() {
        blames.extend(reading(made));
    }
    blames
}

/// For a right grid and a wrong total of lost sand.
fn miscounted(right: &RightMove, made: &Move, before: &Grid) -> Fault {
    let mut extra = made.losses.clone();
    let mut uncounted = Vec::new();
    for share in right.shares.iter().filter(|it| !before.contains(it.to) && it.amount > 0) {
        match extra.iter().position(|(_, amount)| *amount == share.amount) {
            Some(index) => drop(extra.remove(index)),
            None => uncounted.push(share),
        }
    }
    // With more than one of them unmatched, the program may add several at once.
    let mut remarks = match uncounted[..] {
        [] => vec![t!(
            "More is counted than leaves the grid.",
            "격자 밖으로 나가지 않는 모래까지 셉니다."
        )],
        [share] => vec![right.due(share, before)],
        _ => Vec::new(),
    };
    remarks.insert(0, t!("The grid is right up to here.", "여기까지 격자는 맞습니다."));
    let losses = if extra.is_empty() { &made.losses } else { &extra };
    let mut blames: Vec<Blame> = losses.iter().map(counted).collect();
    if blames.is_empty() {
        blames.extend(reading(made));
    }
    Fault { cell: None, remarks, blames }
}

fn off_course(right: &RightMove, made: &Move) -> Fault {
    let cell = right.cell;
    let remark = match made.source {
        Some(source) => t!(
            "The tornado should blow the sand on {cell}, but takes it from {source}.",
            "토네이도가 {cell}의 모래를 날려야 하는데 {source}의 모래를 날립니다."
        ),
        None => t!(
            "The tornado should blow the sand on {cell}, but has stopped.",
            "토네이도가 {cell}의 모래를 날려야 하는데 그 전에 멈췄습니다."
        ),
    };
    Fault { cell: None, remarks: vec![remark], blames: Vec::from_iter(reading(made)) }
}

fn reading(made: &Move) -> Option<Blame> {
    let Some(source) = made.source else {
        let why = t!("does not run for this move", "이번 이동에서는 실행되지 않습니다");
        return Some(Blame { site: made.reader?, why });
    };
    Some(Blame {
        site: made.reader?,
        why: t!("reads the sand on {source}", "{source}의 모래를 읽습니다"),
    })
}

/// For a move after the last, which changes the answer.
pub fn spare_move(made: &Move) -> Option<Blame> {
    let source = made.source?;
    let why = t!(
        "goes on to blow {source}, though the tornado stops on (1, 1)",
        "토네이도는 (1, 1)에서 멈춰야 하는데 {source}까지 날립니다"
    );
    Some(Blame { site: made.reader?, why })
}
