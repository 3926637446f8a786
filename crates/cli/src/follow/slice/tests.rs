use super::*;
use crate::follow::record::tests::recorded;
use crate::follow::record::{ArrayId, Log, What};
use crate::source::{Place, Span};

const GRID: &str = "a = [[2, 5], [1, 0]]\n";

/// A run whose grid is whatever its last write to `a` changed.
struct Sliced {
    log: Log,
    last_write: usize,
}

impl Sliced {
    fn of(name: &str, text: &str) -> Option<Self> {
        let log = recorded(name, text, "")?.log;
        let last_write = log.events.iter().rposition(|event| {
            let is_write = matches!(event.what, What::Write { .. } | What::Contents { .. });
            is_write && log.site(event.origin).name == "a"
        });
        Some(Self { last_write: last_write.unwrap(), log })
    }

    fn python(text: &str) -> Option<Self> {
        Self::of("a.py", &format!("{GRID}{text}"))
    }

    fn slicer(&self) -> Slicer<'_> {
        let grids: &[ArrayId] = match &self.log.events[self.last_write].what {
            What::Write { array, .. } | What::Contents { array, .. } => &[*array],
            _ => &[],
        };
        Slicer::new(&self.log, grids)
    }

    fn told(&self, clues: impl IntoIterator<Item = Clue>) -> String {
        let told = |clue: Clue| {
            format!("{}: {:?}", &self.log.sources[0].text()[clue.place.span.range()], clue.cause)
        };
        clues.into_iter().map(told).collect::<Vec<_>>().join("\n").replace('"', "")
    }

    fn behind(&self, wrong: Wrong) -> String {
        self.told(self.slicer().behind_write(self.last_write, wrong))
    }

    fn kept_out(&self, cell: [i64; 2]) -> String {
        let all = Place { file: 0, span: Span::new(0, usize::MAX) };
        self.told(self.slicer().kept_out(all, &cell, 0..usize::MAX))
    }

    fn alias(&self) -> String {
        self.told(self.slicer().alias(0..usize::MAX))
    }
}

#[test]
fn an_entry_is_found_through_the_variables_and_containers_that_carried_it() {
    let text = "D = {1: (0, -1),\n 8: (1, 1)}\nd = 8\ndr, dc = D[d]\n\
        clouds = {(r + dr, c + dc) for r, c in [(0, 0)]}\nfor r, c in clouds:\n a[r][c] += 1";
    let Some(run) = Sliced::python(text) else { return };
    assert_eq!(run.behind(Wrong::Place), "(1, 1): Entry { read: D[d] }");
    assert_eq!(run.behind(Wrong::Value), "");
}

#[test]
fn what_led_to_an_earlier_right_place_is_not_blamed() {
    let text = "STEP = [1, 0]\nSIDE = [0, 1]\nr = STEP[0]\nc = SIDE[1]\na[r][0] = 0\na[r][c] = 3";
    let Some(run) = Sliced::python(text) else { return };
    assert_eq!(run.behind(Wrong::Place), "1: Entry { read: SIDE[1] }");
}

#[test]
fn two_tables_on_a_line_are_one_clue() {
    let text = "DR, DC = [0, 1], [1, 0]\nd = 1\nr = DR[d] % 2\na[r][DC[d]] = 3";
    let Some(run) = Sliced::python(text) else { return };
    let told = "1], [1, 0: Entry { read: DR[d], DC[d] }";
    assert_eq!(run.behind(Wrong::Place), told);
}

#[test]
#[ignore = "slow"]
fn a_value_and_a_place_come_from_different_entries() {
    let text = "int a[2][2], dr[] = {0, 1},\norder[] = {0, 1, 0};\nfloat share[] = {0.1, 0.07};\n\
        void add(int r, int c, int sand) { a[r][c] += sand; }\n\
        int main() { for (int i = 0; i < 2; i++) {\n\
        int k = order[i], r = dr[k], sand = 100 * share[k]; add(r, 0, sand); } }";
    let Some(run) = Sliced::of("a.cpp", text) else { return };
    assert_eq!(run.behind(Wrong::Value), "0.07: Entry { read: share[k] }");
    assert_eq!(run.behind(Wrong::Place), "1: Entry { read: dr[k] }");
}

