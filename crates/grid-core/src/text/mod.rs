//! Maps from text and back.
//!
//! Bytes pass through `window` and `scanner`. `row_per_line` and `one_line` know the two layouts
//! and read a character at a time, forgiving what they can and locating what they cannot. At each
//! band they first offer the text to `fast_path`, which takes it whole or leaves it, and never
//! reports an error. Between maps, `prose` passes over what was pasted along with them, unless
//! `lookahead` shows it to have a map's `shape`. After an error, `hints` looks for a cause before it.

mod fast_path;
mod heading;
mod hints;
mod lookahead;
mod not_text;
mod one_line;
mod prose;
mod row_per_line;
mod rows;
mod rows_ahead;
mod run_together;
mod scanner;
mod shape;
mod window;
mod write;

use crate::error::{Error, ErrorKind};
use crate::map::{Builder, Grid, Layout, Notation};
use run_together::Piece;
use scanner::Scanner;
use std::collections::VecDeque;
use std::io::Read;

#[cfg(feature = "cli")]
pub use write::write_rows;

/// Reads one map after another, and nothing after an error.
#[derive(Debug)]
pub struct Reader<R> {
    scanner: Scanner<R>,
    builder: Builder,
    maps_read: u64,
    /// The line on which the latest map ended.
    last_line: u64,
    /// Its width.
    last_cols: Option<usize>,
    /// For each of the present map's columns, how many empty ones its first row has before it.
    empty_columns: Vec<usize>,
    /// Whether the input seems to begin with the number of its maps.
    has_count: bool,
    /// The latest line that was passed over, or 0.
    pub last_heading: u64,
    /// The latest of those that was more than a fence.
    last_prose: u64,
    /// The maps that are left of a line that lost its line breaks.
    pieces: VecDeque<Piece>,
    ended: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(notation: &'static Notation, source: R) -> Self {
        Self {
            scanner: Scanner::new(source),
            builder: Builder::new(notation),
            maps_read: 0,
            last_line: 0,
            last_cols: None,
            empty_columns: Vec::new(),
            has_count: false,
            last_heading: 0,
            last_prose: 0,
            pieces: VecDeque::new(),
            ended: false,
        }
    }

    /// The next map, in buffers that the one after it will reuse.
    pub fn lend(&mut self) -> Result<Option<&Grid>, Error> {
        if self.ended {
            return Ok(None);
        }
        let found = self.read_map().map_err(|error| match self.name_what_is_not_text() {
            Some((cause, hint)) => error.with_cause(cause).with_hint(hint),
            None => error,
        });
        // A failed read looks like the end of the text to the layouts, so it overrules them.
        let found =
            self.scanner.window.failure.take().map_or(found, |failure| Err(Error::io(failure)));
        self.ended = !matches!(found, Ok(true));
        Ok(found?.then(|| self.builder.grid()))
    }

    /// Returns whether there was one.
    fn read_map(&mut self) -> Result<bool, Error> {
        self.scanner.skip_whitespace();
        if self.is_at_clean_map() {
            self.read_grid(None)?;
            return Ok(true);
        }
        if self.skip_prose()? {
            self.read_unusual_map()?;
            return Ok(true);
        }
        if self.maps_read == 0 {
            return Err(self
                .scanner
                .locate(Error::new(ErrorKind::NoMap, "the input holds no map")));
        }
        Ok(false)
    }

    /// Whether one more map plainly begins at the cursor, so that nothing need be looked at first.
    fn is_at_clean_map(&self) -> bool {
        if self.maps_read == 0 {
            return false;
        }
        if !self.pieces.is_empty() {
            return true;
        }
        match self.builder.notation().layout {
            Layout::RowPerLine => self.clean_number().is_some(),
            Layout::OneLine => self.clean_first_row().is_some(),
        }
    }

    /// The first map, or one that does not begin as a judge's does.
    fn read_unusual_map(&mut self) -> Result<(), Error> {
        if self.maps_read == 0 {
            self.has_count = self.is_at_count();
            self.pieces =
                self.split_line().map_err(|error| error.with_any_hint(self.missing_size()))?;
        }
        let first_line = self.scanner.place.line;
        let rectangle = self.rectangle_ahead();
        self.scanner.window.set_mark();
        self.read_grid(rectangle).map_err(|error| {
            error.with_any_hint(self.hint_for_map(first_line, rectangle.is_some()))
        })
    }

    fn read_grid(&mut self, rectangle: Option<[usize; 2]>) -> Result<(), Error> {
        let first_line = self.scanner.place.line;
        self.builder.begin();
        self.empty_columns.clear();
        match (self.pieces.pop_front(), rectangle, self.builder.notation().layout) {
            (Some(piece), ..) => self.read_piece(piece)?,
            (None, Some(size), _) => self.read_rectangle(size)?,
            (None, None, Layout::RowPerLine) => self.read_square()?,
            (None, None, Layout::OneLine) => self.read_one_line()?,
        }
        self.finish(first_line)
    }

    fn finish(&mut self, first_line: u64) -> Result<(), Error> {
        if let Err(error) = self.builder.finish() {
            let cause =
                format!("{} (it begins on line {first_line} and ends here)", error.reason());
            return Err(self.scanner.locate(error.with_cause(cause)));
        }
        self.maps_read += 1;
        self.last_line = self.scanner.place.line;
        self.last_cols = Some(self.builder.shape().cols);
        Ok(())
    }

    /// Whether the cursor is still on the line on which the latest map ended.
    fn shares_line(&self) -> bool {
        self.scanner.place.line == self.last_line
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Grid, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.lend().transpose()?.map(drop);
        Some(found.map(|()| self.builder.take_grid()))
    }
}

/// Reads text that holds exactly one map.
pub fn parse(notation: &'static Notation, text: &str) -> Result<Grid, Error> {
    let mut reader = Reader::new(notation, text.as_bytes());
    reader.lend()?;
    if reader.skip_prose()? {
        let error = Error::new(ErrorKind::ExtraMap, "more text follows the map")
            .with_hint("`parse` takes exactly one map; `read` takes many");
        return Err(reader.scanner.locate(error));
    }
    Ok(reader.builder.take_grid())
}
