//! With few digit cells, a route is a few walks between them, and only those need measuring.

use grid_core::Position;
use grid_core::internal::{Distances, GaveUp, Grid, Search};
use itertools::Itertools;
use std::iter;

const START: usize = 0;
const GOAL: usize = 1;

pub(crate) struct Plan {
    pub time: u64,
    /// The ends of each walk, with a jump between one walk and the next.
    pub walks: Vec<(Position, Position)>,
}

/// Gives up if a wave over the map promises to be cheaper.
pub(crate) fn plan(
    grid: &Grid,
    search: &mut Search,
    distances: &mut Distances,
) -> Result<Option<Plan>, GaveUp> {
    if !Distances::is_worthwhile(grid.shape(), 2 + grid.mark_count()) {
        return Err(GaveUp);
    }
    distances.reset(grid.open(), [grid.start(), grid.goal()].into_iter().chain(grid.marks()));
    let symbols = distances.marks().iter().map(|&mark| grid.symbol(mark)).collect_vec();
    while let Some((time, walks)) = quickest(distances, &symbols) {
        // The shortest walk is the cheapest to measure, and may already change the plan.
        let guessed = walks.iter().filter(|&&(a, b)| !distances.is_exact(a, b));
        let Some(&(a, b)) = guessed.min_by_key(|&&(a, b)| distances.get(a, b)) else {
            let marks = distances.marks();
            return Ok(Some(Plan {
                time,
                walks: walks.iter().map(|&(a, b)| (marks[a], marks[b])).collect(),
            }));
        };
        if distances.is_over_budget(grid.open()) {
            return Err(GaveUp);
        }
        distances.measure_pair(search, grid.open(), a, b)?;
    }
    Ok(None)
}

/// Dijkstra's algorithm on the table as it stands: the time, and the walks between marks.
fn quickest(distances: &Distances, symbols: &[u8]) -> Option<(u64, Vec<(usize, usize)>)> {
    let mut times = vec![u64::MAX; symbols.len()];
    let mut reached_from = vec![None; symbols.len()];
    let mut waiting = (0..symbols.len()).collect_vec();
    times[START] = 0;
    loop {
        let nearest = waiting.swap_remove(waiting.iter().position_min_by_key(|&mark| times[mark])?);
        match times[nearest] {
            u64::MAX => return None,
            _ if nearest == GOAL => break,
            _ => {}
        }
        for &mark in &waiting {
            let cost =
                if symbols[mark] == symbols[nearest] { 0 } else { distances.get(nearest, mark) };
            if cost != Distances::NO_WAY && times[nearest] + u64::from(cost) < times[mark] {
                (times[mark], reached_from[mark]) =
                    (times[nearest] + u64::from(cost), Some(nearest));
            }
        }
    }
    let backward = iter::successors(Some(GOAL), |&mark| reached_from[mark]).collect_vec();
    let walks =
        backward.into_iter().rev().tuple_windows().filter(|&(a, b)| symbols[a] != symbols[b]);
    Some((times[GOAL], walks.collect()))
}
