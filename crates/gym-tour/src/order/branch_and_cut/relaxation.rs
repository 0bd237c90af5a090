//! The linear program that stands in for the tours: its edges, its rows and a pool of idle cuts.

use super::constraint::{Constraint, Edge, Range};
use super::proof::Proof;
use super::simplex::{Matrix, Simplex, Status, Variable, retain_marked};
use grid_core::internal::search::Checkpoint;
use itertools::Itertools;
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};
use std::rc::Rc;

/// Rounds that a row may have a dual of 0 before it moves to the pool. Few rows keep pivots cheap.
const PATIENCE: u32 = 2;
/// The whole pool is checked in every round, so the oldest cuts are dropped.
const POOL_SIZE: usize = 1000;
/// The most cuts among the rows, and the most terms in them or in the pool. These keep a proof for
/// 1,000 stops within 300 MB.
const MOST_CUTS: usize = 700;
pub(super) const MOST_TERMS: usize = 1_500_000;
/// A cut comes back from the pool when it is violated by this much.
const LEAST_VIOLATION: f64 = 0.01;
/// Lengths are perturbed by about this, to break the ties that would stall the simplex method.
const PERTURBATION: f64 = 1e-4;
/// A solve that takes more pivots than this for each row is probably cycling.
const PIVOTS_PER_ROW: usize = 10;
/// Dropping edges renumbers every cut, so it waits until `edges / RENUMBER_FOR_ONE_IN` can go.
const RENUMBER_FOR_ONE_IN: usize = 10;

/// How often one edge is used in one node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Decision {
    pub edge: usize,
    pub uses: i32,
}

pub(super) struct Relaxation {
    pub stops: usize,
    pub edges: Vec<Edge>,
    /// The degree constraints come first.
    rows: Vec<Row>,
    pool: VecDeque<Rc<Constraint>>,
    matrix: Matrix,
    simplex: Simplex,
}

struct Row {
    cut: Rc<Constraint>,
    idle_rounds: u32,
}

