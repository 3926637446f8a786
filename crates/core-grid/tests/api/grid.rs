use shark_core_grid::{Dir, Grid, Lang, Pos};

#[test]
fn directions_go_clockwise_from_the_left() {
    let seen = (0..8).map(|eighths| {
        let dir = Dir::Left.turned(eighths);
        format!("{} {}", dir.name().get(Lang::En), Pos::new(4, 4).step(dir, 3))
    });
    assert_eq!(
        seen.collect::<Vec<_>>().join("; "),
        "left (5, 2); up-left (2, 2); up (2, 5); up-right (2, 8); right (5, 8); \
         down-right (8, 8); down (8, 5); down-left (8, 2)"
    );
    assert_eq!(Dir::Up.turned(-3), Dir::DownLeft);
}

#[test]
fn a_grid_ends_on_all_four_sides() {
    let mut grid = Grid::from_fn(3, |at| i64::from(at.row * 10 + at.col));
    grid[Pos::new(2, 1)] += 100;
    assert_eq!(grid.cells(), [0, 1, 2, 10, 11, 12, 20, 121, 22]);
    assert_eq!(grid.side(), 3);
    assert_eq!(grid.total(), 199);
    assert!(grid.positions().map(|at| grid.get(at)).eq(grid.cells().iter().map(Some)));
    for (row, col) in [(-1, 0), (0, -1), (3, 0), (0, 3)] {
        assert_eq!(grid.get(Pos::new(row, col)), None);
    }
}
