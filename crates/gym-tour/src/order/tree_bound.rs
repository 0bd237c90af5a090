//! Lower bounds from spanning trees, after Held and Karp (1970).
//!
//! A tour is a tree that spans all stops but the last, and one more leg to that. So none is shorter
//! than the least such tree. A *penalty* on each leg at some stop adds the same to every tour, but
//! changes which tree is least. Raising the penalties where the tree forks, and lowering them at its
//! leaves, makes it more like a tour, and usually brings the bound within a few percent.

use super::table::{Table, Tour};
use itertools::Itertools;
use std::ops::ControlFlow::{self, Continue};

/// One unit of length, in fixed point.
const UNIT: i64 = 1 << 10;
/// The subgradient step is halved after this many rounds with no better bound.
const PATIENCE: usize = 10;
/// The ascent ends after this many halvings, or this many rounds.
const HALVINGS: usize = 8;
const MOST_ROUNDS: usize = 400;

/// The least tree under some penalties.
pub(crate) struct Tree {
    penalties: Vec<i64>,
    /// Each stop but the first, after the stop that it hangs from. The last stop comes last.
    branches: Vec<Branch>,
    /// The bound, in fixed point.
    length: i64,
}

#[derive(Clone, Copy)]
struct Branch {
    stop: usize,
    parent: usize,
    length: i64,
}

impl Tree {
    /// With no penalties.
    pub fn plain(table: &Table) -> Self {
        Self::new(table, vec![0; table.stops()])
    }

    /// No tour is shorter.
    pub fn bound(&self) -> u64 {
        (self.length.max(0) as u64).div_ceil(UNIT as u64)
    }

    /// The stops as a walk round the tree first comes to them. It leaves for last the branch that
    /// saves most by not being walked back.
    pub fn walk_round(&self, table: &Table) -> Tour {
        let last = table.stops() - 1;
        let mut depths = vec![0; last];
        let mut parents = vec![0; last];
        let mut children = vec![Vec::new(); last];
        for &Branch { stop, parent, .. } in &self.branches[..last - 1] {
            depths[stop] = depths[parent] + table.get(parent, stop);
            parents[stop] = parent;
            children[parent].push(stop);
        }
        let saving = |&stop: &usize| depths[stop] - table.get(stop, last);
        let mut on_spine = (0..last).max_by_key(saving).unwrap_or(0);
        while on_spine != 0 {
            children[parents[on_spine]].sort_by_key(|&child| child == on_spine);
            on_spine = parents[on_spine];
        }
        let mut stops = Vec::new();
        let mut waiting = vec![last, 0];
        while let Some(stop) = waiting.pop() {
            stops.push(stop);
            waiting.extend(children.get(stop).into_iter().flatten().rev());
        }
        table.tour(stops)
    }

    /// Subgradient ascent toward `target`, a known tour's length. Returns the best tree.
    /// `monitor` hears of each round's work, and of its tree's bound.
    pub fn ascend<B>(
        table: &Table,
        target: u64,
        mut monitor: impl FnMut(u64, u64) -> ControlFlow<B>,
    ) -> ControlFlow<B, Self> {
        let mut tree = Self::plain(table);
        let mut best = (tree.length, tree.penalties.clone());
        let mut halvings = 0;
        let mut idle_rounds = 0;
        let mut heading = vec![0.0; table.stops()];
        for _ in 0..MOST_ROUNDS {
            let excess = tree.excess_degrees();
            if halvings == HALVINGS || tree.bound() >= target || excess.iter().all(|&by| by == 0) {
                break;
            }
            // Half of the last heading is kept, or the penalties would zigzag.
            for (heading, &excess) in heading.iter_mut().zip(&excess) {
                *heading = *heading / 2.0 + excess as f64;
            }
            let norm: f64 = heading.iter().map(|heading| heading * heading).sum();
            let step = ((target as i64 * UNIT - best.0) >> halvings) as f64 / norm.max(1.0);
            let moved = tree.penalties.iter().zip(&heading);
            tree = Self::new(table, moved.map(|(old, by)| old + (by * step) as i64).collect());
            monitor(table.stops().pow(2) as u64, tree.bound())?;
            idle_rounds += 1;
            if tree.length > best.0 {
                best = (tree.length, tree.penalties.clone());
                idle_rounds = 0;
            } else if idle_rounds % PATIENCE == 0 {
                halvings += 1;
            }
        }
        Continue(Self::new(table, best.1))
    }

