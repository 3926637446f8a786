use shark_core_grid::{Problem, Rng};

use crate::toy::{Centred, Pairs};

#[test]
fn random_numbers_cover_their_range_and_no_more() {
    let mut rng = Rng::new(1);
    let mut counts = [0; 8];
    for _ in 0..4000 {
        counts[rng.pick(3..=6) as usize] += 1;
    }
    assert_eq!(counts.map(|count| (count + 100) / 1000), [0, 0, 0, 1, 1, 1, 1, 0], "{counts:?}");
    let hits =
        |rng: &mut Rng, percent| (0..1000).map(|_| rng.sometimes(percent, 1..=1)).sum::<u32>();
    assert_eq!(hits(&mut rng, 0), 0);
    assert_eq!(hits(&mut rng, 100), 1000);
    assert!((200..300).contains(&hits(&mut rng, 25)));
}

#[test]
fn a_centred_grid_gets_an_empty_centre_and_no_other() {
    let empty = |amounts: Vec<u32>| Vec::from_iter((0..25).filter(|&index| amounts[index] == 0));
    assert_eq!(empty(Centred::KINDS[0].generate(1, 5, 0).unwrap().amounts().collect()), [12]);
    assert_eq!(empty(Pairs::KINDS[0].generate(1, 5, 0).unwrap().amounts().collect()), [0; 0]);
}

/// The numbers are whatever the seeds gave first. They must never change.
#[test]
fn a_suite_is_the_same_in_every_release() {
    let cases = Pairs::suite().into_iter().map(|case| {
        let input = case.input.to_string();
        format!("{}, {}: {}", case.name, case.large, input.trim_end().replace('\n', "/"))
    });
    let expected = [
        "by-hand, false: 1 1/7/1 1",
        "drawn, false: 2 0/8 6/2 7",
        "drawn-2, false: 2 1/8 8/6 8/3 2",
        "big, true: 3 0/5 9 8/8 2 4/2 5 1",
    ];
    assert_eq!(cases.collect::<Vec<_>>(), expected);
}
