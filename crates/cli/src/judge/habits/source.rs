//! A source, split just enough to look for a habit: its code apart from its strings and comments.

use std::ops::Range;

use crate::runner::Solution;
use crate::runner::syntax::{Syntax, is_in_word, tokenize};

pub struct Source<'a> {
    pub text: &'a str,
    /// The text with a space for each byte of a comment or inside a string.
    pub code: String,
    /// Where the contents of each string are.
    pub strings: Vec<Range<usize>>,
}

impl<'a> Source<'a> {
    /// The solution's file number `index`.
    pub fn of(solution: &'a Solution, index: usize) -> Self {
        // Kotlin and Rust write comments and strings much as Java does.
        let syntax = Syntax::of(solution.language).unwrap_or(Syntax::Java);
        Self::new(&solution.files[index].text, syntax)
    }

    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        let mut source = Self { text, code: String::new(), strings: Vec::new() };
        for token in tokenize(text, syntax) {
            source.blank_to(token.start);
            if let Some(contents) = token.contents() {
                source.copy_to(contents.start);
                source.blank_to(contents.end);
                // Three quotes are how Python comments out a block.
                let is_comment = syntax == Syntax::Python && contents.start == token.start + 3;
                source.strings.extend((!is_comment).then_some(contents));
            }
            source.copy_to(token.end());
        }
        source.blank_to(text.len());
        source
    }

    fn copy_to(&mut self, end: usize) {
        self.code += &self.text[self.code.len()..end];
    }

    fn blank_to(&mut self, end: usize) {
        let bytes = self.text[self.code.len()..end].bytes();
        self.code.extend(bytes.map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }

    /// Where `word` stands in the code, whole.
    pub fn find_word(&self, word: &'a str) -> impl Iterator<Item = usize> {
        self.code.match_indices(word).map(|(at, _)| at).filter(move |&at| {
            !self.code[..at].ends_with(is_in_word)
                && !self.code[at + word.len()..].starts_with(is_in_word)
        })
    }

    /// The number, from 1, of the line that holds byte `at`.
    pub fn line_number(&self, at: usize) -> usize {
        1 + self.text[..at].matches('\n').count()
    }

    /// The stretch round byte `at` that ends at one of `ends` in the code, on either side.
    pub fn around(&self, at: usize, ends: &[char]) -> Range<usize> {
        let start = self.code[..at].rfind(ends).map_or(0, |end| end + 1);
        start..self.code[at..].find(ends).map_or(self.code.len(), |length| at + length)
    }

    /// Whether it has the usual name for a count of test cases, or the usual label for one.
    pub fn may_count_cases(&self) -> bool {
        const NAMES: [&str; 8] =
            ["T", "TC", "tc", "test_case", "testcase", "testCase", "testcases", "tests"];
        let code: String = self.code.split_whitespace().collect();
        NAMES.iter().any(|name| self.find_word(name).next().is_some())
            || ["(t--", "range(int(input", "range(t)", "<=t;", "<t;"]
                .iter()
                .any(|it| code.contains(it))
            || self.strings.iter().any(|string| self.text[string.clone()].starts_with('#'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_are_told_from_comments_and_code() {
        let text = "a = n // 2 # 'no'\nb = '가\\'#' + \"x\"\n'''\n'y'\n''' 'open";
        let source = Source::new(text, Syntax::Python);
        let strings: Vec<_> = source.strings.iter().map(|it| &text[it.clone()]).collect();
        assert_eq!(strings, ["가\\'#", "x", "open"]);
        assert_eq!(source.code.len(), text.len());
        assert_eq!(source.find_word("n").collect::<Vec<_>>(), [4]);
    }

    #[test]
    fn a_count_of_cases_shows_in_a_name_a_loop_or_a_label() {
        let counts = |text| Source::new(text, Syntax::Cpp).may_count_cases();
        assert!(counts("int T;") && counts("while (t --)") && counts("printf(\"#%d\")"));
        assert!(!counts("#include <map>\nint TOTAL; // T"));
    }
}
