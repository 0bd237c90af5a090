//! Maps as the judges write them.

use crate::bits::Shape;
use crate::map::{Grid, Layout};
use crate::position::Position;
use std::fmt;

/// Writes a square map, with its last line end. `row` supplies each row's symbols.
pub fn write_rows<Row: fmt::Display>(
    out: &mut impl fmt::Write,
    layout: Layout,
    side: usize,
    mut row: impl FnMut(usize) -> Row,
) -> fmt::Result {
    if layout == Layout::RowPerLine {
        writeln!(out, "{side}")?;
    }
    for index in 0..side {
        let gap = if layout == Layout::OneLine && index + 1 < side { " | " } else { "\n" };
        write!(out, "{}{gap}", row(index))?;
    }
    Ok(())
}

/// The map as text that parses again: padded with walls to a square, or for `{:#}` as it is.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Shape { rows, cols, .. } = self.terrain.shape();
        let symbol = |row, col| char::from(self.symbol(Position::new(row, col)));
        let line = |row, cols| (0..cols).map(|col| symbol(row, col)).collect::<String>();
        if f.alternate() {
            writeln!(f, "{rows} {cols}")?;
            for row in 0..rows {
                writeln!(f, "{}", line(row, cols))?;
            }
            return Ok(());
        }
        let side = rows.max(cols);
        write_rows(f, self.terrain.notation().layout, side, |row| line(row, side))
    }
}
