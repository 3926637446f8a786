//! The search: a round for each wrong part, the last one first. Every bound is a count, so the
//! result is the same on any machine.
//!
//! What the last wrong part should answer is known from the grid that it finds, whatever is wrong
//! before it. Once it is mended, the same holds for the one before.

use std::cell::Cell;

use anyhow::Result;
use indicatif::ProgressBar;
use shark_core_grid::{Part, Status};

use super::choice::Reach;
use super::parts::PartState;
use super::patch::{LineEdit, line_edits};
use super::prints;
use super::prover::{Prover, Ruling};
use super::round::{self, Advance, Aim, Stage, Workshop};
use super::subject::Subject;
use super::suspects::Suspects;
use crate::source::Source;

const MOST_ROUNDS: usize = 6;

/// What a search came to.
pub struct Searched {
    /// In the order of their lines. No two edit the same line.
    pub fixes: Vec<PartFix>,
    /// Whether the judge has proved all of them together.
    pub is_proved: bool,
    /// The parts that were wrong, and are seen to be right with all of them.
    pub mended: Vec<Part>,
    /// The wrong parts that are left.
    pub unmended: Vec<Part>,
    /// How many different edits were run.
    pub tried: usize,
}

pub struct PartFix {
    /// Empty if it is not known to be in any one part.
    pub parts: Vec<Part>,
    pub edits: Vec<LineEdit>,
}

/// The text after a round that succeeded, and the parts that it mended.
struct Mending {
    text: String,
    parts: Vec<Part>,
}

/// Searches from the `start`, where the report points to the `shown` lines. The `judge` rules on a
/// text for the main file. If the result is proved, it is the last text that the judge proved.
pub fn search(
    subject: &Subject,
    start: Stage,
    shown: &[String],
    judge: &dyn Fn(&str) -> Result<Ruling>,
    progress: &ProgressBar,
) -> Result<Searched> {
    let shop = Workshop {
        subject,
        prover: Prover::new(subject, judge),
        progress,
        reaches: Cell::new(&[Reach::Everywhere, Reach::PlainExpressions]),
        tried: Default::default(),
        followed: Default::default(),
    };
    let original = prints::restored(&start.text);
    let mut stage = start;
    let mut mendings = Vec::new();
    let mut mended = Vec::new();
    let mut proved = shop.prover.enlarged(&stage.text, &stage.refutation)?;
    let mut given_up = Vec::new();
    // An edit that is kept only if the next one mends a part with it.
    let mut tentative: Option<Stage> = None;
    for round in 0..MOST_ROUNDS {
        if proved.is_some() {
            break;
        }
        let from = tentative.as_ref().unwrap_or(&stage);
        let faulty = Vec::from_iter(from.parts.iter().filter(|it| it.is_faulty));
        let part = next_part(&faulty, &given_up);
        if part.is_none() && !given_up.is_empty() {
            break;
        }
        let is_first_fault = part.map(|it| it.part) == faulty.first().map(|it| it.part);
        let aim = Aim {
            part,
            shown: if is_first_fault { shown } else { &[] },
            is_first_fault,
            tries_whole: round == 0 || faulty.len() <= 1,
            is_last_fault: faulty.len() <= 1 && tentative.is_none(),
        };
        let part = part.map(|it| it.part);
        match round::run(&shop, from, &aim)? {
            Some(Advance::Proved(text)) => proved = Some(text),
            Some(Advance::Mended(next)) => {
                let parts = from.mended_by(&next);
                mended.splice(..0, parts.iter().copied());
                if let Some(kept) = tentative.take() {
                    mendings.push(located(subject, &stage, kept.text));
                }
                mendings.push(Mending { text: next.text.clone(), parts });
                stage = next;
                let left = stage.parts.iter().filter(|it| it.is_faulty).count();
                if left == 0 {
                    proved = prove(&shop.prover, &mut stage)?;
                }
                if left <= 1 {
                    // The right answers are now in reach of a part that was given up.
                    given_up.clear();
                }
            }
            Some(Advance::Closer(next)) if tentative.is_none() => tentative = Some(next),
            _ => {
                let Some(part) = part else { break };
                given_up.push(part);
                tentative = None;
            }
        }
    }

    let is_proved = proved.is_some();
    let mut unmended = Vec::new();
    if let Some(text) = proved {
        if let Some(kept) = tentative {
            mendings.push(located(subject, &stage, kept.text.clone()));
            stage = kept;
        }
        let mut last = located(subject, &stage, text);
        if last.parts.is_empty() && !mendings.is_empty() {
            let parts = (subject.follow)(&subject.with(&last.text), subject.limits)?;
            last.parts =
                stage.mended_by(&Stage { text: last.text.clone(), parts, ..stage.clone() });
        }
        mendings.push(last);
    } else {
        unmended.extend(stage.parts.iter().filter(|it| it.is_faulty).map(|it| it.part));
    }
    Ok(Searched {
        fixes: fixes(&original, mendings),
        is_proved,
        mended,
        unmended,
        tried: shop.tried.borrow().len(),
    })
}

