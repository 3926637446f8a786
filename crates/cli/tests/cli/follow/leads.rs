//! Programs that invite a false lead, or hide the true one. Each opens with its fault.

use serde_json::Value;

use super::{FLAGS, line_numbers};
use crate::support::*;

/// The deepest report on the program of this name, and all its text. With no `input`, the judge finds
/// its own.
#[track_caller]
fn lead(name: &str, input: Option<&str>) -> (Value, String) {
    let path = repository(&format!("crates/cli/tests/programs/leads/{name}.txt"));
    let dir = TestDir::with(name, std::fs::read(path).unwrap());
    dir.write("in", input.unwrap_or_default());
    let problem = name.split('-').next().unwrap();
    let cases = if input.is_some() { "--input in" } else { "--stress 0" };
    let judge = format!("judge {problem} {name} {FLAGS} {cases}");
    let json = dir.run(&format!("{judge} --format json")).json();
    let report = if json["lenient"].is_null() { &json } else { &json["lenient"] };
    let followed = &report["first_wrong"]["input"];
    assert!(followed.is_null() || *followed == report["counterexample"]["input"], "{report:#}");
    dir.write("in", report["counterexample"]["input"].as_str().unwrap());
    let text = dir.run(&format!("judge {problem} {name} {FLAGS} --input in")).exits(1);
    (report.clone(), text)
}

/// The text of a report that is seen to name `phase` and to show `line`.
#[track_caller]
fn leads_to(name: &str, input: Option<&str>, phase: &str, line: u64) -> String {
    let (report, text) = lead(name, input);
    assert_eq!(report["first_wrong"]["phase"], phase, "{text}");
    assert_eq!(report["first_wrong"]["exact"], true, "{text}");
    assert!(line_numbers(&report).contains(&line), "{text}");
    text
}

const TWO_BLOCKS: Option<&str> = Some("2 1  0 0 0 0  0 0 0 0  0 1 0 1  0 0 1 1  1");

#[test]
fn a_grid_that_is_right_on_the_input_is_not_called_wrong() {
    needs!(PYTHON);
    let (report, _) = lead("rain-right-grid.py", Some("2 1  0 0  0 0  1 1"));
    assert_eq!(report["first_wrong"]["phase"], "answer");
}

#[test]
fn an_input_that_shows_the_wrong_grid_becomes_the_counterexample() {
    needs!(PYTHON);
    let text = leads_to("rain-right-grid.py", None, "rain", 12);
    assert_has(&text, "Your rain fell on");
}

#[test]
fn a_helper_that_does_every_phase_is_told_by_its_caller() {
    needs!(CPP);
    leads_to("rain-helper.cpp", Some("2 2  0 0  0 0  1 1  1 1"), "evaporate", 30);
}

#[test]
fn clouds_that_go_astray_lead_to_their_table() {
    needs!(PYTHON);
    let text = leads_to("rain-table.py", Some("3 1  0 0 0  1 0 0  0 0 0  8 1"), "rain", 3);
    assert_has(&text, "rain: for d = 8 your clouds moved down-right, not down-left");
}

#[test]
fn a_crash_after_the_answer_does_not_hide_a_wrong_grid() {
    needs!(PYTHON);
    leads_to("rain-stray-input.py", None, "rain", 4);
}

#[test]
fn a_melt_through_shared_rows_is_no_part_of_the_rotation() {
    needs!(PYTHON);
    leads_to("firestorm-shallow-copy.py", TWO_BLOCKS, "melt", 28);
}

#[test]
fn a_harmless_wrong_cell_is_passed_over() {
    needs!(PYTHON);
    let input = Some("2 2  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 5  2 1");
    let text = leads_to("firestorm-harmless-cell.py", input, "rotate", 20);
    assert_has(&text, "First wrong at step 2, rotate");
}

