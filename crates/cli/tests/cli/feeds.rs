//! The lines that fed a wrong write.

use crate::support::*;

#[test]
fn the_wrong_entry_of_a_table_is_underlined_in_both_languages() {
    needs!(PYTHON);
    let dir = TestDir::with("a.py", include_str!("../programs/faults/rain-table.py.txt"));
    dir.write("in", "3 1\n0 0 0\n0 5 0\n0 0 0\n8 1\n");
    let judge = "judge rain a.py --input in --no-fix --time-limit 20";
    let english = dir.run(judge).exits(1);
    assert_has(&english, "8: (1, 1)} ^^^^^^ read by D[d], for d = 8");
    let korean = feed(dir.command(judge).env("SHARK_LANG", "ko"), "").exits(1);
    assert_has(&korean, "^^^^^^ d = 8일 때 D[d]에서 읽은 값입니다");
}
