//! Reading times and routes off a search from some sources, finished or not.

use crate::by_bfs::{Digits, Origins};
use grid_core::internal::bits::{Direction, Path, Plane};
use grid_core::internal::map::Terrain;
use grid_core::internal::route::RouteBuilder;
use grid_core::internal::search::Jumps;
use grid_core::{Move, Position, Route};
use std::fmt;

/// The times between some sources and every cell, from
/// [`Distances::into_map`](crate::Distances::into_map).
///
/// It borrows nothing, so it can be kept and shared between threads. It takes a little over four
/// bytes a cell, and later changes to the terrain do not reach it.
#[derive(Clone)]
pub struct DistanceMap {
    pub(crate) terrain: Terrain,
    pub(crate) origins: Origins,
    pub(crate) sources: Vec<Position>,
    pub(crate) settled: Plane,
    pub(crate) times: Vec<u32>,
}

impl DistanceMap {
    /// The time from a cell to the nearest source; `None` if it is cut off, a wall or off the map.
    pub fn get(&self, at: Position) -> Option<u64> {
        self.known().time(at)
    }

    /// A quickest route from a cell to its nearest source; `None` where [`get`](Self::get) is.
    pub fn route_from(&self, at: Position) -> Option<Route> {
        self.known().route_from(at, Digits { terrain: &self.terrain, origins: self.origins })
    }

    fn known(&self) -> Known<'_> {
        Known { sources: &self.sources, settled: &self.settled, times: &self.times }
    }
}

impl fmt::Debug for DistanceMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceMap").field("sources", &self.sources).finish_non_exhaustive()
    }
}

/// What a search has found so far.
pub(crate) struct Known<'a> {
    pub sources: &'a [Position],
    pub settled: &'a Plane,
    /// Row by row. Only the settled cells' entries mean anything.
    pub times: &'a [u32],
}

impl Known<'_> {
    #[inline]
    pub fn time(&self, cell: Position) -> Option<u64> {
        if !self.settled.contains(cell) {
            return None;
        }
        Some(self.times[cell.row * self.settled.shape().cols + cell.col].into())
    }

    pub fn route_from(&self, at: Position, digits: Digits) -> Option<Route> {
        let mut time = self.time(at)?;
        let mut route = RouteBuilder::new(at);
        loop {
            let mut walk = Path::at(route.end());
            while let Some(direction) = self.way_back(walk.to(), time) {
                walk.push(direction);
                time -= 1;
            }
            let here = walk.to();
            route.follow(Move::Walk, 1, walk);
            if time == 0 && self.sources.contains(&here) {
                return Some(route.finish());
            }
            let origin = digits.origin(here).expect("the search walked or jumped here");
            route.hop(Move::Jump, 0, origin);
        }
    }

    /// A step toward the sources, from a cell that is `time` from them.
    fn way_back(&self, from: Position, time: u64) -> Option<Direction> {
        let earlier = time.checked_sub(1)?;
        Direction::ALL.into_iter().find(|way| self.time(way.step(from)) == Some(earlier))
    }
}
