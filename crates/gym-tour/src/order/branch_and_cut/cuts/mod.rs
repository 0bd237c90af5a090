//! Separation: finding constraints that every tour obeys and the fractional solution violates.
//!
//! The cheap sources come first: the pool of earlier cuts, and [`subtour`] elimination. Only when
//! neither has a cut are [`zero_half`] cuts sought.

pub mod subtour;
pub mod zero_half;

use super::constraint::Constraint;
use super::relaxation::{MOST_TERMS, Relaxation};
use grid_core::internal::search::Checkpoint;
use itertools::Itertools;
use std::ops::ControlFlow::{self, Continue};
use std::rc::Rc;
use subtour::Candidate;

/// More rows at once slow each pivot by more than they save in rounds.
const CUTS_PER_ROUND: usize = 12;
/// A set that is crossed less than this is violated by more than rounding.
const VIOLATED: f64 = 1.999;
const CLEARLY_VIOLATED: f64 = 1.9;
/// A set that is crossed less than this has little enough slack to be part of a zero-half cut.
const NEARLY_TIGHT: f64 = 2.9;
/// Violations closer than this count as equal, and then the smaller set, a sparser row, wins.
const SAME_VIOLATION: f64 = 0.1;

/// The cuts for one round. After a stall, only clearly violated subtour cuts.
pub(super) fn separate<B>(
    relaxation: &mut Relaxation,
    has_stalled: bool,
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Vec<Rc<Constraint>>> {
    let values = relaxation.values();
    let sets = subtour::candidate_sets(relaxation.stops, &relaxation.edges, &values, checkpoint)?;
    if has_stalled {
        return Continue(subtour_cuts(relaxation, &sets, CLEARLY_VIOLATED));
    }
    let mut cuts = relaxation.violated_in_pool(&values, CUTS_PER_ROUND);
    cuts.extend(subtour_cuts(relaxation, &sets, VIOLATED));
    if cuts.is_empty() {
        zero_half_cuts(relaxation, &sets, &values, checkpoint)
    } else {
        Continue(cuts)
    }
}

fn subtour_cuts(relaxation: &Relaxation, sets: &[Candidate], below: f64) -> Vec<Rc<Constraint>> {
    sets.iter()
        .filter(|set| set.crossing < below)
        .sorted_by_key(|set| ((set.crossing / SAME_VIOLATION) as i32, set.smaller_side()))
        .map(|set| Constraint::subtour(&relaxation.edges, &set.stops))
        .unique()
        .take(CUTS_PER_ROUND)
        .map(Rc::new)
        .collect()
}

fn zero_half_cuts<B>(
    relaxation: &Relaxation,
    sets: &[Candidate],
    values: &[f64],
    checkpoint: Checkpoint<B>,
) -> ControlFlow<B, Vec<Rc<Constraint>>> {
    let mut tight_sets = Vec::new();
    let mut terms = 0;
    for set in sets.iter().filter(|set| set.crossing < NEARLY_TIGHT) {
        let constraint = Constraint::subtour(&relaxation.edges, &set.stops);
        checkpoint(2 * relaxation.edges.len() as u64)?;
        terms += constraint.terms.len();
        if terms > MOST_TERMS {
            break;
        }
        tight_sets.push(constraint);
    }
    // Sums of heavy constraints are heavier still, and slow every pivot for little gain.
    let is_light = |row: &&Constraint| row.terms.iter().all(|&(_, weight)| weight == 1);
    let rows = relaxation.constraints().filter(is_light).chain(&tight_sets).collect_vec();
    let cuts = zero_half::find(
        relaxation.stops,
        &relaxation.edges,
        values,
        &rows,
        CUTS_PER_ROUND,
        checkpoint,
    )?;
    Continue(cuts.into_iter().map(Rc::new).collect())
}
