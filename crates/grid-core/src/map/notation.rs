//! How a puzzle writes its maps.

use std::ops::RangeInclusive;

/// A puzzle's symbols, all upper-case ASCII, and the arrangement of its text.
#[derive(Debug, PartialEq, Eq)]
pub struct Notation {
    pub layout: Layout,
    pub floor: u8,
    pub wall: u8,
    pub start: u8,
    pub goal: u8,
    /// If not, the goal's symbol is floor.
    pub needs_goal: bool,
    /// At most eight symbols.
    pub marks: RangeInclusive<u8>,
    /// What a mark is called, in the singular.
    pub mark_name: &'static str,
    pub mark_limit: usize,
    /// Whether marks of one symbol lead to each other, even through walls.
    pub marks_are_linked: bool,
    /// What the judge expects when there is no route.
    pub no_route: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The side on one line, then a line for each row.
    RowPerLine,
    /// The whole map on one line, its rows joined by ` | `.
    OneLine,
}

impl Notation {
    pub fn knows(&self, symbol: u8) -> bool {
        [self.floor, self.wall, self.start, self.goal].contains(&symbol)
            || self.marks.contains(&symbol)
    }

    pub fn knows_all(&self, word: &str) -> bool {
        word.bytes().all(|symbol| self.knows(symbol))
    }

    /// Whether a text has just one start, and just one goal if it needs one.
    pub fn has_ends(&self, text: impl AsRef<[u8]>) -> bool {
        let once = |end| text.as_ref().iter().filter(|&&symbol| symbol == end).count() == 1;
        once(self.start) && (once(self.goal) || !self.needs_goal)
    }

    /// Every symbol with its meaning, as one phrase.
    pub fn legend(&self) -> String {
        let [floor, wall, start, goal, first, last] =
            [self.floor, self.wall, self.start, self.goal, *self.marks.start(), *self.marks.end()]
                .map(char::from);
        let marks =
            if first == last { format!("`{first}`") } else { format!("`{first}` to `{last}`") };
        let name = self.mark_name;
        format!("`{start}` start, `{goal}` goal, `{floor}` floor, `{wall}` wall, {marks} {name}")
    }
}
