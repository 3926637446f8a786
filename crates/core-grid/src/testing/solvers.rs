//! Holds a tuned solver equal to the plain one.

use fearless_simd::Level;

use crate::{Answer, Input, Problem, Rng, vector};

/// A tuned solver, on a given back end.
pub type Tuned<P> = fn(Level, &Input<P>) -> Answer;

/// On every back end, the scanner reads `input` back and the tuned solver agrees with the rules.
pub fn assert_agree<P: Problem>(tuned: Tuned<P>, input: &Input<P>) {
    let text = input.to_string();
    let shown = &text[..text.len().min(400)];
    let plain = super::plainly(input);
    let assert_plain = |fast: Answer, solver: &str| {
        let fast = fast.numbers();
        let plain = plain.numbers();
        assert!(fast == plain, "{solver} gives {fast:?} and rules.rs {plain:?} on\n{shown}");
    };
    assert_plain(P::solve(input), "fast.rs");
    for level in vector::all() {
        let read = Input::read_clean_on(level, &mut text.as_bytes()).expect("reading memory");
        let read = read.unwrap_or_else(|| panic!("{level:?} does not read\n{shown}"));
        assert!(read == *input, "{level:?} misreads\n{shown}");
        assert_plain(tuned(level, &read), &format!("fast.rs with {level:?}"));
    }
}

/// [`assert_agree`] on `rounds` seeded inputs of every kind and of each of `sizes`.
pub fn assert_agree_on_kinds<P: Problem>(tuned: Tuned<P>, sizes: &[u32], steps: u32, rounds: u64) {
    for &size in sizes {
        for kind in P::KINDS {
            for seed in 0..rounds {
                let steps = if seed == 0 { steps } else { Rng::new(seed).pick(0..=steps) };
                assert_agree(tuned, &kind.generate(seed, size, steps).expect("a valid size"));
            }
        }
    }
}
