//! The nodes that are still to be explored, in bounded memory.

use super::relaxation::Decision;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A node takes about a kilobyte.
const MOST_QUEUED: usize = 20_000;

/// The tours that obey some decisions. None of them that beats the best is shorter than `bound`.
pub(super) struct Node {
    pub decisions: Vec<Decision>,
    pub bound: u64,
}

#[derive(Default)]
pub(super) struct OpenNodes {
    /// Lowest bound first, and then the newest, whose relaxation is nearest to the present one.
    queue: BTreeMap<(u64, Reverse<u64>), Node>,
    /// What the queue has no room for goes first, depth first, which keeps it short.
    stack: Vec<Node>,
    made: u64,
}

impl OpenNodes {
    pub fn push(&mut self, node: Node) {
        self.made += 1;
        if self.queue.len() < MOST_QUEUED {
            self.queue.insert((node.bound, Reverse(self.made)), node);
        } else {
            self.stack.push(node);
        }
    }

    pub fn pop(&mut self) -> Option<Node> {
        self.stack.pop().or_else(|| Some(self.queue.pop_first()?.1))
    }

    pub fn least_bound(&self) -> u64 {
        let candidates = self.queue.values().take(1).chain(&self.stack);
        candidates.map(|node| node.bound).min().unwrap_or(u64::MAX)
    }
}