impl Relaxation {
    pub fn new<B>(
        stops: usize,
        edges: Vec<Edge>,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Self> {
        // The golden ratio spreads the discounts evenly. Proofs use the true lengths.
        let discount = |number: usize| {
            PERTURBATION * (1.0 + (number as f64).powi(2) * 0.618_033_988_749_895 % 1.0)
        };
        let costs =
            edges.iter().enumerate().map(|(number, edge)| edge.length as f64 - discount(number));
        let mut matrix = Matrix { costs: costs.collect(), ..Matrix::default() };
        matrix.transpose();
        let mut simplex = Simplex::default();
        simplex.variables.extend(edges.iter().map(|edge| Variable::new(edge.uses.clone(), false)));
        let mut relaxation =
            Self { stops, edges, rows: Vec::new(), pool: VecDeque::new(), matrix, simplex };
        for degree in Constraint::degrees(&relaxation.edges, stops) {
            relaxation.add(Rc::new(degree));
            checkpoint(relaxation.edges.len() as u64 / 2)?;
        }
        Continue(relaxation)
    }

    /// Whether more cuts would take too much memory.
    pub fn is_full(&self) -> bool {
        let terms: usize = self.rows[self.stops..].iter().map(|row| row.cut.terms.len()).sum();
        terms > MOST_TERMS || self.rows.len() > self.stops + MOST_CUTS
    }

    pub fn objective(&self) -> f64 {
        self.simplex.objective
    }

    /// How much of each edge the solution uses.
    pub fn values(&self) -> Vec<f64> {
        self.simplex.variables[..self.edges.len()].iter().map(|variable| variable.value).collect()
    }

    /// How often each edge may be used under the present decisions.
    pub fn uses(&self) -> impl Iterator<Item = Range> {
        self.simplex.variables[..self.edges.len()].iter().map(|variable| variable.range.clone())
    }

    pub fn constraints(&self) -> impl Iterator<Item = &Constraint> {
        self.rows.iter().map(|row| &*row.cut)
    }

    /// Makes `cut` a row, unless it is one.
    pub fn add(&mut self, cut: Rc<Constraint>) {
        if self.rows.iter().any(|row| row.cut == cut) {
            return;
        }
        let terms = float_terms(&cut);
        self.simplex.add_row(&terms, cut.range.clone());
        self.matrix.add_row(terms);
        self.rows.push(Row { cut, idle_rounds: 0 });
    }

    /// Takes from the pool up to `most` cuts that `values` violate.
    pub fn violated_in_pool(&mut self, values: &[f64], most: usize) -> Vec<Rc<Constraint>> {
        let mut violated = Vec::new();
        self.pool.retain(|cut| {
            let is_taken = violated.len() < most && cut.slack(values) < -LEAST_VIOLATION;
            violated.extend(is_taken.then(|| Rc::clone(cut)));
            !is_taken
        });
        violated
    }

    /// Undoes all decisions and makes these.
    pub fn decide(&mut self, decisions: &[Decision]) {
        for (variable, edge) in self.simplex.variables.iter_mut().zip(&self.edges) {
            variable.range = edge.uses.clone();
        }
        for &Decision { edge, uses } in decisions {
            self.simplex.variables[edge].range = uses..=uses;
        }
        self.simplex.refresh(&self.matrix);
    }

    /// The objective a few pivots after one more decision on something fractional, up to `cutoff`.
    pub fn try_out<B>(
        &self,
        Decision { edge, uses }: Decision,
        cutoff: f64,
        pivots: usize,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, f64> {
        let mut trial = self.simplex.clone();
        trial.variables[edge].range = uses..=uses;
        match trial.solve(&self.matrix, cutoff, pivots, checkpoint)? {
            Status::CutOff(_) => Continue(cutoff),
            _ => Continue(trial.objective),
        }
    }

    /// Pivots for a bounded time. Returns what is then proven, and whether the solution is optimal.
    pub fn solve<B>(
        &mut self,
        cutoff: f64,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, (Proof, bool)> {
        let status = self.simplex.solve(
            &self.matrix,
            cutoff,
            PIVOTS_PER_ROW * self.rows.len(),
            checkpoint,
        )?;
        let is_optimal = status == Status::Optimal;
        let duals = if let Status::CutOff(duals) = status {
            duals
        } else {
            self.simplex.duals(&self.matrix)
        };
        let proof = Proof::new(&self.edges, self.uses(), self.constraints().zip(duals));
        Continue((proof, is_optimal))
    }

    /// Moves rows that have long been idle to the pool.
    pub fn retire_idle_rows(&mut self) {
        let mut keep = vec![true; self.edges.len() + self.stops];
        for (row, variable) in
            self.rows[self.stops..].iter_mut().zip(&self.simplex.variables[keep.len()..])
        {
            row.idle_rounds = if variable.is_basic { row.idle_rounds + 1 } else { 0 };
            keep.push(row.idle_rounds < PATIENCE);
            if row.idle_rounds == PATIENCE {
                self.pool.push_front(Rc::clone(&row.cut));
            }
        }
        self.pool.truncate(POOL_SIZE);
        let mut terms = 0;
        self.pool.retain(|cut| {
            terms += cut.terms.len();
            terms <= MOST_TERMS
        });
        if keep.contains(&false) {
            self.simplex.retain(&keep);
            retain_marked(&mut self.rows, &keep[self.edges.len()..]);
            retain_marked(&mut self.matrix.rows, &keep[self.edges.len()..]);
            self.matrix.transpose();
        }
    }

    /// Fixes for good the edges that `proof` settles for tours of at most `target`, and drops the
    /// unused ones. It renumbers the edges, so it is only for before any decision is made.
    pub fn fix_edges(&mut self, proof: &Proof, target: u64) {
        let mut keep = vec![true; self.simplex.variables.len()];
        for (number, (edge, variable)) in
            self.edges.iter_mut().zip(&mut self.simplex.variables).enumerate()
        {
            let forced = proof
                .forced_use(number, target)
                .filter(|_| edge.uses == (0..=1) && !variable.is_basic);
            if let Some(uses) = forced.filter(|&uses| f64::from(uses) == variable.value) {
                edge.uses = uses..=uses;
                variable.range = uses..=uses;
            }
            keep[number] = edge.uses != (0..=0) || variable.is_basic;
        }
        if RENUMBER_FOR_ONE_IN * keep.iter().filter(|&&stays| !stays).count() < self.edges.len() {
            return;
        }
        let mut kept = 0..;
        let numbers =
            keep.iter().map(|&stays| if stays { kept.next() } else { None }).collect_vec();
        for cut in self.rows.iter_mut().map(|row| &mut row.cut).chain(&mut self.pool) {
            *cut = Rc::new(cut.renumbered(&numbers));
        }
        self.simplex.retain(&keep);
        retain_marked(&mut self.edges, &keep);
        retain_marked(&mut self.matrix.costs, &keep);
        self.matrix.rows = self.constraints().map(float_terms).collect();
        self.matrix.transpose();
    }
}

fn float_terms(cut: &Constraint) -> Vec<(u32, f32)> {
    cut.terms.iter().map(|&(edge, weight)| (edge, weight as f32)).collect()
}
