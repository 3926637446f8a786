//! The characters that numbers are made of, and those that stand between them.

/// The value of a word, at most `u64::MAX`, if it is a whole number.
pub fn value(word: &str) -> Option<u64> {
    let digits = word.strip_prefix(['+', '＋']).unwrap_or(word);
    let mut digits = digits.chars().filter(|&c| !is_invisible(c)).peekable();
    digits.peek()?;
    digits
        .try_fold(0_u64, |value, c| Some(value.saturating_mul(10).saturating_add(digit(c)?.into())))
}

fn digit(c: char) -> Option<u32> {
    if ('０'..='９').contains(&c) { Some(c as u32 - '０' as u32) } else { c.to_digit(10) }
}

pub fn is_digit(c: char) -> bool {
    digit(c).is_some()
}

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn is_punctuation(c: char) -> bool {
    matches!(c, ',' | '，' | ';' | '[' | '(' | '{') || is_closing_bracket(c)
}

pub fn is_closing_bracket(c: char) -> bool {
    matches!(c, ']' | ')' | '}')
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '\'' | '"' | '`' | '‘' | '’' | '“' | '”')
}
