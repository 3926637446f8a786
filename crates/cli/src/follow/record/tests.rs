use std::time::Duration;

use shark_core_grid::testing::skip;

use super::event::Event;
use super::*;
use crate::runner::{End, SourceFile, language};

pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(20), memory: 1 << 30, output: 1 << 20 };

const STRINGS: &str = "strings [[1.0, 2.0], [3.0, 4.0]]";

pub fn solution(name: &str, text: &str) -> Solution {
    Solution::of(SourceFile::support(name, text), language::of_source(name.as_ref()).unwrap())
}

/// A run on a grid of side 2, or `None` without the language's tools.
pub fn recorded(name: &str, text: &str, input: &str) -> Option<Recording> {
    match Recorder::build(&solution(name, text), LIMITS) {
        Ok(recorder) => Some(recorder.unwrap().record(input, 2).unwrap()),
        Err(error) => {
            skip(&format!("a toolchain: {error}"));
            None
        }
    }
}

/// What the run changed and tested, with the text of each site.
fn story(log: &Log) -> String {
    let told = |event: &Event| {
        let text = &log.sources[0].text()[log.site(event.origin).place.span.range()];
        let calls = ">".repeat(log.callers(event.origin).count());
        let what = match &event.what {
            What::Write { row, column, value, .. } => format!("({row}, {column}) = {value}"),
            What::Contents { rows, is_write: true, .. } if rows.len() == 2 => format!("{rows:?}"),
            What::Value { value } => value.to_string(),
            What::Test { holds } => holds.to_string(),
            What::Put => "put".into(),
            _ => return None,
        };
        Some(format!("{calls}{text}: {what}\n"))
    };
    let strings = log.strings.iter().map(|it| format!("strings {:?}\n", it.rows));
    log.events.iter().filter_map(told).chain(strings).collect()
}

#[track_caller]
fn tells(name: &str, text: &str, lines: &[&str]) {
    let Some(Recording { log, run }) = recorded(name, text, "") else { return };
    let story = story(&log);
    let mut rest = story.lines();
    for line in lines {
        assert!(rest.any(|told| told == *line), "no {line} in\n{story}{}", run.stderr);
    }
}

#[test]
fn a_traceback_has_the_learners_line_numbers() {
    let text = "def f(a, b):\n for i in a:\n  if i:\n   b[i] = 0\nf([0, 1], [])";
    let Some(Recording { run, .. }) = recorded("a.py", text, "") else { return };
    assert!(run.stderr.contains("line 5, in <module>"), "{}", run.stderr);
    assert!(run.stderr.contains("line 4, in f"), "{}", run.stderr);
}

#[test]
fn every_language_tells_the_same_story() {
    let function =
        "void add(int r, int c, int k) { if (r < 2 && k >= 0) a[r][c] += k; else lost += k; }";
    let calls = "add(1, 0, 5); add(0, 1, 0); add(2, 0, 7);";
    let c = format!("int a[2][2], lost;\n{function}\nint main() {{ {calls} return 0; }}");
    let vectors = "#include <vector>\nstd::vector<std::vector<int>> a(2, std::vector<int>(2));";
    let cpp = format!("{vectors} int lost;\n{function}\nint main() {{ {calls} }}");
    let java = format!(
        "class Main {{ static int[][] a = new int[2][2]; static int lost;\nstatic {function}\n\
         public static void main(String[] shark) {{ {calls} }} }}"
    );
    let js = function.replace("void", "function").replace("int ", "");
    let js = format!("let a = [[0, 0], [0, 0]], lost = 0\n{js}\n{calls}");
    let python = format!(
        "a, lost = [[0, 0], [0, 0]], 0\ndef add(r, c, k):\n global lost\n \
         if r < 2 and k >= 0: a[r][c] += k\n else: lost += k\n{calls}"
    );
    let story = [
        ">k >= 0: true",
        ">a[r][c] += k: (1, 0) = 5",
        ">a[r][c] += k: (0, 1) = 0",
        ">r < 2: false",
        ">lost += k: 7",
    ];
    for (name, text) in
        [("a.c", c), ("a.cpp", cpp), ("A.java", java), ("a.js", js), ("a.py", python)]
    {
        tells(name, &text, &story);
    }
}

#[test]
#[ignore = "slow"]
fn python_grids_in_dictionaries_objects_and_shared_rows() {
    let text = "d = {(r, c): 0 for r in (0, 1) for c in (0, 1)}\nd[1, 0] = 3\n\
        class Cell:\n def __init__(self): self.cloud, self.water = False, 0\n\
        g = [[Cell() for c in (0, 1)] for r in (0, 1)]\ng[0][1].water += 4\n\
        a = [[0] * 2] * 2\na[0][-1] = 5\nb = [[1, 2], [3, 4]]\nb[0][:] = 8, 9\n\
        seen = set()\nseen.add((1, 0))\ns = [line.split() for line in ('1 2', '3 4')]";
    let story = [
        "d[1, 0] = 3: (1, 0) = 3",
        "g[0][1].water += 4: (0, 1) = 4",
        "a[0][-1] = 5: [[0.0, 5.0], [0.0, 5.0]]",
        "b[0][:] = 8, 9: [[8.0, 9.0], [3.0, 4.0]]",
        "seen.add((1, 0)): put",
        STRINGS,
    ];
    tells("a.py", text, &story);
}

