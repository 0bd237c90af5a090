//! Turns a source with a byte-order mark into plain UTF-8.

use std::io::{self, Read};

/// A read must have room for this many bytes.
pub(super) const LEAST_ROOM: usize = 64;

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xef\xbb\xbf", Encoding::Utf8),
    (b"\xff\xfe", Encoding::Utf16(u16::from_le_bytes)),
    (b"\xfe\xff", Encoding::Utf16(u16::from_be_bytes)),
];

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Debug)]
pub(super) struct Decoder<R> {
    source: R,
    encoding: Option<Encoding>,
    /// Bytes read but not yet decoded.
    held: Vec<u8>,
    /// A terminal would wait again if it were asked after its end.
    source_ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: None, held: Vec::new(), source_ended: false }
    }

    /// Like [`Read::read`], but never interrupted.
    pub fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => self.detect()?,
        };
        match encoding {
            Encoding::Utf16(unit) => self.read_utf16(unit, out),
            Encoding::Utf8 if self.held.is_empty() => self.read_source(out),
            Encoding::Utf8 => {
                out[..self.held.len()].copy_from_slice(&self.held);
                Ok(self.held.drain(..).len())
            }
        }
    }

    fn detect(&mut self) -> io::Result<Encoding> {
        let may_grow = |held: &[u8], mark: &[u8]| held.len() < mark.len() && mark.starts_with(held);
        while !self.source_ended && MARKS.iter().any(|(mark, _)| may_grow(&self.held, mark)) {
            self.hold(LEAST_ROOM / 4)?;
        }
        let found = MARKS.into_iter().find(|(mark, _)| self.held.starts_with(mark));
        let (mark, encoding) = found.unwrap_or((b"", Encoding::Utf8));
        self.held.drain(..mark.len());
        Ok(*self.encoding.insert(encoding))
    }

    fn read_utf16(&mut self, unit: fn([u8; 2]) -> u16, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let (mut pairs, odd_byte) = self.held.as_chunks();
            if let [complete @ .., last] = pairs
                && (0xd800..0xdc00).contains(&unit(*last))
                && !self.source_ended
            {
                pairs = complete;
            }
            let characters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
            let cut_short = self.source_ended && !odd_byte.is_empty();
            let mut written = 0;
            for character in characters.map(Result::ok).chain(cut_short.then_some(None)) {
                let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
                written += character.encode_utf8(&mut out[written..]).len();
            }
            self.held.drain(..2 * pairs.len() + usize::from(cut_short));
            if written > 0 || self.source_ended {
                return Ok(written);
            }
            // Two bytes become at most three, so this much always fits.
            self.hold(out.len() / 2)?;
        }
    }

    fn hold(&mut self, most: usize) -> io::Result<()> {
        let mut bytes = vec![0; most];
        let count = self.read_source(&mut bytes)?;
        self.held.extend(&bytes[..count]);
        Ok(())
    }

    fn read_source(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while !self.source_ended {
            match self.source.read(out) {
                Ok(0) => self.source_ended = true,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => return outcome,
            }
        }
        Ok(0)
    }
}
