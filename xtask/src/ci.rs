//! Everything that a change must pass.

use crate::{PUZZLES, cargo, release, snapshots, succeed};
use anyhow::{Result, ensure};
use std::process::Command;

pub fn native() -> Result<()> {
    succeed(&mut cargo("fmt --all --check"))?;
    succeed(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    // One at a time, since Cargo would otherwise unite their features.
    for library in PUZZLES.into_iter().chain(["grid-core"]) {
        succeed(&mut cargo(&format!(
            "clippy --package {library} --no-default-features -- --deny warnings"
        )))?;
    }
    lint_cpp()?;
    lint_python()?;
    succeed(cargo("doc --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"))?;
    snapshots::run_within(cargo("test --workspace"), snapshots::Mode::Check)?;
    succeed(&mut cargo("test --workspace --lib --test programs -- --ignored"))?;
    for (package, example) in [("gym-tour", "pick_lists"), ("digit-jump", "doors_and_teleporters")]
    {
        succeed(&mut cargo(&format!("run --quiet --package {package} --example {example}")))?;
    }
    // The one section of the benchmark that is quick, built as the tests are. Its times mean nothing.
    succeed(&mut cargo("test --quiet --workspace --bench trips"))?;
    try_a_wheel()
}

/// Builds one, installs it as a student would, and runs its program on the sample.
fn try_a_wheel() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    release::wheel("sea-route", folder)?;
    let mut install = Command::new("python3");
    install.args(["-m", "pip", "install", "--quiet", "--no-index", "sea-route-puzzle"]);
    succeed(install.arg("--find-links").arg(folder).arg("--target").arg(folder.join("installed")))?;
    let mut program = Command::new(folder.join("installed/bin/sea-route"));
    let output = program.arg("tests/samples/sea-route/statement.in").output()?;
    ensure!(output.stdout == b"11\n12\n", "the wheel's program gave {output:?}");
    Ok(())
}

/// Windows and macOS are only compiled. WebAssembly is also run, in Node.js and in browsers.
pub fn other_targets() -> Result<()> {
    const WASM: &str = "--target wasm32-unknown-unknown";
    let clippy = |what: &str| cargo(&format!("clippy --locked {what} -- --deny warnings"));
    for target in ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"] {
        succeed(&mut clippy(&format!("--workspace --all-targets --target {target}")))?;
    }
    for library in PUZZLES {
        succeed(&mut clippy(&format!("--package {library} --no-default-features {WASM}")))?;
    }
    for mut check in [
        cargo("fmt --all --check"),
        clippy("--package bundle"),
        clippy(&format!("--package solvers --all-targets {WASM}")),
    ] {
        succeed(check.current_dir(release::PLAYGROUND))?;
    }
    release::playground()?;
    for script in ["lint", "test"] {
        succeed(Command::new("npm").args(["run", script]).current_dir(release::PLAYGROUND))?;
    }
    Ok(())
}

/// The C++ that goes into problem packages. The package tests compile it.
fn lint_cpp() -> Result<()> {
    let mut sources = vec!["crates/grid-core/src/program/problem/package/validator.cpp".to_owned()];
    for puzzle in PUZZLES {
        sources
            .extend(["solution", "slow"].map(|name| format!("crates/{puzzle}/problem/{name}.cpp")));
    }
    succeed(Command::new("clang-format").args(["--dry-run", "--Werror"]).args(&sources))?;
    succeed(Command::new("clang-tidy").arg("--quiet").args(&sources).args(["--", "-std=c++17"]))
}

/// The Python that goes into problem packages. It must also run on judges whose PyPy is old.
fn lint_python() -> Result<()> {
    let style = ["--isolated", "--no-cache", "--line-length=100", "--target-version=py39"];
    for puzzle in PUZZLES {
        let source = format!("crates/{puzzle}/problem/solution.py");
        succeed(Command::new("ruff").args(["format", "--check", &source]).args(style))?;
        succeed(
            Command::new("ruff").args(["check", "--select=E,F,W,B,I,UP", &source]).args(style),
        )?;
        succeed(Command::new("mypy").args(["--strict", "--cache-dir=target/mypy", &source]))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    /// A package holds only what is in its own folder, and links do not survive on Windows.
    #[test]
    fn each_crate_has_a_copy_of_the_licence() {
        let root = crate::root().unwrap();
        let licence = fs::read(root.join("LICENSE")).unwrap();
        for name in crate::PUZZLES.into_iter().chain(["grid-core"]) {
            assert_eq!(fs::read(root.join("crates").join(name).join("LICENSE")).unwrap(), licence);
        }
    }
}
