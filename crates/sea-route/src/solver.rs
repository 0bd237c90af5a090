//! Tries the guess, falls back on the linear method, and turns a plan into a route.

use crate::by_bfs;
use crate::by_pairs::{self, Guess};
use crate::map::Trip;
use crate::plan::{HARBOUR, MARCH, Plan, Voyage, Waters};
use grid_core::internal::bits::Plane;
use grid_core::internal::route::RouteBuilder;
use grid_core::internal::search::{Attempt, DistanceTable, Searcher, Want, reach};
use grid_core::{Drawing, Move, Route};
use std::fmt;

/// Solves one [`Trip`] after another, on any terrains. It owns the search's memory, so after the
/// first a trip costs only what its search touches.
#[derive(Default)]
pub struct Solver {
    pub(crate) searcher: Searcher,
    waters: Waters,
    table: DistanceTable,
    relay: by_bfs::Memory,
}

impl Solver {
    /// A solver that has no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a ship must keep off the start and the goal, so that no voyage passes, begins or
    /// ends there. By default it may cross them.
    #[must_use]
    pub fn sail_around_ends(self, around: bool) -> Self {
        Self { waters: if around { Waters::AroundEnds } else { Waters::All }, ..self }
    }

    /// The fewest hours; `None` if there is no route.
    pub fn solve_trip(&mut self, trip: &Trip) -> Option<u64> {
        self.plan(trip, Want::Distance).map(|plan| plan.hours)
    }

    /// A quickest route, the same on every run; `None` if there is no route.
    pub fn route_trip(&mut self, trip: &Trip) -> Option<Route> {
        let [start, goal] = trip.ends;
        let voyage = self.plan(trip, Want::Path)?.voyage;
        let open = trip.terrain.open();
        let mut route = RouteBuilder::new(start);
        if let Some(voyage) = voyage {
            let sailing = voyage.into_path(&mut self.searcher, open)?;
            route.follow(Move::Walk, MARCH, self.searcher.path(open, start, sailing.from())?);
            route.hop(Move::Board, HARBOUR, route.end());
            route.follow(Move::Sail, 1, sailing);
            route.hop(Move::Land, HARBOUR, route.end());
        }
        route.follow(Move::Walk, MARCH, self.searcher.path(open, route.end(), goal)?);
        Some(route.finish())
    }

    /// Draws all that can be reached from the start, which shows why a trip has no route.
    pub fn draw_reach<'a>(&mut self, trip: &Trip<'a>) -> Drawing<'a> {
        trip.scene().with_reach(self.reachable(trip)).into_drawing()
    }

    /// A ship goes nowhere that an army cannot.
    pub(crate) fn reachable(&self, trip: &Trip) -> Plane {
        reach(trip.terrain.open(), trip.start())
    }

    fn plan(&mut self, trip: &Trip, want: Want) -> Option<Plan> {
        if self.waters == Waters::All {
            return self.plan_in_all_waters(trip, want);
        }
        // The best plan for a free ship is far quicker to find, and stands unless its ship happens
        // to touch an end.
        let Plan { hours, voyage } = self.plan_in_all_waters(trip, Want::Path)?;
        let Some(voyage) = voyage else { return Some(Plan { hours, voyage: None }) };
        let sailing = voyage.into_path(&mut self.searcher, trip.terrain.open())?;
        if sailing.cells().chain([sailing.from()]).any(|cell| trip.ends.contains(&cell)) {
            return by_bfs::plan(trip, self.waters, &mut self.searcher, &mut self.relay, want);
        }
        Some(Plan { hours, voyage: Some(Voyage::Along(sailing)) })
    }

    fn plan_in_all_waters(&mut self, trip: &Trip, want: Want) -> Option<Plan> {
        let guess = by_pairs::guess(trip, &mut self.searcher, &mut self.table);
        if let Guess::Settled(plan) = guess {
            return plan;
        }
        // A ship goes nowhere that an army cannot, and the relay searches no deeper than the answer.
        // So only ends that are apart could make it cover the map.
        let open = trip.terrain.open();
        let ports = trip.terrain.marks().count();
        match (self.searcher.probe(open, trip.ends), guess) {
            (Attempt::Apart(_), _) => None,
            (Attempt::Met(meeting), _) if ports < 2 => Some(Plan::march(meeting.distance)),
            (Attempt::OverBudget, Guess::Unfinished(table)) => {
                table.finish_by_rows(open, &mut self.searcher)
            }
            _ => by_bfs::plan(trip, Waters::All, &mut self.searcher, &mut self.relay, want),
        }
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
    use crate::Map;
    use workspace_tests::board::{Board, Puzzle};
    use workspace_tests::shapes::{
        Effort, assert_near_trips_ignore_the_rest, assert_work_is_bounded,
    };

    fn effort(board: &Board) -> Effort {
        let map: Map = board.text().parse().unwrap();
        let mut solver = Solver::default();
        let answer = solver.solve_trip(&map.trip());
        let Solver { searcher, relay, .. } = &mut solver;
        let workspaces =
            searcher.workspaces().iter().chain(&relay.last_marches).chain([&relay.approach]);
        Effort::new(answer, workspaces.map(|workspace| workspace.work()))
    }

    #[test]
    fn work_is_bounded_on_misleading_maps() {
        let searches = |ports| if ports == 2 { 3 } else { 5 };
        assert_work_is_bounded(Puzzle::SeaRoute, &[2, 8, 60], searches, effort);
    }

    #[test]
    fn a_near_trip_costs_the_same_on_any_terrain() {
        let far = [(0, usize::MAX), (usize::MAX, 0), (usize::MAX, usize::MAX)];
        let with_one_in_the_room = [(61, 61), far[0], far[1]];
        for marks in [
            &far[..0],
            &far[..1],
            &far[..2],
            &far,
            &with_one_in_the_room[..2],
            &with_one_in_the_room,
        ] {
            assert_near_trips_ignore_the_rest(Puzzle::SeaRoute, marks, effort);
        }
    }
}
