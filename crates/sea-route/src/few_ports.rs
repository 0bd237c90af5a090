//! With few ports, every pair can be priced, and only the best plan's legs need measuring.

use crate::plan::{HARBOUR, MARCH, Plan, Voyage};
use grid_core::internal::{Distances, GaveUp, Grid, Search};

const START: usize = 0;
const GOAL: usize = 1;
const FIRST_PORT: usize = 2;

/// Gives up if waves over the map promise to be cheaper.
pub(crate) fn plan(
    grid: &Grid,
    search: &mut Search,
    distances: &mut Distances,
) -> Result<Option<Plan>, GaveUp> {
    if !Distances::is_worthwhile(grid.shape(), FIRST_PORT + grid.mark_count()) {
        return Err(GaveUp);
    }
    distances.reset(grid.open(), [grid.start(), grid.goal()].into_iter().chain(grid.marks()));
    while distances.get(START, GOAL) != Distances::NO_WAY {
        let (hours, ports) = quickest(distances);
        let legs = ports.map_or([(START, GOAL); 3], |(board, land)| {
            [(START, board), (land, GOAL), (board, land)]
        });
        let Some((a, b)) = legs.into_iter().find(|&(a, b)| !distances.is_exact(a, b)) else {
            let marks = distances.marks();
            let voyage = ports.map(|(board, land)| Voyage::Between(marks[board], marks[land]));
            return Ok(Some(Plan { hours, voyage }));
        };
        if distances.is_over_budget(grid.open(), 1) {
            return Err(GaveUp);
        }
        distances.measure_pair(search, grid.open(), a, b)?;
    }
    Ok(None)
}

/// The fewest hours on the table as it stands, and the ports unless marching does as well.
fn quickest(distances: &Distances) -> (u64, Option<(usize, usize)>) {
    // A leg with no way counts as more steps than any march takes, so it is never chosen.
    let steps = |a, b| u64::from(distances.get(a, b));
    let ports = FIRST_PORT..distances.marks().len();
    let mut best = (MARCH * steps(START, GOAL), None);
    for board in ports.clone() {
        for land in ports.clone() {
            let hours = MARCH * (steps(START, board) + steps(land, GOAL))
                + 2 * HARBOUR
                + steps(board, land);
            if hours < best.0 {
                best = (hours, Some((board, land)));
            }
        }
    }
    best
}
