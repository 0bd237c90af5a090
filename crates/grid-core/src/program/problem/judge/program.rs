//! Starting somebody's program on one input.

use super::child::spawn;
use super::run::{Conditions, LARGE_STACK_MB, Run, Stack};
use super::streams::Streams;
use super::watch::watch;
use super::work_folder::{SCRATCH, WorkFolder, unusable};
use super::{java, language};
use crate::program::console::failure::{Failure, name};
use crate::program::console::interruption::in_use;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{self, Command};

/// The user's own settings of these would change what a program or a compiler prints.
const WITHHELD_VARIABLES: [&str; 5] =
    ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "PY_COLORS", "ONLINE_JUDGE"];
const SANITIZER_OPTIONS: &str = "ASAN_OPTIONS";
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

impl Program<'_> {
    pub fn run(&self, input: &[u8], mut conditions: Conditions) -> Result<Run, Failure> {
        if self.is_java() {
            conditions = java::with_room_for_the_machine(conditions);
        }
        let mut command = self.command_for(conditions);
        let mut in_use_now = in_use();
        let streams =
            Streams::create(self.folder.path(), input, conditions.passes_file).map_err(unusable)?;
        streams.connect(&mut command).map_err(unusable)?;
        let child = spawn(command, conditions).map_err(|error| self.cannot_run(&error))?;
        in_use_now.child = Some(child);
        drop(in_use_now);

        let watched = watch(&streams, conditions);
        in_use().end_child();
        let (ending, usage) =
            watched.map_err(|error| Failure::file("watch", self.path(), error))?;
        streams.collect(ending, usage).map_err(unusable)
    }

    pub fn is_java(&self) -> bool {
        self.path().file_stem() == Some(language::JAVA.as_ref())
    }

    fn path(&self) -> &Path {
        Path::new(&self.command[0])
    }

    fn command_for(&self, conditions: Conditions) -> Command {
        let mut command = Command::new(self.path());
        // These come first, so that the user's own win.
        if self.is_java() {
            command.args(java::machines_options());
        }
        command.args(&self.command[1..]);
        for variable in WITHHELD_VARIABLES {
            command.env_remove(variable);
        }
        let scratch = self.folder.path().join(SCRATCH);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, &scratch)));
        command.envs(conditions.environment.iter().copied());
        // A judge does not mind a leak. The user's own options come last, so that they win.
        let mut sanitizer_options = OsString::from("detect_leaks=0:");
        sanitizer_options.extend(env::var_os(SANITIZER_OPTIONS));
        command.env(SANITIZER_OPTIONS, sanitizer_options);
        // MSVC's linkers share a server, which joins the job of the first and would end with it.
        // Under a name of its own, no other build depends on it.
        command.env("_MSPDBSRV_ENDPOINT_", format!("stress-{}", process::id()));
        if conditions.stack == Stack::Large {
            // Java sizes its stack itself.
            command.env("JDK_JAVA_OPTIONS", format!("-Xss{LARGE_STACK_MB}m"));
        }
        if let Some(home) = self.home {
            command.current_dir(home);
        }
        command
    }

    /// Refuses a script whose `#!` line ends in CR, since the system's own error for it misleads.
    pub fn check_line_ends(&self) -> Result<(), Failure> {
        let path = self.path();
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
        let path = self.path();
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
