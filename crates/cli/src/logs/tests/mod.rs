//! Over seeded random inputs, places to print, layouts and faults: a right log passes, a wrong one
//! fails, and the point given is never a right one.

mod printing;
mod programs;

use shark_core_grid::{Grid, Input, Pos, Problem, Rng};
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use self::printing::{Between, Prints, When};
use self::programs::{PlantedFault, Simulated};
use super::other_arrays::OtherArray;
use super::{GridVerdict, compare};
use crate::frames::can_change;

/// For each problem, unless `SHARK_TEST_SEEDS` says otherwise.
const SEEDS: u64 = 300;

#[test]
fn tornado_logs() {
    check_seeds::<Tornado>();
}

#[test]
fn firestorm_logs() {
    check_seeds::<Firestorm>();
}

#[test]
fn rain_logs() {
    check_seeds::<Rain>();
}

fn check_seeds<P: Problem>() {
    let seeds = std::env::var("SHARK_TEST_SEEDS").map_or(SEEDS, |it| it.parse().expect("a count"));
    let failures: Vec<String> = (0..seeds).filter_map(|seed| check::<P>(seed).err()).collect();
    assert!(failures.is_empty(), "{} of {seeds} failed:\n{}", failures.len(), failures.join("\n"));
}

fn check<P: Problem>(seed: u64) -> Result<(), String> {
    let rng = &mut Rng::new(seed);
    let input = random_input::<P>(rng);
    let phases = P::PHASES.len();
    let mut prints = Prints::random(rng, phases);
    let right = programs::run(&input, None);
    assert_eq!(right.answer, P::solve(&input).numbers());
    // Nothing tells flags from a grid that holds little more than they do.
    let is_full = |grid: &Grid| grid.cells().iter().filter(|&&cell| cell > 3).count() > 1;
    let is_sparse = !right.frames.iter().all(is_full);
    if prints.between == Between::Flags && is_sparse {
        prints.between = Between::Blank;
    }
    // In mid-phase, such a grid can also equal a later frame by chance.
    let may_mislead = prints.when == When::Parts && is_sparse;
    let fault = random_fault::<P>(rng, &right);
    let faulty = programs::run(&input, Some(fault));

    for (history, fault) in [(&right, None), (&faulty, Some(fault))] {
        let grids = prints.grids(history, phases);
        let log = prints.log(&grids, &history.answer);
        let comparison = compare(&input, &log);
        let fail = |what| {
            Err(format!(
                "seed {seed}: {what}: {fault:?}, {prints:?}\n{input}\n{log}\n{comparison:?}"
            ))
        };
        let passes = comparison.as_ref().is_ok_and(|it| it.passes());
        let shows_only_input = grids == [&right.frames[0]];
        if fault.is_none() && !passes && !shows_only_input {
            return fail("a right log fails");
        }
        if passes && is_provably_wrong::<P>(history, &right, prints, &grids) {
            return fail("a wrong log passes");
        }
        if let Ok(comparison) = &comparison
            && let GridVerdict::Wrong { grid, .. } = &comparison.outcome
            && !may_mislead
            && grid.span.clone().all(|it| history.frames[it] == right.frames[it])
        {
            return fail("a right point is blamed");
        }
    }
    Ok(())
}

/// Small inputs, many of them as empty as the judge's shrunk ones.
fn random_input<P: Problem>(rng: &mut Rng) -> Input<P> {
    let steps = rng.pick(1..=4);
    let (mut numbers, side) = match P::NAME {
        Tornado::NAME => {
            let side = *rng.choose(&[3, 5]);
            (vec![side], side)
        }
        Firestorm::NAME => {
            let size = rng.pick(2..=3);
            (vec![size, steps], 1 << size)
        }
        _ => {
            let side = rng.pick(3..=5);
            (vec![side, steps], side)
        }
    };
    let most = *rng.choose(&[1, 3, 20, 100]);
    let percent = *rng.choose(&[30, 100]);
    for cell in 0..side * side {
        let is_centre = P::NAME == Tornado::NAME && cell == side * side / 2;
        let amount = if cell == 1 { most } else { rng.sometimes(percent, 0..=most) };
        numbers.push(if is_centre { 0 } else { amount });
    }
    for _ in 0..steps {
        match P::NAME {
            Tornado::NAME => {}
            Firestorm::NAME => numbers.push(rng.pick(0..=numbers[0])),
            _ => numbers.extend([rng.pick(1..=8), rng.pick(1..=9)]),
        }
    }
    Input::from_numbers(numbers).expect("the input is valid")
}

fn random_fault<P: Problem>(rng: &mut Rng, right: &Simulated) -> (PlantedFault, usize) {
    let last = right.frames[0].side() as u32 - 1;
    let cell = Pos::new(rng.pick(0..=last) as i32, rng.pick(0..=last) as i32);
    let faults = [
        PlantedFault::WrongCell(cell),
        PlantedFault::Frozen,
        PlantedFault::SkippedPhase,
        PlantedFault::SkippedStep,
    ];
    let fault = *rng.choose(&faults);
    let frame = rng.pick(1..=right.frames.len() as u32 - 1) as usize;
    // Code that moves clouds writes no cell.
    let is_impossible = fault == PlantedFault::WrongCell(cell) && !can_change::<P>(frame);
    (fault, frame + usize::from(is_impossible))
}

/// Whether no right program prints such a log: its answer is wrong, or its last grid is no frame
/// and cannot be taken for another array or a phase part done.
fn is_provably_wrong<P: Problem>(
    history: &Simulated,
    right: &Simulated,
    prints: Prints,
    grids: &[&Grid],
) -> bool {
    let other = P::other_reading(&shark_core_grid::Answer::new(right.answer.clone()));
    let is_accepted = history.answer == right.answer
        || other.is_some_and(|(it, _)| it.numbers() == history.answer);
    let ends_wrong = grids.last().is_some_and(|&grid| {
        let is_like_other = OtherArray::like(&grid.map(|&cell| cell as f64)).is_some();
        !right.frames.contains(grid) && !is_like_other && prints.when != When::Parts
    });
    !is_accepted || ends_wrong
}
