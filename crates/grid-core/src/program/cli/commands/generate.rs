//! `gen`: random maps.

use crate::program::cli::arguments::Generate;
use crate::program::cli::overwrite::{self, Destination};
use crate::program::console::failure::{Exit, Failure};
use crate::program::problem::generate::{Random, Wish};
use crate::program::problem::puzzle::{Puzzle, families};
use crate::program::problem::sketch::Sketch;
use std::io::{self, BufWriter, Write};
use std::iter;

pub fn run<P: Puzzle>(arguments: &Generate) -> Result<Exit, Failure> {
    let destination =
        |path| Destination { option: "--output", path, notation: P::NOTATION, input: None };
    let output = arguments.output.as_deref().map(destination);
    output.iter().try_for_each(overwrite::check)?;
    let family = families::<P>()
        .find(|family| family.name == arguments.family)
        .expect("the parser knows the names");
    let wish = Wish { sides: arguments.size.map(|side| side..=side), marks: arguments.marks };
    let mut random = Random::new(arguments.seed.get_or_draw());
    let mut draw = || family.generate(&P::LIMITS, &wish, &mut random).map_err(Failure::usage);
    // An impossible request fails before any file is made.
    let maps = iter::once(Ok(draw()?)).chain((1..arguments.cases.get()).map(|_| draw()));
    match &output {
        Some(output) => overwrite::write_whole(output, |file| write(file, maps))?,
        None => write(io::stdout().lock(), maps)?,
    }
    Ok(Exit::Done)
}

fn write(
    out: impl Write,
    maps: impl Iterator<Item = Result<Sketch, Failure>>,
) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    for map in maps {
        write!(out, "{}", map?)?;
    }
    Ok(out.flush()?)
}
