//! Inputs from a seed. The same seed gives the same input on every platform and in every release.

use std::marker::PhantomData;

use crate::{Input, InputError, Pos, Problem, Rng};

/// A generator, named for what its inputs test.
pub struct Kind<P> {
    /// Its name on the command line.
    pub name: &'static str,
    cell: fn(&mut Rng, Pos) -> u32,
    step: fn(&mut Rng, u32) -> Vec<u32>,
    problem: PhantomData<fn() -> P>,
}

impl<P: Problem> Kind<P> {
    /// A generator that draws each cell with `cell` and, given N, each step's numbers with `step`.
    pub const fn new(
        name: &'static str,
        cell: fn(&mut Rng, Pos) -> u32,
        step: fn(&mut Rng, u32) -> Vec<u32>,
    ) -> Self {
        Self { name, cell, step, problem: PhantomData }
    }

    /// An input with N = `size` and, if the problem lists them, that many `steps`.
    ///
    /// # Errors
    ///
    /// If `size`, `steps` or a number drawn is past the hard limits.
    pub fn generate(&self, seed: u64, size: u32, steps: u32) -> Result<Input<P>, InputError> {
        let shape = P::FORMAT.shape(size, steps)?;
        let mut rng = Rng::new(seed);
        let steps = (0..shape.steps).flat_map(|_| (self.step)(&mut rng, size)).collect();
        Input::conforming(size, steps, |at| (self.cell)(&mut rng, at))
    }
}
