//! Running somebody's program on one input, and ending it whatever it does.
//!
//! Its streams are files, as a judge's are. So no pipe can fill up or be held open by a stray
//! child, and one polling loop watches the clock and the output's size.

use super::language;
use super::work_folder::{WorkFolder, unusable};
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

/// Bytes of stdout, beyond so many times the input's length, and of stderr, that count as runaway.
const MOST_OUTPUT: u64 = 1 << 20;
const OUTPUT_PER_INPUT: u64 = 8;
const MOST_STDERR: u64 = 1 << 26;
/// A run is polled so many times as often as it is old, within these pauses.
const POLLS_PER_AGE: u32 = 16;
const PAUSES: [Duration; 2] = [Duration::from_micros(100), Duration::from_millis(5)];
/// As much as the generous judges give.
pub const LARGE_STACK_MB: u64 = 512;
const TOOL_TIMEOUT: Duration = Duration::from_secs(120);
/// The system reads no more of a script's `#!` line.
const LONGEST_FIRST_LINE: u64 = 256;

#[derive(Clone, Debug)]
pub struct Program<'a> {
    /// The program, then its arguments.
    pub command: Vec<OsString>,
    pub timeout: Duration,
    /// Whether the input is also named by a last argument.
    pub passes_file: bool,
    pub stack: Stack,
    /// The folder to run it in, if not the present one.
    pub home: Option<&'a Path>,
    pub folder: &'a WorkFolder,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    /// Its peak memory, where the system tells it. Linux gives this program's own if that is more.
    pub peak_bytes: Option<u64>,
    /// A read by name shows only in the time of access, which others may move or nobody keep.
    pub may_have_read_input: bool,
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
    /// As a package's judge gives it.
    Judges,
}

impl Run {
    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Runs a compiler or an interpreter, with no input.
pub fn run_tool(command: Vec<OsString>, folder: &WorkFolder) -> Result<Run, Failure> {
    let tool = Program {
        command,
        timeout: TOOL_TIMEOUT,
        passes_file: false,
        stack: Stack::Usual,
        home: None,
        folder,
    };
    tool.run(b"")
}

impl Program<'_> {
    pub fn run(&self, input: &[u8]) -> Result<Run, Failure> {
        let mut in_use_now = in_use();
        let streams =
            Streams::create(self.folder.path(), input, self.passes_file).map_err(unusable)?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command.args(self.passes_file.then(|| self.folder.path().join(Streams::INPUT)));
        // Programs turn off their own input files by this, as by the macro of that name.
        command.env("ONLINE_JUDGE", "1");
        if let Some(home) = self.home {
            command.current_dir(home);
        }
        streams.connect(&mut command).map_err(unusable)?;
        let began = Instant::now();
        in_use_now.child =
            Some(spawn(command, self.stack).map_err(|error| self.cannot_run(&error))?);
        drop(in_use_now);

        let ending = self.watch(&streams, began);
        let time = began.elapsed();
        in_use().end_child();
        ending.and_then(|(ending, peak)| streams.collect(ending, time, peak)).map_err(unusable)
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

    /// Returns how it ended, and its peak memory.
    fn watch(&self, streams: &Streams, began: Instant) -> io::Result<(Ending, Option<u64>)> {
        loop {
            let exit = in_use().child.as_deref_mut().map_or(Ok(None), try_wait)?;
            if streams.is_runaway()? {
                return Ok((Ending::Runaway, None));
            }
            if let Some((status, peak_bytes)) = exit {
                return Ok((Ending::Exited(status), peak_bytes));
            }
            if began.elapsed() >= self.timeout {
                return Ok((Ending::TimedOut, None));
            }
            thread::sleep((began.elapsed() / POLLS_PER_AGE).clamp(PAUSES[0], PAUSES[1]));
        }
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

/// The child's status and peak memory, if it has ended.
#[cfg(unix)]
fn try_wait(child: &mut dyn ChildWrapper) -> io::Result<Option<(ExitStatus, Option<u64>)>> {
    Ok(wait4::try_wait4_pid(child.id())?.map(|used| (used.status, Some(used.rusage.maxrss))))
}

#[cfg(windows)]
fn try_wait(child: &mut dyn ChildWrapper) -> io::Result<Option<(ExitStatus, Option<u64>)>> {
    Ok(child.inner_mut().try_wait()?.map(|status| (status, None)))
}

/// Starts a child that can be ended together with its own children.
fn spawn(mut command: Command, stack: Stack) -> io::Result<Box<dyn ChildWrapper>> {
    if stack == Stack::Large {
        // Java sizes its stack itself.
        command.env("JDK_JAVA_OPTIONS", format!("-Xss{LARGE_STACK_MB}m"));
    }
    let mut family = CommandWrap::from(command);
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        // A child inherits the limit that holds as it starts.
        let usual = getrlimit(Resource::Stack);
        if stack != Stack::Usual {
            let megabytes =
                if stack == Stack::Large { LARGE_STACK_MB } else { super::kattis::STACK_MB };
            let large = usual.maximum.unwrap_or(u64::MAX).min(megabytes << 20);
            setrlimit(Resource::Stack, Rlimit { current: Some(large), ..usual })?;
        }
        let child = family.wrap(process_wrap::std::ProcessGroup::leader()).spawn();
        setrlimit(Resource::Stack, usual)?;
        child
    }
    #[cfg(windows)]
    family.wrap(process_wrap::std::JobObject).spawn()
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

    fn connect(&self, command: &mut Command) -> io::Result<()> {
        command
            .stdin(self.stdin.try_clone()?)
            .stdout(self.stdout.try_clone()?)
            .stderr(self.stderr.try_clone()?);
        Ok(())
    }

    fn is_runaway(&self) -> io::Result<bool> {
        Ok(self.stdout.metadata()?.len() > self.most_output
            || self.stderr.metadata()?.len() > MOST_STDERR)
    }

    fn collect(
        mut self,
        ending: Ending,
        time: Duration,
        peak_bytes: Option<u64>,
    ) -> io::Result<Run> {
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
            time,
            peak_bytes,
            may_have_read_input: self.has_name && was_accessed || self.stdin.stream_position()? > 0,
        })
    }
}
