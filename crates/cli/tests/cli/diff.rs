//! `shark diff`, on what real programs print.

use std::path::Path;
use std::process::Command;

use crate::support::*;

const RAIN: &str = "4 3\n0 3 0 1\n2 0 0 7\n5 0 1 0\n0 4 0 2\n4 1\n2 2\n7 5\n";
const ROWS: &str = "for row in water: print(*row)";

/// `shark diff` on what the Python `source` prints for `input`.
fn diffed(python: &Path, problem: &str, source: &str, input: &str) -> Ran {
    let dir = TestDir::with("in", input);
    dir.write("a.py", source);
    let log = feed(Command::new(python).args(["-X", "utf8"]).arg(dir.path("a.py")), input).exits(0);
    feed(&mut dir.command(&format!("diff {problem} in")), log)
}

#[test]
fn grids_are_found_however_they_are_printed() {
    let python = needs!(PYTHON);
    for prints in [
        ROWS,
        "for row in water: print(*row, sep='\\t', end='\\t\\n')",
        "for row in water: print(row)",
        "print(water)",
        "for row in water: print(tuple(row))",
        "for row in water: print(''.join('%2d' % cell for cell in row))",
        "for row in water: print(*map(float, row))",
        "for row in water: print('[' + ', '.join(f'np.int64({cell})' for cell in row) + ']')",
        "import pprint; pprint.pprint(water, width=9)",
        "print(sum(water, []))",
        "print(*sum(water, []))",
        "print('step', _ + 1, 'water =', water, 'clouds', clouds)",
        "print(f'=== {_ + 1}번째 이동 ==='); [print(*row) for row in water]; print('-' * 9)",
        "print(d, s); [print(*row) for row in water]; print(len(clouds)); print(clouds); print()",
        "[print(r, c) for r, c in clouds]; [print(*row) for row in water]",
        "print(d, s, 0, 0); [print(*row) for row in water]",
        "[print(f'row {r}:', *row) for r, row in enumerate(water)]",
        "[print(*row) for row in water + [[]] + [[int((r, c) in clouds) for c in range(n)] for r in range(n)]]",
        "[print(*row) for row in water + [[(r, c) in clouds for c in range(n)] for r in range(n)]]",
        "[print(0, *row) for row in [[0] * n] + water]",
        "[print(-1, *row, -1) for row in [[-1] * n] + water + [[-1] * n]]",
    ] {
        let right = edited(RAIN_PY, &[("# evaporated", prints)]);
        let ran = diffed(&python, "rain", &right, RAIN);
        assert!(ran.stdout.contains("No difference in the 3 grids"), "{prints}\n{ran:?}");
        assert!(!ran.exits(0).contains("stops"), "{prints}");

        let wrong = edited(&right, &[("(r + down) % n", "(r + down + (_ == 1)) % n")]);
        let ran = diffed(&python, "rain", &wrong, RAIN);
        let point = "First wrong at step 2, rain, or later. If this is the grid after step 2,";
        assert!(ran.code == 1 && ran.stdout.contains(point), "{prints}\n{ran:?}");
    }
}

#[test]
fn grids_are_lined_up_whenever_they_are_printed() {
    let python = needs!(PYTHON);
    for (places, said) in [
        (&["# end"][..], "No difference in the 1 grid compared."),
        (&["# start", "# end"], "No difference in the 2 grids"),
        (&["# start", "# evaporated"], "No difference in the 4 grids"),
        (&["# copied"], "3 grids compared. The log stops at step 3, copy"),
        (&["# rained", "# copied", "# evaporated"], "No difference in the 9 grids"),
    ] {
        let source = edited(RAIN_PY, &Vec::from_iter(places.iter().map(|&place| (place, ROWS))));
        assert_has(&diffed(&python, "rain", &source, RAIN).exits(0), said);
    }
}

#[test]
fn the_first_wrong_grid_stands_beside_the_right_one() {
    let python = needs!(PYTHON);
    let wraps = ("0 <= y < n and 0 <= x < n and water[y][x]", "water[y % n][x % n]");
    let source = edited(RAIN_PY, &[("# rained", ROWS), ("# copied", ROWS), wraps]);
    insta::assert_snapshot!(diffed(&python, "rain", &source, RAIN).exits(1));
}

#[test]
fn a_wrong_turn_is_told_from_a_wrong_count() {
    let python = needs!(PYTHON);
    let input = shark("gen firestorm --kind sparse --seed 1", "").exits(0);
    let right = edited(FIRESTORM_PY, &[("# melted", "print(*ice, sep='\\n')")]);
    for (edit, said) in [
        (
            ("c - x + block - 1 - y", "c - x + y"),
            "First wrong at step 1, rotate, or later. If this is the grid after step 1, melt",
        ),
        (("len(cells)", "len(cells) + 1"), "look at the group search"),
    ] {
        let source = edited(&right, &[edit]);
        assert_has(&diffed(&python, "firestorm", &source, &input).exits(1), said);
    }
}

