//! Every slip that can be made in a program, and a seeded order to try them in.

use std::fmt;
use std::sync::LazyLock;

use regex_lite::Regex;
use shark_core_grid::Rng;

use super::program::{Language, Parts, Program, Role};
use super::rewrites::{Kind, LIMITS, REWRITES};

#[derive(Clone, PartialEq)]
pub struct Slip {
    pub kind: Kind,
    /// Lines, counted from 1, and what they become. No other line changes its number.
    pub edits: Vec<(usize, String)>,
}

static NUMBER: LazyLock<Regex> = LazyLock::new(|| regex(r"-?\b\d+\b"));
/// A statement that does work. To drop or move a definition only stops the program from starting.
static ACTION: LazyLock<Regex> = LazyLock::new(|| {
    let target = r"[\w.]+(\[.*\])?";
    let change = format!(r"{target}( [-+]= .+|\+\+;|--;|\(.*\);?| = .+;)|\w+\[.*\] = .+");
    regex(&format!(r"^\s*((if \(.*\) )?({change}|continue;|break;)|(sky|ice|water|d) = .+)$"))
});
static INPUT_OR_OUTPUT: LazyLock<Regex> =
    LazyLock::new(|| regex("scanf|print|input|stdin|readLine|next[IT]|Scanner|main|solve"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are constants")
}

impl Slip {
    /// The lines that count as its own. For a dropped statement, its two neighbours do.
    pub fn places(&self, right: &Program) -> Vec<usize> {
        let mut places: Vec<usize> = self.edits.iter().map(|(line, _)| *line).collect();
        if matches!(self.kind, Kind::Dropped | Kind::Reset) {
            places.extend(right.neighbours(places[0]));
        }
        places
    }

    /// The parts that its lines serve. A brace that a statement moves past serves none.
    pub fn parts(&self, right: &Program) -> Parts {
        let lines = self.edits.iter().map(|(number, _)| &right.lines[number - 1]);
        lines.filter(|line| line.text.trim() != "}").flat_map(|line| line.parts.clone()).collect()
    }
}

/// Whether no two of them edit one line.
pub fn are_apart<'a>(slips: impl Iterator<Item = &'a Slip>) -> bool {
    let mut lines: Vec<_> = slips.flat_map(|slip| &slip.edits).map(|edit| edit.0).collect();
    lines.sort_unstable();
    lines.windows(2).all(|pair| pair[0] != pair[1])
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
    let rewrites: Vec<_> =
        REWRITES.iter().map(|&(kind, from, to)| (kind, regex(from), to)).collect();
    let mut slips = Vec::new();
    for (number, line) in (1..).zip(&program.lines) {
        let mut texts = renumbered(&line.text, line.role);
        for (kind, pattern, replacement) in &rewrites {
            let applies = match kind {
                Kind::Aliased | Kind::Narrow => true,
                Kind::Size => line.role == Role::Size,
                // To read the grid transposed is to choose a layout: no line is then the wrong one.
                Kind::Name if line.parts.contains("input") => false,
                _ => line.role == Role::Code,
            };
            if applies {
                let edited = rewritten(&line.text, pattern, replacement).flat_map(with_limits);
                texts.extend(edited.map(|text| (*kind, text)));
            }
        }
        texts.retain(|(_, text)| *text != line.text);
        let in_line =
            texts.into_iter().map(|(kind, text)| Slip { kind, edits: vec![(number, text)] });
        for slip in in_line.chain(dropped_or_moved(program, number)) {
            if !slips.contains(&slip) {
                slips.push(slip);
            }
        }
    }
    slips
}

fn renumbered(text: &str, role: Role) -> Vec<(Kind, String)> {
    let (kind, others): (_, fn(i64) -> Vec<i64>) = match role {
        Role::Reset => return Vec::new(),
        Role::Table => (Kind::Table, |n| vec![n - 1, n + 1, -n]),
        Role::Size => (Kind::Size, |n| vec![n / 2, (n - 1).max(0), (n - 2).max(0)]),
        Role::Code => (Kind::Constant, |n| vec![n - 1, n + 1]),
    };
    // Left of a table's `=` stand its dimensions, not its entries.
    let start = if role == Role::Table { text.find('=').unwrap_or(0) } else { 0 };
    let mut edits = Vec::new();
    for found in NUMBER.find_iter(text).filter(|found| found.start() >= start) {
        for other in found.as_str().parse().map(others).unwrap_or_default() {
            edits
                .push((kind, format!("{}{other}{}", &text[..found.start()], &text[found.end()..])));
        }
    }
    edits
}

