//! `shark trace`.

use serde_json::{Value, from_value, json};

use crate::support::*;

type Rows = Vec<Vec<i64>>;

fn records(line: &str, input: &str) -> Vec<Value> {
    let trace = shark(&format!("{line} --format json"), input).exits(0);
    trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The header's grid, and the grid after each frame.
fn replayed(records: &[Value]) -> Vec<Rows> {
    let mut grids: Vec<Rows> = vec![from_value(records[0]["grid"].clone()).unwrap()];
    for changes in records.iter().filter_map(|record| record.get("changes")) {
        let mut grid = grids[grids.len() - 1].clone();
        for (row, col, value) in from_value::<Vec<(usize, usize, i64)>>(changes.clone()).unwrap() {
            assert_ne!(grid[row][col], value);
            grid[row][col] = value;
        }
        grids.push(grid);
    }
    grids
}

/// The grids in a text trace.
fn drawn(text: &str) -> Vec<Rows> {
    let row = |line: &str| {
        let cells = line.split_once('|')?.1.split(|c: char| !c.is_ascii_digit());
        Some(cells.filter_map(|cell| cell.parse().ok()).collect())
    };
    let grids = text.split("\n\n").map(|part| part.lines().filter_map(row).collect::<Rows>());
    grids.filter(|rows| !rows.is_empty()).collect()
}

#[test]
fn replaying_the_json_gives_the_grids_of_the_text() {
    for (problem, frames) in PROBLEMS.into_iter().zip([24, 16, 12]) {
        let input = shark(&format!("gen {problem} --seed 5"), "").exits(0);
        let records = records(&format!("trace {problem}"), &input);
        let grids = replayed(&records);
        assert_eq!(grids.len(), 1 + frames);
        assert_eq!(grids, drawn(&shark(&format!("trace {problem}"), &input).exits(0)));
        let answer = shark(problem, &input).exits(0);
        let answer: Vec<i64> = answer.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(records.last(), Some(&json!({ "answer": answer })));
    }
}

// Version 1 of the format. Stored traces depend on it, so it is no snapshot to accept.
const TORNADO_TRACE: &str = r#"
{"format":"shark-trace","version":1,"problem":"tornado","grid":[[0,0,0],[100,0,0],[0,0,0]]}
{"step":1,"phase":"blow","changes":[[0,0,7],[0,1,1],[1,0,0],[2,0,7],[2,1,1]],"cell":[1,0],"direction":"left","lost":84}
{"step":2,"phase":"blow","changes":[[2,0,0]],"cell":[2,0],"direction":"down","lost":91}
"#;
const FIRESTORM_TRACE: &str = r#"
{"format":"shark-trace","version":1,"problem":"firestorm","grid":[[1,2],[0,3]]}
{"step":1,"phase":"rotate","changes":[[0,0,0],[0,1,1],[1,0,3],[1,1,2]],"level":1}
{"step":1,"phase":"melt","changes":[[0,1,0],[1,0,2],[1,1,1]],"level":1}
{"answer":[3,2]}
"#;
const RAIN_TRACE: &str = r#"
{"format":"shark-trace","version":1,"problem":"rain","grid":[[0,1],[2,3]]}
{"step":1,"phase":"move","changes":[],"direction":"left","distance":2,"clouds":[[1,0],[1,1],[0,0],[0,1]]}
{"step":1,"phase":"rain","changes":[[0,0,1],[0,1,2],[1,0,3],[1,1,4]],"clouds":[],"rained":[[1,0],[1,1],[0,0],[0,1]]}
{"step":1,"phase":"copy","changes":[[0,0,2],[0,1,3],[1,0,4],[1,1,5]],"clouds":[],"rained":[[1,0],[1,1],[0,0],[0,1]]}
{"step":1,"phase":"evaporate","changes":[],"clouds":[]}
{"answer":[14]}
"#;

#[test]
fn the_json_keeps_its_format_in_either_language() {
    for (line, input, expected) in [
        ("tornado --steps 1..2", "3 0 0 0 100 0 0 0 0 0", TORNADO_TRACE),
        ("firestorm", "1 1 1 2 0 3 1", FIRESTORM_TRACE),
        ("rain", "2 1 0 1 2 3 1 2", RAIN_TRACE),
    ] {
        for lang in ["en", "ko"] {
            let trace = shark(&format!("trace {line} --format json --lang {lang}"), input).exits(0);
            assert_eq!(trace, expected.trim_start(), "{line} in {lang}");
        }
    }
}

#[test]
fn a_range_of_steps_includes_both_ends() {
    let input = shark("gen firestorm", "").exits(0);
    let all = replayed(&records("trace firestorm", &input));
    for (steps, grids) in [("2..3", 2..7), ("7..", 12..17), ("..1", 0..3), ("4", 6..9), ("0", 0..1)]
    {
        let records = records(&format!("trace firestorm --steps {steps}"), &input);
        assert_eq!(records.iter().any(|record| record["answer"].is_array()), grids.end == 17);
        assert_eq!(replayed(&records), all[grids], "{steps}");
    }
    assert_eq!(drawn(&shark("trace firestorm --steps 2..3", &input).exits(0)), all[3..7]);
    assert_has(
        &shark("trace firestorm --steps 9", &input).error(),
        "the last step of this input is 8",
    );
    assert_has(&shark("trace firestorm --steps 3..2", &input).error(), "after the last");
}

#[test]
fn a_cell_tells_its_story() {
    let stories = [
        ("tornado --cell 2,2", "5 0 0 0 0 0 0 0 0 0 0 0 100 0 0 0 0 0 0 0 0 0 0 0 0 0"),
        ("firestorm --cell 1,2", "2 2 3 4 0 0 5 6 0 9 7 8 0 0 2 1 0 4 1 2"),
        ("rain --cell 3,2", "3 2 0 3 0 4 0 1 5 0 1 5 3 3 1"),
    ];
    let told = |lang| {
        stories.map(|(line, input)| shark(&format!("trace {line} --lang {lang}"), input).exits(0))
    };
    insta::assert_snapshot!([told("en"), told("ko")].concat().join("\n"));
    assert_has(&shark("trace rain --cell 4,1", stories[2].1).error(), "outside the grid");
}

#[test]
fn an_enormous_text_trace_is_refused_with_a_range_to_try() {
    let input = shark("gen tornado --size 499", "").exits(0);
    assert_has(&shark("trace tornado", &input).error(), "--steps 1..1");
    assert_eq!(drawn(&shark("trace tornado --steps 1..1", &input).exits(0)).len(), 1);
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_narrower_cells_and_then_a_window() {
    use crate::terminal::{assert_fits, on_screen};

    let dir = TestDir::with("16.in", shark("gen firestorm --size 4 --steps 1", "").exits(0));
    dir.write("50.in", shark("gen rain --size 50 --steps 1", "").exits(0));
    let screen = |line: &str| {
        let screen = on_screen(dir.command(line), 80).exits(0);
        assert_fits(&screen, 80);
        screen
    };
    let piped = dir.run("trace firestorm 16.in").exits(0);
    assert!(piped.lines().any(|line| line.len() > 80));
    assert_eq!(drawn(&screen("trace firestorm 16.in")), drawn(&piped));
    assert_has(&screen("trace rain 50.in"), "of the 50 x 50 cells fit");
    assert_has(&screen("trace rain 50.in --lang ko"), "50 × 50 격자 중");
}
