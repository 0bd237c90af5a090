//! The strict reading: an input exactly as the judge would write it, within the judge's limits.

use crate::error::{Error, Excerpt, Place};
use crate::map::{Counts, Layout};
use crate::message::counted;
use crate::position::Position;
use crate::program::problem::limits::{Limits, span};
use crate::program::problem::sketch::Sketch;
use std::io::{self, BufRead, Read};

/// Longer than any line that a judge writes, so that memory stays bounded.
const LONGEST_LINE: u64 = 1 << 12;

#[derive(Debug)]
pub enum Breach {
    Unreadable(io::Error),
    Rule { place: Place, excerpt: Excerpt, rule: String },
}

pub fn check_strictly(limits: &Limits, source: impl BufRead) -> Result<(), Breach> {
    let mut text = Strict { limits, source, line: Vec::new(), number: 0, at: 0 };
    let mut maps = 0;
    while text.next_line()? {
        if maps == limits.most_maps && text.line != b"\n" {
            return Err(text
                .breach(format!("an input has at most {}, and then ends", counted(maps, "map"))));
        }
        text.map()?;
        maps += 1;
    }
    if maps == 0 { Err(text.breach("an input has at least one map")) } else { Ok(()) }
}

struct Strict<'a, R> {
    limits: &'a Limits,
    source: R,
    /// With its line end, if it has one.
    line: Vec<u8>,
    number: u64,
    at: usize,
}

impl<R: BufRead> Strict<'_, R> {
    fn next_line(&mut self) -> Result<bool, Breach> {
        self.line.clear();
        self.number += 1;
        self.at = 0;
        let read = self.source.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line);
        Ok(read.map_err(Breach::Unreadable)? > 0)
    }

    fn map(&mut self) -> Result<(), Breach> {
        let notation = self.limits.notation;
        let side = self.side()?;
        let first_line = (self.number, self.line.clone());
        let mut map = Sketch::from_fn(notation, side, side, |_| notation.wall);
        let mut counts = Counts::default();
        for row in 0..side {
            match notation.layout {
                Layout::RowPerLine if !self.next_line()? => {
                    return Err(self.breach(format!("a map of side {side} has {side} rows")));
                }
                Layout::OneLine if row > 0 => self
                    .expect(b" | ", &format!("{side} rows of {side} cells are joined by ` | `"))?,
                _ => {}
            }
            for cell in (0..side).map(|col| Position::new(row, col)) {
                let Some(&symbol) =
                    self.line.get(self.at).filter(|&&symbol| notation.knows(symbol))
                else {
                    return Err(self.unexpected(&format!(
                        "a row has {side} cells, each one of {}",
                        notation.legend()
                    )));
                };
                counts
                    .count(notation, symbol, cell)
                    .map_err(|error| self.breach(error.reason()))?;
                map[cell] = symbol;
                self.at += 1;
            }
            if notation.layout == Layout::RowPerLine || row + 1 == side {
                self.expect(b"\n", &format!("in a map of side {side} the line ends here"))?;
            }
        }
        let ends = counts.ends(notation).map_err(|error: Error| error.reason().to_owned());
        let Some(rule) = ends.err().or_else(|| self.limits.objection(&map)) else { return Ok(()) };
        (self.number, self.line) = first_line;
        self.at = 0;
        Err(self.breach(rule))
    }

    fn side(&mut self) -> Result<usize, Breach> {
        let notation = self.limits.notation;
        let has_side = notation.layout == Layout::RowPerLine;
        let belongs = |symbol: &&u8| {
            if has_side { symbol.is_ascii_digit() } else { notation.knows(**symbol) }
        };
        let length = self.line.iter().take_while(belongs).count();
        let side = if has_side {
            String::from_utf8_lossy(&self.line[..length]).parse().unwrap_or(usize::MAX)
        } else {
            length
        };
        if length == 0
            || (!has_side && self.line.get(length).is_some_and(|next| !b" \n".contains(next)))
        {
            self.at = length;
            let legend = format!("a row has only {}, and is followed by ` | `", notation.legend());
            return Err(self.unexpected(if has_side {
                "a map begins with its side"
            } else {
                &legend
            }));
        }
        if !self.limits.sides.contains(&side) {
            return Err(self.breach(format!("the side is {}", span(&self.limits.sides))));
        }
        if has_side {
            if self.line[0] == b'0' {
                return Err(self.breach("the side has no leading zero"));
            }
            self.at = length;
            self.expect(b"\n", "the side is alone on its line")?;
        }
        Ok(side)
    }

    fn expect(&mut self, text: &[u8], rule: &str) -> Result<(), Breach> {
        for expected in text {
            if self.line.get(self.at) != Some(expected) {
                return Err(self.unexpected(rule));
            }
            self.at += 1;
        }
        Ok(())
    }

    /// Names the slip at the cursor if it is a familiar one, and otherwise gives `rule`.
    fn unexpected(&self, rule: &str) -> Breach {
        self.breach(match &self.line[self.at..] {
            [] => "every line is complete and ends with a line feed",
            [b'\n'] if self.at == 0 => "there are no blank lines",
            [b'\r', ..] => "lines end with LF alone, not with CR or CRLF",
            [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                "the text is plain ASCII, with no byte-order mark"
            }
            [b' ' | b'\t', ..] => "there is no blank space here",
            [symbol @ b'a'..=b'z', ..]
                if self.limits.notation.knows(symbol.to_ascii_uppercase()) =>
            {
                "letters are upper case"
            }
            _ => rule,
        })
    }

    fn breach(&self, rule: impl Into<String>) -> Breach {
        let (before, after) = self.line.split_at(self.at);
        let excerpt = Excerpt::new(before, after.strip_suffix(b"\n").unwrap_or(after));
        Breach::Rule {
            place: Place { line: self.number, column: self.at as u64 + 1 },
            excerpt,
            rule: rule.into(),
        }
    }
}
