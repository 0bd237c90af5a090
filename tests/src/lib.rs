//! What the tests and the benchmark measure the product against. None of it uses the product's code.

pub mod board;
pub mod layouts;
pub mod lines;
pub mod programs;
pub mod reference;
pub mod shapes;
pub mod with_pathfinding;

/// The manual's examples run as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/libraries.md")]
struct Manual;
