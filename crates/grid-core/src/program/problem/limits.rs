//! What a puzzle's judge may give a program.

use crate::map::Notation;
use crate::program::problem::sketch::Sketch;
use crate::text::Reader;
use std::ops::RangeInclusive;

/// In a problem package. PyPy needs over half of it to raise its recursion limit to a million.
pub const MEMORY_LIMIT_MB: u64 = 2048;

#[derive(Clone, Debug)]
pub struct Limits {
    pub notation: &'static Notation,
    pub sides: RangeInclusive<usize>,
    pub marks: RangeInclusive<usize>,
    /// Maps in one input.
    pub most_maps: usize,
    /// The same in this project's own statement, and so in a suite or a package.
    pub most_maps_in_package: usize,
    /// A package's time limit.
    pub seconds: u64,
    /// Whether the original statement says that an input has exactly that many.
    pub promises_count: bool,
    pub promises_route: bool,
    /// Whether the input is also named by a last argument.
    pub passes_file: bool,
    /// The statement's sample input.
    pub sample: &'static str,
}

impl Limits {
    /// What a problem package gives a program: up to its own number of maps.
    pub(crate) fn in_package(self) -> Self {
        Self { most_maps: self.most_maps_in_package, promises_count: false, ..self }
    }

    /// The rule that a valid map of a permitted side breaks, if any.
    pub(crate) fn objection(&self, map: &Sketch) -> Option<String> {
        let marks = map.marks().count();
        let name = self.notation.mark_name;
        if !self.marks.contains(&marks) {
            return Some(format!(
                "a map has {} {name}s, and this one has {marks}",
                span(&self.marks)
            ));
        }
        let (start, goal) =
            map.find(self.notation.start).zip(map.find(self.notation.goal)).next()?;
        (self.promises_route && map.distance(start, goal).is_none())
            .then(|| "a route must exist, and this map has none".into())
    }

    pub(crate) fn sample_maps(&self) -> Vec<Sketch> {
        let maps = Reader::new(self.notation, self.sample.as_bytes());
        maps.map(|map| Sketch::of(&map.expect("the sample is valid"))).collect()
    }

    /// The maps, repeated up to the count that the statement promises, if it does.
    pub(crate) fn fill(&self, maps: &[Sketch]) -> Vec<Sketch> {
        let count = if self.promises_count { self.most_maps } else { 0 };
        maps.iter().cycle().take(count.max(maps.len())).cloned().collect()
    }

    /// Whether the judge could give these valid maps as one input.
    pub(crate) fn admits(&self, maps: &[Sketch]) -> bool {
        (1..=self.most_maps).contains(&maps.len())
            && maps
                .iter()
                .all(|map| self.sides.contains(&map.rows) && self.objection(map).is_none())
    }
}

pub(crate) fn span(range: &RangeInclusive<usize>) -> String {
    match range.clone().into_inner() {
        (least, most) if least == most => format!("exactly {least}"),
        (least, usize::MAX) => format!("at least {least}"),
        (least, most) => format!("{least} to {most}"),
    }
}
