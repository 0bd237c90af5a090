//! Running somebody's program on one input, and ending it whatever it does.
//!
//! Its streams are files, as a judge's are. So no pipe can fill up or be held open by a stray
//! child, and one polling loop watches the clock and the output's size.
//!
//! Its limit is on processor time, which the machine's load does not change. That is known only
//! once the program has ended, so the clock decides when to end it.

use super::language;
use super::work_folder::{SCRATCH, WorkFolder, unusable};
use crate::program::console::failure::{Failure, name};
use crate::program::console::interruption::in_use;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

/// Output is runaway beyond `MOST_OUTPUT + OUTPUT_PER_INPUT × input` bytes, or `MOST_STDERR` on stderr.
const MOST_OUTPUT: u64 = 1 << 20;
const OUTPUT_PER_INPUT: u64 = 8;
const MOST_STDERR: u64 = 1 << 26;
/// The clock first runs `timeout / GRACE_DIVISOR` past the limit, so that a busy program exceeds it.
const GRACE_DIVISOR: u32 = 4;
/// A program that waits, or shares its processor, gets this many times the limit on the clock.
const PATIENCE: u32 = 5;
/// The pause between two polls is `the run's age / POLLS_PER_AGE`, clamped to `PAUSES`.
const POLLS_PER_AGE: u32 = 16;
const PAUSES: [Duration; 2] = [Duration::from_micros(100), Duration::from_millis(5)];
/// As much as the generous judges give.
pub const LARGE_STACK_MB: u64 = 512;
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

#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// Of processor time, except on Windows.
    pub timeout: Duration,
    /// A limit on address space. Only Linux has one that works.
    pub memory_mb: Option<u64>,
    pub stack: Stack,
    /// Whether the input is also named by a last argument.
    pub passes_file: bool,
    pub environment: &'static [(&'static str, &'static str)],
}

impl Conditions {
    /// As any other program runs, but for the time.
    pub fn within(timeout: Duration) -> Self {
        Self { timeout, memory_mb: None, stack: Stack::Usual, passes_file: false, environment: &[] }
    }

    /// By the clock.
    pub fn longest_wait(self) -> Duration {
        self.timeout.saturating_mul(PATIENCE)
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub usage: Usage,
    /// A read by name shows only in the time of access, which others may move or nobody keep.
    pub may_have_read_input: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// That of all its threads, and of the children that it waited for. On Windows, the clock's.
    pub time: Duration,
    /// Its peak memory, where the system tells it. Linux gives this program's own if that is more.
    pub peak_bytes: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Runaway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    Usual,
    /// For an experiment.
    Large,
    /// A finite limit would also become the size of every thread's stack.
    Unlimited,
}

impl Run {
    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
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
        command.args(conditions.passes_file.then(|| self.folder.path().join(Streams::INPUT)));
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
        let share = |file: &File| file.try_clone().map_err(unusable);
        command.stdin(share(&streams.stdin)?);
        command.stdout(share(&streams.stdout)?);
        command.stderr(share(&streams.stderr)?);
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

#[cfg(unix)]
fn reap(child: &mut dyn ChildWrapper, _: Duration) -> io::Result<Option<(ExitStatus, Usage)>> {
    let Some(ended) = wait4::try_wait4_pid(child.id())? else { return Ok(None) };
    let time = ended.rusage.utime + ended.rusage.stime;
    Ok(Some((ended.status, Usage { time, peak_bytes: Some(ended.rusage.maxrss) })))
}

#[cfg(windows)]
fn reap(child: &mut dyn ChildWrapper, age: Duration) -> io::Result<Option<(ExitStatus, Usage)>> {
    let status = child.inner_mut().try_wait()?;
    Ok(status.map(|status| (status, Usage { time: age, peak_bytes: None })))
}

/// Starts a child that can be ended together with its own children.
#[cfg(unix)]
fn spawn(command: Command, conditions: Conditions) -> io::Result<Box<dyn ChildWrapper>> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let mut limits = match conditions.stack {
        Stack::Usual => Vec::new(),
        Stack::Large => vec![(Resource::Stack, Some(LARGE_STACK_MB << 20))],
        Stack::Unlimited => vec![(Resource::Stack, None)],
    };
    if cfg!(target_os = "linux") {
        limits.extend(conditions.memory_mb.map(|megabytes| (Resource::As, Some(megabytes << 20))));
    }
    // A child inherits the limits that hold as it starts.
    let mut own_limits = Vec::new();
    for (resource, wanted) in limits {
        let own = getrlimit(resource);
        let current = wanted.into_iter().chain(own.maximum).min();
        setrlimit(resource, Rlimit { current, ..own })?;
        own_limits.push((resource, own));
    }
    let child = CommandWrap::from(command).wrap(process_wrap::std::ProcessGroup::leader()).spawn();
    for (resource, own) in own_limits {
        setrlimit(resource, own)?;
    }
    child
}

#[cfg(windows)]
fn spawn(command: Command, _: Conditions) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(process_wrap::std::JobObject).spawn()
}

/// The largest stack that this system lets a program have, in bytes, if it is known to be finite.
pub fn hard_stack_limit() -> Option<u64> {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::Stack).maximum;
    #[cfg(windows)]
    None
}

/// The files of one run. The child shares each one's position.
struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
    most_output: u64,
    /// Whether the child can open the input anew, as its last argument or as `/dev/stdin`.
    has_name: bool,
}

impl Streams {
    const INPUT: &str = "input.txt";

    fn create(folder: &Path, input: &[u8], passes_file: bool) -> io::Result<Self> {
        let path = folder.join(Self::INPUT);
        fs::write(&path, input)?;
        // Where this works, a later time of access shows that the file was read.
        let long_ago = FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH);
        _ = File::options().write(true).open(&path)?.set_times(long_ago);
        Ok(Self {
            stdin: File::open(path)?,
            stdout: tempfile::tempfile_in(folder)?,
            stderr: tempfile::tempfile_in(folder)?,
            most_output: MOST_OUTPUT + OUTPUT_PER_INPUT * input.len() as u64,
            has_name: passes_file || cfg!(unix),
        })
    }

    fn is_runaway(&self) -> io::Result<bool> {
        Ok(self.stdout.metadata()?.len() > self.most_output
            || self.stderr.metadata()?.len() > MOST_STDERR)
    }

    fn collect(mut self, ending: Ending, usage: Usage) -> io::Result<Run> {
        let read = |mut file: &File, most| {
            let mut bytes = Vec::new();
            file.rewind()?;
            file.take(most).read_to_end(&mut bytes)?;
            io::Result::Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        let was_accessed =
            self.stdin.metadata()?.accessed().is_ok_and(|time| time != SystemTime::UNIX_EPOCH);
        Ok(Run {
            ending,
            stdout: read(&self.stdout, self.most_output)?,
            stderr: read(&self.stderr, MOST_STDERR)?,
            usage,
            may_have_read_input: self.has_name && was_accessed || self.stdin.stream_position()? > 0,
        })
    }
}
