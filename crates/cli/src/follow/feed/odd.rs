//! Code that looks like a slip, before anything is known of the run. It only ranks the lines that
//! the run has led to.
//!
//! These programs do all things twice, for the row and for the column. A slip is seldom made in
//! both, so code that does not mirror its twin is odd.

use std::collections::BTreeSet;

use crate::source::{Kind, Node, Part};

pub fn is_odd(node: Node<'_>) -> bool {
    let Some(statement) = node.statement() else { return false };
    let around = node.ancestors().take_while(|it| statement.span().contains(it.span()));
    let is_unlike = |it: Node<'_>| twins(it).any(|(_, mirrors)| !mirrors);
    let is_odd_itself = |it: Node<'_>| {
        is_unlike(it)
            || is_lopsided_test(it)
            || is_odd_cell(it)
            || shares_rows(it)
            || starts_below_zero(it)
    };
    is_odd_loop(statement) || node.descendants().chain(around.filter(is_small)).any(is_odd_itself)
}

/// The statement beside that of `node` which mirrors it exactly.
pub fn mirror_of(node: Node<'_>) -> Option<Node<'_>> {
    twins(node.statement()?).find_map(|(twin, mirrors)| mirrors.then_some(twin))
}

/// Whether it is a condition made of bounds, each for both the row and the column.
pub fn is_mirrored_test(node: Node<'_>) -> bool {
    let tests = Vec::from_iter(node.tests().into_iter().map(words));
    tests.iter().all(|test| tests.iter().any(|other| mirrors(test, other) == Some(true)))
}

/// Whether it is one of a loop over rows and one over columns, which run differently.
pub fn is_odd_loop(repeat: Node<'_>) -> bool {
    fn outer(it: Node<'_>) -> Option<Node<'_>> {
        it.ancestors().find(|it| it.kind().is_loop())
    }
    fn header(it: Node<'_>) -> Vec<Node<'_>> {
        it.children().filter(|it| it.role() != Some(Part::Body)).flat_map(Node::words).collect()
    }
    let inner = repeat.descendants().filter(|&it| it.kind().is_loop() && outer(it) == Some(repeat));
    // `i` and `j` also count things that have nothing to do with each other.
    let bounds = |it| {
        let names = header(it).into_iter().filter(|&it| it.kind() == Kind::Name);
        BTreeSet::from_iter(names.filter(|&it| it.twin().is_none()).map(Node::text))
    };
    let mut partners = inner.chain(outer(repeat)).filter(|&it| bounds(it) == bounds(repeat));
    repeat.kind().is_loop()
        && partners.any(|it| mirrors(&header(repeat), &header(it)) == Some(false))
}

/// For a table of directions, whether its steps cancel out, as those of a right one do.
pub fn is_balanced(table: Node<'_>) -> Option<bool> {
    let is_key = |it: &Node<'_>| it.role() == Some(Part::Name);
    let numbers = table.descendants().filter(|it| it.kind() == Kind::Number && !is_key(it));
    let signed = numbers.map(|it| it.parent().filter(|it| it.kind() == Kind::Unary).unwrap_or(it));
    let steps: Vec<i64> = signed.map(|it| it.text().parse().unwrap_or(i64::MAX)).collect();
    let strangers = steps.iter().filter(|step| !(-1..=1).contains(*step)).count();
    (strangers <= 1 && steps.len() >= 4).then(|| strangers == 0 && steps.iter().sum::<i64>() == 0)
}

fn is_small(node: &Node<'_>) -> bool {
    !node.text().contains('\n')
}

/// The neighbours that do for a column what `node` does for a row, and whether each does just that.
fn twins(node: Node<'_>) -> impl Iterator<Item = (Node<'_>, bool)> {
    let is_listed = node.parent().is_some_and(|it| it.kind() != Kind::Binary);
    let is_table = |it: Node<'_>| it.words().filter(|it| it.kind() == Kind::Number).count() > 3;
    let neighbours = node.previous().into_iter().chain(node.next());
    let alike =
        neighbours.filter(move |it| is_listed && it.role() == node.role() && !is_table(*it));
    alike.filter_map(move |it| Some((it, mirrors(&words(node), &words(it))?)))
}

/// Whether a bound is tested for a row and not for its column, or the reverse; or else bounds
/// are joined by both `and` and `or`.
fn is_lopsided_test(node: Node<'_>) -> bool {
    if !node.is_logical() || node.parent().is_some_and(Node::is_logical) {
        return false;
    }
    let tests = Vec::from_iter(node.tests().into_iter().map(words));
    let is_bound = |test: &&Vec<Node<'_>>| {
        test.iter().any(|&it| it.twin().is_some())
            && test.iter().all(|it| !matches!(it.text(), "[" | "("))
    };
    let has_mirror = |test: &Vec<_>| tests.iter().any(|other| mirrors(test, other) == Some(true));
    let joints = node.descendants().filter(|&it| it.is_logical()).filter_map(Node::operator);
    let is_mixed = BTreeSet::from_iter(joints.map(Node::text)).len() > 1;
    !tests.iter().filter(is_bound).all(has_mirror) || is_mixed && is_mirrored_test(node)
}

/// `a[r][r]`, or `a[c][r]` where the source has more of `[r][c]`.
fn is_odd_cell(node: Node<'_>) -> bool {
    fn indexes(it: Node<'_>) -> Option<[&str; 2]> {
        let row = it.object()?.part(Part::Index).filter(|&it| it.twin().is_some())?;
        Some([row.text(), it.part(Part::Index)?.text()])
    }
    let Some([row, column]) = indexes(node) else { return false };
    let cells = || node.source().all(Kind::Subscript).filter_map(indexes);
    let count = |cell| cells().filter(|&it| it == cell).count();
    count([column, row]) >= count([row, column])
}

/// `[[0] * n] * n`.
fn shares_rows(node: Node<'_>) -> bool {
    let rows = node.part(Part::Left).filter(|it| it.kind() == Kind::List);
    rows.is_some_and(|it| it.text().starts_with("[["))
}

/// `count = -1`.
fn starts_below_zero(node: Node<'_>) -> bool {
    node.part(Part::Target).is_some() && node.part(Part::Value).is_some_and(|it| it.text() == "-1")
}

fn words(node: Node<'_>) -> Vec<Node<'_>> {
    node.words().collect()
}

/// Whether `other` is `one` with the column's names for the row's. `None` if they are no twins.
fn mirrors(one: &[Node<'_>], other: &[Node<'_>]) -> Option<bool> {
    let pairs = || one.iter().copied().zip(other.iter().copied());
    let (first, second) = pairs().find(|(a, b)| a.text() != b.text())?;
    let fits = |(a, b): (Node<'_>, Node<'_>)| match (a.kind(), a.role()) {
        // `d[k][0]` and `d[k][1]`.
        (Kind::Number, Some(Part::Index)) => a.text() != b.text(),
        (Kind::Name, Some(Part::Index)) => true,
        (Kind::Name, _) => a.twin().is_none_or(|twin| twin == b.text()),
        _ => a.text() == b.text(),
    };
    (first.twin()? == second.text()).then(|| one.len() == other.len() && pairs().all(fits))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Source, Span, Syntax};

    /// Whether the code between « and » is odd.
    fn odd(text: &str) -> bool {
        let (start, end) = (text.find('«').unwrap(), text.find('»').unwrap() - '«'.len_utf8());
        let text = format!("{}\nx, y, dx, dy", text.replace(['«', '»'], ""));
        is_odd(Source::parse(&text, Syntax::Python).node_at(Span::new(start, end)))
    }

    #[test]
    fn code_is_odd_where_it_does_not_mirror_its_twin() {
        for (right, slip) in [
            ("«nx = x + dx[k]»\nny = y + dy[k]", ("dy[", "dx[")),
            ("«nx = x + d[k][0]»\nny = y + d[k][1]", ("[1]", "[0]")),
            ("f(«x + k - 2», y + k - 2)", ("- 2)", "+ 2)")),
            ("if «x >= 0» and y >= 0 and a[x][y]: f()", ("y >=", "y >")),
            ("for x in «range(n)»:\n for y in range(n): f()", ("(n):", "(1, n):")),
            ("«a[x][y] = 1»", ("[y]", "[x]")),
        ] {
            assert!(!odd(right), "{right}");
            assert!(odd(&right.replace(slip.0, slip.1)), "{right}");
        }
        assert!(!odd("for i in «range(1, n)»:\n for j in range(2): f()"));
    }
}
