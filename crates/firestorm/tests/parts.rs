//! Each part gets its own verdict, whatever is wrong before it.

use shark_core_grid::testing::{assert_parts_name_their_mistakes, verdicts_with};
use shark_firestorm::Firestorm;

#[test]
fn each_mistake_is_named_in_its_own_part() {
    // A made-up run shows its phases in their right order.
    assert_parts_name_their_mistakes::<Firestorm>(&["phases-out-of-order"]);
}

#[test]
fn mistakes_in_three_parts_are_all_named() {
    let ids = ["turns-anticlockwise", "melts-in-place", "groups-join-by-corners"];
    assert_eq!(
        verdicts_with::<Firestorm>(&ids),
        [
            "rotate wrong (turns-anticlockwise)",
            "melt wrong (melts-in-place)",
            "largest wrong (groups-join-by-corners)"
        ]
    );
}
