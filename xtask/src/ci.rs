//! Everything that a change must pass.

use crate::{PUZZLES, cargo, snapshots, succeed};
use anyhow::Result;

pub fn run() -> Result<()> {
    succeed(&mut cargo("fmt --all --check"))?;
    succeed(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    // One at a time, since Cargo would otherwise unite their features.
    for library in PUZZLES.into_iter().chain(["grid-core"]) {
        succeed(&mut cargo(&format!(
            "clippy --package {library} --no-default-features -- --deny warnings"
        )))?;
    }
    succeed(cargo("doc --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"))?;
    succeed(&mut cargo("test --workspace"))?;
    snapshots::run(snapshots::Mode::Check)
}
