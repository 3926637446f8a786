//! What a program did in a wrong phase, told from that phase alone.

use shark_core_grid::{Dir, Grid, Input, Pos, Problem};
use shark_firestorm::rules::{melt, rotate};
use shark_firestorm::{MELT, ROTATE};
use shark_rain::RAIN;
use shark_rain::rules::{direction, move_clouds, rain};

use super::reading::Reading;
use super::rules;
use crate::follow::finding::Deed;
use crate::frames;

/// The deeds that would explain some frame of the sample.
pub fn of_any_frame<P: Problem>(sample: &Input<P>, reading: &Reading) -> Vec<Deed> {
    (1..reading.frames.len()).flat_map(|frame| explanations(sample, reading, frame)).collect()
}

/// On a small input many deeds leave the same grid, so one is named only if the `sample` shows it
/// too. Without one, this is what the phase was seen to do.
pub fn of<P: Problem>(
    input: &Input<P>,
    reading: &Reading,
    frame: usize,
    sample: &[Deed],
) -> Option<Deed> {
    if let Some(deed) =
        explanations(input, reading, frame).into_iter().find(|it| sample.contains(it))
    {
        return Some(deed);
    }
    let (before, after) = grids(reading, frame)?;
    if before == after {
        return Some(Deed::Nothing);
    }
    let (due, wet) = (&reading.frames[frame - 1].clouds, &reading.frames[frame].clouds);
    let only_in = |these: &[Pos], those: &[Pos]| -> Vec<Pos> {
        after.positions().filter(|at| these.contains(at) && !those.contains(at)).collect()
    };
    let (stray, dry) = (only_in(wet, due), only_in(due, wet));
    let is_astray = frames::moment::<P>(frame).1 == RAIN && stray.len() + dry.len() > 0;
    is_astray.then_some(Deed::RainedOn { stray, dry })
}

fn grids(reading: &Reading, frame: usize) -> Option<(&Grid, &Grid)> {
    reading.frames[frame - 1].grid.as_ref().zip(reading.frames[frame].grid.as_ref())
}

/// The deeds that would leave just the grid that the phase of `frame` left, if that is wrong.
fn explanations<P: Problem>(input: &Input<P>, reading: &Reading, frame: usize) -> Vec<Deed> {
    let Some((before, after)) = grids(reading, frame) else { return Vec::new() };
    let earlier = frame.checked_sub(2).map(|it| &reading.frames[it]);
    let mut models: Vec<(Deed, Grid)> = Vec::new();
    let phase = frames::moment::<P>(frame).1;
    match (phase, rules::numbers(input, frame)) {
        (ROTATE, &[level]) => {
            let halfway = rotate(&rotate(before, level), level);
            models.push((Deed::TurnsAnticlockwise, rotate(&halfway, level)));
            models.push((Deed::MeltsFirst, melt(before)));
            let mut mirrored = mirror(before, level);
            for _ in 0..4 {
                mirrored = rotate(&mirrored, level);
                models.push((Deed::Mirrors, mirrored.clone()));
            }
        }
        (RAIN, &[d, s]) => {
            let clouds = earlier.map_or(&[][..], |it| &it.clouds);
            for went in (0..8).map(|eighths| Dir::Left.turned(eighths)) {
                let mut water = before.clone();
                rain(&mut water, &move_clouds(clouds, went, s as i32, before.side()));
                models.push((Deed::CloudsWent { d, went, due: direction(d) }, water));
            }
        }
        _ => {}
    }
    if let (ROTATE | MELT, Some(stale)) = (phase, earlier.and_then(|it| it.grid.as_ref())) {
        models.push((Deed::StaleGrid, rules::apply(input, frame, stale, &[])));
    }
    let is_wrong = *after != rules::apply(input, frame, before, &reading.frames[frame - 1].clouds);
    models.into_iter().filter(|(_, grid)| is_wrong && grid == after).map(|(deed, _)| deed).collect()
}

/// Each block with its left and right swapped.
fn mirror(grid: &Grid, level: u32) -> Grid {
    Grid::from_fn(grid.side(), |at| grid[Pos::new(at.row, at.col ^ ((1 << level) - 1))])
}
