//! Names the mistakes that account for everything a program did. A wrong name is worse than none.

use shark_core_grid::{Effect, Exposure, Input, Mistake, Problem, Symptom};

use super::cases::{Exam, agrees};
use super::program::Program;
use super::report::Diagnosis;
use super::trial::{Evidence, Trial, Verdict};
use crate::term::lang::say;
use crate::term::layout::printable;

/// What `evidence` is consistent with. It should cover the `small` cases; `failure` is the
/// counterexample's trial.
pub fn mistakes<P: Problem>(
    program: &Program,
    evidence: &[Evidence<'_, P>],
    small: &[&Exam<P>],
    failure: &Trial,
) -> Vec<Diagnosis> {
    if let Some(diagnosis) = reads_a_file(program, evidence) {
        return vec![diagnosis];
    }
    let constant = |slip| evidence.iter().all(|(_, trial)| trial.slip.as_ref() == Some(slip));
    let slip = failure.slip.as_ref().filter(|&slip| !slip.must_be_constant() || constant(slip));
    let known = known(evidence, small).into_iter();
    let known = known.map(|mistake| Diagnosis { id: mistake.id, hint: say(mistake.hint).into() });
    slip.map(|slip| slip.diagnosis()).into_iter().chain(known).collect()
}

/// Whether a known mistake would hang on a small case, which is then best tried last.
pub fn may_never_end<P: Problem>(exam: &Exam<P>) -> bool {
    P::MISTAKES.iter().any(|mistake| !exam.large && hangs(mistake, &exam.input))
}

fn hangs<P: Problem>(mistake: &Mistake<P>, input: &Input<P>) -> bool {
    matches!(mistake.effect, Effect::Hazard { symptom: Symptom::Timeout, exposure } if exposure(input) == Exposure::Likely)
}

/// A program that names a file, and does the same whatever it is given, reads that file.
fn reads_a_file<P: Problem>(program: &Program, evidence: &[Evidence<'_, P>]) -> Option<Diagnosis> {
    let (number, line) = super::lint::opens_a_file(&program.source.as_ref()?.main().text)?;
    let first = &evidence[0].1.run;
    let deaf = evidence
        .iter()
        .all(|(_, Trial { run, .. })| run.end == first.end && run.stdout == first.stdout);
    let line = printable(line.trim());
    deaf.then(|| Diagnosis {
        id: "reads-a-file",
        hint: t!(
            "The program reads a file, not standard input. Remove that from line {number}: {line}",
            "표준 입력이 아니라 파일을 읽습니다. {number}번째 줄에서 그 부분을 지우세요: {line}"
        ),
    })
}

/// A known mistake, with what is worked out about it once.
struct Suspect<P: Problem> {
    mistake: &'static Mistake<P>,
    /// For a hazard, its symptom and the exposure of each piece of evidence.
    hazard: Option<(Symptom, Vec<Exposure>)>,
    /// Whether it predicts a hang on every small case that was left untried.
    excuses_untried: bool,
}

/// The one mistake, or else the two, that would do exactly what the program did.
fn known<P: Problem>(evidence: &[Evidence<'_, P>], small: &[&Exam<P>]) -> Vec<&'static Mistake<P>> {
    // Small failures first: they rule most suspects out at once.
    let mut evidence: Vec<&Evidence<'_, P>> = evidence.iter().collect();
    evidence.sort_by_key(|(exam, trial)| (exam.input.shape().numbers, trial.computed(exam)));
    if evidence.iter().all(|(exam, trial)| trial.computed(exam)) {
        return Vec::new();
    }
    let tried = |exam: &Exam<P>| evidence.iter().any(|(tried, _)| std::ptr::eq(*tried, exam));
    let suspect = |mistake: &'static Mistake<P>| Suspect {
        mistake,
        hazard: match mistake.effect {
            Effect::Hazard { symptom, exposure } => {
                Some((symptom, evidence.iter().map(|(exam, _)| exposure(&exam.input)).collect()))
            }
            Effect::Rule { .. } => None,
        },
        excuses_untried: small.iter().all(|exam| tried(exam) || hangs(mistake, &exam.input)),
    };
    let all: Vec<Suspect<P>> = P::MISTAKES.iter().map(suspect).collect();

    let singles: Vec<Vec<&Suspect<P>>> = all.iter().map(|one| vec![one]).collect();
    let pairs = all
        .iter()
        .enumerate()
        .flat_map(|(index, one)| all[index + 1..].iter().map(move |other| vec![one, other]));
    for mut groups in [singles, pairs.collect()] {
        groups.retain(|group| {
            group.iter().any(|suspect| suspect.excuses_untried) && explains(group, &evidence)
        });
        // If several explanations fit, only what they all share is known.
        if let Some(first) = groups.first() {
            let shared =
                |id| groups.iter().all(|group| group.iter().any(|other| other.mistake.id == id));
            return first
                .iter()
                .map(|suspect| suspect.mistake)
                .filter(|mistake| shared(mistake.id))
                .collect();
        }
    }
    Vec::new()
}

/// Whether some forms of the mistakes in `group`, together, match every piece of `evidence`.
fn explains<P: Problem>(group: &[&Suspect<P>], evidence: &[&Evidence<'_, P>]) -> bool {
    let hazards: Vec<_> = group.iter().filter_map(|suspect| suspect.hazard.as_ref()).collect();
    let forms: usize = group.iter().map(|suspect| suspect.mistake.forms()).product();
    (0..forms).any(|form| {
        let (rules, _) =
            group.iter().fold((P::Rules::default(), form), |(rules, form), suspect| {
                (suspect.mistake.apply(rules, form), form / suspect.mistake.forms())
            });
        let mut broke_down = vec![false; evidence.len()];
        let fits = evidence.iter().enumerate().all(|(index, (exam, trial))| {
            let only_hazards = hazards.len() == group.len();
            let predicted = if only_hazards {
                exam.answer.clone()
            } else {
                P::watch(&exam.input, &rules, |_| {})
            };
            // Past 32 bits, what a program prints depends on its language.
            let overflows =
                predicted.numbers().iter().any(|&number| i32::try_from(number).is_err());
            if overflows
                || trial.answer.as_ref().is_some_and(|answer| agrees::<P>(&predicted, answer))
            {
                return true;
            }
            broke_down[index] = true;
            hazards.iter().any(|(symptom, exposures)| {
                exposures[index] > Exposure::Safe && shows(*symptom, trial)
            })
        });
        fits && hazards.iter().all(|(symptom, exposures)| {
            let likely = (0..evidence.len()).filter(|&index| exposures[index] == Exposure::Likely);
            let shown = likely
                .clone()
                .filter(|&index| broke_down[index] && shows(*symptom, &evidence[index].1));
            2 * shown.count() > likely.count()
        })
    })
}

fn shows(symptom: Symptom, trial: &Trial) -> bool {
    const OVERFLOWED: [&str; 4] =
        ["RecursionError", "StackOverflowError", "Maximum call stack", "overflowed its stack"];
    let overflowed = OVERFLOWED.iter().any(|sign| trial.run.stderr.contains(sign));
    match symptom {
        Symptom::StackOverflow => trial.verdict == Verdict::RuntimeError && overflowed,
        Symptom::OutOfBounds => !trial.verdict.is_costly() && !overflowed,
        Symptom::Timeout => trial.verdict == Verdict::TimeLimit,
        _ => false,
    }
}
