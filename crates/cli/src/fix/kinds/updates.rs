//! A missing statement that changes a number or a cell. It is likeliest if it changes a variable that
//! nothing else changes, or reads one that nothing else reads.

use super::gaps;
use super::proposals::Proposals;
use crate::fix::candidate::Gap;
use crate::source::{Holds, Kind, Node, Part, Symbol, Symbols, Syntax};

/// The search would hardly reach a candidate that costs more.
const MOST_COST: u32 = 7;
/// How many lines away a number may be named that the statement reads, and one that is unused.
const NEAR: usize = 1;
const NEAR_UNUSED: usize = 8;

/// What a statement changes.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Number,
    Cell,
    Flag,
}

/// A condition, a statement and their cost, with `@` for the target and `#` for a value.
const FORMS: &[(Target, &str, &str, u32)] = &[
    (Target::Number, "", "@ += 1", 2),
    (Target::Number, "", "@ += #", 0),
    (Target::Number, "", "@ = #", 1),
    (Target::Number, "", "@ -= #", 1),
    (Target::Number, "", "@ = (@ + 1) % 4", 4),
    (Target::Number, "# > @", "@ = #", 3),
    (Target::Number, "# > 0", "@ += 1", 2),
    (Target::Cell, "", "@ = 0", 1),
    (Target::Cell, "", "@ = 1", 1),
    (Target::Cell, "", "@ += 1", 1),
    (Target::Cell, "", "@ -= 1", 1),
    (Target::Cell, "", "@ -= 2", 1),
    (Target::Cell, "", "@ += #", 0),
    (Target::Cell, "", "@ -= #", 2),
    (Target::Cell, "# < 3", "@ -= 1", 3),
    (Target::Flag, "", "@ = true", 1),
    (Target::Flag, "", "@ = false", 1),
    (Target::Flag, "# < 3", "@ = true", 3),
];

pub fn update<'a>(symbols: &Symbols<'a>, gap: Gap<'a>, out: &mut Proposals<'a>) {
    let node = gap.beside;
    let targets = targets(symbols, node);
    let (values, no_value) = (values(symbols, gap), [(String::new(), 0)]);
    for &(target, test, statement, form_cost) in FORMS {
        let has_value = test.contains('#') || statement.contains('#');
        let [test, statement] = [test, statement].map(|it| in_syntax(it, node.source().syntax));
        for (_, name, target_cost) in targets.iter().filter(|it| it.0 == target) {
            for (value, value_cost) in if has_value { &values[..] } else { &no_value } {
                let cost = target_cost + form_cost + value_cost + gap.cost();
                let filled = |form: &str| form.replace('@', name).replace('#', value);
                if cost <= MOST_COST && value != name {
                    out.insert_if(gap, &filled(&test), filled(&statement), cost);
                }
            }
        }
    }
}

fn in_syntax(form: &str, syntax: Syntax) -> String {
    let form = form.replace("true", syntax.words().yes).replace("false", syntax.words().no);
    if syntax == Syntax::Python { form } else { form.replace(" += 1", "++").replace(" -= 1", "--") }
}

/// What can be changed at `place`, each with its cost.
fn targets<'a>(symbols: &Symbols<'a>, place: Node<'a>) -> Vec<(Target, String, u32)> {
    let cells = symbols.pairs(place, 2);
    let test = place.enclosing(Kind::If).and_then(|it| it.part(Part::Condition));
    let around = Vec::from_iter(test.into_iter().chain(place.previous()).chain([place]));
    let is_at_hand = |cell: &str| {
        around.iter().any(|it| it.text().lines().next().is_some_and(|it| it.contains(cell)))
    };
    let mut targets = Vec::new();
    for variable in symbols.visible(place) {
        let name = variable.text();
        let is_busy = variable.is_changed() && variable.is_named_in(place.function_or_file());
        let cost = if variable.is_never_updated() { 0 } else { 4 - u32::from(is_busy) };
        let target = match (variable.depth, variable.holds) {
            (0, Holds::Numbers) if variable.is_assignable(place) && cost < 4 => {
                targets.push((Target::Number, name.into(), cost + cost / 3));
                continue;
            }
            _ if variable.is_frozen() || variable.is_table => continue,
            (2, Holds::Numbers) => Target::Cell,
            (2, Holds::Flags) => Target::Flag,
            _ => continue,
        };
        for ([row, column], rank) in cells.iter().zip(0..) {
            let cell = format!("{name}[{row}][{column}]");
            let cost = (cost + rank).saturating_sub(u32::from(is_at_hand(&cell)));
            targets.push((target, cell, cost));
        }
    }
    targets
}

/// The numbers and cells that are at hand in `gap`, each with its cost.
fn values<'a>(symbols: &Symbols<'a>, gap: Gap<'a>) -> Vec<(String, u32)> {
    let place = gap.beside;
    let cells = symbols.pairs(place, 1);
    let is_just_declared =
        |it: &Symbol| gap.is_after && !place.kind().is_loop() && it.name.statement() == Some(place);
    let at_hand = symbols.all.iter().filter(|it| it.is_visible(place) || is_just_declared(it));
    let mut values = Vec::new();
    for variable in at_hand.filter(|it| it.holds == Holds::Numbers) {
        let name = variable.text();
        let (near, cost) = if variable.is_unused() { (NEAR_UNUSED, 0) } else { (NEAR, 2) };
        if variable.depth == 0 && variable.is_named_near(place, near) {
            values.push((name.into(), cost + u32::from(variable.name.twin().is_some())));
        } else if variable.depth == 2 && !variable.is_table {
            values.extend(
                cells.iter().map(|[row, column]| (format!("{name}[{row}][{column}]"), cost)),
            );
        }
    }
    values
}

/// Hands an array that was just made over to another of its kind.
pub fn hand_over<'a>(symbols: &Symbols<'a>, gap: Gap<'a>, out: &mut Proposals<'a>) {
    let node = gap.beside;
    let is_made = |it: &&Symbol| {
        it.depth > 0 && gaps::sides(gap).into_iter().any(|side| it.is_named_in(side))
    };
    for made in symbols.visible(node).filter(is_made) {
        let takes_it = |it: &&Symbol| it.is_like(made) && it.depth == made.depth;
        for target in symbols.visible(node).filter(takes_it) {
            if target.is_assignable(node) && target.name != made.name {
                let statement = format!("{} = {}", target.text(), made.text());
                out.insert(gap, statement, if made.is_unused() { 0 } else { 4 });
            }
        }
    }
}
