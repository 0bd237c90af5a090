//! Subtour elimination: a ring crosses the border of any set of stops at least twice.
//!
//! ```text
//!     a - b     d - e     Every stop has two edges, yet this is no tour:
//!      \ /       \ /      nothing crosses the border of {a, b, c}.
//!       c         f
//! ```
//!
//! The most violated set is a minimum cut of the graph whose edges weigh their fractional values.
//! Padberg and Rinaldi's shrinking first merges the stops that a whole edge joins, and Stoer and
//! Wagner's algorithm finds the minimum cut of what is left, in the cube of its size. Every set
//! that is seen on the way is kept, since zero-half cuts have a use for near misses.

use crate::order::branch_and_cut::constraint::{Edge, StopSet};
use grid_core::internal::search::Checkpoint;
use itertools::Itertools;
use std::ops::ControlFlow::{self, Continue};

const TOLERANCE: f64 = 1e-6;
/// Two groups that are joined by less than this seldom make a set with little slack.
const LEAST_JOIN: f64 = 0.25;

/// A set of stops, with the total value of the edges that cross its border.
pub struct Candidate {
    pub stops: StopSet,
    pub crossing: f64,
}

impl Candidate {
    /// The size of the set or of the rest, which has the same border.
    pub fn smaller_side(&self) -> usize {
        self.stops.count_ones().min(self.stops.count_zeros())
    }
}

/// The sets include a minimum cut, so if none is crossed less than twice, no set is.
pub fn candidate_sets<B>(
    stops: usize,
    edges: &[Edge],
    values: &[f64],
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Vec<Candidate>> {
    let mut graph = Graph::new(stops, edges, values);
    let mut sets = Vec::new();
    // Two groups joined by a whole edge's worth can share a side of some minimum cut.
    loop {
        checkpoint(2 * graph.alive.len().pow(2) as u64)?;
        let joined = graph.pairs_joined_by(1.0 - TOLERANCE);
        if joined.is_empty() || graph.alive.len() <= 2 {
            break;
        }
        sets.extend(
            joined
                .iter()
                .filter(|&&[a, b]| graph.sizes[a] + graph.sizes[b] > 2)
                .map(|&pair| graph.union(pair)),
        );
        let mut is_merged = vec![false; stops];
        for [a, b] in joined {
            if !is_merged[a] && !is_merged[b] && graph.alive.len() > 2 {
                is_merged[a] = true;
                is_merged[b] = true;
                graph.merge(a, b);
            }
        }
    }
    sets.extend(graph.pairs_joined_by(LEAST_JOIN).into_iter().map(|pair| graph.union(pair)));
    // Stoer and Wagner: the last group of each phase is a minimum cut from the one before it.
    while graph.alive.len() > 1 {
        checkpoint(2 * graph.alive.len().pow(2) as u64)?;
        let [before, last] = graph.last_two_attached();
        sets.push(Candidate { stops: graph.members[last].clone(), crossing: graph.crossing[last] });
        graph.merge(before, last);
    }
    sets.retain(|set| set.smaller_side() >= 2);
    Continue(sets)
}

/// Groups of stops, and the total value between each two.
struct Graph {
    alive: Vec<usize>,
    between: Vec<Vec<f64>>,
    crossing: Vec<f64>,
    members: Vec<StopSet>,
    sizes: Vec<usize>,
}

impl Graph {
    fn new(stops: usize, edges: &[Edge], values: &[f64]) -> Self {
        let mut between = vec![vec![0.0; stops]; stops];
        for (&Edge { ends: [a, b], .. }, &value) in edges.iter().zip(values) {
            between[a][b] = value;
            between[b][a] = value;
        }
        let alone = |stop| {
            let mut set = StopSet::repeat(false, stops);
            set.set(stop, true);
            set
        };
        let members = (0..stops).map(alone).collect();
        Self {
            alive: (0..stops).collect(),
            between,
            crossing: vec![2.0; stops],
            members,
            sizes: vec![1; stops],
        }
    }

    fn pairs_joined_by(&self, least: f64) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        for (rank, &a) in self.alive.iter().enumerate() {
            pairs.extend(
                self.alive[..rank]
                    .iter()
                    .filter(|&&b| self.between[a][b] >= least)
                    .map(|&b| [a, b]),
            );
        }
        pairs
    }

    fn union(&self, [a, b]: [usize; 2]) -> Candidate {
        let mut set = self.members[a].clone();
        set |= &self.members[b];
        let crossing = self.crossing[a] + self.crossing[b] - 2.0 * self.between[a][b];
        Candidate { stops: set, crossing }
    }

    fn merge(&mut self, into: usize, from: usize) {
        let union = self.union([into, from]);
        self.members[into] = union.stops;
        self.crossing[into] = union.crossing;
        self.sizes[into] += self.sizes[from];
        self.alive.retain(|&group| group != from);
        for &other in self.alive.iter().filter(|&&other| other != into) {
            self.between[into][other] += self.between[from][other];
            self.between[other][into] = self.between[into][other];
        }
    }

    /// Takes the groups in turn, always the one most tightly attached to those taken.
    fn last_two_attached(&self) -> [usize; 2] {
        let mut waiting = self.alive.iter().map(|&group| (group, 0.0)).collect_vec();
        let mut last_two = [0, 0];
        while let Some(next) = waiting.iter().position_max_by(|a, b| f64::total_cmp(&a.1, &b.1)) {
            last_two = [last_two[1], waiting.swap_remove(next).0];
            for (group, attachment) in &mut waiting {
                *attachment += self.between[last_two[1]][*group];
            }
        }
        last_two
    }
}
