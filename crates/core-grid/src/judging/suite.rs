//! The judge's suite: named cases, grouped by the part of the rules that they exercise.

use crate::{Input, InputError, Problem, Text};

/// Cases that exercise one part of the rules. A suite's topics each add a part to those before,
/// so the first one that a program fails says where to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Topic {
    /// What its cases have in common.
    pub cases: Text,
    /// The part of a program that it adds.
    pub part: Text,
}

/// A case of the judge's suite.
#[non_exhaustive]
pub struct Case<P> {
    /// Says what it tests, and is fit for a file name.
    pub name: String,
    /// The part of the rules that it exercises.
    pub topic: Topic,
    /// Whether it is large enough to test speed.
    pub large: bool,
    /// The input.
    pub input: Input<P>,
}

/// Builds a suite, topic by topic.
pub struct Suite<P> {
    cases: Vec<Case<P>>,
    topic: Topic,
    large: bool,
}

impl<P: Problem> Suite<P> {
    /// Starts a suite with its first topic.
    pub fn new(cases: Text, part: Text) -> Self {
        Self { cases: Vec::new(), topic: Topic { cases, part }, large: false }
    }

    /// Starts the next topic.
    pub fn topic(self, cases: Text, part: Text) -> Self {
        Self { topic: Topic { cases, part }, ..self }
    }

    /// Starts the last topic, that of the large cases.
    pub fn large(self) -> Self {
        let cases = Text::new("the largest inputs", "가장 큰 입력");
        let part = Text::new("array sizes and speed", "배열 크기와 속도");
        Self { large: true, ..self.topic(cases, part) }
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
        self.cases.push(Case { name, topic: self.topic, large: self.large, input });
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
