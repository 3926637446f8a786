//! The solution's copy with probes, which is built beside other work.

use std::sync::mpsc::{self, Sender};

use anyhow::Result;
use shark_core_grid::Problem;

use super::attempt::{Attempt, Variant};
use super::settings::Settings;
use crate::follow::record::Recorder;
use crate::runner::Solution;
use crate::runner::pool::Background;

/// `None` for a solution that takes no probes.
pub type Building = Background<Result<Option<Recorder>>>;

/// A copy that is started before the verdict is known.
#[derive(Default)]
pub struct Probed(Option<EarlyBuild>);

struct EarlyBuild {
    solution: Solution,
    /// Lets a build that failed try again. It is dropped before `building`, which then gives up.
    original_builds: Sender<()>,
    building: Building,
}

impl Probed {
    /// Only in C and C++, where a right solution needs it as much as a wrong one.
    pub fn start<P: Problem>(variant: &Variant, settings: &Settings) -> Self {
        let limits = settings.limits::<P>(variant.submission.language());
        let Some(solution) = variant.submission.solution().filter(|it| it.is_c()) else {
            return Self(None);
        };
        let (original_builds, told) = mpsc::channel();
        let copy = solution.clone();
        let building =
            Background::start(move || Recorder::build_early(&copy, limits, || told.recv().is_ok()));
        Self(Some(EarlyBuild { solution: solution.clone(), original_builds, building }))
    }

    /// The copy for `attempt`, which was built, and may have allowed for habits since the start.
    pub fn take<P>(&mut self, attempt: &Attempt<P>) -> Building {
        let Some(solution) = attempt.variant.submission.solution().cloned() else {
            return Background::start(|| Ok(None));
        };
        if let Some(early) = self.0.take()
            && runs_alike(&early.solution, &solution)
        {
            // Nobody listens if the first build went well.
            let _ = early.original_builds.send(());
            return early.building;
        }
        let limits = attempt.build.limits;
        Background::start(move || Recorder::build(&solution, limits))
    }
}

fn runs_alike(first: &Solution, last: &Solution) -> bool {
    first.language.id == last.language.id
        && first.files.iter().map(|it| &it.text).eq(last.files.iter().map(|it| &it.text))
        && (&first.input_prefix, &first.input_files) == (&last.input_prefix, &last.input_files)
        && first.flags == last.flags
        && first.output_file == last.output_file
}
