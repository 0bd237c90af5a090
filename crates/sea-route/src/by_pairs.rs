//! The guess: price every pair of the ports that matter, and measure only the best plan's legs.
//!
//! This is the lazy shortest-path method. A table starts with Manhattan distances, which are lower
//! bounds, so once the quickest plan on it has only measured legs, no other can beat it. Each round
//! takes the product of the ports near the start and those near the goal, and one Hadlock's search,
//! all on the budget. With at most two ports, that table also has a linear method of its own.

use crate::map::Trip;
use crate::plan::{HARBOUR, MARCH, Plan, Voyage, Waters};
use grid_core::Position;
use grid_core::internal::bits::{Plane, Shape, manhattan};
use grid_core::internal::map::Terrain;
use grid_core::internal::search::{Budget, DistanceTable, Halt, Searcher, Want, to_the_end};
use std::ops::Range;

const START: usize = 0;
const GOAL: usize = 1;
const FIRST_PORT: usize = 2;
/// Up to this many ports, a search from each cell of the table is the quicker linear method.
const MOST_PORTS_BY_ROWS: usize = 2;
/// A small map's table is measured whole, which is the quickest way up to this many ports.
const MOST_PORTS_AT_ONCE: usize = 6;
/// All ports go into the table if `ports³ ≤ CUBED_PORTS_PER_TILE × tiles`. Planning on them costs about
/// `ports³`, and beyond that it is quicker to search for those near the ends.
const CUBED_PORTS_PER_TILE: usize = 32;
/// Among ports at random, about 9 are near enough to an end. Far more would swamp the table.
const MOST_NEAR_PORTS: usize = 200;

/// The table's cells at which a voyage may begin, and those at which it may end.
struct Harbours {
    boarding: Range<usize>,
    landing: Range<usize>,
}

impl Harbours {
    fn all(table: &DistanceTable) -> Self {
        let ports = FIRST_PORT..table.cells().len();
        Self { boarding: ports.clone(), landing: ports }
    }
}

/// What came of the guess.
pub(crate) enum Guess<'a> {
    /// `None` if there is no route.
    Settled(Option<Plan>),
    /// The budget is spent, but the ports are so few that their table is worth finishing.
    Unfinished(AllPorts<'a>),
    /// It was not worth a try, or the budget is spent.
    GaveUp,
}

/// A table of the ends and every port, partly measured.
pub(crate) struct AllPorts<'a>(&'a mut DistanceTable);

pub(crate) fn guess<'a>(
    &Trip { terrain, ends }: &Trip,
    searcher: &mut Searcher,
    table: &'a mut DistanceTable,
) -> Guess<'a> {
    let open = terrain.open();
    let ports = terrain.marks().count();
    if DistanceTable::is_instant(open.shape()) {
        if ports > MOST_PORTS_AT_ONCE {
            return Guess::GaveUp;
        }
        let harbours = tabulate_all(terrain, ends, table);
        return Guess::Settled(quickest(table, &harbours).map(|best| best.into_plan(table)));
    }
    let is_by_rows = ports <= MOST_PORTS_BY_ROWS;
    // With many ports the relay's marches are short, and only the ship goes far.
    let searches = if is_by_rows { 1 + ports } else { 1 };
    let mut budget = Budget::new(open.shape(), searches, manhattan(ends[0], ends[1]));
    let harbours = if is_by_rows || are_few(ports, open.shape(), &budget) {
        Some(tabulate_all(terrain, ends, table))
    } else {
        tabulate_near(terrain, ends, searcher, table, &mut budget)
    };
    let Some(harbours) = harbours else { return Guess::GaveUp };
    while let Some(best) = quickest(table, &harbours) {
        let Some(leg) = best.unmeasured_leg(table) else {
            return Guess::Settled(Some(best.into_plan(table)));
        };
        let planning = (harbours.boarding.len() * harbours.landing.len()) as u64;
        if budget.charge(planning).is_err()
            || to_the_end(|never| table.measure_pair(searcher, open, leg, &mut budget, never))
                .is_err()
        {
            return if is_by_rows { Guess::Unfinished(AllPorts(table)) } else { Guess::GaveUp };
        }
    }
    Guess::Settled(None)
}

impl AllPorts<'_> {
    /// By breadth-first search from its cells.
    pub fn finish_by_rows(self, open: &Plane, searcher: &mut Searcher) -> Option<Plan> {
        let Self(table) = self;
        let harbours = Harbours::all(table);
        loop {
            let best = quickest(table, &harbours)?;
            let Some([from, _]) = best.unmeasured_leg(table) else {
                return Some(best.into_plan(table));
            };
            let pace = if from < FIRST_PORT { MARCH } else { 1 };
            // No leg is of use that alone takes longer than marching all the way.
            let longest_useful = |table: &DistanceTable| match table.is_exact(START, GOAL) {
                true => MARCH * u64::from(table.get(START, GOAL)) / pace,
                false => u64::MAX,
            };
            to_the_end(|never| table.measure_row(searcher, open, from, longest_useful, never));
        }
    }
}

