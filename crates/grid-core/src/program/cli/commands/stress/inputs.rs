//! What `stress` tries, in order.

use crate::program::cli::streams;
use crate::program::console::failure::{Failure, name};
use crate::program::problem::answers::test_suite;
use crate::program::problem::generate::{Random, Wish};
use crate::program::problem::judge::tester::Input;
use crate::program::problem::limits::Limits;
use crate::program::problem::puzzle::{Puzzle, families};
use crate::program::problem::sketch::{Sketch, to_text};
use crate::text::Reader;
use itertools::Itertools;
use std::io::Read;
use std::path::Path;
use std::{iter, slice};

/// The most bytes of `--input`, and cells of its maps. Shrinking keeps a few copies, at a byte a cell.
const LARGEST_INPUT: usize = 64 << 20;
/// Different maps in a random input, where the judge allows several.
const MAPS_PER_INPUT: usize = 10;
/// Random maps begin at this side, where most families first fit.
const FIRST_SIDE: usize = 5;
/// Sides grow with this power of the run, since most mistakes show on small maps.
const GROWTH_POWER: i32 = 3;

/// A user's own file. It keeps its very bytes, in case it is their form that the program trips on.
pub(super) fn read<P: Puzzle>(
    path: &Path,
    options: &P::Options,
    limits: &Limits,
) -> Result<Input, Failure> {
    let mut text = Vec::new();
    let mut source = streams::open(path)?.take(LARGEST_INPUT as u64 + 1);
    source.read_to_end(&mut text).map_err(|error| Failure::file("read", path, error))?;
    if text.len() > LARGEST_INPUT {
        let cause = format!("--input takes at most {} MiB", LARGEST_INPUT >> 20);
        return Err(Failure::file("use", path, cause));
    }
    let mut cells = 0;
    let mut maps = Vec::new();
    // Options may make the goal optional, but a file that has its goals keeps them.
    let is_usual = Reader::new(P::NOTATION, &text[..]).all(|grid| grid.is_ok());
    let notation = if is_usual { P::NOTATION } else { P::notation(options) };
    for grid in Reader::new(notation, &text[..]) {
        let grid = grid.map_err(|error| Failure::input(path, &error, P::hint(error.kind())))?;
        cells += grid.terrain.shape().side().pow(2);
        if cells > LARGEST_INPUT {
            let cause = format!(
                "judges give only square maps, and as squares these would take over {} MiB, the limit of --input",
                LARGEST_INPUT >> 20
            );
            return Err(Failure::file("use", path, cause));
        }
        maps.push(Sketch::of(&grid));
    }
    Ok(match text == to_text(&maps).as_bytes() {
        true => Input::filled(limits, &name(path), &maps),
        false => Input { origin: name(path), distinct: maps.len(), maps, text },
    })
}

/// The statement's sample, the suite, and then random inputs.
pub(super) fn generate<P: Puzzle>(
    options: &P::Options,
    limits: &Limits,
    seed: u64,
    runs: usize,
) -> Result<impl Iterator<Item = Input>, Failure> {
    let mut random = Random::new(seed);
    let sample = Input::filled(limits, "the statement's sample", &P::LIMITS.sample_maps());
    // A real mistake matters more than a reading, and shrinks better from a small map.
    let suite = test_suite::<P>(options, &mut random)?
        .into_iter()
        .sorted_by_key(|case| (!case.is_fair, case.maps.iter().map(|map| map.rows).max()))
        .map(|case| Input::exactly(&format!("the suite's test `{}`", case.name), &case.maps));
    let random_inputs =
        (1..=runs).map(move |run| random_input::<P>(limits, run, runs, &mut random));
    Ok(iter::once(sample).chain(suite).chain(random_inputs))
}

fn random_input<P: Puzzle>(limits: &Limits, run: usize, runs: usize, random: &mut Random) -> Input {
    let families = families::<P>().collect_vec();
    let (least, most) = limits.sides.clone().into_inner();
    let growth = (run as f64 / runs as f64).powi(GROWTH_POWER);
    let side = (least.max(FIRST_SIDE) + ((most - least) as f64 * growth) as usize).min(most);
    let wish = Wish { sides: Some((side / 2).max(least)..=side), marks: None };
    // A family that has no map this small, or none that the judge allows, is passed over.
    let drawn = iter::repeat_with(|| {
        families[random.below(families.len())].generate(limits, &wish, random)
    });
    let maps = drawn.flatten().filter(|map| limits.admits(slice::from_ref(map)));
    let maps = maps.take(limits.most_maps.min(MAPS_PER_INPUT)).collect_vec();
    Input::filled(limits, &format!("random input {run} of {runs}"), &maps)
}
