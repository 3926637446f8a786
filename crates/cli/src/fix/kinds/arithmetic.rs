//! Whole-number arithmetic that goes wrong: a division made too early, a remainder out of range.

use super::proposals::Proposals;
use crate::fix::candidate::Change;
use crate::source::{Edit, Kind, Node, Part, Symbols, Syntax};

/// `a * p / 100` for `a / 100 * p` or `a * (p / 100)`: in one place, or all through the program.
pub fn multiply_first<'a>(_: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    if let Some(change) = divided_last(node) {
        out.add([change], 0);
    }
    if node.kind() == Kind::File {
        let all = Vec::from_iter(node.descendants().filter_map(divided_last));
        if all.len() > 1 {
            out.add(all, 0);
        }
    }
}

fn divided_last(product: Node) -> Option<Change> {
    if product.kind() != Kind::Binary || product.operator_text() != "*" {
        return None;
    }
    let (left, right) = (product.part(Part::Left)?, product.part(Part::Right)?);
    let is_division = |it: Node| it.unrounded().has_operator(&["/", "//"]);
    let quotient = [left, right].into_iter().find(|&it| is_division(it))?;
    let dividend = quotient.unrounded().part(Part::Left)?;
    let factors = if quotient == left { [dividend, right] } else { [left, dividend] };
    let edit = Edit::replace(dividend.span(), factors.map(Node::text).join(" * "));
    Some(Change::Replace(product, quotient.unparenthesized().edited([edit])))
}

/// Keeps a position on the grid however far it has moved. Outside Python the remainder of a negative
/// number is negative; rows that count from 1 have no row 0; and one `x += n` may not be enough.
pub fn wrap_around<'a>(symbols: &Symbols<'a>, node: Node<'a>, out: &mut Proposals<'a>) {
    if node.kind() == Kind::If && node.is_statement() && node.part(Part::Else).is_none() {
        if let ([step], Some(test)) = (&node.body()[..], node.part(Part::Condition))
            && let Some(step) = step.part(Part::Value).filter(|it| it.has_operator(&["+=", "-="]))
            && step.children().next().map(Node::text) == test.children().next().map(Node::text)
        {
            out.replace(node, node.text().replacen("if", "while", 1), 0);
        }
        return;
    }
    let [value, size] = Vec::from_iter(node.children())[..] else { return };
    let assigns = match node.operator_text() {
        "%" if symbols.is_number(node) => String::new(),
        "%=" => format!("{} = ", value.text()),
        _ => return,
    };
    // A size that is a sum needs the parentheses that `%=` did without.
    let size =
        if size.kind() == Kind::Binary { format!("({})", size.text()) } else { size.text().into() };
    let less_one = format!("({} - 1)", value.unparenthesized().text());
    let mut forms = vec![format!("{less_one} % {size} + 1")];
    if node.source().syntax != Syntax::Python {
        forms.push(format!("({} % {size} + {size}) % {size}", value.text()));
        forms.push(format!("({less_one} % {size} + {size}) % {size} + 1"));
    }
    for form in forms {
        out.replace(node, [assigns.as_str(), &form].concat(), 0);
    }
}
