//! A source, split just enough to look for a habit: its code apart from its strings and comments.

use std::ops::Range;

use crate::runner::Solution;

pub struct Source<'a> {
    pub text: &'a str,
    /// The text with a space for each byte of a comment or inside a string.
    pub code: String,
    /// Where the contents of each string are.
    pub strings: Vec<Range<usize>>,
}

/// How a comment or a string starts and ends.
struct Enclosure {
    open: &'static str,
    close: &'static str,
    is_string: bool,
}

const fn comment(open: &'static str, close: &'static str) -> Enclosure {
    Enclosure { open, close, is_string: false }
}

const fn string(quote: &'static str) -> Enclosure {
    Enclosure { open: quote, close: quote, is_string: true }
}

const PYTHON: &[Enclosure] = &[
    comment("#", "\n"),
    comment("\"\"\"", "\"\"\""),
    comment("'''", "'''"),
    string("\""),
    string("'"),
];
const LIKE_C: &[Enclosure] =
    &[comment("//", "\n"), comment("/*", "*/"), string("\""), string("'"), string("`")];

impl<'a> Source<'a> {
    /// The solution's file number `index`.
    pub fn of(solution: &'a Solution, index: usize) -> Self {
        Self::new(&solution.files[index].text, solution.language.is_python())
    }

    pub fn new(text: &'a str, is_python: bool) -> Self {
        let enclosures = if is_python { PYTHON } else { LIKE_C };
        let mut source = Self { text, code: String::new(), strings: Vec::new() };
        while let Some(next) = text[source.code.len()..].chars().next() {
            let rest = &text[source.code.len()..];
            match enclosures.iter().find(|enclosure| rest.starts_with(enclosure.open)) {
                Some(enclosure) => source.blank_out(enclosure),
                None => source.code.push(next),
            }
        }
        source
    }

    fn blank_out(&mut self, enclosure: &Enclosure) {
        self.code += enclosure.open;
        let start = self.code.len();
        let end = start + enclosure.length_in(&self.text[start..]);
        self.code.extend(
            self.text[start..end].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }),
        );
        if self.text[end..].starts_with(enclosure.close) {
            self.code += enclosure.close;
        }
        if enclosure.is_string {
            self.strings.push(start..end);
        }
    }

    /// Where `word` stands in the code, whole.
    pub fn find_word(&self, word: &'a str) -> impl Iterator<Item = usize> {
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        self.code.match_indices(word).map(|(at, _)| at).filter(move |&at| {
            !self.code[..at].ends_with(is_letter)
                && !self.code[at + word.len()..].starts_with(is_letter)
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

impl Enclosure {
    /// How much of `rest` is inside it. A string that is not closed ends with its line.
    fn length_in(&self, rest: &str) -> usize {
        let mut escaped = false;
        for (at, c) in rest.char_indices() {
            let ends_line = self.is_string && self.open != "`" && c == '\n';
            if !escaped && (ends_line || rest[at..].starts_with(self.close)) {
                return at;
            }
            escaped = self.is_string && !escaped && c == '\\';
        }
        rest.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_are_told_from_comments_and_code() {
        let text = "a = n // 2 # 'no'\nb = '가\\'#' + \"x\"\n'''\n'y'\n''' 'open";
        let source = Source::new(text, true);
        let strings: Vec<_> = source.strings.iter().map(|it| &text[it.clone()]).collect();
        assert_eq!(strings, ["가\\'#", "x", "open"]);
        assert_eq!(source.code.len(), text.len());
        assert_eq!(source.find_word("n").collect::<Vec<_>>(), [4]);
    }

    #[test]
    fn a_count_of_cases_shows_in_a_name_a_loop_or_a_label() {
        let counts = |text| Source::new(text, false).may_count_cases();
        assert!(counts("int T;") && counts("while (t --)") && counts("printf(\"#%d\")"));
        assert!(!counts("#include <map>\nint TOTAL; // T"));
    }
}
