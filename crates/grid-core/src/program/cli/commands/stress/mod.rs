//! `stress`: run somebody's program until it fails, and then find out why.

mod excerpt;
mod inputs;
mod report;
mod shell;
mod wording;

use crate::program::cli::arguments::Stress;
use crate::program::cli::overwrite::{self, Destination};
use crate::program::cli::streams;
use crate::program::console::failure::{Exit, Failure};
use crate::program::problem::judge::build::{Built, build};
use crate::program::problem::judge::diagnosis::diagnose;
use crate::program::problem::judge::program::Program;
use crate::program::problem::judge::source::Source;
use crate::program::problem::judge::tester::{Input, Tester, Trial};
use crate::program::problem::judge::verdict::Fault;
use crate::program::problem::judge::work_folder::WorkFolder;
use crate::program::problem::puzzle::Puzzle;
use anstream::AutoStream;
use report::{Passes, Report};
use std::io::{self, Write};

pub fn run<P: Puzzle>(arguments: &Stress<P::Options>) -> Result<Exit, Failure> {
    let options = &arguments.rules.puzzle;
    let input = arguments.input.as_deref();
    let destination =
        |path| Destination { option: "--save", path, notation: P::notation(options), input };
    let save_to = arguments.save.as_deref().map(destination);
    save_to.iter().try_for_each(overwrite::check)?;
    if arguments.kattis {
        P::problem(options).map_err(Failure::usage)?;
    }
    let judge = arguments.judge::<P>();
    let limits = &judge.limits;
    let folder = WorkFolder::new()?;
    let own_input = match &arguments.input {
        Some(path) => Some(inputs::read::<P>(path, options, limits)?),
        None => None,
    };
    let source = arguments.source.as_deref().map(Source::read).transpose()?;
    let built = match &source {
        Some(source) => build(source, judge.building, &folder)?,
        None => Built { command: arguments.command.clone(), ..Built::default() },
    };
    let program =
        Program { command: built.command.clone(), home: built.home.as_deref(), folder: &folder };
    program.check_line_ends()?;

    let no_route_line = arguments.rules.no_route_line(P::NOTATION.no_route);
    let mut tester = Tester::<P>::new(program, source.as_ref(), &judge, options, no_route_line);
    // With an input of the user's own, the others only serve experiments, and any seed will do.
    let seed = own_input.is_none().then(|| arguments.seed.get_or_draw());
    let generated = || inputs::generate::<P>(options, limits, seed.unwrap_or(0), arguments.runs);
    let ending = match own_input {
        Some(input) => search_own(&mut tester, input, generated)?,
        None => search(&mut tester, generated()?)?,
    };

    let mut out = AutoStream::new(io::stdout(), streams::colour(arguments.color));
    let (trial, follows_other_reading) = match ending {
        Search::Passed(passes) => {
            tester.end_status();
            let notes = wording::notes(&built, &judge).concat();
            return Ok(write!(out, "{passes}{notes}").map(|()| Exit::Done)?);
        }
        Search::Failed(trial) => (trial, false),
        Search::OtherReading(trial) => (trial, true),
    };
    let timed_out_on = (trial.fault == Some(Fault::TimeOut)).then(|| trial.input.origin.clone());
    let finding = diagnose(&mut tester, *trial, follows_other_reading)?;
    tester.end_status();
    let save =
        |to| overwrite::write_whole(to, |file| Ok(file.write_all(&finding.trial.input.text)?));
    let saved = save_to.as_ref().map(save);
    let is_saved = matches!(saved, Some(Ok(())));
    // A package's statement settles how the rules are read.
    let advice = P::other_reading(options).filter(|_| !arguments.kattis).map(|other| other.advice);
    let mut cause = wording::cause::<P>(&finding, &judge, source.as_ref(), advice);
    if let Some(origin) = timed_out_on.filter(|_| finding.trial.fault != Some(Fault::TimeOut)) {
        cause += &format!("\nIt also timed out on {origin}; the input below is simpler.");
    }
    let report = Report::<P> {
        arguments,
        judge: &judge,
        finding: &finding,
        cause,
        built: &built,
        seed,
        is_saved,
    };
    let shown = out.write_all(report.text(&mut tester.solver).as_bytes()).map_err(Failure::from);
    for written in [Some(shown), saved].into_iter().flatten() {
        match written {
            // A reader that leaves early must not hide the failure.
            Err(failure) if failure.is_closed_pipe() => {}
            other => other?,
        }
    }
    Ok(Exit::Rejected)
}

/// How the program fared on some inputs.
enum Search {
    Passed(Passes),
    Failed(Box<Trial>),
    /// It is right throughout under the other reading of the rules. Here the two differ.
    OtherReading(Box<Trial>),
}

fn search<P: Puzzle>(
    tester: &mut Tester<P>,
    inputs: impl Iterator<Item = Input>,
) -> Result<Search, Failure> {
    let mut passes = Passes::default();
    let mut disagreement = None;
    let mut fits_other_reading = true;
    for (number, input) in inputs.enumerate() {
        tester.show(|| format!("{number} tried; now {}", input.origin));
        let trial = tester.try_on(input)?;
        fits_other_reading &= trial.expected.agrees_with_other_reading(&trial.run.stdout);
        match trial.fault {
            None => passes.add::<P>(&trial),
            // One such answer may be luck, so the search goes on.
            Some(Fault::OtherReading) => _ = disagreement.get_or_insert(Box::new(trial)),
            Some(_) => return Ok(Search::Failed(Box::new(trial))),
        }
    }
    Ok(match disagreement {
        None => Search::Passed(passes),
        Some(trial) if fits_other_reading => Search::OtherReading(trial),
        Some(trial) => Search::Failed(trial),
    })
}

/// One input cannot show that a program follows the other reading, so that is tried on `others`.
fn search_own<P: Puzzle, Inputs: Iterator<Item = Input>>(
    tester: &mut Tester<P>,
    input: Input,
    others: impl FnOnce() -> Result<Inputs, Failure>,
) -> Result<Search, Failure> {
    Ok(match search(tester, [input].into_iter())? {
        Search::OtherReading(trial) => match search(tester, others()?)? {
            Search::OtherReading(_) => Search::OtherReading(trial),
            _ => Search::Failed(trial),
        },
        ending => ending,
    })
}
