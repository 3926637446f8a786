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

/// The report on a right Python program of `xtask/programs` with `slips`, on `input`.
fn with_slips(program: &str, slips: &[(&str, &str)], input: &str) -> String {
    let right = std::fs::read_to_string(repository(&format!("xtask/programs/{program}.py")));
    let dir = TestDir::with("a.py", edited(&right.unwrap(), slips));
    dir.write("in", input);
    let problem = program.split('/').next().unwrap();
    dir.run(&format!("judge {problem} a.py --input in --time-limit 20")).exits(1)
}

const TWO_CELLS: &str = "2 1  0 0 0 0  0 0 0 0  0 0 0 0  2 2 0 0  0";

#[test]
fn a_loop_that_leaves_out_a_column_is_shown_with_its_range() {
    needs!(PYTHON);
    let slip = ("c in range(n):\n            icy", "c in range(1, n):\n            icy");
    assert_has(&with_slips("firestorm/new_grids", &[slip], TWO_CELLS), "c went from 1 to 3");
}

#[test]
fn an_alias_that_was_meant_as_a_copy_is_named() {
    needs!(PYTHON);
    for alias in ["new = grid", "new = grid[:]"] {
        let slip = ("new = [row[:] for row in grid]", alias);
        let (right, input) = ("firestorm/new_grids", "2 1  1 1 1 1  1 1 1 1  1 1 1 1  1 1 1 1  0");
        let in_place = ("row[c] = max(0, row[c] - 1)", "new[r][c] = max(0, new[r][c] - 1)");
        let text = with_slips(right, &[slip, in_place], input);
        assert_has(&text, "new is no copy: it shares its cells with grid");
    }
}

#[test]
fn a_phase_that_is_never_called_is_named() {
    needs!(PYTHON);
    let source = "n, q = map(int, input().split())\n\
        a = [list(map(int, input().split())) for _ in range(2 ** n)]\n\
        def thaw(r, c):\n    a[r][c] -= 1\n\
        print(sum(a[r][c] for r in range(2 ** n) for c in range(2 ** n)))\nprint(2)\n";
    let dir = TestDir::with("a.py", source);
    dir.write("in", TWO_CELLS);
    let text = dir.run("judge firestorm a.py --input in --time-limit 20").exits(1);
    assert_has(&text, "def thaw(r, c): ^^^^ no line calls this");
}

#[test]
fn a_bad_index_leads_through_parameters_to_the_line_that_made_the_array() {
    needs!(PYTHON);
    let slip = ("split()] for _ in range(n)]", "split()][1:] for _ in range(n)]");
    let text = with_slips("firestorm/new_grids", &[slip], TWO_CELLS);
    assert_has(&text, "the index 3 is out of range: grid[r + i] has size 3");
    assert_has(&text, "a.py:57");
}

#[test]
fn a_tornado_that_stays_on_its_cell_is_not_blamed_for_the_move_that_it_made_rightly() {
    needs!(PYTHON);
    let text =
        with_slips("tornado/never_clears", &[("x += dx[d]", "pass")], "3  0 0 0  1 0 0  0 0 0");
    assert!(text.contains("Wrong answer") && !text.contains("wrong at step 1,"), "{text}");
}

#[test]
fn a_search_that_wipes_the_grid_is_not_taken_for_a_melt_that_is_missing() {
    needs!(PYTHON);
    let text = with_slips("firestorm/new_grids", &[("ice = melt(ice, n)", "pass")], TWO_CELLS);
    assert_has(&text, "step 1, melt: (4, 1) is 2 and should be 1");
}

#[test]
fn a_right_grid_in_a_copy_that_is_never_used_does_not_make_every_grid_right() {
    needs!(PYTHON);
    let text = with_slips("firestorm/new_grids", &[("ice = melt(", "melt(")], TWO_CELLS);
    assert!(text.contains("Wrong answer") && !text.contains("Every grid is right"), "{text}");
}