#[test]
#[ignore = "slow"]
fn cpp_grids_behind_pointers_and_references_and_changed_whole() {
    let text = "#include <cstring>\n#include <vector>\nstruct Cell { int cloud, water; };\n\
        void melt(int& ice) { ice--; }\n\
        constexpr int T[] = {1, 2};\nconstexpr int first() { return T[0]; }\nint z[first()];\n\
        int main() { int n = 2; int v[n][n]; int a[2][2] = {{1, 2}, {3, 4}};\n\
        memcpy(v, a, sizeof a);\nmemset(v, 0, sizeof a); v[1][1] = 6;\n\
        int** p = new int*[n]; p[0] = new int[n]; p[0][0] = 1; p[0][1] = 7;\n\
        std::vector<std::vector<Cell>> g(3, std::vector<Cell>(3)); g[1][0].water = 8;\n\
        std::vector<std::pair<int, int>> q; q.push_back({1, 0});\n\
        for (auto& row : a) for (int& x : row) x = 9;\n\
        int& cell = a[1][0]; cell -= 1; int* q1 = &a[0][1]; *q1 = 2; melt(a[1][1]); }";
    let story = [
        "memset(v, 0, sizeof a): [[0.0, 0.0], [0.0, 0.0]]",
        "v[1][1] = 6: (1, 1) = 6",
        "p[0][1] = 7: (0, 1) = 7",
        "g[1][0].water = 8: (1, 0) = 8",
        "q.push_back({1, 0}): put",
        "x = 9: (1, 1) = 9",
        "cell -= 1: (1, 0) = 8",
        "*q1 = 2: (0, 1) = 2",
        "melt(a[1][1]): (1, 1) = 8",
    ];
    tells("a.cpp", text, &story);
}

#[test]
#[ignore = "slow"]
fn java_grids_in_lists() {
    let text = "import java.util.*;\nclass Main { public static void main(String[] x) {\n\
        List<List<Integer>> a = Arrays.asList(Arrays.asList(1, 2), Arrays.asList(3, 4));\n\
        a.get(1).set(0, a.get(0).get(1) + 5);\n\
        Deque<int[]> q = new ArrayDeque<>(); q.add(new int[2]);\n\
        String[][] s = {{\"1\", \"2\"}, {\"3\", \"4\"}}; } }";
    let set = "a.get(1).set(0, a.get(0).get(1) + 5): (1, 0) = 7";
    tells("A.java", text, &[set, "q.add(new int[2]): put", STRINGS]);
}

#[test]
#[ignore = "slow"]
fn javascript_grids_of_strings() {
    let text = "const s = ['1 2', '3 4\\r'].map((line) => line.split(' ')), q = []\nq.push(1)";
    tells("a.js", text, &["q.push(1): put", STRINGS]);
}

#[test]
#[ignore = "slow"]
fn the_log_survives_an_abrupt_exit_and_ends_an_endless_loop() {
    let write = "a = [[0, 0], [0, 0]]\na[0][1] = 1\n";
    tells("a.py", &format!("import os\n{write}os._exit(3)"), &["a[0][1] = 1: (0, 1) = 1"]);
    let endless = "int a[2][2];\nint main() { a[0][1] = 1; while (a[0][1]); }";
    let Some(Recording { log, run }) = recorded("a.c", endless, "") else { return };
    assert!(log.is_cut && run.end != End::TooSlow);
    assert!(story(&log).starts_with("a[0][1] = 1: (0, 1) = 1\n"));
}

#[test]
fn a_spoilt_log_is_cut_there() {
    let sources: Arc<[Source]> = Arc::from([Source::parse("x = 1", crate::source::Syntax::Python)]);
    let read = |text: &str| Log::parse(text, Arc::clone(&sources), place(&sources).sites);
    assert!(!read("now 0 1\n").is_cut);
    for spoilt in ["now 9 1\n", "at 0\n", "hello\n", "outside 0 1\n", "now 0 1"] {
        let log = read(&format!("now 0 1\n{spoilt}"));
        assert!(log.is_cut && log.events.len() == 1, "{spoilt}");
    }
}

#[test]
#[ignore = "slow"]
fn a_refused_probe_is_dropped_only_if_the_original_builds() {
    // A constant cannot be computed by a function with probes in it.
    let text = "constexpr int twice(int n) { return 2 * n; }\nint a[twice(1)];\nint main() {}";
    if recorded("a.cpp", text, "").is_some() {
        let early = Recorder::build_early(&solution("a.cpp", text), LIMITS, || false);
        assert!(early.unwrap().is_none());
    }
}
