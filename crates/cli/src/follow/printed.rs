//! Follows a program that takes no probes by the grids that it prints, on either stream.

use anyhow::Result;
use console::style;
use shark_core_grid::{Input, Problem};

use super::outcome::{Finding, Found, Point};
use super::{Failure, RunOriginal, answer, inputs};
use crate::compare::{Logged, in_log};
use crate::runner::{Language, Run};
use crate::term::layout::wrapped;

/// Of a longer standard error the runner keeps only the two ends, and the gap would mislead.
const WHOLE_STDERR: usize = 30_000;

/// By a language's extension, its name and a statement that prints a grid to standard error.
const PRINTS: [(&str, &str, &str); 7] = [
    (
        "c",
        "C",
        r#"for (int i = 0; i < n * n; i++) fprintf(stderr, "%d%c", a[i / n][i % n], (i + 1) % n ? ' ' : '\n');"#,
    ),
    (
        "cpp",
        "C++",
        r#"for (int i = 0; i < n * n; i++) std::cerr << a[i / n][i % n] << ((i + 1) % n ? " " : "\n");"#,
    ),
    ("java", "Java", "System.err.println(java.util.Arrays.deepToString(a));"),
    ("py", "Python", "print(a, file=sys.stderr)"),
    ("js", "JavaScript", r#"console.error(a.join("\n"));"#),
    ("rs", "Rust", r#"eprintln!("{a:?}");"#),
    ("kt", "Kotlin", "System.err.println(a.contentDeepToString())"),
];

pub enum Printed<P> {
    NoGrids,
    Grids(Option<Found<P>>),
}

pub fn follow<P: Problem>(
    failure: &Failure<'_, P>,
    run_original: &RunOriginal<'_>,
) -> Result<Printed<P>> {
    let Some(logged) = grids(failure.input, failure.run) else { return Ok(Printed::NoGrids) };
    let found = finding(failure.input, logged, failure.run);
    if failure.own
        || found.as_ref().is_some_and(|it| matches!(it.finding.point, Some(Point::Grid(_))))
    {
        return Ok(Printed::Grids(found));
    }
    // A counterexample can be too plain to show a wrong grid.
    let sample = inputs::sample::<P>()?;
    let run = run_original(&sample.to_string())?;
    let wrong = grids(&sample, &run).filter(|logged| matches!(logged, Logged::Wrong(_)));
    Ok(Printed::Grids(wrong.and_then(|logged| finding(&sample, logged, &run)).or(found)))
}

fn grids<P: Problem>(input: &Input<P>, run: &Run) -> Option<Logged> {
    let on_stderr = || in_log(input, &run.stderr).filter(|_| run.stderr.len() < WHOLE_STDERR);
    in_log(input, &run.stdout).or_else(on_stderr)
}

fn finding<P: Problem>(input: &Input<P>, logged: Logged, run: &Run) -> Option<Found<P>> {
    let point = match logged {
        Logged::Wrong(grid) => Point::Grid(grid),
        Logged::Right { reaches_end: true } => {
            Point::Answer(Some(answer::first_wrong(input, run)?))
        }
        Logged::Right { reaches_end: false } => return None,
    };
    Some(Found { input: input.clone(), finding: Finding::at(point) })
}

/// The print statement to add, in `language`, or else in the three usual ones.
pub fn advice(language: Option<&Language>) -> String {
    let heading = t!("To see where it first goes wrong", "어디서 처음 틀리는지 보려면");
    let mut advice = format!("{}\n", style(heading).bold());
    advice += &wrapped(
        &t!(
            "Print the grid after each phase, and judge again. For a grid a of n rows:",
            "과정이 하나 끝날 때마다 격자를 출력하고 다시 채점하세요. 격자가 a, 한 변이 n이라면:"
        ),
        4,
    );
    let wanted = language.map_or(&["cpp", "java", "py"][..], |language| &language.extensions[..1]);
    for (_, name, statement) in PRINTS.iter().filter(|(extension, ..)| wanted.contains(extension)) {
        advice += &format!("    {name}: {statement}\n");
    }
    advice
}
