//! Each program here runs both ways, and a warm run must end as the fresh one does.

use shark_core_grid::testing::skip;

use super::*;
use crate::runner::{Built, Solution, language};

const LIMITS: Limits = Limits { time: Duration::from_secs(20), memory: 1 << 30, output: 1 << 16 };
const BRIEF: Limits = Limits { time: Duration::from_secs(2), ..LIMITS };

/// The warm runner of `text`, or `None` where the language is not installed.
fn warm(id: &str, text: &str, change: impl FnOnce(&mut Solution)) -> Option<Warm> {
    let mut solution = Solution::of_text(text, language::by_id(id).unwrap());
    change(&mut solution);
    match Program::build(&solution, LIMITS.memory) {
        Ok(Built::Ready(program)) => Some(program.warm().unwrap()),
        Ok(Built::Failed(output)) => panic!("{output}"),
        Err(error) => {
            skip(&format!("a toolchain: {error}"));
            None
        }
    }
}

/// Holds each input's exit code and output, twice warm and once fresh, to those given.
#[track_caller]
fn agree(warm: &Warm, cases: &[(&str, i32, &str)]) {
    for &(input, code, stdout) in cases {
        let runs =
            [warm.run(input, LIMITS), warm.run(input, LIMITS), warm.fresh.run(input, LIMITS)];
        for run in runs.map(Result::unwrap) {
            assert_eq!(run.end, End::Exited(exit_status(code)), "{input}: {}", run.stderr);
            assert_eq!(run.stdout.trim_end(), stdout, "{input}");
        }
    }
    assert!(!warm.refused.load(Relaxed));
}

/// A run that meets a limit stops its server, and the next gets another.
fn survives_what_never_ends(warm: &Warm) {
    for (input, end) in [("loop", End::TooSlow), ("flood", End::TooMuchOutput)] {
        warm.idle().clear();
        assert_eq!(warm.run(input, BRIEF).unwrap().end, end);
        assert!(warm.idle().is_empty());
    }
    agree(warm, &[("state", 0, "1")]);
}

const JAVA: &str = include_str!("../../../tests/programs/runs/Endings.java.txt");

#[test]
fn java_ends_as_it_does_fresh() {
    let Some(warm) = warm("java", JAVA, |_| {}) else { return };
    agree(
        &warm,
        &[
            ("state", 0, "1"),
            ("exit", 0, "1"),
            ("exit 3", 3, ""),
            ("throw", 1, "1"),
            ("thread", 0, "late"),
            ("thread throws", 0, ""),
            ("unflushed", 0, ""),
            ("file", 0, "true"),
        ],
    );
    assert_eq!(warm.idle().len(), 1);
    agree(&warm, &[("daemon", 0, "")]);
    assert!(warm.idle().is_empty());
    survives_what_never_ends(&warm);
}

#[test]
fn java_that_keeps_state_in_the_jdk_runs_fresh() {
    let source = r#"public class Main { public static void main(String[] args) {
        System.out.print(System.setProperty("seen", "yes"));
    } }"#;
    let Some(warm) = warm("java", source, |_| {}) else { return };
    for _ in 0..2 {
        assert_eq!(warm.run("", LIMITS).unwrap().stdout, "null");
    }
    assert!(warm.refused.load(Relaxed));
}

#[cfg(unix)]
const PYTHON: &str = include_str!("../../../tests/programs/runs/endings.py.txt");

#[cfg(unix)]
#[test]
fn python_ends_as_it_does_fresh() {
    let Some(warm) = warm("python", PYTHON, |_| {}) else { return };
    agree(
        &warm,
        &[
            ("state", 0, "1"),
            ("exit 3", 3, "1"),
            ("_exit", 0, ""),
            ("throw", 1, ""),
            ("ours", 1, ""),
            ("thread", 0, "late"),
            ("atexit", 0, "last"),
            ("file", 0, "False"),
            ("recurse", 1, ""),
        ],
    );
    survives_what_never_ends(&warm);
}

#[cfg(unix)]
#[test]
fn pythons_hash_varies_with_the_input_and_is_the_same_fresh() {
    let Some(warm) = warm("python", "print(hash('a'))", |_| {}) else { return };
    let hashes = ["1", "2"].map(|input| warm.fresh.run(input, LIMITS).unwrap().stdout);
    assert_ne!(hashes[0], hashes[1]);
    agree(&warm, &[("1", 0, hashes[0].trim()), ("2", 0, hashes[1].trim())]);
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_outlives_the_warm_runner() {
    let Some(warm) = warm("python", PYTHON, |_| {}) else { return };
    let orphan = warm.run("orphan", LIMITS).unwrap().stdout;
    let orphan = std::path::Path::new("/proc").join(orphan.trim());
    let folder = warm.setup.dir.path().to_owned();
    assert!(orphan.join("stat").exists());
    drop(warm);
    assert!(!orphan.exists() && !folder.exists());
}

#[cfg(unix)]
#[test]
fn threads_get_their_own_input_files_and_output_file() {
    let source = "import os\nhere = os.path.dirname(os.path.abspath(__file__))\n\
        open('out/a.txt', 'w').write(open(here + '/../in.txt').read() + input())";
    let with_files = |solution: &mut Solution| {
        solution.input_prefix = "#".into();
        solution.input_files = vec!["../in.txt".into()];
        solution.output_file = Some("out/a.txt".into());
    };
    let Some(warm) = warm("python", source, with_files) else { return };
    std::thread::scope(|scope| {
        scope.spawn(|| agree(&warm, &[("a", 0, "#a#a"), ("b", 0, "#b#b")]));
        scope.spawn(|| agree(&warm, &[("c", 0, "#c#c"), ("d", 0, "#d#d")]));
    });
}