#[test]
fn of_three_faults_one_is_told_on_one_input() {
    needs!(PYTHON);
    let text = leads_to("firestorm-three-faults.py", None, "rotate", 17);
    assert_has(&text, "your blocks turn anticlockwise");
    // So long a name takes a row of its own above each of the three lines.
    assert!(text.lines().count() <= 40 + 3, "{text}");
}

#[test]
fn a_search_that_does_not_mark_its_start_counts_it_twice() {
    needs!(PYTHON);
    let input = Some("2 1  0 0 0 0  0 0 0 0  0 0 0 0  2 2 0 0  0");
    let text = leads_to("firestorm-start-unmarked.py", input, "answer", 39);
    assert_has(&text, "The largest group is 3 and should be 2. (4, 1) is counted twice.");
    assert_has(&text, "size += 1");
}

#[test]
fn a_grid_in_a_dict_is_followed() {
    needs!(PYTHON);
    leads_to("firestorm-dict.py", TWO_BLOCKS, "melt", 23);
}

#[test]
fn a_program_that_crashes_on_the_sample_is_followed() {
    needs!(JAVA);
    let text = leads_to("firestorm-silent.java", TWO_BLOCKS, "rotate", 60);
    assert_has(&text, "the ice melts before it is turned");
}

#[test]
fn endless_recursion_is_not_put_on_a_harmless_index() {
    needs!(CPP);
    let (report, text) = lead("firestorm-endless-recursion.cpp", TWO_BLOCKS);
    assert_eq!(line_numbers(&report), [8]);
    assert_has(&text, "the stack overflowed: the recursion of spread");
}

#[test]
fn a_debug_print_moves_no_sand() {
    needs!(PYTHON);
    let (report, _) = lead("tornado-debug-print.py", Some("3  0 0 0  0 0 0  50 0 0"));
    assert_eq!(report["first_wrong"]["step"], 3);
    assert_eq!(report["lines"][0]["line"], 40);
}

#[test]
fn lost_sand_leads_to_the_line_that_adds_to_it() {
    needs!(PYTHON);
    let text = leads_to("tornado-lost-sand.py", Some("3  0 0 0  1 0 0  0 0 0"), "blow", 33);
    assert_has(&text, "the sand lost so far is 0 and should be 1");
}

#[test]
fn a_grid_that_never_holds_the_input_leads_to_the_line_that_reads() {
    needs!(CPP);
    let (report, text) = lead("tornado-input-lost.cpp", None);
    assert_eq!(report["first_wrong"]["phase"], "input");
    assert_eq!(line_numbers(&report), [17]);
    assert_has(&text, "your grid never holds it");
    let mistakes = report["mistakes"].as_array().unwrap();
    assert!(mistakes.iter().all(|it| it["id"] == "same-output"), "{report:#}");
}

/// A draft is told that its tornado does not get there, with no line and no known mistake.
#[track_caller]
fn never_moves(name: &str) {
    let (report, text) = lead(name, None);
    assert_has(&text, "but never gets there");
    assert_eq!(line_numbers(&report), [0; 0]);
    assert!(!report["mistakes"].to_string().contains("blows"), "{report:#}");
}

#[test]
fn the_loop_that_reads_the_input_moves_no_sand() {
    needs!(CPP);
    never_moves("tornado-draft.cpp");
}

#[test]
fn grids_that_nothing_could_spoil_are_not_called_right() {
    needs!(PYTHON);
    never_moves("tornado-never-moves.py");
}

#[test]
fn a_fraction_is_one_of_the_input_shown() {
    needs!(PYTHON);
    let (report, text) = lead("tornado-fraction.py", Some("3  0 0 0  0 0 1  0 0 0"));
    assert_eq!(report["lines"][0]["line"], 31);
    assert_has(&text, "writes 0.55 to (1, 3)");
}

#[test]
fn a_phase_out_of_turn_is_not_blamed_on_the_phase_beside_it() {
    needs!(PYTHON);
    let text = leads_to("rain-first-step-apart.py", Some("2 2  0 0  0 0  1 1  1 1"), "copy", 20);
    assert_has(&text, "changes (1, 1) from 2 to 3");
}
