//! Whole-process times on seeded maps, printed as the tables of `docs/performance.md`.

mod maps;
mod tours;

pub use maps::{maps, shapes};
pub use tours::tours;

use crate::{PUZZLES, cargo, succeed};
use anyhow::{Context, Result};
use escargot::CargoBuild;
use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;
use tempfile::TempDir;
use wait4::Wait4;

/// Trips are timed inside one process, by a program of their own.
pub fn trips() -> Result<()> {
    succeed(&mut cargo("bench --quiet --package workspace-tests --bench trips"))
}

/// So are deadlines.
pub fn deadlines() -> Result<()> {
    succeed(&mut cargo("bench --quiet --package workspace-tests --bench deadlines"))
}

/// The release programs, and a folder for one input at a time.
struct Bench {
    programs: HashMap<&'static str, PathBuf>,
    folder: TempDir,
}

#[derive(Clone, Copy)]
struct Timing {
    seconds: f64,
    peak_bytes: u64,
    code: Option<i32>,
    /// A hash: a child's peak memory counts from this process's, which must stay small.
    output: u64,
}

impl Bench {
    fn new() -> Result<Self> {
        let mut programs = HashMap::new();
        let product = PUZZLES.map(|puzzle| (puzzle, puzzle));
        for (package, program) in product
            .into_iter()
            .chain(["lines", "rival", "shapes"].map(|tool| ("workspace-tests", tool)))
        {
            let built = CargoBuild::new().release().package(package).bin(program).run()?;
            programs.insert(program, built.path().to_owned());
        }
        Ok(Self { programs, folder: tempfile::tempdir()? })
    }

    fn command(&self, program: &str, arguments: &str) -> Result<Command> {
        let mut command = Command::new(
            self.programs.get(program).with_context(|| format!("{program} was not built"))?,
        );
        command.args(arguments.split_whitespace());
        Ok(command)
    }

    /// Makes what `program` prints the input for the next timings.
    fn generate(&self, program: &str, arguments: &str) -> Result<()> {
        let input = File::create(self.folder.path().join("input"))?;
        succeed(self.command(program, arguments)?.stdout(input))
    }

    /// The quickest of some runs. A failed run is not repeated.
    fn time(&self, program: &str, arguments: &str, runs: usize) -> Result<Timing> {
        let [input, output] = ["input", "output"].map(|name| self.folder.path().join(name));
        let mut command = self.command(program, arguments)?;
        command.stdin(File::open(input)?).stdout(File::create(&output)?).stderr(Stdio::null());
        let began = Instant::now();
        let usage = command.spawn()?.wait4()?;
        let seconds = began.elapsed().as_secs_f64();
        let mut hasher = DefaultHasher::new();
        fs::read(output)?.hash(&mut hasher);
        let timing = Timing {
            seconds,
            peak_bytes: usage.rusage.maxrss,
            code: usage.status.code(),
            output: hasher.finish(),
        };
        if runs == 1 || !usage.status.success() {
            return Ok(timing);
        }
        let other = self.time(program, arguments, runs - 1)?;
        Ok(if other.seconds < seconds { other } else { timing })
    }
}

fn milliseconds(seconds: f64) -> String {
    format!("{:.*}", usize::from(seconds < 0.01), seconds * 1000.0)
}