#[test]
#[ignore = "slow"]
fn a_tornado_may_keep_its_sand_and_take_one_more_move() {
    let compiler = needs!(CPP);
    let prints = r#"land(1, 0, alpha); for (auto &r : grid) { for (int c : r) std::printf("%d ", c); std::puts(""); }"#;
    let printing = ("land(1, 0, alpha);", prints);
    let keeps = ("grid[row][col] = 0;", "");
    let extra =
        [("n * n - 1", "n * n"), ("sand = grid[row][col]", "sand = col < 0 ? 0 : grid[row][col]")];
    for (edits, code, said) in [
        (&[printing][..], 0, "No difference in the 24 grids"),
        (&[printing, keeps], 0, "leaves the sand on a cell it has blown"),
        (&[printing, keeps, extra[0], extra[1]], 0, "No difference"),
        (
            &[printing, keeps, ("0, alpha)", "0, sand * 55 / 100)")],
            1,
            "First wrong at step 1, blow",
        ),
        (&[printing, ("n * n - 1", "n * n - 2")], 1, "The log stops at step 23, blow"),
    ] {
        let dir = TestDir::with("a.cpp", edited(TORNADO_CPP, edits));
        let (exe, input) = (dir.compile(&compiler, "a.cpp"), shark("gen tornado", "").exits(0));
        dir.write("log", feed(&mut Command::new(exe), &input).exits(0));
        assert_has(&feed(&mut dir.command("diff tornado - log"), input).exits(code), said);
    }
}

#[test]
fn a_log_without_a_grid_is_an_error() {
    let dir = TestDir::with("in", RAIN);
    for log in ["", "31\n", "1 2 3\n4 5 6\n7 8 9\n"] {
        assert_has(&feed(&mut dir.command("diff rain in"), log).error(), "found no grid of 4 x 4");
    }
    assert_has(&dir.run("diff rain in in").error(), "the only grid in it is the input");
}

/// `shark diff` on `input` and `log`, in which `/` is a line break.
fn diff(problem: &str, input: &str, log: &str) -> Ran {
    let dir = TestDir::with("in", input);
    feed(&mut dir.command(&format!("diff {problem} in")), log.replace('/', "\n"))
}

/// `shark diff` on two files in `tests/logs`.
fn diff_files(problem: &str, input: &str, log: &str) -> Ran {
    let path = |name| repository("crates/cli/tests/logs").join(name);
    let dir = TestDir::new();
    feed(dir.command(&format!("diff {problem}")).args([path(input), path(log)]), "")
}

#[test]
fn a_wrong_grid_of_ones_is_not_taken_for_flags() {
    let report = diff_files("firestorm", "firestorm-ones.in", "firestorm-ones.log").exits(1);
    assert_has(&report, "First wrong at step 1, melt: (4, 3) is 1 and should be 0");
}

#[test]
fn no_mistake_is_named_from_one_log() {
    let ran = diff_files("firestorm", "firestorm-stale-flags.in", "firestorm-stale-flags.log");
    let report = ran.exits(1);
    assert_has(&report, "First wrong at step 3, melt:");
    assert!(!report.contains("Consistent"), "{report}");
}

#[test]
fn clouds_that_go_astray_are_shown_beside_the_grid_after_rain() {
    insta::assert_snapshot!(diff_files("rain", "rain-astray.in", "rain-astray.log").exits(1));
}

#[test]
fn node_may_wrap_its_rows_or_draw_a_table() {
    for log in ["node-log.log", "node-table.log"] {
        assert_has(
            &diff_files("firestorm", "node.in", log).exits(0),
            "No difference in the 4 grids",
        );
    }
}

/// An input on which the clouds go once round, and the grid after each of its steps.
const STILL_CLOUDS: (&str, [&str; 3]) = (
    "3 3  9 9 9  9 9 9  9 9 9  1 3  1 3  1 3",
    ["7 7 7/12 14 7/11 12 7/", "9 10 9/10 12 10/9 10 9/", "7 8 7/13 17 8/11 13 7/"],
);

#[test]
fn one_wrong_grid_among_right_ones_is_blamed() {
    let (input, [first, second, third]) = STILL_CLOUDS;
    diff("rain", input, &format!("{first}{second}{third}")).exits(0);
    let report = diff("rain", input, &format!("{first}1{second}{third}")).exits(1);
    assert_has(&report, "(1, 1) is 19 and should be 9");
}

#[test]
fn what_a_program_prints_between_its_right_grids_is_left_out() {
    let (input, grids) = STILL_CLOUDS;
    let log = grids.join("50 60 70/80 90 99/12 34 56/");
    assert_has(&diff("rain", input, &log).exits(0), "Found 5 grids. Left out 2");
}

#[test]
fn a_misread_input_is_shown_beside_the_input() {
    let (input, grids) = STILL_CLOUDS;
    let report = diff("rain", input, &format!("9 9 9/9 9 9/9 9 0/{}", grids[0])).exits(1);
    assert_has(&report, "after step 0, input, (3, 3) is 0 and should be 9");
}

