//! Each part gets its own verdict, whatever is wrong before it.

use shark_core_grid::testing::{assert_parts_name_their_mistakes, verdicts_with};
use shark_rain::Rain;

#[test]
fn each_mistake_is_named_in_its_own_part() {
    // A made-up run shows its phases in their right order. The first form of the other mistake is
    // made in two parts.
    assert_parts_name_their_mistakes::<Rain>(&[
        "phases-out-of-order",
        "copy-adds-to-the-neighbours",
    ]);
}

#[test]
fn mistakes_in_three_parts_are_all_named() {
    let ids = ["directions-mirrored", "diagonals-wrap", "two-makes-no-cloud"];
    assert_eq!(
        verdicts_with::<Rain>(&ids),
        [
            "rain wrong (directions-mirrored)",
            "copy wrong (diagonals-wrap)",
            "evaporate wrong (two-makes-no-cloud)"
        ]
    );
}
