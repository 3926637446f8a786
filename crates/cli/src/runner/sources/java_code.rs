//! Just enough reading of Java to know what a file declares and imports.

use super::is_in_word;

/// What opens and closes each kind of comment and literal.
const ENCLOSURES: [(&str, &str); 5] =
    [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];

/// A word or a mark that is not in a comment or a literal.
pub struct Token<'a> {
    pub start: usize,
    pub text: &'a str,
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(letter) = source[start..].chars().next() {
        let rest = &source[start..];
        if let Some(length) = enclosure_length(rest) {
            start += length;
            continue;
        }
        let word = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
        let text = &rest[..word.max(letter.len_utf8())];
        if !letter.is_whitespace() {
            tokens.push(Token { start, text });
        }
        start += text.len();
    }
    tokens
}

/// The length of the comment or literal with which `text` begins, if it does.
fn enclosure_length(text: &str) -> Option<usize> {
    let (open, close) = ENCLOSURES.iter().find(|(open, _)| text.starts_with(open))?;
    let is_literal = !open.starts_with('/');
    let mut letters = text.char_indices().skip(open.len());
    while let Some((at, letter)) = letters.next() {
        if text[at..].starts_with(close) {
            return Some(at + close.len());
        }
        if is_literal && letter == '\\' {
            letters.next();
        }
    }
    Some(text.len())
}

#[derive(Default)]
pub struct Outline<'a> {
    pub package: Vec<&'a str>,
    /// Each name between its dots, down to a class, a member or `*`.
    pub imports: Vec<Vec<&'a str>>,
    /// Every class that the file declares, nested or not.
    pub classes: Vec<&'a str>,
    /// The one after which the file must be named.
    pub public_class: Option<&'a str>,
    /// The class to run, with `$` after each that encloses it.
    pub main_class: Option<String>,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Self {
        let words: Vec<&str> = tokens(source).iter().map(|token| token.text).collect();
        let mut outline = Self::default();
        // The class, if it is one, that each open brace belongs to.
        let mut braces: Vec<Option<&str>> = Vec::new();
        let mut awaiting_brace = None;
        let mut is_public = false;
        for (index, &word) in words.iter().enumerate() {
            match (word, &words[index + 1..]) {
                ("package", rest) => outline.package = dotted_name(rest),
                ("import", ["static", rest @ ..] | rest) => outline.imports.push(dotted_name(rest)),
                ("public", _) => is_public = braces.is_empty(),
                ("class" | "enum" | "interface", [name, ..])
                | ("record", [name, "(" | "<", ..])
                    if name.starts_with(is_in_word) =>
                {
                    awaiting_brace = Some(*name);
                    outline.classes.push(name);
                    if is_public {
                        outline.public_class.get_or_insert(name);
                    }
                }
                ("void", ["main", "(", ..]) => outline.found_main(&braces),
                ("{", _) => {
                    braces.push(awaiting_brace.take());
                    is_public = false;
                }
                ("}", _) => drop(braces.pop()),
                _ => {}
            }
        }
        outline
    }

    fn found_main(&mut self, braces: &[Option<&str>]) {
        let class = braces.iter().flatten().copied().collect::<Vec<_>>().join("$");
        // Of several, the public class's is the one that its author runs.
        let is_best = self.main_class.is_none() || self.public_class == Some(&class);
        if is_best && !class.is_empty() {
            self.main_class = Some(class);
        }
    }
}

fn dotted_name<'a>(words: &[&'a str]) -> Vec<&'a str> {
    words.iter().copied().take_while(|&word| word != ";").filter(|&word| word != ".").collect()
}
