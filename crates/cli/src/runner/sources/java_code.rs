//! Just enough reading of Java to know what a file declares and imports.

use crate::runner::syntax::{Syntax, is_in_word, tokenize};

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
        let words: Vec<&str> =
            tokenize(source, Syntax::Java).iter().map(|token| token.text).collect();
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
