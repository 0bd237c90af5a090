//! Finding a language's compiler or interpreter, and running it.

use super::language::{Language, Words};
use super::program::Program;
use super::run::{Conditions, Ending, Run};
use super::work_folder::WorkFolder;
use crate::message::printable;
use crate::program::console::failure::{Failure, name};
use itertools::Itertools;
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const TOOL_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Tool {
    /// Perhaps several words, as in `ccache g++`.
    command: Vec<OsString>,
    /// The user's own.
    options: Vec<OsString>,
    /// All that it prints for `--version`.
    version: String,
}

impl Tool {
    /// The one that the language's variable names, or else the first that runs of `preferred` and
    /// the judge's.
    pub fn find(
        language: &Language,
        preferred: Words,
        folder: &WorkFolder,
    ) -> Result<Self, Failure> {
        if let Some(variable) = language.variable
            && let Ok(setting) = env::var(variable)
            && !setting.trim().is_empty()
        {
            let cause =
                format!("{variable} names `{}`, which does not run", printable(setting.chars()));
            return Self::parse(&setting).if_it_runs(folder)?.ok_or(Failure::usage(cause));
        }
        let names = [preferred, language.tools].concat();
        for name in &names {
            if let Some(tool) = Self::parse(name).if_it_runs(folder)? {
                return Ok(tool);
            }
        }
        let names = names.join(" or ");
        Err(Failure::usage(format_args!("{} needs {names} on PATH, and none runs", language.name)))
    }

    /// What a failure must say of this tool: PyPy's Python is often older than the user's.
    pub fn caveat(&self) -> Option<String> {
        let python = self.version.split_whitespace().nth(1)?;
        self.version.contains("[PyPy ").then(|| format!("PyPy was used, with Python {python}"))
    }

    /// The user's options come last, so that they win.
    pub fn with(&self, options: &[&str]) -> Vec<OsString> {
        let options = options.iter().map(OsString::from).collect_vec();
        [&self.command[..], &options, &self.options].concat()
    }

    /// From a name, or a variable such as `CXX`.
    fn parse(setting: &str) -> Self {
        if Path::new(setting).is_file() {
            return Self { command: vec![setting.into()], ..Self::default() };
        }
        let mut words = setting.split_whitespace().peekable();
        let command = words.peeking_take_while(|word| !word.starts_with('-')).map_into().collect();
        Self { command, options: words.map_into().collect(), ..Self::default() }
    }

    /// A tool must really run: on Windows, `python3` can be a stub that only opens the store.
    fn if_it_runs(self, folder: &WorkFolder) -> Result<Option<Self>, Failure> {
        // Java 8 knows only the older spelling.
        for option in ["--version", "-version"] {
            match run_tool(self.with(&[option]), folder) {
                Ok(run) if run.is_success() => {
                    return Ok(Some(Self { version: run.stdout, ..self }));
                }
                Err(stopped @ Failure::Stopped(_)) => return Err(stopped),
                _ => {}
            }
        }
        folder.check_room()?;
        Ok(None)
    }
}

/// Runs a compiler or an interpreter, with no input.
pub fn run_tool(command: Vec<OsString>, folder: &WorkFolder) -> Result<Run, Failure> {
    let tool = Program { command, home: None, folder };
    let conditions = Conditions { patience: 1, ..Conditions::within(TOOL_TIMEOUT) };
    let run = tool.run(b"", conditions)?;
    let cause = match run.ending {
        Ending::TimedOut(_) => format!("it had not ended after {} s", TOOL_TIMEOUT.as_secs()),
        Ending::OutOfMemory => format!("it held more than {} MB", conditions.resident_mb),
        Ending::Exited(_) | Ending::Runaway => return Ok(run),
    };
    Err(Failure::Stopped(format!("{} was stopped, as {cause}", name(tool.command[0].as_ref()))))
}
