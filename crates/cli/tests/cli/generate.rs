//! `shark gen`.

use sha2::{Digest, Sha256};

use crate::support::*;

#[test]
fn the_largest_inputs_have_their_pinned_hashes_and_answers() {
    for problem in PROBLEMS {
        let pins = repository("fixtures").join(problem).join("pinned.txt");
        let pins = std::fs::read_to_string(pins).unwrap();
        let pins: Vec<_> = pins.lines().filter_map(|line| line.split_once("  shark ")).collect();
        assert!(pins.len() >= 4);
        for (pin, line) in pins {
            let input = shark(line, "").exits(0);
            let hash: String = Sha256::digest(&input).iter().map(|b| format!("{b:02x}")).collect();
            let answer = shark(problem, input).exits(0).trim_end().replace('\n', ", ");
            assert_eq!(format!("{hash}  [{answer}]"), pin, "{line}");
        }
    }
}

/// The same arguments give the same bytes in every release, so these are no snapshot to accept.
#[test]
fn the_defaults_and_a_seed_give_fixed_bytes() {
    for (line, expected) in [
        (
            "gen tornado",
            "5/210 389 506 154 10/83 182 942 391 438/\
             228 539 0 185 370/13 732 549 7 622/93 657 571 519 682",
        ),
        (
            "gen firestorm",
            "3 8/39 44 23 54 18 37 1 73/55 0 62 9 66 57 52 68/\
             39 99 62 48 84 36 28 3/16 43 32 98 33 19 4 88/37 0 21 0 47 64 56 0/\
             3 22 98 38 68 81 79 17/40 16 1 53 77 91 44 16/42 16 45 90 67 89 94 42/\
             0 1 2 0 0 0 0 3",
        ),
        ("gen rain", "3 3/18 95 39/44 23 54/18 37 1/2 20/5 8/1 5"),
        ("gen rain --seed 7 --size 2 --steps 3", "2 3/86 2/74 87/7 13/6 35/4 35"),
    ] {
        assert_eq!(shark(line, "").exits(0), expected.replace('/', "\n") + "\n", "{line}");
    }
}

#[test]
fn impossible_arguments_are_refused() {
    assert_has(&shark("gen tornado --size 4", "").error(), "odd");
    assert_has(&shark("gen firestorm --size 40", "").error(), "N is 40");
    assert_has(&shark("gen rain --kind wet", "").error(), "random, max, sparse");
    assert_has(&shark("gen tornado --steps 3", "").error(), "leave out --steps");
}
