//! Finds the expressions in C and C++, where `a[5]` is as often a declaration as a subscript.
//! Whatever is in doubt is left out.

use std::ops::Range;

use super::tokens::Tokens;
use crate::runner::syntax::Kind;

/// Words that start a statement in which nothing is probed.
const UNPROBED: [&str; 6] = ["constexpr", "static_assert", "template", "typedef", "using", "asm"];
/// Words that start a statement which is no expression, though it holds one.
const JUMPS: [&str; 6] = ["return", "throw", "delete", "goto", "break", "continue"];
const TYPES: [&str; 4] = ["struct", "class", "union", "enum"];

#[derive(Debug, PartialEq, Eq)]
pub struct Expression {
    pub tokens: Range<usize>,
    /// Whether it is a whole statement, to which `, more` can be added.
    pub is_statement: bool,
}

/// What a pair of braces holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Code,
    /// The members of a type, which variables of that type may follow.
    Type,
    Namespace,
}

pub fn expressions(tokens: &Tokens<'_>) -> Vec<Expression> {
    let mut found = Vec::new();
    let mut blocks = vec![Block::Namespace];
    let mut follows_type = false;
    let mut start = 0;
    while start < tokens.all.len() {
        let in_code = blocks.last() == Some(&Block::Code) && !follows_type;
        follows_type = false;
        if let Some(body) = after_control(tokens, start).filter(|_| in_code) {
            found.push(Expression { tokens: start..body, is_statement: false });
            start = body;
            continue;
        }
        let end = statement_end(tokens, start);
        if in_code {
            found.extend(in_statement(tokens, start..end));
        }
        match tokens.text(end) {
            "{" => blocks.push(block_after(tokens, start..end, in_code)),
            "}" => follows_type = blocks.pop() == Some(Block::Type),
            _ => {}
        }
        start = end + 1;
    }
    found
}

/// Where the body starts, if `start` is an `if (…)`, an `else`, a label or the like.
fn after_control(tokens: &Tokens<'_>, start: usize) -> Option<usize> {
    match tokens.text(start) {
        "if" | "for" | "while" | "switch" => Some(start.max(*tokens.partners.get(start + 1)?) + 1),
        "else" | "do" => Some(start + 1),
        "case" | "default" => {
            let end = tokens.level(start).find(|&index| matches!(tokens.text(index), ":" | ";"));
            Some(end.unwrap_or(tokens.all.len() - 1) + 1)
        }
        _ => None,
    }
}

/// The `;` that ends the statement at `start`, or the brace that opens or closes a block.
fn statement_end(tokens: &Tokens<'_>, start: usize) -> usize {
    let ends = |&index: &usize| match tokens.text(index) {
        "{" => !matches!(tokens.before(index), "=" | "," | "]" | ">" | "return"),
        text => text == ";" || text == "}",
    };
    tokens.level(start).find(ends).unwrap_or(tokens.all.len())
}

fn block_after(tokens: &Tokens<'_>, head: Range<usize>, in_code: bool) -> Block {
    let has = |words: &[&str]| head.clone().any(|index| words.contains(&tokens.text(index)));
    if has(&["("]) {
        Block::Code
    } else if has(&TYPES) {
        Block::Type
    } else if in_code {
        Block::Code
    } else {
        Block::Namespace
    }
}

fn in_statement(tokens: &Tokens<'_>, statement: Range<usize>) -> Vec<Expression> {
    let first = tokens.text(statement.start);
    if statement.is_empty() || UNPROBED.contains(&first) {
        Vec::new()
    } else if JUMPS.contains(&first) {
        vec![Expression { tokens: statement, is_statement: false }]
    } else if is_declaration(tokens, statement.clone()) {
        initialisers(tokens, statement)
    } else {
        let is_statement = tokens.text(statement.end) == ";";
        vec![Expression { tokens: statement, is_statement }]
    }
}

/// A declaration starts with a name, and another name or a `<`, `*` or `&` follows: no expression
/// that starts like that does anything.
fn is_declaration(tokens: &Tokens<'_>, statement: Range<usize>) -> bool {
    let mut name = statement.start;
    while tokens.text(name + 1) == "::" && name + 2 < statement.end {
        name += 2;
    }
    let is_name = |index: usize| tokens.all.get(index).is_some_and(|it| it.kind == Kind::Name);
    let continues_a_list = tokens.text(name) == ",";
    let has_type =
        is_name(name + 1) || matches!(tokens.text(name + 1), "<" | "*" | "**" | "&" | "&&");
    continues_a_list || tokens.text(name) == "auto" || is_name(name) && has_type
}

/// What follows each `=` of a declaration.
fn initialisers(tokens: &Tokens<'_>, statement: Range<usize>) -> Vec<Expression> {
    let mut found = Vec::new();
    let mut start = None;
    for index in tokens.level(statement.start).take_while(|&index| index <= statement.end) {
        if tokens.text(index) == "," || index == statement.end {
            found.extend(
                start.take().map(|start| Expression { tokens: start..index, is_statement: false }),
            );
        } else if tokens.text(index) == "=" {
            start = start.or(Some(index + 1));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::syntax::Syntax;

    /// The expressions that hold a `[`, with `;` after a statement.
    fn found(source: &str) -> Vec<String> {
        let tokens = Tokens::new(source, Syntax::Cpp).unwrap();
        let describe =
            |it: Expression| tokens.code(it.tokens) + if it.is_statement { ";" } else { "" };
        expressions(&tokens).into_iter().map(describe).filter(|code| code.contains('[')).collect()
    }

    #[test]
    fn declarations_are_no_expressions() {
        let source = "int a[5][5], d[2] = {1, 2}; struct P { int x[2]; } q[9];
            void f(int b[][5]) {
                struct L { int y[2]; } l[3];
                std::vector<int> v[4];
                int *p[2], n = a[0][0], m[n];
                P e[2]{}, g[3];
            }";
        assert_eq!(found(source), ["a[0][0]"]);
    }

    #[test]
    fn statements_are_found_behind_controls_and_in_methods() {
        let source = "struct S { int f() {
            if (a[0]) a[1]++; else for (;;) cin >> a[2];
            switch (d) { case 1: a[3] = 0; }
            auto g = [&](int i) { a[i] = 1; };
            return a[4];
        } };";
        let expected = [
            "if (a[0])",
            "a[1]++;",
            "cin >> a[2];",
            "a[3] = 0;",
            "[&](int i)",
            "a[i] = 1;",
            "return a[4]",
        ];
        assert_eq!(found(source), expected);
    }
}
