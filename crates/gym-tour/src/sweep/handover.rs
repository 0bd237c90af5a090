//! When the sweep takes over.
//!
//! The sweep's work is known before it runs. That of the other methods is not, and they often
//! finish at once. So the sweep waits until its work fits in an allowance that grows with theirs:
//!
//! ```text
//!     allowance = (a typical branch-and-cut proof's work + the search's work so far) / 2
//! ```
//!
//! Meanwhile an eighth of the allowance may go into building its network. A wide map, where the
//! sweep never runs, loses only that eighth. A narrow one waits about twice as long as its sweep
//! takes. Work is counted and never timed, so a map takes the same course on every machine.

use super::network::Network;
use super::pairs::Pairs;
use super::{Sweep, TooLarge};
use crate::legs::Legs;
use crate::order::{self, Tour};
use grid_core::internal::search::Checkpoint;
use std::ops::ControlFlow::{self, Continue};

/// The other methods often finish first, so the sweep waits for this many times its own work.
const WAIT_PER_SWEEP: u64 = 2;
/// Building the network may take `allowance / NETWORK_SHARE_DIVISOR`.
const NETWORK_SHARE_DIVISOR: u64 = 8;
/// The allowance's typical proof is for at most this many stops. A larger head start would hold up
/// the search for better routes.
const MOST_STOPS_FOR_HEAD_START: usize = 200;
/// With more stops, branch-and-cut and the sweep do not both fit in 300 MB. So the sweep has one
/// last try before branch-and-cut begins, with an allowance of a few seconds.
const MOST_STOPS_BESIDE_A_SWEEP: usize = 300;
const LAST_ALLOWANCE: u64 = 4_000_000_000;

#[derive(Default)]
pub(crate) struct Handover {
    stage: Stage,
    /// The quickest sweep that is known.
    sweep: Option<Sweep>,
    is_last_try: bool,
}

/// The whole floor is tried as the network, and then only what the pairs of stops need of it.
#[derive(Default)]
enum Stage {
    #[default]
    NotBegun,
    FloorTried,
    Growing(Box<Pairs>),
    Done,
}

impl Handover {
    /// Branch-and-cut is about to begin, on a table of `stops`.
    pub fn meet_rival(&mut self, stops: usize) {
        self.is_last_try = stops > MOST_STOPS_BESIDE_A_SWEEP;
    }

    /// Builds and sweeps as far as the allowance goes, given the whole search's `work` so far. If the
    /// sweep runs, returns the shortest tour on the map itself. All stops must be connected.
    pub fn advance<B>(
        &mut self,
        work: u64,
        legs: &Legs,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Option<Tour>> {
        let waited = work + order::typical_work(legs.stops().min(MOST_STOPS_FOR_HEAD_START));
        let allowance = if self.is_last_try { LAST_ALLOWANCE } else { waited / WAIT_PER_SWEEP };
        loop {
            if let Some(sweep) = self.sweep.take_if(|sweep| sweep.work() <= allowance)
                && let Ok(tour) = sweep.run(checkpoint)?
            {
                return Continue(Some(tour));
            }
            if !self.build(allowance / NETWORK_SHARE_DIVISOR, legs, checkpoint)? {
                break;
            }
        }
        if self.is_last_try {
            *self = Self { stage: Stage::Done, ..Self::default() };
        }
        Continue(None)
    }

    /// Takes one step toward a network, if `share` covers that. Returns whether it did.
    fn build<B>(
        &mut self,
        share: u64,
        legs: &Legs,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, bool> {
        // Finding the lattice reads every tile.
        let tiles = legs.open().tiles().len() as u64;
        match &mut self.stage {
            Stage::NotBegun if share >= tiles => {
                if let Ok(floor) = Network::whole_floor(legs, share) {
                    self.consider(Sweep::new(&floor, legs, checkpoint)?);
                }
                self.stage = Stage::FloorTried;
            }
            Stage::FloorTried if share >= tiles + Pairs::least_work(legs) => {
                self.stage = Stage::Growing(Box::new(Pairs::new(legs, checkpoint)?));
            }
            Stage::Growing(pairs) if !pairs.is_complete() && share >= pairs.work => {
                if let Err(TooLarge) = pairs.grow(legs, checkpoint)? {
                    self.stage = Stage::Done;
                }
            }
            Stage::Growing(pairs) if pairs.is_complete() => {
                let sweep = Sweep::new(&pairs.network, legs, checkpoint)?;
                self.consider(sweep);
                self.stage = Stage::Done;
            }
            _ => return Continue(false),
        }
        Continue(true)
    }

    fn consider(&mut self, sweep: Option<Sweep>) {
        self.sweep = self.sweep.take().into_iter().chain(sweep).min_by_key(Sweep::work);
    }
}
