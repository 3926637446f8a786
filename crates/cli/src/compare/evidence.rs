//! How well one reading accounts for a log.

use std::cmp::Reverse;

use super::line_up::{Ending, LineUp, Meant, Pass};
use super::log::Omission;
use super::progress::{Sight, frames_in};

/// A grid that differs from a right one in no more cells than this is that grid gone wrong.
const NEAR: usize = 2;

/// The fields are compared in order, and more is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Evidence {
    /// False if it leaves out grids that may well be the wrong ones.
    pub is_sound: bool,
    /// How many different right frames it finds before any unknown grid, and how many in all.
    pub frames_in_a_row: usize,
    pub frames_seen: usize,
    /// A reading that finds only the input says nothing.
    pub has_news: bool,
    /// How many grids come before its wrong one.
    pub right_grids: usize,
    /// Whether it tells other arrays from the grid.
    pub finds_asides: bool,
    pub standing: Standing,
    /// In how many cells its wrong grid is wrong.
    pub distance: Reverse<usize>,
}

impl Evidence {
    /// The most that a reading with these `sights` can come to.
    pub fn at_best(sights: &[Sight], reaches_end: bool, finds_asides: bool) -> Self {
        let frames_seen = frames_in(sights).count();
        Self {
            frames_in_a_row: frames_seen,
            frames_seen,
            has_news: sights != [Sight::Repeat] || reaches_end || finds_asides,
            is_sound: true,
            finds_asides,
            standing: Standing::RightOnSchedule,
            right_grids: usize::MAX,
            distance: Reverse(0),
        }
    }
}

/// From the weakest account of a log to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    WrongUnscheduled,
    WrongOnSchedule,
    RightSoFar,
    RightToTheEnd,
    RightOnSchedule,
}

impl Standing {
    pub fn of(line_up: &LineUp) -> Self {
        match line_up {
            LineUp::Right(Pass { is_whole: true, schedule: Some(_), .. }) => Self::RightOnSchedule,
            LineUp::Right(Pass { is_whole: true, .. }) => Self::RightToTheEnd,
            LineUp::Right(_) => Self::RightSoFar,
            LineUp::Wrong(miss) => match miss.meant {
                Meant::Scheduled(_) => Self::WrongOnSchedule,
                Meant::Unscheduled { .. } => Self::WrongUnscheduled,
            },
        }
    }
}

/// What is left of a log once some grids are left out.
#[derive(Clone, Copy)]
pub struct Rest {
    pub standing: Standing,
    pub frames_seen: usize,
    /// Whether its last grid is the final one.
    pub reaches_end: bool,
    pub ending: Ending,
    /// In how many cells the first wrong grid is wrong if none is left out, where that is known.
    pub with_asides: Option<usize>,
}

/// Whether the grids left out are some other array, and not the grid gone wrong. It takes two
/// signs: one in the grids left out, and one in their places or in the rest.
pub fn is_justified(omission: Omission, rest: &Rest) -> bool {
    let recurs = omission.places > 1;
    let is_complete = match rest.standing {
        Standing::WrongOnSchedule | Standing::RightToTheEnd => true,
        Standing::RightOnSchedule => rest.reaches_end || rest.ending != Ending::Wrong,
        _ => false,
    };
    let ends_right = rest.standing == Standing::RightOnSchedule
        && rest.reaches_end
        && rest.ending != Ending::Wrong;
    let is_unlike_any_frame = rest.with_asides.is_some_and(|cells| cells > NEAR);
    let keeps_up = omission.places == omission.count && rest.frames_seen > 1;
    (omission.stands_out && (recurs || is_complete))
        || (omission.alternates && (recurs || ends_right))
        || (ends_right && keeps_up && (recurs || is_unlike_any_frame))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compare::log::Aside;

    const ONCE: Omission =
        Omission { kind: Aside::Flags, count: 1, places: 1, alternates: false, stands_out: false };
    const RIGHT: Rest = Rest {
        standing: Standing::RightOnSchedule,
        frames_seen: 3,
        reaches_end: true,
        ending: Ending::Right,
        with_asides: Some(NEAR),
    };
    const CUT_SHORT: Rest = Rest { standing: Standing::RightSoFar, reaches_end: false, ..RIGHT };

    #[test]
    fn a_lone_grid_that_is_nearly_right_is_no_aside() {
        assert!(!is_justified(ONCE, &RIGHT));
        assert!(is_justified(ONCE, &Rest { with_asides: Some(NEAR + 1), ..RIGHT }));
    }

    #[test]
    fn a_grid_that_is_wiped_for_good_is_no_aside() {
        let wiped = Omission { stands_out: true, ..ONCE };
        assert!(!is_justified(wiped, &CUT_SHORT));
        assert!(!is_justified(wiped, &Rest { reaches_end: false, ending: Ending::Wrong, ..RIGHT }));
        assert!(is_justified(wiped, &RIGHT));
    }

    #[test]
    fn asides_that_recur_need_one_more_sign() {
        let recurring = Omission { count: 3, places: 3, ..ONCE };
        assert!(!is_justified(recurring, &CUT_SHORT));
        assert!(is_justified(recurring, &RIGHT));
        assert!(is_justified(Omission { alternates: true, ..recurring }, &CUT_SHORT));
    }
}
