//! Every way that a command can end early, with its message and exit code.

use super::status;
use crate::error::{Error, Excerpt, Place};
use crate::message::printable;
use std::fmt::{Display, Write};
use std::io;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    Rejected = 1,
    Unusable = 2,
    Unproven = 3,
    KattisValid = 42,
    KattisInvalid = 43,
    Interrupted = 130,
}

#[derive(Debug)]
pub enum Failure {
    /// Bad usage, or a request for help.
    Arguments(clap::Error),
    /// Stdout could not be written.
    Output(io::Error),
    /// A tool took too much time or memory, so it is not worth another try.
    Stopped(String),
    Other(Exit, String),
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::Other(Exit::Unusable, format!("error: {message}"))
    }

    /// `action` is a verb such as "read".
    pub fn file(action: &str, path: &Path, error: impl Display) -> Self {
        Self::usage(format_args!("cannot {action} {}: {error}", name(path)))
    }

    /// `hint` is for an error that has none of its own.
    pub fn input(path: &Path, error: &Error, hint: Option<&str>) -> Self {
        match (error.place(), std::error::Error::source(error)) {
            (Some(place), _) => Self::Other(
                Exit::Rejected,
                located(path, place, error.reason(), error.excerpt(), error.hint().or(hint)),
            ),
            (None, source) => Self::file("read", path, source.unwrap_or(error)),
        }
    }

    pub fn unproven(case: u64, message: &str) -> Self {
        Self::Other(Exit::Unproven, format!("case {case} is unproven {message}"))
    }

    pub fn with_hint(self, hint: impl Display) -> Self {
        let Self::Other(exit, message) = self else { return self };
        Self::Other(exit, format!("{message}\nhint: {hint}"))
    }

    /// Whether the output's reader has left early, which is no error.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub fn report(self) -> Exit {
        match self {
            Self::Arguments(error) => match error.print() {
                _ if error.use_stderr() => Exit::Unusable,
                printed => {
                    printed.map_or_else(|error| Self::Output(error).report(), |()| Exit::Done)
                }
            },
            Self::Output(_) if self.is_closed_pipe() => Exit::Done,
            Self::Output(error) => {
                Self::usage(format_args!("cannot write the output: {error}")).report()
            }
            Self::Stopped(message) => Self::usage(message).report(),
            Self::Other(exit, message) => {
                status::say(message);
                exit
            }
        }
    }
}

/// Any I/O error that is not given a file's name comes from stdout.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "<stdin>".to_owned()
    } else {
        printable(path.to_string_lossy().chars())
    }
}

/// A message in the form that editors can jump to, with a caret under the place.
pub(crate) fn located(
    path: &Path,
    Place { line, column }: Place,
    cause: &str,
    excerpt: Option<&Excerpt>,
    hint: Option<&str>,
) -> String {
    let mut message = format!("{}:{line}:{column}: error: {cause}", name(path));
    if let Some(Excerpt { before, after }) = excerpt.filter(|excerpt| !excerpt.is_empty()) {
        let margin = line.to_string().len();
        let indent = before.chars().count();
        _ = write!(message, "\n {line} | {before}{after}\n {:margin$} | {:indent$}^", "", "");
    }
    if let Some(hint) = hint {
        _ = write!(message, "\nhint: {hint}");
    }
    message
}
