//! Edits for a program whose arrays or stack are too small. Only a large case shows that, so they go
//! straight to the judge.

use shark_core_grid::{Format, Shape};

use super::guards::with_twin;
use crate::source::{Edit, Kind, Node, Part, Source, Symbols, Syntax};

/// Deep enough for a search through the largest grid.
const RECURSION_LIMIT: &str = "10**5";
/// A shorter array is a table of directions or shares.
const SHORTEST: usize = 10;
/// What a grid with a border of two cells needs beyond its side.
const MARGIN: usize = 4;

/// A number that says how long an array is.
struct Size<'a> {
    node: Node<'a>,
    length: usize,
    /// Otherwise it is that of a list, of steps or of cells.
    is_side: bool,
}

/// Ways to make room for the input of this `failing` shape, the likeliest first.
pub fn edits(
    source: &Source,
    format: &Format,
    failing: Shape,
    overflows_stack: bool,
) -> Vec<Vec<Edit>> {
    if overflows_stack && source.syntax == Syntax::Python {
        return vec![deeper_stack(source)];
    }
    let largest = format.contest_sizes().last().and_then(|size| format.shape(size, 1).ok());
    let side = largest.map_or(0, |shape| shape.side);
    let steps = format.steps.as_ref().map_or(0, |it| *it.count.contest.end() as usize);
    let symbols = Symbols::of(source);
    let sizes = sizes(source, &symbols);
    let may_overflow = |it: &Size| match it.is_side {
        true => it.length < failing.side + MARGIN,
        false => it.length <= failing.steps.max(failing.side * failing.side),
    };
    if !sizes.iter().any(may_overflow) {
        return Vec::new();
    }
    let bound = |test: Node| Some(vec![Edit::replace(test.span(), with_twin(&symbols, test)?)]);
    let mut ways = Vec::from_iter(source.nodes().find_map(bound));
    // What grids and lists need: by the limits, then if they count from 1, then with a border.
    let cells = side * side;
    for (grid, list) in
        [(side, steps), (side, cells), (side + 1, steps + 1), (side + MARGIN, cells + 1)]
    {
        let mut way = Vec::new();
        for &Size { node, length, is_side } in &sizes {
            let need = if is_side { grid } else { list };
            let holds_steps = list == cells && (steps..=steps + SHORTEST).contains(&length);
            if length < need && (is_side || !holds_steps) {
                way.push(Edit::replace(
                    node.span(),
                    node.text().replacen(&length.to_string(), &need.to_string(), 1),
                ));
            }
        }
        if !way.is_empty() && !ways.contains(&way) {
            ways.push(way);
        }
    }
    ways
}

/// Lets a Python program recurse further.
fn deeper_stack(source: &Source) -> Vec<Edit> {
    let call = source.all(Kind::Call).find(|it| it.is_named("setrecursionlimit"));
    if let Some(limit) = call.and_then(|it| it.part(Part::Argument)) {
        return vec![Edit::replace(limit.span(), RECURSION_LIMIT)];
    }
    let imports =
        Vec::from_iter(source.root().children().take_while(|it| it.kind() == Kind::Import));
    let import =
        if imports.iter().any(|it| it.text() == "import sys") { "" } else { "import sys\n" };
    let start = source.root().children().nth(imports.len()).map_or(0, |it| it.span().start);
    vec![Edit::insert(start, format!("{import}sys.setrecursionlimit({RECURSION_LIMIT})\n"))]
}

/// The literal sizes of arrays, and the constants that give others theirs.
fn sizes<'a>(source: &'a Source, symbols: &Symbols<'a>) -> Vec<Size<'a>> {
    let length_of = |node: Node| node.text().split_whitespace().next()?.parse::<usize>().ok();
    let is_long = |&it: &Node| is_dimension(it) && length_of(it).is_none_or(|it| it >= SHORTEST);
    let mut sizes: Vec<Size> = Vec::new();
    for dimension in source.nodes().filter(is_long) {
        let declarator = dimension.ancestors().filter(|it| it.kind() == Kind::Declarator).last();
        let Some(array) = declarator.or(dimension.statement()) else { continue };
        let first = dimension.words().next().unwrap_or(dimension);
        let definition = source.all(Kind::Macro).find(|it| it.is_named(first.text()));
        let constant = symbols.get(first).filter(|it| !it.is_changed()).and_then(|it| it.value);
        let node = definition.and_then(|it| it.part(Part::Value)).or(constant).unwrap_or(first);
        let is_side = array.descendants().filter(is_long).count() > 1;
        let is_table = array.part(Part::Value).and_then(Node::table).is_some();
        if let Some(length) = length_of(node).filter(|&it| it >= SHORTEST)
            && !is_table
            && sizes.iter().all(|it| it.node != node)
        {
            sizes.push(Size { node, length, is_side });
        }
    }
    sizes
}

/// Whether it is the `n` of `a[n]`, `[0] * n`, `[row for _ in range(n)]` or `Array(n)`.
fn is_dimension(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match node.role() {
        Some(Part::Size) => node.grammar_name() != "dimensions",
        Some(Part::Right) => parent.operator_text() == "*" && parent.text().starts_with('['),
        Some(Part::Argument) => {
            parent.is_in(&[Kind::ForClause])
                || parent.text().trim_start_matches("new ").starts_with("Array(")
        }
        _ => false,
    }
}
