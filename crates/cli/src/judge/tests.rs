//! The judge on functions that stand for programs, with no compiler and no process.

use std::process::ExitStatus;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use shark_core_grid::{Answer, Input};
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use super::program::{Program, WarmPath};
use super::*;
use crate::runner::{End, Limits, Run};

fn printed(stdout: impl ToString) -> Run {
    Run {
        end: End::Exited(ExitStatus::default()),
        cpu: Duration::ZERO,
        memory: 0,
        stdout: stdout.to_string(),
        stderr: String::new(),
    }
}

/// Takes only inputs of `P`, and prints nothing for another problem's.
fn running<P: Problem>(
    solve: impl Fn(&Input<P>) -> Run + Send + Sync + 'static,
) -> impl Fn(&str, Limits) -> Result<Run> + Send + Sync + 'static {
    move |text, _| Ok(text.parse().map_or_else(|_| printed(""), |input| solve(&input)))
}

fn program<P: Problem>(solve: impl Fn(&Input<P>) -> Run + Send + Sync + 'static) -> Program {
    Program::new(Arc::new(running(solve)), Settings::default().limits::<P>(None))
}

fn right<P: Problem>(input: &Input<P>) -> Run {
    printed(P::solve(input))
}

/// The right answer, with 1 added to its last number if `is_wrong`.
fn off_by_one<P: Problem>(input: &Input<P>, is_wrong: bool) -> Answer {
    let mut numbers = P::solve(input).numbers().to_vec();
    *numbers.last_mut().unwrap() += i64::from(is_wrong);
    Answer::new(numbers)
}

fn judged<P: Problem>(program: Program) -> Judgement<P> {
    let settings = Settings::default();
    let submission = Submission::Command { words: Vec::new(), language: None };
    let variant = habits::as_it_stands(submission.clone());
    let build = Build { limits: program.limits, program: Ok(program), notes: Vec::new() };
    let plan = Plan::<P>::new(&settings, &[]);
    let progress = ProgressBar::hidden();
    let strict = Attempt::run(variant, build, &plan, &progress).unwrap();
    let probed = &mut Probed::default();
    both_verdicts(submission, strict, probed, plan, &settings, &progress).unwrap().judgement
}

fn ids<P: Problem>(report: &Report<P>) -> Vec<&str> {
    report.mistakes.iter().map(Diagnosis::id).collect()
}

fn counterexample<P: Problem>(report: &Report<P>) -> String {
    report.counterexample.as_ref().unwrap().case.input.to_string()
}

#[test]
fn a_right_program_passes_every_case_and_gets_no_second_verdict() {
    let Judgement { strict, second, .. } = judged::<Rain>(program(right::<Rain>));
    assert_eq!(strict.verdict, Verdict::Accepted);
    assert_eq!((strict.passed, strict.stress_passed), (strict.cases, 100));
    assert!(second.is_none() && strict.counterexample.is_none());
}

#[test]
fn a_known_mistake_is_named() {
    let mistake = Rain::MISTAKES.iter().find(|it| it.id == "diagonals-wrap").unwrap();
    let solve = |input: &_| {
        printed(Rain::watch(input, Some(&mistake.apply(Default::default(), 0)), |_| {}))
    };
    let report = judged::<Rain>(program(solve)).strict;
    assert_eq!(ids(&report), ["diagonals-wrap"]);
    assert_eq!(counterexample(&report), "2 1\n0 0\n0 0\n1 1\n");
}

#[test]
fn a_failure_on_a_random_input_alone_is_reported() {
    let rare = cases::random::<Rain>(0, 40).unwrap().input;
    let solve = move |input: &Input<Rain>| printed(off_by_one(input, *input == rare));
    let report = judged::<Rain>(program(solve)).strict;
    let [failure] = &report.failures[..] else { panic!("not one failure") };
    assert_eq!((&failure.case[..], failure.verdict), ("stress-40", Verdict::WrongAnswer));
    assert_eq!((report.passed, report.stress_passed), (report.cases, 39));
}

#[test]
fn output_that_varies_is_named_and_nothing_else_is() {
    let runs = AtomicUsize::new(0);
    let solve =
        move |input: &Input<Rain>| printed(off_by_one(input, runs.fetch_add(1, Relaxed) % 2 == 1));
    let report = judged::<Rain>(program(solve)).strict;
    assert_eq!(ids(&report), ["output-varies"]);
}

#[test]
fn with_debug_prints_it_is_the_answer_that_is_shrunk_on() {
    let solve = |input: &Input<Tornado>| {
        printed(format!("debug\n{}", off_by_one(input, input.largest() >= 37)))
    };
    let judgement = judged::<Tornado>(program(solve));
    for report in [&judgement.strict, judgement.deepest()] {
        assert!(counterexample(report).contains("37"), "{}", counterexample(report));
    }
    assert_eq!(ids(&judgement.strict), ["debug-output"]);
}

#[test]
fn habits_combine() {
    let solve = |input: &Input<Firestorm>| {
        printed(format!(
            "debug\nanswer: {}",
            Firestorm::solve(input).to_string().replace('\n', " ")
        ))
    };
    let second = judged::<Firestorm>(program(solve)).second.unwrap();
    let allowed: Vec<_> = second.allowed.iter().map(|habit| habit.id).collect();
    assert_eq!(allowed, ["debug-output", "prompt", "both-on-one-line"]);
    assert_eq!(second.report.verdict, Verdict::Accepted);
}

#[test]
fn a_constant_and_a_solution_of_another_problem_are_told_so() {
    assert_eq!(ids(&judged::<Rain>(program::<Rain>(|_| printed(77))).strict), ["same-output"]);
    let report = judged::<Rain>(program(right::<Tornado>)).strict;
    assert_eq!(ids(&report), ["solves-another-problem"]);
    assert!(matches!(report.mistakes[0], Diagnosis::OtherProblem(it) if it.name == "tornado"));
}

type Solver = fn(&Input<Rain>) -> Run;

/// A program that does `fresh` in a fresh process and `warm` otherwise, and its count of the first.
fn two_faced(fresh: Solver, warm: Solver) -> (Program, Arc<AtomicUsize>) {
    let count = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&count);
    let mut program = program(move |input| {
        counter.fetch_add(1, Relaxed);
        fresh(input)
    });
    program.warm = Some(Arc::new(WarmPath::new(Box::new(running(warm)))));
    (program, count)
}

fn wrong_when_wet(input: &Input<Rain>) -> Run {
    printed(off_by_one(input, input.largest() >= 3))
}

#[test]
fn the_warm_path_spares_most_fresh_processes() {
    for solve in [right, wrong_when_wet] {
        let (program, fresh_runs) = two_faced(solve, solve);
        judged::<Rain>(program);
        assert!((5..15).contains(&fresh_runs.load(Relaxed)), "{fresh_runs:?}");
    }
}

#[test]
fn a_warm_path_that_always_differs_changes_no_report() {
    let wrong = |input: &Input<Rain>| printed(off_by_one(input, true));
    let faces: [[Solver; 2]; 3] = [[right, wrong], [wrong, right], [wrong_when_wet, wrong]];
    for [fresh, warm] in faces {
        let expected = judged::<Rain>(program(fresh)).json(None);
        assert_eq!(judged::<Rain>(two_faced(fresh, warm).0).json(None), expected);
    }
}
