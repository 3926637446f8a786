//! Names in ASCII, for tools that cannot open a file named in Hangul: Java under `LC_ALL=C`, and
//! GCC on Windows.

use std::collections::BTreeSet;

/// `name` with `_uXXXX` for each letter outside ASCII.
pub fn escape(name: &str) -> String {
    name.chars().map(escape_letter).collect()
}

fn escape_letter(letter: char) -> String {
    if letter.is_ascii() { letter.into() } else { format!("_u{:04X}", u32::from(letter)) }
}

/// `message` with the escapes of `letters` undone.
pub fn unescape(message: &str, letters: &BTreeSet<char>) -> String {
    let mut message = message.to_owned();
    if message.contains("_u") {
        for &letter in letters {
            message = message.replace(&escape_letter(letter), &letter.to_string());
        }
    }
    message
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_letters_are_restored() {
        assert_eq!(escape("a비.h"), "a_uBE44.h");
        assert_eq!(unescape("a_uBE44.h _uAC00", &['비'].into()), "a비.h _uAC00");
    }
}
