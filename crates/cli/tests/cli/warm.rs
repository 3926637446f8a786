//! `shark judge` gives the same verdicts when small cases run in a runtime that has started.

use crate::support::*;

const FEW: &str = "--stress 0 --time-limit 20";

#[cfg(unix)]
#[test]
fn most_python_cases_share_a_few_processes() {
    needs!(PYTHON);
    let dir = TestDir::new();
    let log = dir.path("runs");
    let note = format!(
        "import os\nprint(os.path.exists('.shark-in'), file=open({:?}, 'a'), flush=True)\n",
        log.display()
    );
    dir.write("a.py", note + RAIN_PY);
    dir.run(&format!("judge rain a.py {FEW}")).exits(0);
    let runs = dir.read("runs");
    let warm = runs.matches("True").count();
    let fresh = runs.matches("False").count();
    assert!(fresh > 0 && warm > 2 * fresh, "{warm} warm and {fresh} fresh");
}

#[cfg(unix)]
#[test]
fn a_program_that_is_right_only_when_warm_is_rejected() {
    needs!(PYTHON);
    let source = format!("import os\nos.stat('.shark-in')\n{RAIN_PY}");
    assert_eq!(judged("rain", "a.py", source, FEW)["verdict"], "runtime-error");
}

#[cfg(unix)]
#[test]
fn a_program_that_is_wrong_only_when_warm_is_accepted() {
    needs!(PYTHON);
    let source = format!("import os\nassert not os.path.exists('.shark-in')\n{RAIN_PY}");
    assert_eq!(judged("rain", "a.py", source, FEW)["verdict"], "accepted");
}

#[test]
fn java_with_static_state_is_accepted_and_leaves_nothing() {
    needs!(JAVA);
    let counted = "public class Main {
        static { if (++Runs.count > 1) System.exit(1); }
        static class Runs { static int count; }";
    let source = edited(TORNADO_JAVA, &[("public class Main {", counted)]);
    assert_eq!(judged("tornado", "Main.java", source, FEW)["verdict"], "accepted");
}
