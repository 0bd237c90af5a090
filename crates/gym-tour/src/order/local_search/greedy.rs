//! The greedy edge heuristic: take legs in turn, unless one would fork the tour or close it.

use crate::order::table::Table;
use itertools::Itertools;

/// A tour that has as many of the `preferred` legs as it can, and otherwise the shortest.
pub(super) fn join(table: &Table, preferred: impl Iterator<Item = [usize; 2]>) -> Vec<usize> {
    let stops = table.stops();
    let mut fragments = Fragments::new(stops);
    // A leg from the last stop to the first makes the tour a ring.
    fragments.try_join([0, stops - 1]);
    for leg in preferred {
        fragments.try_join(leg);
    }
    let between_ends = fragments.ends().into_iter().array_combinations();
    for leg in between_ends.sorted_by_key(|&[a, b]| table.get(a, b)) {
        fragments.try_join(leg);
    }
    fragments.close()
}

struct Fragments {
    linked: Vec<Vec<usize>>,
    /// For a stop at one end of a fragment, the stop at its other end.
    far_end: Vec<usize>,
}

impl Fragments {
    fn new(stops: usize) -> Self {
        Self { linked: vec![Vec::new(); stops], far_end: (0..stops).collect() }
    }

    fn ends(&self) -> Vec<usize> {
        self.linked.iter().positions(|others| others.len() < 2).collect()
    }

    fn try_join(&mut self, [a, b]: [usize; 2]) {
        if self.linked[a].len() == 2 || self.linked[b].len() == 2 || self.far_end[a] == b {
            return;
        }
        self.linked[a].push(b);
        self.linked[b].push(a);
        let end_a = self.far_end[a];
        let end_b = self.far_end[b];
        self.far_end[end_a] = end_b;
        self.far_end[end_b] = end_a;
    }

    /// Closes the only fragment, and lists its stops from the first to the last.
    fn close(mut self) -> Vec<usize> {
        for end in self.ends() {
            self.linked[end].push(self.far_end[end]);
        }
        let mut order = Vec::new();
        let mut before = self.linked.len() - 1;
        let mut here = 0;
        while order.len() < self.linked.len() {
            order.push(here);
            let next = self.linked[here][0] + self.linked[here][1] - before;
            before = here;
            here = next;
        }
        order
    }
}
