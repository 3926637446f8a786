//! The contest limits: in words, and where a valid input leaves them.

use crate::{Cause, Format, Input, InputError, Lang, Limit, Problem, tr};

impl Format {
    /// Every N that a contest allows, smallest first.
    pub fn contest_sizes(&self) -> impl Iterator<Item = u32> {
        self.size.contest.clone().filter(|&size| self.sizing.allows(size))
    }

    /// The contest limits on the input, one to a line.
    pub fn contest_limits(&self, lang: Lang) -> Vec<String> {
        let up_to = |limit: &Limit, high: &str| {
            let name = limit.name.get(lang);
            let low = limit.contest.start();
            tr!(lang, "{name} is from {low} to {high}", "{name}: {low} 이상 {high} 이하")
        };
        let range = |limit: &Limit| up_to(limit, &limit.contest.end().to_string());

        let mut lines = vec![range(&self.size)];
        lines.extend(self.steps.iter().map(|steps| range(&steps.count)));
        lines.push(range(&self.cell));
        for field in self.step_fields() {
            lines.push(if self.sizing.caps_steps() { up_to(field, "N") } else { range(field) });
        }
        if self.sizing.has_centre() {
            lines.push(tr!(
                lang,
                "N is odd, and the centre cell is 0",
                "N은 홀수이고 가운데 칸은 0"
            ));
        }
        lines
    }
}

impl<P: Problem> Input<P> {
    /// Where the input leaves the contest limits: the first place for each limit, in order.
    pub fn departures(&self) -> Vec<InputError> {
        let format = P::FORMAT;
        let mut found = Vec::new();
        found.extend(first_outside(&format.size, [(0, self.shape.size)]));
        if let Some(steps) = &format.steps {
            found.extend(first_outside(&steps.count, [(1, self.shape.steps as u32)]));
        }
        if !self.surely_within(&format.cell.contest) {
            found.extend(first_outside(&format.cell, self.indexed_cells()));
        }
        found.extend(self.centre_not_empty());
        let fields = format.step_fields();
        for (field, limit) in fields.iter().enumerate() {
            let values = self.indexed_steps().skip(field).step_by(fields.len());
            found.extend(first_outside(limit, values));
        }
        found.sort_by_key(|departure| departure.index);
        found
    }

    fn centre_not_empty(&self) -> Option<InputError> {
        let centre = P::FORMAT.sizing.empty_cell(self.shape.side)?;
        let offset = centre.row as usize * self.shape.side + centre.col as usize;
        let value = self.cells.get(offset);
        let index = P::FORMAT.header_len() + offset;
        (value > 0).then(|| InputError::new(index, Cause::CentreNotEmpty { value }))
    }
}

/// The first of `values`, each with its index in the input, that a contest would not allow.
fn first_outside(
    limit: &Limit,
    values: impl IntoIterator<Item = (usize, u32)>,
) -> Option<InputError> {
    let (index, value) = values.into_iter().find(|(_, value)| !limit.contest.contains(value))?;
    let cause = Cause::OutsideContest { name: limit.name, value, range: limit.contest.clone() };
    Some(InputError::new(index, cause))
}