fn are_few(ports: usize, shape: Shape, budget: &Budget) -> bool {
    ports.saturating_pow(3) <= CUBED_PORTS_PER_TILE * shape.tiles()
        && budget.covers(ports.pow(2) as u64)
}

fn tabulate_all(terrain: &Terrain, ends: [Position; 2], table: &mut DistanceTable) -> Harbours {
    table.reset(terrain.open(), ends.into_iter().chain(terrain.marked_cells()));
    Harbours::all(table)
}

/// `None` if the ports near the ends are too many, or too far to find within the budget.
fn tabulate_near(
    terrain: &Terrain,
    ends: [Position; 2],
    searcher: &mut Searcher,
    table: &mut DistanceTable,
    budget: &mut Budget,
) -> Option<Harbours> {
    let boarding = near_ports(terrain, ends[START], searcher, budget)?;
    let landing = near_ports(terrain, ends[GOAL], searcher, budget)?;
    let ports = boarding.iter().chain(&landing);
    let cells = FIRST_PORT + boarding.len() + landing.len();
    budget.charge(cells.pow(2) as u64).ok()?;
    table.reset(terrain.open(), ends.into_iter().chain(ports.clone().map(|port| port.cell)));
    let first_landing = FIRST_PORT + boarding.len();
    for (number, port) in (FIRST_PORT..).zip(ports) {
        table.set(if number < first_landing { START } else { GOAL }, number, port.steps);
    }
    Some(Harbours { boarding: FIRST_PORT..first_landing, landing: first_landing..cells })
}

struct NearPort {
    cell: Position,
    steps: u32,
}

/// The ports that are worth a march from `end`.
fn near_ports(
    terrain: &Terrain,
    end: Position,
    searcher: &mut Searcher,
    budget: &mut Budget,
) -> Option<Vec<NearPort>> {
    let is_port = |tile| terrain.marks().in_tile(tile);
    let mut search = searcher.workspace().bfs(terrain.open(), Want::Distance).from(end);
    let mut ports = Vec::new();
    loop {
        let steps = search.time() as u32;
        let found = search.touched_cells(is_port).take(MOST_NEAR_PORTS + 1);
        ports.extend(found.map(|cell| NearPort { cell, steps }));
        if ports.len() > MOST_NEAR_PORTS {
            return None;
        }
        let radius = ports
            .first()
            .map_or(u64::MAX, |port| Waters::All.furthest_useful_port(port.steps.into()));
        if search.time() >= radius {
            return Some(ports);
        }
        let work = search.work();
        if search.advance(radius.min(search.end_of_turn()), is_port) == Halt::Exhausted {
            return Some(ports);
        }
        budget.charge(search.work() - work).ok()?;
    }
}

/// The best way on the table as it stands.
#[derive(Clone, Copy)]
struct Best {
    hours: u64,
    /// Where to board and to land, unless marching does as well.
    ports: Option<[usize; 2]>,
}

impl Best {
    fn unmeasured_leg(self, table: &DistanceTable) -> Option<[usize; 2]> {
        let legs = match self.ports {
            Some([board, land]) => &[[START, board], [GOAL, land], [board, land]][..],
            None => &[[START, GOAL]],
        };
        legs.iter().copied().find(|&[a, b]| !table.is_exact(a, b))
    }

    fn into_plan(self, table: &DistanceTable) -> Plan {
        let cells = table.cells();
        let voyage = self.ports.map(|[board, land]| Voyage::Between(cells[board], cells[land]));
        Plan { hours: self.hours, voyage }
    }
}

/// `None` once the ends are known to be apart.
fn quickest(table: &DistanceTable, harbours: &Harbours) -> Option<Best> {
    if table.get(START, GOAL) == DistanceTable::NO_WAY {
        return None;
    }
    // A leg with no way counts as more steps than any march takes, so it is never chosen.
    let steps = |a, b| u64::from(table.get(a, b));
    let mut best = Best { hours: MARCH * steps(START, GOAL), ports: None };
    for board in harbours.boarding.clone() {
        for land in harbours.landing.clone() {
            let ashore = MARCH * (steps(START, board) + steps(GOAL, land));
            let hours = ashore + 2 * HARBOUR + steps(board, land);
            if hours < best.hours {
                best = Best { hours, ports: Some([board, land]) };
            }
        }
    }
    Some(best)
}
