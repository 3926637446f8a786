//! Checks that every problem must pass, written once. Not part of the stable interface.

use std::collections::HashSet;

use fearless_simd::Level;

use crate::{
    Answer, Arrow, Effect, Exposure, Fact, Input, Lang, Mistake, Narrator, Pos, Problem, Rng,
    Tracker, vector,
};

/// A tuned solver, on a given back end.
pub type Tuned<P> = fn(Level, &Input<P>) -> Answer;

/// An input written with `/` between its lines.
pub fn input<P: Problem>(text: &str) -> Input<P> {
    text.replace('/', "\n").parse().expect("a valid input")
}

/// The story of a simulation, with the steps that `keep` wants.
pub fn story<P: Problem>(text: &str, keep: impl Fn(usize) -> bool) -> String {
    let input = input::<P>(text);
    let mut narrator = Narrator::new(&input, Lang::En);
    let mut parts = vec![narrator.legend(), narrator.start()];
    let answer = P::watch(&input, &P::Rules::default(), |frame| match keep(frame.step) {
        true => parts.push(narrator.tell(frame)),
        false => narrator.skip(frame),
    });
    parts.push(narrator.finish(&answer));
    parts.join("\n")
}

/// What each frame of `step` tells beside its grid: its facts, blocks, arrows and reasons.
pub fn scenes<P: Problem>(text: &str, step: usize) -> String {
    let input = input::<P>(text);
    let (mut tracker, mut lines) = (Tracker::new(input.grid()), Vec::new());
    P::watch(&input, &P::Rules::default(), |frame| {
        let (changes, scene) = (tracker.follow(frame), frame.scene);
        if frame.step != step {
            return;
        }
        lines.push(format!("{}:", frame.phase.get(Lang::En)));
        lines.extend(scene.facts().iter().map(|(key, fact)| match fact {
            Fact::Number(number) => format!("  {key} = {number}"),
            Fact::Id(id) => format!("  {key} = {id}"),
            Fact::Cell(at) => format!("  {key} = {at}"),
            Fact::Cells(cells) => {
                format!(
                    "  {key} = [{}]",
                    Vec::from_iter(cells.iter().map(Pos::to_string)).join(" ")
                )
            }
        }));
        lines.extend(scene.block().map(|side| format!("  blocks of {side}")));
        lines.extend(scene.arrows().iter().map(|Arrow { from, to, share }| match share {
            Some((name, amount)) => format!("  {from} -> {to}: {amount}, {name}"),
            None => format!("  {from} -> {to}"),
        }));
        lines.extend(
            changes.iter().map(|&it| format!("  {}: {}", it.at, scene.reason(it, Lang::En))),
        );
    });
    lines.join("\n")
}

/// On every back end, the scanner reads `input` back and the tuned solver agrees with the rules.
pub fn assert_agree<P: Problem>(tuned: Tuned<P>, input: &Input<P>) {
    let (text, expected) = (input.to_string(), P::solve_plainly(input));
    let shown = &text[..text.len().min(400)];
    assert_eq!(P::solve(input), expected, "on\n{shown}");
    for level in vector::all() {
        let read = Input::read_clean_on(level, &mut text.as_bytes()).expect("reading memory");
        let read = read.unwrap_or_else(|| panic!("{level:?} does not read\n{shown}"));
        assert!(read == *input, "{level:?} misreads\n{shown}");
        assert_eq!(tuned(level, &read), expected, "{level:?} on\n{shown}");
    }
}

/// [`assert_agree`] on `rounds` seeded inputs of every kind and of each of `sizes`.
pub fn assert_agree_on_kinds<P: Problem>(tuned: Tuned<P>, sizes: &[u32], steps: u32, rounds: u64) {
    for (kind, &size) in P::KINDS.iter().flat_map(|kind| sizes.iter().map(move |n| (kind, n))) {
        for seed in 0..rounds {
            let steps = if seed == 0 { steps } else { Rng::new(seed).pick(0..=steps) };
            assert_agree(tuned, &kind.generate(seed, size, steps).expect("a valid size"));
        }
    }
}

/// The known mistake `id`.
pub fn mistake<P: Problem>(id: &str) -> &'static Mistake<P> {
    P::MISTAKES.iter().find(|mistake| mistake.id == id).expect("a known mistake")
}

/// The answer that the first form of the mistake `id` gives.
pub fn mistaken<P: Problem>(id: &str, text: &str) -> Answer {
    P::watch(&input(text), &mistake::<P>(id).apply(P::Rules::default(), 0), |_| {})
}

