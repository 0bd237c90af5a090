//! Making test maps, checking them strictly, and trying another program on them.
//!
//! `gen` promises the same maps for the same seed and family in every release. So whatever
//! `random`, `terrain`, `place` and `family` draw, and the order in which they draw it, is frozen;
//! a new kind of map is a new family.

mod child;
mod family;
mod judge;
mod place;
mod random;
mod shrink;
mod sketch;
mod strict;
mod suite;
mod terrain;
mod verdict;

pub(crate) use child::{Interrupted, Program, Run};
pub use family::{Family, Request, Wish, common_families, hunt};
pub use judge::Judge;
pub use random::Random;
pub(crate) use shrink::shrink;
pub use sketch::Sketch;
pub(crate) use sketch::to_text;
pub(crate) use strict::{Breach, check_strictly};
pub(crate) use suite::{Case, Oracle, suite};
pub use terrain::Terrain;
pub(crate) use verdict::{Expected, Fault};
