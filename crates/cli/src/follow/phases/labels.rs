//! The ways to give each route that changes the grid a phase, so that the run goes through the
//! phases in order, once a step. Routes that take turns within a loop must then share a phase.

use std::collections::HashMap;

use crate::follow::storage::Route;

/// With more ways than this, or more labels tried to find them, a run is not made out.
const MOST_WAYS: usize = 3000;
const MOST_TRIES: usize = 100_000;
/// The label of a route that works after the last step, as a search that wipes the grid does.
pub const AFTER: usize = usize::MAX;

/// By route, an index in the problem's phases.
pub type Labels = HashMap<Route, usize>;

pub struct Labelling<'a> {
    /// The labels that a route may have.
    pub choices: &'a dyn Fn(Route) -> Vec<usize>,
    /// How often the run may go back to an earlier phase.
    pub restarts: usize,
}

impl Labelling<'_> {
    /// Every way to label `run`, or none if there are too many.
    pub fn all(&self, run: &[Route]) -> Vec<Labels> {
        let mut ways = Vec::new();
        let mut tries = 0;
        self.extend(run, &mut Labels::new(), (0, 0), &mut ways, &mut tries);
        if ways.len() > MOST_WAYS || tries > MOST_TRIES { Vec::new() } else { ways }
    }

    fn extend(
        &self,
        rest: &[Route],
        labels: &mut Labels,
        (mut restarts, mut phase): (usize, usize),
        ways: &mut Vec<Labels>,
        tries: &mut usize,
    ) {
        for (index, &route) in rest.iter().enumerate() {
            let Some(&label) = labels.get(&route) else {
                for label in (self.choices)(route) {
                    *tries += 1;
                    if ways.len() <= MOST_WAYS && *tries <= MOST_TRIES {
                        labels.insert(route, label);
                        self.extend(&rest[index..], labels, (restarts, phase), ways, tries);
                    }
                }
                labels.remove(&route);
                return;
            };
            restarts += usize::from(label < phase);
            if restarts > self.restarts || phase == AFTER && label != AFTER {
                return;
            }
            phase = label;
        }
        ways.push(labels.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A letter stands for a route. Each way has the labels of a, b and c.
    fn ways(run: &str, restarts: usize) -> Vec<String> {
        let run: Vec<Route> = run.bytes().map(|letter| Route(letter.into())).collect();
        let text = |labels: Labels| {
            "abc".bytes().map(|it| labels[&Route(it.into())].to_string()).collect()
        };
        Labelling { choices: &|_| vec![0, 1], restarts }.all(&run).into_iter().map(text).collect()
    }

    #[test]
    fn routes_that_take_turns_share_a_phase() {
        assert_eq!(ways("ababc", 0), ["000", "001", "111"]);
    }

    #[test]
    fn each_step_goes_through_the_phases_in_order() {
        assert_eq!(ways("abcabc", 1), ["000", "001", "011", "111"]);
    }
}
