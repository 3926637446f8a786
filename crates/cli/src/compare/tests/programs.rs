//! Stand-ins for learners' programs, into which a fault can be planted.

use shark_core_grid::{Dir, Grid, Input, Pos, Problem};
use shark_firestorm::Firestorm;

/// What goes wrong at one frame. The program carries on from the wrong grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    WrongCell(Pos),
    /// From that frame on, nothing happens.
    Frozen,
    SkippedPhase,
    SkippedStep,
}

/// What a program went through.
pub struct History {
    /// From frame 0.
    pub frames: Vec<Grid>,
    /// For each frame, the grid after each share, block or cloud on the way to it.
    pub parts: Vec<Vec<Grid>>,
    pub answer: Vec<i64>,
}

#[derive(Default)]
struct State {
    lost: i64,
    clouds: Vec<Pos>,
    parts: Vec<Grid>,
}

pub fn run<P: Problem>(input: &Input<P>, fault: Option<(Fault, usize)>) -> History {
    let phases = P::PHASES.len();
    let mut grid = input.grid();
    let bottom = grid.side() as i32 - 1;
    let clouds = [(bottom, 0), (bottom, 1), (bottom - 1, 0), (bottom - 1, 1)];
    let clouds = clouds.map(|(row, col)| Pos::new(row, col)).to_vec();
    let mut state = State { clouds, ..State::default() };
    let mut frames = vec![grid.clone()];
    let mut parts = vec![Vec::new()];
    for frame in 1..=P::step_count(input) * phases {
        let step = (frame - 1) / phases;
        let is_skipped = match fault {
            Some((Fault::Frozen, at)) => frame >= at,
            Some((Fault::SkippedPhase, at)) => frame == at,
            Some((Fault::SkippedStep, at)) => step == (at - 1) / phases,
            _ => false,
        };
        match (P::NAME, (frame - 1) % phases) {
            _ if is_skipped => {}
            ("tornado", _) => state.blow(&mut grid, step),
            ("firestorm", 0) => state.rotate(&mut grid, input.steps()[step]),
            ("firestorm", _) => melt(&mut grid),
            (_, 0) => state.move_clouds(&grid, &input.steps()[2 * step..]),
            (_, 1) => state.rain(&mut grid),
            (_, 2) => state.copy(&mut grid),
            _ => state.evaporate(&mut grid),
        }
        if let Some((Fault::WrongCell(cell), at)) = fault
            && frame == at
        {
            grid[cell] += 1;
            state.parts.pop();
            state.parts.push(grid.clone());
        }
        frames.push(grid.clone());
        parts.push(std::mem::take(&mut state.parts));
    }
    let answer = match P::NAME {
        "tornado" => vec![state.lost],
        "firestorm" => count_ice(&grid),
        _ => vec![grid.total()],
    };
    History { frames, parts, answer }
}

impl State {
    fn blow(&mut self, sand: &mut Grid, step: usize) {
        let turns = [Dir::Left, Dir::Down, Dir::Right, Dir::Up];
        let legs = (0..).flat_map(|leg| std::iter::repeat_n(turns[leg % 4], leg / 2 + 1));
        let dirs: Vec<Dir> = legs.take(step + 1).collect();
        let middle = sand.side() as i32 / 2;
        let y = dirs.iter().fold(Pos::new(middle, middle), |at, &dir| at.step(dir, 1));
        let amount = std::mem::take(&mut sand[y]);
        let mut shares = vec![(2, 0, amount * 5 / 100)];
        for (ahead, aside, percent) in [(-1, 1, 1), (0, 1, 7), (0, 2, 2), (1, 1, 10)] {
            shares.extend([aside, -aside].map(|aside| (ahead, aside, amount * percent / 100)));
        }
        shares.push((1, 0, amount - shares.iter().map(|share| share.2).sum::<i64>()));
        for (ahead, aside, share) in shares {
            let to = y.step(dirs[step], ahead).step(dirs[step].turned(2), aside);
            if sand.contains(to) {
                sand[to] += share;
            } else {
                self.lost += share;
            }
            self.parts.push(sand.clone());
        }
    }

    fn rotate(&mut self, ice: &mut Grid, level: u32) {
        let block = 1 << level;
        let before = ice.clone();
        for corner in before.positions().filter(|at| at.row % block == 0 && at.col % block == 0) {
            for (row, col) in (0..block).flat_map(|row| (0..block).map(move |col| (row, col))) {
                let from = Pos::new(corner.row + row, corner.col + col);
                ice[Pos::new(corner.row + col, corner.col + block - 1 - row)] = before[from];
            }
            self.parts.push(ice.clone());
        }
    }

    fn move_clouds(&mut self, water: &Grid, d_and_s: &[u32]) {
        let side = water.side() as i32;
        for cloud in &mut self.clouds {
            let to = cloud.step(Dir::Left.turned(d_and_s[0] as i32 - 1), d_and_s[1] as i32);
            *cloud = Pos::new(to.row.rem_euclid(side), to.col.rem_euclid(side));
        }
    }

    fn rain(&mut self, water: &mut Grid) {
        for &cloud in &self.clouds {
            water[cloud] += 1;
            self.parts.push(water.clone());
        }
    }

    fn copy(&mut self, water: &mut Grid) {
        for &cloud in &self.clouds {
            water[cloud] += filled_neighbours(water, cloud, Dir::DIAGONALS);
            self.parts.push(water.clone());
        }
    }

    fn evaporate(&mut self, water: &mut Grid) {
        let makes_cloud = |at: &Pos| water[*at] >= 2 && !self.clouds.contains(at);
        self.clouds = water.positions().filter(makes_cloud).collect();
        self.clouds.iter().for_each(|&cloud| water[cloud] -= 2);
    }
}

fn melt(ice: &mut Grid) {
    let melts = |at| ice[at] > 0 && filled_neighbours(ice, at, Dir::EDGES) < 3;
    *ice = Grid::from_fn(ice.side(), |at| ice[at] - i64::from(melts(at)));
}

fn filled_neighbours(grid: &Grid, at: Pos, dirs: [Dir; 4]) -> i64 {
    dirs.iter().filter(|&&dir| grid.get(at.step(dir, 1)).is_some_and(|&it| it > 0)).count() as i64
}

/// Firestorm's answer for a final grid is that of an input with no levels.
fn count_ice(ice: &Grid) -> Vec<i64> {
    let cells = ice.cells().iter().map(|&cell| cell as u32);
    let input = Input::<Firestorm>::from_numbers([ice.side().ilog2(), 0].into_iter().chain(cells));
    Firestorm::solve(&input.expect("the grid is valid")).numbers().to_vec()
}
