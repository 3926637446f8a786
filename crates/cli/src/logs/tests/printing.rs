//! When and how a stand-in program prints its grids.

use shark_core_grid::{Grid, Pos, Rng};

use super::programs::Simulated;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    /// After each phase whose bit is set, in every step.
    Phases(u32),
    End,
    /// At the end of each step whose bit is set, and of the last.
    Steps(u32),
    /// After each share, block or cloud, and at the end of each step.
    Parts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowForm {
    Spaced,
    FixedWidth,
    Lists,
    Tuples,
    Nested,
    Flat,
    Padded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Between {
    Nothing,
    Blank,
    Label,
    /// A lone number after each grid.
    Count,
    /// A line of three small numbers before each grid.
    Coordinates,
    /// A grid of 0 and 1 after each grid.
    Flags,
}

#[derive(Clone, Copy, Debug)]
pub struct Prints {
    pub start: bool,
    pub when: When,
    pub rows: RowForm,
    pub between: Between,
}

impl Prints {
    pub fn random(rng: &mut Rng, phases: usize) -> Self {
        use {Between::*, RowForm::*};
        let each_step = When::Phases(1 << (phases - 1));
        // Rain's first phase changes no grid, so nobody prints after that alone.
        let least = if phases == 4 { 2 } else { 1 };
        let some_phases = When::Phases(rng.pick(least..=(1 << phases) - 1));
        let some_steps = When::Steps(rng.pick(0..=u32::MAX - 1));
        Self {
            start: rng.pick(0..=3) == 0,
            when: *rng.choose(&[each_step, some_phases, When::End, some_steps, When::Parts]),
            rows: *rng.choose(&[Spaced, FixedWidth, Lists, Tuples, Nested, Flat, Padded]),
            between: *rng.choose(&[Nothing, Blank, Label, Count, Coordinates, Flags]),
        }
    }

    /// The grids that a program with this `history` prints.
    pub fn grids(self, history: &Simulated, phases: usize) -> Vec<&Grid> {
        let last = history.frames.len() - 1;
        let mut grids = Vec::from_iter(self.start.then_some(&history.frames[0]));
        for frame in 1..=last {
            let ends_step = frame % phases == 0;
            let is_printed = match self.when {
                When::Phases(bits) => bits >> ((frame - 1) % phases) & 1 == 1,
                When::End => frame == last,
                When::Steps(bits) => {
                    frame == last || (ends_step && bits >> (frame / phases) & 1 == 1)
                }
                When::Parts => {
                    grids.extend(&history.parts[frame]);
                    ends_step
                }
            };
            grids.extend(is_printed.then_some(&history.frames[frame]));
        }
        grids
    }

    pub fn log(self, grids: &[&Grid], answer: &[i64]) -> String {
        let mut log = String::new();
        for (index, grid) in (0..).zip(grids) {
            let drawn = self.draw(grid);
            let is_set = |at: Pos| i64::from((at.row + 2 * at.col + index) % 3 == 0);
            log += &match self.between {
                Between::Nothing => drawn,
                Between::Blank => drawn + "\n",
                Between::Label => format!("step {index}:\n{drawn}"),
                Between::Count => format!("{drawn}{}\n", index + 3),
                Between::Coordinates => format!("{} {} 2\n{drawn}\n", index % 3, index % 2),
                Between::Flags => {
                    format!("{drawn}\n{}\n", self.draw(&Grid::from_fn(grid.side(), is_set)))
                }
            };
        }
        answer.iter().fold(log, |log, number| format!("{log}{number}\n"))
    }

    fn draw(self, grid: &Grid) -> String {
        let rows: Vec<&[i64]> = grid.cells().chunks(grid.side()).collect();
        let joined = |row: &[i64], by| row.iter().map(i64::to_string).collect::<Vec<_>>().join(by);
        let lines =
            |line: &dyn Fn(&[i64]) -> String| rows.iter().map(|row| line(row) + "\n").collect();
        match self.rows {
            RowForm::Spaced => lines(&|row| joined(row, " ")),
            RowForm::FixedWidth => {
                lines(&|row| row.iter().map(|cell| format!("{cell:3}")).collect())
            }
            RowForm::Lists => lines(&|row| format!("{row:?}")),
            RowForm::Tuples => lines(&|row| format!("({})", joined(row, ", "))),
            RowForm::Nested => format!("{rows:?}\n"),
            RowForm::Flat => joined(grid.cells(), " ") + "\n",
            RowForm::Padded => {
                let rows: String = lines(&|row| format!("0 {}", joined(row, " ")));
                "0 ".repeat(grid.side() + 1) + "\n" + &rows
            }
        }
    }
}
