//! The linear method: a relay of breadth-first searches, each seeded by the one before.
//!
//! ```text
//!     march from the start  --ports-->  sail  --ports-->  march to the goal
//! ```
//!
//! A port that one search reaches is seeded into the next at that hour plus the harbour's, so each
//! cell is settled at its earliest hour, as in Dijkstra's algorithm. Ports pass from one to the next
//! as patches and are never listed, so their number costs nothing. A march takes two hours a step,
//! so the last one is two searches, for landings at even and at odd hours.
//!
//! Ports far from an end are of no use. So the first march stops early, and the last keeps to the
//! goal's *approach*, the cells that one more search finds near enough to it, with no port
//! on the way.

mod last_march;
mod march;

use crate::map::Trip;
use crate::plan::{HARBOUR, MARCH, Plan, Voyage, Waters};
use grid_core::internal::bits::{Path, Plane};
use grid_core::internal::map::Terrain;
use grid_core::internal::search::{Bfs, Halt, Searcher, Want, Workspace, to_the_end};
use last_march::LastMarch;
use march::March;

/// The workspaces that the relay needs besides a searcher's two.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    pub approach: Workspace,
    pub last_marches: [Workspace; 2],
}

pub(crate) fn plan(
    trip @ &Trip { terrain, ends: [from, to] }: &Trip,
    waters: Waters,
    searcher: &mut Searcher,
    memory: &mut Memory,
    want: Want,
) -> Option<Plan> {
    let mut from_goal = March::new(terrain, waters, &mut memory.approach, [to, from]);
    from_goal.cover_approach();
    let Some(nearest_landing) = from_goal.nearest_port else {
        return from_goal.steps_to_other_end.map(Plan::march);
    };
    let [ashore, afloat] = searcher.workspaces();
    let mut first_march = March::new(terrain, waters, ashore, [from, to]);
    let approach = from_goal.search.settled();
    let searches = memory.last_marches.each_mut().map(|own| own.bfs(approach, want));
    let steps = nearest_landing..=from_goal.search.time();
    let mut last_march = LastMarch::new(searches, terrain.shape().patch(to), steps);
    let sea = waters.cells(trip);
    let mut ship = afloat.bfs(&sea, want);
    sail(terrain, &mut first_march, &mut ship, approach, &mut last_march);

    let voyage = last_march.finish();
    let nearest_ports = first_march.nearest_port.map(|boarding| boarding + nearest_landing);
    let longest_march = longest_useful_march(voyage, nearest_ports, waters);
    let march = first_march.steps_to_other_end_within(longest_march).map(Plan::march);
    match (march, voyage) {
        (Some(march), Some(hours)) if march.hours <= hours => Some(march),
        (march, None) => march,
        (_, Some(hours)) => {
            let sailing = last_march
                .landing(to, hours)
                .and_then(|(port, hour)| to_the_end(|never| ship.path_back(port, hour, never)));
            Some(Plan { hours, voyage: sailing.as_ref().map(Path::reversed).map(Voyage::Along) })
        }
    }
}

/// The most steps of a march all the way that could be the answer, given the best voyage's hours and
/// the steps from both ends to their nearest ports together.
fn longest_useful_march(voyage: Option<u64>, nearest_ports: Option<u64>, waters: Waters) -> u64 {
    let Some(hours) = voyage else { return u64::MAX };
    let as_quick = hours / MARCH;
    match nearest_ports {
        // One voyage marches to the nearest port, sails back, along the march and on to the goal's
        // nearest, and marches back. That saves an hour on each step of the march, for this price.
        Some(steps) if waters == Waters::All => as_quick.min((MARCH + 1) * steps + 2 * HARBOUR),
        _ => as_quick,
    }
}

/// Runs the ship, whose time is in hours, for as long as a landing could be the best.
fn sail(
    terrain: &Terrain,
    first_march: &mut March,
    ship: &mut Bfs,
    approach: &Plane,
    last_march: &mut LastMarch,
) {
    let is_port = |tile| terrain.marks().in_tile(tile);
    let approach = approach.tiles();
    let is_landing = |tile| is_port(tile) & approach[tile];
    let mut boarding = first_march.next_boarding();
    // A landing after this hour cannot be the best.
    let mut deadline = u64::MAX;
    loop {
        let by_land = first_march.steps_to_other_end.map_or(u64::MAX, |steps| MARCH * steps);
        deadline = deadline.min(by_land.saturating_sub(MARCH * last_march.steps.start()));
        let next_boarding = boarding.filter(|&hour| hour <= deadline);
        match (ship.advance(next_boarding.unwrap_or(deadline), is_landing), next_boarding) {
            (Halt::Exhausted, Some(hour)) => ship.wait_until(hour),
            (Halt::Exhausted | Halt::OnTime, None) => return,
            _ => {}
        }
        if next_boarding == Some(ship.time()) {
            ship.seed(first_march.search.touched(is_port));
            boarding = first_march.next_boarding();
        }
        if ship.touched(is_landing).next().is_some() {
            last_march.land(ship.time() + HARBOUR, ship.touched(is_landing));
            deadline = deadline
                .min(ship.time() + MARCH * (last_march.steps.end() - last_march.steps.start()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Memory, plan};
    use crate::Map;
    use crate::plan::Waters;
    use grid_core::internal::search::{Searcher, Want};
    use workspace_tests::board::Puzzle;
    use workspace_tests::reference;
    use workspace_tests::shapes::Shape;

    #[test]
    fn agrees_with_dijkstra_for_any_number_of_ports() {
        let mut searcher = Searcher::default();
        let mut memory = Memory::default();
        let mut voyages = 0;
        for (seed, ports) in itertools::iproduct!(0..400, [0, 1, 2, 5, 40]) {
            let board = Shape::Seeded.draw(Puzzle::SeaRoute, 12 + seed % 40, ports, seed as u64);
            let map: Map = board.text().parse().unwrap();
            let plan = plan(&map.trip(), Waters::All, &mut searcher, &mut memory, Want::Path);
            let hours = plan.as_ref().map(|plan| plan.hours);
            assert_eq!(hours, reference::sea_route_by_states(&board), "{}", board.text());
            voyages += usize::from(plan.is_some_and(|plan| plan.voyage.is_some()));
        }
        assert!(voyages > 300, "{voyages}");
    }
}
