//! Every one-token slip that can be made in a program, and a seeded order to try them in.

use std::fmt;
use std::sync::LazyLock;

use regex_lite::Regex;
use shark_core_grid::Rng;

use super::language::Language;
use super::program::{Program, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    TableEntry,
    Bound,
    SwappedIndex,
    DroppedReset,
    ArraySize,
    Operator,
    Constant,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    kind: Kind,
    /// Counted from 1.
    pub line: usize,
    /// What the line becomes.
    pub text: String,
}

/// Patterns and their replacements. The formatters put spaces around a binary operator, which
/// tells it from a template's bracket or a sign.
const BOUNDS: &[(&str, &str)] = &[
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (r"range\((\w+)\)", "range($1 - 1)"),
    (r"range\((\w+)\)", "range(1, $1)"),
];
const SWAPS: &[(&str, &str)] = &[
    (r"\[([^\[\]:]+)\]\[([^\[\]:]+)\]", "[$2][$1]"),
    (r"(\[|[-+] )i\b", "${1}j"),
    (r"(\[|[-+] )j\b", "${1}i"),
    (r"(\[|[-+=] )([dns]?)x\b", "${1}${2}y"),
    (r"(\[|[-+=] )([dns]?)y\b", "${1}${2}x"),
    (r"(\[|[-+=] )([dn]?)r\b", "${1}${2}c"),
    (r"(\[|[-+=] )([dn]?)c\b", "${1}${2}r"),
];
const SIZES: &[(&str, &str)] =
    &[(r"\[([A-Za-z]+)\]([\[;])", "[$1 - 1]$2"), (r"\* (\w+) for", "* ($1 - 1) for")];
const OPERATORS: &[(&str, &str)] = &[
    (r" \+ ", " - "),
    (" - ", " + "),
    (r" \+= ", " = "),
    (r" \+= ", " -= "),
    (" -= ", " += "),
    (r"\]\+\+", "]--"),
    (r"\]--", "]++"),
    (" == ", " != "),
    (" != ", " == "),
    (" && ", " || "),
    (r" \|\| ", " && "),
    (" and ", " or "),
    (" or ", " and "),
];

struct Rewrite {
    kind: Kind,
    pattern: Regex,
    replacement: &'static str,
}

static NUMBER: LazyLock<Regex> = LazyLock::new(|| regex(r"-?\b\d+\b"));
static REWRITES: LazyLock<Vec<Rewrite>> = LazyLock::new(|| {
    let tables = [
        (Kind::Bound, BOUNDS),
        (Kind::SwappedIndex, SWAPS),
        (Kind::ArraySize, SIZES),
        (Kind::Operator, OPERATORS),
    ];
    let mut rewrites = Vec::new();
    for (kind, table) in tables {
        for &(pattern, replacement) in table {
            rewrites.push(Rewrite { kind, pattern: regex(pattern), replacement });
        }
    }
    rewrites
});

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are constants")
}

/// Every slip once. A kind is drawn and then a slip of it, so that large tables do not crowd out
/// the rest.
pub fn shuffled(program: &Program, seed: u64) -> Vec<Slip> {
    let name_hash = |hash: u64, byte| hash.wrapping_mul(31).wrapping_add(u64::from(byte));
    let mut rng = Rng::new(program.file.bytes().fold(seed, name_hash));
    let mut index_below = |len: usize| rng.pick(0..=len as u32 - 1) as usize;

    let mut slips = all(program);
    slips.sort_by_key(|slip| slip.kind);
    let mut piles: Vec<_> = slips.chunk_by(|a, b| a.kind == b.kind).map(<[_]>::to_vec).collect();
    let mut order = Vec::new();
    while !piles.is_empty() {
        let chosen = index_below(piles.len());
        let pile = &mut piles[chosen];
        order.push(pile.swap_remove(index_below(pile.len())));
        piles.retain(|pile| !pile.is_empty());
    }
    order
}

