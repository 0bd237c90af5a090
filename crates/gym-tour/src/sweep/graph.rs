//! The network as junctions and the corridors between them.

use super::corridor::Corridor;
use super::lattice::Point;
use super::network::Network;
use crate::legs::Legs;
use grid_core::Position;
use grid_core::internal::bits::{Direction, manhattan};
use rustc_hash::{FxHashMap, FxHashSet};

/// Longer than any walk. It is added to each way into a goal that may not be crossed, so the
/// shortest walk enters that goal only once.
const GOAL_TOLL: u64 = 1 << 48;

pub struct Graph {
    /// Each vertex's cell. The stops come first, under their own numbers.
    pub cells: Vec<Position>,
    pub corridors: Vec<Corridor>,
    pub stops: usize,
    /// The stops on which the walk must have an odd degree.
    pub ends: Vec<usize>,
    pub is_open_tour: bool,
    /// What the corridors' lengths add to the shortest walk's.
    pub toll: u64,
}

impl Graph {
    pub fn new(network: &Network, legs: &Legs) -> Self {
        let stops = network.stops.len();
        let mut tracer = Tracer {
            network,
            points: network.stops.clone(),
            vertices: network.stops.iter().copied().zip(0..).collect(),
            goal: legs.has_own_goal().then_some(stops - 1),
            toll: if legs.is_plateau_last() { GOAL_TOLL } else { 0 },
        };
        let mut corridors = Vec::new();
        // Each corridor has two mouths, and is traced from only one.
        let mut traced = FxHashSet::default();
        let mut junctions = vec![0];
        while let Some(junction) = junctions.pop() {
            for direction in network.exits(tracer.points[junction]) {
                if traced.insert((junction, direction as u8)) {
                    let (corridor, arrival) = tracer.trace(junction, direction);
                    let [_, far_end] = corridor.ends();
                    traced.insert((far_end, arrival.opposite() as u8));
                    junctions.push(far_end);
                    corridors.push(corridor);
                }
            }
        }
        let ends = match tracer.goal {
            Some(goal) => vec![0, goal],
            None if legs.is_open_tour() => vec![0],
            None => Vec::new(),
        };
        let cells = tracer.points.iter().map(|&point| network.lattice.cell(point)).collect();
        Self { cells, corridors, stops, ends, is_open_tour: legs.is_open_tour(), toll: tracer.toll }
    }
}

/// Follows corridors, and numbers the junctions that it comes to.
struct Tracer<'a> {
    network: &'a Network,
    points: Vec<Point>,
    vertices: FxHashMap<Point, usize>,
    goal: Option<usize>,
    toll: u64,
}

impl Tracer<'_> {
    /// The corridor that leaves a junction this way, and the direction of its last step.
    fn trace(&mut self, junction: usize, mut direction: Direction) -> (Corridor, Direction) {
        let lattice = &self.network.lattice;
        let mut corridor = Corridor::from(junction);
        let mut here = self.points[junction];
        let mut length = self.toll_at(junction);
        loop {
            let next = lattice.next(here, direction).expect("the network is on the lattice");
            length += u64::from(manhattan(lattice.cell(here), lattice.cell(next)));
            here = next;
            let stop = self.vertices.get(&here).copied();
            let is_end = stop.is_some_and(|stop| stop == 0 || Some(stop) == self.goal);
            if is_end || self.network.exits(here).count() != 2 {
                let vertex = self.number(here);
                corridor.extend(vertex, length + self.toll_at(vertex));
                return (corridor, direction);
            }
            if let Some(stop) = stop {
                corridor.extend(stop, length);
            }
            let back = direction.opposite();
            direction = self.network.exits(here).find(|&exit| exit != back).expect("two exits");
        }
    }

    fn number(&mut self, point: Point) -> usize {
        *self.vertices.entry(point).or_insert_with(|| {
            self.points.push(point);
            self.points.len() - 1
        })
    }

    fn toll_at(&self, vertex: usize) -> u64 {
        if Some(vertex) == self.goal { self.toll } else { 0 }
    }
}
