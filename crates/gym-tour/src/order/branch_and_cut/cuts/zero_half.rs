//! Zero-half cuts, after Caprara and Fischetti. Blossoms and combs are among them.
//!
//! Add up some constraints until every edge has an even weight. If their limits add up to an odd
//! number, the sum can be halved and its limit rounded down, since a tour uses whole edges.
//!
//! ```text
//!     a ======= d     The solution uses each triangle's edges by a half, and the three `=` edges
//!     |\       /|     whole. Add the degree constraints of a, b and c, and `edge <= 1` for each
//!     | b === e |     `=` edge:  2 * (left triangle + `=` edges) <= 9.  So a tour uses at most 4
//!     |/       \|     of these six edges, but the solution uses 4.5.
//!     c ======= f
//! ```
//!
//! The solution violates such a cut if the slacks of what was added total less than 1. Gaussian
//! elimination modulo 2 finds such sums, in about the cube of the number of constraints. Only that
//! search uses floating point: whatever it picks, the integer sum is a valid constraint.

use crate::order::branch_and_cut::constraint::{Constraint, Edge};
use bitvec::vec::BitVec;
use grid_core::internal::search::Checkpoint;
use itertools::Itertools;
use std::ops::ControlFlow::{self, Continue};

const TOLERANCE: f64 = 1e-6;
/// Sums with more slack than this give cuts too shallow to be worth a row.
const MOST_SLACK: f64 = 0.9;
/// Slacks closer than this count as equal, and then the sum of fewer constraints wins.
const SAME_SLACK: f64 = 0.05;
/// Many sums give the same cut, so this many are worked out for each cut that is wanted.
const SUMS_PER_CUT: usize = 4;
/// Elementary operations to add one sum to another and test the result.
const WORK_PER_ADDITION: usize = 100;

/// Some constraints added up, modulo 2.
#[derive(Clone)]
struct Sum {
    constraints: BitVec,
    /// Which of the fractional edges have an odd weight.
    odd: BitVec,
    /// Whether the limit is odd, once each odd edge is evened out by its nearer bound.
    is_odd: bool,
    slack: f64,
}

/// A sum whose half would cut the solution off.
struct Violated {
    slack: f64,
    constraints: BitVec,
    /// An edge that is evened out by its further bound, which turns an even limit odd.
    flipped: Option<usize>,
}

