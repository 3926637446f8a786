//! `--help`, and its Korean. The English stands beside each flag, and is the key to its translation.

use std::io::Write;

use anyhow::{Result, bail};
use clap::builder::StyledStr;
use clap::{Arg, Command};
use shark_core_grid::Lang;

use super::{Status, usage_error};
use crate::term::lang::lang;
use crate::term::layout::{fitted, stderr_width};
use crate::term::output;

/// clap's own words, which it adds as it lays out the help.
const CLAP_WORDS: &[(&str, &str)] = &[
    ("Usage:", "사용법:"),
    ("Commands:", "명령:"),
    ("Arguments:", "인자:"),
    ("Options:", "옵션:"),
    ("Examples:", "예:"),
    ("Example:", "예:"),
    ("[default:", "[기본값:"),
    ("[possible", "[가능한"),
    ("values:", "값:"),
    ("[alias:", "[별칭:"),
    ("[aliases:", "[별칭:"),
    ("Print help (see a summary with '-h')", "도움말"),
    ("Print help (see more with '--help')", "도움말"),
    ("Print help", "도움말"),
    (
        "Print this message or the help of the given subcommand(s)",
        "이 도움말이나 명령별 도움말을 보여 줍니다",
    ),
    ("Print version", "버전"),
];

const KOREAN: &[(&str, &str)] = &[
    ("The input [default: standard input]", "입력 파일 [기본값: 표준 입력]"),
    // view
    ("Write a page that plays the simulation", "과정을 재생해 볼 수 있는 웹 페이지를 만듭니다"),
    (
        "Where to write the page; - is standard output [default: FILE's name with .html, here]",
        "저장할 파일. -는 표준 출력입니다 [기본값: 현재 폴더의 입력 파일 이름.html]",
    ),
    ("Only these steps: A..B, A.., ..B or A", "몇 번째 이동(시전)을 담을지: A..B, A.., ..B 또는 A"),
    ("Overwrite PAGE even if shark did not write it", "shark가 만든 페이지가 아니어도 덮어씁니다"),
];

fn korean(english: &str) -> Option<&'static str> {
    KOREAN.iter().find(|(key, _)| *key == english).map(|(_, korean)| *korean)
}

fn translated(text: &StyledStr) -> String {
    let english = text.to_string();
    korean(&english).map_or(english, String::from)
}

/// `command` and all below it, with our words in Korean.
pub fn in_korean(mut command: Command) -> Command {
    if let Some(about) = command.get_about().map(translated) {
        command = command.about(about);
    }
    if let Some(examples) = command.get_after_help().map(StyledStr::to_string) {
        let lines: Vec<String> = examples.lines().map(example_in_korean).collect();
        command = command.after_help(lines.join("\n"));
    }
    command.mut_args(arg_in_korean).mut_subcommands(in_korean)
}

/// An example is a command, and perhaps after two spaces what it does.
fn example_in_korean(line: &str) -> String {
    let words = line.rsplit("  ").next().unwrap_or(line);
    korean(words).map_or(line.into(), |korean| line.replace(words, korean))
}

fn arg_in_korean(arg: Arg) -> Arg {
    let Some(help) = arg.get_help().map(translated) else { return arg };
    // A value's own help cannot be replaced, so the Korean for its flag tells of the values.
    let has_value_help = arg.get_possible_values().iter().any(|value| value.get_help().is_some());
    let arg = arg.help(help);
    if has_value_help { arg.hide_possible_values(true).hide_default_value(true) } else { arg }
}

/// Shows the help, the version or the usage error that clap has `stopped` for.
pub fn show(stopped: &clap::Error) -> Result<Status> {
    if lang() == Lang::Ko
        && let Some(message) = usage_error::in_korean(stopped)
    {
        bail!(message);
    }
    let is_error = stopped.use_stderr();
    let has_colors =
        if is_error { console::colors_enabled_stderr() } else { console::colors_enabled() };
    let styled = stopped.render();
    let mut text = if has_colors { styled.ansi().to_string() } else { styled.to_string() };
    if lang() == Lang::Ko {
        for (english, korean) in CLAP_WORDS {
            text = text.replace(english, korean);
        }
    }
    if is_error {
        // If standard error fails, there is nowhere left to say so.
        let _ = std::io::stderr().write_all(fitted(&text, stderr_width()).as_bytes());
        std::process::exit(stopped.exit_code());
    }
    output::print(&text)?;
    Ok(Status::Positive)
}
