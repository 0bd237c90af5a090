//! What is handed to people who have no Rust: the playground, and Python wheels of the programs.

use crate::{PUZZLES, cargo, notices, root, succeed};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use std::process::Command;

pub const PLAYGROUND: &str = "docs/playground";

/// The playground is a workspace of its own, with a program that builds it.
pub fn playground() -> Result<()> {
    let notices = notices::of("solvers", PLAYGROUND, "--target wasm32-unknown-unknown")?;
    fs::create_dir_all(format!("{PLAYGROUND}/generated"))?;
    fs::write(format!("{PLAYGROUND}/generated/NOTICES.txt"), notices)?;
    let page = root()?.join("target").join("playground").join("index.html");
    succeed(cargo("run --quiet --locked --package bundle --").arg(page).current_dir(PLAYGROUND))
}

/// For the system that it runs on, in `target/wheels`.
pub fn wheels() -> Result<()> {
    PUZZLES.into_iter().try_for_each(|puzzle| wheel(puzzle, Path::new("target/wheels")))
}

pub fn wheel(puzzle: &str, folder: &Path) -> Result<()> {
    fs::write(format!("crates/{puzzle}/NOTICES.txt"), notices::of(puzzle, ".", "")?)?;
    let mut maturin = Command::new("maturin");
    maturin.args(["build", "--release", "--locked", "--out"]).arg(folder);
    maturin.args(["--manifest-path", &format!("crates/{puzzle}/Cargo.toml")]);
    if cfg!(target_os = "linux") {
        // Zig links against glibc 2.17, whatever this system has.
        maturin.args(["--zig", "--compatibility", "manylinux2014"]);
    }
    succeed(&mut maturin)
        .context("wheels need `pip install 'maturin[zig]'` in an active virtual environment")
}
