//! Follows right programs, which the judge itself never does, and the same with a slip.

use std::path::{Path, PathBuf};
use std::{env, fs};

use shark_core_grid::Status::{Missing, Right, Unknown, Wrong};
use shark_core_grid::{Problem, Status};
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use super::Follower;
use super::record::tests::LIMITS;
use crate::read::problems::{self, with_problem};
use crate::runner::{Solution, language};

fn our_programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../xtask/programs")
}

fn statuses<P: Problem>(path: &Path) -> Vec<Status> {
    let solution = Solution::read(path, language::of_source(path).unwrap()).unwrap();
    let parts = Follower::<P>::build(&solution, LIMITS).unwrap().parts();
    parts.iter().map(|verdict| verdict.status).collect()
}

/// `SHARK_RIGHT_PROGRAMS` names another folder than `xtask/programs`, with a folder for each problem.
#[test]
#[ignore = "slow"]
fn right_programs_are_right_in_every_part() {
    let root = env::var_os("SHARK_RIGHT_PROGRAMS").map_or_else(our_programs, PathBuf::from);
    let mut amiss = Vec::new();
    for name in ["tornado", "firestorm", "rain"] {
        for entry in fs::read_dir(root.join(name)).unwrap() {
            let path = entry.unwrap().path();
            let found = with_problem!(problems::find(name).unwrap(), P => statuses::<P>(&path));
            if found != [Right; 5] {
                amiss.push(format!("{}: {found:?}", path.display()));
            }
        }
    }
    assert!(amiss.is_empty(), "{amiss:#?}");
}