fn all(program: &Program) -> Vec<Slip> {
    let mut slips = Vec::new();
    for (number, line) in (1..).zip(&program.lines) {
        let mut edits = match line.role {
            Role::Reset => vec![(Kind::DroppedReset, dropped(&line.text, program.language))],
            Role::Table => renumbered(&line.text, Kind::TableEntry, |n| vec![n - 1, n + 1, -n]),
            Role::Size => renumbered(&line.text, Kind::ArraySize, smaller_sizes),
            Role::Code => renumbered(&line.text, Kind::Constant, |n| vec![n - 1, n + 1]),
        };
        edits.extend(rewritten(&line.text, line.role));
        // To read the grid transposed is to choose a layout: no line is then the wrong one.
        let reads_grid = program.is_line_of(number, "input");
        for (kind, text) in edits {
            let slip = Slip { kind, line: number, text };
            let is_layout = reads_grid && kind == Kind::SwappedIndex;
            if slip.text != line.text && !is_layout && !slips.contains(&slip) {
                slips.push(slip);
            }
        }
    }
    slips
}

fn smaller_sizes(size: i64) -> Vec<i64> {
    vec![size / 2, (size - 1).max(0), (size - 2).max(0)]
}

fn dropped(text: &str, language: Language) -> String {
    let indent = &text[..text.len() - text.trim_start().len()];
    format!("{indent}{}", if language == Language::Python { "pass" } else { ";" })
}

fn renumbered(text: &str, kind: Kind, others: fn(i64) -> Vec<i64>) -> Vec<(Kind, String)> {
    // Left of a table's `=` stand its dimensions, not its entries.
    let start = if kind == Kind::TableEntry { text.find('=').unwrap_or(0) } else { 0 };
    let mut edits = Vec::new();
    for found in NUMBER.find_iter(text).filter(|found| found.start() >= start) {
        for other in found.as_str().parse().map(others).unwrap_or_default() {
            let mut edited = text.to_owned();
            edited.replace_range(found.range(), &other.to_string());
            edits.push((kind, edited));
        }
    }
    edits
}

fn rewritten(text: &str, role: Role) -> Vec<(Kind, String)> {
    let applies = |rewrite: &&Rewrite| match role {
        Role::Code => rewrite.kind != Kind::ArraySize,
        Role::Size => rewrite.kind == Kind::ArraySize,
        Role::Table | Role::Reset => false,
    };
    let mut edits = Vec::new();
    for rewrite in REWRITES.iter().filter(applies) {
        for captures in rewrite.pattern.captures_iter(text) {
            let found = captures.get(0).expect("group 0 is the whole match");
            let mut edited = text[..found.start()].to_owned();
            captures.expand(rewrite.replacement, &mut edited);
            edited.push_str(&text[found.end()..]);
            edits.push((rewrite.kind, edited));
        }
    }
    edits
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}: {}", self.line, self.kind, self.text.trim())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(source: &str) -> Vec<String> {
        let program = Program::parse("rain", "a.cpp", source).unwrap();
        all(&program).into_iter().map(|slip| slip.text).collect()
    }

    #[test]
    fn each_role_has_its_own_slips() {
        assert_eq!(
            texts("// @table rain\nint d[1] = {-1};"),
            [-2, 0, 1].map(|n| format!("int d[1] = {{{n}}};"))
        );
        assert_eq!(texts("// @size\nint a[50];"), ["int a[25];", "int a[49];", "int a[48];"]);
        assert_eq!(texts("// @size\na = new int[n];"), ["a = new int[n - 1];"]);
        assert_eq!(texts("// @reset\n  k = 0;"), ["  ;"]);
        assert_eq!(texts("if (k < n) vector<int> v;"), ["if (k <= n) vector<int> v;"]);
        assert_eq!(texts("f(a[i][j]);"), ["f(a[j][i]);", "f(a[j][j]);", "f(a[i][i]);"]);
    }

    #[test]
    fn the_order_depends_on_the_seed_and_leaves_no_slip_out() {
        let program = &Program::all().unwrap()[0];
        let order = shuffled(program, 1);
        assert_eq!(order, shuffled(program, 1));
        assert_ne!(order, shuffled(program, 2));
        assert!(all(program).iter().all(|slip| order.contains(slip)));
    }
}
