//! Stderr. A failure to write there cannot be reported anywhere, so it is ignored.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const REDRAW_EVERY: Duration = Duration::from_millis(100);

pub(crate) fn say(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

/// One line of progress, shown only on a terminal and wiped when it is dropped.
#[derive(Debug)]
pub(crate) struct StatusLine {
    delay: Duration,
    /// The clock starts with the first update, so work that reports nothing never reads it.
    next_draw: Option<Instant>,
    width: usize,
}

impl StatusLine {
    pub fn after(delay: Duration) -> Self {
        Self { delay, next_draw: None, width: 0 }
    }

    /// Whether it is time for [`Self::show`].
    pub fn is_due(&mut self) -> bool {
        let now = Instant::now();
        let is_due = now >= *self.next_draw.get_or_insert(now + self.delay);
        if is_due {
            self.next_draw = Some(now + REDRAW_EVERY);
        }
        is_due
    }

    pub fn show(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            self.width = self.width.max(text.len());
            _ = write!(io::stderr(), "\r{text:0$}", self.width);
        }
    }

    /// Wipes the line, and starts the delay anew.
    pub fn clear(&mut self) {
        if self.width > 0 {
            _ = write!(io::stderr(), "\r{:1$}\r", "", self.width);
        }
        self.width = 0;
        self.next_draw = None;
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.clear();
    }
}
