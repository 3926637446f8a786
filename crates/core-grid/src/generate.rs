//! Inputs from a seed, and the judge's suite. The same seed gives the same input on every
//! platform and in every release.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

use crate::{Input, InputError, Pos, Problem, Sizing, Text};

/// Random numbers that never change. `rand` makes no such promise for its ranges.
pub struct Rng(Pcg32);

impl Rng {
    /// The sequence for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0x5ea))
    }

    /// A number in `range`, which must not be empty.
    pub fn pick(&mut self, range: RangeInclusive<u32>) -> u32 {
        let span = u64::from(range.end() - range.start()) + 1;
        range.start() + ((u64::from(self.0.next_u32()) * span) >> 32) as u32
    }

    /// A number in `range` `percent` times in a hundred, and otherwise 0.
    pub fn sometimes(&mut self, percent: u32, range: RangeInclusive<u32>) -> u32 {
        if self.pick(1..=100) <= percent { self.pick(range) } else { 0 }
    }
}

/// A generator, named for what its inputs test.
#[non_exhaustive]
pub struct Kind<P> {
    /// Its name on the command line.
    pub name: &'static str,
    cell: fn(&mut Rng, Pos) -> u32,
    step: fn(&mut Rng, u32) -> Vec<u32>,
    problem: std::marker::PhantomData<fn() -> P>,
}

impl<P: Problem> Kind<P> {
    /// A generator that draws each cell with `cell` and, given N, each step's numbers with `step`.
    pub const fn new(
        name: &'static str,
        cell: fn(&mut Rng, Pos) -> u32,
        step: fn(&mut Rng, u32) -> Vec<u32>,
    ) -> Self {
        Self { name, cell, step, problem: std::marker::PhantomData }
    }

    /// An input with N = `size` and, if the problem lists them, that many `steps`.
    pub fn generate(&self, seed: u64, size: u32, steps: u32) -> Result<Input<P>, InputError> {
        let shape = P::FORMAT.shape(size, steps)?;
        let mut rng = Rng::new(seed);
        let steps = (0..shape.steps).flat_map(|_| (self.step)(&mut rng, size)).collect();
        let middle = shape.side as i32 / 2;
        let centre = (P::FORMAT.sizing == Sizing::Centred).then_some(Pos::new(middle, middle));
        Input::new(size, steps, |at| if Some(at) == centre { 0 } else { (self.cell)(&mut rng, at) })
    }
}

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

/// Builds a suite, topic by topic. Its methods panic on an invalid input, which is a bug.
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
    pub fn written(self, name: &str, text: &str) -> Self {
        self.add(name.into(), text.replace('/', "\n").parse())
    }

    /// Adds `count` cases, which `draw` makes from a seed and a number from 0. The seed comes from
    /// the name, so that adding a case changes no other.
    pub fn drawn(
        self,
        name: &str,
        count: u32,
        draw: impl Fn(u64, u32) -> Result<Input<P>, InputError>,
    ) -> Self {
        (0..count).fold(self, |suite, number| {
            let name = if number == 0 { name.into() } else { format!("{name}-{}", number + 1) };
            let seed =
                name.bytes().fold(0_u64, |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte));
            suite.add(name, draw(seed, number))
        })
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
