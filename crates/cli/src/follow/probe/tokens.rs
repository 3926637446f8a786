//! The tokens that can take probes, with their brackets paired.

use std::ops::Range;

use crate::runner::syntax::{Syntax, Token, tokenize};

pub struct Tokens<'a> {
    pub syntax: Syntax,
    pub all: Vec<Token<'a>>,
    /// By token, how many brackets are open around it.
    pub depths: Vec<usize>,
    /// For a bracket, the index of the other one. For any other token, its own.
    pub partners: Vec<usize>,
}

impl<'a> Tokens<'a> {
    /// `None` if the brackets do not pair up.
    pub fn new(source: &'a str, syntax: Syntax) -> Option<Self> {
        let mut all = tokenize(source, syntax);
        if syntax.is_c() {
            drop_directives(&mut all);
        }
        let mut depths = Vec::new();
        let mut partners = Vec::from_iter(0..all.len());
        let mut open: Vec<usize> = Vec::new();
        for (index, token) in all.iter().enumerate() {
            if matches!(token.text, ")" | "]" | "}") {
                let opening = open.pop()?;
                if !matches!([all[opening].text, token.text], ["(", ")"] | ["[", "]"] | ["{", "}"])
                {
                    return None;
                }
                partners.swap(opening, index);
            }
            depths.push(open.len());
            if matches!(token.text, "(" | "[" | "{") {
                open.push(index);
            }
        }
        open.is_empty().then_some(Self { syntax, all, depths, partners })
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
            let partner = *self.partners.get(index)?;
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

/// Drops the preprocessor's lines.
fn drop_directives(tokens: &mut Vec<Token<'_>>) {
    let mut in_directive = false;
    tokens.retain(|token| {
        if token.starts_line {
            in_directive = token.text == "#";
        }
        !in_directive
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_directive_is_left_out_with_the_lines_that_continue_it() {
        let tokens =
            Tokens::new("#define A(i) \\\n a[i /*\n*/\n#error don't\nf(x)", Syntax::C).unwrap();
        assert_eq!(tokens.code(0..tokens.all.len()), "f(x)");
        assert_eq!(tokens.partners, [0, 3, 2, 1]);
        assert_eq!(tokens.depths, [0, 0, 1, 0]);
    }

    #[test]
    fn unpaired_brackets_give_nothing() {
        for source in ["(", ")", "(]", "{(})"] {
            assert!(Tokens::new(source, Syntax::Java).is_none(), "{source}");
        }
    }
}
