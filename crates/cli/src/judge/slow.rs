//! Looks into a program's time: a loop that never ends, or the lines that make it slow.

use std::time::Duration;

use anyhow::Result;
use shark_core_grid::{Effect, Exposure, Input, Mistake, Problem, Slowness, Symptom};

use super::attempt::Attempt;
use super::cases::TestCase;
use super::edits::{Edit, scaled};
use super::habits;
use super::program::Program;
use super::settings::Settings;
use super::verdict::{CaseResult, Verdict};
use crate::follow::time::{self, Sampled, Share};
use crate::runner::{End, Limits, Solution, pool};
use crate::source::{Kind, Node, Source};

/// How long a copy is sampled for.
const SAMPLED_FOR: Duration = Duration::from_secs(1);
const MOST_LINES: usize = 3;
/// A line after the first is shown from this share on.
const LEAST_PERCENT: usize = 10;
/// A lookup in a set never takes this much of a slow program's time.
const LIST_LOOKUP_PERCENT: usize = 50;
/// A shortened case keeps one step in this many.
const STEPS_CUT: usize = 10;

#[derive(Clone, Debug)]
pub enum Timing {
    /// It was stopped on a small case, while the loop at this line was turning.
    Endless { line: usize },
    /// It was stopped on a large case. It is `only_slow` if it has no other fault.
    Slow { lines: Vec<HotLine>, only_slow: bool, pypy: Option<Pypy> },
    /// It was accepted, but used over half its limit.
    Close { case: String, line: Option<HotLine> },
}

/// PyPy, which may be all that a slow Python program needs, and has not been tried on it.
#[derive(Clone, Copy, Debug)]
pub enum Pypy {
    Installed,
    Missing,
}

#[derive(Clone, Copy, Debug)]
pub struct HotLine {
    pub share: Share,
    pub prints: bool,
}

fn parsed<P: Problem>(attempt: &Attempt<P>) -> Option<(&Solution, Source)> {
    let solution = attempt.variant.submission.solution()?;
    Some((solution, Source::parse(&solution.main().text, solution.language.syntax?)))
}

/// For a small `input` on which the program ran into a limit.
pub fn endless<P: Problem>(attempt: &Attempt<P>, input: &Input<P>) -> Result<Option<Timing>> {
    let Some((solution, source)) = parsed(attempt) else { return Ok(None) };
    let limits = Limits { time: SAMPLED_FOR, ..attempt.build.limits };
    let line = time::spinning_loop(solution, &source, &input.to_string(), limits)?;
    Ok(line.map(|line| Timing::Endless { line }))
}

/// For a program that was `stopped` on a large case, with the known mistakes that its lines bear out.
pub fn too_slow<P: Problem>(
    attempt: &Attempt<P>,
    program: &Program,
    stopped: &CaseResult<P>,
    settings: &Settings,
) -> Result<(Timing, Vec<&'static Mistake<P>>)> {
    let parsed = parsed(attempt);
    let mut lines = match &parsed {
        Some(parsed) => hot_lines(parsed, program.limits, stopped)?,
        None => Vec::new(),
    };
    let mut mistakes = Vec::new();
    if stopped.outcome.verdict != Verdict::TimeLimit {
        lines.retain(|line| line.prints);
    } else if let (Some((_, source)), Some(hottest)) = (&parsed, lines.first()) {
        mistakes = known_mistakes(program, &stopped.case.input, source, hottest.share)?;
    }
    let passes_some = attempt.results.cases.iter().any(|result| result.outcome.is_accepted());
    let only_slow = passes_some && attempt.is_only_slow();
    Ok((Timing::Slow { lines, only_slow, pypy: pypy(attempt, settings) }, mistakes))
}

fn pypy<P: Problem>(attempt: &Attempt<P>, settings: &Settings) -> Option<Pypy> {
    let is_python = attempt.variant.submission.language().is_some_and(|it| it.id == "python");
    if !is_python || !attempt.is_only_slow() {
        None
    } else if !habits::has_pypy() {
        Some(Pypy::Missing)
    } else if settings.language.is_some() {
        Some(Pypy::Installed)
    } else {
        // It was tried, for a second verdict.
        None
    }
}

