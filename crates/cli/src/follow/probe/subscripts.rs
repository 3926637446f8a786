//! Finds subscripts such as `grid[r][c]`, and what is done to the item that they name.

use std::ops::Range;

use super::tokens::Tokens;
use crate::runner::syntax::{Kind, Syntax};

/// A probe repeats the code in front of its subscript, so that code is kept short.
const LONGEST_ARRAY: usize = 48;
/// How far ahead of `a[i][j], b[k][l] = …` the `=` is looked for.
const LONGEST_TARGETS: usize = 32;

/// Subscripts in a row.
#[derive(Debug)]
pub struct Chain {
    /// The first token of the array that is subscripted.
    pub start: usize,
    /// Each `[`.
    pub brackets: Vec<usize>,
    /// The token after the last `]`.
    pub end: usize,
}

/// The chains that start in `range`, also those inside another's index.
pub fn chains(tokens: &Tokens<'_>, range: Range<usize>) -> Vec<Chain> {
    let mut chains = Vec::new();
    for start in range.filter(|&start| starts_array(tokens, start)) {
        let mut brackets = Vec::new();
        let mut next = start + 1;
        while next - start <= LONGEST_ARRAY {
            if opens_subscript(tokens, next) {
                brackets.push(next);
                next = tokens.partners[next] + 1;
                continue;
            }
            if !brackets.is_empty() {
                chains.push(Chain { start, brackets: std::mem::take(&mut brackets), end: next });
            }
            if !is_member(tokens.text(next)) || !tokens.is_variable(next + 1) {
                break;
            }
            next += 2;
        }
        if !brackets.is_empty() {
            chains.push(Chain { start, brackets, end: next });
        }
    }
    chains
}

pub fn is_member(text: &str) -> bool {
    matches!(text, "." | "->" | "::" | "?.")
}

fn starts_array(tokens: &Tokens<'_>, index: usize) -> bool {
    let before = tokens.before(index);
    // In Java, the body of a lambda follows an arrow.
    let is_field = is_member(before) && (before != "->" || tokens.syntax.is_c());
    let is_type = before == "new" || matches!(tokens.text(index), "int" | "long" | "bool" | "char");
    tokens.is_variable(index) && !is_field && !is_type
}

fn opens_subscript(tokens: &Tokens<'_>, index: usize) -> bool {
    let starts_statement = || tokens.syntax == Syntax::Python && tokens.all[index].starts_line;
    tokens.text(index) == "[" && tokens.text(index + 1) != "]" && !starts_statement()
}

/// Whether the subscript at `bracket` is one value, which a probe can take and give back.
pub fn holds_value(tokens: &Tokens<'_>, bracket: usize) -> bool {
    let is_slice =
        |index| tokens.syntax == Syntax::Python && matches!(tokens.text(index), ":" | "::");
    tokens.text(bracket + 1) != "{" && !tokens.level(bracket + 1).any(is_slice)
}

/// Whether the code in `range` can be run a second time to no effect.
pub fn is_repeatable(tokens: &Tokens<'_>, range: Range<usize>) -> bool {
    let has_effect = |index: usize| {
        let token = &tokens.all[index];
        let is_call = token.text == "(" && tokens.all[index - 1].ends_operand();
        let is_string = token.kind == Kind::String && token.text.contains('\n');
        is_call || is_string || token.assigns() || matches!(token.text, "++" | "--" | "{" | ":")
    };
    range.len() <= LONGEST_ARRAY && !range.skip(1).any(has_effect)
}

impl Chain {
    /// Whether the item is given a value.
    pub fn is_written(&self, tokens: &Tokens<'_>) -> bool {
        let is_assigned = tokens.all.get(self.end).is_some_and(|next| next.assigns());
        let is_counted = [tokens.before(self.start), tokens.text(self.end)]
            .iter()
            .any(|text| matches!(*text, "++" | "--"));
        is_assigned || is_counted || self.is_one_of_targets(tokens)
    }

    /// As in Python's `a[i], a[j] = a[j], a[i]`.
    fn is_one_of_targets(&self, tokens: &Tokens<'_>) -> bool {
        let same_line = |&index: &usize| !tokens.all[index].starts_line;
        let mut rest = tokens.level(self.end).take(LONGEST_TARGETS).take_while(same_line);
        tokens.syntax == Syntax::Python
            && tokens.depths[self.start] == 0
            && tokens.text(self.end) == ","
            && rest.any(|index| tokens.text(index) == "=")
    }

    /// Whether only its address may be wanted, as in `&a[n][0]` and `fill(a[0], a[n], 0)`.
    pub fn may_be_address(&self, tokens: &Tokens<'_>) -> bool {
        let is_argument = tokens.before(self.start) == "," && tokens.text(self.end) == ",";
        tokens.before(self.start) == "&" || self.brackets.len() == 1 && is_argument
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each chain, with `!` after one that is written.
    fn found(source: &str, syntax: Syntax) -> Vec<String> {
        let tokens = Tokens::new(source, syntax).unwrap();
        let describe = |chain: &Chain| {
            tokens.code(chain.start..chain.end) + if chain.is_written(&tokens) { "!" } else { "" }
        };
        chains(&tokens, 0..tokens.all.len()).iter().map(describe).collect()
    }

    #[test]
    fn chains_are_found_in_fields_and_in_indexes() {
        assert_eq!(
            found("s.v[k].a[i][d[j]] += f(x)[0]; int[][] b = new int[n][m]; ++c[0];", Syntax::Java),
            ["s.v[k]", "s.v[k].a[i][d[j]]!", "d[j]", "c[0]!"]
        );
    }

    #[test]
    fn python_lists_are_no_subscripts_and_swaps_are_writes() {
        assert_eq!(
            found("for x in [1]: y\n[2]\na[i], a[j] = a[j], a[i]", Syntax::Python),
            ["a[i]!", "a[j]!", "a[j]", "a[i]"]
        );
    }

    #[test]
    fn code_with_an_effect_is_not_repeated() {
        for (code, expected) in [("a[(i + 1) % n]", true), ("q[head++]", false), ("a[f(i)]", false)]
        {
            let tokens = Tokens::new(code, Syntax::Cpp).unwrap();
            assert_eq!(is_repeatable(&tokens, 0..tokens.all.len()), expected, "{code}");
        }
    }
}
