//! A table of the steps to a cell's neighbours. Each has its opposite, so a wrong entry shows in the
//! table itself, even where it feeds only a condition.

use std::collections::HashSet;
use std::ops::Range;

use super::clue::{Cause, Clue};
use super::trace::Slicer;
use crate::source::{Kind, Node, Part, Place};

/// The fewest neighbours that a cell has, and the furthest that a slip of the finger takes one.
const FEWEST_ENTRIES: usize = 4;
const LONGEST_STEP: i64 = 3;

impl Slicer<'_> {
    /// The first such table that is used during `times`, and whose steps do not cancel out.
    pub fn lopsided_table(&self, times: Range<usize>) -> Option<Clue> {
        let places: HashSet<Place> =
            self.within_log(times).map(|time| self.site(time).place).collect();
        let statements = places.into_iter().filter_map(|place| self.log.node(place).statement());
        // A loop's own words are those before its body.
        let own_words = |statement: Node<'_>| {
            let end = statement.part(Part::Body).map_or(usize::MAX, |it| it.span().start);
            let words = statement.words().take_while(move |word| word.span().start < end);
            Vec::from_iter(words.map(|word| word.text().to_owned()))
        };
        let names: HashSet<String> = statements.flat_map(own_words).collect();

        let variables = self.log.sources.iter().flat_map(|source| source.variables());
        variables.filter(|it| names.contains(it.name.text())).find_map(|variable| {
            let table = variable.value?.table()?;
            let cause = Cause::Lopsided { name: variable.name.text().into() };
            is_lopsided(&steps(table)?).then(|| Clue { place: self.place(table), cause })
        })
    }
}

/// Each entry as one number or as a pair. `None` for any other kind of table.
fn steps(table: Node<'_>) -> Option<Vec<Vec<i64>>> {
    let number = |node: Node<'_>| node.text().replace(' ', "").parse::<i64>().ok();
    let step =
        |entry: Node<'_>| entry.entries().into_iter().map(number).collect::<Option<Vec<_>>>();
    let steps: Vec<Vec<i64>> = table.children().filter_map(step).collect();
    let numbers = || steps.iter().flatten();
    let is_of_steps = table.kind() != Kind::Dictionary
        && steps.len() >= FEWEST_ENTRIES
        && steps.iter().all(|step| step.len() == steps[0].len() && step.len() <= 2)
        && numbers().all(|number| number.abs() <= LONGEST_STEP)
        && numbers().any(|&number| number == -1 || number == -2)
        && table.children().count() <= steps.len() + 1;
    is_of_steps.then_some(steps)
}

fn is_lopsided(steps: &[Vec<i64>]) -> bool {
    let count = |wanted: &[i64]| steps.iter().filter(|step| *step == wanted).count();
    steps.iter().any(|step| count(step) != count(&Vec::from_iter(step.iter().map(|it| -it))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Source, Syntax};

    fn lopsided(table: &str) -> Option<bool> {
        let source = Source::parse(&format!("d = {table}"), Syntax::Python);
        steps(source.variables()[0].value?.table()?).map(|steps| is_lopsided(&steps))
    }

    #[test]
    fn each_step_has_its_opposite() {
        assert_eq!(lopsided("[0, -1, -1, 0, 1, 1, 1, 0, -1]"), Some(false));
        assert_eq!(lopsided("[None, (0, 1), (1, 0), (0, -1), (-1, 0)]"), Some(false));
        assert_eq!(lopsided("[1, -1, 1, 0]"), Some(true));
        assert_eq!(lopsided("[(-1, -1), (-1, 1), (1, -1), (-1, 1)]"), Some(true));
    }

    #[test]
    fn other_tables_are_left_alone() {
        assert_eq!(lopsided("[2, 4, 6, 8]"), None);
        assert_eq!(lopsided("[(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]"), None);
    }
}
