//! From an order of the stops to a walk on the map.

use crate::legs::Legs;
use crate::order::Tour;
use crate::progress::{Flow, Watch};
use crate::route::Walk;
use crate::trip::Trip;
use grid_core::internal::bits::Path;
use grid_core::internal::route::RouteBuilder;
use grid_core::internal::search::Targets;
use grid_core::{Move, Position};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::ops::ControlFlow::Continue;
use std::{iter, mem};

const WORK_PER_STEP: u64 = 5;
const WORK_PER_LEG: u64 = 300;

/// The work of walking a tour whose legs' ways are known.
pub(crate) fn work(legs: usize, steps: u64) -> u64 {
    WORK_PER_LEG * legs as u64 + WORK_PER_STEP * steps
}

pub(crate) struct Tracer<'a> {
    trip: &'a Trip<'a>,
    stop_cells: &'a mut Targets,
    /// The latest tour's legs and those measured since, each from its lower stop. The next tour
    /// has most of them too.
    paths: FxHashMap<[usize; 2], Path>,
}

impl<'a> Tracer<'a> {
    pub fn new(trip: &'a Trip<'a>, stop_cells: &'a mut Targets) -> Self {
        Self { trip, stop_cells, paths: FxHashMap::default() }
    }

    /// The tour that takes the stops as the trip first lists them.
    pub fn listed_order(&self, legs: &Legs) -> Vec<usize> {
        let last = legs.stops() - 1;
        let gyms = &legs.cells()[1..last];
        let listed = self.trip.stops().iter().filter_map(|cell| gyms.binary_search(cell).ok());
        iter::once(0).chain(listed.unique().map(|gym| gym + 1)).chain([last]).collect()
    }

    /// The true length of a leg that exists. If that takes a search, its way is kept for the next tour.
    pub fn measure(&mut self, [a, b]: [usize; 2], legs: &mut Legs, watch: &mut Watch) -> Flow<u32> {
        let ends = [a.min(b), a.max(b)];
        if !legs.is_exact(ends) {
            self.paths.insert(ends, legs.path(ends, watch)?);
        }
        Continue(legs.length(ends))
    }

    /// Walks a tour whose legs all exist. A stop that is passed on the way counts as visited then.
    pub fn trace(&mut self, tour: &Tour, legs: &mut Legs, watch: &mut Watch) -> Flow<Walk> {
        let trip = self.trip;
        let is_stop = self.stop_cells.reset(trip.terrain.shape(), trip.stops().iter().copied());
        let mut earlier_paths = mem::take(&mut self.paths);
        let mut unvisited: FxHashMap<Position, Vec<usize>> = FxHashMap::default();
        for (number, &stop) in trip.stops().iter().enumerate() {
            unvisited.entry(stop).or_default().push(number);
        }
        let mut order = unvisited.remove(&trip.start()).unwrap_or_default();
        let mut walk = RouteBuilder::new(trip.start());
        let mut here = 0;
        for &next in &tour.stops[1..] {
            let is_last = next + 1 == legs.stops();
            if is_last && legs.is_open_tour() {
                break;
            }
            if !is_last && !unvisited.contains_key(&legs.cells()[next]) {
                continue;
            }
            let ends = [here.min(next), here.max(next)];
            let path = match earlier_paths.remove(&ends) {
                Some(path) => path,
                None => legs.path(ends, watch)?,
            };
            watch.spend(WORK_PER_LEG)?;
            let onward = if here < next { path.clone() } else { path.reversed() };
            follow(&mut walk, &onward, watch, |cell| {
                if is_stop.contains(cell)
                    && let Some(stops) = unvisited.remove(&cell)
                {
                    order.extend(stops);
                    return true;
                }
                false
            })?;
            self.paths.insert(ends, path);
            here = next;
        }
        let gyms = order.iter().map(|&stop| trip.stops()[stop]).collect();
        Continue(Walk { legs: walk.finish(), order, gyms })
    }

    /// The ways of the latest tour's legs, with the stops at their two ends.
    pub fn paths(&self) -> impl ExactSizeIterator<Item = (&[usize; 2], &Path)> + Clone {
        self.paths.iter()
    }
}

/// Goes on along `path`, and ends a leg of the walk wherever `visit` finds a new stop.
fn follow(
    walk: &mut RouteBuilder,
    path: &Path,
    watch: &mut Watch,
    mut visit: impl FnMut(Position) -> bool,
) -> Flow {
    let mut leg = Path::at(path.from());
    for direction in path.directions() {
        watch.spend(WORK_PER_STEP)?;
        leg.push(direction);
        if visit(leg.to()) {
            walk.follow(Move::Walk, 1, leg);
            leg = Path::at(walk.end());
        }
    }
    walk.follow(Move::Walk, 1, leg);
    Continue(())
}
