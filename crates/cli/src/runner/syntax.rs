//! A source as tokens, without its spaces and comments.

use std::ops::Range;

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
}

impl Syntax {
    pub fn of(language: &Language) -> Option<Self> {
        match language.extensions[0] {
            "c" => Some(Self::C),
            "cpp" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "js" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// Also a character or a regular expression.
    String,
    Symbol,
}

#[derive(Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its first byte in the source.
    pub start: usize,
    /// From 1.
    pub line: usize,
    /// Whether it is the first on a line that does not continue the one above with a backslash.
    pub starts_line: bool,
}

/// What opens and closes a string, the longest first.
const QUOTES: [(&str, &str); 6] =
    [("R\"(", ")\""), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'"), ("`", "`")];

/// The longest first.
const OPERATORS: [&str; 33] = [
    ">>>=", "<<=", ">>=", "//=", "**=", "===", "!==", "...", "++", "--", "+=", "-=", "*=", "/=",
    "%=", "&=", "|=", "^=", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "->", "=>", "::", ":=",
    "?.", "//", "**",
];

/// Words that a bracket or a `/` may follow, and that name nothing.
const KEYWORDS: [&str; 22] = [
    "and", "assert", "auto", "await", "case", "const", "del", "delete", "elif", "else", "for",
    "if", "in", "is", "let", "not", "of", "or", "return", "var", "while", "yield",
];

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// For a string, where the text between its quotes is in the source.
    pub fn contents(&self) -> Option<Range<usize>> {
        let mut quotes = QUOTES.iter().filter(|_| self.kind == Kind::String);
        let (open, close) = quotes.find(|(open, _)| self.text.starts_with(open))?;
        let inside = &self.text[open.len()..];
        let start = self.start + open.len();
        Some(start..start + inside.strip_suffix(close).unwrap_or(inside).len())
    }

    pub fn is_variable(&self) -> bool {
        self.kind == Kind::Name && !KEYWORDS.contains(&self.text)
    }

    /// Whether an expression can end with it.
    pub fn ends_operand(&self) -> bool {
        self.is_variable()
            || matches!(self.kind, Kind::Number | Kind::String)
            || matches!(self.text, ")" | "]" | "}" | "++" | "--")
    }

    /// Whether it is `=`, `+=` or the like.
    pub fn assigns(&self) -> bool {
        let compares = matches!(self.text, "==" | "!=" | "<=" | ">=" | "===" | "!==");
        self.kind == Kind::Symbol && self.text.ends_with('=') && !compares
    }
}

pub fn tokenize(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token<'_>> = Vec::new();
    let mut start = 0;
    let mut line = 1;
    let mut starts_line = true;
    while start < source.len() {
        let rest = &source[start..];
        let length = match skipped(rest, syntax) {
            Some(length) => {
                starts_line |= rest.starts_with('\n');
                length
            }
            None => {
                let after_operand = tokens.last().is_some_and(Token::ends_operand);
                let (kind, length) = token(rest, syntax, after_operand);
                tokens.push(Token { kind, text: &rest[..length], start, line, starts_line });
                starts_line = false;
                length
            }
        };
        line += rest[..length].matches('\n').count();
        start += length;
    }
    tokens
}

pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

/// The length of the space or comment that `rest` starts with.
fn skipped(rest: &str, syntax: Syntax) -> Option<usize> {
    let first = rest.chars().next()?;
    let to_line_end = || rest.find('\n').unwrap_or(rest.len());
    if first.is_whitespace() {
        Some(first.len_utf8())
    } else if let Some(continuation) = ["\\\n", "\\\r\n"].iter().find(|&it| rest.starts_with(it)) {
        Some(continuation.len())
    } else if syntax == Syntax::Python {
        (first == '#').then(to_line_end)
    } else if rest.starts_with("//") || rest.starts_with("#!") {
        Some(to_line_end())
    } else {
        let comment = rest.strip_prefix("/*")?;
        Some(comment.find("*/").map_or(rest.len(), |end| end + 4))
    }
}

/// The kind and the length of the token that `rest` starts with.
fn token(rest: &str, syntax: Syntax, after_operand: bool) -> (Kind, usize) {
    let length_while =
        |goes_on: &dyn Fn(char) -> bool| rest.find(|c| !goes_on(c)).unwrap_or(rest.len());
    if let Some(length) = string(rest, syntax, after_operand) {
        (Kind::String, length)
    } else if rest.starts_with(|c: char| c.is_ascii_digit()) {
        (Kind::Number, length_while(&|c| is_in_word(c) || c == '.' || c == '\'' && syntax.is_c()))
    } else if rest.starts_with(is_in_word) {
        (Kind::Name, length_while(&is_in_word))
    } else {
        let operator = OPERATORS.iter().find(|&operator| rest.starts_with(operator));
        let single = rest.chars().next().map_or(1, char::len_utf8);
        (Kind::Symbol, operator.map_or(single, |operator| operator.len()))
    }
}

/// The length of the string that `rest` starts with. One that is never closed ends with its line,
/// or with the source if it may have several.
fn string(rest: &str, syntax: Syntax, after_operand: bool) -> Option<usize> {
    if syntax.is_c() && rest.starts_with("R\"(") {
        return Some(rest.find(")\"").map_or(rest.len(), |end| end + 2));
    }
    let quotes: &[&str] = match syntax {
        Syntax::Python => &["\"\"\"", "'''", "\"", "'"],
        Syntax::Java => &["\"\"\"", "\"", "'"],
        Syntax::JavaScript if after_operand => &["`", "\"", "'"],
        Syntax::JavaScript => &["`", "\"", "'", "/"],
        Syntax::C | Syntax::Cpp => &["\"", "'"],
    };
    let quote = quotes.iter().find(|&quote| rest.starts_with(quote))?;
    let spans_lines = quote.len() == 3 || *quote == "`";
    let mut is_escaped = false;
    for (at, c) in rest.char_indices().skip(quote.len()) {
        if !is_escaped && rest[at..].starts_with(quote) {
            return Some(at + quote.len());
        } else if !is_escaped && c == '\n' && !spans_lines {
            return Some(at);
        }
        is_escaped = !is_escaped && c == '\\';
    }
    Some(rest.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(source: &str, syntax: Syntax) -> String {
        tokenize(source, syntax).iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn brackets_in_comments_and_strings_are_not_code() {
        let cpp = "f('[', \"\\\"[\", 1'000); // [\n/* [ */ R\"(\n[)\"";
        assert_eq!(words(cpp, Syntax::Cpp), "f ( '[' , \"\\\"[\" , 1'000 ) ; R\"(\n[)\"");
        assert_eq!(words("a //= 2 # [\n'''[\n'''", Syntax::Python), "a //= 2 '''[\n'''");
        assert_eq!(
            words("f(/\\(/, a / b, `[\n`)", Syntax::JavaScript),
            "f ( /\\(/ , a / b , `[\n` )"
        );
    }

    #[test]
    fn lines_are_counted_through_everything() {
        let tokens = tokenize("'''\n''' a \\\n b\nc", Syntax::Python);
        let places: Vec<_> = tokens.iter().map(|it| (it.line, it.starts_line)).collect();
        assert_eq!(places, [(1, true), (2, false), (3, false), (4, true)]);
    }

    #[test]
    fn a_string_has_contents_whether_it_is_closed_or_not() {
        let source = "x \"\" R\"(a)\" '가' \"open\n\"";
        let tokens = tokenize(source, Syntax::Cpp);
        let contents: Vec<_> =
            tokens.iter().filter_map(Token::contents).map(|it| &source[it]).collect();
        assert_eq!(contents, ["", "a", "가", "open", ""]);
    }
}
