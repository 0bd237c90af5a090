//! The order in which the corridors are swept.
//!
//! The *frontier* is the junctions that have both swept and unswept corridors. The states multiply
//! with its size, so the order matters far more than anything else. Finding the best is as hard as
//! the tour itself (it is the graph's pathwidth), so a few dozen likely ones are tried.

use super::graph::Graph;
use super::state::SLOTS;
use grid_core::Position;
use grid_core::internal::search::Checkpoint;
use itertools::Itertools;
use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Continue};

/// About how many states a frontier of each size has. A larger one takes too much memory.
const STATES: [u64; SLOTS - 1] = [1, 2, 6, 24, 112, 568, 3032, 16_768, 95_200, 551_616];
/// How many greedy orders are tried, from junctions spread over the graph.
const GREEDY_STARTS: usize = 12;
/// A junction has at most four neighbours, so with more candidates the frontier is too large.
const MOST_CANDIDATES: usize = 4 * SLOTS;
/// Elementary operations for each junction of an order.
const WORK_PER_JUNCTION: u64 = 200;

pub struct Schedule {
    pub turns: Vec<Turn>,
    /// About how many states all turns have together.
    pub states: u64,
}

/// One corridor's turn.
pub struct Turn {
    pub corridor: usize,
    /// The slots of its two junctions.
    pub slots: [usize; 2],
    /// Whether each has no corridor left after this one.
    pub is_last: [bool; 2],
}

/// For each vertex, its corridors and the junctions at their other ends.
type Neighbours = Vec<Vec<Link>>;

#[derive(Clone, Copy)]
struct Link {
    corridor: usize,
    to: usize,
}

impl Schedule {
    /// The best that is found; `None` if all are too wide.
    pub fn new<B>(graph: &Graph, checkpoint: Checkpoint<B>) -> ControlFlow<B, Option<Self>> {
        let mut neighbours = vec![Vec::new(); graph.cells.len()];
        for (corridor, [a, b]) in graph.corridors.iter().map(|way| way.ends()).enumerate() {
            neighbours[a].push(Link { corridor, to: b });
            if a != b {
                neighbours[b].push(Link { corridor, to: a });
            }
        }
        let junctions = neighbours.iter().positions(|links| !links.is_empty()).collect_vec();
        let work = WORK_PER_JUNCTION * junctions.len() as u64;
        let mut orders = Vec::new();
        for key in STRAIGHT_SWEEPS {
            checkpoint(work)?;
            let mut straight = junctions.clone();
            straight.sort_by_key(|&junction| key(graph.cells[junction]));
            orders.extend(greedy(&neighbours, straight[0], |junction| key(graph.cells[junction])));
            orders.push(straight);
        }
        for &first in junctions.iter().step_by(junctions.len().div_ceil(GREEDY_STARTS)) {
            checkpoint(work)?;
            orders.extend(greedy(&neighbours, first, |_| ()));
        }
        let schedules = orders.iter().filter_map(|order| Self::of(graph, &neighbours, order));
        Continue(schedules.min_by_key(|schedule| schedule.states))
    }

    /// Takes the junctions in `order`, each with its corridors to earlier ones.
    fn of(graph: &Graph, neighbours: &Neighbours, order: &[usize]) -> Option<Self> {
        let mut schedule = Self { turns: Vec::new(), states: 0 };
        let mut unswept = neighbours.iter().map(Vec::len).collect_vec();
        let mut is_placed = vec![false; neighbours.len()];
        let mut frontier = [None; SLOTS];
        let mut links = Vec::new();
        for &junction in order {
            is_placed[junction] = true;
            links.extend(neighbours[junction].iter().filter(|link| is_placed[link.to]));
            // A corridor that takes a junction off the frontier goes first.
            links.sort_by_key(|link: &Link| unswept[link.to]);
            for Link { corridor, to } in links.drain(..) {
                schedule.states += STATES.get(frontier.iter().flatten().count())?;
                unswept[junction] -= 1;
                unswept[to] -= usize::from(to != junction);
                let ends = graph.corridors[corridor].ends();
                let slots = ends.map(|end| slot_for(&mut frontier, end));
                let is_last = ends.map(|end| unswept[end] == 0);
                for side in (0..2).filter(|&side| is_last[side]) {
                    frontier[slots[side]] = None;
                }
                schedule.turns.push(Turn { corridor, slots, is_last });
            }
        }
        Some(schedule)
    }
}

/// Down, right, up and left, as keys to sort cells by.
const STRAIGHT_SWEEPS: [fn(Position) -> [usize; 2]; 4] = [
    |cell| [cell.row, cell.col],
    |cell| [cell.col, cell.row],
    |cell| [usize::MAX - cell.row, cell.col],
    |cell| [usize::MAX - cell.col, cell.row],
];

/// The junction's slot, or a free one if it is new to the frontier.
fn slot_for(frontier: &mut [Option<usize>; SLOTS], junction: usize) -> usize {
    let find = |holder| frontier.iter().position(|&slot| slot == holder);
    let slot = find(Some(junction)).or_else(|| find(None)).expect("two slots are spare");
    frontier[slot] = Some(junction);
    slot
}

/// From `first`, always goes on to the neighbour that leaves the smallest frontier. Ties go to the
/// lowest `rank`, and then to the one that has waited longest. `None` if it gets too wide.
fn greedy<Rank: Ord>(
    neighbours: &Neighbours,
    first: usize,
    rank: impl Fn(usize) -> Rank,
) -> Option<Vec<usize>> {
    let mut order = Vec::new();
    let mut unplaced = neighbours.iter().map(Vec::len).collect_vec();
    let mut is_placed = vec![false; neighbours.len()];
    let mut candidates = vec![first];
    while candidates.len() <= MOST_CANDIDATES {
        let shrinkage = |junction: usize| {
            let links = &neighbours[junction];
            let leaving = links.iter().filter(|link| is_placed[link.to] && unplaced[link.to] == 1);
            leaving.count() + usize::from(unplaced[junction] == 0)
        };
        let best =
            candidates.iter().position_min_by_key(|&next| (Reverse(shrinkage(next)), rank(next)));
        let Some(best) = best else { return Some(order) };
        let junction = candidates.remove(best);
        order.push(junction);
        is_placed[junction] = true;
        for link in &neighbours[junction] {
            unplaced[link.to] -= 1;
            if !is_placed[link.to] && !candidates.contains(&link.to) {
                candidates.push(link.to);
            }
        }
    }
    None
}
