//! Words of a command line, as a user would type them.

use super::layout::printable;

/// `word` as a user would type it, in a form that sh and PowerShell both take.
pub fn quoted(word: &str) -> String {
    let bare = |c: char| c.is_alphanumeric() || "_-./:=+".contains(c) || c == '\\' && cfg!(windows);
    let word = printable(word);
    if !word.is_empty() && word.chars().all(bare) {
        return word;
    }
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { "'\\''" }))
}
