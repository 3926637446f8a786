use super::*;
use crate::follow::record::tests::recorded;
use crate::follow::record::{Log, What};

fn log(name: &str, text: &str) -> Option<Log> {
    Some(recorded(name, text, "")?.log)
}

fn last_write(log: &Log) -> usize {
    log.events.iter().rposition(|it| matches!(it.what, What::Write { .. })).unwrap()
}

fn told(log: &Log, feeds: &[Feed]) -> Vec<String> {
    let text = |feed: &Feed| &log.sources[0].text()[feed.place.span.range()];
    feeds.iter().map(|feed| format!("{}: {:?}", text(feed), feed.cause)).collect()
}

#[test]
fn the_entry_of_a_table_is_found_through_the_variables_that_carried_it() {
    let text = "D = {1: (0, -1),\n 8: (1, 1)}\na = [[0, 0], [0, 0]]\nd = 8\ndr, dc = D[d]\n\
        clouds = {(r + dr, c + dc) for r, c in [(0, 0)]}\nfor r, c in clouds:\n a[r][c] += 1";
    let Some(log) = log("a.py", text) else { return };
    let told = told(&log, &Trace::new(&log, Vec::new()).fed(last_write(&log), Wrong::Place));
    let entry = r#"(1, 1): Entry { read: "D[d]", values: [("d", 8.0)] }"#;
    assert!(told[..2].iter().any(|it| it == entry), "{told:#?}");
}

#[test]
fn a_shared_helper_is_fed_by_the_call_that_ran() {
    let text = "int a[2][2];\nvoid add(int r, int c, int k) { a[r][c] += k; }\n\
        int main() {\nadd(0, 0, 1);\nadd(1, 1, -1);\n}";
    let Some(log) = log("a.cpp", text) else { return };
    let feeds = Trace::new(&log, Vec::new()).fed(last_write(&log), Wrong::Value);
    assert_eq!(told(&log, &feeds), [r#"-1: Passes([("k", -1.0)])"#]);
}

#[test]
fn a_missing_write_is_put_down_to_the_test_that_failed_on_its_cell() {
    let text = "a = [[2, 5], [1, 0]]\nfor r in range(2):\n for c in range(2):\n  \
        if r >= 0 and a[r][c] > 2:\n   a[r][c] -= 2";
    let Some(log) = log("a.py", text) else { return };
    let writer = log.site(log.events[last_write(&log)].origin).place;
    let feeds = Trace::new(&log, Vec::new()).kept_out(0..log.events.len(), writer, Some((0, 0)));
    let test = r#"a[r][c] > 2: Condition { holds: false, values: [("a[r][c]", 2.0)] }"#;
    assert_eq!(told(&log, &feeds)[0], test);
}

#[test]
fn no_value_is_given_for_a_variable_that_may_have_changed_unseen() {
    let text = "int a[2][2];\nint main() { int k = 1, n = 2;\nif (++k > 5) return 0;\n\
        if (k == n)\na[0][0] = 1; }";
    let Some(log) = log("a.c", text) else { return };
    let feeds = Trace::new(&log, Vec::new()).fed(last_write(&log), Wrong::Place);
    let test = r#"k == n: Condition { holds: true, values: [("n", 2.0)] }"#;
    assert_eq!(told(&log, &feeds)[0], test);
}

#[test]
fn a_variable_of_an_inner_call_is_not_taken_for_the_outer_ones() {
    let text = "a = [[0, 0], [0, 0]]\ndef f(n):\n k = n * 2\n if n: f(n - 1)\n a[0][0] = k\nf(2)";
    let Some(log) = log("a.py", text) else { return };
    let feeds = Trace::new(&log, Vec::new()).fed(last_write(&log), Wrong::Value);
    assert_eq!(told(&log, &feeds)[0], r#"k = n * 2: Sets([("k", 4.0)])"#);
}

#[test]
fn no_value_is_given_for_a_read_out_of_range() {
    let text = "int a[2][2] = {{0, 0}, {5, 0}}, b[2];\nint main() { for (int c = 1; c < 3; c++)\n\
        if (a[0][c] != 0)\nb[0] = 1; }";
    let Some(log) = log("a.c", text) else { return };
    let feeds = Trace::new(&log, Vec::new()).fed(last_write(&log), Wrong::Place);
    assert_eq!(told(&log, &feeds)[0], "a[0][c] != 0: Condition { holds: true, values: [] }");
}

#[test]
fn no_value_is_given_for_a_variable_that_its_test_changes() {
    let text = "int b[2];\nint main() { int q = 2;\nwhile (q--)\nb[0] = 1; }";
    let Some(log) = log("a.c", text) else { return };
    let feeds = Trace::new(&log, Vec::new()).fed(last_write(&log), Wrong::Place);
    assert_eq!(told(&log, &feeds)[0], "q--: Condition { holds: true, values: [] }");
}
