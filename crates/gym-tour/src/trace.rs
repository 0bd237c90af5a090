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
use std::mem;
use std::ops::ControlFlow::Continue;

const WORK_PER_STEP: u64 = 5;
const WORK_PER_LEG: u64 = 300;

pub(crate) struct Tracer<'a> {
    trip: &'a Trip<'a>,
    stop_cells: &'a mut Targets,
    /// The latest tour's legs, each from its lower stop. The next tour has most of them too.
    paths: FxHashMap<[usize; 2], Path>,
}

impl<'a> Tracer<'a> {
    pub fn new(trip: &'a Trip<'a>, stop_cells: &'a mut Targets) -> Self {
        Self { trip, stop_cells, paths: FxHashMap::default() }
    }

    /// Walks a tour whose legs all exist. A stop that is passed on the way counts as visited then.
    pub fn trace(&mut self, tour: &Tour, legs: &mut Legs, watch: &mut Watch) -> Flow<Walk> {
        let trip = self.trip;
        let is_stop = self.stop_cells.reset(trip.terrain.shape(), trip.stops().iter().copied());
        let mut earlier_paths = mem::take(&mut self.paths);
        let mut unvisited = trip.stops().iter().copied().zip(0..).into_group_map();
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
            watch.spend(WORK_PER_LEG + WORK_PER_STEP * path.steps() as u64)?;
            let onward = if here < next { path.clone() } else { path.reversed() };
            follow(&mut walk, &onward, |cell| {
                if is_stop.contains(cell)
                    && let Some(stops) = unvisited.remove(&cell)
                {
                    order.extend(stops);
                    return true;
                }
                false
            });
            self.paths.insert(ends, path);
            here = next;
        }
        let gyms = order.iter().map(|&stop| trip.stops()[stop]).collect();
        Continue(Walk { legs: walk.finish(), order, gyms })
    }
}

/// Goes on along `path`, and ends a leg of the walk wherever `visit` finds a new stop.
fn follow(walk: &mut RouteBuilder, path: &Path, mut visit: impl FnMut(Position) -> bool) {
    let mut leg = Path::at(path.from());
    for direction in path.directions() {
        leg.push(direction);
        if visit(leg.to()) {
            walk.follow(Move::Walk, 1, leg);
            leg = Path::at(walk.end());
        }
    }
    walk.follow(Move::Walk, 1, leg);
}
