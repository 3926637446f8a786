//! What is run, in what order, and what is made of it.

use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use shark_core_grid::Problem;

use super::cases::{self, Exam};
use super::program::Program;
use super::report::{Counterexample, Report};
use super::trial::{Evidence, Trial, Verdict, in_order};
use super::{Args, diagnose, narrow, shrink};
use crate::runner::{End, Limits};
use crate::term::lang::say;

/// After how many probes that run into a limit the probing ends.
const COSTLY_PROBES: usize = 2;

/// A case made up on the way, and what the program did on it.
type Tried<P> = (Exam<P>, Trial);

struct Hearing<'a, P> {
    program: &'a Program,
    progress: ProgressBar,
    evidence: Vec<Evidence<'a, P>>,
}

pub fn hear<P: Problem>(program: &Program, args: &Args, own: &[Exam<P>]) -> Result<Report> {
    let alone = args.input.is_some();
    let suite = if alone { Vec::new() } else { cases::suite() };
    let (large, small): (Vec<_>, Vec<_>) = suite.iter().partition(|exam| exam.large);
    let exams: Vec<&Exam<P>> =
        small.iter().copied().chain(own).chain(large.iter().copied()).collect();
    let stress = if alone { 0 } else { args.stress };

    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")?.progress_chars("=> ");
    let progress = ProgressBar::new(exams.len() as u64 + u64::from(stress)).with_style(style);
    let progress =
        progress.with_message(t!("judging", "채점 중")).with_finish(ProgressFinish::AndClear);
    let failed_stress;
    let mut hearing = Hearing { program, progress, evidence: Vec::new() };
    hearing.try_in_order(&exams, args.all)?;
    let mut report = Report {
        cases: exams.len(),
        ..Report::new(Verdict::Accepted, program.language, program.limits, program.notes.clone())
    };
    report.passed =
        hearing.evidence.iter().filter(|(_, trial)| trial.verdict == Verdict::Accepted).count();

    if report.passed == exams.len() {
        (report.stress, failed_stress) = hearing.stress(args.seed, stress)?;
        hearing.evidence.extend(failed_stress.iter().map(|(exam, trial)| (exam, trial.clone())));
    }
    for (exam, trial) in &hearing.evidence {
        (report.cpu, report.memory) =
            (report.cpu.max(trial.run.cpu), report.memory.max(trial.run.memory));
        if trial.verdict != Verdict::Accepted {
            report.failures.push((exam.name.clone(), trial.verdict));
        } else if trial.answer.as_ref() != Some(&exam.answer) {
            let note = P::other_reading(&exam.answer).map(|(_, note)| say(note).to_owned());
            report.notes.extend(note.filter(|note| !report.notes.contains(note)));
        }
    }
    let Some(&(_, verdict)) = report.failures.first() else { return Ok(report) };
    report.verdict = verdict;
    if alone {
        let (exam, trial) = &hearing.evidence[0];
        return Ok(Report { counterexample: Some(Counterexample::new(exam, trial)), ..report });
    }

    hearing.progress.set_message(t!("looking for the cause", "원인을 찾는 중"));
    let only_slow = hearing.probe(&small, &large, verdict)?;
    let shrunk = hearing.shrink(verdict)?;
    let (exam, trial) =
        shrunk.as_ref().map_or_else(|| hearing.smallest(verdict), |(exam, trial)| (exam, trial));
    report.counterexample = Some(Counterexample::new(exam, trial));

    let mut evidence = hearing.evidence.clone();
    evidence.push((exam, trial.clone()));
    report.mistakes = diagnose::mistakes(program, &evidence, &small, trial);
    // A slip in printing does not account for numbers that are wrong as well.
    let miscomputes =
        evidence.iter().any(|(exam, trial)| trial.answer.is_some() && !trial.computed(exam));
    let slips = usize::from(miscomputes && trial.slip.is_some());
    if only_slow {
        report.findings = narrow::only_slow(program, &hearing.evidence);
    } else if report.mistakes.len() <= slips {
        report.findings = narrow::findings(&hearing.evidence);
    }
    Ok(report)
}

