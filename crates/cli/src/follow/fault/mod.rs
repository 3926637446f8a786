//! What made a run crash, or could have: a bad index, an exception, a stack that overflowed, or a
//! variable without a value.

mod cause;
mod recursion;
pub(super) mod traceback;

use anyhow::Result;

pub use self::cause::{Cause, Fault};
use super::record::{Log, Outside, Recorder};
use super::slice::Slicer;
use crate::runner::{End, Run, Solution, pool, signal_name};
use crate::source::{Place, Variable};

/// The probes log every event for any side above 0, and a small one keeps the log short.
const LOGGED_SIDE: usize = 2;
/// A whole run on a grid this small fits the log.
const SMALL_SIDE: usize = 16;

/// The fault behind `run`, which failed on `input`, a grid of this `side`. At most two lines that
/// explain it come after it.
pub fn of_failure(
    solution: &Solution,
    recorder: Option<&Recorder>,
    (input, side): (&str, usize),
    run: &Run,
) -> Result<Vec<Fault>> {
    let mut fault = traceback::fault(solution, &run.stderr);
    let Some(recorder) = recorder else { return Ok(Vec::from_iter(fault)) };
    if solution.is_c() || fault.as_ref().is_some_and(traceback::is_about_index) {
        let log = recorder.record(input, 0)?.log;
        fault = logged_fault(&log, run, fault.as_ref()).or(fault);
    }
    let Some(fault) = fault else { return Ok(Vec::new()) };

    let mut explanation = Vec::new();
    let is_overflow = matches!(fault.cause, Cause::Overflow { .. });
    if side <= SMALL_SIDE && is_overflow {
        explanation = recursion::passed_conditions(&recorder.record(input, LOGGED_SIDE)?.log);
    } else if side <= SMALL_SIDE && matches!(fault.cause, Cause::Outside { .. }) {
        explanation.extend(computed_index(&recorder.record(input, LOGGED_SIDE)?.log, &fault));
    }
    if is_overflow && explanation.is_empty() {
        explanation.extend(recursion::low_limit(solution, recorder, input, fault.place)?);
    }
    if explanation.iter().all(|it| it.place != fault.place) {
        explanation.insert(0, fault);
    }
    Ok(explanation)
}

/// What the probes saw that explains `run`, or the exception that was `thrown` in it.
fn logged_fault(log: &Log, run: &Run, thrown: Option<&Fault>) -> Option<Fault> {
    if let Some(thrown) = thrown {
        // A program may catch a bad index, or mean it.
        let outside =
            log.outside.last().filter(|it| log.site(it.origin).place.overlaps(thrown.place))?;
        return Some(out_of_range(log, outside));
    }
    if divided_by_zero(run) {
        return None;
    }
    let outside = if run.succeeded() { log.outside.first() } else { log.outside.last() };
    overflow(log, run).or_else(|| unset(log)).or(outside.map(|it| out_of_range(log, it)))
}

fn computed_index(log: &Log, fault: &Fault) -> Option<Fault> {
    let outside = log.outside.iter().rfind(|it| out_of_range(log, it) == *fault)?;
    let clue = Slicer::new(log, &[]).behind_index(outside)?;
    Some(Fault { place: clue.place, cause: Cause::Clue(clue.cause) })
}

/// The faults on `inputs` that C and C++ let pass, one for each place.
pub fn unnoticed(recorder: &Recorder, inputs: &[String]) -> Result<Vec<Fault>> {
    let mut faults: Vec<Fault> = Vec::new();
    for recording in pool::in_order(inputs, |input| recorder.record(input, 0), |_| false)? {
        let log = &recording.log;
        for fault in log.outside.iter().map(|it| out_of_range(log, it)).chain(unset(log)) {
            if faults.iter().all(|known| known.place != fault.place) {
                faults.push(fault);
            }
        }
    }
    Ok(faults)
}

fn divided_by_zero(run: &Run) -> bool {
    let End::Exited(status) = run.end else { return false };
    signal_name(status).is_some_and(|name| name.contains("FPE") || name.contains("DIVIDE"))
}

fn out_of_range(log: &Log, outside: &Outside) -> Fault {
    let Outside { index, size, .. } = *outside;
    let cause = Cause::Outside { array: log.subscripted(outside), index, size };
    Fault { place: log.index_place(outside), cause }
}

fn overflow(log: &Log, run: &Run) -> Option<Fault> {
    let site = match log.overflow {
        _ if run.succeeded() => return None,
        Some(site) => site,
        // The probes catch no signal on Windows, nor when the stack uses up the memory.
        None if run.overflowed_stack() || run.end == End::TooLarge => log.deep?,
        None => return None,
    };
    let site = &log.sites[site];
    Some(Fault { place: site.place, cause: Cause::Overflow { function: site.name.clone() } })
}

fn unset(log: &Log) -> Option<Fault> {
    let site = &log.sites[log.unset?];
    let source = &log.sources[site.place.file];
    let name = source.node_at(site.place.span);
    let span = Variable::meant_by(name, &source.variables())?.name.span();
    let cause = Cause::Unset { name: site.name.clone(), used_on: name.line() };
    Some(Fault { place: Place { span, ..site.place }, cause })
}