fn rewritten(text: &str, pattern: &Regex, replacement: &str) -> impl Iterator<Item = String> {
    pattern.captures_iter(text).map(move |captures| {
        let found = captures.get(0).expect("group 0 is the whole match");
        let mut edited = text[..found.start()].to_owned();
        captures.expand(replacement, &mut edited);
        edited + &text[found.end()..]
    })
}

/// `text` with each of [`LIMITS`] for the word `LIMIT`, if it has that.
fn with_limits(text: String) -> Vec<String> {
    if !text.contains("LIMIT") {
        return vec![text];
    }
    LIMITS.iter().map(|limit| text.replace("LIMIT", limit)).collect()
}

/// The statement on line `number` left out, swapped with the next, or one block too deep or shallow.
fn dropped_or_moved(program: &Program, number: usize) -> Vec<Slip> {
    let [above, below] = program.neighbours(number);
    let text = |line: usize| program.lines[line - 1].text.as_str();
    let depth = |line| text(line).len() - text(line).trim_start().len();
    let indented = |by: usize| " ".repeat(by) + text(number).trim_start();
    let is_reset = |line: usize| program.lines[line - 1].role == Role::Reset;
    let acts = |line| {
        is_reset(line) || ACTION.is_match(text(line)) && !INPUT_OR_OUTPUT.is_match(text(line))
    };
    let here = depth(number);
    if depth(above) < here && depth(below) < here {
        return Vec::new();
    }

    let moved = |edits| Slip { kind: Kind::Moved, edits };
    let swapped = |other, by| moved(vec![(other, indented(by)), (number, text(other).into())]);
    let mut slips = Vec::new();
    let starts_count = is_reset(number) || text(number).trim_end_matches(';').ends_with("= 0");
    let opens_loop = text(above).trim_start().starts_with("for ") && depth(above) < here;
    if starts_count && opens_loop {
        slips.push(swapped(above, depth(above)));
    }
    if !acts(number) {
        return slips;
    }
    let kind = if is_reset(number) { Kind::Reset } else { Kind::Dropped };
    slips.push(Slip { kind, edits: vec![(number, String::new())] });
    if below != number && acts(below) && depth(below) == here {
        slips.push(swapped(below, here));
    }
    if program.language == Language::Python {
        let deeper = (depth(above) > here).then(|| here + 4);
        let shallower = (depth(below) < here).then(|| here - 4);
        let depths = deeper.into_iter().chain(shallower);
        slips.extend(depths.map(|by| moved(vec![(number, indented(by))])));
    } else {
        slips.extend((text(above).trim() == "}").then(|| swapped(above, here + 4)));
        slips.extend((text(below).trim() == "}").then(|| swapped(below, depth(below))));
    }
    slips
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, text) = &self.edits[0];
        write!(f, "{line} {:?}: {}", self.kind, text.trim())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn planted(file: &str, source: &str, kind: Kind) -> Vec<String> {
        let program = Program::parse("rain", file, source).unwrap();
        let slips = all(&program).into_iter().filter(|slip| slip.kind == kind);
        slips.map(|slip| program.source(&slip.edits).trim().into()).collect()
    }

    #[test]
    fn a_line_gets_the_slips_of_its_role() {
        let sizes = planted("a.cpp", "// @size\nint a[50];", Kind::Size);
        assert_eq!(sizes, ["int a[25];", "int a[49];", "int a[48];"]);
        let bounds = planted("a.cpp", "if (k < n) vector<int> v;", Kind::Bound);
        assert_eq!(bounds, ["if (k <= n) vector<int> v;"]);
        let guards = planted("a.cpp", "if (k < n && !a[k]) f();", Kind::Guard);
        assert_eq!(guards, ["if (k < n) f();", "if (!a[k]) f();"]);
        let rooms = planted("a.cpp", "q.push(k);", Kind::Capacity);
        assert_eq!(rooms[..2], ["if (q.size() < 20) q.push(k);", "if (q.size() < 128) q.push(k);"]);
    }

    #[test]
    fn a_statement_is_swapped_or_changes_its_block() {
        let moves = planted("a.py", "for i in a:\n    k += 1\n    f(k)\nb = k", Kind::Moved);
        let swapped = "for i in a:\n    f(k)\n    k += 1\nb = k";
        assert_eq!(moves, [swapped, "for i in a:\n    k += 1\nf(k)\nb = k"]);
        let moves = planted("a.cpp", "for (;;) {\n    int k = 0;\n    f(k);\n}", Kind::Moved);
        let hoisted = "int k = 0;\nfor (;;) {\n    f(k);\n}";
        assert_eq!(moves, [hoisted, "for (;;) {\n    int k = 0;\n}\nf(k);"]);
    }
}
