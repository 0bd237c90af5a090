//! A file for each command. No command uses another.

pub(super) mod generate;
pub(super) mod solve;
pub(super) mod stress;
pub(super) mod suite;
pub(super) mod validate;
