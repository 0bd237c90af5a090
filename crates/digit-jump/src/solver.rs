//! Tries the guess, and falls back on the linear method.

use crate::by_bfs::Digits;
use crate::by_pairs;
use crate::distances::{self, Distances};
use crate::map::{Terrain, Trip};
use grid_core::internal::bits::{Path, Plane};
use grid_core::internal::route::RouteBuilder;
use grid_core::internal::search::{DistanceTable, Halt, Jumps, Meeting, Searcher, Want};
use grid_core::{Drawing, Error, Move, Position, Route};
use std::fmt;

/// Solves one [`Trip`] after another, on any terrains. It owns the search's memory, so after the
/// first a trip costs only what its search touches.
#[derive(Default)]
pub struct Solver {
    searcher: Searcher,
    table: DistanceTable,
    distances: distances::Memory,
}

impl Solver {
    /// A solver that has no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The least time; `None` if there is no route.
    pub fn solve_trip(&mut self, trip: &Trip) -> Option<u64> {
        // With no digits there is nothing to plan.
        if trip.terrain.marks().count() == 0 {
            return self.searcher.distance(trip.terrain.open(), trip.start(), trip.goal());
        }
        if let Some(budget) = by_pairs::budget(trip)
            && let Ok(plan) = by_pairs::plan(trip, &mut self.searcher, &mut self.table, budget)
        {
            return Some(plan?.time);
        }
        Some(self.by_bfs(trip, Want::Distance)?.distance)
    }

    /// A quickest route, the same on every run; `None` if there is no route.
    pub fn route_trip(&mut self, trip: &Trip) -> Option<Route> {
        let mut route = RouteBuilder::new(trip.start());
        for walk in self.walks(trip)? {
            if walk.from() != route.end() {
                route.hop(Move::Jump, 0, walk.from());
            }
            route.follow(Move::Walk, 1, walk);
        }
        Some(route.finish())
    }

    /// Begins one search from all of `sources`, for any number of questions about their distances.
    ///
    /// # Errors
    ///
    /// If a source is off the map or on a wall.
    ///
    /// # Examples
    ///
    /// ```
    /// use digit_jump::{Cell, Position, Solver, Terrain};
    ///
    /// let level = Terrain::from_text("..#.\n....", |c| if c == '#' { Cell::Wall } else { Cell::Floor })?;
    /// let player = Position::new(0, 3);
    /// let mut solver = Solver::new();
    /// let mut distances = solver.distances(&level, &[player])?;
    /// let monsters = [Position::new(0, 1), Position::new(1, 2)];
    /// assert_eq!(monsters.map(|monster| distances.get(monster)), [Some(4), Some(2)]);
    /// # Ok::<(), digit_jump::Error>(())
    /// ```
    pub fn distances<'a>(
        &'a mut self,
        terrain: &'a Terrain,
        sources: &[Position],
    ) -> Result<Distances<'a>, Error> {
        for &source in sources {
            terrain.0.check_open("the source", source)?;
        }
        let workspace = self.searcher.workspace();
        Ok(Distances::new(&terrain.0, sources, workspace, &mut self.distances))
    }

    /// Draws all that can be reached from the start, which shows why a trip has no route.
    pub fn draw_reach<'a>(&mut self, trip: &Trip<'a>) -> Drawing<'a> {
        trip.scene().with_reach(self.reachable(trip)).into_drawing()
    }

    pub(crate) fn reachable(&mut self, trip: &Trip) -> Plane {
        let mut digits = Digits::new(trip.terrain);
        let workspace = self.searcher.workspace();
        let mut search = workspace.bfs(trip.terrain.open(), Want::Distance).from(trip.start());
        digits.take(&mut search);
        while search.advance(u64::MAX, |tile| digits.in_tile(tile)) == Halt::Touched {
            digits.take(&mut search);
        }
        search.settled().clone()
    }

    /// The walks of a quickest route, with a jump between one and the next.
    fn walks(&mut self, trip: &Trip) -> Option<Vec<Path>> {
        if let Some(budget) = by_pairs::budget(trip)
            && let Ok(plan) = by_pairs::plan(trip, &mut self.searcher, &mut self.table, budget)
        {
            let walk = |[from, to]: [_; 2]| self.searcher.path(trip.terrain.open(), from, to);
            return plan?.walks.into_iter().map(walk).collect();
        }
        Some(self.by_bfs(trip, Want::Path)?.into_walks())
    }

    fn by_bfs(&mut self, trip: &Trip, want: Want) -> Option<Meeting> {
        let jumps = [Digits::new(trip.terrain); 2];
        self.searcher.meet_by_bfs(trip.terrain.open(), trip.ends, jumps, want)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::Solver;
    use crate::{Cell, Map, Position, Terrain};
    use workspace_tests::board::{Board, Puzzle};
    use workspace_tests::shapes::{
        Effort, assert_near_trips_ignore_the_rest, assert_work_is_bounded,
    };

    fn effort(board: &Board) -> Effort {
        let map: Map = board.text().parse().unwrap();
        let mut solver = Solver::default();
        let answer = solver.solve_trip(&map.trip());
        Effort::new(answer, solver.searcher.workspaces().iter().map(|workspace| workspace.work()))
    }

    #[test]
    fn work_is_bounded_on_misleading_maps() {
        let searches = |_| 1;
        assert_work_is_bounded(Puzzle::DigitJump, &[0, 6, 40], searches, effort);
    }

    #[test]
    fn a_near_trip_costs_the_same_on_any_terrain() {
        let far = [(0, usize::MAX), (usize::MAX, 0), (usize::MAX, usize::MAX)];
        for marks in [&far[..0], &far] {
            assert_near_trips_ignore_the_rest(Puzzle::DigitJump, marks, effort);
        }
    }

    #[test]
    fn useless_digits_near_the_ends_do_not_starve_the_guess() {
        let cell = |row, col| match (row, col) {
            (10, 30) => Cell::Digit(2),
            (970, 950) => Cell::Digit(3),
            (949, 950) | (950, 949) => Cell::Wall,
            _ => Cell::Floor,
        };
        let terrain = Terrain::from_fn(1000, 1000, cell).unwrap();
        let trip = terrain.trip(Position::new(30, 30), Position::new(950, 950)).unwrap();
        let mut solver = Solver::default();
        assert_eq!(solver.solve_trip(&trip), Some(1842));
        assert!(
            solver.searcher.workspaces().iter().all(|workspace| matches!(workspace.work(), [_, 0]))
        );
    }
}
