//! What made a run crash, or could have: a bad index, an exception, a stack that overflowed, or a
//! variable without a value.

mod traceback;

use anyhow::Result;

use super::feed;
use super::record::{Log, Outside, Recorder};
use crate::runner::{End, Limits, Run, Solution, pool, signal_name};
use crate::source::{Place, Syntax, Variable};

/// Any side will do for learning what fed an index, and a small one keeps the log short.
const SIDE: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub place: Place,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// `array` is what is subscripted, such as `a[r]`.
    Outside {
        array: String,
        index: i64,
        size: i64,
    },
    /// At the declaration of a variable that is used before it has a value.
    Unset {
        name: String,
        used_on: usize,
    },
    Overflow {
        function: String,
    },
    /// What the runtime called it.
    Exception(String),
    /// What led to the bad index before it.
    Feed(feed::Cause),
}

/// The faults behind `run`, which failed on `input`.
pub fn of_failure(
    solution: &Solution,
    recorder: Option<&Recorder>,
    input: &str,
    run: &Run,
) -> Result<Vec<Fault>> {
    let thrown = traceback::fault(solution, &run.stderr);
    let is_c = solution.language.syntax.is_some_and(Syntax::is_c);
    let is_about_index = thrown.as_ref().is_some_and(traceback::is_about_index);
    let Some(recorder) = recorder.filter(|_| is_c || is_about_index) else {
        return Ok(Vec::from_iter(thrown));
    };
    let log = recorder.record(input, 0)?.log;
    let outside = match &thrown {
        // A program may catch a bad index, or mean it.
        Some(thrown) => log.outside.last().filter(|it| is_on_line(&log, it, thrown.place)),
        None if divided_by_zero(run) => None,
        None => match overflow(&log, run).or_else(|| unset(&log)) {
            Some(fault) => return Ok(vec![fault]),
            None if run.succeeded() => log.outside.first(),
            None => log.outside.last(),
        },
    };
    let Some(outside) = outside else { return Ok(Vec::from_iter(thrown)) };
    let fault = out_of_range(&log, outside);

    let log = recorder.record(input, SIDE)?.log;
    let again = log.outside.iter().rfind(|it| out_of_range(&log, it) == fault);
    let feeds = again.map(|it| feed::fed_index(&log, it)).unwrap_or_default();
    let feeds = feeds.into_iter().map(|it| Fault { place: it.place, cause: Cause::Feed(it.cause) });
    Ok([fault].into_iter().chain(feeds).collect())
}

/// A build of a C or C++ solution that looks for the faults which those languages let pass.
pub struct Checker(Recorder);

impl Checker {
    /// `None` for any other language, or if it does not build.
    pub fn build(solution: &Solution, limits: Limits) -> Result<Option<Self>> {
        if !solution.language.syntax.is_some_and(Syntax::is_c) {
            return Ok(None);
        }
        Ok(Recorder::for_faults(solution, limits)?.map(Self))
    }

    /// The faults on `inputs`, one for each place.
    pub fn check(&self, inputs: &[&str]) -> Result<Vec<Fault>> {
        let mut faults: Vec<Fault> = Vec::new();
        for recording in pool::in_order(inputs, |input| self.0.record(input, 0), |_| false)? {
            let log = &recording.log;
            for fault in log.outside.iter().map(|it| out_of_range(log, it)).chain(unset(log)) {
                if faults.iter().all(|known| known.place != fault.place) {
                    faults.push(fault);
                }
            }
        }
        Ok(faults)
    }
}

fn divided_by_zero(run: &Run) -> bool {
    let End::Exited(status) = run.end else { return false };
    signal_name(status).is_some_and(|name| name.contains("FPE") || name.contains("DIVIDE"))
}

fn is_on_line(log: &Log, outside: &Outside, line: Place) -> bool {
    let place = log.site(outside.origin).place;
    place.file == line.file && place.span.overlaps(line.span)
}

fn out_of_range(log: &Log, outside: &Outside) -> Fault {
    let site = log.site(outside.origin);
    let text = log.sources[site.place.file].text();
    let outer = site.indexes.iter().take(outside.depth);
    let outer: String = outer.map(|index| format!("[{}]", &text[index.range()])).collect();
    let span = site.indexes.get(outside.depth).copied().unwrap_or(site.place.span);
    let Outside { index, size, .. } = *outside;
    let cause = Cause::Outside { array: format!("{}{outer}", site.name), index, size };
    Fault { place: Place { span, ..site.place }, cause }
}

fn overflow(log: &Log, run: &Run) -> Option<Fault> {
    let has_no_signal = run.overflowed_stack() || run.end == End::TooLarge;
    let site = log.overflow.or(log.deep.filter(|_| has_no_signal)).filter(|_| !run.succeeded());
    let site = &log.sites[site?];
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
