//! Follows logs that were recorded once, so no compiler is needed. After a change to the probes, record
//! them again with `SHARK_RECORD=1 cargo test -p shark-cli --bin shark follow::tests`.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use super::finding::Point;
use super::record::Log;
use super::record::tests::{LIMITS, solution};
use super::*;
use crate::read::problems::{self, with_problem};
use crate::runner::language;

/// Follows a program of `tests/programs/leads` on the smaller sample. A recorded file has the answer
/// on its first line, and then the log.
fn followed<P: Problem>(name: &str) -> String {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let text = fs::read_to_string(tests.join(format!("programs/leads/{name}.py.txt"))).unwrap();
    let solution = solution("a.py", &text);
    let [_, input] = sample::samples::<P>().unwrap();
    let path = tests.join(format!("recorded/{name}.log"));
    if env::var_os("SHARK_RECORD").is_some() {
        let recorder = Recorder::build(&solution, LIMITS).unwrap().unwrap();
        let (run, log) = recorder.log_text(&input.to_string(), input.shape().side).unwrap();
        let answer = logs::answer::read(&run.stdout, &P::solve(&input)).answer.unwrap();
        fs::write(&path, format!("{}\n{log}", answer.to_string().trim().replace('\n', " ")))
            .unwrap();
    }
    let recorded = fs::read_to_string(path).unwrap();
    let (answer, log) = recorded.split_once('\n').unwrap();
    let answer = logs::answer::read(answer, &P::solve(&input)).answer;
    let record = Record { log: Log::read(log, &solution), answer, is_complete: true };
    let finding = Ways::learn(&input, &record).unwrap().follow(&input, &record);

    let mut told = match finding.point.as_ref().unwrap() {
        Point::Grid(wrong) => {
            let (actual, expected) = (wrong.actual[wrong.cell], wrong.expected[wrong.cell]);
            format!("frames {:?}: {} is {actual}, not {expected}\n", wrong.span, wrong.cell)
        }
        point => format!("{point:?}\n"),
    };
    writeln!(told, "{:?}", finding.deed).unwrap();
    let Line { place, cause } = &finding.lines[0];
    writeln!(told, "{}: {cause:?}", &text[place.span.range()]).unwrap();
    let writes: Vec<usize> = finding.history.frames.iter().map(|it| it.writes.len()).collect();
    writeln!(told, "writes by frame {writes:?}, {:?}", finding.history.end).unwrap();
    told
}

#[test]
fn clouds_that_go_astray() {
    insta::assert_snapshot!(followed::<Rain>("rain-stray-input"), @r"
    frames 6..=6: (2, 3) is 78, not 77
    Some(CloudsWent { d: 5, went: Left, due: Right })
    pond[r][c] += 1: Writes { cell: Pos { row: 1, col: 2 }, old: 77, new: 78 }
    writes by frame [0, 0, 4, 4, 11, 0, 11, 11, 4, 0, 4, 4, 12], Finished
    ");
}

#[test]
fn a_melt_through_shared_rows() {
    insta::assert_snapshot!(followed::<Firestorm>("firestorm-shallow-copy"), @r"
    frames 2..=2: (4, 2) is 77, not 78
    None
    new[x][y] -= 1: Writes { cell: Pos { row: 3, col: 1 }, old: 78, new: 77 }
    writes by frame [0, 16, 6, 16, 5, 16, 9], Finished
    ");
}

#[test]
fn a_turn_that_is_wrong_among_other_faults() {
    insta::assert_snapshot!(followed::<Firestorm>("firestorm-three-faults"), @r"
    frames 1..=1: (1, 1) is 77, not 90
    Some(TurnsAnticlockwise)
    board[x + i][y:y + k] = sub[i]: Writes { cell: Pos { row: 0, col: 0 }, old: 44, new: 77 }
    writes by frame [0, 16, 5, 16, 5, 16, 6], Finished
    ");
}

#[test]
fn a_search_that_does_not_mark_its_start() {
    insta::assert_snapshot!(followed::<Firestorm>("firestorm-start-unmarked"), @r"
    Answer(Some(WrongNumber { index: 1, expected: 13, actual: 14 }))
    Some(CountsTwice(Pos { row: 0, col: 0 }))
    seen.add((nx, ny)): Marks(Pos { row: 0, col: 0 })
    writes by frame [0, 16, 5, 16, 5, 16, 8], Finished
    ");
}

#[test]
fn a_share_that_replaces_what_its_cell_held() {
    insta::assert_snapshot!(followed::<Tornado>("tornado-debug-print"), @r"
    frames 3..=3: (3, 3) is 532, not 814
    Some(Share { share: Share { dir: Right, sand: 959, percent: None, amount: 532, to: Pos { row: 2, col: 2 } }, landed: None })
    dune[r + a][c + b] = rest: Writes { cell: Pos { row: 2, col: 2 }, old: 282, new: 532 }
    writes by frame [0, 5, 4, 6, 4, 6, 4, 6, 4], Finished
    ");
}

#[test]
fn sand_that_is_counted_wrongly() {
    insta::assert_snapshot!(followed::<Tornado>("tornado-lost-sand"), @r"
    Lost { step: 1, expected: 644, actual: 560 }
    Some(Share { share: Share { dir: Left, sand: 764, percent: None, amount: 424, to: Pos { row: 1, col: -1 } }, landed: None })
    gone += pile - rest: Loses(Some(340))
    writes by frame [0, 5, 4, 6, 4, 6, 4, 6, 4], Finished
    ");
}

/// What is amiss in following a right program, on its sample and on small cases of the suite.
fn amiss<P: Problem>(path: &Path) -> Option<String> {
    let solution = Solution::read(path, language::of_source(path)?).unwrap();
    let follower = Follower::<P>::build(&solution, LIMITS).unwrap();
    let cases = P::suite().into_iter().filter(|case| case.input.shape().side <= 8).step_by(12);
    let mut findings = vec![follower.on_sample.clone()];
    findings.extend(cases.map(|case| follower.look(&case.input, None).unwrap()));
    let index = findings.iter().position(|it| it.has_lead() || it.gave_up.is_some())?;
    let finding = &findings[index];
    Some(format!("input {index}: {:?} {:?}", finding.part::<P>(), finding.gave_up))
}

/// `SHARK_RIGHT_PROGRAMS` names a file with a problem, a tab and a path on each line.
#[test]
#[ignore = "needs programs from elsewhere"]
fn right_programs_get_no_point() {
    let list = fs::read_to_string(env::var("SHARK_RIGHT_PROGRAMS").unwrap()).unwrap();
    let mut pointed = 0;
    for (problem, path) in list.lines().filter_map(|line| line.split_once('\t')) {
        let amiss = with_problem!(problems::find(problem).unwrap(), P => amiss::<P>(path.as_ref()));
        println!("{path}: {}", amiss.as_deref().unwrap_or("followed"));
        pointed += usize::from(amiss.is_some_and(|it| it.ends_with("None")));
    }
    assert_eq!(pointed, 0);
}
