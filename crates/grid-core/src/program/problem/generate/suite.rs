//! A compact test set in which each input is named for the mistake that it exposes.

use super::family::{Family, Wish, common_families};
use super::longest;
use super::random::Random;
use crate::program::problem::limits::Limits;
use crate::program::problem::sketch::Sketch;
use std::ops::RangeInclusive;

/// Maps of one kind in one file, where the judge allows several; and files, where it does not.
const MAPS_PER_KIND: usize = 8;
const FILES_PER_KIND: usize = 2;
/// Draws to find a map on which all readings of the rules agree.
const FAIR_TRIES: usize = 40;
/// Enough to draw each of the few ways in which the longest corridor can lie.
const LONGEST_TRIES: usize = 24;
/// Where the judge allows several maps in a file, this many files are filled with small random ones.
const SMALL_RANDOM_FILES: usize = 5;

/// Maps that a puzzle makes for the suite alone. Unlike those of `gen`, they may change.
pub struct OwnTest {
    pub name: &'static str,
    pub maps: usize,
    /// Makes the map of some number, counting from 0.
    pub draw: fn(usize, &mut Random) -> Sketch,
}

pub struct Case {
    pub name: String,
    pub maps: Vec<Sketch>,
    /// Whether its answer is the same under every reading of the rules.
    pub is_fair: bool,
}

/// A map's answer, and whether every reading of the rules gives it.
pub type Oracle<'a> = &'a mut dyn FnMut(&Sketch) -> (Option<u64>, bool);

pub fn suite(
    limits: &Limits,
    traps: &[Family],
    own_tests: &[OwnTest],
    oracle: Oracle,
    random: &mut Random,
) -> Result<Vec<Case>, String> {
    let mut suite = Suite { limits, oracle, random, cases: Vec::new() };
    let (least, most) = limits.sides.clone().into_inner();
    let fewest = *limits.marks.start();
    let crowd = (most * most - 2).min(*limits.marks.end());
    let small = least.max(4)..=8;

    suite.add("smallest-size", &common("mixed"), least..=least, None, MAPS_PER_KIND)?;
    suite.add("wrapping-round-an-edge", &common("corners"), small.clone(), Some(fewest), 2)?;
    suite.add("walls-in-the-way", &common("maze"), 5..=8, None, MAPS_PER_KIND)?;
    suite.add("fewest-marks", &common("scattered"), small.clone(), Some(fewest), 2)?;
    if !limits.promises_route {
        suite.add("no-route", &common("no-route"), small.clone(), None, MAPS_PER_KIND)?;
        suite.add("no-route-largest", &common("no-route"), most..=most, None, 1)?;
    }
    for trap in traps {
        suite.add(trap.name, trap, small.clone(), None, MAPS_PER_KIND)?;
    }
    for family in ["open", "scattered", "looped-maze"] {
        suite.add(
            &format!("largest-size-{family}"),
            &common(family),
            most..=most,
            Some(crowd.min(10)),
            1,
        )?;
    }
    suite.add("most-marks", &common("open"), most..=most, Some(crowd), 1)?;
    suite.add_longest_answer(fewest);
    for test in own_tests {
        let maps = suite.draw_fair(test.maps, |number, random| Ok((test.draw)(number, random)))?;
        suite.push_in_files(test.name, maps);
    }
    let most_maps = limits.most_maps_in_package;
    if most_maps > 1 {
        suite.add_leftovers(traps)?;
        suite.add("most-maps", &common("mixed"), least..=most, None, most_maps)?;
        for number in 1..=SMALL_RANDOM_FILES {
            let name = format!("small-random-{number}");
            suite.add(&name, &common("mixed"), least.max(4)..=12, None, most_maps)?;
        }
    }
    Ok(suite.cases)
}

fn common(name: &str) -> Family {
    common_families().into_iter().find(|family| family.name == name).expect("a common family")
}

struct Suite<'a> {
    limits: &'a Limits,
    oracle: Oracle<'a>,
    random: &'a mut Random,
    cases: Vec<Case>,
}

impl Suite<'_> {
    fn add(
        &mut self,
        name: &str,
        family: &Family,
        sides: RangeInclusive<usize>,
        marks: Option<usize>,
        maps: usize,
    ) -> Result<(), String> {
        let wish = Wish { sides: Some(sides), marks };
        let count = match self.limits.most_maps {
            1 => maps.min(FILES_PER_KIND),
            most if self.limits.promises_count => most,
            _ => maps,
        };
        let maps = self.draw(family, &wish, count)?;
        self.push_in_files(name, maps);
        Ok(())
    }

    fn draw(&mut self, family: &Family, wish: &Wish, count: usize) -> Result<Vec<Sketch>, String> {
        let limits = self.limits;
        self.draw_fair(count, |_, random| family.generate(limits, wish, random))
    }

    /// Fair maps, unless `draw` seems to give none.
    fn draw_fair(
        &mut self,
        count: usize,
        draw: impl Fn(usize, &mut Random) -> Result<Sketch, String>,
    ) -> Result<Vec<Sketch>, String> {
        let mut maps = Vec::new();
        let mut unfair_in_a_row = 0;
        while maps.len() < count {
            let map = draw(maps.len(), self.random)?;
            let is_fair = (self.oracle)(&map).1;
            unfair_in_a_row = if is_fair { 0 } else { unfair_in_a_row + 1 };
            if is_fair || unfair_in_a_row >= FAIR_TRIES {
                maps.push(map);
            }
        }
        Ok(maps)
    }

    /// In one file, or in numbered ones if that would hold too many.
    fn push_in_files(&mut self, name: &str, maps: Vec<Sketch>) {
        let most = self.limits.most_maps_in_package;
        if maps.len() <= most {
            return self.push(name.to_owned(), maps);
        }
        for (number, some) in (1..).zip(maps.chunks(most)) {
            self.push(format!("{name}-{number}"), some.to_vec());
        }
    }

    fn add_longest_answer(&mut self, marks: usize) {
        let side = *self.limits.sides.end();
        let candidates = (0..LONGEST_TRIES)
            .flat_map(|_| longest::candidates(self.limits.notation, side, marks, self.random));
        let fair = candidates.filter_map(|map| match (self.oracle)(&map) {
            (answer, true) => Some((answer, map)),
            _ => None,
        });
        if let Some((_, map)) = fair.max_by_key(|(answer, _)| *answer) {
            self.push("longest-answer".to_owned(), vec![map]);
        }
    }

    /// Maps that each follow a larger one, and then themselves, so that nothing may be left uncleared.
    fn add_leftovers(&mut self, traps: &[Family]) -> Result<(), String> {
        let mut maps = Vec::new();
        for trap in traps.iter().take(self.limits.most_maps / 3) {
            maps.extend(self.draw(
                &common("scattered"),
                &Wish { sides: Some(9..=10), marks: None },
                1,
            )?);
            let map = self.draw(trap, &Wish { sides: Some(4..=8), marks: None }, 1)?;
            if (self.oracle)(&map[0]).1 {
                maps.extend([map.clone(), map].concat());
            }
        }
        self.push("state-left-over".to_owned(), maps);
        Ok(())
    }

    fn push(&mut self, name: String, maps: Vec<Sketch>) {
        let is_fair = maps.iter().all(|map| (self.oracle)(map).1);
        self.cases.push(Case { name, maps: self.limits.fill(&maps), is_fair });
    }
}
