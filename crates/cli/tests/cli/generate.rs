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

/// The snapshot must never change: the same arguments give the same bytes in every release.
#[test]
fn the_defaults_and_a_seed_give_fixed_bytes() {
    let lines =
        ["gen tornado", "gen firestorm", "gen rain", "gen rain --seed 7 --size 2 --steps 3"];
    let text = lines.map(|line| format!("{line}\n{}\n", shark(line, "").exits(0))).concat();
    insta::assert_snapshot!(text);
}

#[test]
fn impossible_arguments_are_refused() {
    assert_has(&shark("gen tornado --size 4", "").error(), "odd");
    assert_has(&shark("gen firestorm --size 40", "").error(), "N is 40");
    assert_has(&shark("gen rain --kind wet", "").error(), "random, max, sparse");
    assert_has(&shark("gen tornado --steps 3", "").error(), "leave out --steps");
}
