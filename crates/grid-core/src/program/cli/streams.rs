//! Opening files and stdin, and what stdout is like.

use crate::program::console::failure::Failure;
use crate::program::console::status;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// How wide a drawing may be in a file or a pipe: enough for the judges' largest maps.
const UNSEEN_WIDTH: usize = 320;

/// The files, or stdin if there are none.
pub(super) fn or_stdin(files: &[PathBuf]) -> impl Iterator<Item = &Path> {
    files.iter().map(PathBuf::as_path).chain(files.is_empty().then_some(Path::new("-")))
}

pub(super) fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if path != Path::new("-") {
        return Ok(Box::new(File::open(path).map_err(|error| Failure::file("open", path, error))?));
    }
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        status::say(format_args!(
            "Type or paste maps, and end with {end}. For other ways, see --help."
        ));
    }
    Ok(Box::new(io::stdin().lock()))
}

/// How many columns a drawing on stdout may take.
pub(super) fn drawing_width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(UNSEEN_WIDTH, |(width, _)| width.0.into())
}

/// The `--color` option as anstream takes it.
pub(super) fn colour(choice: clap::ColorChoice) -> anstream::ColorChoice {
    match choice {
        clap::ColorChoice::Auto => anstream::ColorChoice::Auto,
        clap::ColorChoice::Always => anstream::ColorChoice::Always,
        clap::ColorChoice::Never => anstream::ColorChoice::Never,
    }
}
