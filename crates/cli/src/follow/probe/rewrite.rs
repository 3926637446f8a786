//! Puts probes into one source file. It only inserts, and never a line break, so each line keeps
//! its number:
//!
//! ```text
//! grid[r][c] += sand    →    grid[row(7, grid, (r))][column(8, grid[r], (c))] += sand
//! ```
//!
//! A probe gives back its index, so the subscript keeps its type and can still be assigned to.

use std::collections::HashSet;
use std::ops::Range;

use super::assignments::{assigned_variable, assignments};
use super::expressions::expressions;
use super::subscripts::{Chain, chains, holds_value, is_member, is_repeatable};
use super::tokens::Tokens;
use super::{Role, Site, probe_name};
use crate::runner::syntax::Syntax;

struct Rewriter<'a> {
    tokens: Tokens<'a>,
    file: usize,
    sites: &'a mut Vec<Site>,
    /// Each with the byte that it goes in front of.
    insertions: Vec<(usize, String)>,
}

/// `source`, which is file number `file`, with probes. Their sites are added to `sites`.
pub fn rewrite(source: &str, syntax: Syntax, file: usize, sites: &mut Vec<Site>) -> String {
    let Some(tokens) = Tokens::new(source, syntax) else { return source.into() };
    let mut rewriter = Rewriter { tokens, file, sites, insertions: Vec::new() };
    if syntax.is_c() {
        rewriter.probe_expressions();
    } else {
        rewriter.probe_subscripts(&chains(&rewriter.tokens, 0..rewriter.tokens.all.len()));
        rewriter.probe_assignments();
    }

    rewriter.insertions.sort_by_key(|(at, _)| *at);
    let mut probed = String::new();
    let mut copied = 0;
    for (at, insertion) in rewriter.insertions {
        probed += &source[copied..at];
        probed += &insertion;
        copied = at;
    }
    probed + &source[copied..]
}

