//! Slips in our own right programs, each of a kind that is easy to misread.

use crate::support::*;

/// The report on a right `program` of `xtask/programs` with `slips`, judged in `dir` with `flags`.
fn judged(program: &str, slips: &[(&str, &str)], dir: &TestDir, flags: &str) -> String {
    let right = std::fs::read_to_string(repository(&format!("xtask/programs/{program}")));
    let name = format!("a.{}", program.rsplit('.').next().unwrap());
    dir.write(&name, edited(&right.unwrap(), slips));
    let problem = program.split('/').next().unwrap();
    dir.run(&format!("judge {problem} {name} {flags} --no-fix --time-limit 20")).exits(1)
}

fn with_slips(program: &str, slips: &[(&str, &str)], input: &str) -> String {
    judged(program, slips, &TestDir::with("in", input), "--input in")
}

const TWO_CELLS: &str = "2 1  0 0 0 0  0 0 0 0  0 0 0 0  2 2 0 0  0";

#[test]
fn a_loop_that_leaves_out_a_column_is_shown_with_its_range() {
    needs!(PYTHON);
    let slip = ("c in range(n):\n            icy", "c in range(1, n):\n            icy");
    assert_has(&with_slips("firestorm/new_grids.py", &[slip], TWO_CELLS), "c went from 1 to 3");
}

