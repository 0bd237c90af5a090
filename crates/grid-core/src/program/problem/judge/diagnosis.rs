//! Why a program failed. A beginner believes the report, so each cause here is an experiment, and
//! is named only if that experiment shows it.

use super::language::Method;
use super::program::{Ending, Program, Run, Stack};
use super::resize;
use super::source::Source;
use super::tester::{Input, Shrinking, Tester, Trial};
use super::verdict::{Crash, Fault};
use crate::program::console::failure::Failure;
use crate::program::problem::puzzle::Puzzle;
use crate::program::problem::sketch::{Sketch, to_text};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A failure is run again so many times before it is believed.
const RERUNS: usize = 3;
/// So many inputs with different answers must all get one response, to show that they are ignored.
const UNLIKE_INPUTS: usize = 3;
/// Only so many of a source's neighbours are tried.
const MOST_NEIGHBOURS: usize = 30;
/// The marks are blamed for a time-out only if the input is this many times quicker without them.
const LEAST_SPEED_UP: u32 = 3;
/// Windows's exit code for it. A stack cannot be enlarged there once the program is built.
const STATUS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();
/// What Python, Node.js, Java and Rust write when the stack runs out.
const OVERFLOW_WORDS: [&str; 4] = [
    "RecursionError",
    "Maximum call stack size exceeded",
    "StackOverflowError",
    "has overflowed its stack",
];

pub struct Finding {
    pub cause: Cause,
    /// The smallest input that shows it.
    pub trial: Trial,
    pub shrinking: Shrinking,
}

pub enum Cause {
    /// The same input gave this other run too.
    Varies(Run),
    /// It passes alone in a folder, but not with this file, or with one that was not found.
    Neighbour(Option<PathBuf>),
    /// A larger stack cures the crash.
    Stack,
    /// The system, or the program's own error, says that the stack overflowed.
    StackOverflow,
    /// It does the same for any input, and is not seen to read it.
    IgnoresInput,
    /// The same maps pass in the judge's exact form.
    Form,
    /// It passes every input under the other reading of the rules.
    OtherReading,
    /// The map that it gets wrong is right alone.
    LeftoverState,
    /// What can be taken from the input for it to finish, and in how long it then does.
    TimeOut(Option<(Relief, Duration)>),
    /// Nothing more is known than the verdict.
    Plain(Fault),
}

/// A way to make an input easier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relief {
    FewestMarks,
    LargestMapAlone,
    /// That map, with the fewest marks, made smaller to this side.
    Side(usize),
}

/// `others` makes more inputs to experiment with, which takes a moment.
/// `follows_other_reading` is the search's finding.
pub fn diagnose<P: Puzzle, Inputs: Iterator<Item = Input>>(
    tester: &mut Tester<P>,
    source: Option<&Source>,
    trial: Trial,
    others: impl FnOnce() -> Result<Inputs, Failure>,
    follows_other_reading: bool,
) -> Result<Finding, Failure> {
    tester.show(|| "found a failure; checking it".into());
    tester.program.folder.check_room()?;
    // These causes are not the map's, so shrinking it would only mislead.
    let mut cause = varies(tester, &trial)?;
    if let (None, Some(source)) = (&cause, source) {
        cause = harmful_neighbour(tester, source, &trial)?;
    }
    if cause.is_none() {
        cause = needs_stack(tester, &trial)?;
    }
    if cause.is_none() {
        cause = ignores_input(tester, &trial, others)?;
    }
    if cause.is_none() {
        cause = trips_on_form(tester, &trial)?;
    }
    if let Some(cause) = cause {
        return Ok(Finding { cause, trial, shrinking: Shrinking::Unchanged });
    }

    let (trial, shrinking) = tester.shrink(trial)?;
    let cause = match trial.fault.expect("it is a failure") {
        Fault::TimeOut => Cause::TimeOut(relief(tester, &trial)?),
        // Shrinking tries so many inputs that it may have ended on a lucky one.
        _ if let Some(cause) = varies(tester, &trial)? => cause,
        Fault::OtherReading if follows_other_reading => Cause::OtherReading,
        Fault::WrongAnswer if is_right_alone(tester, &trial)? => Cause::LeftoverState,
        Fault::OtherReading => Cause::Plain(Fault::WrongAnswer),
        fault => Cause::Plain(fault),
    };
    Ok(Finding { cause, trial, shrinking })
}

/// What is printed before a run is cut off is no part of its response.
fn respond_alike(a: &Run, b: &Run) -> bool {
    a.ending == b.ending && (a.stdout == b.stdout || !matches!(a.ending, Ending::Exited(_)))
}

fn varies<P: Puzzle>(tester: &Tester<P>, trial: &Trial) -> Result<Option<Cause>, Failure> {
    let reruns = if trial.fault == Some(Fault::TimeOut) { 1 } else { RERUNS };
    for _ in 0..reruns {
        let again = tester.program.run(&trial.input.text)?;
        if !respond_alike(&again, &trial.run) {
            return Ok(Some(Cause::Varies(again)));
        }
    }
    Ok(None)
}

