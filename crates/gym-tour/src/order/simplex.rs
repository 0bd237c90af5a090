//! A dual simplex method for small programs in which every variable has two bounds.
//!
//! Each row has a variable that equals its sum. With all variables boxed, any basis is dual
//! feasible once the others sit at the right bounds, so rows and bounds can change freely between
//! solves. The basis inverse is dense, which suits a few hundred rows and gives exact
//! steepest-edge weights. A pivot costs at most rows squared, plus the matrix's entries.

use super::cut::Range;
use itertools::Itertools;

const FEASIBLE: f64 = 1e-7;
const SMALLEST_PIVOT: f64 = 1e-7;
const NEGLIGIBLE: f64 = 1e-11;
/// Pivots after which the inverse is computed afresh.
const REFACTOR_AFTER: usize = 1000;

/// The columns' costs and the weights, by row and by column.
#[derive(Debug, Default)]
pub(super) struct Matrix {
    pub costs: Vec<f64>,
    pub rows: Vec<Vec<(u32, f32)>>,
    pub columns: Vec<Vec<(u32, f32)>>,
}

#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub range: Range,
    pub value: f64,
    /// For a row's variable, this is the row's price.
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

/// A basic variable, with its row of the inverse and that row's squared length.
#[derive(Clone, Debug)]
struct Basic {
    variable: usize,
    inverse: Vec<f64>,
    weight: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Outcome {
    Optimal,
    /// The objective can pass the cutoff; these row prices should show it.
    CutOff(Vec<f64>),
    OutOfPivots,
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
    pub fn prices(&self, matrix: &Matrix) -> Vec<f64> {
        self.variables[matrix.columns.len()..].iter().map(|row| row.reduced_cost).collect()
    }

    /// Adds a row, whose variable starts in the basis.
    pub fn add_row(&mut self, terms: &[(u32, f32)], range: Range) {
        let mut weights = vec![0.0; self.variables.len()];
        terms.iter().for_each(|&(column, weight)| weights[column as usize] = f64::from(weight));
        let mut inverse = vec![0.0; self.basis.len()];
        for basic in &mut self.basis {
            let weight = weights[basic.variable];
            if weight != 0.0 {
                inverse
                    .iter_mut()
                    .zip(&basic.inverse)
                    .for_each(|(sum, entry)| *sum += weight * entry);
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
            .scan(0, |kept, &stays| Some(std::mem::replace(kept, *kept + usize::from(stays))))
            .collect_vec();
        let kept_rows = &keep[keep.len() - self.basis.len()..];
        self.basis.retain(|basic| keep[basic.variable]);
        for basic in &mut self.basis {
            basic.variable = numbers[basic.variable];
            retain_marked(&mut basic.inverse, kept_rows);
        }
        retain_marked(&mut self.variables, keep);
    }

    /// Recomputes the solution from the basis. Needed after a nonbasic variable's range changes.
    pub fn refresh(&mut self, matrix: &Matrix) {
        let mut prices = vec![0.0; self.basis.len()];
        for basic in &self.basis {
            if let Some(cost) = matrix.costs.get(basic.variable) {
                prices
                    .iter_mut()
                    .zip(&basic.inverse)
                    .for_each(|(price, entry)| *price += cost * entry);
            }
        }
        let mut priced = Vec::new();
        matrix.times(&prices, &mut priced);
        let mut sums = vec![0.0; self.basis.len()];
        self.objective = 0.0;
        for (number, (variable, priced)) in self.variables.iter_mut().zip(priced).enumerate() {
            variable.reduced_cost = 0.0;
            if variable.is_basic {
                continue;
            }
            variable.reduced_cost = matrix.costs.get(number).unwrap_or(&0.0) - priced;
            let (low, high) = variable.bounds();
            let is_high = if variable.reduced_cost.abs() > FEASIBLE {
                variable.reduced_cost < 0.0
            } else {
                variable.value >= high
            };
            variable.value = if is_high { high } else { low };
            if variable.value != 0.0 {
                self.objective += variable.reduced_cost * variable.value;
                matrix
                    .column(number)
                    .for_each(|(row, weight)| sums[row] += weight * variable.value);
            }
        }
        for basic in &self.basis {
            self.variables[basic.variable].value =
                -basic.inverse.iter().zip(&sums).map(|(a, b)| a * b).sum::<f64>();
        }
    }

    pub fn solve(&mut self, matrix: &Matrix, cutoff: f64, most_pivots: usize) -> Outcome {
        if self.pivots > REFACTOR_AFTER {
            self.refactor(matrix);
        }
        let (mut row, mut eligible) = (Vec::new(), Vec::new());
        for _ in 0..most_pivots {
            if self.objective > cutoff {
                return Outcome::CutOff(self.prices(matrix));
            }
            let Some((place, excess)) = self.leaving() else { return Outcome::Optimal };
            matrix.times(&self.basis[place].inverse, &mut row);
            let Some(entering) = self.entering(&row, excess, &mut eligible) else {
                // Infeasible: the prices can go along this row for ever.
                let far = (cutoff - self.objective + 1.0) / excess;
                let prices = self.prices(matrix).into_iter().zip(&self.basis[place].inverse);
                return Outcome::CutOff(prices.map(|(price, entry)| price + far * entry).collect());
            };
            let column = self.column(matrix, entering);
            if (column[place] - row[entering]).abs() > 1e-6 * row[entering].abs() {
                self.refactor(matrix);
                continue;
            }
            let (dual_step, step) =
                (self.variables[entering].reduced_cost / row[entering], excess / column[place]);
            self.objective += dual_step * excess;
            self.variables
                .iter_mut()
                .zip(&row)
                .for_each(|(variable, entry)| variable.reduced_cost -= dual_step * entry);
            self.basis
                .iter()
                .zip(&column)
                .for_each(|(basic, entry)| self.variables[basic.variable].value -= step * entry);
            self.variables[entering].value += step;
            let leaving = &mut self.variables[self.basis[place].variable];
            leaving.value = leaving.value.round();
            self.exchange(place, entering, &column);
        }
        Outcome::OutOfPivots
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
    fn entering(
        &self,
        row: &[f64],
        excess: f64,
        eligible: &mut Vec<(usize, f64, f64)>,
    ) -> Option<usize> {
        eligible.clear();
        let mut longest = f64::INFINITY;
        for (number, (variable, entry)) in self.variables.iter().zip(row).enumerate() {
            let (low, high) = variable.bounds();
            let sign = if variable.value > low { -1.0 } else { 1.0 };
            let (pivot, cost) = (sign * entry * excess.signum(), sign * variable.reduced_cost);
            if (pivot > SMALLEST_PIVOT)
                & (cost <= longest * pivot)
                & !variable.is_basic
                & (low < high)
            {
                longest = longest.min((cost.max(0.0) + FEASIBLE / 10.0) / pivot);
                eligible.push((number, pivot, cost));
            }
        }
        let near_ties = eligible.iter().filter(|(_, pivot, cost)| *cost <= longest * pivot);
        near_ties.max_by(|a, b| a.1.total_cmp(&b.1)).map(|&(number, ..)| number)
    }

    /// A variable's column in terms of the basis.
    fn column(&self, matrix: &Matrix, variable: usize) -> Vec<f64> {
        let entries = matrix.column(variable).collect_vec();
        self.basis
            .iter()
            .map(|basic| entries.iter().map(|&(row, weight)| basic.inverse[row] * weight).sum())
            .collect()
    }

    /// Puts `entering`, whose [`Self::column`] is given, at `place` in the basis.
    fn exchange(&mut self, place: usize, entering: usize, column: &[f64]) {
        self.pivots += 1;
        let pivot = &mut self.basis[place];
        self.variables[pivot.variable].is_basic = false;
        (pivot.variable, self.variables[entering].is_basic) = (entering, true);
        pivot.inverse.iter_mut().for_each(|entry| {
            *entry = if entry.abs() < NEGLIGIBLE { 0.0 } else { *entry / column[place] }
        });
        let entries = pivot
            .inverse
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, entry)| entry != 0.0)
            .collect_vec();
        let weight = entries.iter().map(|(_, entry)| entry * entry).sum();
        pivot.weight = weight;
        for (other, (basic, &factor)) in self.basis.iter_mut().zip(column).enumerate() {
            if other != place && factor.abs() > NEGLIGIBLE {
                let mut product = 0.0;
                for &(row, entry) in &entries {
                    product += basic.inverse[row] * entry;
                    basic.inverse[row] -= factor * entry;
                }
                basic.weight =
                    (basic.weight + factor * (factor * weight - 2.0 * product)).max(1e-4);
            }
        }
    }

    /// Rebuilds the inverse from the identity, leaving out any column that has become dependent.
    fn refactor(&mut self, matrix: &Matrix) {
        let was_basic = self.variables.iter().map(|variable| variable.is_basic).collect_vec();
        let columns = matrix.columns.len();
        self.variables
            .iter_mut()
            .enumerate()
            .for_each(|(number, variable)| variable.is_basic = number >= columns);
        for (row, basic) in self.basis.iter_mut().enumerate() {
            basic.inverse.fill(0.0);
            (basic.variable, basic.inverse[row], basic.weight) = (columns + row, -1.0, 1.0);
        }
        for entering in (0..columns).filter(|&column| was_basic[column]) {
            let column = self.column(matrix, entering);
            let vacant = self.basis.iter().positions(|basic| !was_basic[basic.variable]);
            let place = vacant.max_by(|&a, &b| column[a].abs().total_cmp(&column[b].abs()));
            if let Some(place) = place.filter(|&place| column[place].abs() > SMALLEST_PIVOT) {
                self.exchange(place, entering, &column);
            }
        }
        self.pivots = 0;
        self.refresh(matrix);
    }
}

impl Matrix {
    /// Rebuilds the columns after rows or columns have been dropped.
    pub fn transpose(&mut self) {
        self.columns.iter_mut().for_each(Vec::clear);
        self.columns.resize(self.costs.len(), Vec::new());
        for (row, terms) in (0..).zip(&self.rows) {
            terms
                .iter()
                .for_each(|&(column, weight)| self.columns[column as usize].push((row, weight)));
        }
    }

    pub fn add_row(&mut self, terms: Vec<(u32, f32)>) {
        terms.iter().for_each(|&(column, weight)| {
            self.columns[column as usize].push((self.rows.len() as u32, weight))
        });
        self.rows.push(terms);
    }

    fn column(&self, variable: usize) -> impl Iterator<Item = (usize, f64)> {
        let own_row = variable.checked_sub(self.columns.len()).map(|row| (row, -1.0));
        let entries = self.columns.get(variable).into_iter().flatten();
        entries.map(|&(row, weight)| (row as usize, f64::from(weight))).chain(own_row)
    }

    /// The rows, each times its factor, summed for every variable.
    fn times(&self, factors: &[f64], sums: &mut Vec<f64>) {
        sums.clear();
        sums.resize(self.columns.len(), 0.0);
        for (terms, factor) in
            self.rows.iter().zip(factors).filter(|(_, factor)| factor.abs() > NEGLIGIBLE)
        {
            terms
                .iter()
                .for_each(|&(column, weight)| sums[column as usize] += factor * f64::from(weight));
        }
        sums.extend(factors.iter().map(|factor| -factor));
    }
}

pub(super) fn retain_marked<T>(items: &mut Vec<T>, keep: &[bool]) {
    let mut keep = keep.iter();
    items.retain(|_| keep.next() == Some(&true));
}
