//! Follows right programs, which the judge itself never does.

use std::path::{Path, PathBuf};
use std::{env, fs};

use shark_core_grid::{Problem, Status};

use super::Follower;
use super::record::tests::LIMITS;
use crate::read::problems::{self, with_problem};
use crate::runner::{Solution, language};

fn statuses<P: Problem>(path: &Path) -> Vec<Status> {
    let solution = Solution::read(path, language::of_source(path).unwrap()).unwrap();
    let parts = Follower::<P>::build(&solution, LIMITS).unwrap().parts();
    parts.iter().map(|verdict| verdict.status).collect()
}

/// `SHARK_RIGHT_PROGRAMS` names another folder than `xtask/programs`, with a folder for each problem.
#[test]
#[ignore = "slow"]
fn right_programs_are_right_in_every_part() {
    let ours = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../xtask/programs");
    let root = env::var_os("SHARK_RIGHT_PROGRAMS").map_or(ours, PathBuf::from);
    let mut amiss = Vec::new();
    for name in ["tornado", "firestorm", "rain"] {
        for entry in fs::read_dir(root.join(name)).unwrap() {
            let path = entry.unwrap().path();
            let found = with_problem!(problems::find(name).unwrap(), P => statuses::<P>(&path));
            if found != [Status::Right; 5] {
                amiss.push(format!("{}: {found:?}", path.display()));
            }
        }
    }
    assert!(amiss.is_empty(), "{amiss:#?}");
}
