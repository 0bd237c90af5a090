//! Branch-and-cut, which proves a tour best or finds a better one.
//!
//! Let each edge be used by any fraction from 0 to 1, with a total of 2 at each stop. The least
//! length of this linear [`relaxation`] is a lower bound on every tour. [`cuts`] are constraints
//! that all tours obey but the fractional solution does not; adding them raises the bound. When
//! that no longer pays, [`branching`] divides the tours into two nodes, each with a relaxation of
//! its own. A node is discarded once its bound shows that it holds no tour shorter than the best.
//!
//! The invariant is that if any tour beats the best, one such tour is in an open node. Floating
//! point cannot break it, since every bound that discards anything comes from [`proof`], in
//! integers. The worst case is exponential; most maps are settled at the root.

mod branching;
mod constraint;
mod cuts;
mod open_nodes;
mod proof;
mod relaxation;
mod simplex;
#[cfg(test)]
mod tests;

use super::local_search::LocalSearch;
use super::table::{Table, Tour};
use super::tree_bound::Tree;
use constraint::Edge;
use itertools::Itertools;
use open_nodes::{Node, OpenNodes};
use relaxation::{Decision, Relaxation};
use std::ops::ControlFlow::{self, Continue};

/// Cutting has stalled when this many rounds close less than [`STALLED_SHARE`] of the gap that is
/// left. The root gets longer, since every node inherits its cuts and fixed edges.
const ROOT_PATIENCE: usize = 16;
const NODE_PATIENCE: usize = 4;
const STALLED_SHARE: f64 = 0.02;
/// At the root, a better tour is sought at this interval, since it lets more edges be fixed.
const ROUNDS_PER_TOUR: usize = 8;
/// Nodes are many, so each gets only a short local search.
const NODE_KICKS: usize = 10;
/// With more stops than this, it pays to rule out legs by a tree's bound before the first pivot.
const MOST_STOPS_WITH_ALL_LEGS: usize = 100;
/// The simplex method runs this far past the bound that is needed, to leave room for rounding.
const CUTOFF_MARGIN: f64 = 0.01;
/// An edge that the solution uses less than this is no hint for a tour.
const LEAST_HINT: f64 = 0.01;

/// How the search stands.
#[derive(Clone, Copy)]
pub(crate) struct News<'a> {
    /// Elementary operations since the news before.
    pub work: u64,
    /// No tour is shorter.
    pub bound: u64,
    pub best: &'a Tour,
}

type Monitor<'a, B> = &'a mut dyn FnMut(News) -> ControlFlow<B>;

/// The shortest tour of four stops or more, starting from a good one. Any two tours' lengths must
/// differ by a multiple of `granularity`.
pub(crate) fn shortest<B>(
    table: &Table,
    granularity: u64,
    best: Tour,
    monitor: Monitor<B>,
) -> ControlFlow<B, Tour> {
    let mut standing = Standing { best, bound: 0, granularity, monitor };
    standing.spend(0)?;
    let mut legs = (0..table.stops()).array_combinations().collect_vec();
    if table.stops() > MOST_STOPS_WITH_ALL_LEGS {
        let tree = Tree::ascend(table, standing.best.length, |work, _| standing.spend(work))?;
        if standing.is_hopeless(tree.bound()) {
            return Continue(standing.best);
        }
        standing.bound = tree.bound();
        legs = tree.possible_legs(table, standing.target());
    }
    let mut search = BranchAndCut {
        relaxation: Relaxation::new(table.stops(), Edge::of(table, legs), &mut |work| {
            standing.spend(work)
        })?,
        local_search: LocalSearch::new(table.clone(), &mut |work| standing.spend(work))?,
        open_nodes: OpenNodes::default(),
        standing,
    };
    search.open_nodes.push(Node { decisions: Vec::new(), bound: search.standing.bound });
    while let Some(node) = search.open_nodes.pop() {
        search.explore(node)?;
    }
    Continue(search.standing.best)
}

struct BranchAndCut<'a, B> {
    relaxation: Relaxation,
    local_search: LocalSearch,
    open_nodes: OpenNodes,
    standing: Standing<'a, B>,
}

/// The best tour and the bound, and who hears of them.
struct Standing<'a, B> {
    best: Tour,
    /// No tour that beats the best is shorter.
    bound: u64,
    granularity: u64,
    monitor: Monitor<'a, B>,
}

