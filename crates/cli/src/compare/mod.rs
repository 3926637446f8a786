//! `shark diff`: the first wrong grid in a solution's debug output.

mod align;
mod candidates;
mod frames;
mod lines;
mod reason;
mod side_by_side;
mod sightings;
mod wrong_grid;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use console::{measure_text_width, style};
use shark_core_grid::{Answer, Grid, Input, Mistake, Pos, Problem, draw_square};

use self::align::{Alignment, Miss, Moment, Schedule};
use self::candidates::Log;
pub use self::sightings::sightings;
pub use self::wrong_grid::WrongGrid;
use crate::commands::Status;
use crate::read;
use crate::term::lang::{counted, say};
use crate::term::layout::{padded, wrapped};
use crate::term::output::print;

/// Of a larger grid, only a square of this side around the first wrong cell is shown.
const SHOWN: usize = 9;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cat in.txt | python main.py | shark diff rain in.txt")]
pub struct Args {
    /// The input that the solution ran on
    file: PathBuf,
    /// What it printed [default: standard input]
    log: Option<PathBuf>,
}

pub fn run<P: Problem>(args: &Args) -> Result<Status> {
    if args.file == Path::new("-") && args.log.as_ref().is_none_or(|log| *log == args.file) {
        bail!(t!(
            "the input and the log cannot both be on standard input",
            "입력과 로그를 둘 다 표준 입력으로 받을 수는 없습니다"
        ));
    }
    let input = read::input::<P>(Some(&args.file))?;
    let source = read::Source::open(args.log.as_deref())?;
    if source.is_terminal() {
        crate::term::output::note(&t!(
            "waiting for the solution's output: paste it, then press Ctrl-D (Ctrl-Z and Enter on Windows)",
            "프로그램의 출력을 기다립니다. 붙여 넣은 뒤 Ctrl-D(Windows는 Ctrl-Z와 Enter)를 누르세요"
        ));
    }
    let (name, side) = (source.name(), input.shape().side);
    let log = Log::new(&read::decode(&source.read_all()?).0);
    let readings = log.readings(side);
    let Some(found) = align::best(&input, &readings) else {
        bail!(t!(
            "{name}: found no grid of {side} x {side} numbers; print the grid after each step, with spaces between the numbers",
            "{name}: {side} x {side} 격자를 찾지 못했습니다. 단계마다 수 사이를 띄워 격자를 출력하세요"
        ));
    };
    let grids = &found.reading.grids;
    if !(found.is_whole() && found.miss.is_none())
        && grids.len() == 1
        && grids[0].grid == input.grid()
    {
        bail!(t!(
            "{name}: the only grid in it is the input; print the grid after each step",
            "{name}: 입력과 같은 격자 하나만 있습니다. 단계마다 격자를 출력하세요"
        ));
    }

    let mistakes = found.mistakes(&input);
    // A log that was cut short may end in any number.
    let ended = found.is_whole() || !mistakes.is_empty();
    let answer = log.answer_after(&grids[grids.len() - 1], P::ANSWER.len()).filter(|_| ended);
    let wrong_answer = answer.and_then(|given| wrong_answer::<P>(&P::solve(&input), &given));
    let mut sections = vec![lined_up::<P>(&found)];
    match &found.miss {
        Some(miss) => sections.extend(difference(&input, &found, miss)),
        None => {
            sections.push(all_match(&input, &found));
            sections.extend(wrong_answer.clone());
        }
    }
    sections.extend(mistakes.iter().map(|mistake| consistent(mistake)));
    print(&sections.join("\n"))?;
    Ok(if found.miss.is_some() || wrong_answer.is_some() {
        Status::Negative
    } else {
        Status::Positive
    })
}

fn lined_up<P: Problem>(found: &Alignment<'_, P>) -> String {
    let (count, grids) = (found.reading.grids.len(), counted(found.reading.grids.len(), "grid"));
    let (start, schedule) = match found.schedule {
        Schedule::Phases { start, phases } => {
            let names = P::PHASES.iter().enumerate().filter(|(index, _)| phases >> index & 1 == 1);
            let names = names.map(|(_, &phase)| say(phase)).collect::<Vec<_>>().join(", ");
            (start, t!("each step after {names}", "단계마다 {names} 뒤의 격자"))
        }
        Schedule::End { start } => (start, t!("the grid at the end", "마지막 격자")),
        Schedule::Uneven => {
            (false, t!("grids in order, at uneven steps", "간격이 고르지 않은 단계의 격자"))
        }
    };
    let start =
        if start { t!("the input, then ", "입력 격자, 그다음 ") } else { String::new() };
    let mut sentences = vec![t!(
        "Found {grids}, lined up like this: {start}{schedule}.",
        "격자 {count}개를 찾아 이렇게 맞췄습니다: {start}{schedule}."
    )];
    if found.reading.padded {
        sentences.push(t!(
            "Their extra rows and columns are left out.",
            "남는 행과 열은 비교하지 않습니다."
        ));
    }
    if found.reading.without_flags {
        sentences.push(t!(
            "Grids of 0 and 1 between them are taken for flags.",
            "그 사이의 0과 1뿐인 격자는 표시용으로 보고 건너뜁니다."
        ));
    }
    sentences.extend(found.habit.map(|habit| say(habit.hint).into()));
    wrapped(&sentences.join(" "), 0)
}

