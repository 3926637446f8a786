//! Edits for a program that runs out of room on a large grid. No small case can try them, so they
//! go straight to the judge.

use super::guards::with_twin;
use crate::fix::shapes::{is_in, operator};
use crate::fix::variables::Variables;
use crate::source::{Edit, Kind, Node, Part, Source};

/// Deep enough for a search through the largest grid.
const RECURSION_LIMIT: &str = "10**5";
/// A smaller array is a table.
const SMALLEST_GRID: usize = 10;

/// Lets a Python program recurse further.
pub fn deeper_stack(source: &Source) -> Vec<Edit> {
    let call = source.all(Kind::Call).find(|it| it.is_named("setrecursionlimit"));
    if let Some(limit) = call.and_then(|it| it.part(Part::Argument)) {
        return vec![Edit::replace(limit.span(), RECURSION_LIMIT)];
    }
    let mut statements = source.root().children();
    let imports = Vec::from_iter(statements.by_ref().take_while(|it| it.kind() == Kind::Import));
    let import =
        if imports.iter().any(|it| it.text() == "import sys") { "" } else { "import sys\n" };
    let start = source.root().children().nth(imports.len()).map_or(0, |it| it.span().start);
    vec![Edit::insert(start, format!("{import}sys.setrecursionlimit({RECURSION_LIMIT})\n"))]
}

/// Ways to stay within what may be too small for a grid of this `side`: a bound that is missing, the
/// smallest sizes made to fit the `largest` grid, and all of them with a margin on both sides.
pub fn within_arrays(source: &Source, side: usize, largest: usize) -> Vec<Vec<Edit>> {
    let size_of = |node: Node| node.text().split_whitespace().next()?.parse::<usize>().ok();
    let is_tight = |size: &usize| (SMALLEST_GRID.max(side / 2)..side + 2).contains(size);
    let sized = source.nodes().filter(|&it| is_size(it));
    let sizes = Vec::from_iter(sized.filter_map(|it| Some((it, size_of(it).filter(is_tight)?))));
    let Some(smallest) = sizes.iter().map(|it| it.1).min() else { return Vec::new() };
    let grown = |up_to: usize, new: usize| {
        let grow = |&(node, size): &(Node, usize)| {
            Edit::replace(node.span(), node.text().replacen(&size.to_string(), &new.to_string(), 1))
        };
        sizes.iter().filter(|it| it.1 <= up_to).map(grow).collect()
    };
    let variables = Variables::of(source);
    let bound = |test: Node| Some(vec![Edit::replace(test.span(), with_twin(&variables, test)?)]);
    let larger = [grown(smallest, largest.max(smallest + 1)), grown(usize::MAX, largest + 2)];
    source.nodes().find_map(bound).into_iter().chain(larger).collect()
}

/// Whether it stands where a number says how long an array is, or gives a constant that may.
fn is_size(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_constant =
        |it: Node| ["#define", "const", "final"].iter().any(|word| it.text().contains(word));
    match node.role() {
        Some(Part::Size) => true,
        Some(Part::Right) => operator(parent) == "*" && parent.text().starts_with('['),
        Some(Part::Argument) => is_in(parent, &[Kind::ForClause]),
        Some(Part::Value) => node.statement().is_some_and(is_constant),
        _ => false,
    }
}
