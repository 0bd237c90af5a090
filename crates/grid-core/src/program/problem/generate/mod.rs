//! Making test maps.
//!
//! `gen` promises the same maps for the same seed and family in every release. So whatever
//! `random`, `walls`, `place` and `family` draw, and the order in which they draw it, is frozen;
//! a new kind of map is a new family.

mod family;
mod longest;
mod place;
mod random;
mod suite;
mod walls;

pub use family::{Family, Request, hunt};
pub(crate) use family::{Wish, common_families};
pub use random::Random;
pub use suite::OwnTest;
pub(crate) use suite::{Case, Oracle, suite};
pub use walls::Walls;
