//! When the sweep takes over.
//!
//! Nothing tells beforehand how long the other methods will take, and they settle many maps at
//! once. So the sweep may work only half as much as they have: that is its *allowance*. The network grows
//! on a share of it, and the sweep runs when the allowance covers it. A wide map then loses at most
//! that share, and a narrow one about twice what its sweep takes. Work is counted and never
//! timed, so a map takes the same course on every machine.

use super::network::Network;
use super::pairs::Pairs;
use super::{Sweep, TooLarge};
use crate::legs::Legs;
use crate::order::{self, Tour};
use grid_core::internal::search::Checkpoint;
use std::ops::ControlFlow::{self, Continue};

/// The network may take the allowance over this.
const NETWORK_SHARE_DIVISOR: u64 = 8;
/// The allowance begins with half of a typical proof's work, but for no more stops than this, so
/// that better routes are not held up.
const MOST_STOPS_FOR_HEAD_START: usize = 200;
/// Branch-and-cut on more stops than this needs the sweep's memory. So the sweep has one last try
/// before it, with an allowance of a few seconds.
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
    /// Branch-and-cut is about to begin on so many stops.
    pub fn meet_rival(&mut self, stops: usize) {
        self.is_last_try = stops > MOST_STOPS_BESIDE_A_SWEEP;
    }

    /// Does what `work` by the whole search pays for. Returns the shortest tour on the map itself,
    /// whatever the legs' table says, if the sweep has run. All stops must be connected.
    pub fn advance<B>(
        &mut self,
        work: u64,
        legs: &Legs,
        checkpoint: Checkpoint<B>,
    ) -> ControlFlow<B, Option<Tour>> {
        let head_start = order::typical_work(legs.stops().min(MOST_STOPS_FOR_HEAD_START)) / 2;
        let allowance = if self.is_last_try { LAST_ALLOWANCE } else { head_start + work / 2 };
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
