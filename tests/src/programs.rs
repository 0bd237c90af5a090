//! Building and running the real programs.

use crate::board::Puzzle;
use escargot::CargoBuild;
use escargot::format::Message;
use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, thread};

static PROGRAMS: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(build_programs);

/// Cargo names the binaries only of the package under test, so this asks it for the others, in the
/// tests' own profile. Naming a test too makes it choose the features that `cargo test --workspace`
/// does, so that it reuses that build.
///
/// `--bins` would build `xtask` too, with those features. It may be running these tests, and Windows
/// does not let a running program be replaced.
fn build_programs() -> HashMap<String, PathBuf> {
    let build = CargoBuild::new().manifest_path(folder().join("Cargo.toml")).current_release();
    let bins = Puzzle::ALL.map(|puzzle| format!("--bin={}", puzzle.name()));
    let messages = build.args(["--workspace", "--test", "snapshots"]).args(bins).exec();
    let mut programs = HashMap::new();
    for message in messages.expect("Cargo starts") {
        let message = message.expect("the programs build");
        if let Ok(Message::CompilerArtifact(artifact)) = message.decode()
            && let Some(path) = artifact.executable
        {
            programs.insert(artifact.target.name.into_owned(), path.into_owned());
        }
    }
    assert!(!programs.contains_key("xtask"), "the tests have replaced xtask");
    programs
}

/// The `tests` folder.
pub fn folder() -> PathBuf {
    // As Cargo sets it for this run, since a shared target folder may hold another checkout's build.
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()).into()
}

pub fn samples(puzzle: Puzzle) -> PathBuf {
    folder().join("samples").join(puzzle.name())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// The puzzle's program, in its folder of samples, with every stream piped.
pub fn command(puzzle: Puzzle) -> Command {
    let mut command = Command::new(&PROGRAMS[puzzle.name()]);
    command
        .current_dir(samples(puzzle))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    for variable in ["CLICOLOR_FORCE", "NO_COLOR", "COLUMNS", "RUST_BACKTRACE"] {
        command.env_remove(variable);
    }
    command
}

pub fn run(puzzle: Puzzle, arguments: &[&str], stdin: impl AsRef<[u8]>) -> Ran {
    feed(command(puzzle).args(arguments), stdin.as_ref())
}

pub fn feed(command: &mut Command, stdin: &[u8]) -> Ran {
    let mut child = command.spawn().expect("the program starts");
    let mut pipe = child.stdin.take().expect("stdin is piped");
    let output = thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || _ = pipe.write_all(stdin));
        child.wait_with_output().expect("the program ends")
    });
    let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The families that `gen --help` lists.
pub fn families(puzzle: Puzzle) -> Vec<String> {
    let help = run(puzzle, &["gen", "--help"], "").stdout;
    let names = help.lines().filter_map(|line| line.trim().strip_prefix("- ")?.split_once(':'));
    let families: Vec<String> = names.map(|(name, _)| name.to_owned()).collect();
    assert!(families.len() > 10, "{help}");
    families
}
