//! What code does, told by the names of the languages' libraries.

use super::{Kind, Node};

const READS: &str = "cin scanf scanf_s input readline readLine next nextInt nextLine nextToken";
const PRINTS: &str = "cout cerr print pprint printf println fprintf puts log error write";
const LOOKS_UP: &str = "in contains includes indexOf find count";

impl Node<'_> {
    pub fn reads_input(self) -> bool {
        self.uses(READS)
    }

    pub fn prints(self) -> bool {
        self.uses(PRINTS)
    }

    /// Whether it searches a list or a set for something.
    pub fn looks_up(self) -> bool {
        self.uses(LOOKS_UP)
    }

    /// Whether it calls one of the `names`, or has one for an operator or as a stream.
    fn uses(self, names: &str) -> bool {
        let is_listed = |word: &str| names.split(' ').any(|name| name == word);
        self.descendants().any(|node| match node.kind() {
            Kind::Call => node.name().is_some_and(|name| is_listed(name.text())),
            Kind::Binary if node.has_operator(&["<<", ">>"]) => {
                let stream = node.children().next().and_then(Node::name);
                stream.is_some_and(|name| is_listed(name.text()))
            }
            Kind::Binary => is_listed(node.operator_text().trim_start_matches("not ")),
            _ => false,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::source::{Source, Syntax};

    #[test]
    fn a_variable_is_not_taken_for_the_call_that_it_is_named_like() {
        let does = |text, syntax| {
            let source = Source::parse(text, syntax);
            let root = source.root();
            [root.reads_input(), root.prints(), root.looks_up()]
        };
        assert_eq!(
            does("void f() { std::cin >> n; cout << n; }", Syntax::Cpp),
            [true, true, false]
        );
        assert_eq!(does("if (r, c) not in a: input()", Syntax::Python), [true, false, true]);
        assert_eq!(does("for r in a: next[r] = count + error", Syntax::Python), [false; 3]);
    }
}