impl<'a, P: Problem> Hearing<'a, P> {
    /// Tries `exams` up to the first failure, or `all` of them.
    fn try_in_order(&mut self, mut exams: &[&'a Exam<P>], all: bool) -> Result<()> {
        let limits = self.program.limits;
        let mut slow = false;
        while !exams.is_empty() {
            // The first case runs alone, since a program that eats memory does so there too.
            let count = if self.evidence.is_empty() { 1 } else { exams.len() };
            let halts = |trial: &Trial| match trial.verdict {
                Verdict::TimeLimit if !slow => true,
                verdict => verdict != Verdict::Accepted && !all,
            };
            let mut trials = in_order(
                count,
                &self.progress,
                |i| Trial::of(self.program, exams[i], limits),
                halts,
            )?;
            let last = trials.len() - 1;
            if !slow {
                trials[last] = self.confirm(exams[last], trials[last].clone(), count == 1)?;
                slow = trials[last].verdict == Verdict::TimeLimit;
            }
            let failed = trials[last].verdict != Verdict::Accepted;
            self.evidence.extend(exams.iter().copied().zip(trials));
            self.progress.set_position(self.evidence.len() as u64);
            exams = if failed && !all { &[] } else { &exams[last + 1..] };
        }
        Ok(())
    }

    /// Gives a time limit a second chance, alone: other runs or a virus scanner may be to blame.
    fn confirm(&self, exam: &Exam<P>, trial: Trial, was_alone: bool) -> Result<Trial> {
        let beyond_doubt = was_alone && trial.run.end == End::TooSlow;
        if trial.verdict != Verdict::TimeLimit || beyond_doubt {
            return Ok(trial);
        }
        Trial::of(self.program, exam, self.program.limits)
    }

    /// Tries random inputs. Gives how many passed, and the one that did not.
    fn stress(&self, seed: u64, count: u32) -> Result<(u32, Option<Tried<P>>)> {
        const BATCH: u32 = 1000;
        let mut passed = 0;
        while passed < count {
            let work = |index: usize| {
                let exam = cases::stress(seed, passed + 1 + index as u32)?;
                let trial = Trial::of(self.program, &exam, self.program.limits)?;
                Ok((exam, trial))
            };
            let fails = |(_, trial): &Tried<P>| trial.verdict != Verdict::Accepted;
            for (exam, trial) in
                in_order((count - passed).min(BATCH) as usize, &self.progress, work, fails)?
            {
                let trial = self.confirm(&exam, trial, false)?;
                if trial.verdict != Verdict::Accepted {
                    return Ok((passed, Some((exam, trial))));
                }
                passed += 1;
            }
        }
        Ok((passed, None))
    }

    /// After a failure, tries the cases that would tell its causes apart. Says whether the program
    /// is right on every case but large ones, where it is too slow.
    fn probe(
        &mut self,
        small: &[&'a Exam<P>],
        large: &[&'a Exam<P>],
        verdict: Verdict,
    ) -> Result<bool> {
        let only_slow = |evidence: &[Evidence<'_, P>]| {
            let slow =
                |(exam, trial): &Evidence<'_, P>| exam.large && trial.verdict == Verdict::TimeLimit;
            evidence.iter().all(|each| each.1.verdict == Verdict::Accepted || slow(each))
        };
        let for_speed = verdict == Verdict::TimeLimit && only_slow(&self.evidence);
        let untried =
            |exam: &&Exam<P>| !self.evidence.iter().any(|(tried, _)| std::ptr::eq(*tried, *exam));
        let mut exams: Vec<_> =
            if for_speed { large } else { small }.iter().copied().filter(untried).collect();
        exams.sort_by_cached_key(|exam| diagnose::may_never_end(exam));
        let limits = if for_speed { self.program.limits } else { self.quick_limits() };

        for _ in 0..COSTLY_PROBES {
            let halts = |trial: &Trial| !for_speed && trial.verdict.is_costly();
            let trials = in_order(
                exams.len(),
                &self.progress,
                |i| Trial::of(self.program, exams[i], limits),
                halts,
            )?;
            self.evidence.extend(exams.drain(..trials.len()).zip(trials));
        }
        Ok(only_slow(&self.evidence))
    }

    /// Limits that no small case comes near, so that a probe that hangs costs little.
    fn quick_limits(&self) -> Limits {
        let ended = self.evidence.iter().filter(|(_, trial)| !trial.verdict.is_costly());
        let slowest = ended.map(|(_, trial)| trial.run.cpu).max().unwrap_or_default();
        let time = (10 * slowest).max(Duration::from_secs(1)).min(self.program.limits.time);
        Limits { time, ..self.program.limits }
    }

    /// The smallest case that got `verdict`, of which there is one.
    fn smallest(&self, verdict: Verdict) -> (&'a Exam<P>, &Trial) {
        let mut failed = self.evidence.iter().filter(|(_, trial)| trial.verdict == verdict);
        // A later probe had less time, so only the first is known to be over the limit.
        let found = if verdict.is_costly() {
            failed.next()
        } else {
            failed.min_by_key(|(exam, _)| shrink::weight(&exam.input))
        };
        let (exam, trial) = found.unwrap_or(&self.evidence[0]);
        (exam, trial)
    }

    fn shrink(&self, verdict: Verdict) -> Result<Option<Tried<P>>> {
        if verdict.is_costly() {
            return Ok(None);
        }
        let limits = self.quick_limits();
        let budget = Duration::from_secs(if self.program.language.is_some_and(|it| it.is_jvm()) {
            6
        } else {
            2
        });
        shrink::shrink(&self.smallest(verdict).0.input, budget, |input| {
            let exam = Exam::new(String::new(), input);
            let trial = Trial::of(self.program, &exam, limits)?;
            Ok((trial.verdict == verdict).then_some((exam, trial)))
        })
    }
}
