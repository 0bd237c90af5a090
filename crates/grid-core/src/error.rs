//! Why a map or a request was refused.

use crate::message::printable;
use std::{error, fmt, io};

/// A map could not be read, built or drawn, or a trip does not fit its terrain.
///
/// [`Display`](fmt::Display) gives the place and the cause in words. The wording may change, so
/// programs should match on [`kind`](Self::kind).
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    cause: String,
    place: Option<Place>,
    excerpt: Option<Excerpt>,
    hint: Option<String>,
    source: Option<io::Error>,
}

/// What was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The source could not be read; [`source`](error::Error::source) is the [`io::Error`].
    Io,
    /// The text holds no map.
    NoMap,
    /// `parse` found text after the first map.
    ExtraMap,
    /// The side is missing, is not a whole number, or is too small for a start and a goal.
    BadSide,
    /// A side is longer than 32,768 cells, or for a drawing 2,000.
    TooLarge,
    /// A row has too few cells.
    ShortRow,
    /// A row has too many cells.
    LongRow,
    /// The map ends before its last row.
    MissingRow,
    /// A map written on one line has more rows than columns.
    ExtraRow,
    /// A cell is not one of the puzzle's.
    UnknownSymbol,
    /// The map has no start.
    NoStart,
    /// The map has no goal.
    NoGoal,
    /// The map has more than one start.
    SecondStart,
    /// The map has more than one goal.
    SecondGoal,
    /// The map or the trip has more marks or stops than the puzzle can solve.
    TooManyMarks,
    /// The text is one word, and there is not exactly one way to split it into maps.
    LostLineBreaks,
    /// A position lies outside the terrain.
    OffMap,
    /// A trip begins, stops or ends on a wall.
    OnWall,
}

/// A place in text. Unlike a [`Position`](crate::Position), it counts from 1, as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The line; LF, CRLF and CR each end one.
    pub line: u64,
    /// The column, in characters.
    pub column: u64,
}

/// A little of the line around an error's place, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub before: String,
    pub after: String,
}

impl Error {
    /// What was wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where in the text; `None` for a failed read and for a map built without text.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// Advice for a person, when the slip is a common one.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self(Box::new(Details {
            kind,
            cause,
            place: None,
            excerpt: None,
            hint: None,
            source: None,
        }))
    }

    /// The cause in words, without the place.
    pub(crate) fn reason(&self) -> &str {
        &self.0.cause
    }

    #[cfg(feature = "cli")]
    pub(crate) fn excerpt(&self) -> Option<&Excerpt> {
        self.0.excerpt.as_ref()
    }

    pub(crate) fn io(source: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, "the input could not be read");
        error.0.source = Some(source);
        error
    }

    pub(crate) fn at(mut self, place: Place, excerpt: Excerpt) -> Self {
        self.0.place = Some(place);
        self.0.excerpt = Some(excerpt);
        self
    }

    pub(crate) fn with_cause(mut self, cause: impl Into<String>) -> Self {
        self.0.cause = cause.into();
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    pub(crate) fn with_any_hint(mut self, hint: Option<String>) -> Self {
        self.0.hint = hint.or(self.0.hint);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.reason())
    }
}

impl error::Error for Error {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        self.0.source.as_ref().map(|source| source as _)
    }
}

impl Excerpt {
    /// Characters kept on each side of the place.
    pub(crate) const REACH: usize = 36;

    #[cfg(feature = "cli")]
    pub fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    /// Cuts the text on both sides of a place down to size, and escapes what cannot be shown.
    pub(crate) fn new(before: &[u8], after: &[u8]) -> Self {
        let before = String::from_utf8_lossy(before);
        let after = String::from_utf8_lossy(after);
        let skipped = before.chars().count().saturating_sub(Self::REACH);
        let dots = |cut: bool| if cut { "..." } else { "" }.to_owned();
        Self {
            before: dots(skipped > 0) + &printable(before.chars().skip(skipped)),
            after: printable(after.chars().take(Self::REACH))
                + &dots(after.chars().count() > Self::REACH),
        }
    }
}
