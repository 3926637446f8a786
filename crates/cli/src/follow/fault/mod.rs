//! What made a run crash, or could have: a bad index, an exception, a stack that overflowed, or a
//! variable without a value.

mod traceback;

use anyhow::Result;

use super::feed::{self, Trace};
use super::record::{Log, Outside, Recorder, Recording};
use crate::runner::{End, Run, Solution, pool, signal_name};
use crate::source::{Kind, Place, Source, Variable};

/// Any side will do for learning what fed an index, and a small one keeps the log short.
const SIDE: usize = 2;
/// No search of a grid this small is too deep for any stack, and a run on it fits the log.
const SMALL_SIDE: usize = 16;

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
    /// A condition that lets the recursion before it go on.
    Recurs,
    /// What the runtime called it.
    Exception(String),
    /// What led to the bad index before it.
    Feed(feed::Cause),
}

/// The faults behind `run`, which failed on `input`, a grid of this `side`.
pub fn of_failure(
    solution: &Solution,
    recorder: Option<&Recorder>,
    (input, side): (&str, usize),
    run: &Run,
) -> Result<Vec<Fault>> {
    let alone = |fault: Option<Fault>| {
        let stops = fault.as_ref().filter(|_| side <= SMALL_SIDE).map(|it| stops(solution, it));
        Ok(fault.into_iter().chain(stops.unwrap_or_default()).collect())
    };
    let thrown = traceback::fault(solution, &run.stderr);
    let is_about_index = thrown.as_ref().is_some_and(traceback::is_about_index);
    let Some(recorder) = recorder.filter(|_| solution.is_c() || is_about_index) else {
        return alone(thrown);
    };
    let log = recorder.record(input, 0)?.log;
    let outside = match &thrown {
        // A program may catch a bad index, or mean it.
        Some(thrown) => log.outside.last().filter(|it| is_on_line(&log, it, thrown.place)),
        None if divided_by_zero(run) => None,
        None => match overflow(&log, run).or_else(|| unset(&log)) {
            Some(fault) => return alone(Some(fault)),
            None if run.succeeded() => log.outside.first(),
            None => log.outside.last(),
        },
    };
    let Some(outside) = outside else { return alone(thrown) };
    let fault = out_of_range(&log, outside);

    // A large run would fill the log, so there only the source tells what led to the index.
    let whole = (side <= SMALL_SIDE).then(|| recorder.record(input, SIDE)).transpose()?;
    let again = whole.as_ref().and_then(|Recording { log, .. }| {
        Some((log, log.outside.iter().rfind(|it| out_of_range(log, it) == fault)?))
    });
    let (log, outside) = again.unwrap_or((&log, outside));
    let feeds = Trace::new(log, Vec::new()).fed_index(outside).into_iter();
    let feeds = feeds.map(|it| Fault { place: it.place, cause: Cause::Feed(it.cause) });
    Ok([fault].into_iter().chain(feeds).collect())
}

/// For a recursion that overflows the stack, the conditions that should have ended it.
fn stops(solution: &Solution, Fault { place, cause }: &Fault) -> Vec<Fault> {
    let (Cause::Overflow { function }, Some(syntax)) = (cause, solution.language.syntax) else {
        return Vec::new();
    };
    let source = Source::parse(&solution.files[place.file].text, syntax);
    let mut calls = source.all(Kind::Call).filter(|it| it.is_named(function));
    let call = calls.find(|it| it.span().overlaps(place.span));
    let conditions = call.map(feed::guards).unwrap_or_default().into_iter().map(|it| it.0);
    let tests = conditions.filter(|it| it.parent().is_some_and(|it| it.kind() == Kind::If));
    tests
        .map(|it| Fault { place: Place { span: it.span(), ..*place }, cause: Cause::Recurs })
        .collect()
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