/// The statuses of a program of `xtask/programs`, once each text in it is replaced by its slip.
fn with_slips<P: Problem>(name: &str, slips: &[(&str, &str)]) -> Vec<Status> {
    let right = our_programs().join(name);
    let mut source = fs::read_to_string(&right).unwrap();
    for (text, slip) in slips {
        assert!(source.contains(text), "{text}");
        source = source.replacen(text, slip, 1);
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(right.file_name().unwrap());
    fs::write(&path, source).unwrap();
    statuses::<P>(&path)
}

#[test]
#[ignore = "slow"]
fn a_copy_that_is_one_short_does_not_hide_the_rain() {
    let found = with_slips::<Rain>("rain/one_loop.py", &[("range(1, 8, 2)", "range(1, 7, 2)")]);
    assert_eq!(found, [Right, Right, Wrong, Right, Right]);
}

#[test]
#[ignore = "slow"]
fn a_wrong_phase_is_not_called_right_because_later_code_never_ends() {
    let endless = ("                stack.append((nr, nc))", "            stack.append((nr, nc))");
    let found =
        with_slips::<Firestorm>("firestorm/new_grids.py", &[("nr < 0", "nr <= 0"), endless]);
    assert_eq!(found[..3], [Right, Right, Unknown]);
}

#[test]
#[ignore = "slow"]
fn a_melt_on_a_copy_is_not_put_on_the_total() {
    let slip = ("melt(vector<vector<int>>& a", "melt(vector<vector<int>> a");
    let found = with_slips::<Firestorm>("firestorm/padded_vectors.cpp", &[slip]);
    assert_eq!(found, [Right, Right, Wrong, Unknown, Right]);
}

#[test]
#[ignore = "slow"]
fn a_crash_is_put_on_no_other_part_than_its_own() {
    let slip = ("[[False] * n for", "[[False] * (n - 1) for");
    let found = with_slips::<Rain>("rain/one_loop.py", &[slip]);
    assert_eq!(found, [Right, Wrong, Right, Unknown, Unknown]);

    let slip = ("nx < size and 0 <= ny", "nx < size or 0 <= ny");
    let found = with_slips::<Firestorm>("firestorm/zipped_slices.py", &[slip]);
    assert_eq!(found, [Right, Right, Unknown, Unknown, Unknown]);
}

#[test]
#[ignore = "slow"]
fn clouds_that_are_only_guessed_blame_no_later_phase() {
    let no_clouds = ("r = n - 1; r <= n", "r = n + 1; r <= n");
    let found = with_slips::<Rain>("rain/GainsGrid.java", &[no_clouds]);
    assert_eq!(found, [Right, Missing, Unknown, Unknown, Right]);

    let found =
        with_slips::<Rain>("rain/cloud_list.cpp", &[("moveAndRain(direction, speed);", "")]);
    assert_eq!(found[2..], [Unknown, Unknown, Right]);

    let slips = [
        ("cloud.x = (N + cloud.x + dx[d] * (s % N)) % N;", ""),
        ("map[cloud.x][cloud.y]++", "map[cloud.y][cloud.x]++"),
    ];
    let found = with_slips::<Rain>("rain/CloudQueue.java", &slips);
    assert_eq!(found, [Right, Wrong, Unknown, Unknown, Right]);
}

#[test]
#[ignore = "slow"]
fn a_turn_that_wipes_the_grid_or_spills_into_the_margin_blames_no_later_part() {
    let wipes = ("i < len; i++", "i < len - 1; i++");
    let found = with_slips::<Firestorm>("firestorm/ClonedRows.java", &[wipes]);
    assert_eq!(found, [Right, Wrong, Unknown, Right, Right]);

    let spills = ("turn(y, x, len - 1)", "turn(y, x, len)");
    let found = with_slips::<Firestorm>("firestorm/RingByRing.java", &[spills]);
    assert_eq!(found, [Right, Wrong, Unknown, Right, Unknown]);
}

#[test]
#[ignore = "slow"]
fn a_wrong_path_neither_blames_nor_clears_what_it_leaves_untested() {
    let found = with_slips::<Tornado>("tornado/border.cpp", &[("r += dr[d]", "r -= dr[d]")]);
    assert_eq!(found, [Right, Wrong, Unknown, Unknown, Unknown]);

    let slip = ("c += MOVES[d][1]", "c += MOVES[d][0]");
    let found = with_slips::<Tornado>("tornado/zipped_pattern.py", &[slip]);
    assert_eq!(found, [Right, Wrong, Unknown, Unknown, Unknown]);

    let stays = [("c += MOVES[d][1]", "pass"), ("d = nd", "pass")];
    let found = with_slips::<Tornado>("tornado/zipped_pattern.py", &stays);
    assert_eq!(found, [Right, Unknown, Unknown, Unknown, Unknown]);
}

#[test]
#[ignore = "slow"]
fn an_alpha_that_strays_off_the_grid_is_rightly_counted() {
    let found = with_slips::<Tornado>("tornado/four_tables.cpp", &[("y + dy[d]", "x + dy[d]")]);
    assert_eq!(found[..4], [Right, Right, Right, Wrong]);
    assert!(!found[4].is_faulty());
}

#[test]
#[ignore = "slow"]
fn no_phase_is_right_if_a_whole_run_cannot_be_made_out() {
    let slips = [("x + len - 1 - j", "x + len - j"), ("memset(melts, 0, sizeof(melts));", "")];
    let found = with_slips::<Firestorm>("firestorm/block_buffer.cpp", &slips);
    assert_eq!(found[..3], [Right, Wrong, Unknown]);
}

#[test]
#[ignore = "slow"]
fn the_steps_after_a_wrong_one_blame_no_other_phase() {
    let slip = ("dy[d] * (s % N)", "dy[d] * s");
    let found = with_slips::<Rain>("rain/cloud_list.cpp", &[slip]);
    assert_eq!(found, [Right, Wrong, Unknown, Right, Right]);
}

#[test]
#[ignore = "slow"]
fn a_crash_in_a_phases_last_loop_is_its_own() {
    let slip = ("gain = new int[n + 1]", "gain = new int[n]");
    let found = with_slips::<Rain>("rain/GainsGrid.java", &[slip]);
    assert_eq!(found[..3], [Right, Right, Wrong]);
}

#[test]
#[ignore = "slow"]
fn a_total_over_the_diagonal_or_the_margin_is_not_taken_for_the_path() {
    let slip = ("sum += grid[i][j]", "sum += grid[i][i]");
    let found = with_slips::<Tornado>("tornado/FirstMinusLast.java", &[slip]);
    assert_eq!(found, [Right, Right, Right, Right, Wrong]);

    let found = with_slips::<Tornado>("tornado/border.cpp", &[("left = (d + 1) % 4", "left = d")]);
    assert_eq!(found[..2], [Right, Unknown]);
}

#[test]
#[ignore = "slow"]
fn a_crash_after_another_parts_bad_index_is_not_blamed() {
    let slip = ("len - 1 - i]", "len - 1 + i]");
    let found = with_slips::<Firestorm>("firestorm/padded_vectors.cpp", &[slip]);
    assert!(!found[2..].iter().any(|status| status.is_faulty()), "{found:?}");
}
