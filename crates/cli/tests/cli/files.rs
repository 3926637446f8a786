//! The user's files: those that a command writes, and folders of tests.

use std::fs::{self, File};

use crate::support::*;

const RAIN: &str = "2 1\n0 0\n0 0\n1 1\n";

#[test]
fn a_page_never_replaces_its_input() {
    let dir = TestDir::with("in.html", RAIN);
    fs::hard_link(dir.path("in.html"), dir.path("twin")).unwrap();
    for line in ["in.html", "in.html -o ./in.html", "twin -o in.html", "-o in.html"] {
        let mut command = dir.command(&format!("view rain --force {line}"));
        let ran =
            Ran::from(command.stdin(File::open(dir.path("in.html")).unwrap()).output().unwrap());
        assert_has(&ran.error(), "is a file that this command reads");
        assert_eq!(dir.read("in.html"), RAIN);
    }
}

#[cfg(unix)]
#[test]
fn a_page_is_written_through_a_link_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let dir = TestDir::with("in", RAIN);
    dir.write("pages/old.html", "old");
    let target = dir.path("pages/old.html");
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("old.html", dir.path("pages/link")).unwrap();
    dir.run("view rain in -o pages/link --force").exits(0);

    let page = dir.run("view rain in -o -").exits(0);
    assert_eq!(dir.read("pages/old.html"), page);
    assert_eq!(fs::metadata(target).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(names_in(&dir.path("pages")), ["link", "old.html"]);
    assert_eq!(dir.run("view rain in -o /dev/stdout").exits(0), page);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_page() {
    let dir = TestDir::with("in", RAIN);
    dir.write("in.html", "old");
    let script = "trap '' XFSZ; ulimit -f 2; exec \"$0\" view rain in --force --lang en";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, SHARK]).current_dir(dir.path(""));
    assert_has(&feed(&mut shell, "").error(), "cannot write in.html");
    assert_eq!(dir.read("in.html"), "old");
    assert_eq!(names_in(&dir.path("")), ["in", "in.html"]);
}