/// Up to `most` cuts that `values` violate. The `stops` degree constraints must come first.
pub fn find<B>(
    stops: usize,
    edges: &[Edge],
    values: &[f64],
    constraints: &[&Constraint],
    most: usize,
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Vec<Constraint>> {
    // The edges that cost most to even out by a bound are eliminated first.
    let mut fractional =
        values.iter().positions(|&value| to_bound(value) > TOLERANCE).collect_vec();
    fractional.sort_by(|&a, &b| to_bound(values[b]).total_cmp(&to_bound(values[a])));
    let sums = single_constraints(values, constraints, &fractional);
    let mut found = eliminate(sums, values, &fractional, checkpoint)?;
    found.sort_by_cached_key(|sum| {
        ((sum.slack / SAME_SLACK).round() as i32, sum.constraints.count_ones())
    });

    let mut cuts = Vec::new();
    for mut sum in found.into_iter().take(SUMS_PER_CUT * most) {
        // All degree constraints together are even, so the smaller half of them does as well.
        let degrees = &mut sum.constraints[..stops];
        if 2 * degrees.count_ones() > stops {
            for mut is_chosen in degrees {
                *is_chosen = !*is_chosen;
            }
        }
        let chosen = sum.constraints.iter_ones().map(|constraint| constraints[constraint]);
        let rounds_up = |edge: usize| (values[edge] > 0.5) != (sum.flipped == Some(edge));
        checkpoint(5 * edges.len() as u64)?;
        let cut = halve(edges.len(), chosen, rounds_up);
        if cut.slack(values) < -TOLERANCE && !cuts.contains(&cut) {
            cuts.push(cut);
        }
        if cuts.len() == most {
            break;
        }
    }
    Continue(cuts)
}

/// The slack of an edge's nearer bound.
fn to_bound(value: f64) -> f64 {
    value.min(1.0 - value)
}

/// Gaussian elimination, an edge at a time. Returns each violated sum that is met on the way.
fn eliminate<B>(
    mut sums: Vec<Sum>,
    values: &[f64],
    fractional: &[usize],
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Vec<Violated>> {
    let mut found = Vec::new();
    let mut is_pivot = vec![false; sums.len()];
    for column in 0..fractional.len() {
        let holders = sums.iter().positions(|sum| sum.odd[column]).collect_vec();
        checkpoint((3 * sums.len() + WORK_PER_ADDITION * holders.len()) as u64)?;
        // A pivot is added to many sums, so it must bring them no slack.
        let usable = holders.iter().filter(|&&row| !is_pivot[row] && sums[row].slack <= TOLERANCE);
        let Some(&pivot) = usable.min_by_key(|&&row| sums[row].constraints.count_ones()) else {
            continue;
        };
        is_pivot[pivot] = true;
        let added = sums[pivot].clone();
        for row in holders.into_iter().filter(|&row| row != pivot) {
            sums[row].add(&added);
            found.extend(sums[row].violation(values, fractional));
        }
    }
    Continue(found)
}

fn single_constraints(
    values: &[f64],
    constraints: &[&Constraint],
    fractional: &[usize],
) -> Vec<Sum> {
    let mut columns = vec![None; values.len()];
    for (column, &edge) in fractional.iter().enumerate() {
        columns[edge] = Some(column);
    }
    let sums = constraints.iter().enumerate().filter_map(|(number, constraint)| {
        let slack = Some(constraint.slack(values).max(0.0)).filter(|&slack| slack < MOST_SLACK)?;
        let constraints = BitVec::repeat(false, constraints.len());
        let odd = BitVec::repeat(false, fractional.len());
        let mut sum = Sum { constraints, odd, is_odd: constraint.range.end() % 2 != 0, slack };
        sum.constraints.set(number, true);
        for edge in constraint
            .terms
            .iter()
            .filter(|(_, weight)| weight % 2 != 0)
            .map(|&(edge, _)| edge as usize)
        {
            sum.is_odd ^= values[edge] > 0.5;
            if let Some(column) = columns[edge] {
                sum.odd.set(column, true);
            }
        }
        Some(sum)
    });
    sums.filter(|sum| sum.odd.any()).collect()
}

impl Sum {
    /// Evens out each odd edge by a bound, unless that leaves too much slack.
    fn violation(&self, values: &[f64], fractional: &[usize]) -> Option<Violated> {
        let mut slack = self.slack;
        let mut flipped = None;
        if !self.is_odd {
            // The first is the nearest to a half, so its further bound costs least.
            let edge = fractional[self.odd.first_one()?];
            slack += 1.0 - 2.0 * to_bound(values[edge]);
            flipped = Some(edge);
        }
        for column in self.odd.iter_ones() {
            slack += to_bound(values[fractional[column]]);
            if slack >= MOST_SLACK {
                return None;
            }
        }
        Some(Violated { slack, constraints: self.constraints.clone(), flipped })
    }

    /// `other` must have no slack.
    fn add(&mut self, other: &Self) {
        for (mine, theirs) in
            [(&mut self.constraints, &other.constraints), (&mut self.odd, &other.odd)]
        {
            for (a, b) in mine.as_raw_mut_slice().iter_mut().zip(theirs.as_raw_slice()) {
                *a ^= b;
            }
        }
        self.is_odd ^= other.is_odd;
    }
}

/// Half the sum of `constraints`. An odd weight is rounded up, by adding `edge <= 1`, or else down.
fn halve<'a>(
    edges: usize,
    constraints: impl Iterator<Item = &'a Constraint>,
    rounds_up: impl Fn(usize) -> bool,
) -> Constraint {
    let mut weights = vec![0; edges];
    let mut limit = 0;
    for constraint in constraints {
        for &(edge, weight) in &constraint.terms {
            weights[edge as usize] += weight;
        }
        limit += constraint.range.end();
    }
    let mut terms = Vec::new();
    for (edge, weight) in weights.into_iter().enumerate().filter(|&(_, weight)| weight > 0) {
        let extra = i32::from(weight % 2 != 0 && rounds_up(edge));
        limit += extra;
        terms.extend(Some((edge as u32, (weight + extra) / 2)).filter(|&(_, half)| half > 0));
    }
    Constraint { terms, range: 0..=limit / 2 }
}
