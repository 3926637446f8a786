//! Finds the statements that give a variable a value, in Java, Python and JavaScript. They make new
//! grids, and count the sand that is lost.

use std::ops::Range;

use super::subscripts::is_member;
use super::tokens::Tokens;
use crate::runner::syntax::{Kind, Syntax};

/// The most operands and operators in a value that is probed.
const LONGEST_VALUE: usize = 200;
/// The most parts in a name such as `self.board.cells`.
const LONGEST_NAME: usize = 4;

#[derive(Debug)]
pub struct Assignment {
    /// The variable, or `return`.
    pub target: Range<usize>,
    pub value: Range<usize>,
}

pub fn assignments(tokens: &Tokens<'_>) -> Vec<Assignment> {
    let at = |start: usize| {
        // Java's `return` would need the type that the method declares.
        let returns = tokens.text(start) == "return" && tokens.syntax != Syntax::Java;
        let end = if returns { start + 1 } else { assigned_variable(tokens, start)? };
        let value = if returns { end } else { end + 1 };
        let is_bare_return = returns && tokens.all.get(value)?.starts_line;
        let value = value..value_end(tokens, value)?;
        (!value.is_empty() && !is_bare_return).then_some(Assignment { target: start..end, value })
    };
    (0..tokens.all.len()).filter(|&start| starts_statement(tokens, start)).filter_map(at).collect()
}

/// The `=`, `+=` or `-=` after the variable at `start`.
pub fn assigned_variable(tokens: &Tokens<'_>, start: usize) -> Option<usize> {
    let mut parts =
        (start..).step_by(2).take(LONGEST_NAME).take_while(|&it| tokens.is_variable(it));
    let operator = parts.find(|&part| !is_member(tokens.text(part + 1)))? + 1;
    matches!(tokens.text(operator), "=" | "+=" | "-=").then_some(operator)
}

fn starts_statement(tokens: &Tokens<'_>, index: usize) -> bool {
    let token = &tokens.all[index];
    let before = tokens.before(index);
    let after_statement = matches!(before, ";" | "{" | "}" | ")" | ":" | "else");
    match tokens.syntax {
        Syntax::Python => {
            tokens.depths[index] == 0 && (token.starts_line || matches!(before, ";" | ":"))
        }
        Syntax::JavaScript => {
            after_statement || token.starts_line || matches!(before, "let" | "const" | "var")
        }
        _ => after_statement,
    }
}

/// The token after the value that starts at `start`, if a probe can be put around that value.
fn value_end(tokens: &Tokens<'_>, start: usize) -> Option<usize> {
    let is_python = tokens.syntax == Syntax::Python;
    for (count, index) in tokens.level(start).enumerate() {
        let token = &tokens.all[index];
        // JavaScript needs no `;` in front of a line that cannot go on from the one above.
        let follows_operand = index > start && tokens.all[index - 1].ends_operand();
        let starts_anew = is_python
            || follows_operand && token.kind == Kind::Name && tokens.syntax == Syntax::JavaScript;
        let ends_in_list = token.text == "," && !is_python;
        if token.text == ";"
            || tokens.partners[index] < index
            || ends_in_list
            || token.starts_line && starts_anew
        {
            return Some(index);
        }
        // Java cannot tell the type of a lambda, or of `new Map<A, B>()` cut at its comma.
        let needs_type =
            tokens.syntax == Syntax::Java && matches!(token.text, "->" | "::" | "<" | "{");
        if token.assigns() || needs_type || token.text == "yield" || count > LONGEST_VALUE {
            return None;
        }
    }
    Some(tokens.all.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(source: &str, syntax: Syntax) -> Vec<String> {
        let tokens = Tokens::new(source, syntax).unwrap();
        let describe = |it: Assignment| tokens.code(it.target) + ": " + &tokens.code(it.value);
        assignments(&tokens).into_iter().map(describe).collect()
    }

    #[test]
    fn a_python_value_ends_with_its_logical_line() {
        let source = "a = [\n0], f(\nx = 1)\nif a: self.n += 1; b = c = 2\nreturn\nreturn a";
        assert_eq!(found(source, Syntax::Python), ["a: [ 0], f( x = 1)", "self.n: 1", "return: a"]);
    }

    #[test]
    fn java_declarations_and_untyped_values_are_left_alone() {
        let source = "{ int a = 1; if (b) lost += x * (y); m = new Map<A, B>(); f = x -> x; }";
        assert_eq!(found(source, Syntax::Java), ["lost: x * (y)"]);
    }

    #[test]
    fn javascript_may_leave_out_the_semicolon() {
        let source = "let a = b\n.map(f)\nlost += 1 +\nx\nnext()";
        assert_eq!(found(source, Syntax::JavaScript), ["a: b .map(f)", "lost: 1 + x"]);
    }
}
