//! Telling the user how things stand, and why they ended early. Commands and judging both do.

pub mod failure;
pub mod interruption;
pub mod status;
