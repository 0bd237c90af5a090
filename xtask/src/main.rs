//! `cargo xtask`: the workspace's own commands.

#![expect(clippy::print_stdout, reason = "a developer's tool, whose job is to print")]

mod bench;
mod ci;
mod notices;
mod release;
mod snapshots;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const PUZZLES: [&str; 3] = ["gym-tour", "digit-jump", "sea-route"];
const USAGE: &str = "usage: cargo xtask COMMAND
  snapshots [--check]
  bench [maps | shapes | tours | deadlines | trips]
  playground
  wheels
  ci [targets]";

fn main() -> Result<()> {
    env::set_current_dir(root()?)?;
    let arguments = env::args().skip(1).collect_vec();
    match arguments.iter().map(String::as_str).collect_vec()[..] {
        ["snapshots"] => snapshots::run(snapshots::Mode::Write),
        ["snapshots", "--check"] => snapshots::run(snapshots::Mode::Check),
        ["bench"] => {
            for section in
                [bench::maps, bench::shapes, bench::tours, bench::deadlines, bench::trips]
            {
                section()?;
                println!();
            }
            Ok(())
        }
        ["bench", "maps"] => bench::maps(),
        ["bench", "shapes"] => bench::shapes(),
        ["bench", "tours"] => bench::tours(),
        ["bench", "deadlines"] => bench::deadlines(),
        ["bench", "trips"] => bench::trips(),
        ["playground"] => release::playground(),
        ["wheels"] => release::wheels(),
        ["ci"] => ci::native(),
        ["ci", "targets"] => ci::other_targets(),
        _ => bail!(USAGE),
    }
}

fn root() -> Result<PathBuf> {
    let own_folder = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    Ok(Path::new(&own_folder).parent().context("xtask is in the workspace")?.to_owned())
}

fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments.split(' '));
    command
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}
