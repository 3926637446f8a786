//! The verdicts on a program's parts.

use std::sync::Arc;

use shark_core_grid::{
    Answer, Check, Figure, Input, Outcome, Part, Pos, Problem, Status, Work, is_full_of_amounts,
    verdict,
};

use super::lines::Lines;
use crate::follow::finding::{Known, PartVerdict};
use crate::follow::grid::input;
use crate::follow::grid::recorded::{Ending, Recorded};
use crate::follow::grid::storage::Storage;
use crate::follow::study::Study;
use crate::source::Place;

/// What the fixed inputs show.
pub struct Parts<P: Problem> {
    pub storage: Storage,
    /// Of the runs in which the grid held the input.
    pub studies: Vec<Study<P>>,
    lines: Lines,
    /// Why the input is wrong, with the line that reads it.
    pub misreading: Option<Misreading>,
}

pub struct Misreading {
    pub mistake: Option<Known>,
    pub place: Option<Place>,
}

type Runs<P> = [(Input<P>, Arc<Recorded>)];

impl<P: Problem> Parts<P> {
    /// `None` if the grid is not found.
    pub fn new(runs: &Runs<P>) -> Option<Self> {
        let mut parts = Self::of_runs(runs);
        let reader = input::reader(&runs.first()?.1.log);
        let mut telling = runs.iter().filter(|(input, _)| is_full_of_amounts::<P>(&input.grid()));
        if !parts.storage.is_known() {
            let strings = runs.iter().find_map(|(input, run)| input::strings(input, &run.log));
            let crashes_in_reading =
                |run: &Recorded| run.thrown.zip(reader).is_some_and(|(at, it)| at.overlaps(it));
            let is_misread = telling
                .any(|(input, run)| crashes_in_reading(run) || input::is_misread(input, run));
            if strings.is_none() && !is_misread {
                return None;
            }
            let mistake = strings.map(|_| input::STRINGS);
            parts.misreading = Some(Misreading { mistake, place: strings.or(reader) });
        } else if parts.storage.is_transposed() {
            // A program may keep its grid transposed throughout. If the other parts do not, the
            // reading is at fault, and they are judged on the grid that they found.
            let as_found =
                runs.iter().map(|(input, run)| Some((transposed(input)?, Arc::clone(run))));
            let as_found = Self::of_runs(&as_found.collect::<Option<Vec<_>>>()?);
            if as_found.count_faults() < parts.count_faults() {
                let misreading =
                    Some(Misreading { mistake: Some(input::TRANSPOSED), place: reader });
                parts = Self { misreading, ..as_found };
            }
        }
        if let Some(place) = parts.misreading.as_ref().and_then(|it| it.place) {
            parts.lines.set_input(&runs[0].1.log, place);
        }
        Some(parts)
    }

    fn of_runs(runs: &Runs<P>) -> Self {
        let mut storage = Storage::default();
        for (input, run) in runs {
            storage.learn(input, run);
        }
        let studies = runs.iter().filter_map(|(input, run)| Study::new(input, run, &storage));
        let mut studies: Vec<Study<P>> = studies.collect();
        for study in &mut studies {
            study.line_up.keep_what_is_telling(&study.input);
        }
        let lines = Lines::new(&studies, &storage);
        Self { storage, studies, lines, misreading: None }
    }

    fn count_faults(&self) -> usize {
        self.verdicts(None).iter().filter(|it| it.status.is_faulty()).count()
    }

