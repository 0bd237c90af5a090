//! Some of the map's steps, which keep every distance between stops.
//!
//! Where the floor is all narrow corridors, as between shelves, the whole of it will do. Elsewhere
//! it is far too wide, and [`pairs`](super::pairs) picks only the steps that are needed.

use super::TooLarge;
use super::lattice::{Lattice, Point};
use crate::legs::Legs;
use grid_core::internal::bits::Direction;
use rustc_hash::FxHashMap;

/// The most points in the network, and in one search. Both together then take under 60 MB.
pub(super) const MOST_POINTS: usize = 400_000;
/// Elementary operations for a point that a search reaches.
pub(super) const WORK_PER_POINT: u64 = 60;
/// The whole floor is not used if it has more junctions than this for each stop. A network grown from
/// the ways between pairs of stops is then narrower.
const JUNCTIONS_PER_STOP: usize = 2;

pub struct Network {
    pub(super) lattice: Lattice,
    /// Each stop that has a cell of its own.
    pub(super) stops: Vec<Point>,
    /// For each point, a bit for each direction in which the network leaves it.
    exits: FxHashMap<Point, u8>,
}

impl Network {
    /// The stops alone.
    pub fn new(legs: &Legs) -> Self {
        let cells = &legs.cells()[..legs.stops() - usize::from(!legs.has_own_goal())];
        let lattice = Lattice::new(legs.open(), cells);
        let stops = cells.iter().map(|&cell| lattice.point(cell)).collect();
        Self { lattice, stops, exits: FxHashMap::default() }
    }

    /// All of the lattice that the start leads to, unless it has too many junctions or takes over
    /// `most_work`.
    pub fn whole_floor(legs: &Legs, most_work: u64) -> Result<Self, TooLarge> {
        let mut network = Self::new(legs);
        let most_points = (MOST_POINTS as u64).min(most_work / WORK_PER_POINT);
        let mut junctions = 0;
        let mut waiting = vec![network.stops[0]];
        while let Some(here) = waiting.pop() {
            if network.exits.contains_key(&here) {
                continue;
            }
            let mut exits: u8 = 0;
            for direction in Direction::ALL {
                let Some(next) = network.lattice.next(here, direction) else { continue };
                if legs.open().contains(network.lattice.cell(next)) {
                    exits |= bit(direction);
                    waiting.push(next);
                }
            }
            network.exits.insert(here, exits);
            junctions += usize::from(exits.count_ones() > 2);
            if network.points() as u64 > most_points
                || junctions > JUNCTIONS_PER_STOP * legs.stops()
            {
                return Err(TooLarge);
            }
        }
        Ok(network)
    }

    pub(super) fn points(&self) -> usize {
        self.exits.len()
    }

    /// The directions in which the network leaves a point.
    pub(super) fn exits(&self, point: Point) -> impl Iterator<Item = Direction> + Clone + use<> {
        let exits = self.exits.get(&point).copied().unwrap_or(0);
        Direction::ALL.into_iter().filter(move |&direction| exits & bit(direction) != 0)
    }

    /// Adds a step of the lattice, and returns where it leads.
    pub(super) fn add_step(&mut self, from: Point, direction: Direction) -> Point {
        let to = self.lattice.next(from, direction).expect("the step is on the lattice");
        *self.exits.entry(from).or_default() |= bit(direction);
        *self.exits.entry(to).or_default() |= bit(direction.opposite());
        to
    }
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}