#[test]
fn a_sum_of_several_entries_points_at_none() {
    let text = "T = [7, 2]\nrest = 9\nfor i in range(2):\n rest -= T[i]\na[0][0] += rest";
    let Some(run) = Sliced::python(text) else { return };
    assert_eq!(run.behind(Wrong::Value), "");
}

#[test]
fn no_entry_is_shown_that_was_changed_or_not_taken() {
    for value in ["T[k] if k == 0 else 0", "V[k]", "sum(T[i] for i in range(2))"] {
        let tables = "T = [3, 4]\nV = [7, 8]\nV.reverse()";
        let text = format!("{tables}\nfor k in range(2):\n a[0][0] = {value}");
        let Some(run) = Sliced::python(&text) else { return };
        assert_eq!(run.behind(Wrong::Value), "", "{value}");
    }
}

#[test]
#[ignore = "slow"]
fn a_bad_index_comes_with_where_it_was_computed() {
    let text = "int a[2][2];\nint main() { int k = 1, r = 0;\nint c = k + 1;\na[1][1] = a[r][c]; }";
    let Some(run) = Sliced::of("a.c", text) else { return };
    let told = "c: OutOfRange { array: a[r], index: 2, size: 2 }\n\
        k + 1: Computed { name: c, value: 2.0 }";
    assert_eq!(run.behind(Wrong::Value), told);
}

#[test]
fn a_missing_write_is_put_down_only_to_a_test_that_failed_on_its_cell() {
    let text = "for r in range(2):\n for c in range(2):\n  if r == 1: continue\n  \
        if r >= 0 and a[r][c] > 2:\n   a[r][c] -= 2";
    let Some(run) = Sliced::python(text) else { return };
    let test = "a[r][c] > 2: Condition { holds: false }";
    assert_eq!(run.kept_out([0, 0]), test);
    assert_eq!(run.kept_out([1, 0]), "r == 1: Condition { holds: true }");
    assert_eq!(run.kept_out([0, 1]), "");
    assert_eq!(run.kept_out([2, 2]), "");
}

#[test]
#[ignore = "slow"]
fn no_cell_is_told_by_a_variable_that_may_have_changed_unseen() {
    let text = "int a[2][2];\nint main() { int k = 0, n = 0; a[1][1] = 1;\n\
        if (++k > 5) return 0;\nif (n > 0) a[k][0] = 1;\nif (k < 0) a[n][1] = 1; }";
    let Some(run) = Sliced::of("a.c", text) else { return };
    assert_eq!(run.kept_out([0, 0]), "");
    assert_eq!(run.kept_out([0, 1]), "k < 0: Condition { holds: false }");
}

#[test]
fn a_variable_of_an_inner_call_is_not_taken_for_the_outer_ones() {
    let text = "T = [4, 5]\ndef f(n):\n k = T[n]\n if n: f(n - 1)\n a[0][0] = k\nf(1)";
    let Some(run) = Sliced::python(text) else { return };
    assert_eq!(run.behind(Wrong::Value), "5: Entry { read: T[n] }");
}

#[test]
fn a_maximum_starts_from_its_last_constant() {
    let text = "best = 0\nbest, other = -1, 7\nfor row in a:\n best = max(best, row[0])";
    let Some(run) = Sliced::python(text) else { return };
    let start = run.slicer().start_value(run.log.events.len() - 1);
    assert_eq!(run.told(start), "best, other = -1, 7: Start { name: best, value: -1.0 }");
}

#[test]
fn shared_cells_are_told_only_where_they_matter() {
    let melt = |copy: &str, read: &str| {
        let loops = "for r in range(2):\n for c in range(2):";
        let text = format!("old = a\na = {copy}\n{loops}\n  a[r][c] = {read}[r][0] - 1");
        Some(Sliced::python(&text)?.alias())
    };
    let Some(shallow) = melt("old[:]", "old") else { return };
    assert_eq!(shallow, "a = old[:]: Alias { name: a, other: old }");
    assert_eq!(melt("old[:]", "a").unwrap(), "");
    assert_eq!(melt("[row[:] for row in old]", "old").unwrap(), "");
    assert_eq!(melt("[[0] * 2] * 2", "old").unwrap(), "a = [[0] * 2] * 2: SameRows { name: a }");
}
