//! Stand-ins for learners' programs, into which a fault can be planted.

use shark_core_grid::{Grid, Input, Pos, Problem};
use shark_firestorm::{Firestorm, rules as firestorm};
use shark_rain::rules as rain;
use shark_tornado::{Tornado, rules as tornado};

/// What goes wrong at one frame. The program carries on from the wrong grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlantedFault {
    WrongCell(Pos),
    /// From that frame on, nothing happens.
    Frozen,
    SkippedPhase,
    SkippedStep,
}

/// What a program went through.
pub struct Simulated {
    /// From frame 0.
    pub frames: Vec<Grid>,
    /// For each frame, the grid after each share, block or cloud on the way to it.
    pub parts: Vec<Vec<Grid>>,
    pub answer: Vec<i64>,
}

#[derive(Default)]
struct Variables {
    lost: i64,
    clouds: Vec<Pos>,
    parts: Vec<Grid>,
}

pub fn run<P: Problem>(input: &Input<P>, fault: Option<(PlantedFault, usize)>) -> Simulated {
    let phases = P::PHASES.len();
    let mut grid = input.grid();
    let clouds = rain::first_clouds(grid.side()).to_vec();
    let mut state = Variables { clouds, ..Variables::default() };
    let mut frames = vec![grid.clone()];
    let mut parts = vec![Vec::new()];
    for frame in 1..=P::step_count(input) * phases {
        let step = (frame - 1) / phases;
        let is_skipped = match fault {
            Some((PlantedFault::Frozen, at)) => frame >= at,
            Some((PlantedFault::SkippedPhase, at)) => frame == at,
            Some((PlantedFault::SkippedStep, at)) => step == (at - 1) / phases,
            _ => false,
        };
        if !is_skipped {
            let numbers = input.step(step + 1);
            match (P::NAME, (frame - 1) % phases) {
                (Tornado::NAME, _) => state.blow(&mut grid, step),
                (Firestorm::NAME, 0) => state.rotate(&mut grid, numbers[0]),
                (Firestorm::NAME, _) => grid = firestorm::melt(&grid),
                (_, 0) => state.move_clouds(&grid, numbers),
                (_, 1) => state.each_cloud(&mut grid, rain::rain),
                (_, 2) => state.each_cloud(&mut grid, rain::copy),
                (_, _) => state.clouds = rain::evaporate(&mut grid, &state.clouds),
            }
        }
        if let Some((PlantedFault::WrongCell(cell), at)) = fault
            && frame == at
        {
            grid[cell] += 1;
            state.parts.pop();
            state.parts.push(grid.clone());
        }
        frames.push(grid.clone());
        parts.push(std::mem::take(&mut state.parts));
    }
    let largest_group = firestorm::groups(&grid).iter().map(Vec::len).max().unwrap_or(0);
    let answer = match P::NAME {
        Tornado::NAME => vec![state.lost],
        Firestorm::NAME => vec![grid.total(), largest_group as i64],
        _ => vec![grid.total()],
    };
    Simulated { frames, parts, answer }
}

impl Variables {
    fn blow(&mut self, sand: &mut Grid, step: usize) {
        let dirs: Vec<_> = tornado::spiral(sand.side()).take(step + 1).collect();
        let y = dirs.iter().fold(tornado::centre(sand.side()), |at, &dir| at.step(dir, 1));
        let blow = tornado::blow(&mut sand.clone(), y, dirs[step], &mut self.lost);
        sand[y] = 0;
        for flight in blow.shares.into_iter().chain([blow.alpha]) {
            if sand.contains(flight.to) {
                sand[flight.to] += flight.sand;
            }
            self.parts.push(sand.clone());
        }
    }

    fn rotate(&mut self, ice: &mut Grid, level: u32) {
        let turned = firestorm::rotate(ice, level);
        let block_of = |at: Pos| Pos::new(at.row >> level, at.col >> level);
        for block in Grid::from_fn(ice.side() >> level, |_| ()).positions() {
            for at in turned.positions().filter(|&at| block_of(at) == block) {
                ice[at] = turned[at];
            }
            self.parts.push(ice.clone());
        }
    }

    fn move_clouds(&mut self, water: &Grid, d_and_s: &[u32]) {
        let dir = rain::direction(d_and_s[0]);
        self.clouds = rain::move_clouds(&self.clouds, dir, d_and_s[1] as i32, water.side());
    }

    fn each_cloud(&mut self, water: &mut Grid, phase: fn(&mut Grid, &[Pos])) {
        for &cloud in &self.clouds {
            phase(water, &[cloud]);
            self.parts.push(water.clone());
        }
    }
}
