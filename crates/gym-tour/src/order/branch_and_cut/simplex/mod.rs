//! A dual simplex method for small programs in which every variable has two bounds.
//!
//! Each row has a variable that equals its sum. With all variables boxed, any basis is dual
//! feasible once the others sit at the right bounds, so rows and bounds can change freely between
//! solves. The basis inverse is dense, which suits a few hundred rows and gives exact
//! steepest-edge weights. A pivot costs at most rows squared, plus the matrix's entries.
//!
//! `microlp`, the pure Rust alternative, takes about as long for the root's subtour bound as a whole
//! proof takes here. It also cannot remove rows, or return the ray that proves a node infeasible.
//! The tests use it as an independent oracle.

mod basis;
mod matrix;

use crate::order::branch_and_cut::constraint::Range;
use basis::{Basic, dot};
use grid_core::internal::search::Checkpoint;
use std::ops::ControlFlow::{self, Continue};

pub(super) use matrix::Matrix;

/// A variable this near to its range counts as within it.
const FEASIBLE: f64 = 1e-7;
/// Dividing by less would blow up the rounding errors.
const SMALLEST_PIVOT: f64 = 1e-7;
/// Entries below this are rounding errors, and count as 0.
const NEGLIGIBLE: f64 = 1e-11;
/// A pivot is known from its row and from its column. If they differ by this share, the inverse
/// has drifted.
const MOST_DRIFT: f64 = 1e-6;
/// Reduced costs this close tie in the ratio test.
const HARRIS_TOLERANCE: f64 = FEASIBLE / 10.0;
/// Pivots after which the inverse is computed afresh.
const REFACTOR_AFTER: usize = 1000;
/// Elementary operations that a pivot takes for each variable.
const WORK_PER_VARIABLE: u64 = 8;

#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub range: Range,
    pub value: f64,
    /// For a row's variable, this is the row's dual.
    pub reduced_cost: f64,
    pub is_basic: bool,
}

/// A basis and its solution. Cloning it is how to try a change and come back.
#[derive(Clone, Debug, Default)]
pub(super) struct Simplex {
    /// The columns' variables, then the rows'.
    pub variables: Vec<Variable>,
    pub objective: f64,
    basis: Vec<Basic>,
    pivots: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Status {
    Optimal,
    /// The objective can pass the cutoff; these row duals should show it.
    CutOff(Vec<f64>),
    OutOfPivots,
}

/// A variable that could enter the basis.
struct Entering {
    variable: usize,
    pivot: f64,
    cost: f64,
}

impl Variable {
    pub fn new(range: Range, is_basic: bool) -> Self {
        Self { value: f64::from(*range.start()), range, reduced_cost: 0.0, is_basic }
    }

    fn bounds(&self) -> (f64, f64) {
        (f64::from(*self.range.start()), f64::from(*self.range.end()))
    }

    /// How far above its range it is; negative if below.
    fn excess(&self) -> f64 {
        let (low, high) = self.bounds();
        self.value - self.value.max(low).min(high)
    }
}

impl Simplex {
    pub fn duals(&self, matrix: &Matrix) -> Vec<f64> {
        self.variables[matrix.columns.len()..].iter().map(|row| row.reduced_cost).collect()
    }

    /// Recomputes the solution from the basis. Needed after a nonbasic variable's range changes.
    pub fn refresh(&mut self, matrix: &Matrix) {
        let mut duals = vec![0.0; self.basis.len()];
        for basic in &self.basis {
            if let Some(cost) = matrix.costs.get(basic.variable) {
                for (dual, entry) in duals.iter_mut().zip(&basic.inverse) {
                    *dual += cost * entry;
                }
            }
        }
        let mut dual_sums = Vec::new();
        matrix.times(&duals, &mut dual_sums);
        let mut sums = vec![0.0; self.basis.len()];
        self.objective = 0.0;
        for (number, (variable, dual_sum)) in self.variables.iter_mut().zip(dual_sums).enumerate() {
            variable.reduced_cost = 0.0;
            if variable.is_basic {
                continue;
            }
            variable.reduced_cost = matrix.costs.get(number).unwrap_or(&0.0) - dual_sum;
            let (low, high) = variable.bounds();
            let is_high = if variable.reduced_cost.abs() > FEASIBLE {
                variable.reduced_cost < 0.0
            } else {
                variable.value >= high
            };
            variable.value = if is_high { high } else { low };
            if variable.value != 0.0 {
                self.objective += variable.reduced_cost * variable.value;
                for (row, weight) in matrix.column(number) {
                    sums[row] += weight * variable.value;
                }
            }
        }
        for basic in &self.basis {
            self.variables[basic.variable].value = -dot(&basic.inverse, &sums);
        }
    }

