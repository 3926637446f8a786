//! A source as tokens, without its comments, and with its brackets paired.

use std::ops::Range;

use super::Syntax;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    /// A number, a string or a regular expression.
    Literal,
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
    /// How many brackets are open around it.
    pub depth: usize,
    /// For a bracket, the index of the other one. For anything else, its own.
    pub partner: usize,
}

pub struct Tokens<'a> {
    pub syntax: Syntax,
    pub all: Vec<Token<'a>>,
}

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

    pub fn is_variable(&self) -> bool {
        self.kind == Kind::Name && !KEYWORDS.contains(&self.text)
    }

    /// Whether an expression can end with it.
    pub fn ends_operand(&self) -> bool {
        self.is_variable()
            || self.kind == Kind::Literal
            || matches!(self.text, ")" | "]" | "}" | "++" | "--")
    }

    /// Whether it is `=`, `+=` or the like.
    pub fn assigns(&self) -> bool {
        let compares = matches!(self.text, "==" | "!=" | "<=" | ">=" | "===" | "!==");
        self.kind == Kind::Symbol && self.text.ends_with('=') && !compares
    }
}

impl<'a> Tokens<'a> {
    /// `None` if the brackets do not pair up.
    pub fn new(source: &'a str, syntax: Syntax) -> Option<Self> {
        let mut all: Vec<Token<'a>> = Vec::new();
        let mut start = 0;
        let mut line = 1;
        let mut starts_line = true;
        while start < source.len() {
            let rest = &source[start..];
            let length = match skipped(rest, syntax, starts_line) {
                Some(length) => {
                    starts_line |= rest.starts_with('\n');
                    length
                }
                None => {
                    let after_operand = all.last().is_some_and(Token::ends_operand);
                    let (kind, length) = token(rest, syntax, after_operand);
                    let text = &rest[..length];
                    let partner = all.len();
                    all.push(Token { kind, text, start, line, starts_line, depth: 0, partner });
                    starts_line = false;
                    length
                }
            };
            line += rest[..length].matches('\n').count();
            start += length;
        }
        pair_brackets(&mut all)?;
        Some(Self { syntax, all })
    }

    /// The text of token `index`, which is empty past either end.
    pub fn text(&self, index: usize) -> &'a str {
        self.all.get(index).map_or("", |token| token.text)
    }

    /// The text of the token before `index`.
    pub fn before(&self, index: usize) -> &'a str {
        self.text(index.wrapping_sub(1))
    }

    pub fn is_variable(&self, index: usize) -> bool {
        self.all.get(index).is_some_and(Token::is_variable)
    }

    /// The indexes from `start` on, where a pair of brackets counts as its opening one alone. The
    /// last is that of the bracket that closes around `start`, if one does.
    pub fn level(&self, start: usize) -> impl Iterator<Item = usize> {
        let next = |&index: &usize| {
            let partner = self.all.get(index)?.partner;
            (partner >= index).then_some(partner + 1)
        };
        std::iter::successors(Some(start), next).take_while(|&index| index < self.all.len())
    }

    /// These tokens as code on one line.
    pub fn code(&self, range: Range<usize>) -> String {
        let mut code = String::new();
        for index in range.clone() {
            let has_gap = index > range.start && self.all[index - 1].end() < self.all[index].start;
            code.extend(has_gap.then_some(' '));
            code += self.all[index].text;
        }
        code
    }
}

fn pair_brackets(tokens: &mut [Token<'_>]) -> Option<()> {
    let mut open: Vec<usize> = Vec::new();
    for index in 0..tokens.len() {
        if matches!(tokens[index].text, ")" | "]" | "}") {
            let opening = open.pop()?;
            if !matches!(
                [tokens[opening].text, tokens[index].text],
                ["(", ")"] | ["[", "]"] | ["{", "}"]
            ) {
                return None;
            }
            tokens[opening].partner = index;
            tokens[index].partner = opening;
        }
        tokens[index].depth = open.len();
        if matches!(tokens[index].text, "(" | "[" | "{") {
            open.push(index);
        }
    }
    open.is_empty().then_some(())
}

/// The length of the space, comment or preprocessor line that `rest` starts with.
fn skipped(rest: &str, syntax: Syntax, starts_line: bool) -> Option<usize> {
    let first = rest.chars().next()?;
    let to_line_end = || rest.find('\n').unwrap_or(rest.len());
    let is_python = syntax == Syntax::Python;
    if first.is_whitespace() {
        Some(first.len_utf8())
    } else if let Some(continuation) = ["\\\n", "\\\r\n"].iter().find(|&it| rest.starts_with(it)) {
        Some(continuation.len())
    } else if first == '#' && syntax.is_c() && starts_line {
        let is_continued = |end: usize| rest[..end].trim_end_matches('\r').ends_with('\\');
        let mut ends = rest.match_indices('\n').map(|(end, _)| end);
        Some(ends.find(|&end| !is_continued(end)).unwrap_or(rest.len()))
    } else if is_python {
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
    let in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let length_while =
        |goes_on: &dyn Fn(char) -> bool| rest.find(|c| !goes_on(c)).unwrap_or(rest.len());
    if let Some(length) = string(rest, syntax, after_operand) {
        (Kind::Literal, length)
    } else if rest.starts_with(|c: char| c.is_ascii_digit()) {
        (Kind::Literal, length_while(&|c| in_name(c) || c == '.' || c == '\'' && syntax.is_c()))
    } else if rest.starts_with(in_name) {
        (Kind::Name, length_while(&in_name))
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
        let tokens = Tokens::new(source, syntax).unwrap();
        tokens.all.iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn brackets_in_comments_and_strings_are_not_code() {
        let cpp = "#define A(i) \\\n a[i\nf('[', \"\\\"[\", 1'000); // [\n/* [ */ R\"(\n[)\"";
        assert_eq!(words(cpp, Syntax::Cpp), "f ( '[' , \"\\\"[\" , 1'000 ) ; R\"(\n[)\"");
        assert_eq!(words("a //= 2 # [\n'''[\n'''", Syntax::Python), "a //= 2 '''[\n'''");
        assert_eq!(
            words("f(/\\(/, a / b, `[\n`)", Syntax::JavaScript),
            "f ( /\\(/ , a / b , `[\n` )"
        );
    }

    #[test]
    fn lines_are_counted_through_everything() {
        let tokens = Tokens::new("'''\n''' a \\\n b\nc", Syntax::Python).unwrap();
        let places: Vec<_> = tokens.all.iter().map(|it| (it.line, it.starts_line)).collect();
        assert_eq!(places, [(1, true), (2, false), (3, false), (4, true)]);
    }

    #[test]
    fn unpaired_brackets_give_nothing() {
        for source in ["(", ")", "(]", "{(})"] {
            assert!(Tokens::new(source, Syntax::Java).is_none(), "{source}");
        }
    }
}