#[test]
fn an_alias_that_was_meant_as_a_copy_is_named() {
    needs!(PYTHON);
    for alias in ["new = grid", "new = grid[:]"] {
        let slip = ("new = [row[:] for row in grid]", alias);
        let (right, input) =
            ("firestorm/new_grids.py", "2 1  1 1 1 1  1 1 1 1  1 1 1 1  1 1 1 1  0");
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
    let text = with_slips("firestorm/new_grids.py", &[slip], TWO_CELLS);
    assert_has(&text, "the index 3 is out of range: grid[r + i] has size 3");
    assert_has(&text, "a.py:57");
}

#[test]
fn a_tornado_that_stays_on_its_cell_is_not_blamed_for_the_move_that_it_made_rightly() {
    needs!(PYTHON);
    let text =
        with_slips("tornado/never_clears.py", &[("x += dx[d]", "pass")], "3  0 0 0  1 0 0  0 0 0");
    assert!(text.contains("Wrong answer") && !text.contains("wrong at step 1,"), "{text}");
}

#[test]
fn a_search_that_wipes_the_grid_is_not_taken_for_a_melt_that_is_missing() {
    needs!(PYTHON);
    let text = with_slips("firestorm/new_grids.py", &[("ice = melt(ice, n)", "pass")], TWO_CELLS);
    assert_has(&text, "step 1, melt: (4, 1) is 2 and should be 1");
}

#[test]
fn a_right_grid_in_a_copy_that_is_never_used_does_not_make_every_grid_right() {
    needs!(PYTHON);
    let text = with_slips("firestorm/new_grids.py", &[("ice = melt(", "melt(")], TWO_CELLS);
    assert!(text.contains("Wrong answer") && !text.contains("Every grid is right"), "{text}");
}

const ONE_CELL: &str = "2 1  1 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  0";

#[test]
fn ice_below_zero_that_reaches_the_total_is_not_forgiven() {
    needs!(CPP);
    let slip = ("melts[i][j] && ice[i][j] > 0", "melts[i][j]");
    let text = with_slips("firestorm/block_buffer.cpp", &[slip], ONE_CELL);
    assert_has(&text, "step 1, melt: (1, 2) is -1 and should be 0");
}

#[test]
fn the_only_phase_that_writes_may_be_either() {
    needs!(CPP);
    let slips = [("ice[x + len", "ice[y + len"), ("melt();", "")];
    let text = with_slips("firestorm/block_buffer.cpp", &slips, ONE_CELL);
    assert_has(&text, "between step 1, rotate and step 1, melt");
}

#[test]
fn a_search_that_the_sample_never_reached_is_taken_for_no_melt() {
    needs!(PYTHON);
    let crashes = ("c + step - 1 - i]", "c + step - 1 + i]");
    for slip in [
        ("range(q)", "range(q - 1)"),
        ("c in range(n):\n            icy", "c in range(1, n):\n            icy"),
    ] {
        let text = with_slips("firestorm/new_grids.py", &[crashes, slip], ONE_CELL);
        assert!(!text.contains("Every grid is right") && !text.contains("a.py:47"), "{text}");
    }
}

#[test]
fn a_total_of_the_margin_is_no_move() {
    needs!(CPP);
    let text =
        with_slips("tornado/border.cpp", &[("blow(r, c, d);", "")], "3  0 0 0  1 0 0  0 0 0");
    assert_has(&text, "should blow the sand on (2, 1), but never gets there");
}

#[test]
fn with_no_count_to_go_by_a_margin_that_lacks_sand_widens_the_span() {
    needs!(CPP);
    let slips = [("            moved = 0;", ""), ("a[r + dr[right]][c + dc[right]] += seven;", "")];
    let text = with_slips("tornado/border.cpp", &slips, "3  0 0 0  0 0 0  15 0 0");
    assert_has(&text, "between step 2, blow and step 3, blow");
}

#[test]
fn a_move_that_reads_out_of_range_is_not_said_to_read_a_later_cell() {
    needs!(CPP);
    let slip = ("y = n / 2;", "y = n / 2 - 1;");
    let text = with_slips("tornado/four_tables.cpp", &[slip], "3  0 0 0  1 0 0  0 0 0");
    assert_has(&text, "the index -1 is out of range: board[x]");
    assert!(!text.contains("takes it from"), "{text}");
}

#[test]
fn a_table_of_directions_is_not_taken_for_the_cells_that_a_search_starts_on() {
    needs!(PYTHON);
    let slips = [
        ("def wipe", "DR, DC = [-1, 0, 1, 0], [0, -1, 0, 1]\ndef wipe"),
        (
            "pop()\n        for dr, dc in AROUND:",
            "pop()\n        for k in range(4):\n            dr, dc = DR[k], DC[k]",
        ),
        ("stack.append((nr, nc))", "pass"),
    ];
    let input = "2 1  0 0 0 0  0 0 0 0  0 0 0 0  2 2 2 0  0";
    assert_has(&with_slips("firestorm/new_grids.py", &slips, input), "(4, 3) is left out");
}

#[test]
fn of_two_searches_in_one_group_the_first_is_blamed() {
    needs!(PYTHON);
    let slip = ("size and board[nx][ny] and not", "y and board[nx][ny] and not");
    assert_has(&with_slips("firestorm/zipped_slices.py", &[slip], TWO_CELLS), "(4, 2) is left out");
}

#[test]
fn a_cell_that_is_emptied_before_it_is_added_is_the_one_left_out() {
    needs!(CPP);
    let slip = ("total += a[nr][nc];", "a[nr][nc] = 0; total += a[nr][nc];");
    let text = with_slips("firestorm/padded_vectors.cpp", &[slip], TWO_CELLS);
    assert_has(&text, "(4, 2) is left out");
}

#[test]
fn a_share_that_is_seen_to_be_missing_is_named_before_one_as_large_that_leaves_the_grid() {
    needs!(PYTHON);
    let input = format!("5  0 0 20 0 0 {}", "0 ".repeat(20));
    let text = with_slips("tornado/never_clears.py", &[("(0, -2, 5)", "(1, -2, 5)")], &input);
    assert_has(&text, "the 5% of 20 should add 1 to (1, 1). That much lands on (2, 1).");
}

#[test]
fn a_known_mistake_that_only_gives_the_same_answers_is_not_named() {
    needs!(PYTHON);
    needs!(CPP);
    for (program, slip) in [
        ("firestorm/padded_vectors.cpp", ("            cells = 0;", "")),
        ("rain/one_loop.py", ("visited[nx][ny] = True", "visited[ny][nx] = True")),
        ("rain/cloud_flags.cpp", ("cloud[n - 1][2] = 1;", "cloud[n - 1][2] = 0;")),
    ] {
        let text = judged(program, &[slip], &TestDir::new(), "--stress 0");
        assert!(text.contains("Wrong answer") && !text.contains("Consistent with"), "{text}");
    }
}

#[test]
fn work_that_the_sample_broke_down_in_is_not_all_taken_for_one_phase() {
    needs!(PYTHON);
    let slips = [("arr[nx][ny] += 1", "arr[ny][ny] += 1"), ("0 <= nx < n", "0 <= nx <= n")];
    let text = with_slips("rain/one_loop.py", &slips, "3 1  0 0 0  0 0 0  0 0 0  3 1");
    assert_has(&text, "step 1, rain: (1, 1) is 2 and should be 1");
}

#[test]
fn no_phase_is_blamed_if_the_sample_breaks_down_before_its_grid_changes() {
    needs!(PYTHON);
    let slip = ("r in range(0, n, step)", "r in range(1, n, step)");
    let input = "2 1  0 2 0 0  0 0 0 0  0 0 0 0  0 0 0 0  0";
    let text = with_slips("firestorm/new_grids.py", &[slip], input);
    assert!(text.contains("Wrong answer") && !text.contains("step 1, melt"), "{text}");
}

#[test]
fn a_move_with_no_sand_to_blow_is_not_blamed_for_leaving_the_course() {
    needs!(PYTHON);
    let slips = [("y += dy[d]", "pass"), ("blow(x, y, d)", "blow(x, y, d); y += dy[d]")];
    let judge = |input| with_slips("tornado/never_clears.py", &slips, input);
    assert!(!judge("3  0 0 0  0 0 10  1 0 0").contains("wrong at step 1,"));
    assert_has(&judge("3  0 0 0  15 0 0  0 0 0"), "should blow the sand on (2, 1), but takes it");
}

#[test]
fn a_total_that_equals_the_wrong_group_is_not_taken_for_it() {
    needs!(PYTHON);
    let slips = [
        (" or board[i][j] == 0", ""),
        ("popleft()\n            cnt += 1", "popleft()\n            cnt += board[x][y] > 0"),
        ("print(sum(map(sum, board)))", "total = sum(map(sum, board))\nprint(total)"),
    ];
    let input = "2 1  0 2 0 0  2 0 0 0  0 0 0 0  0 0 0 0  0";
    let text = with_slips("firestorm/zipped_slices.py", &slips, input);
    assert!(text.contains("best = max") && !text.contains("total ="), "{text}");
}
