//! How a program's time grows, measured on smaller forms of the case that it is too slow for.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::{Input, Problem, Shape};

use crate::judge::cases::TestCase;
use crate::judge::edits::scaled;
use crate::judge::program::Program;
use crate::runner::{End, Limits};

/// The inputs grow until a run takes this many seconds.
const LONG_ENOUGH: f64 = 0.4;
const LONGEST_RUN: Duration = Duration::from_millis(1500);
/// A shorter time, or one below a quarter of the start-up's, is mostly noise.
const SHORTEST: f64 = 0.005;
/// A higher power comes less often from the program than from a grid that outgrows a cache or the
/// allocator's pool.
const JUMP: f64 = 4.5;
/// The inputs keep one step in this many.
const STEPS_CUT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    /// The values of N that it was measured between.
    pub sizes: [u32; 2],
    /// The power of the grid's side that the time grows as.
    pub power: f64,
    /// Whether most of the time goes into the steps that the input lists.
    pub is_in_steps: bool,
    /// An estimate for the whole case.
    pub seconds: f64,
}

/// A size, and the seconds that it took beyond the start-up.
#[derive(Clone, Copy)]
struct Timed {
    size: u32,
    side: f64,
    seconds: f64,
}

pub fn with_fewer_steps<P: Problem>(input: &Input<P>) -> Option<Input<P>> {
    scaled(input, input.shape().size, input.shape().steps.div_ceil(STEPS_CUT))
}

/// The CPU seconds that `program` takes on `input`, or has taken when it is stopped. `None` if it
/// fails in another way.
pub fn seconds<P: Problem>(program: &Program, input: Option<Input<P>>) -> Result<Option<f64>> {
    let Some(input) = input else { return Ok(None) };
    let case = Arc::new(TestCase::new(String::new(), input));
    // Under the user's limit, a slow machine might leave too few sizes to compare.
    let program =
        Program { limits: Limits { time: LONGEST_RUN, ..program.limits }, ..program.clone() };
    let outcome = program.fresh(&case)?.outcome;
    let counts = outcome.is_accepted() || matches!(outcome.run.end, End::TooSlow);
    Ok(counts.then_some(outcome.run.cpu.as_secs_f64()))
}

pub fn measure<P: Problem>(program: &Program, input: &Input<P>) -> Result<Option<Growth>> {
    let time = |size, steps| seconds(program, scaled(input, size, steps));
    measure_with::<P>(input.shape(), time)
}

/// `time` gives the seconds for a size and a number of steps.
fn measure_with<P: Problem>(
    whole: Shape,
    time: impl Fn(u32, usize) -> Result<Option<f64>>,
) -> Result<Option<Growth>> {
    let steps = whole.steps.div_ceil(STEPS_CUT);
    let smallest = P::FORMAT.contest_sizes().next().unwrap_or_default();
    let longest = LONGEST_RUN.as_secs_f64();
    let Some(start_up) = time(smallest, 1)?.filter(|&it| it < longest) else { return Ok(None) };
    let net = |size, steps| time(size, steps).map(|it| it.map(|seconds| seconds - start_up));
    let shortest = SHORTEST.max(start_up / 4.0);

    let (mut ended, mut stopped) = (Vec::new(), None);
    for (size, side) in ladder::<P>(whole.size) {
        let Some(mut seconds) = net(size, steps)? else { break };
        if seconds >= longest - start_up {
            stopped = Some(Timed { size, side, seconds });
            break;
        }
        // Other work can hold a short run up by half.
        if (shortest..LONG_ENOUGH).contains(&seconds) {
            seconds = net(size, steps)?.map_or(seconds, |again| again.min(seconds));
        }
        if seconds > shortest {
            ended.push(Timed { size, side, seconds });
        }
        if seconds > LONG_ENOUGH && ended.len() > 1 {
            break;
        }
    }
    // A stopped run would have taken longer, so it counts only where it shows a faster growth.
    let all = Vec::from_iter(ended.iter().copied().chain(stopped));
    let spans = [&ended, &all].into_iter().filter_map(|timed| span(timed));
    let (Some([from, to]), Some(last)) =
        (spans.max_by(|a, b| power(a).total_cmp(&power(b))), ended.last())
    else {
        return Ok(None);
    };
    let power = power(&[from, to]);

    // The steps that were cut, as a multiple of the time without them.
    let mut in_steps = 0.0;
    let half = steps / 2;
    if whole.steps > steps {
        let Some(seconds) = net(last.size, half.max(1))?.filter(|_| half > 0) else {
            return Ok(None);
        };
        let a_step = (1.0 - seconds / last.seconds).max(0.0) / (steps - half) as f64;
        in_steps = a_step * (whole.steps - steps) as f64;
    }
    Ok(Some(Growth {
        sizes: [from.size, to.size],
        power,
        is_in_steps: in_steps > 4.0,
        seconds: start_up
            + to.seconds * (1.0 + in_steps) * (whole.side as f64 / to.side).powf(power),
    }))
}