/// `diff` tries every mistake on any input, so none may panic at the edge of the hard limits. No
/// mistake changes how many numbers an answer has.
pub fn assert_mistakes_run<P: Problem>(texts: &[&str]) {
    for (text, mistake) in texts.iter().flat_map(|it| P::MISTAKES.iter().map(move |m| (it, m))) {
        for form in 0..mistake.forms() {
            let answer = P::watch(&input(text), &mistake.apply(P::Rules::default(), form), |_| {});
            assert_eq!(answer.numbers().len(), P::ANSWER.len(), "{} on {text:.40}", mistake.id);
        }
    }
}

/// What a mistake does on one case.
#[derive(Clone, Debug, PartialEq)]
enum Outcome {
    Gives(Answer),
    Risks(Exposure),
    /// The judge diagnoses a replaced rule by the small cases alone.
    NotRun,
}

/// Proves that the suite catches every form of every mistake, and tells each from all the others.
/// Gives a table of which cases catch which: `x` every form, `~` some forms or perhaps, `.` none.
pub fn catch_table<P: Problem>() -> String {
    let suite = P::suite();
    assert!(suite.iter().all(|case| case.input.departures().is_empty()), "a case is out of limits");
    let right: Vec<Answer> = suite.iter().map(|case| P::solve(&case.input)).collect();
    let outcomes = |mistake: &Mistake<P>, form: usize| -> Vec<Outcome> {
        let rules = mistake.apply(P::Rules::default(), form);
        let cases = suite.iter().zip(&right);
        cases
            .map(|(case, right)| match mistake.effect {
                Effect::Hazard { exposure, .. } => match exposure(&case.input) {
                    Exposure::Safe => Outcome::Gives(right.clone()),
                    exposure => Outcome::Risks(exposure),
                },
                Effect::Rule { .. } if case.large => Outcome::NotRun,
                Effect::Rule { .. } => {
                    let answer = P::watch(&case.input, &rules, |_| {});
                    let forgiven = P::other_reading(right).is_some_and(|other| other.0 == answer);
                    Outcome::Gives(if forgiven { right.clone() } else { answer })
                }
            })
            .collect()
    };
    let caught = |outcome: &Outcome, right: &Answer| match outcome {
        Outcome::Gives(answer) => answer != right,
        Outcome::Risks(exposure) => *exposure == Exposure::Likely,
        Outcome::NotRun => false,
    };
    let all: Vec<Vec<Vec<Outcome>>> = (P::MISTAKES.iter())
        .map(|mistake| (0..mistake.forms()).map(|form| outcomes(mistake, form)).collect())
        .collect();

    let mut table = String::new();
    for (number, (mistake, forms)) in P::MISTAKES.iter().zip(&all).enumerate() {
        for (form, outcomes) in forms.iter().enumerate() {
            let id = mistake.id;
            assert!(outcomes.iter().zip(&right).any(|(a, b)| caught(a, b)), "{id} {form} passes");
            for (other, others) in P::MISTAKES.iter().zip(&all).take(number) {
                let differ =
                    |(a, b): (&Outcome, &Outcome)| a != b && ![a, b].contains(&&Outcome::NotRun);
                let apart = others.iter().all(|others| outcomes.iter().zip(others).any(differ));
                assert!(apart, "{id} {form} looks like {}", other.id);
            }
        }
        let (count, behaviours) =
            (forms.len(), HashSet::<_>::from_iter(forms.iter().map(|it| format!("{it:?}"))).len());
        table += &format!("{:>2} {}", number + 1, mistake.id);
        if count > 1 {
            table += &format!(" ({count} forms, {behaviours} that the suite tells apart)");
        }
        table += "\n";
    }
    let numbers: String = (1..=all.len()).map(|number| format!("{number:>3}")).collect();
    table += &format!("\n{:24}{numbers}\n", "");
    for (index, (case, right)) in suite.iter().zip(&right).enumerate() {
        let marks = all.iter().map(|forms| match forms.iter().map(|outcomes| &outcomes[index]) {
            each if each.clone().all(|outcome| caught(outcome, right)) => "  x",
            each if each.clone().all(|outcome| *outcome == Outcome::Gives(right.clone())) => "  .",
            each if each.clone().all(|outcome| *outcome == Outcome::NotRun) => "   ",
            _ => "  ~",
        });
        table += &format!("{:24}{}", case.name, marks.collect::<String>());
        table = format!("{}\n", table.trim_end());
    }
    table
}
