//! What is left of a pile, taken as a fixed percentage. Each share is rounded down, so the rest is
//! more than that: it must be the pile less its shares.

use super::proposals::{Proposals, insertion};
use crate::fix::candidate::{Change, Gap};
use crate::source::{Kind, Node, Part, Symbols, Syntax};

/// The percentages that stand for the rest, or for all the shares that are taken off to get it.
const PERCENTAGES: [&str; 4] = ["55", "0.55", "45", "0.45"];
/// Names for the sum of the shares, of which the first that the program lacks is used.
const SUM_NAMES: [&str; 3] = ["moved", "scattered", "share_sum"];

/// A whole product such as `int(pile * rate[i] / 100)`.
struct Share<'a> {
    node: Node<'a>,
    /// Those that are no literals.
    factors: Vec<Node<'a>>,
}

impl<'a> Share<'a> {
    fn at(node: Node<'a>) -> Option<Self> {
        let is_whole = is_product(node) && !node.parent().is_some_and(is_product);
        is_whole.then(|| Self { node, factors: factors(node) })
    }

    fn has_factor(&self, pile: Node) -> bool {
        self.factors.iter().any(|it| it.text() == pile.text())
    }

    /// The variable that is given this share, if there is one.
    fn variable(&self) -> Option<Node<'a>> {
        let parent = self.node.parent().filter(|it| !it.is_update())?;
        parent.part(Part::Target).filter(|it| it.kind() == Kind::Name)
    }

    fn text(&self, symbols: &Symbols) -> String {
        self.variable().map_or_else(|| symbols.as_integer(self.node), |it| it.text().into())
    }
}

fn is_product(node: Node) -> bool {
    node.unrounded().kind() == Kind::Binary && node.unrounded().has_operator(&["*", "/", "//"])
}

fn factors(node: Node) -> Vec<Node> {
    match node.unrounded() {
        product if is_product(product) => product.children().flat_map(factors).collect(),
        literal if literal.is_literal() => Vec::new(),
        factor => vec![factor],
    }
}

pub fn of_pile<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    if !PERCENTAGES.contains(&node.text()) || !node.is_literal() {
        return;
    }
    if node.is_in(&[Kind::List, Kind::Tuple]) {
        for share in node.source().nodes().filter_map(Share::at) {
            as_last_entry(symbols, &share, node.text(), out);
        }
    } else if let Some(rest) = node.ancestors().find_map(Share::at) {
        as_own_product(symbols, &rest, out);
    }
}

/// The rest is worked out by itself, as in `alpha = pile * 55 / 100`.
fn as_own_product<'a>(symbols: &Symbols<'a>, rest: &Share<'a>, out: &mut Proposals<'a>) {
    let [pile] = rest.factors[..] else { return };
    let wrong = rest.node.parent().filter(|it| it.operator_text() == "-").unwrap_or(rest.node);
    if everywhere(wrong, "").first().map(Change::node) != Some(wrong) {
        return;
    }
    let shares = wrong.function_or_file().descendants().filter_map(Share::at);
    let mut shares = Vec::from_iter(
        shares.filter(|it| it.has_factor(pile) && it.node.text() != rest.node.text()),
    );
    shares.dedup_by_key(|it| it.node.text());
    let less = |taken: &str| everywhere(wrong, &format!("{} - {taken}", pile.text()));
    for symbol in symbols.visible(wrong).filter(|it| it.is_number()) {
        if symbol.changes().any(|it| it.has_operator(&["-="])) {
            out.add(everywhere(wrong, symbol.text()), 0);
        } else if symbol.changes().any(|it| it.has_operator(&["+="])) {
            out.add(less(symbol.text()), 0);
        }
    }
    if let [share] = &shares[..] {
        if let Some((sum, changes)) = summed(symbols, share, pile) {
            out.add(changes.into_iter().chain(less(sum)), 1);
        }
    } else if shares.iter().all(|it| symbols.can_move(it.variable().unwrap_or(it.node), wrong)) {
        // Each share is written out. All go to both sides, but for the one that goes straight ahead.
        let texts = Vec::from_iter(shares.iter().map(|it| it.text(symbols)));
        for single in &texts {
            let doubles =
                Vec::from_iter(texts.iter().filter(|&it| it != single).map(String::as_str));
            out.add(less(&format!("2 * ({}) - {single}", doubles.join(" + "))), 0);
        }
    }
}

/// The `percentage` is the last entry of a table, which a loop goes through to work out each `share`.
fn as_last_entry<'a>(
    symbols: &Symbols<'a>,
    share: &Share<'a>,
    percentage: &str,
    out: &mut Proposals<'a>,
) {
    let ([one, other], Some(nearest)) = (&share.factors[..], share.node.loops().next()) else {
        return;
    };
    let (pile, rate) = if varies(symbols, *one, nearest) { (*other, *one) } else { (*one, *other) };
    let Some((sum, changes)) = summed(symbols, share, pile) else { return };
    let (test, rest) =
        (format!("{} == {percentage}", rate.text()), format!("{} - {sum}", pile.text()));
    let either = match pile.source().syntax {
        Syntax::Python => format!("{rest} if {test} else {}", share.node.text()),
        _ => format!("{test} ? {rest} : {}", share.node.text()),
    };
    if varies(symbols, rate, nearest) && rate.twin().is_none() {
        out.add(changes.into_iter().chain(everywhere(share.node, &either)), 0);
    }
}

/// A new variable, and the changes that add up in it each `share` that a loop takes of the `pile`.
fn summed<'a>(
    symbols: &Symbols<'a>,
    share: &Share<'a>,
    pile: Node,
) -> Option<(&'static str, Vec<Change<'a>>)> {
    let outermost = share.node.loops().take_while(|&it| !varies(symbols, pile, it)).last()?;
    let sum = SUM_NAMES.into_iter().find(|&name| symbols.all.iter().all(|it| it.text() != name))?;
    let declares = match pile.source().syntax {
        Syntax::Python => "",
        Syntax::JavaScript => "let ",
        _ => "int ",
    };
    let start =
        insertion(Gap { beside: outermost, is_after: false }, &format!("{declares}{sum} = 0"));
    let beside = match share.variable() {
        Some(variable) => variable.statement()?,
        None => *share.node.loops().next()?.body().last()?,
    };
    let added =
        insertion(Gap { beside, is_after: true }, &format!("{sum} += {}", share.text(symbols)));
    Some((sum, vec![Change::Rebuild(outermost, start.edit()), added]))
}

/// Whether a loop sets any of the numbers that `value` is worked out from.
fn varies(symbols: &Symbols, value: Node, repeat: Node) -> bool {
    let is_set = |name: &Node| repeat.span().contains(name.span()) && !name.is_read();
    let named =
        value.descendants().filter(|it| it.kind() == Kind::Name).filter_map(|it| symbols.get(it));
    named.into_iter().any(|it| it.uses.iter().chain([&it.name]).any(is_set))
}

/// Puts `text` for `node` and for each copy of it in its function.
fn everywhere<'a>(node: Node<'a>, text: &str) -> Vec<Change<'a>> {
    let is_copy = |it: &Node| it.kind() == node.kind() && it.text() == node.text();
    let copies = node.function_or_file().descendants().filter(is_copy);
    copies.map(|it| Change::Replace(it, text.into())).collect()
}