    /// The legs that a tour of at most `target` may have, each with its lower stop first.
    ///
    /// The least tree with some leg has it in place of the longest branch on the way between its
    /// ends. If even that tree is too long, so is every tour with that leg.
    pub(super) fn possible_legs(&self, table: &Table, target: u64) -> Vec<[usize; 2]> {
        let last = table.stops() - 1;
        let room = target as i64 * UNIT - self.length;
        let mut longest_between = vec![vec![i64::MIN; table.stops()]; table.stops()];
        let mut earlier = vec![0];
        let mut legs = Vec::new();
        for &Branch { stop, parent, length } in &self.branches {
            for &other in &earlier {
                let longest =
                    if stop == last { length } else { length.max(longest_between[parent][other]) };
                longest_between[stop][other] = longest;
                longest_between[other][stop] = longest;
                if penalised(table, &self.penalties, stop, other) - longest <= room {
                    legs.push([stop.min(other), stop.max(other)]);
                }
            }
            earlier.push(stop);
        }
        legs
    }

    /// Prim's algorithm.
    fn new(table: &Table, penalties: Vec<i64>) -> Self {
        let last = table.stops() - 1;
        let branch = |parent, stop| Branch {
            stop,
            parent,
            length: penalised(table, &penalties, parent, stop),
        };
        let mut waiting = (1..last).map(|stop| branch(0, stop)).collect_vec();
        let mut branches = Vec::with_capacity(last);
        let mut newest = 0;
        while !waiting.is_empty() {
            let mut shortest = (i64::MAX, 0);
            for (place, known) in waiting.iter_mut().enumerate() {
                let offered = branch(newest, known.stop);
                if offered.length < known.length {
                    *known = offered;
                }
                if known.length < shortest.0 {
                    shortest = (known.length, place);
                }
            }
            let taken = waiting.swap_remove(shortest.1);
            newest = taken.stop;
            branches.push(taken);
        }
        // The first stop leads to the last only if there are no others.
        let last_legs = (1..last).map(|parent| branch(parent, last));
        branches.push(last_legs.min_by_key(|leg| leg.length).unwrap_or(branch(0, last)));
        let paid_by_a_tour = 2 * penalties.iter().sum::<i64>() - penalties[0] - penalties[last];
        let length = branches.iter().map(|branch| branch.length).sum::<i64>() - paid_by_a_tour;
        Self { penalties, branches, length }
    }

    /// How many more legs each stop has than it has in a tour.
    fn excess_degrees(&self) -> Vec<i64> {
        let mut excess = vec![-2; self.penalties.len()];
        excess[0] = -1;
        excess[self.penalties.len() - 1] = -1;
        for branch in &self.branches {
            excess[branch.stop] += 1;
            excess[branch.parent] += 1;
        }
        excess
    }
}

#[inline]
fn penalised(table: &Table, penalties: &[i64], a: usize, b: usize) -> i64 {
    table.get(a, b) * UNIT + penalties[a] + penalties[b]
}

#[cfg(test)]
mod tests {
    use super::Tree;
    use crate::order::fixtures::*;
    use grid_core::internal::search::to_the_end;

    #[test]
    fn no_tour_is_under_the_bound_or_has_a_leg_that_was_ruled_out() {
        let mut raised = 0;
        let mut ruled_out = 0;
        for (seed, stops) in itertools::iproduct!(0..40, 3..=8) {
            for table in [random_table(seed, stops, 100), city_table(seed, stops, 20)] {
                let best = brute_force(&table);
                let tree = to_the_end(|never| {
                    Tree::ascend(&table, best + 3, |work, bound| {
                        assert!(bound <= best);
                        never(work)
                    })
                });
                assert!((Tree::plain(&table).bound()..=best).contains(&tree.bound()));
                raised += usize::from(tree.bound() > Tree::plain(&table).bound());
                let possible = tree.possible_legs(&table, best + 3);
                ruled_out += stops * (stops - 1) / 2 - possible.len();
                for tour in all_tours(&table).filter(|tour| tour.length <= best + 3) {
                    assert!(tour.legs().all(|[a, b]| possible.contains(&[a.min(b), a.max(b)])));
                }
            }
        }
        assert!(raised > 200 && ruled_out > 1000, "{raised}, {ruled_out}");
    }
}