impl Rewriter<'_> {
    /// Adds a site for the array or variable in `name`, and gives its number.
    fn add_site(&mut self, name: Range<usize>, role: Role) -> usize {
        let line = self.tokens.all[name.start].line;
        let name = self.tokens.code(name);
        let writes = !matches!(role, Role::Only | Role::Row | Role::Column { .. });
        self.sites.push(Site { file: self.file, line, name, role, writes, may_be_address: false });
        self.sites.len() - 1
    }

    /// Makes `code` the last argument of `call`.
    fn wrap(&mut self, code: Range<usize>, call: String) {
        self.insertions.push((self.tokens.all[code.start].start, format!(" {call}, (")));
        self.insertions.push((self.tokens.all[code.end - 1].end(), "))".into()));
    }

    fn probe_subscripts(&mut self, chains: &[Chain]) {
        let mut last_written = String::new();
        let mut written_on_line = 0;
        for chain in chains {
            let line = self.tokens.all[chain.start].line;
            let last = chain.brackets[chain.brackets.len() - 1];
            let is_short = is_repeatable(&self.tokens, chain.start..chain.end);
            let code =
                if is_short { self.tokens.code(chain.start..chain.end) } else { last.to_string() };
            if chain.is_written(&self.tokens) {
                last_written.clone_from(&code);
                written_on_line = line;
            }
            // In `a[i] = a[i] + 1`, the second `a[i]` is part of the write.
            self.probe_chain(chain, code == last_written && line == written_on_line);
        }
    }

    fn probe_chain(&mut self, chain: &Chain, writes: bool) {
        for (index, &bracket) in chain.brackets.iter().enumerate() {
            let array = chain.start..bracket;
            if !is_repeatable(&self.tokens, array.clone()) || !holds_value(&self.tokens, bracket) {
                return;
            }
            let role = match chain.brackets.len() - index {
                1 if index > 0 => Role::Column { row: self.sites.len() - 1 },
                2 => Role::Row,
                _ => Role::Only,
            };
            let site = self.add_site(array, role);
            self.sites[site].writes = writes;
            self.sites[site].may_be_address = chain.may_be_address(&self.tokens);
            let probe = probe_name(self.tokens.syntax, role);
            let call = format!("{probe}({site}, {}", self.sites[site].name);
            self.wrap(bracket + 1..self.tokens.partners[bracket], call);
        }
    }

    fn probe_assignments(&mut self) {
        for assignment in assignments(&self.tokens) {
            let role = match self.tokens.text(assignment.target.end) {
                "+=" => Role::Adds { sign: 1 },
                "-=" => Role::Adds { sign: -1 },
                _ => Role::Sets,
            };
            let site = self.add_site(assignment.target, role);
            self.wrap(assignment.value, format!("{}({site}", probe_name(self.tokens.syntax, role)));
        }
    }

    /// C and C++ cannot look back at an array, so a statement is followed by a look at those that
    /// it names.
    fn probe_expressions(&mut self) {
        let all = chains(&self.tokens, 0..self.tokens.all.len());
        let grids = all.iter().filter(|chain| chain.brackets.len() > 1);
        let grids: HashSet<&str> = grids.map(|chain| self.tokens.text(chain.start)).collect();
        for expression in expressions(&self.tokens) {
            let chains = chains(&self.tokens, expression.tokens.clone());
            self.probe_subscripts(&chains);
            // A lambda has names of its own, which are gone at the end of the statement.
            let has_braces = expression.tokens.clone().any(|index| self.tokens.text(index) == "{");
            if expression.is_statement && !has_braces {
                self.probe_after(expression.tokens, &chains, &grids);
            }
        }
    }

    fn probe_after(&mut self, statement: Range<usize>, chains: &[Chain], grids: &HashSet<&str>) {
        let mut looks: Vec<(&str, Range<usize>)> = Vec::new();
        for chain in chains {
            match chain.brackets[..] {
                [.., row, _] => looks.push(("SHARK_AFTER_ROW", chain.start..row)),
                [only] => looks.push(("SHARK_AFTER_ONLY", chain.start..only)),
                [] => {}
            }
        }
        // As in `grid = turned` and `memcpy(grid, turned, size)`. C could not compile a look at a
        // name that means something else here.
        let is_whole_grid = |&index: &usize| {
            grids.contains(self.tokens.text(index))
                && !is_member(self.tokens.before(index))
                && !matches!(self.tokens.text(index + 1), "[" | "(" | "::" | "<")
        };
        if self.tokens.syntax == Syntax::Cpp {
            let named = statement.clone().filter(is_whole_grid);
            looks.extend(named.map(|index| ("SHARK_AFTER_ONLY", index..index + 1)));
        }
        if let Some(operator) = assigned_variable(&self.tokens, statement.start) {
            looks.push(("SHARK_VALUE", statement.start..operator));
        }

        looks.retain(|(_, name)| is_repeatable(&self.tokens, name.clone()));
        let mut done = HashSet::new();
        for (probe, name) in looks {
            let code = self.tokens.code(name.clone());
            let role = if probe == "SHARK_VALUE" { Role::Sets } else { Role::After };
            if done.insert((role == Role::Sets, code.clone())) {
                let site = self.add_site(name, role);
                let end = self.tokens.all[statement.end].start;
                self.insertions.push((end, format!(", {probe}({site}, {code})")));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SYNTAXES: [Syntax; 5] =
        [Syntax::C, Syntax::Cpp, Syntax::Java, Syntax::Python, Syntax::JavaScript];

    fn probed(source: &str, syntax: Syntax) -> String {
        rewrite(source, syntax, 0, &mut Vec::new())
    }

    #[test]
    fn each_index_passes_through_a_probe() {
        assert_eq!(
            probed("a[r][c] += 1; lost += x;", Syntax::Java),
            "a[ shark.Probe.row(0, a, (r))][ shark.Probe.column(1, a[r], (c))] += 1; \
             lost +=  shark.Probe.value(2, (x));"
        );
    }

    #[test]
    fn a_cpp_statement_is_followed_by_a_look_at_its_grids() {
        let probed = probed("void f() { a[0][0] = 1; swap(a, b); }", Syntax::Cpp);
        assert!(probed.contains("= 1, SHARK_AFTER_ROW(2, a);"), "{probed}");
        assert!(probed.contains("swap(a, b), SHARK_AFTER_ONLY(3, a);"), "{probed}");
    }

    #[test]
    fn a_slice_takes_no_probe() {
        let source = "f(a[::-1], a[i:], a[1::2])";
        assert_eq!(probed(source, Syntax::Python), source);
    }

    #[test]
    fn an_index_with_an_effect_is_run_once() {
        let probed = probed("void f() { q[head++][0] = 1; }", Syntax::C);
        assert_eq!(probed.matches("head++").count(), 1, "{probed}");
    }

    #[test]
    fn the_probed_copy_grows_in_step_with_the_source() {
        let shapes = [
            format!("{}0{}", "a[".repeat(20_000), "]".repeat(20_000)),
            format!("a{}", "[0]".repeat(20_000)),
            format!("a{}[0]", ".a".repeat(20_000)),
            "a[0], ".repeat(20_000),
            "x = y ; return ".repeat(10_000),
            "case a[0] ".repeat(20_000),
        ];
        for (shape, syntax) in shapes.iter().flat_map(|it| SYNTAXES.map(|syntax| (it, syntax))) {
            let source = if syntax.is_c() { format!("f() {{ {shape}; }}") } else { shape.clone() };
            assert!(probed(&source, syntax).len() < 50 * source.len());
        }
    }

    /// Pieces of code in any order, with their brackets paired, since other text is left alone.
    fn soup() -> impl Strategy<Value = String> {
        let words = "a b.c -> :: , ; : = += ++ < > * & 1 'x' \" ` / // /* */ # \\ \n 비 if for else \
                     case return new int struct auto let R\"(";
        let words: Vec<String> = words.split(' ').map(String::from).collect();
        proptest::sample::select(words).prop_recursive(5, 200, 8, |inner| {
            let brackets = proptest::sample::select(&["()", "[]", "[]", "{}", "  "][..]);
            (brackets, proptest::collection::vec(inner, 0..8)).prop_map(|(pair, parts)| {
                format!("{}{}{}", &pair[..1], parts.join(" "), &pair[1..])
            })
        })
    }

    proptest! {
        #[test]
        fn any_source_keeps_its_text_and_its_lines(soup in soup(), noise in ".{0,40}") {
            for (source, syntax) in [&format!("f() {{{soup}}}"), &soup, &noise].into_iter().flat_map(|it| SYNTAXES.map(|syntax| (it, syntax))) {
                let probed = probed(source, syntax);
                prop_assert_eq!(probed.matches('\n').count(), source.matches('\n').count());
                let mut letters = probed.chars();
                prop_assert!(source.chars().all(|letter| letters.any(|it| it == letter)));
            }
        }
    }
}
