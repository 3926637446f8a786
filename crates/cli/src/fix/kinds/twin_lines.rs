//! One edit made on several lines at once. What is written for the row is copied for the column, and
//! so is its mistake: neither line alone can then be mended.

use std::collections::HashMap;

use crate::fix::candidate::{Candidate, Change, Gap};
use crate::source::{Kind, Node, Part, Span, Symbols};

/// How many lines apart a row's code and a column's may be.
const NEAR: usize = 4;
/// The less likely edits of a kind are not repeated.
const MOST_COST: u32 = 1;
/// What it costs more to edit every copy in a function than one.
const ALL_COPIES: u32 = 1;

/// The pieces of each function that differ in nothing but their names, in order.
pub struct TwinLines<'a>(HashMap<(Span, Vec<&'a str>), Vec<Node<'a>>>);

impl<'a> TwinLines<'a> {
    pub fn of(symbols: &Symbols<'a>, nodes: &[Node<'a>]) -> Self {
        let mut copies: HashMap<_, Vec<_>> = HashMap::new();
        for &piece in nodes.iter().filter(|&&it| is_piece(it)) {
            copies.entry(pattern(symbols, piece)).or_default().push(piece);
        }
        Self(copies)
    }

    /// The `candidates`, with the likeliest also made on a twin line, and on every copy of their line.
    /// The edit of both twins comes first: half of it may pass the tests and still be wrong.
    pub fn extend(
        &self,
        symbols: &Symbols<'a>,
        candidates: Vec<Candidate<'a>>,
    ) -> Vec<Candidate<'a>> {
        let mut all = Vec::new();
        for candidate in candidates {
            if candidate.cost <= MOST_COST {
                all.extend(self.repeated(symbols, &candidate));
            }
            all.push(candidate);
        }
        all
    }

    fn repeated(&self, symbols: &Symbols<'a>, candidate: &Candidate<'a>) -> Vec<Candidate<'a>> {
        let changes = &candidate.changes;
        let Some(node) = changes.first().map(Change::node) else { return Vec::new() };
        let around = [node].into_iter().chain(node.ancestors());
        let Some(piece) = around.take_while(|it| it.kind() != Kind::Block).find(|&it| is_piece(it))
        else {
            return Vec::new();
        };
        let copies = self.0.get(&pattern(symbols, piece)).map_or(&[][..], Vec::as_slice);
        let made_on = |others: &[Node<'a>], cost| {
            let mut all = changes.to_vec();
            for &copy in others {
                for change in changes {
                    all.push(translated(symbols, change, piece, copy)?);
                }
            }
            Some(Candidate { cost: candidate.cost + cost, changes: all })
        };
        let mut found = Vec::new();
        let next = copies.iter().skip_while(|&&it| it != piece).nth(1);
        if let Some(&twin) = next.filter(|it| it.lines_from(piece) <= NEAR && is_twin(piece, **it))
        {
            found.extend(made_on(&[twin], 0));
        }
        if copies.first() == Some(&piece) && copies.len() > 1 + found.len() {
            found.extend(made_on(&copies[1..], ALL_COPIES));
        }
        found
    }
}

/// Whether it is a simple statement, an `if`, one test, or a whole calculation.
fn is_piece(node: Node) -> bool {
    match node.kind() {
        Kind::Statement | Kind::If => true,
        _ if node.is_test() => !node.is_logical(),
        Kind::Binary => !node.is_in(&[Kind::Binary, Kind::Parentheses]),
        _ => {
            node.role() == Some(Part::Start)
                || node.is_in(&[Kind::ForEach]) && node.role() == Some(Part::Value)
        }
    }
}

/// Its function and its words, with a blank for each that may differ between a row and a column.
fn pattern<'a>(symbols: &Symbols<'a>, piece: Node<'a>) -> (Span, Vec<&'a str>) {
    let may_differ = |word: Node| match symbols.get(word) {
        Some(symbol) => symbol.depth == 0 || symbol.is_table || word.twin().is_some(),
        None if word.role() == Some(Part::Index) => matches!(word.text(), "0" | "1"),
        None => word.parent().is_some_and(|it| it.kind() == Kind::Field && symbols.is_number(it)),
    };
    let words = piece.words().map(|word| if may_differ(word) { "" } else { word.text() });
    (piece.function_or_file().span(), words.collect())
}

/// Whether one names a row where the other names its column, or neither names either.
fn is_twin(piece: Node, copy: Node) -> bool {
    piece.text() == copy.text()
        || piece.words().zip(copy.words()).any(|(one, other)| one.twin() == Some(other.text()))
}

/// A `change` in `piece` or beside it, as it is made to its `copy`, in the copy's names.
fn translated<'a>(
    symbols: &Symbols<'a>,
    change: &Change<'a>,
    piece: Node<'a>,
    copy: Node<'a>,
) -> Option<Change<'a>> {
    let node = change.node().counterpart(piece, copy)?;
    let words = Vec::from_iter(piece.words().zip(copy.words()));
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let renamed = |text: &str| {
        let mut renamed = String::new();
        for chunk in text.split_inclusive(|letter| !is_in_name(letter)) {
            let (word, rest) = chunk.split_at(chunk.trim_end_matches(|it| !is_in_name(it)).len());
            let is_known = |place| symbols.visible(place).any(|it| it.text() == word);
            // The `0` of `way[d][0]` is renamed too, but no other number.
            let is_index = renamed.ends_with('[') && rest == "]";
            let is_name =
                |old: Node| old.kind() == Kind::Name || is_index && old.role() == Some(Part::Index);
            match words.iter().find(|it| it.0.text() == word && is_name(it.0)) {
                Some((_, new)) => renamed.extend([new.text(), rest]),
                None if is_known(piece) && !is_known(copy) => return None,
                None => renamed += chunk,
            }
        }
        Some(renamed)
    };
    match change {
        Change::Replace(_, text) => Some(Change::Replace(node, renamed(text)?)),
        Change::Delete(_) => Some(Change::Delete(node)),
        Change::Insert(gap, text) => {
            Some(Change::Insert(Gap { beside: node, ..*gap }, renamed(text)?))
        }
        Change::Rebuild(..) => None,
    }
}
