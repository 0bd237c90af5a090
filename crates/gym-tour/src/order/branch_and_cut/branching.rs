//! Strong branching: which edge to divide a node on.
//!
//! One half uses the edge, and the other does not. A few pivots on both halves of each candidate
//! show which raises the bound most.

use super::relaxation::{Decision, Relaxation};
use grid_core::internal::search::Checkpoint;
use itertools::Itertools;
use std::ops::ControlFlow::{self, Continue};

/// More candidates, or longer trials, cost more than the nodes that they save.
const CANDIDATES: usize = 3;
const TRIAL_PIVOTS: usize = 30;
/// An edge whose value is nearer than this to 0 or 1 is not fractional.
const WHOLE: f64 = 1e-4;
/// A branch's score is the product of its two children's gains. Each counts as at least this, so that
/// a gain of 0 does not hide the other.
const LEAST_GAIN: f64 = 0.01;

/// `None` if all edges are decided.
pub(super) fn choose<B>(
    relaxation: &Relaxation,
    cutoff: f64,
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Option<usize>> {
    let undecided = relaxation.uses().positions(|uses| uses == (0..=1)).collect_vec();
    // If nothing is fractional, any edge keeps the search exact.
    let mut best = undecided.first().copied();
    let mut best_score = 0.0;
    for edge in candidates(relaxation, &undecided) {
        let mut score = 1.0;
        for uses in [0, 1] {
            let objective =
                relaxation.try_out(Decision { edge, uses }, cutoff, TRIAL_PIVOTS, checkpoint)?;
            score *= (objective - relaxation.objective()).max(LEAST_GAIN);
        }
        if score >= best_score {
            best = Some(edge);
            best_score = score;
        }
    }
    Continue(best)
}

/// The long edges that are nearest to half used.
fn candidates(relaxation: &Relaxation, undecided: &[usize]) -> Vec<usize> {
    let values = relaxation.values();
    let doubt = |edge: usize| values[edge].min(1.0 - values[edge]);
    let stake = |edge: usize| doubt(edge) * (relaxation.edges[edge].length as f64).sqrt();
    let fractional = undecided.iter().copied().filter(|&edge| doubt(edge) > WHOLE);
    fractional.sorted_by(|&a, &b| stake(b).total_cmp(&stake(a))).take(CANDIDATES).collect()
}
