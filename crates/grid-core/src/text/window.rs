//! The part of a stream that is in memory.

use crate::error::Excerpt;
use crate::map::WIDTH;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{self, Read};

/// Reads start small, for the sake of short texts, and grow to a size that still fits the cache.
const FIRST_READ: usize = 1 << 10;
const LARGEST_READ: usize = 1 << 17;
/// Reads grow only while the source fills at least `read size / FULL_ENOUGH` of them.
const FULL_ENOUGH: usize = 8;
/// Bytes kept behind the cursor, and sought after it, for an excerpt.
pub(super) const CONTEXT: usize = 4 * (Excerpt::REACH + 2);
/// The cursor can return to a mark that is this near. What is no map at all fails far sooner.
const MOST_BEHIND_MARK: usize = 1 << 16;

/// A cursor in a buffer that is refilled on demand. A failed read ends the text.
#[derive(Debug)]
pub(super) struct Window<R> {
    /// UTF-16 with a byte-order mark comes out as UTF-8; anything else passes through.
    source: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    cursor: usize,
    /// An earlier place of the cursor, whose text is kept while it is near.
    mark: Option<usize>,
    end: usize,
    read_size: usize,
    latest_read: usize,
    ended: bool,
    pub failure: Option<io::Error>,
}

impl<R: Read> Window<R> {
    pub fn new(source: R) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        Self {
            source: decoder.utf8_passthru(true).strip_bom(true).build(source),
            buffer: Vec::new(),
            cursor: 0,
            mark: None,
            end: 0,
            read_size: FIRST_READ,
            latest_read: 0,
            ended: false,
            failure: None,
        }
    }

    /// The byte `offset` after the cursor, waiting for it if need be.
    #[inline]
    pub fn byte(&mut self, offset: usize) -> Option<u8> {
        while self.cursor + offset >= self.end {
            if !self.refill() {
                return None;
            }
        }
        Some(self.buffer[self.cursor + offset])
    }

    /// What has been read past the cursor.
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        &self.buffer[self.cursor..self.end]
    }

    /// [`Self::ahead`], followed by at least [`WIDTH`] bytes of no meaning.
    #[inline]
    pub fn padded(&self) -> &[u8] {
        &self.buffer[self.cursor..]
    }

    pub fn behind(&self) -> &[u8] {
        &self.buffer[self.cursor.saturating_sub(CONTEXT)..self.cursor]
    }

    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.cursor += bytes;
    }

    pub fn set_mark(&mut self) {
        self.mark = Some(self.cursor);
    }

    /// Returns how many bytes the cursor went back, unless the mark is too far behind.
    pub fn return_to_mark(&mut self) -> Option<usize> {
        let bytes = self.cursor - self.near_mark()?;
        self.cursor -= bytes;
        Some(bytes)
    }

    fn near_mark(&self) -> Option<usize> {
        self.mark.filter(|mark| self.cursor - mark <= MOST_BEHIND_MARK)
    }

    /// Reads until `bytes` lie ahead, but only while they come in bulk: someone who is typing
    /// should hear of a slip in this line before being asked for the next.
    #[inline]
    pub fn prefetch(&mut self, bytes: usize) {
        while self.end - self.cursor < bytes && self.latest_read >= FIRST_READ && self.refill() {}
    }

    #[cold]
    fn refill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        self.mark = self.near_mark();
        let spent = self.mark.unwrap_or(self.cursor).saturating_sub(CONTEXT);
        if spent > 0 {
            self.buffer.copy_within(spent..self.end, 0);
            self.cursor -= spent;
            self.mark = self.mark.map(|mark| mark - spent);
            self.end -= spent;
        }

        let room = self.end..self.end + self.read_size;
        if self.buffer.len() < room.end + WIDTH {
            self.buffer.resize(room.end + WIDTH, 0);
        }
        self.latest_read = loop {
            match self.source.read(&mut self.buffer[room.clone()]) {
                Ok(count) => break count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    self.failure = Some(error);
                    break 0;
                }
            }
        };
        if self.latest_read * FULL_ENOUGH >= self.read_size {
            self.read_size = (2 * self.read_size).min(LARGEST_READ);
        }
        self.end += self.latest_read;
        self.ended = self.latest_read == 0;
        !self.ended
    }
}
