//! Each part gets its own verdict, whatever is wrong before it.

use shark_core_grid::testing::{assert_parts_name_their_mistakes, verdicts_with};
use shark_tornado::Tornado;

#[test]
fn each_mistake_is_named_in_its_own_part() {
    // A made-up run reads the cell that it enters, not the one that it blows.
    assert_parts_name_their_mistakes::<Tornado>(&["blows-the-cell-left"]);
}

#[test]
fn mistakes_in_three_parts_are_all_named() {
    let ids = ["last-leg-left-out", "alpha-is-55-percent", "shares-rounded-to-nearest"];
    assert_eq!(
        verdicts_with::<Tornado>(&ids)[..3],
        [
            "path wrong (last-leg-left-out)",
            "shares wrong (shares-rounded-to-nearest)",
            "alpha wrong (alpha-is-55-percent)"
        ]
    );
}
