//! The solution's copy with probes, which is built beside other work.

use anyhow::Result;
use shark_core_grid::Problem;

use super::attempt::Attempt;
use super::habits::Variant;
use super::settings::Settings;
use crate::follow::record::Recorder;
use crate::runner::pool::Background;
use crate::runner::{Limits, Solution};

/// `None` for a solution that takes no probes.
pub type Building = Background<Result<Option<Recorder>>>;

/// A copy that is started before the verdict is known.
#[derive(Default)]
pub struct Probed(Option<(Solution, Building)>);

impl Probed {
    /// Only in C and C++, where a right solution needs it as much as a wrong one.
    pub fn start<P: Problem>(variant: &Variant, settings: &Settings) -> Self {
        let limits = settings.limits::<P>(variant.submission.language());
        let solution = variant.submission.solution().filter(|it| it.is_c());
        Self(solution.map(|it| (it.clone(), build(Some(it.clone()), limits))))
    }

    /// The copy for `attempt`, which may have allowed for habits since the start.
    pub fn take<P>(&mut self, attempt: &Attempt<P>) -> Building {
        let solution = attempt.variant.submission.solution();
        match self.0.take() {
            Some((first, building)) if solution.is_some_and(|it| runs_alike(&first, it)) => {
                building
            }
            _ => build(solution.cloned(), attempt.build.limits),
        }
    }
}

fn build(solution: Option<Solution>, limits: Limits) -> Building {
    Background::start(move || solution.map_or(Ok(None), |it| Recorder::build(&it, limits)))
}

fn runs_alike(first: &Solution, last: &Solution) -> bool {
    first.language.id == last.language.id
        && first.files.iter().map(|it| &it.text).eq(last.files.iter().map(|it| &it.text))
        && (&first.input_prefix, &first.input_files) == (&last.input_prefix, &last.input_files)
        && first.output_file == last.output_file
}