/// The edit from `stage` to `text`, under the wrong parts whose own lines it is in.
fn located(subject: &Subject, stage: &Stage, text: String) -> Mending {
    let source = Source::parse(&stage.text, subject.syntax);
    let edits = line_edits(&stage.text, &text);
    let is_edited = |part: &&PartState| {
        let suspects = Suspects::new(&source, &[], part.lines.clone());
        part.is_faulty && edits.iter().any(|edit| suspects.is_own(edit.line))
    };
    Mending { text, parts: stage.parts.iter().filter(is_edited).map(|it| it.part).collect() }
}

/// The last of the `faulty` parts that is worth a round. Before a part that is given up, the
/// answers tell little, so there an edit must at least have lines to go by.
fn next_part<'a>(faulty: &[&'a PartState], given_up: &[Part]) -> Option<&'a PartState> {
    let is_worth = |it: &&PartState| {
        it.can_be_proved()
            && !given_up.contains(&it.part)
            && (given_up.is_empty() || it.status != Status::Missing)
    };
    faulty.iter().copied().rfind(is_worth)
}

/// The text that is proved, of a `stage` with no wrong part. If there is none, notes why.
fn prove(prover: &Prover, stage: &mut Stage) -> Result<Option<String>> {
    match prover.judge(&stage.text)? {
        Ruling::Proved => Ok(Some(stage.text.clone())),
        Ruling::Refuted(refutation) => {
            stage.refutation = refutation;
            prover.enlarged(&stage.text, &stage.refutation)
        }
        Ruling::Refused => Ok(None),
    }
}

/// Shares out the edits of the last text among the `mendings` that made them. One whose line a
/// later one edits again is shown together with that.
fn fixes(original: &str, mendings: Vec<Mending>) -> Vec<PartFix> {
    let edits_of = |mending: &Mending| line_edits(original, &prints::restored(&mending.text));
    let all = mendings.last().map(edits_of).unwrap_or_default();
    let mut left = all.clone();
    let mut parts = Vec::new();
    let mut fixes = Vec::new();
    for mending in mendings {
        let so_far = edits_of(&mending);
        parts.retain(|part| !mending.parts.contains(part));
        parts.splice(..0, mending.parts);
        if so_far.iter().all(|edit| all.contains(edit)) {
            let edits = Vec::from_iter(left.extract_if(.., |edit| so_far.contains(edit)));
            if !edits.is_empty() {
                fixes.push(PartFix { parts: std::mem::take(&mut parts), edits });
            }
        }
    }
    fixes.sort_by_key(|fix| fix.edits[0].line);
    fixes
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn each_edit_is_shown_once_under_the_parts_that_it_mends() {
        let shown = |texts: [&str; 2]| {
            let mending = |(id, text): (&'static str, &str)| Mending {
                text: text.into(),
                parts: vec![Part { id, ..Part::INPUT }],
            };
            let mendings = ["melt", "rotate"].into_iter().zip(texts).map(mending).collect();
            let fixes = fixes("a\nb\nc\n", mendings).into_iter().map(|fix| {
                let parts = Vec::from_iter(fix.parts.iter().map(|it| it.id));
                format!("{parts:?} {:?}", Vec::from_iter(fix.edits.iter().map(|it| it.line)))
            });
            Vec::from_iter(fixes).join(", ").replace('"', "")
        };
        assert_eq!(shown(["a\nb\nC\n", "a\nnew\nb\nC\n"]), "[rotate] [1], [melt] [3]");
        assert_eq!(shown(["a\nb\nC\n", "a\nb\nD\n"]), "[rotate, melt] [3]");
    }
}
