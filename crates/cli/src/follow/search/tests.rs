//! Every right program is a test: its grids should be recovered, and it must never get a point.

use std::path::{Path, PathBuf};
use std::time::Duration;

use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use super::*;
use crate::runner::{Built, Limits, Program, Solution, language};

const LIMITS: Limits = Limits { time: Duration::from_secs(20), memory: 1 << 30, output: 8 << 20 };

/// The worst comes last.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Recovery {
    Recovered,
    Missed(&'static str),
    /// With the input and the point.
    Blamed(String),
}

/// Follows the program at `path` on the sample and on one input of each kind, as if its answer to
/// those were wrong.
fn recovery<P: Problem>(path: &Path) -> Recovery {
    let solution = Solution::read(path, language::of_source(path).unwrap()).unwrap();
    let Built::Ready(original) = Program::build(&solution, LIMITS.memory).unwrap() else {
        return Recovery::Missed("no build");
    };
    let Some(probed) = Probed::build(&solution, LIMITS).unwrap() else {
        return Recovery::Missed("no probed build");
    };
    let run_original = |input: &str| original.run(input, LIMITS);
    let sample = Sample::<P>::run(&probed, &run_original).unwrap();
    let Some(mut search) = Search::learn(&probed, &run_original, &sample) else {
        return Recovery::Missed("no grid");
    };
    let size = sample.input.shape().size;
    let others = P::KINDS.iter().take(3).map(|kind| kind.generate(1, size, 3).unwrap());
    let check = |input: Input<P>| {
        let mut observed = probed.follow(&input).unwrap();
        observed.run.stdout = "-1 -1".into();
        match search.check(&input, &observed, &observed.run).unwrap() {
            Seen::Right => Recovery::Recovered,
            Seen::Unknown => Recovery::Missed("unknown"),
            Seen::Wrong(Found { input, finding }) => {
                let mut followed = crate::follow::Followed::default();
                finding
                    .point
                    .inspect(|point| followed.set_point(&input, false, point, finding.remarks));
                Recovery::Blamed(followed.grids() + &followed.point())
            }
        }
    };
    [sample.input.clone()].into_iter().chain(others).map(check).max().unwrap()
}

/// `SHARK_RIGHT_PROGRAMS` names a file with a problem, a tab and a right program's path on each line.
#[test]
#[ignore = "needs a list of programs in SHARK_RIGHT_PROGRAMS, and their compilers"]
fn right_programs_are_recovered_and_never_blamed() {
    let list = std::fs::read_to_string(std::env::var("SHARK_RIGHT_PROGRAMS").unwrap()).unwrap();
    let mut results = Vec::new();
    for (problem, path) in list.lines().filter_map(|line| line.split_once('\t')) {
        let path = PathBuf::from(path);
        let result = match problem {
            "tornado" => recovery::<Tornado>(&path),
            "firestorm" => recovery::<Firestorm>(&path),
            _ => recovery::<Rain>(&path),
        };
        match &result {
            Recovery::Blamed(point) => println!("{}: blamed\n{point}", path.display()),
            result => println!("{}: {result:?}", path.display()),
        }
        results.push(result);
    }
    let recovered = results.iter().filter(|&it| *it == Recovery::Recovered).count();
    println!("recovered {recovered} of {}", results.len());
    assert!(!results.iter().any(|it| matches!(it, Recovery::Blamed(_))));
    assert!(recovered * 100 >= results.len() * 95);
}
