//! The examples in the README and the docs, run as they stand.
//!
//! In a `console` block, each `$ ` line is run and must print the lines below it, where a line of
//! `...` stands for any number of lines. A `diff` block edits `main.py`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::support::*;

/// A reader at a copy of the repository.
struct Reader {
    dir: TestDir,
    cwd: String,
    python: PathBuf,
}

impl Reader {
    fn new(python: PathBuf) -> Self {
        let dir = TestDir::new();
        for folder in ["docs/examples", "fixtures/tornado", "fixtures/firestorm", "fixtures/rain"] {
            for name in names_in(&repository(folder)) {
                let path = format!("{folder}/{name}");
                dir.write(&path, fs::read(repository(&path)).unwrap());
            }
        }
        Self { dir, cwd: ".".into(), python }
    }

    /// What a terminal shows for a pipeline.
    fn run(&mut self, line: &str) -> String {
        let (mut errors, mut piped) = (String::new(), String::new());
        for (program, rest) in line.split(" | ").map(|part| part.split_once(' ').unwrap()) {
            let path = format!("{}/{rest}", self.cwd);
            match program {
                "cd" => self.cwd = path,
                "cat" => piped = self.dir.read(&path),
                "echo" => piped = format!("{rest}\n"),
                "shark" | "python" => {
                    let mut command = self.dir.command(rest);
                    if program == "python" {
                        command = Command::new(&self.python);
                        command.arg(rest);
                    }
                    let ran = feed(command.current_dir(self.dir.path(&self.cwd)), &piped);
                    (errors, piped) = (errors + &ran.stderr, ran.stdout);
                }
                _ => panic!("cannot run {line:?}"),
            }
        }
        errors + &piped
    }

    fn edit(&self, diff: &str) {
        let without = |sign| {
            let lines = diff.lines().filter(|line| !line.starts_with(sign));
            lines.map(|line| format!("{}\n", &line[1..])).collect::<String>()
        };
        let path = format!("{}/main.py", self.cwd);
        self.dir.write(&path, edited(&self.dir.read(&path), &[(&without('+'), &without('-'))]));
    }
}

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    // The time and memory used differ from run to run.
    let steady =
        |line: &str| line.replace(|c: char| c.is_ascii_digit() && line.ends_with(" MB"), "");
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skip| fits(rest, &printed[skip..])),
        ([line, shown @ ..], [other, printed @ ..]) => {
            steady(line) == steady(other) && fits(shown, printed)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

#[test]
fn every_example_prints_what_is_shown() {
    let python = needs!(PYTHON);
    let docs = names_in(&repository("docs")).into_iter().filter(|name| name.ends_with(".md"));
    for page in docs.map(|name| format!("docs/{name}")).chain(["README.md".into()]) {
        let text = fs::read_to_string(repository(&page)).unwrap();
        let (mut reader, mut commands) = (Reader::new(python.clone()), 0);
        for block in text.split("```").skip(1).step_by(2) {
            if let Some(diff) = block.strip_prefix("diff\n") {
                reader.edit(diff);
            }
            for example in block.strip_prefix("console").unwrap_or_default().split("\n$ ").skip(1) {
                let shown: Vec<&str> = example.lines().collect();
                let printed = reader.run(shown[0]);
                let lines: Vec<&str> = printed.lines().collect();
                assert!(fits(&shown[1..], &lines), "{page}: {} prints:\n{printed}", shown[0]);
                commands += 1;
            }
        }
        assert_eq!(commands, text.matches("\n$ ").count(), "{page} has an example that is not run");
    }
}
