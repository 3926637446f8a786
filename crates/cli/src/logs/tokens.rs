//! The pieces of one line of debug output.

use super::log::Style;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    Number(f64),
    Open(Style),
    Close,
    Word,
    /// Any other sign that is no separator, such as `:` or `=`.
    Sign,
}

/// The tokens of `line`. Spaces, commas, quotes and a table's borders only separate them.
pub(super) fn tokens(line: &str) -> impl Iterator<Item = Token> {
    // One bar sets off a row's label; more are a table's borders.
    let bars_separate = line.matches('|').nth(1).is_some();
    let is_separator =
        move |c: char| c.is_whitespace() || ",;'\"│".contains(c) || (c == '|' && bars_separate);
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let (token, length) = numpy_scalar(rest).or_else(|| token(rest))?;
        rest = &rest[length..];
        Some(token)
    })
}

/// The token at the start of `text`, and its length.
fn token(text: &str) -> Option<(Token, usize)> {
    let first = text.chars().next()?;
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '-' | '+' | '.' | '_');
    let word = &text[..text.find(|c| !in_word(c)).unwrap_or(text.len())];
    let token = match first {
        '[' | '{' => Token::Open(Style::List),
        '(' => Token::Open(Style::Tuple),
        ']' | '}' | ')' => Token::Close,
        _ if word.contains(char::is_alphanumeric) => {
            number(word).map_or(Token::Word, Token::Number)
        }
        _ => Token::Sign,
    };
    Some((token, word.len().max(first.len_utf8())))
}

/// A number as any language prints it: also `2.`, `1e+06`, `NaN`, and JavaScript's `3n`.
fn number(word: &str) -> Option<f64> {
    let number: f64 = word.parse().ok().or_else(|| word.strip_suffix('n')?.parse().ok())?;
    // Adding zero turns -0 into 0.
    Some(number + 0.0)
}

/// numpy 2 prints an element of a list as `np.int64(3)`.
fn numpy_scalar(text: &str) -> Option<(Token, usize)> {
    let rest = text.strip_prefix("np.")?.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let inside = rest.strip_prefix('(')?;
    let (token @ Token::Number(_), length) = token(inside)? else { return None };
    let after = inside[length..].strip_prefix(')')?;
    Some((token, text.len() - after.len()))
}

#[cfg(test)]
mod tests {
    use super::Token::{Close, Number, Open, Sign, Word};
    use super::*;

    fn all(line: &str) -> Vec<Token> {
        tokens(line).collect()
    }

    #[test]
    fn numbers_are_read_as_each_language_prints_them() {
        let numbers = [1.0, -2.0, 2.5, 3.0, 4.0, 1e6, 5.0, 6.0].map(Number);
        assert_eq!(all("1\t-2, 2.5 3. 4n 1e+06 np.int64(5) np.float64(6.0)"), numbers);
        assert!(matches!(all("NaN")[..], [Number(it)] if it.is_nan()));
        assert!(matches!(all("-0.0")[..], [Number(it)] if it.is_sign_positive()));
    }

    #[test]
    fn digits_in_a_word_are_no_number() {
        assert_eq!(all("2번째 step_1 --- ()"), [Word, Word, Sign, Open(Style::Tuple), Close]);
    }
}
