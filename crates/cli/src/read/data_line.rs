//! Tells a line of data from the text around it.
//!
//! The rule: **a line is data if it starts with a number and has no word or comparison sign in
//! it**, a word being two Latin letters in a row, or any other letter. So `Sample 2`, `=>10` and
//! `3 ≤ N ≤ 499` are text, while `1O` is data with a typo. A remark after `#`, `//` or `=>` is no
//! part of a line.

use std::ops::Range;

use super::chars::{is_digit, is_punctuation, is_quote, is_space};

const COMPARISON_SIGNS: [char; 8] = ['<', '>', '≤', '≥', '≦', '≧', '⩽', '⩾'];

/// The part that makes `line`, which has no remark, text. `None` if it is data.
pub fn why_not_data(line: &str) -> Option<Range<usize>> {
    let is_before_number =
        |c| is_space(c) || is_punctuation(c) || is_quote(c) || matches!(c, '+' | '＋');
    let rest = line.trim_start_matches(is_before_number);
    let unsigned = rest.strip_prefix(['-', '−', '.']).unwrap_or(rest);
    let at = if unsigned.starts_with(is_digit) {
        line.find(COMPARISON_SIGNS).or_else(|| find_word(line))?
    } else {
        line.len() - rest.len()
    };
    let start = line[..at].trim_end_matches(|c| !is_space(c)).len();
    let end = line[at..].find(is_space).map_or(line.len(), |length| at + length);
    Some(start..end)
}

pub fn is_data(line: &str) -> bool {
    why_not_data(line).is_none()
}

fn find_word(line: &str) -> Option<usize> {
    let mut pairs = line.chars().zip(line.char_indices().skip(1));
    let (_, (at, _)) = pairs.find(|&(before, (_, letter))| {
        letter.is_alphabetic() && (before.is_alphabetic() || !letter.is_ascii())
    })?;
    Some(at)
}

pub fn without_remark(line: &str) -> &str {
    let remark = ["#", "//", "=>"].into_iter().filter_map(|mark| line.find(mark)).min();
    &line[..remark.unwrap_or(line.len())]
}

pub fn without_comment_markers(line: &str) -> &str {
    line.trim_start_matches(|c| "#/*>".contains(c) || is_space(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_or_a_wrapping_leaves_a_line_data() {
        for line in ["1O 2", "-1 2", " [1, 2],", "'1 2',", r#"+ "1 2\n""#, "１ ２"] {
            assert!(is_data(line), "{line}");
        }
    }

    #[test]
    fn text_comes_with_the_part_that_makes_it_so() {
        for (line, part) in [
            ("row1: 1 2", "row1:"),
            ("| 1 | 2 |", "|"),
            ("3 ≤ N ≤ 499", "≤"),
            ("(1<=M<=100)", "(1<=M<=100)"),
            ("1 2 end", "end"),
            ("1 2행 3", "2행"),
        ] {
            assert_eq!(&line[why_not_data(line).unwrap()], part);
        }
    }
}
