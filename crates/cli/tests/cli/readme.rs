//! The examples in the README and the docs, run as they stand, and the links between the pages.
//!
//! In a `console` block, each `$ ` line is run and must print the lines below it, where a line of
//! `...` stands for any number of lines. A `diff` block edits `main.py`.

use std::fs;

use crate::support::*;

/// The one example that is meant to run out of time.
const TOO_SLOW: &str = "slow.py";

/// A reader at a copy of the repository, whose system speaks the language of the page.
struct Reader {
    dir: TestDir,
    cwd: String,
    lang: &'static str,
}

impl Reader {
    fn new(page: &str) -> Self {
        let dir = TestDir::new();
        for path in files_under("docs/examples").into_iter().chain(files_under("fixtures")) {
            dir.write(&path, fs::read(repository(&path)).unwrap());
        }
        let lang = if page.ends_with(".ko.md") { "ko" } else { "en" };
        Self { dir, cwd: ".".into(), lang }
    }

    /// What a terminal shows for a pipeline.
    fn run(&mut self, line: &str) -> String {
        let (mut errors, mut piped) = (String::new(), String::new());
        for (program, rest) in line.split(" | ").map(|part| part.split_once(' ').unwrap()) {
            match program {
                "cd" => self.cwd = format!("{}/{rest}", self.cwd),
                "echo" => piped = format!("{rest}\n"),
                "shark" => {
                    let mut command = self.dir.command(rest);
                    command.env("SHARK_LANG", self.lang);
                    let judges = rest.starts_with("judge ") || rest.starts_with("view ");
                    if judges && !rest.contains(TOO_SLOW) {
                        // A slow machine must give the same verdict.
                        command.args(["--time-limit", "9"]);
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

/// Paths from the repository's root, as `folder` is.
fn files_under(folder: &str) -> Vec<String> {
    let mut files = Vec::new();
    for name in names_in(&repository(folder)) {
        let path = format!("{folder}/{name}");
        if repository(&path).is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

fn pages_under(folder: &str) -> Vec<String> {
    files_under(folder).into_iter().filter(|path| path.ends_with(".md")).collect()
}

/// `line` without the figures that differ from run to run: times, memory and shares of the time.
fn steady(line: &str) -> String {
    let mut words = Vec::new();
    for word in line.replace('\\', "/").split_whitespace() {
        let is_time = word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('.');
        if is_time || word.contains('%') || line.ends_with(" MB") {
            words.push(word.replace(|c: char| c.is_ascii_digit(), ""));
        } else {
            words.push(word.to_owned());
        }
    }
    words.join(" ")
}

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skip| fits(rest, &printed[skip..])),
        ([line, shown @ ..], [other, printed @ ..]) => {
            steady(line) == steady(other) && fits(shown, printed)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

fn run_examples(page: &str) {
    let text = fs::read_to_string(repository(page)).unwrap();
    let (mut reader, mut commands) = (Reader::new(page), 0);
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

#[test]
fn the_readme_prints_what_is_shown() {
    needs!(PYTHON);
    run_examples("README.md");
}

#[test]
fn the_reference_prints_what_is_shown() {
    for page in pages_under("docs/reference") {
        run_examples(&page);
    }
}

#[test]
#[ignore = "slow"]
fn the_guide_prints_what_is_shown() {
    needs!(PYTHON);
    run_examples("docs/guide.md");
}

#[test]
#[ignore = "slow"]
fn the_korean_pages_print_what_is_shown() {
    needs!(PYTHON);
    run_examples("docs/README.ko.md");
    run_examples("docs/guide.ko.md");
}

/// The name by which a link reaches a heading.
fn anchor(heading: &str) -> String {
    let title = heading.trim_start_matches('#').trim().to_lowercase();
    title.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "").replace(' ', "-")
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in pages_under("docs").into_iter().chain(["README.md".into()]) {
        let page = repository(&page);
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?} links to {link}");
            if !heading.is_empty() {
                let target = fs::read_to_string(target).unwrap();
                let mut headings = target.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|it| anchor(it) == heading), "{page:?} links to {link}");
            }
        }
    }
}
