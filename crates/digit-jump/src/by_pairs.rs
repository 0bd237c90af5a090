//! The guess: with few digit cells, a route is a few walks between them, and only those need
//! measuring.
//!
//! This is the lazy shortest-path method. Dijkstra's algorithm runs on a table of the ends and the
//! digit cells, whose entries start as Manhattan distances. Those are lower bounds, so once the
//! quickest plan has only measured walks, no other can beat it. Each round takes the square of the
//! digit cells and some of Hadlock's searches, all on the budget.

use crate::map::Trip;
use grid_core::Position;
use grid_core::internal::bits::manhattan;
use grid_core::internal::map::Terrain;
use grid_core::internal::search::{Budget, DistanceTable, OverBudget, Searcher, to_the_end};
use itertools::Itertools;
use std::iter;

const START: usize = 0;
const GOAL: usize = 1;
/// The table's memory grows as `digits²`, and with more digits a route is short anyway.
const MOST_DIGITS: usize = 500;
/// A table is not begun unless the budget covers planning on it this many times.
const LIKELY_PLANS: u64 = 4;

pub(crate) struct Plan {
    pub time: u64,
    /// The ends of each walk, with a jump between one walk and the next.
    pub walks: Vec<[Position; 2]>,
}

/// What the guess may spend on a trip; `None` if it is not worth a try.
pub(crate) fn budget(&Trip { terrain, ends }: &Trip) -> Option<Budget> {
    let digits = terrain.marks().count();
    // Measuring a small map's table takes a search from each cell, where one in all will do.
    if digits > MOST_DIGITS || DistanceTable::is_instant(terrain.shape()) {
        return None;
    }
    let budget = Budget::new(terrain.shape(), 1, least_time(terrain, ends));
    budget.covers(LIKELY_PLANS * (ends.len() + digits).pow(2) as u64).then_some(budget)
}

/// `None` if there is no route.
pub(crate) fn plan(
    &Trip { terrain, ends }: &Trip,
    searcher: &mut Searcher,
    table: &mut DistanceTable,
    mut budget: Budget,
) -> Result<Option<Plan>, OverBudget> {
    table.reset(terrain.open(), ends.into_iter().chain(terrain.marked_cells()));
    // An end that stands on a digit is also in the table as that digit, no steps away.
    let digits = table.cells()[ends.len()..].iter().map(|&cell| terrain.symbol(cell));
    let groups = [START as u8, GOAL as u8].into_iter().chain(digits).collect_vec();
    'plans: loop {
        budget.charge(groups.len().pow(2) as u64)?;
        let Some((time, walks)) = quickest(table, &groups) else { return Ok(None) };
        // No route beats the best plan on lower bounds.
        budget.deepen(time);
        // The shortest walk is the cheapest to measure, and may already change the plan.
        for &[a, b] in walks.iter().sorted_by_key(|&&[a, b]| table.get(a, b)) {
            let guess = table.get(a, b);
            to_the_end(|never| {
                table.measure_pair(searcher, terrain.open(), [a, b], &mut budget, never)
            })?;
            if table.get(a, b) != guess {
                continue 'plans;
            }
        }
        let walks = walks.iter().map(|walk| walk.map(|end| table.cells()[end])).collect();
        return Ok(Some(Plan { time, walks }));
    }
}

/// A route goes straight to the goal, or at least to a digit and from one.
fn least_time(terrain: &Terrain, [from, to]: [Position; 2]) -> u32 {
    let direct = manhattan(from, to);
    let nearest = terrain.marked_cells().fold([direct; 2], |[first, last], digit| {
        [first.min(manhattan(from, digit)), last.min(manhattan(digit, to))]
    });
    direct.min(nearest[0] + nearest[1])
}

/// Dijkstra's algorithm on the table as it stands: the time, and the walks. A move between two
/// cells of one group is free.
fn quickest(table: &DistanceTable, groups: &[u8]) -> Option<(u64, Vec<[usize; 2]>)> {
    struct Waiting {
        cell: usize,
        time: u32,
    }
    let unreached = |cell| Waiting { cell, time: DistanceTable::NO_WAY };
    let mut waiting = (GOAL..groups.len()).map(unreached).collect_vec();
    let mut reached_from = vec![None; groups.len()];
    let mut here = Waiting { cell: START, time: 0 };
    while here.cell != GOAL {
        let steps = table.row(here.cell);
        let mut soonest = DistanceTable::NO_WAY;
        let mut next = None;
        for (place, there) in waiting.iter_mut().enumerate() {
            let is_jump = groups[there.cell] == groups[here.cell];
            let arrival = here.time.saturating_add(if is_jump { 0 } else { steps[there.cell] });
            if arrival < there.time {
                there.time = arrival;
                reached_from[there.cell] = Some(here.cell);
            }
            if there.time < soonest {
                soonest = there.time;
                next = Some(place);
            }
        }
        here = waiting.swap_remove(next?);
    }
    let backward = iter::successors(Some(GOAL), |&cell| reached_from[cell]).collect_vec();
    let moves = backward.into_iter().rev().array_windows();
    Some((here.time.into(), moves.filter(|&[a, b]| groups[a] != groups[b]).collect()))
}