    pub fn solve<B>(
        &mut self,
        matrix: &Matrix,
        cutoff: f64,
        most_pivots: usize,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Status> {
        if self.pivots > REFACTOR_AFTER {
            self.refactor(matrix, checkpoint)?;
        }
        let mut row = Vec::new();
        let mut eligible = Vec::new();
        for _ in 0..most_pivots {
            if self.objective > cutoff {
                return Continue(Status::CutOff(self.duals(matrix)));
            }
            let Some((place, excess)) = self.leaving() else { return Continue(Status::Optimal) };
            checkpoint(WORK_PER_VARIABLE * self.variables.len() as u64 + self.work_per_exchange())?;
            matrix.times(&self.basis[place].inverse, &mut row);
            let Some(entering) = self.entering(&row, excess, &mut eligible) else {
                // Infeasible: the duals can go along this row for ever.
                let far = (cutoff - self.objective + 1.0) / excess;
                let duals = self.duals(matrix).into_iter().zip(&self.basis[place].inverse);
                let along_ray = duals.map(|(dual, entry)| dual + far * entry).collect();
                return Continue(Status::CutOff(along_ray));
            };
            let column = self.column(matrix, entering);
            if (column[place] - row[entering]).abs() > MOST_DRIFT * row[entering].abs() {
                self.refactor(matrix, checkpoint)?;
                continue;
            }
            let dual_step = self.variables[entering].reduced_cost / row[entering];
            let step = excess / column[place];
            self.objective += dual_step * excess;
            for (variable, entry) in self.variables.iter_mut().zip(&row) {
                variable.reduced_cost -= dual_step * entry;
            }
            for (basic, entry) in self.basis.iter().zip(&column) {
                self.variables[basic.variable].value -= step * entry;
            }
            self.variables[entering].value += step;
            let leaving = &mut self.variables[self.basis[place].variable];
            leaving.value = leaving.value.round();
            self.exchange(place, entering, &column);
        }
        Continue(Status::OutOfPivots)
    }

    /// The place in the basis that is furthest out of range, by steepest edge, and by how much.
    fn leaving(&self) -> Option<(usize, f64)> {
        let excesses =
            self.basis.iter().map(|basic| self.variables[basic.variable].excess()).enumerate();
        let steepness =
            |&(place, excess): &(usize, f64)| excess * excess / self.basis[place].weight;
        excesses
            .filter(|(_, excess)| excess.abs() > FEASIBLE)
            .max_by(|a, b| steepness(a).total_cmp(&steepness(b)))
    }

    /// Harris's ratio test: the largest pivot among those that nearly tie for the least ratio.
    fn entering(&self, row: &[f64], excess: f64, eligible: &mut Vec<Entering>) -> Option<usize> {
        eligible.clear();
        let mut longest = f64::INFINITY;
        for (number, (variable, entry)) in self.variables.iter().zip(row).enumerate() {
            let (low, high) = variable.bounds();
            let sign = if variable.value > low { -1.0 } else { 1.0 };
            let pivot = sign * entry * excess.signum();
            let cost = sign * variable.reduced_cost;
            if (pivot > SMALLEST_PIVOT)
                & (cost <= longest * pivot)
                & !variable.is_basic
                & (low < high)
            {
                longest = longest.min((cost.max(0.0) + HARRIS_TOLERANCE) / pivot);
                eligible.push(Entering { variable: number, pivot, cost });
            }
        }
        let near_ties =
            eligible.iter().filter(|entering| entering.cost <= longest * entering.pivot);
        near_ties.max_by(|a, b| a.pivot.total_cmp(&b.pivot)).map(|entering| entering.variable)
    }
}

pub(super) fn retain_marked<T>(items: &mut Vec<T>, keep: &[bool]) {
    let mut keep = keep.iter();
    items.retain(|_| keep.next() == Some(&true));
}