/// Runs a copy of a script alone, and then beside each neighbour in turn.
fn harmful_neighbour<P: Puzzle>(
    tester: &Tester<P>,
    source: &Source,
    trial: &Trial,
) -> Result<Option<Cause>, Failure> {
    let is_script = matches!(source.language.method, Method::Interpret { .. });
    let is_alone = tester.program.home.is_some();
    if !is_script || is_alone || trial.fault == Some(Fault::TimeOut) {
        return Ok(None);
    }
    let passes_beside = |neighbour: Option<&Path>| {
        let mut program = tester.program.clone();
        program.command.pop();
        program.command.push(source.isolate(neighbour, program.folder)?.into());
        Ok::<_, Failure>(trial.expected.fault(&program.run(&trial.input.text)?).is_none())
    };
    if !passes_beside(None)? {
        return Ok(None);
    }
    let mut neighbours = source.neighbours();
    let is_named = |path: &PathBuf| {
        trial.run.stderr.contains(&*path.file_stem().unwrap_or_default().to_string_lossy())
    };
    neighbours.sort_by_key(|path| !is_named(path));
    for neighbour in neighbours.into_iter().take(MOST_NEIGHBOURS) {
        if !passes_beside(Some(&neighbour))? {
            return Ok(Some(Cause::Neighbour(Some(neighbour))));
        }
    }
    Ok(Some(Cause::Neighbour(None)))
}

fn needs_stack<P: Puzzle>(tester: &Tester<P>, trial: &Trial) -> Result<Option<Cause>, Failure> {
    if let Some(Fault::Crash(Crash::Exit(status))) = trial.fault {
        if cfg!(windows) && status.code() == Some(STATUS_STACK_OVERFLOW) {
            return Ok(Some(Cause::StackOverflow));
        }
        let roomy = Program { stack: Stack::Large, ..tester.program.clone() };
        if tester.program.stack == Stack::Usual && roomy.run(&trial.input.text)?.is_success() {
            return Ok(Some(Cause::Stack));
        }
    }
    // An overflow in a thread need not change the exit status.
    let says_so = OVERFLOW_WORDS.iter().any(|words| trial.run.stderr.contains(words));
    Ok(says_so.then_some(Cause::StackOverflow))
}

fn ignores_input<P: Puzzle, Inputs: Iterator<Item = Input>>(
    tester: &mut Tester<P>,
    trial: &Trial,
    others: impl FnOnce() -> Result<Inputs, Failure>,
) -> Result<Option<Cause>, Failure> {
    // A program that is slow to start has read nothing either.
    if trial.run.may_have_read_input || trial.fault == Some(Fault::TimeOut) {
        return Ok(None);
    }
    let mut answers = vec![trial.expected.lines.clone()];
    for input in others()? {
        let other = tester.try_on(input)?;
        if other.run.may_have_read_input || !respond_alike(&other.run, &trial.run) {
            break;
        }
        answers.push(other.expected.lines);
        if answers.iter().unique().count() == UNLIKE_INPUTS {
            return Ok(Some(Cause::IgnoresInput));
        }
    }
    Ok(None)
}

fn trips_on_form<P: Puzzle>(
    tester: &mut Tester<P>,
    trial: &Trial,
) -> Result<Option<Cause>, Failure> {
    let Input { maps, text, .. } = &trial.input;
    let is_exact = *text == to_text(maps).as_bytes();
    Ok((!is_exact && tester.try_instead(trial, maps)?.fault.is_none()).then_some(Cause::Form))
}

fn is_right_alone<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Result<bool, Failure> {
    let suspect = trial.suspect();
    let has_answered = trial.run.stdout.lines().nth(suspect).is_some();
    Ok(suspect > 0 && has_answered && {
        let alone = tester.try_instead(trial, &trial.input.maps[suspect..=suspect])?;
        alone.expected.first_difference(&alone.run.stdout) != Some(0)
    })
}

/// Makes the input easier in one way after another, until the program finishes. The marks come
/// first, since fewer maps relieve a slow program whatever it is slow at.
fn relief<P: Puzzle>(
    tester: &mut Tester<P>,
    trial: &Trial,
) -> Result<Option<(Relief, Duration)>, Failure> {
    let maps = &trial.input.maps[..trial.input.distinct];
    let unmarked =
        |map: &Sketch| map.with(map.notation.floor, map.marks().skip(*P::LIMITS.marks.start()));
    let largest =
        maps.iter().max_by_key(|map| (map.rows, map.marks().count())).expect("an input has a map");
    let is_half =
        |map: &Sketch| 2 * map.rows <= largest.rows && P::LIMITS.admits(std::slice::from_ref(map));
    let mut easier = vec![
        (Relief::FewestMarks, maps.iter().map(unmarked).collect()),
        (Relief::LargestMapAlone, vec![largest.clone()]),
    ];
    let half = resize::candidates(&unmarked(largest)).filter(is_half).last();
    easier.extend(half.map(|map| (Relief::Side(map.rows), vec![map])));
    for (relief, easier) in easier.into_iter().filter(|(_, easier)| easier != maps) {
        let run = tester.try_instead(trial, &easier)?.run;
        let is_clear =
            relief != Relief::FewestMarks || run.time < tester.program.timeout / LEAST_SPEED_UP;
        if run.is_success() && is_clear {
            return Ok(Some((relief, run.time)));
        }
    }
    Ok(None)
}
