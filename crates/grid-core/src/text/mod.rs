//! Maps from text and back.
//!
//! Bytes pass through `window` and `scanner`. `row_per_line` and `one_line` know the two layouts
//! and read a character at a time, forgiving what they can and locating what they cannot. At each
//! band they first offer the text to `fast_path`, which takes it whole or leaves it, and never
//! reports an error. Between maps, `prose` passes over what was pasted along with them, unless it
//! has a map's `shape`.

mod fast_path;
mod heading;
mod lookahead;
mod not_text;
mod one_line;
mod prose;
mod row_per_line;
mod rows;
mod run_together;
mod scanner;
mod shape;
mod window;
mod write;

use crate::error::{Error, ErrorKind};
use crate::map::{Builder, Grid, Layout, Notation};
use run_together::Piece;
use scanner::{SHORT_LINE, Scanner, number};
use std::collections::VecDeque;
use std::io::Read;

#[cfg(feature = "cli")]
pub use write::write_rows;

const CASE_COUNT: &str =
    "a map begins right under the first number, so that seems to count the maps; delete it";
const MAY_BE_ANSWER: &str = "may be an expected answer; if so, put a line `Output` above it";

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

    fn read_map(&mut self) -> Result<bool, Error> {
        let layout = self.builder.notation().layout;
        self.scanner.skip_whitespace();
        let is_clean = self.maps_read > 0
            && match layout {
                _ if !self.pieces.is_empty() => true,
                Layout::RowPerLine => self.clean_number().is_some(),
                Layout::OneLine => self.clean_first_row().is_some(),
            };
        if !is_clean && !self.skip_prose()? {
            let no_map = Error::new(ErrorKind::NoMap, "the input holds no map");
            return if self.maps_read > 0 { Ok(false) } else { Err(self.scanner.locate(no_map)) };
        }
        if self.maps_read == 0 {
            self.has_count = self.is_at_count();
            self.pieces =
                self.split_line().map_err(|error| error.with_any_hint(self.missing_size()))?;
        }
        let first_line = self.scanner.place.line;
        self.builder.begin();
        self.empty_columns.clear();
        let rectangle = if is_clean { None } else { self.rectangle_ahead() };
        let hint = if is_clean { None } else { self.hint_for_map(rectangle.is_some()) };
        let read = match (self.pieces.pop_front(), rectangle, layout) {
            (Some(piece), ..) => self.read_piece(piece),
            (None, Some(size), _) => self.read_rectangle(size),
            (None, None, Layout::RowPerLine) => self.read_square(),
            (None, None, Layout::OneLine) => self.read_one_line(),
        };
        read.and_then(|()| self.finish(first_line)).map_err(|error| error.with_any_hint(hint))?;
        Ok(true)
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

    /// What may be wrong, if the map at the cursor turns out not to be one.
    #[cold]
    fn hint_for_map(&mut self, is_rectangle: bool) -> Option<String> {
        // `2` and `2 2` can be read as a side and a row, so the error may come one map late.
        if self.has_count && self.maps_read <= 1 {
            return Some(CASE_COUNT.into());
        }
        let line = self.line_from(0, SHORT_LINE).unwrap_or_default();
        let is_under_heading = self.maps_read > 0 && self.last_heading > self.last_line;
        if is_under_heading
            && self.is_answers(&line.text)
            && !self.is_at_size(&line)
            && !self.is_above_its_width(&line)
        {
            return Some(format!("line {} {MAY_BE_ANSWER}", self.scanner.place.line));
        }
        if is_rectangle { None } else { self.missing_size() }
    }

    /// Whether the line at the cursor is one number, and a map begins on the next.
    #[cold]
    fn is_at_count(&mut self) -> bool {
        let line = self.line_from(0, SHORT_LINE);
        let Some(line) = line.filter(|line| number(&line.text).is_some()) else { return false };
        let next = self.line_from(line.end, SHORT_LINE.pow(2)).unwrap_or_default();
        let has_bars = self.builder.notation().layout == Layout::OneLine && next.text.contains('|');
        has_bars || self.end_of_map(line.end).is_some()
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
