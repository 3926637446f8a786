//! Names that come in pairs, one for the row and one for the column.

use super::{Kind, Node};

/// The letters that tell one from the other.
const LETTERS: [[&str; 2]; 9] = [
    ["x", "y"],
    ["X", "Y"],
    ["r", "c"],
    ["R", "C"],
    ["i", "j"],
    ["row", "col"],
    ["Row", "Col"],
    ["first", "second"],
    ["행", "열"],
];

impl<'a> Node<'a> {
    /// `ny` for `nx`, if the source has both.
    pub fn twin(self) -> Option<&'a str> {
        if self.kind() != Kind::Name {
            return None;
        }
        let text = self.text();
        let swaps = LETTERS.iter().flat_map(|&[row, column]| [(row, column), (column, row)]);
        let mut twins = swaps.flat_map(|(from, to)| {
            let places = text.match_indices(from);
            places.map(move |(at, _)| [&text[..at], to, &text[at + from.len()..]].concat())
        });
        twins.find_map(|twin| self.source().names.get(&twin)).map(String::as_str)
    }
}