#[test]
fn a_log_may_stop_after_an_array_of_flags() {
    let (input, grids) = STILL_CLOUDS;
    let report = diff("rain", input, &format!("{}/1 1 1/0 0 1/0 0 1", grids[0])).exits(0);
    assert_has(&report, "The log stops at step 1, evaporate");
}

#[test]
fn a_grid_that_stops_changing_is_wrong() {
    let log = "5 0 9/40 0 7/3 8 2//".repeat(8) + "0";
    let report = diff("tornado", "3  5 0 9  40 0 7  3 8 2", &log).exits(1);
    assert_has(&report, "First wrong at step 1, blow: (1, 1) is 5 and should be 7");
}

#[test]
fn a_log_may_stop_early_unless_a_wrong_answer_follows() {
    let input = "3 2  5 5 5  5 5 5  5 5 5  1 3  1 3";
    let first_step = "3 3 3/8 10 3/7 8 3/";
    assert_has(&diff("rain", input, first_step).exits(0), "The log stops at step 1");
    let report = diff("rain", input, &format!("{first_step}48")).exits(1);
    assert_has(&report, "before the end of step 2. But the log ends with 48 for the total water");
    assert!(!report.contains("look at"), "{report}");
}

#[test]
fn a_count_after_each_grid_is_no_answer() {
    let input = "3 3  0 0 0  0 0 0  0 0 0  1 3  1 3  1 3";
    let log = "0 0 0/2 2 0/2 2 0/0/0 0 0/0 0 0/0 0 0/4/";
    assert_has(&diff("rain", input, log).exits(0), "The log stops at step 2");
}

#[test]
fn only_a_fraction_of_zero_is_harmless() {
    let input = "2 1  0 0  0 0  1 1";
    diff("rain", input, "2.0 2.0/2.00 2./8.0").exits(0);
    for value in ["2.5", "NaN"] {
        let report = diff("rain", input, &format!("2 2/2 {value}/8")).exits(1);
        assert_has(&report, &format!("(2, 2) is {value} and should be 2"));
    }
    assert_has(&diff("rain", input, "2 2/2 2/8.5").exits(1), "ends with 8.5");
}

#[test]
fn fixed_columns_are_read_or_else_refused() {
    let input = "2 1  100 100 100 100  100 100 100 100  100 100 100 100  100 100 100 100  0";
    let log = " 99100100 99/100100100100/100100100100/ 99100100 99/";
    assert_has(&diff("firestorm", input, log).exits(0), "No difference");
    let overflowing = log.to_owned() + "/ 991000100 99/100100100100/100100100100/ 99100100 99";
    assert_has(&diff("firestorm", input, &overflowing).error(), "numbers on line 6 run together");
}

#[test]
fn a_program_may_print_after_each_cloud() {
    let python = needs!(PYTHON);
    let rains = (
        "            water[r][c] += 1\n        # rained",
        "            water[r][c] += 1\n            print(water)",
    );
    let right = edited(RAIN_PY, &[rains]);
    assert_has(&diffed(&python, "rain", &right, RAIN).exits(0), "No difference");
    let wrong = edited(&right, &[("water[r][c] -= 2", "water[r][c] -= 1")]);
    assert_has(&diffed(&python, "rain", &wrong, RAIN).exits(1), "step 1, copy");
}

#[test]
fn a_source_file_is_sent_to_the_judge() {
    let dir = TestDir::with("in", RAIN);
    dir.write("main.py", RAIN_PY);
    for files in ["in main.py", "main.py in"] {
        assert_has(
            &dir.run(&format!("diff rain {files}")).error(),
            "shark judge rain main.py --input in",
        );
    }
    assert_has(&dir.run("diff rain main.py").error(), "shark judge rain main.py --input FILE");
}

#[test]
fn a_log_past_the_limit_is_refused() {
    let dir = TestDir::with("in", RAIN);
    std::fs::File::create(dir.path("log")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert_has(&dir.run("diff rain in log").error(), "up to 64 MiB and 500000 rows");
}

#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    let dir = TestDir::with("in", "2 1  0 0  0 0  1 1");
    dir.write("log", "2 2\n2 3\n");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(dir.command("diff rain in log").stdout(writer).status().unwrap().code(), Some(1));
}

#[cfg(unix)]
#[test]
fn the_whole_finding_fits_a_terminal() {
    use crate::terminal::{assert_fits, on_screen};

    let dir = TestDir::with("in", shark("gen firestorm --size 4 --steps 1", "").exits(0));
    dir.write("log", ("100 ".repeat(16) + "\n").repeat(16));
    for lang in ["en", "ko"] {
        let screen = on_screen(dir.command(&format!("diff firestorm in log --lang {lang}")), 80);
        let screen = screen.exits(1);
        assert_fits(&screen, 80);
        assert!(screen.lines().count() < 24 && screen.contains("100*"), "{screen}");
    }
}

#[test]
fn a_tornado_that_never_moves_takes_no_spare_step() {
    diff("tornado", "1 0", "0/0").exits(0);
    assert_has(&diff("tornado", "1 0", "7/0").exits(1), "(1, 1) is 7 and should be 0");
}
