//! A puzzle as a contest problem: making its tests, judging programs on them, and packaging it.
//!
//! A [`puzzle`] states its [`limits`] and solves maps. [`generate`] draws test maps, each a
//! [`sketch`], and [`answers`] has them solved. [`judge`] tries inputs and other people's programs,
//! and [`package`] writes what an online judge needs. Nothing here knows of commands.

pub mod answers;
pub mod generate;
pub mod judge;
pub mod limits;
pub mod package;
pub mod puzzle;
pub mod sketch;
