use shark_core_grid::{Drawing, Grid, Input, Lang, Narrator, Pos, Problem, Spacing};

use crate::toy::Pairs;

#[test]
fn draws_a_part_of_a_grid_as_wide_as_its_widest_number() {
    let grid = Grid::from_fn(10, |at| i64::from(at.row * at.col).pow(2));
    let expected = "        8      9\n   +-------------\n 9 | 3136   4096\n10 | 3969*  5184\n";
    let whole = Drawing { starred: &[Pos::new(9, 7)], ..Drawing::of(&grid) };
    assert_eq!(whole.window(2, &[Pos::new(8, 7)]).to_string(), expected);
}

#[test]
fn narrow_cells_have_one_sign_each() {
    let grid = Grid::from_fn(2, |at| i64::from(at.row * 10 + at.col));
    let marked = [Pos::new(0, 0), Pos::new(1, 0)];
    let starred = [Pos::new(1, 0), Pos::new(1, 1)];
    let whole = Drawing { marked: &marked, starred: &starred, ..Drawing::of(&grid) };
    let draw = |spacing| Drawing { spacing, ..whole }.to_string();
    assert_eq!(draw(Spacing::Narrow), "     1   2\n  +-------\n1 |  0@  1\n2 | 10# 11*\n");
    assert_eq!(draw(Spacing::Narrowest), "    1  2\n  +-----\n1 | 0@ 1\n2 |10#11*\n");
}

#[test]
fn cells_narrow_before_any_is_left_out() {
    let grid = Grid::from_fn(16, |_| 100);
    let fit = |width| {
        let drawing = Drawing::of(&grid).fit(width, &[]);
        (drawing.spacing, drawing.side)
    };
    assert_eq!(fit(100), (Spacing::Wide, 16));
    assert_eq!(fit(99), (Spacing::Narrow, 16));
    assert_eq!(fit(80), (Spacing::Narrowest, 16));
    assert_eq!(fit(67), (Spacing::Narrow, 12));
    assert_eq!(fit(0), (Spacing::Narrow, 1));
}

#[test]
fn a_window_keeps_to_its_width_and_holds_its_focus() {
    let grid = Grid::from_fn(120, |at| i64::from(at.row * at.col) - 50);
    for width in [20, 41, 80] {
        for focus in [Pos::new(0, 0), Pos::new(60, 98), Pos::new(119, 119)].map(|at| [at]) {
            let drawing = Drawing { starred: &focus, ..Drawing::of(&grid) }.fit(width, &focus);
            let text = drawing.to_string();
            assert!(text.lines().all(|line| line.len() <= width), "{text}");
            assert!(text.contains(&format!("{}*", grid[focus[0]])), "{text}");
        }
    }
}

#[test]
fn a_narrator_says_what_its_width_left_out() {
    let input = Input::<Pairs>::new(9, vec![1, 1], |_| 5).unwrap();
    let mut narrator = Narrator::new(&input, Lang::En).within(Some(12));
    let mut text = String::new();
    Pairs::watch(&input, None, |frame| text = narrator.tell(frame));
    let expected = "\
step 1, give: one moves
    1  2  3
  +--------
1 | 4# 5  5
2 | 5  5  5
3 | 5  5  5
@ the giver   # the same, and changed
only 3 x 3 of the 9 x 9 cells fit; changes not shown: 1
total 405
";
    assert_eq!(text, expected);
}
