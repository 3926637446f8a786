//! A folder to run `shark` in, and the programs and inputs that the tests share.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, fs, thread};

use serde_json::Value;
use shark_core_grid::testing::announce;
pub use shark_core_grid::testing::skip;
use tempfile::TempDir;

pub const SHARK: &str = env!("CARGO_BIN_EXE_shark");
pub const PROBLEMS: [&str; 3] = ["tornado", "firestorm", "rain"];

pub const TORNADO_JAVA: &str = include_str!("../programs/Main.java");
pub const FIRESTORM_PY: &str = include_str!("../programs/firestorm.py");
pub const RAIN_PY: &str = include_str!("../programs/rain.py");
pub const TORNADO_CPP: &str = include_str!("../programs/tornado.cpp");
pub const FIRESTORM_CPP: &str = include_str!("../programs/firestorm.cpp");
pub const RAIN_CPP: &str = include_str!("../programs/rain.cpp");

/// Far more than any test takes on a slow and busy machine.
const TIME_OUT: Duration = Duration::from_secs(15 * 60);

/// A working folder, with a temporary folder of its own beside it. A test that holds one for longer
/// than [`TIME_OUT`] ends the whole run, whatever it waits for.
pub struct TestDir {
    root: TempDir,
    _watchdog: Sender<()>,
}

/// Ends the run unless the sender is dropped in time. A blocked thread cannot be made to panic.
fn watchdog() -> Sender<()> {
    let (sender, dropped) = mpsc::channel();
    let test = thread::current().name().unwrap_or_default().to_owned();
    let watch = move || {
        if dropped.recv_timeout(TIME_OUT) == Err(RecvTimeoutError::Timeout) {
            announce("TIMED OUT", &format!("still running after {TIME_OUT:?}"));
            std::process::exit(101);
        }
    };
    thread::Builder::new().name(test).spawn(watch).unwrap();
    sender
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl TestDir {
    pub fn new() -> Self {
        let dir = Self { root: tempfile::tempdir().unwrap(), _watchdog: watchdog() };
        fs::create_dir(dir.path("")).unwrap();
        fs::create_dir(dir.temp()).unwrap();
        dir
    }

    pub fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let dir = Self::new();
        dir.write(name, bytes);
        dir
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    pub fn temp(&self) -> PathBuf {
        self.root.path().join("temp")
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program that `compiler` builds from the C++ file `name`.
    #[track_caller]
    pub fn compile(&self, compiler: &Path, name: &str) -> PathBuf {
        let mut command = Command::new(compiler);
        command.args(["-std=c++17", "-o", "a.exe", name]).current_dir(self.path(""));
        feed(&mut command, "").exits(0);
        self.path("a.exe")
    }

    /// `shark` with the words of `line`, in English.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(SHARK);
        command.args(line.split_whitespace());
        command
    }

    /// Any program, started as `shark` is.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path(""));
        command.env("SHARK_LANG", "en").env_remove("CLICOLOR_FORCE");
        command.env("SHARK_CACHE", env!("CARGO_TARGET_TMPDIR"));
        for name in ["TMPDIR", "TMP", "TEMP"] {
            command.env(name, self.temp());
        }
        command
    }

    /// `line` as typed into `shell`, which has `shark` on its PATH.
    pub fn typed(&self, shell: &Path, line: &str) -> Ran {
        let path = env::var_os("PATH").unwrap();
        let own = std::path::absolute(SHARK).unwrap().with_file_name("");
        let folders = [own].into_iter().chain(env::split_paths(&path));
        let mut command = self.program(shell);
        command.env("PATH", env::join_paths(folders).unwrap());
        #[cfg(unix)]
        command.args(["-c", line]);
        #[cfg(windows)]
        {
            std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/c {line}"));
            // Wine's cmd.exe makes a pipe of a file in TMP, and loses it if the path has a space.
            command.env("TMP", Path::new(&env::var_os("SystemRoot").unwrap()).join("Temp"));
        }
        feed(&mut command, "")
    }

    pub fn run(&self, line: &str) -> Ran {
        feed(&mut self.command(line), "")
    }
}

impl Ran {
    /// Standard output, once the exit code is `code`.
    #[track_caller]
    pub fn exits(self, code: i32) -> String {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Standard error, once it is seen to end as every error does.
    #[track_caller]
    pub fn error(self) -> String {
        assert_eq!(self.code, 2, "{}{}", self.stdout, self.stderr);
        assert_eq!(self.stdout, "", "{}", self.stderr);
        self.stderr
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output.status.code().unwrap();
        Self { code, stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

/// Runs `command` with `input` on a pipe.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let input = input.as_ref();
    let _watchdog = watchdog();
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap().into()
    })
}

pub fn shark(line: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(&mut TestDir::new().command(line), input)
}

/// The names in a folder, in order.
pub fn names_in(dir: &Path) -> Vec<String> {
    let names = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// `source` with each text, which it must hold, replaced.
#[track_caller]
pub fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    let mut source = source.to_owned();
    for (from, to) in edits {
        assert!(source.contains(from), "no {from:?} to replace");
        source = source.replace(from, to);
    }
    source
}

/// Asserts that `text` holds `part`, wherever its lines were wrapped.
#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(unwrapped(text).contains(&unwrapped(part)), "no {part:?} in:\n{text}");
}

/// The first of `tools` that works. Without one, says that the test is skipped, or fails it if
/// `SHARK_TEST_ALL` is set.
pub fn tool(tools: &[&str]) -> Option<PathBuf> {
    let found = tools.iter().flat_map(which::which).find(|tool| works(tool));
    if found.is_none() {
        skip(&tools.join(" or "));
    }
    found
}

/// Windows and macOS have stubs for tools that are not installed.
fn works(tool: &Path) -> bool {
    ["--version", "-version", "--help"].iter().any(|flag| {
        let _watchdog = watchdog();
        let output = Command::new(tool).arg(flag).output();
        output.is_ok_and(|output| output.status.success())
    })
}

/// Whether the test must be skipped because this is Wine, where it cannot run for that `reason`.
pub fn skipped_under_wine(reason: &str) -> bool {
    let is_wine = cfg!(windows) && env::var_os("SHARK_WINE").is_some();
    if is_wine {
        announce("SKIPPED", reason);
    }
    is_wine
}

pub const CPP: &[&str] = &["g++", "clang++"];
pub const JAVA: &[&str] = &["javac"];
pub const PYTHON: &[&str] = &["python3", "python", "py"];

/// The path of a tool, or else the end of the test.
macro_rules! needs {
    ($tools:expr) => {
        match $crate::support::tool($tools) {
            Some(tool) => tool,
            None => return,
        }
    };
}
pub(crate) use needs;

/// The JSON report on `source`, saved as `name`, once the judge is seen to leave no file behind. No
/// fix is searched for.
#[track_caller]
pub fn judged(problem: &str, name: &str, source: impl AsRef<[u8]>, flags: &str) -> Value {
    let dir = TestDir::with(name, source);
    let flags = flags.replace("--no-fix", "");
    let mut command = dir.command(&format!("judge {problem} --format json --no-fix {flags}"));
    // The flags may name standard input, which then holds a small case.
    let input = shark(&format!("gen {problem}"), "").exits(0);
    let ran = feed(command.arg(name).env("LC_ALL", "C"), input);
    let report = ran.json();
    assert_eq!(ran.code, i32::from(report["verdict"] != "accepted"));
    assert_eq!(names_in(&dir.path("")).len(), 1);
    assert_eq!(names_in(&dir.temp()), [""; 0]);
    report
}

/// The flags that judge one small case and no more.
pub const ONCE: &str = "--input -";
