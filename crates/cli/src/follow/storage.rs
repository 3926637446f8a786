//! Which sites handle the grid, as opposed to flags, counts and buffers, and in what layout. It is
//! learnt from a run on the sample.

use std::collections::HashMap;

use shark_core_grid::Grid;

use super::inputs::AMOUNT;
use super::layout::Layout;
use super::log::{ArrayId, Event, Log, Rows};
use super::probe::Site;

pub struct Storage {
    /// By site.
    layouts: HashMap<usize, Layout>,
    /// The names that the array holding the input goes by.
    names: Vec<String>,
}

impl Storage {
    /// `None` if no array ever holds the input, which is the first of `frames`.
    pub fn learn(log: &Log, sites: &[Site], frames: &[Grid]) -> Option<Self> {
        let (first_site, main) = log.events.iter().find_map(|event| match event {
            Event::Snapshot { site, rows, .. } => {
                Some((*site, holding(rows, &frames[..1], Layout::all())?))
            }
            _ => None,
        })?;
        let mut layouts = HashMap::new();
        let mut names = vec![sites[first_site].name.clone()];
        let similar = || {
            let others =
                Layout::all().filter(|layout| layout.is_transposed() == main.is_transposed());
            [main].into_iter().chain(others)
        };
        let samples = samples(log, sites);
        for &(site, rows) in &samples {
            if let Some(layout) = holding(rows, frames, similar()) {
                layouts.entry(site).or_insert(layout);
                let name = &sites[site].name;
                // A parameter, as when the input is read in one function and played in another.
                if !sites[site].writes
                    && layout == main
                    && holding(rows, &frames[..1], [main]).is_some()
                    && !names.contains(name)
                {
                    names.push(name.clone());
                }
            }
        }
        for (index, site) in sites.iter().enumerate() {
            if names.contains(&site.name) {
                layouts.entry(index).or_insert(main);
            }
        }
        for &(site, rows) in &samples {
            if let Some(layout) = full_of_amounts(rows, frames[0].side(), similar()) {
                layouts.entry(site).or_insert(layout);
            }
        }
        Some(Self { layouts, names })
    }

    pub fn layout(&self, site: usize) -> Option<Layout> {
        self.layouts.get(&site).copied()
    }

    /// Whether `site` names the grid itself rather than a working copy.
    pub fn is_main(&self, site: &Site) -> bool {
        self.names.contains(&site.name)
    }
}

/// What sites read, and what they leave once they are done with an array. An array that is being
/// cleared for use as flags starts out full of amounts, so the states on the way do not count.
fn samples<'a>(log: &'a Log, sites: &[Site]) -> Vec<(usize, &'a Rows)> {
    let mut samples = Vec::new();
    let mut latest: HashMap<ArrayId, (usize, &Rows)> = HashMap::new();
    let mut last_read: HashMap<usize, &Rows> = HashMap::new();
    for event in &log.events {
        match event {
            Event::Snapshot { site, array, rows, .. } => {
                let replaced = latest.insert(*array, (*site, rows));
                samples.extend(replaced.filter(|(writer, _)| writer != site));
            }
            // The second subscript comes after the snapshot that the first one prompts.
            Event::Touch { site, array, column: Some(_), .. } if !sites[*site].writes => {
                let Some(&(_, rows)) = latest.get(array) else { continue };
                if !last_read.insert(*site, rows).is_some_and(|last| std::ptr::eq(last, rows)) {
                    samples.push((*site, rows));
                }
            }
            _ => {}
        }
    }
    let mut last: Vec<_> = latest.into_iter().collect();
    last.sort_by_key(|(array, _)| *array);
    samples.extend(last.into_iter().map(|(_, sample)| sample));
    samples
}

/// The first of `layouts` in which `rows` is one of `frames`.
fn holding(
    rows: &Rows,
    frames: &[Grid],
    layouts: impl IntoIterator<Item = Layout>,
) -> Option<Layout> {
    let side = frames[0].side();
    layouts
        .into_iter()
        .find(|layout| layout.grid(rows, side).is_some_and(|grid| frames.contains(&grid)))
}

/// The first of `layouts` that shows the most amounts, if those fill a good part of the grid. A
/// grid that has gone wrong is no frame, but it is still unlike any array of flags.
fn full_of_amounts(
    rows: &Rows,
    side: usize,
    layouts: impl Iterator<Item = Layout>,
) -> Option<Layout> {
    let mut best = None;
    let mut most = side * side * 2 / 5;
    for layout in layouts {
        let Some(numbers) = layout.numbers(rows, side) else { continue };
        let amounts = numbers.cells().iter().filter(|&&number| number >= AMOUNT as f64).count();
        if amounts > most {
            best = Some(layout);
            most = amounts;
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_show_a_grid_and_its_margin_and_flags_do_not() {
        let padded = vec![vec![0.0; 3], vec![0.0, 40.0, 50.0], vec![0.0, 60.0, 1.0]];
        let expected = Layout::Rows { margin: 1, is_transposed: false };
        assert_eq!(full_of_amounts(&padded, 2, Layout::all()), Some(expected));
        assert_eq!(full_of_amounts(&vec![vec![1.0, 4.0]; 2], 2, Layout::all()), None);
    }
}
