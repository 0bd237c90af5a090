//! Finding a language's compiler or interpreter.

use super::language::{Language, Words};
use super::program::run_tool;
use super::work_folder::WorkFolder;
use crate::message::printable;
use crate::program::console::failure::Failure;
use itertools::Itertools;
use std::env;
use std::ffi::OsString;
use std::path::Path;

pub struct Tool {
    /// Perhaps several words, as in `ccache g++`.
    pub command: Vec<OsString>,
    /// The user's own.
    options: Vec<OsString>,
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
            let tool = Self::parse(&setting);
            if tool.runs(folder)? {
                return Ok(tool);
            }
            let setting = printable(setting.chars());
            return Err(Failure::usage(format_args!(
                "{variable} names `{setting}`, which does not run"
            )));
        }
        for name in preferred.iter().chain(language.tools) {
            let tool = Self { command: vec![name.into()], options: Vec::new() };
            if tool.runs(folder)? {
                return Ok(tool);
            }
        }
        let tools = language.tools.join(" or ");
        Err(Failure::usage(format_args!("{} needs {tools} on PATH, and none runs", language.name)))
    }

    /// The user's options come last, so that they win.
    pub fn with(&self, options: &[&str]) -> Vec<OsString> {
        let options = options.iter().map(OsString::from).collect_vec();
        [&self.command[..], &options, &self.options].concat()
    }

    /// From a variable such as `CXX`.
    fn parse(setting: &str) -> Self {
        if Path::new(setting).is_file() {
            return Self { command: vec![setting.into()], options: Vec::new() };
        }
        let mut words = setting.split_whitespace().peekable();
        let command = words.peeking_take_while(|word| !word.starts_with('-')).map_into().collect();
        Self { command, options: words.map_into().collect() }
    }

    /// A tool must really run: on Windows, `python3` can be a stub that only opens the store.
    fn runs(&self, folder: &WorkFolder) -> Result<bool, Failure> {
        // Java 8 knows only the older spelling.
        for option in ["--version", "-version"] {
            if run_tool(self.with(&[option]), folder).is_ok_and(|run| run.is_success()) {
                return Ok(true);
            }
        }
        folder.check_room()?;
        Ok(false)
    }
}