fn known_mistakes<P: Problem>(
    program: &Program,
    input: &Input<P>,
    source: &Source,
    hottest: Share,
) -> Result<Vec<&'static Mistake<P>>> {
    let mut mistakes = Vec::new();
    for mistake in P::MISTAKES {
        let Effect::Hazard { symptom, exposure } = mistake.effect else { continue };
        let is_borne_out = match symptom {
            Symptom::Timeout(_) if exposure(input) == Exposure::Safe => false,
            Symptom::Timeout(Slowness::Lookups) => {
                hottest.percent >= LIST_LOOKUP_PERCENT
                    && is_on_line(source, hottest.line, Node::looks_up)
            }
            Symptom::Timeout(Slowness::LongSteps) => grows_with_distance(program, input)?,
            _ => false,
        };
        if is_borne_out {
            mistakes.push(mistake);
        }
    }
    Ok(mistakes)
}

/// For an accepted program, if its slowest case took over half the limit.
pub fn close_to_the_limit<P: Problem>(attempt: &Attempt<P>) -> Result<Option<Timing>> {
    let limits = attempt.build.limits;
    let slowest = attempt.results.cases.iter().max_by_key(|result| result.outcome.run.cpu);
    let Some(slowest) = slowest.filter(|it| it.case.large && it.outcome.run.cpu > limits.time / 2)
    else {
        return Ok(None);
    };
    let lines = parsed(attempt).map_or(Ok(Vec::new()), |it| hot_lines(&it, limits, slowest))?;
    Ok(Some(Timing::Close { case: slowest.case.name.clone(), line: lines.first().copied() }))
}

/// Only the start of a long run is sampled, which would miss slow work after the steps. So the case
/// is first run with few steps, and that run counts if it is slow too.
fn hot_lines<P: Problem>(
    (solution, source): &(&Solution, Source),
    limits: Limits,
    slow: &CaseResult<P>,
) -> Result<Vec<HotLine>> {
    let Some(copy) = Sampled::by_line(solution, source, limits)? else { return Ok(Vec::new()) };
    let input = &slow.case.input;
    let limits = Limits { time: SAMPLED_FOR * 3 / 2, ..limits };
    let cut = with_fewer_steps(input);
    let (mut run, mut shares) = copy.shares(&cut.to_string(), limits)?;
    if cut != *input && run.succeeded() && run.cpu < slow.outcome.run.cpu / 3 {
        (run, shares) = copy.shares(&input.to_string(), Limits { time: SAMPLED_FOR, ..limits })?;
    }
    if matches!(run.end, End::Exited(_)) && !run.succeeded() {
        return Ok(Vec::new());
    }
    let shown = shares.iter().enumerate().take(MOST_LINES);
    let shown = shown.filter(|(rank, share)| *rank == 0 || share.percent >= LEAST_PERCENT);
    let hot = |(_, &share): (_, &Share)| HotLine {
        share,
        prints: is_on_line(source, share.line, Node::prints),
    };
    Ok(shown.map(hot).collect())
}

/// Whether an expression that starts on `line` `does` something.
fn is_on_line<'a>(source: &'a Source, line: usize, does: fn(Node<'a>) -> bool) -> bool {
    let is_expression = |node: &Node| matches!(node.kind(), Kind::Call | Kind::Binary);
    source.nodes().filter(|node| node.line() == line).filter(is_expression).any(does)
}

/// Whether rain takes less than half the time when every move is of one cell.
fn grows_with_distance<P: Problem>(program: &Program, input: &Input<P>) -> Result<bool> {
    let far = with_fewer_steps(input);
    let mut distances = (1..far.steps().len()).step_by(2);
    let shortened = |input, index| Edit::SetStepNumber { index, value: 1 }.apply(&input);
    let Some(near) = distances.try_fold(far.clone(), shortened) else { return Ok(false) };
    let program = program.within(SAMPLED_FOR);
    let run = |input| program.fresh(&TestCase::unnamed(input));
    let (far, near) = pool::both(|| run(far), || run(near));
    let (far, near) = (far?.outcome, near?.outcome);
    Ok(near.is_accepted() && 2 * near.run.cpu < far.run.cpu)
}

fn with_fewer_steps<P: Problem>(input: &Input<P>) -> Input<P> {
    let shape = input.shape();
    scaled(input, shape.size, shape.steps.div_ceil(STEPS_CUT)).unwrap_or_else(|| input.clone())
}
