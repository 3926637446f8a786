//! The judge's suite: named cases, from those that need the least of the rules to the largest.

use crate::{Input, InputError, Problem};

/// A case of the judge's suite.
pub struct Case<P> {
    /// Says what it tests, and is fit for a file name.
    pub name: String,
    /// Whether it is large enough to test speed.
    pub large: bool,
    /// The input.
    pub input: Input<P>,
}

/// Builds a suite.
pub struct Suite<P> {
    cases: Vec<Case<P>>,
    large: bool,
}

impl<P> Default for Suite<P> {
    fn default() -> Self {
        Self { cases: Vec::new(), large: false }
    }
}

impl<P: Problem> Suite<P> {
    /// The cases added from here on are the large ones.
    pub fn large(self) -> Self {
        Self { large: true, ..self }
    }

    /// Adds a case that is written out, with `/` between its lines.
    ///
    /// # Panics
    ///
    /// If `text` is not a valid input.
    pub fn written(self, name: &str, text: &str) -> Self {
        self.add(name.into(), text.replace('/', "\n").parse())
    }

    /// Adds `count` cases, which `draw` makes from a seed and a number from 0. The seed comes from
    /// the name, so that adding a case changes no other.
    ///
    /// # Panics
    ///
    /// If `draw` fails.
    pub fn drawn(
        mut self,
        name: &str,
        count: u32,
        draw: impl Fn(u64, u32) -> Result<Input<P>, InputError>,
    ) -> Self {
        for number in 0..count {
            let name = if number == 0 { name.into() } else { format!("{name}-{}", number + 1) };
            let input = draw(seed_of(&name), number);
            self = self.add(name, input);
        }
        self
    }

    fn add(mut self, name: String, input: Result<Input<P>, InputError>) -> Self {
        let input = input.unwrap_or_else(|error| panic!("case {name}: {error}"));
        self.cases.push(Case { name, large: self.large, input });
        self
    }

    /// The cases, in the order added.
    pub fn finish(self) -> Vec<Case<P>> {
        self.cases
    }
}

fn seed_of(name: &str) -> u64 {
    name.bytes().fold(0, |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte))
}