/// The last two runs, or the ends of the last three if the time jumped between those.
fn span(timed: &[Timed]) -> Option<[Timed; 2]> {
    match *timed {
        [.., from, before, to] if power(&[before, to]) > JUMP => Some([from, to]),
        [.., from, to] => Some([from, to]),
        _ => None,
    }
}

fn power([from, to]: &[Timed; 2]) -> f64 {
    (to.seconds / from.seconds).ln() / (to.side / from.side).ln()
}

/// Sizes up to `largest` with their sides, each at least half as wide again as the one before.
fn ladder<P: Problem>(largest: u32) -> Vec<(u32, f64)> {
    let mut ladder: Vec<(u32, f64)> = Vec::new();
    let sizes = Vec::from_iter(P::FORMAT.contest_sizes().filter(|&size| size <= largest));
    for size in sizes.into_iter().rev() {
        let side = P::FORMAT.shape(size, 0).map_or(0.0, |shape| shape.side as f64);
        if side > 4.0 && ladder.last().is_none_or(|&(_, wider)| 1.5 * side <= wider) {
            ladder.push((size, side));
        }
    }
    ladder.reverse();
    ladder
}

#[cfg(test)]
mod tests {
    use shark_firestorm::Firestorm;
    use shark_tornado::Tornado;

    use super::*;

    /// For a program that starts in 1 ms and then takes `work`.
    fn growth<P: Problem>(size: u32, steps: u32, work: impl Fn(u32, f64) -> f64) -> Growth {
        let time = |size, steps| Ok(Some((0.001 + work(size, steps as f64)).min(1.5)));
        measure_with::<P>(P::FORMAT.shape(size, steps).unwrap(), time).unwrap().unwrap()
    }

    #[test]
    fn a_jump_at_one_size_gives_the_same_power_whether_or_not_that_run_is_stopped() {
        // A C++ tornado that copies its grid on each move, as measured.
        let measured = [(63, 0.012), (95, 0.038), (145, 0.095), (219, 1.2)];
        for slowness in [0.8, 1.0, 1.5] {
            let work = |size, _| measured.iter().find(|it| it.0 == size).map_or(0.0, |it| it.1);
            let growth = growth::<Tornado>(499, 0, |size, steps| slowness * work(size, steps));
            assert_eq!((growth.sizes, growth.power.round()), ([95, 219], 4.0));
        }
    }

    #[test]
    fn work_that_only_shows_at_the_last_size_is_not_averaged_away() {
        let work = |size, steps| {
            let cells = 4_f64.powi(size as i32);
            steps * cells * 2e-6 + cells * cells * 3e-7
        };
        let growth = growth::<Firestorm>(6, 1000, work);
        assert_eq!((growth.sizes, growth.power.round()), ([4, 5], 3.0));
    }

    #[test]
    fn a_stopped_run_does_not_lower_the_power() {
        let work = |size, steps| steps * 16_f64.powi(size as i32) * 3e-9;
        let growth = growth::<Firestorm>(6, 1000, work);
        assert_eq!((growth.sizes, growth.power.round(), growth.is_in_steps), ([4, 5], 4.0, true));
        assert!((growth.seconds / work(6, 1000.0) - 1.0).abs() < 0.01, "{growth:?}");
    }
}
