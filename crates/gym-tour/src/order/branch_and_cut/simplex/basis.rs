//! Keeping the basis inverse true as the basis and the program change.

use super::{Matrix, NEGLIGIBLE, SMALLEST_PIVOT, Simplex, Variable, retain_marked};
use crate::order::branch_and_cut::constraint::Range;
use grid_core::internal::search::Checkpoint;
use itertools::Itertools;
use std::mem;
use std::ops::ControlFlow::{self, Continue};

/// A pivot row is sparse, and applied entry by entry, with up to `length / SPARSE_ONE_IN` nonzeros.
const SPARSE_ONE_IN: usize = 4;
/// Rounding must not take a steepest-edge weight to 0, since it is divided by.
const LEAST_WEIGHT: f64 = 1e-4;

/// A basic variable, with its row of the inverse and that row's squared length.
#[derive(Clone, Debug)]
pub(super) struct Basic {
    pub variable: usize,
    pub inverse: Vec<f64>,
    pub weight: f64,
}

impl Simplex {
    /// Adds a row, whose variable starts in the basis.
    pub fn add_row(&mut self, terms: &[(u32, f32)], range: Range) {
        let mut weights = vec![0.0; self.variables.len()];
        for &(column, weight) in terms {
            weights[column as usize] = f64::from(weight);
        }
        let mut inverse = vec![0.0; self.basis.len()];
        for basic in &mut self.basis {
            let weight = weights[basic.variable];
            if weight != 0.0 {
                for (sum, entry) in inverse.iter_mut().zip(&basic.inverse) {
                    *sum += weight * entry;
                }
            }
            basic.inverse.push(0.0);
        }
        inverse.push(-1.0);
        let value = terms
            .iter()
            .map(|&(column, weight)| self.variables[column as usize].value * f64::from(weight))
            .sum();
        let weight = inverse.iter().map(|entry| entry * entry).sum();
        self.basis.push(Basic { variable: self.variables.len(), inverse, weight });
        self.variables.push(Variable { value, ..Variable::new(range, true) });
    }

    /// Keeps only some variables. A dropped column must be 0 and not basic; a dropped row, basic.
    pub fn retain(&mut self, keep: &[bool]) {
        let numbers = keep
            .iter()
            .scan(0, |kept, &stays| Some(mem::replace(kept, *kept + usize::from(stays))))
            .collect_vec();
        let kept_rows = &keep[keep.len() - self.basis.len()..];
        self.basis.retain(|basic| keep[basic.variable]);
        for basic in &mut self.basis {
            basic.variable = numbers[basic.variable];
            retain_marked(&mut basic.inverse, kept_rows);
        }
        retain_marked(&mut self.variables, keep);
    }

    /// A variable's column in terms of the basis.
    pub(super) fn column(&self, matrix: &Matrix, variable: usize) -> Vec<f64> {
        let entries = matrix.column(variable).collect_vec();
        self.basis
            .iter()
            .map(|basic| entries.iter().map(|&(row, weight)| basic.inverse[row] * weight).sum())
            .collect()
    }

    /// Puts `entering`, whose [`Self::column`] is given, at `place` in the basis.
    pub(super) fn exchange(&mut self, place: usize, entering: usize, column: &[f64]) {
        self.pivots += 1;
        let pivot = &mut self.basis[place];
        self.variables[pivot.variable].is_basic = false;
        pivot.variable = entering;
        self.variables[entering].is_basic = true;
        for entry in &mut pivot.inverse {
            *entry = if entry.abs() < NEGLIGIBLE { 0.0 } else { *entry / column[place] };
        }
        pivot.weight = dot(&pivot.inverse, &pivot.inverse);
        let row = mem::take(&mut pivot.inverse);
        let weight = pivot.weight;
        let entries =
            row.iter().copied().enumerate().filter(|&(_, entry)| entry != 0.0).collect_vec();
        for (other, (basic, &factor)) in self.basis.iter_mut().zip(column).enumerate() {
            if other == place || factor.abs() <= NEGLIGIBLE {
                continue;
            }
            if SPARSE_ONE_IN * entries.len() > row.len() {
                basic.weight = subtract(&mut basic.inverse, factor, &row);
                continue;
            }
            let mut product = 0.0;
            for &(index, entry) in &entries {
                product += basic.inverse[index] * entry;
                basic.inverse[index] -= factor * entry;
            }
            basic.weight =
                (basic.weight + factor * (factor * weight - 2.0 * product)).max(LEAST_WEIGHT);
        }
        self.basis[place].inverse = row;
    }

    /// Rebuilds the inverse from the identity, leaving out any column that has become dependent.
    pub(super) fn refactor<B>(
        &mut self,
        matrix: &Matrix,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B> {
        let was_basic = self.variables.iter().map(|variable| variable.is_basic).collect_vec();
        let columns = matrix.columns.len();
        for (number, variable) in self.variables.iter_mut().enumerate() {
            variable.is_basic = number >= columns;
        }
        for (row, basic) in self.basis.iter_mut().enumerate() {
            basic.inverse.fill(0.0);
            basic.variable = columns + row;
            basic.inverse[row] = -1.0;
            basic.weight = 1.0;
        }
        for entering in (0..columns).filter(|&column| was_basic[column]) {
            checkpoint(self.work_per_exchange())?;
            let column = self.column(matrix, entering);
            let vacant = self.basis.iter().positions(|basic| !was_basic[basic.variable]);
            let place = vacant.max_by(|&a, &b| column[a].abs().total_cmp(&column[b].abs()));
            if let Some(place) = place.filter(|&place| column[place].abs() > SMALLEST_PIVOT) {
                self.exchange(place, entering, &column);
            }
        }
        self.pivots = 0;
        self.refresh(matrix);
        Continue(())
    }

    /// In elementary operations. Most of the inverse is usually left alone.
    pub(super) fn work_per_exchange(&self) -> u64 {
        self.basis.len().pow(2) as u64 / 4
    }
}

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Takes `factor` times `other` from `row`, and returns the result's squared length.
fn subtract(row: &mut [f64], factor: f64, other: &[f64]) -> f64 {
    // Separate sums, since the compiler may not reorder a single one into vector lanes.
    let mut sums = [0.0; 8];
    let (chunks, rest) = row.as_chunks_mut::<8>();
    let (other_chunks, other_rest) = other.as_chunks::<8>();
    let mut subtract_from = |entries: &mut [f64], others: &[f64]| {
        for ((entry, other), sum) in entries.iter_mut().zip(others).zip(&mut sums) {
            *entry -= factor * other;
            *sum += *entry * *entry;
        }
    };
    for (entries, others) in chunks.iter_mut().zip(other_chunks) {
        subtract_from(entries, others);
    }
    subtract_from(rest, other_rest);
    sums.iter().sum()
}