impl<B> Standing<'_, B> {
    /// The longest that a better tour can be.
    fn target(&self) -> u64 {
        self.best.length.saturating_sub(self.granularity)
    }

    fn is_hopeless(&self, bound: u64) -> bool {
        bound.saturating_add(self.granularity) > self.best.length
    }

    /// The objective past which a proof should succeed.
    fn cutoff(&self) -> f64 {
        self.target() as f64 + CUTOFF_MARGIN
    }

    fn spend(&mut self, work: u64) -> ControlFlow<B> {
        // The bound rounds up to a length that a tour can have.
        let gap = self.best.length.saturating_sub(self.bound) / self.granularity * self.granularity;
        (self.monitor)(News { work, bound: self.best.length - gap, best: &self.best })
    }
}

impl<B> BranchAndCut<'_, B> {
    /// Discards a node, or opens its two halves.
    fn explore(&mut self, mut node: Node) -> ControlFlow<B> {
        if self.standing.is_hopeless(node.bound) {
            return Continue(());
        }
        self.tighten(&mut node)?;
        if self.standing.is_hopeless(node.bound) {
            return Continue(());
        }
        let is_root = node.decisions.is_empty();
        self.seek_tour(if is_root { self.relaxation.stops } else { NODE_KICKS })?;
        if self.standing.is_hopeless(node.bound) {
            return Continue(());
        }
        let cutoff = self.standing.cutoff();
        let checkpoint = &mut |work| self.standing.spend(work);
        let Some(edge) = branching::choose(&self.relaxation, cutoff, checkpoint)? else {
            return Continue(());
        };
        for uses in [0, 1] {
            let decisions = [&node.decisions[..], &[Decision { edge, uses }]].concat();
            self.open_nodes.push(Node { decisions, bound: node.bound });
        }
        Continue(())
    }

    /// The cutting-plane method: raises a node's bound until it is hopeless or no cut is found.
    fn tighten(&mut self, node: &mut Node) -> ControlFlow<B> {
        self.relaxation.decide(&node.decisions);
        let is_root = node.decisions.is_empty();
        let patience = if is_root { ROOT_PATIENCE } else { NODE_PATIENCE };
        let mut objectives = Vec::new();
        loop {
            let cutoff = self.standing.cutoff();
            let (proof, is_optimal) =
                self.relaxation.solve(cutoff, &mut |work| self.standing.spend(work))?;
            node.bound = node.bound.max(proof.bound());
            self.standing.bound = node.bound.min(self.open_nodes.least_bound());
            if self.standing.is_hopeless(node.bound) || !is_optimal {
                return Continue(());
            }
            if is_root {
                self.relaxation.fix_edges(&proof, self.standing.target());
            }
            objectives.push(self.relaxation.objective());
            if is_root && objectives.len() % ROUNDS_PER_TOUR == 0 {
                self.seek_tour(self.relaxation.stops / 4)?;
            }
            let has_stalled = self.has_stalled(&objectives, patience);
            let checkpoint = &mut |work| self.standing.spend(work);
            let cuts = cuts::separate(&mut self.relaxation, has_stalled, checkpoint)?;
            if cuts.is_empty() {
                return Continue(());
            }
            self.relaxation.retire_idle_rows();
            if self.relaxation.is_full() {
                return Continue(());
            }
            for cut in cuts {
                self.relaxation.add(cut);
            }
        }
    }

    fn has_stalled(&self, objectives: &[f64], rounds: usize) -> bool {
        let mut latest_first = objectives.iter().rev();
        let pair = latest_first.next().zip(latest_first.nth(rounds - 1));
        let cutoff = self.standing.cutoff();
        pair.is_some_and(|(now, before)| now - before < STALLED_SHARE * (cutoff - now))
    }

    /// Looks for a better tour near the solution. If that is itself a tour, it is found; and so is
    /// the only tour of a node whose edges are all decided.
    fn seek_tour(&mut self, kicks: usize) -> ControlFlow<B> {
        let values = self.relaxation.values().into_iter().zip(self.relaxation.uses());
        let shares = values
            .map(|(value, uses)| value.max(f64::from(*uses.start())).min(f64::from(*uses.end())));
        let most_used_first = shares
            .zip(&self.relaxation.edges)
            .filter(|(share, _)| *share > LEAST_HINT)
            .sorted_by(|a, b| b.0.total_cmp(&a.0))
            .map(|(_, edge)| edge.ends);
        let checkpoint = &mut |work| self.standing.spend(work);
        self.local_search.begin(most_used_first, checkpoint)?;
        self.local_search.kick(kicks, checkpoint)?;
        if self.local_search.length() < self.standing.best.length {
            self.standing.best = self.local_search.tour();
        }
        Continue(())
    }
}
