//! Words of a command line, as a user would type them.

use std::path::Path;

use super::layout::printable;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quoting {
    /// sh and its kin, and fish.
    Unix,
    Cmd,
    PowerShell,
}

/// `word` in a form that every shell takes, or where there is none, in that of the user's shell.
pub fn quoted(word: &str) -> String {
    quoted_for(&printable(word), users_shell())
}

/// The same for a path, which must not look like a flag.
pub fn quoted_path(path: &Path) -> String {
    let mut path = path.to_string_lossy().into_owned();
    if cfg!(windows) && !path.starts_with(r"\\?\") {
        // Git Bash would drop a backslash.
        path = path.replace('\\', "/");
    }
    if path.starts_with('-') {
        path.insert_str(0, "./");
    }
    quoted(&path)
}

fn users_shell() -> Quoting {
    let is_set = |name| std::env::var_os(name).is_some();
    // Git Bash sets MSYSTEM, and cmd.exe sets PROMPT.
    if !cfg!(windows) || is_set("MSYSTEM") {
        Quoting::Unix
    } else if is_set("PROMPT") {
        Quoting::Cmd
    } else {
        Quoting::PowerShell
    }
}

fn quoted_for(word: &str, shell: Quoting) -> String {
    let is_bare = |c: char| c.is_alphanumeric() || "_-./:+".contains(c);
    // PowerShell would split `-a.b` and `-a:b`.
    let splits = word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(is_bare) && !splits {
        return word.into();
    }
    // Double quotes are the only ones that all shells share, but each acts on some of these in them.
    if !word.contains(['"', '$', '`', '\\', '!', '%', '“', '”', '„']) {
        return format!("\"{word}\"");
    }
    match shell {
        Quoting::Unix => {
            single_quoted(word, |c| matches!(c, '\'' | '\\').then(|| format!("'\\{c}'")))
        }
        Quoting::PowerShell => {
            single_quoted(word, |c| "'‘’‚‛".contains(c).then(|| format!("{c}{c}")))
        }
        Quoting::Cmd => for_cmd(word),
    }
}

fn single_quoted(word: &str, escape: fn(char) -> Option<String>) -> String {
    let inside: String = word.chars().map(|c| escape(c).unwrap_or_else(|| c.into())).collect();
    format!("'{inside}'")
}

/// Only outside quotes can cmd.exe be kept from a `%`. Backslashes before a quote count double.
fn for_cmd(word: &str) -> String {
    let mut quoted = String::from('"');
    let mut backslashes = 0;
    for c in word.chars() {
        match c {
            '"' => quoted += &format!("{}\"\"", "\\".repeat(backslashes)),
            '%' => quoted += &format!("{}\"^%\"", "\\".repeat(backslashes)),
            _ => quoted.push(c),
        }
        backslashes = if c == '\\' { backslashes + 1 } else { 0 };
    }
    quoted + &"\\".repeat(backslashes) + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn most_words_have_one_form_for_every_shell() {
        for shell in [Quoting::Unix, Quoting::Cmd, Quoting::PowerShell] {
            assert_eq!(quoted_for("풀이/a-1.py", shell), "풀이/a-1.py");
            assert_eq!(quoted_for("kim's [1] & 2.py", shell), "\"kim's [1] & 2.py\"");
            assert_eq!(quoted_for("-Dfile.encoding", shell), "\"-Dfile.encoding\"");
            assert_eq!(quoted_for("", shell), "\"\"");
        }
    }

    #[test]
    fn the_rest_are_escaped_as_each_shell_documents() {
        let word = r"it's $a %b% c\";
        assert_eq!(quoted_for(word, Quoting::Unix), r"'it'\''s $a %b% c'\\''");
        assert_eq!(quoted_for(word, Quoting::PowerShell), r"'it''s $a %b% c\'");
        assert_eq!(quoted_for(word, Quoting::Cmd), r#""it's $a "^%"b"^%" c\\""#);
    }

    #[test]
    fn a_path_never_looks_like_a_flag() {
        assert_eq!(quoted_path(Path::new("-x.in")), "./-x.in");
    }
}
