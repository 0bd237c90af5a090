//! The edges that a tour may use, and linear constraints on them.
//!
//! An edge from the last stop back to the first, free and always used, makes every tour a ring.

use crate::order::table::Table;
use bitvec::vec::BitVec;
use itertools::Itertools;
use std::ops::RangeInclusive;

/// A set of stops.
pub type StopSet = BitVec;

/// The whole numbers that an edge or a sum of edges may take.
pub type Range = RangeInclusive<i32>;

#[derive(Clone, Debug)]
pub struct Edge {
    pub ends: [usize; 2],
    pub length: i64,
    /// How often a tour still in question uses it. If any beats the best so far, one of those does.
    pub uses: Range,
}

impl Edge {
    /// Those of some legs, each with its lower stop first, and the one that closes the ring.
    pub fn of(table: &Table, mut legs: Vec<[usize; 2]>) -> Vec<Self> {
        let closing = [0, table.stops() - 1];
        legs.retain(|&ends| ends != closing);
        let edge = |ends @ [a, b]: [usize; 2]| Self { ends, length: table.get(a, b), uses: 0..=1 };
        legs.into_iter().map(edge).chain([Self { ends: closing, length: 0, uses: 1..=1 }]).collect()
    }
}

/// A weighted sum of edges that every such tour keeps within `range`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constraint {
    /// Edge numbers, ascending, with positive weights.
    pub terms: Vec<(u32, i32)>,
    pub range: Range,
}

impl Constraint {
    /// A ring meets each stop twice.
    pub fn degrees(edges: &[Edge], stops: usize) -> Vec<Self> {
        let mut degrees = vec![Self { terms: Vec::new(), range: 2..=2 }; stops];
        for (number, edge) in (0..).zip(edges) {
            for stop in edge.ends {
                degrees[stop].terms.push((number, 1));
            }
        }
        degrees
    }

    /// A ring has fewer edges than stops within any part of it.
    pub fn subtour(edges: &[Edge], set: &StopSet) -> Self {
        // The rest gives the same constraint, and the smaller one gives it in fewer terms.
        let side = 2 * set.count_ones() <= set.len();
        let is_inside: Vec<bool> = set.iter().map(|member| *member == side).collect();
        let size = set.count_ones().min(set.count_zeros()) as i32;
        let inside =
            edges.iter().positions(|&Edge { ends: [a, b], .. }| is_inside[a] & is_inside[b]);
        Self { terms: inside.map(|edge| (edge as u32, 1)).collect(), range: 0..=size - 1 }
    }

    /// How far below its upper limit the sum is when the edges have these values.
    pub fn slack(&self, values: &[f64]) -> f64 {
        let sum: f64 = self
            .terms
            .iter()
            .map(|&(edge, weight)| values[edge as usize] * f64::from(weight))
            .sum();
        f64::from(*self.range.end()) - sum
    }

    /// The same constraint after some edges, which no better tour uses, have been dropped.
    pub fn renumbered(&self, numbers: &[Option<u32>]) -> Self {
        let terms =
            self.terms.iter().filter_map(|&(edge, weight)| Some((numbers[edge as usize]?, weight)));
        Self { terms: terms.collect(), range: self.range.clone() }
    }
}