    /// With the evidence of one `more` run.
    pub fn verdicts(&self, more: Option<&Study<P>>) -> Vec<PartVerdict> {
        let studies = || self.studies.iter().chain(more);
        let checks: Vec<&Check<P>> = studies().flat_map(|it| &it.line_up.checks).collect();
        let verdict_on = |&part: &Part| {
            let (mut status, mistakes) = verdict(part, &checks);
            let mut mistakes: Vec<Known> = mistakes.into_iter().map(Known::of).collect();
            if part == Part::INPUT {
                status = if self.misreading.is_some() { Status::Wrong } else { Status::Right };
                mistakes.extend(self.misreading.as_ref().and_then(|it| it.mistake));
            }
            let ends_here = |ending| studies().any(|it| self.breaks_down(it, ending) == Some(part));
            let crashes = status != Status::Wrong && ends_here(Ending::Crashed);
            if crashes {
                status = Status::Wrong;
            } else if status == Status::Right && ends_here(Ending::Stopped) {
                status = Status::Unknown;
            }
            PartVerdict { part, status, lines: self.lines.of(part), mistakes, crashes, frame: None }
        };
        P::PARTS.iter().map(verdict_on).collect()
    }

    /// The part in which a run that was right until then has this `ending`.
    fn breaks_down(&self, study: &Study<P>, ending: Ending) -> Option<Part> {
        if study.run.ending != ending || study.first_departure().is_some() {
            return None;
        }
        let part = study.run.last_places().into_iter().find_map(|place| self.part_at(place))?;
        // A bad index elsewhere may have spoilt the memory that this part then crashes on.
        let log = &study.run.log;
        let mut bad_indexes = log.outside.iter().map(|it| log.site(it.origin).place);
        bad_indexes.all(|place| self.part_at(place) == Some(part)).then_some(part)
    }

    /// Where `study` first goes wrong, if that is in `part`. On an input of few amounts, a grid can
    /// be put down to the wrong part, which shows in that other parts have written it.
    pub fn shown_by<'a>(&self, study: &'a Study<P>, part: Part) -> Option<&'a Check<P>> {
        let check = study.first_departure_in(part)?;
        let is_other = |&time: &usize| {
            let writer = study.run.places(time).into_iter().find_map(|place| self.part_at(place));
            writer.is_some_and(|it| it != part && matches!(it.work, Work::Phase(_)))
        };
        let is_alone = !matches!(check.outcome, Outcome::Unclear | Outcome::Untraced);
        (!is_alone || !check.marks.iter().any(is_other)).then_some(check)
    }

    pub fn code_of(&self, part: Part) -> Option<Place> {
        self.lines.code_of(part)
    }

    /// The one part that `place` is work of.
    pub fn part_at(&self, place: Place) -> Option<Part> {
        self.lines.part_at(place)
    }

    /// Where a run crashes outside every part, and how many steps its input has.
    pub fn other_crash(&self) -> Option<(Place, usize)> {
        self.studies.iter().find_map(|Study { run, input, .. }| {
            let place = run.thrown.filter(|&place| self.part_at(place).is_none())?;
            (run.ending == Ending::Crashed).then_some((place, input.shape().steps))
        })
    }

    /// The first picture of what `part` does wrong.
    pub fn figure(&self, part: Part) -> Option<Figure> {
        let checks = self.studies.iter().flat_map(|it| &it.line_up.checks);
        checks.filter(|check| check.part == part).find_map(|check| check.figure.clone())
    }

    /// Inputs with what would be printed if `part` and all after it were right, whatever is wrong
    /// before it.
    pub fn goals(&self, part: Part) -> Vec<(Input<P>, Answer)> {
        let verdicts = self.verdicts(None);
        let mut earlier = verdicts.iter().take_while(|it| it.part != part);
        if !earlier.any(|it| it.status.is_faulty()) {
            return P::part_inputs().into_iter().map(|it| (it.clone(), P::solve(&it))).collect();
        }
        if self.misreading.is_some() {
            return Vec::new();
        }
        let goal = |study: &Study<P>| {
            let mut checks = study.line_up.checks.iter().filter(|check| check.part == part);
            Some((study.input.clone(), checks.find_map(|check| check.goal.clone())?))
        };
        self.studies.iter().filter_map(goal).collect()
    }
}

fn transposed<P: Problem>(input: &Input<P>) -> Option<Input<P>> {
    let grid = input.grid();
    let cell = |at: Pos| grid[Pos::new(at.col, at.row)] as u32;
    Input::new(input.shape().size, input.steps().to_vec(), cell).ok()
}
