//! Which arrays hold the grid, as opposed to flags, counts and buffers. Arrays are new in every run,
//! so what is learnt from the sample is the routes that handle them.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use shark_core_grid::{Grid, Problem, ProblemId};

use super::arrays::{Arrays, Shape};
use super::record::{ArrayId, Log, Origin, Site, What};
use super::sample::AMOUNT;
use crate::source::{Place, Source, Span, Variable};

/// A site with the calls that led to it. Unlike an [`Origin`], it is the same in every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route(pub(super) u64);

/// The route of each event.
pub fn routes(log: &Log) -> Vec<Route> {
    let route = |origin: Origin| {
        let mut hasher = DefaultHasher::new();
        // A function that calls itself is known by its outermost call.
        let mut called = HashSet::new();
        let calls: Vec<Origin> = log.callers(origin).collect();
        let outermost = calls.into_iter().rev().filter(|&call| called.insert(&log.site(call).name));
        for each in outermost.chain([origin]) {
            (log.site(each).place, log.site(each).role as u8).hash(&mut hasher);
        }
        Route(hasher.finish())
    };
    let mut known = HashMap::new();
    log.events
        .iter()
        .map(|it| *known.entry(it.origin).or_insert_with(|| route(it.origin)))
        .collect()
}

pub struct Storage {
    /// Of the array that first holds the input.
    pub main: Shape,
    shapes: HashMap<Route, Shape>,
    /// The routes that write until the input is held.
    readers: HashSet<Route>,
}

impl Storage {
    /// `None` if no array ever holds the input, which is the first of `right`.
    pub fn learn<P: Problem>(log: &Log, right: &[Grid]) -> Option<Self> {
        let (start, first, main) = first_holding(log, &right[0])?;
        let side = right[0].side();
        // A grid that has gone wrong is no frame, but it is still unlike any array of flags. The
        // tornado needs no second grid, and a table of its shares is as large as a small one.
        let least = if P::ID == ProblemId::Tornado { side * side } else { side * side * 2 / 5 };
        let mut arrays = Arrays::default();
        let mut best: HashMap<ArrayId, (usize, Shape)> = HashMap::new();
        for event in &log.events {
            let Some(array) = arrays.apply(&event.what) else { continue };
            for shape in [main].into_iter().chain(Shape::all().filter(|it| it.goes_with(main))) {
                let grid = shape.grid(arrays.rows(array), side);
                let amounts = grid.cells().iter().filter(|&&cell| cell as f64 >= AMOUNT).count();
                let likeness = if right.contains(&grid) { usize::MAX } else { amounts };
                if likeness > best.get(&array).map_or(least, |it| it.0) {
                    best.insert(array, (likeness, shape));
                }
            }
        }

        // A grid that is too spoilt for that is still one if it goes by the name that the input had.
        let scopes = scopes(log);
        let named = || {
            log.events[start..].iter().filter_map(|event| {
                let site = log.site(event.origin);
                Some((
                    array_of(&event.what)?,
                    (&site.name, scopes[&(site.place, site.name.as_str())]),
                ))
            })
        };

        let names: HashSet<_> = named().filter(|it| it.0 == first).map(|it| it.1).collect();
        for (array, _) in named().filter(|(_, name)| names.contains(name)) {
            best.entry(array).or_insert((least, main));
        }

        let mut storage = Self { main, shapes: HashMap::new(), readers: HashSet::new() };
        for (time, (event, route)) in log.events.iter().zip(routes(log)).enumerate() {
            if let Some(&(_, shape)) = array_of(&event.what).and_then(|array| best.get(&array)) {
                storage.shapes.entry(route).or_insert(shape);
            }
            storage.readers.extend((time <= start && is_write(&event.what)).then_some(route));
        }
        Some(storage)
    }

    /// The arrays of another run that hold the grid.
    pub fn arrays(&self, log: &Log, routes: &[Route]) -> HashMap<ArrayId, Shape> {
        // A row under a name of its own is handled together with its grid.
        let with_rows = log.events.iter().filter_map(|event| match event.what {
            What::Contents { array, ref rows, .. } if rows.len() > 1 => Some(array),
            What::Write { array, row: 1.., .. } => Some(array),
            _ => None,
        });
        let with_rows: HashSet<ArrayId> = with_rows.collect();
        let handled = log.events.iter().zip(routes).rev();
        let known =
            handled.filter_map(|(it, route)| Some((array_of(&it.what)?, *self.shapes.get(route)?)));
        known
            .filter(|(array, shape)| with_rows.contains(array) != (*shape == Shape::Flat))
            .collect()
    }

    pub fn reads_input(&self, route: Route) -> bool {
        self.readers.contains(&route)
    }
}

/// When an array first holds `grid`, which it is, and how.
pub fn first_holding(log: &Log, grid: &Grid) -> Option<(usize, ArrayId, Shape)> {
    let mut arrays = Arrays::default();
    log.events.iter().enumerate().find_map(|(time, event)| {
        let array = arrays.apply(&event.what)?;
        let holds = |shape: &Shape| shape.grid(arrays.rows(array), grid.side()) == *grid;
        Some((time, array, Shape::all().find(holds)?))
    })
}

/// The scope of the variable that each site names. The same name elsewhere is another variable.
fn scopes(log: &Log) -> HashMap<(Place, &str), Option<Span>> {
    let variables = Vec::from_iter(log.sources.iter().map(Source::variables));
    let scope = |Site { place, name, .. }: &Site| {
        let node = log.sources[place.file].node_at(place.span);
        let name = node.descendants().find(|it| it.text() == name)?;
        Some(Variable::meant_by(name, &variables[place.file])?.scope.span())
    };
    log.sites.iter().map(|site| ((site.place, site.name.as_str()), scope(site))).collect()
}

/// The array that an event's site names. A change is logged by whichever site next looks.
fn array_of(what: &What) -> Option<ArrayId> {
    match *what {
        What::Read { array, .. } | What::Bind { array } => Some(array),
        _ => None,
    }
}

pub fn is_write(what: &What) -> bool {
    matches!(what, What::Write { .. } | What::Contents { is_write: true, .. })
}
