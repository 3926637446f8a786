//! Long text through the user's pager.

use std::borrow::Cow;
use std::env;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use anyhow::Result;
use console::strip_ansi_codes;

use super::interrupt::catch_interrupts;
use super::layout::terminal_height;
use super::output;

/// How a shell says that it could not start a command.
const NOT_STARTED: [i32; 2] = [126, 127];

/// Shows `text` in the pager if it is taller than the terminal, and otherwise prints it.
pub fn page(text: &str) -> Result<()> {
    let is_tall = terminal_height().is_some_and(|height| text.lines().count() >= height);
    if is_tall && let Some(pager) = pager() {
        // Ctrl-C is the pager's to handle. If we left, it would share the terminal with the shell.
        catch_interrupts()?;
        if show(&pager, text).is_ok() {
            return Ok(());
        }
    }
    output::print(text)
}

/// `PAGER`, else `less` or `more`. An empty `PAGER` turns paging off.
fn pager() -> Option<String> {
    if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return None;
    }
    let installed = || ["less", "more"].into_iter().find(|name| which::which(name).is_ok());
    let pager = env::var("PAGER").ok().or_else(|| installed().map(Into::into));
    pager.filter(|pager| !pager.trim().is_empty())
}

/// Fails only if the text was not shown.
fn show(pager: &str, text: &str) -> io::Result<()> {
    let text = if is_named(pager, "less") { text.into() } else { strip_ansi_codes(text) };
    let bytes = encoded_for(pager, &text).ok_or(io::ErrorKind::InvalidData)?;
    // R shows colours. Unless the user has chosen, X leaves the text on the screen.
    let options = env::var("LESS").unwrap_or_else(|_| "-FX".into());
    let mut command = command(pager)?;
    command.env("LESS", format!("-R {options}")).stdin(Stdio::piped());
    if env::var_os("LESSCHARSET").is_none() {
        // Otherwise Hangul comes as byte codes where the locale is C.
        command.env("LESSCHARSET", "utf-8");
    }
    let mut child = command.spawn()?;
    if let Some(mut pipe) = child.stdin.take() {
        // This fails when the user quits early.
        let _ = pipe.write_all(&bytes);
    }
    match child.wait()?.code() {
        Some(code) if NOT_STARTED.contains(&code) => Err(io::ErrorKind::NotFound.into()),
        _ => Ok(()),
    }
}

/// Whether the command line `pager` starts the program `name`, by any path.
fn is_named(pager: &str, name: &str) -> bool {
    pager.split([' ', '/', '\\', '.', '"', '\'']).any(|part| part.eq_ignore_ascii_case(name))
}

#[cfg(unix)]
fn command(pager: &str) -> io::Result<Command> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", pager]);
    Ok(command)
}

/// `pager` is a path, which may have spaces in it, or a program and its arguments.
#[cfg(windows)]
fn command(pager: &str) -> io::Result<Command> {
    use std::os::windows::process::CommandExt;

    if let Ok(program) = which::which(pager) {
        return Ok(Command::new(program));
    }
    let split = match pager.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"'),
        None => pager.split_once(' '),
    };
    let (name, arguments) = split.ok_or(io::ErrorKind::NotFound)?;
    let mut command = Command::new(which::which(name).map_err(io::Error::other)?);
    command.raw_arg(arguments);
    Ok(command)
}

/// Windows' `more` reads a pipe in the console's code page. Any other pager reads UTF-8.
fn encoded_for<'a>(pager: &str, text: &'a str) -> Option<Cow<'a, [u8]>> {
    match console_code_page().filter(|_| is_named(pager, "more")) {
        Some(code_page) => in_code_page(text, code_page),
        None => Some(text.as_bytes().into()),
    }
}

/// `None` if a letter would be lost.
fn in_code_page(text: &str, code_page: u32) -> Option<Cow<'_, [u8]>> {
    const KOREAN: u32 = 949;
    const UTF_8: u32 = 65001;
    if code_page == KOREAN {
        let (bytes, _, has_losses) = encoding_rs::EUC_KR.encode(text);
        return (!has_losses).then_some(bytes);
    }
    (code_page == UTF_8 || text.is_ascii()).then_some(text.as_bytes().into())
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn console_code_page() -> Option<u32> {
    // SAFETY: the call takes nothing and only reads the console's state.
    Some(unsafe { windows_sys::Win32::System::Console::GetConsoleOutputCP() })
}

#[cfg(not(windows))]
fn console_code_page() -> Option<u32> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pager_is_known_by_any_path() {
        assert!(is_named("/usr/bin/less -S", "less"));
        assert!(is_named(r"C:\Windows\System32\MORE.COM", "more"));
        assert!(!is_named("jless", "less"));
    }

    #[test]
    fn text_goes_to_more_only_if_its_code_page_has_every_letter() {
        assert_eq!(in_code_page("예제", 949).as_deref(), Some(&b"\xbf\xb9\xc1\xa6"[..]));
        assert_eq!(in_code_page("예제", 65001).as_deref(), Some("예제".as_bytes()));
        assert_eq!(in_code_page("rain", 437).as_deref(), Some(&b"rain"[..]));
        assert_eq!(in_code_page("예제", 437), None);
    }
}
