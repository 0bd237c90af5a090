//! Maps that catch the usual mistakes. What they draw is frozen, as `gen` promises.

use crate::cell::NOTATION;
use crate::order::{Table, held_karp};
use grid_core::Position;
use grid_core::internal::bits::manhattan;
use grid_core::internal::cli::{Family, Random, Request, Sketch, hunt};
use itertools::Itertools;

pub(super) const TRAPS: &[Family] = &[
    trap("greedy-order", "going to the nearest gym each time is not best", 2, |request, random| {
        hunt_for(request, random, |prospect| {
            prospect.misleads(|table| greedy(table, 0, &(1..table.stops() - 1).collect_vec()))
        })
    }),
    trap(
        "last-leg-matters",
        "the best order for the gyms alone ends too far from the goal",
        2,
        |request, random| {
            hunt_for(request, random, |prospect| prospect.misleads(ignoring_the_last_leg))
        },
    ),
    trap(
        "forest-in-the-way",
        "straight-line distances give too short a tour",
        1,
        |request, random| {
            hunt_for(request, random, |prospect| {
                prospect
                    .misleads(|_| shortest(&prospect.table(|a, b| Some(manhattan(a, b).into()))))
            })
        },
    ),
    trap("crossing-the-start", "the walk must come back over its start", 1, |request, random| {
        hunt_for(request, random, |prospect| prospect.needs_to_cross(NOTATION.start))
    }),
    trap("crossing-a-gym", "the walk must come back over a gym", 2, |request, random| {
        hunt_for(request, random, |prospect| prospect.needs_to_cross(*NOTATION.marks.start()))
    }),
    trap("crossing-the-goal", "the answer changes with --plateau-last", 1, |request, random| {
        hunt_for(request, random, |prospect| prospect.needs_to_cross(NOTATION.goal))
    }),
    trap("gym-cut-off", "the goal can be reached, but some gym cannot", 1, |request, random| {
        hunt_for(
            request,
            random,
            |prospect| matches!(prospect.reached()[..], [ref gyms @ .., true] if gyms.contains(&false)),
        )
    }),
    trap("goal-cut-off", "every gym can be reached, but the goal cannot", 1, |request, random| {
        hunt_for(
            request,
            random,
            |prospect| matches!(prospect.reached()[..], [ref gyms @ .., false] if !gyms.contains(&false)),
        )
    }),
];

/// A table's entry for no way: longer than any tour of a trap.
const NEVER: u64 = 1 << 16;

const fn trap(
    name: &'static str,
    about: &'static str,
    fewest_gyms: usize,
    draw: fn(Request, &mut Random) -> Option<Sketch>,
) -> Family {
    Family { name, about, marks: fewest_gyms..=10, draw }
}

fn hunt_for(
    request: Request,
    random: &mut Random,
    is_trap: fn(&Prospect) -> bool,
) -> Option<Sketch> {
    hunt(request, random, |map| {
        let stops =
            map.find(NOTATION.start).chain(map.marks()).chain(map.find(NOTATION.goal)).collect();
        is_trap(&Prospect { map, stops })
    })
}

/// A candidate map with its start, gyms and goal.
struct Prospect<'a> {
    map: &'a Sketch,
    stops: Vec<Position>,
}

impl Prospect<'_> {
    fn table(&self, distance: impl Fn(Position, Position) -> Option<u64>) -> Table {
        Table::from_fn(self.stops.len(), |a, b| {
            if a == b { 0 } else { distance(self.stops[a], self.stops[b]).unwrap_or(NEVER) as u32 }
        })
    }

    /// Whether each stop after the start can be reached.
    fn reached(&self) -> Vec<bool> {
        self.stops[1..]
            .iter()
            .map(|&stop| self.map.distance(self.stops[0], stop).is_some())
            .collect()
    }

    /// Whether there is a route, and `mistake` makes something else of the true distances.
    fn misleads(&self, mistake: impl FnOnce(&Table) -> u64) -> bool {
        let table =
            (!self.reached().contains(&false)).then(|| self.table(|a, b| self.map.distance(a, b)));
        table.is_some_and(|table| mistake(&table) != shortest(&table))
    }

    /// Whether the answer changes if no leg may pass over `symbol`.
    fn needs_to_cross(&self, symbol: u8) -> bool {
        let blocked = self.map.with(NOTATION.wall, self.map.find(symbol));
        self.misleads(|_| {
            shortest(&self.table(|a, b| blocked.with(NOTATION.floor, [a, b]).distance(a, b)))
        })
    }
}

fn shortest(table: &Table) -> u64 {
    held_karp::shortest(table).length
}

/// The best that going to a nearest gym can do, however it breaks ties.
fn greedy(table: &Table, here: usize, left: &[usize]) -> u64 {
    let onward =
        left.iter().min_set_by_key(|&&gym| table.get(here, gym)).into_iter().map(|&next| {
            table.get(here, next) as u64
                + greedy(
                    table,
                    next,
                    &left.iter().copied().filter(|&gym| gym != next).collect_vec(),
                )
        });
    onward.min().unwrap_or(table.get(here, table.stops() - 1) as u64)
}

/// The best that ordering the gyms first, and only then adding the way to the goal, can do.
fn ignoring_the_last_leg(table: &Table) -> u64 {
    let weight = |a: usize, b: usize| if a.max(b) + 1 == table.stops() { 1 } else { NEVER };
    let weighted = shortest(&Table::from_fn(table.stops(), |a, b| {
        (table.get(a, b) as u64 * weight(a, b)) as u32
    }));
    weighted / NEVER + weighted % NEVER
}
