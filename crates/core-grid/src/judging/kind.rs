//! Inputs from a seed. The same seed gives the same input on every platform and in every release.

use std::marker::PhantomData;

use crate::{Input, InputError, Pos, Problem, Rng};

/// One random input in this many may have any size up to [`WIDEST_RANDOM`]. The others have one of
/// the three smallest, where rare situations are least rare and a run costs least.
const WIDE_EVERY: u32 = 4;
const WIDEST_RANDOM: usize = 32;
/// The percentages of its cells that a random input may keep. The rest are emptied.
const DENSITIES: [u32; 6] = [100, 100, 100, 75, 50, 25];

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

impl<P: Problem> Input<P> {
    /// A small input of any kind, size and density, as the judge tries after its suite. Unlike a
    /// [`Kind`]'s inputs, these may change from one release to the next.
    ///
    /// # Errors
    ///
    /// If a generator draws a number past the hard limits.
    pub fn random(seed: u64) -> Result<Self, InputError> {
        let mut rng = Rng::new(!seed);
        let is_narrow =
            |&size: &u32| P::FORMAT.sizing.side(size).is_ok_and(|side| side <= WIDEST_RANDOM);
        let mut sizes: Vec<u32> = P::FORMAT.contest_sizes().take_while(is_narrow).collect();
        if rng.pick(1..=WIDE_EVERY) > 1 {
            sizes.truncate(3);
        }
        let kind = rng.choose(P::KINDS);
        let size = *rng.choose(&sizes);
        let density = *rng.choose(&DENSITIES);
        let full = kind.generate(seed, size, rng.pick(1..=6))?;
        let mut amounts = full.amounts();
        Self::new(size, full.steps().to_vec(), |_| {
            let amount = amounts.next().unwrap_or(0);
            rng.sometimes(density, amount..=amount)
        })
    }
}