fn all_match<P: Problem>(input: &Input<P>, found: &Alignment<'_, P>) -> String {
    let (count, grids) = (found.matched, counted(found.matched, "grid"));
    let mut text = format!(
        "{}\n",
        style(t!(
            "No difference in the {grids} compared.",
            "비교한 격자 {count}개가 모두 맞습니다."
        ))
        .green()
        .bold()
    );
    if let Some(last) = found.last_right.filter(|_| !found.is_whole()) {
        let (last, steps) = (when(last), P::step_count(input));
        text += &t!(
            "The log stops at {last}, but the last step is {steps}.\n",
            "마지막 단계는 {steps}인데 로그는 여기서 끝납니다: {last}\n"
        );
    }
    text
}

fn wrong_answer<P: Problem>(expected: &Answer, given: &Answer) -> Option<String> {
    if P::other_reading(expected).is_some_and(|(other, _)| other == *given) {
        return None;
    }
    let mut lines = P::ANSWER.iter().zip(expected.numbers().iter().zip(given.numbers()));
    let (line, (expected, given)) = lines.find(|(_, (expected, given))| expected != given)?;
    let (name, part) = (say(line.name), say(line.part));
    Some(wrapped(
        &t!(
            "But the log ends with {given} for the {name}, which should be {expected}: look at {part}.",
            "그런데 로그 끝의 '{name}' 값이 {given}입니다. 정답은 {expected}입니다. 살펴볼 곳: {part}."
        ),
        0,
    ))
}

fn difference<P: Problem>(input: &Input<P>, found: &Alignment<'_, P>, miss: &Miss) -> Vec<String> {
    let actual = &found.reading.grids[found.matched];
    let (expected, caption) = found.grid_at(input, miss.moment);
    let wrong: Vec<Pos> =
        expected.positions().filter(|&at| expected[at] != actual.grid[at]).collect();
    let side = expected.side().min(SHOWN);
    let start = |index: i32| (index - side as i32 / 2).clamp(0, (expected.side() - side) as i32);
    let first = wrong.first().copied().unwrap_or(Pos::new(0, 0));
    let corner = Pos::new(start(first.row), start(first.col));
    let draw = |grid: &Grid, wrong: &[Pos]| draw_square(grid, corner, side, &[], wrong);

    let (number, line, moment) = (found.matched + 1, actual.line, when(miss.moment));
    let heading = t!(
        "Grid {number} (line {line}) is the first that differs: {moment}",
        "{number}번째 격자({line}번째 줄)에서 처음 달라집니다: {moment}"
    );
    let mut sections = vec![format!("{}\n{caption}", style(heading).red().bold())];
    sections.push(match found.last_right {
        Some(moment) => {
            let (moment, grid) =
                (when(moment), draw(&found.reading.grids[found.matched - 1].grid, &[]));
            t!(
                "The last right grid, at {moment}:\n{grid}",
                "마지막으로 맞은 격자({moment}):\n{grid}"
            )
        }
        None => {
            t!("It started from the input:\n", "시작은 입력 격자입니다:\n")
                + &draw(&input.grid(), &[])
        }
    });
    let left = t!("Expected\n", "정답\n") + &draw(&expected, &wrong);
    let right = t!("Yours\n", "내 출력\n") + &draw(&actual.grid, &wrong);
    let width = left.lines().map(measure_text_width).max().unwrap_or(0) + 4;
    let beside: String = left
        .lines()
        .zip(right.lines())
        .map(|(left, right)| padded(left, width) + right + "\n")
        .collect();
    let (count, cells, should, is) =
        (wrong.len(), counted(wrong.len(), "wrong cell"), expected[first], actual.grid[first]);
    sections.push(
        beside
            + &t!(
                "* {cells}. The first, {first}, is {is} and should be {should}.\n",
                "* 틀린 칸 {count}개. 첫 칸 {first}: 내 출력 {is}, 정답 {should}.\n"
            ),
    );
    sections
}

fn when(Moment { step, phase, .. }: Moment) -> String {
    match phase.map(say) {
        Some(phase) => t!("step {step}, {phase}", "{step}단계, {phase}"),
        None => t!("step 0, the input", "0단계, 입력"),
    }
}

fn consistent<P: Problem>(mistake: &Mistake<P>) -> String {
    crate::term::layout::diagnosis(mistake.id, say(mistake.hint))
}
