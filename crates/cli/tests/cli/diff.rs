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
        assert_has(&ran.exits(0), "each step after evaporate");

        let wrong = edited(&right, &[("(r + down) % n", "(r + down + (_ == 1)) % n")]);
        let ran = diffed(&python, "rain", &wrong, RAIN);
        assert!(ran.stdout.contains("first that differs: step 2, evaporate"), "{prints}\n{ran:?}");
        assert!(!ran.exits(1).contains("Consistent"), "{prints}");
    }
}

#[test]
fn grids_are_lined_up_whenever_they_are_printed() {
    let python = needs!(PYTHON);
    for (places, lined_up) in [
        (&["# end"][..], "1 grid, lined up like this: the grid at the end"),
        (&["# start", "# end"], "2 grids, lined up like this: the input, then the grid at the end"),
        (&["# start", "# evaporated"], "the input, then each step after evaporate"),
        (&["# copied"], "3 grids, lined up like this: each step after copy"),
        (&["# rained", "# copied", "# evaporated"], "each step after rain, copy, evaporate"),
    ] {
        let source = edited(RAIN_PY, &Vec::from_iter(places.iter().map(|&place| (place, ROWS))));
        assert_has(&diffed(&python, "rain", &source, RAIN).exits(0), lined_up);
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
fn firestorm_is_told_a_wrong_turn_from_a_wrong_answer() {
    let python = needs!(PYTHON);
    let input = shark("gen firestorm --kind sparse --seed 1", "").exits(0);
    let right = edited(FIRESTORM_PY, &[("# melted", "print(*ice, sep='\\n')")]);
    for (edit, said) in [
        (("c - x + block - 1 - y", "c - x + y"), "Consistent with: transposes"),
        (("len(cells)", "len(cells) + 1"), "look at the group search"),
    ] {
        let source = edited(&right, &[edit]);
        assert_has(&diffed(&python, "firestorm", &source, &input).exits(1), said);
    }
}

#[test]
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
        (&[printing, keeps, ("0, alpha)", "0, sand * 55 / 100)")], 1, "alpha-is-55-percent"),
        (&[printing, ("n * n - 1", "n * n - 2")], 1, "last-cell-left-out"),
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
