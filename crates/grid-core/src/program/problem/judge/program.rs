//! Running somebody's program on one input, and ending it whatever it does.
//!
//! Its limit is on processor time, which the machine's load does not change. That is known only
//! once the program has ended, so the clock decides when to end it.

use super::child::{reap, spawn};
use super::language;
use super::run::{Conditions, Ending, LARGE_STACK_MB, Run, Stack, Usage};
use super::streams::Streams;
use super::work_folder::{SCRATCH, WorkFolder, unusable};
use crate::program::console::failure::{Failure, name};
use crate::program::console::interruption::in_use;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

/// The clock first runs `timeout / GRACE_DIVISOR` past the limit, so that a busy program exceeds it.
const GRACE_DIVISOR: u32 = 4;
/// The pause between two polls is `the run's age / POLLS_PER_AGE`, clamped to `PAUSES`.
const POLLS_PER_AGE: u32 = 16;
const PAUSES: [Duration; 2] = [Duration::from_micros(100), Duration::from_millis(5)];
const TOOL_TIMEOUT: Duration = Duration::from_secs(120);
/// The user's own settings of these would change what a program or a compiler prints.
const WITHHELD_VARIABLES: [&str; 5] =
    ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "PY_COLORS", "ONLINE_JUDGE"];
/// The system reads no more of a script's `#!` line.
const LONGEST_FIRST_LINE: u64 = 256;

#[derive(Clone, Debug)]
pub struct Program<'a> {
    /// The program, then its arguments.
    pub command: Vec<OsString>,
    /// The folder to run it in, if not the present one.
    pub home: Option<&'a Path>,
    pub folder: &'a WorkFolder,
}

/// Runs a compiler or an interpreter, with no input.
pub fn run_tool(command: Vec<OsString>, folder: &WorkFolder) -> Result<Run, Failure> {
    let tool = Program { command, home: None, folder };
    let run = tool.run_for(TOOL_TIMEOUT, b"", Conditions::within(TOOL_TIMEOUT))?;
    if run.ending == Ending::TimedOut {
        let cause = format!("was stopped, as it had not ended after {} s", TOOL_TIMEOUT.as_secs());
        return Err(Failure::Stalled(format!("{} {cause}", name(tool.command[0].as_ref()))));
    }
    Ok(run)
}

impl Program<'_> {
    pub fn run(&self, input: &[u8], conditions: Conditions) -> Result<Run, Failure> {
        let limit = conditions.timeout;
        let mut run =
            self.run_for(limit.saturating_add(limit / GRACE_DIVISOR), input, conditions)?;
        if run.ending == Ending::TimedOut && run.usage.time <= limit {
            run = self.run_for(conditions.longest_wait(), input, conditions)?;
        }
        if run.usage.time > limit {
            run.ending = Ending::TimedOut;
        }
        Ok(run)
    }

    /// One run, which only the `clock` times out.
    pub fn run_for(
        &self,
        clock: Duration,
        input: &[u8],
        mut conditions: Conditions,
    ) -> Result<Run, Failure> {
        if language::limits_own_memory(&self.command[0]) {
            conditions.memory_mb = None;
        }
        let mut in_use_now = in_use();
        let streams =
            Streams::create(self.folder.path(), input, conditions.passes_file).map_err(unusable)?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        for variable in WITHHELD_VARIABLES {
            command.env_remove(variable);
        }
        let scratch = self.folder.path().join(SCRATCH);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, &scratch)));
        command.envs(conditions.environment.iter().copied());
        if conditions.stack == Stack::Large {
            // Java sizes its stack itself.
            command.env("JDK_JAVA_OPTIONS", format!("-Xss{LARGE_STACK_MB}m"));
        }
        if let Some(home) = self.home {
            command.current_dir(home);
        }
        streams.connect(&mut command).map_err(unusable)?;
        in_use_now.child =
            Some(spawn(command, conditions).map_err(|error| self.cannot_run(&error))?);
        drop(in_use_now);

        let ending = watch(&streams, clock);
        in_use().end_child();
        ending.and_then(|(ending, usage)| streams.collect(ending, usage)).map_err(unusable)
    }

    /// Refuses a script whose `#!` line ends in CR, since the system's own error for it misleads.
    pub fn check_line_ends(&self) -> Result<(), Failure> {
        let path = Path::new(&self.command[0]);
        let mut head = Vec::new();
        // Without a folder in its name, it is a program on PATH and not this file.
        if cfg!(unix) && path.components().count() > 1 && path.is_file() {
            _ = File::open(path)
                .and_then(|file| file.take(LONGEST_FIRST_LINE).read_to_end(&mut head));
        }
        let first_line = head.split(|&byte| byte == b'\n').next().unwrap_or_default();
        if first_line.starts_with(b"#!") && first_line.ends_with(b"\r") {
            let cause =
                "its `#!` line ends in CRLF, as Windows saves it\nhint: save it with LF line ends";
            return Err(Failure::file("run", path, cause));
        }
        Ok(())
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        let path = Path::new(&self.command[0]);
        let is_here = path.is_file() || path.with_extension(env::consts::EXE_EXTENSION).is_file();
        let hint = if path.is_file() && language::of(path).is_some() {
            "\nhint: this is a source file; leave out the `--` and it is built for you".to_owned()
        } else if is_here && path.components().count() == 1 {
            format!("\nhint: for a program in this folder, write .{MAIN_SEPARATOR}{}", name(path))
        } else if !is_here && path.to_string_lossy().contains(' ') {
            "\nhint: the command runs without a shell, so give each argument as a word of its own"
                .to_owned()
        } else {
            String::new()
        };
        Failure::file("run", path, format_args!("{error}{hint}"))
    }
}

/// Waits for the child to end, and kills it if it runs away or outlasts the `clock`.
fn watch(streams: &Streams, clock: Duration) -> io::Result<(Ending, Usage)> {
    let began = Instant::now();
    let mut killed_as = None;
    loop {
        thread::sleep((began.elapsed() / POLLS_PER_AGE).clamp(PAUSES[0], PAUSES[1]));
        let mut in_use = in_use();
        let child = in_use.child.as_deref_mut().expect("it was started");
        let exit = reap(child, began.elapsed())?;
        if streams.is_runaway()? {
            killed_as = Some(Ending::Runaway);
        }
        if let Some((status, usage)) = exit {
            return Ok((killed_as.unwrap_or(Ending::Exited(status)), usage));
        }
        if killed_as.is_some() || began.elapsed() >= clock {
            killed_as.get_or_insert(Ending::TimedOut);
            // This fails only when it has just ended.
            _ = child.start_kill();
        }
    }
}
