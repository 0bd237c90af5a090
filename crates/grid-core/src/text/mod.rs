//! Maps from text and back.
//!
//! Bytes pass through `window` and `scanner`. `row_per_line` and `one_line` know the two layouts
//! and read a character at a time, forgiving what they can and locating what they cannot. At each
//! band they first offer the text to `fast_path`, which takes it whole or leaves it, and never
//! reports an error. Between maps, `prose` passes over what was pasted along with them.

mod fast_path;
mod heading;
mod not_text;
mod one_line;
mod prose;
mod row_per_line;
mod rows;
mod run_together;
mod scanner;
mod window;
mod write;

use crate::error::{Error, ErrorKind};
use crate::map::{Builder, Grid, Layout, Notation};
use scanner::{SHORT_LINE, Scanner, number};
use std::io::Read;

#[cfg(feature = "cli")]
pub use write::write_rows;

const CASE_COUNT: &str =
    "a map begins right under the first number, so that seems to count the maps; delete it";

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
    has_skipped_text: bool,
    ended: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(notation: &'static Notation, source: R) -> Self {
        let scanner = Scanner::new(source);
        let builder = Builder::new(notation);
        Self {
            scanner,
            builder,
            maps_read: 0,
            last_line: 0,
            last_cols: None,
            empty_columns: Vec::new(),
            has_count: false,
            has_skipped_text: false,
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

    fn read_map(&mut self) -> Result<bool, Error> {
        let notation = self.builder.notation();
        self.scanner.skip_whitespace();
        let is_clean = self.maps_read > 0
            && match notation.layout {
                Layout::RowPerLine => self.clean_number().is_some(),
                Layout::OneLine => self.clean_first_row().is_some(),
            };
        if !is_clean && !self.go_to_map()? {
            return Ok(false);
        }
        let first_line = self.scanner.place.line;
        self.builder.begin();
        self.empty_columns.clear();
        let is_count = self.maps_read == 0 && self.is_at_count();
        self.has_count |= is_count;
        let rectangle = if is_clean { None } else { self.rectangle_ahead() };
        let size_hint = if is_clean || rectangle.is_some() { None } else { self.missing_size() };
        let hint = if is_count { Some(CASE_COUNT.to_owned()) } else { size_hint };
        let read = match (rectangle, notation.layout) {
            (Some(size), _) => self.read_rectangle(size),
            (None, Layout::RowPerLine) => self.read_square(),
            (None, Layout::OneLine) => self.read_one_line(),
        };
        let read = read.and_then(|()| {
            self.builder.finish().map_err(|error| {
                let cause =
                    format!("{} (it begins on line {first_line} and ends here)", error.reason());
                self.scanner.locate(error.with_cause(cause))
            })
        });
        read.map_err(|error| with_any_hint(error, hint))?;
        self.maps_read += 1;
        self.last_line = self.scanner.place.line;
        self.last_cols = Some(self.builder.shape().cols);
        Ok(true)
    }

    /// Goes to where the next map should begin, and returns whether there is any text there.
    fn go_to_map(&mut self) -> Result<bool, Error> {
        let has_text = self.skip_prose()?;
        if !has_text && self.maps_read == 0 {
            return Err(self
                .scanner
                .locate(Error::new(ErrorKind::NoMap, "the input holds no map")));
        }
        if self.maps_read == 0 {
            run_together::separate_rows(&mut self.scanner, self.builder.notation())
                .map_err(|error| with_any_hint(error, self.missing_size()))?;
            self.scanner.skip_blanks();
        }
        Ok(has_text)
    }

    /// Whether the line at the cursor is one number, and a map begins on the next.
    #[cold]
    fn is_at_count(&mut self) -> bool {
        let line = self.scanner.line_from(0, SHORT_LINE);
        let Some(line) = line.filter(|line| number(&line.text).is_some()) else { return false };
        let next = self.scanner.line_from(line.end, SHORT_LINE.pow(2)).unwrap_or_default();
        let is_one_line_map =
            self.builder.notation().layout == Layout::OneLine && next.text.contains('|');
        is_one_line_map || self.begins_map(line.end)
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

fn with_any_hint(error: Error, hint: Option<String>) -> Error {
    match hint {
        Some(hint) if error.hint() != Some(CASE_COUNT) => error.with_hint(hint),
        _ => error,
    }
}

/// Whether a text is blank, or has maps and no other words.
#[cfg(feature = "cli")]
pub fn holds_only_maps(notation: &'static Notation, source: impl Read) -> bool {
    let mut reader = Reader::new(notation, source);
    let error = reader.by_ref().find_map(Result::err);
    error.is_none_or(|error| error.kind() == ErrorKind::NoMap) && !reader.has_skipped_text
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
