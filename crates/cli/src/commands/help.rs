//! Shows `--help` and usage errors, with clap's own words in Korean if need be.

use std::io::Write;

use anyhow::{Result, bail};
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
