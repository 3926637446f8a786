//! Makes a line fit a width, by breaking it or by cutting out its middle. Hangul takes two columns.

use console::{measure_text_width, strip_ansi_codes};
use textwrap::{Options, WordSplitter};

const ELLIPSIS: &str = "...";
/// A space that no line breaks at.
const GLUE: &str = "\u{a0}";

/// `line` in pieces of at most `width` columns. It breaks only at spaces, so one long word can be
/// wider.
pub fn break_line(line: &str, width: usize) -> Vec<String> {
    let glued = phrases(line, width).into_iter().map(|phrase| phrase.replace(' ', GLUE));
    let glued = Vec::from_iter(glued).join(" ");
    let options = Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&glued, options).iter().map(|line| line.replace(GLUE, " ")).collect()
}

/// The words of `line`, with those that belong together joined as long as they fit `width`.
fn phrases(line: &str, width: usize) -> Vec<String> {
    let mut phrases: Vec<String> = Vec::new();
    for word in line.split(' ') {
        match phrases.last_mut() {
            Some(phrase)
                if belong_together(&strip_ansi_codes(phrase), &strip_ansi_codes(word))
                    && measure_text_width(phrase) + 1 + measure_text_width(word) <= width =>
            {
                phrase.extend([" ", word]);
            }
            _ => phrases.push(word.into()),
        }
    }
    phrases
}

/// Whether a break between `phrase` and the `next` word would split a quoted command, a flag and
/// its value, a coordinate or a formula.
fn belong_together(phrase: &str, next: &str) -> bool {
    let last = phrase.rsplit(' ').next().unwrap_or(phrase);
    let in_backticks = phrase.matches('`').count() % 2 == 1;
    let is_operator = |word| matches!(word, "=" | "×" | "≤");
    in_backticks
        || is_flag(last)
        || is_in_coordinate(phrase)
        || is_operator(last)
        || is_operator(next)
}

fn is_flag(word: &str) -> bool {
    let name = word.trim_start_matches('(').strip_prefix('-');
    name.is_some_and(|name| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == '-')
    })
}

/// Whether `phrase` ends within something like `(3, 4)` or `(N - 1, 2)`.
fn is_in_coordinate(phrase: &str) -> bool {
    let is_term = |term: &str| term.len() <= 1 || term.parse::<i64>().is_ok();
    let opened = phrase.rsplit_once('(').map(|(_, inside)| inside);
    opened.is_some_and(|inside| !inside.contains(')') && inside.split([' ', ',']).all(is_term))
}

/// `line` within `width` columns. The middle goes, since an error says what is wrong at its end.
pub fn cut_middle(line: &str, width: usize) -> String {
    if measure_text_width(line) <= width {
        return line.into();
    }
    let room = width.saturating_sub(ELLIPSIS.len());
    let head = &line[..bytes_within(line.chars(), room / 3)];
    // Part of a word, and above all of a number, would mislead.
    let head = head.rfind(' ').map_or(head, |space| &head[..=space]);
    let tail_room = room - measure_text_width(head);
    let tail = &line[line.len() - bytes_within(line.chars().rev(), tail_room)..];
    let tail = tail.trim_end().find(' ').map_or(tail, |space| &tail[space..]);
    format!("{head}{ELLIPSIS}{tail}")
}

/// How many bytes of `letters` fit in `width` columns.
fn bytes_within(letters: impl Iterator<Item = char>, width: usize) -> usize {
    let mut columns = 0;
    let fitting = letters.take_while(|letter| {
        columns += measure_text_width(letter.encode_utf8(&mut [0; 4]));
        columns <= width
    });
    fitting.map(char::len_utf8).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_takes_two_columns() {
        assert_eq!(break_line("모래 더미 하나", 9), ["모래 더미", "하나"]);
        assert_eq!(cut_middle("가나다라마바사아자차", 12), "가...아자차");
    }

    #[test]
    fn what_belongs_together_stays_together_at_every_width() {
        let line =
            "at (3, 4), (N - 1, 2) or 칸(12, 7)에서 add --with pypy to `shark gen` if N = 3 here";
        for width in 14..80 {
            let lines = break_line(line, width);
            assert_eq!(lines.join(" "), line);
            assert!(lines.iter().all(|line| measure_text_width(line) <= width), "{lines:?}");
            for phrase in ["(3, 4)", "(N - 1, 2)", "(12, 7)", "--with pypy", "`shark gen`", "N = 3"]
            {
                assert!(lines.iter().any(|line| line.contains(phrase)), "{lines:?}");
            }
        }
    }

    #[test]
    fn a_long_phrase_breaks_but_a_long_word_does_not() {
        assert_eq!(break_line("`one two three`", 9), ["`one two", "three`"]);
        assert_eq!(break_line("a counterexample b", 5), ["a", "counterexample", "b"]);
    }

    #[test]
    fn a_cut_keeps_the_end_and_whole_numbers() {
        assert_eq!(cut_middle("100 200 300 400 500 600 700", 20), "100 ... 500 600 700");
        assert_eq!(cut_middle("short", 5), "short");
        assert_eq!(cut_middle("no room", 0), "...");
    }
}
