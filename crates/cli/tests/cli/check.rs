//! `shark check`. The tests in `forms` cover `--fix`.

use crate::support::*;

#[test]
fn what_gen_prints_passes() {
    for problem in PROBLEMS {
        let input = shark(&format!("gen {problem}"), "").exits(0);
        assert_has(
            &shark(&format!("check {problem}"), input).exits(0),
            "within the contest limits",
        );
    }
}

#[test]
fn every_kind_of_departure_is_listed_and_located() {
    let input = "\u{feff}Sample 1\n3 1\r\n 0\t0 101\n\n0  ０ 007 \n0\u{a0}0 0 # end\n1\n51";
    let ran = shark("check rain", input);
    assert_has(&ran.stderr, "--fix");
    insta::assert_snapshot!(ran.exits(1));
}

#[test]
fn an_invalid_input_is_a_finding_and_a_missing_file_an_error() {
    assert_has(&shark("check tornado", "3\n0 0\n").exits(1), "2:4: row 1 has 2 numbers");
    assert_has(&shark("check tornado", "3\n0 0 0\n0 5 0\n0 0 0\n").exits(1), "3:3: the centre");
    assert_has(&shark("check tornado --fix", "3\n0 0\n").error(), "row 1 has 2 numbers");
    assert_has(&shark("check tornado nothing.txt", "").error(), "no such file");
}
