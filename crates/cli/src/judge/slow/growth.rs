//! How a program's time grows, measured on smaller forms of the case that it is too slow for.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use shark_core_grid::{Input, Problem};

use crate::judge::cases::TestCase;
use crate::judge::edits::scaled;
use crate::judge::program::Program;
use crate::runner::Limits;

/// The inputs grow until a run takes this many seconds.
const LONG_ENOUGH: f64 = 0.4;
const LONGEST_RUN: Duration = Duration::from_millis(1500);
/// A shorter time, or one below a quarter of the start-up's, is mostly noise.
const SHORTEST: f64 = 0.005;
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
struct Timed {
    size: u32,
    side: f64,
    seconds: f64,
}

pub fn with_fewer_steps<P: Problem>(input: &Input<P>) -> Option<Input<P>> {
    scaled(input, input.shape().size, input.shape().steps.div_ceil(STEPS_CUT))
}

/// The CPU seconds that `program` takes on `input`, if it ends soon and is right.
pub fn seconds<P: Problem>(program: &Program, input: Option<Input<P>>) -> Result<Option<f64>> {
    let Some(input) = input else { return Ok(None) };
    let case = Arc::new(TestCase::new(String::new(), input));
    // Under the user's limit, a slow machine might leave too few sizes to compare.
    let program =
        Program { limits: Limits { time: LONGEST_RUN, ..program.limits }, ..program.clone() };
    let outcome = program.fresh(&case)?.outcome;
    Ok(outcome.is_accepted().then_some(outcome.run.cpu.as_secs_f64()))
}

pub fn measure<P: Problem>(program: &Program, input: &Input<P>) -> Result<Option<Growth>> {
    let whole = input.shape();
    let steps = whole.steps.div_ceil(STEPS_CUT);
    let smallest = P::FORMAT.contest_sizes().next().unwrap_or_default();
    let Some(start_up) = seconds(program, scaled(input, smallest, 1))? else { return Ok(None) };
    let net = |size, steps| -> Result<Option<f64>> {
        Ok(seconds(program, scaled(input, size, steps))?.map(|seconds| seconds - start_up))
    };

    let mut timed: Vec<Timed> = Vec::new();
    for (size, side) in ladder::<P>(whole.size) {
        let Some(seconds) = net(size, steps)? else { break };
        if seconds > SHORTEST.max(start_up / 4.0) {
            timed.push(Timed { size, side, seconds });
        }
        if seconds > LONG_ENOUGH && timed.len() > 1 {
            break;
        }
    }
    // Other work can hold a short run up by half, and that is a whole power.
    for short in timed.iter_mut().rev().take(2).filter(|it| it.seconds < LONG_ENOUGH) {
        let again = net(short.size, steps)?.filter(|&seconds| seconds > SHORTEST);
        short.seconds = again.map_or(short.seconds, |seconds| seconds.min(short.seconds));
    }
    let [.., smaller, larger] = &timed[..] else { return Ok(None) };
    let power = (larger.seconds / smaller.seconds).ln() / (larger.side / smaller.side).ln();

    let mut in_steps = 0.0;
    let half = steps / 2;
    if whole.steps > steps {
        let Some(seconds) = net(larger.size, half.max(1))?.filter(|_| half > 0) else {
            return Ok(None);
        };
        let a_step = (larger.seconds - seconds).max(0.0) / (steps - half) as f64;
        in_steps = a_step * (whole.steps - steps) as f64;
    }
    Ok(Some(Growth {
        sizes: [smaller.size, larger.size],
        power,
        is_in_steps: in_steps > 4.0 * larger.seconds,
        seconds: start_up
            + (larger.seconds + in_steps) * (whole.side as f64 / larger.side).powf(power),
    }))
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
