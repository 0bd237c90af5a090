//! Why a program failed. A beginner believes the report, so each cause here is an experiment, and
//! is named only if that experiment shows it.

use super::language::Method;
use super::plain_maps::{TINY, ladder, open_map};
use super::profile::Building;
use super::run::{Conditions, Ending, Run, Stack};
use super::source::Source;
use super::tester::{Input, Shrinking, Tester, Trial};
use super::verdict::{Crash, Fault, lines};
use crate::program::console::failure::Failure;
use crate::program::problem::puzzle::Puzzle;
use crate::program::problem::sketch::to_text;
use std::path::{Path, PathBuf};

/// A failure is run again this many times before it is believed.
const RERUNS: usize = 3;
/// This many inputs with different answers must all get one response, to show that they are ignored.
const UNLIKE_INPUTS: usize = 3;
/// Only this many of a source's neighbours are tried.
const MOST_NEIGHBOURS: usize = 30;
/// Windows's exit code for it. A stack cannot be enlarged there once the program is built.
const STATUS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();
/// What Python, Node.js, Java and Rust write when the stack runs out.
const OVERFLOW_WORDS: [&str; 4] = [
    "RecursionError",
    "Maximum call stack size exceeded",
    "StackOverflowError",
    "has overflowed its stack",
];
/// What C++, Python and Java, Rust and Node.js write when the memory runs out.
const MEMORY_WORDS: [&str; 4] =
    ["bad_alloc", "MemoryError", "memory allocation of", "out of memory"];
/// A crash is put down to the limit if the program had filled this percentage of it.
const FULL_PERCENT: u64 = 90;
/// One that had filled this percentage might fill the machine, so its limit is only doubled.
const HUNGRY_PERCENT: u64 = 5;

/// What an experiment shows, if anything.
type Shown = Result<Option<Cause>, Failure>;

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
    /// It crashes under this limit, in megabytes, and says so, fills it, or passes with more.
    Memory(u64),
    /// It does the same for any input, and is not seen to read it.
    IgnoresInput,
    /// The same maps pass in the judge's exact form.
    Form,
    /// It passes every input under the other reading of the rules.
    OtherReading,
    /// The map that it gets wrong is right alone.
    LeftoverState,
    /// With the hardest plain input that it did finish.
    TimeOut { finished: Option<Box<Trial>>, hangs_at_end: bool },
    /// Nothing more is known than the verdict.
    Plain(Fault),
}

/// `follows_other_reading` is the search's finding.
pub fn diagnose<P: Puzzle>(
    tester: &mut Tester<P>,
    trial: Trial,
    follows_other_reading: bool,
) -> Result<Finding, Failure> {
    tester.show(|| "found a failure; checking it".into());
    tester.program.folder.check_room()?;
    // These causes are not the map's, so shrinking it would only mislead.
    let experiments: [fn(&mut Tester<P>, &Trial) -> Shown; _] =
        [varies, harmful_neighbour, needs_stack, needs_memory, ignores_input, trips_on_form];
    for experiment in experiments {
        if let Some(cause) = experiment(tester, &trial)? {
            return Ok(Finding { cause, trial, shrinking: Shrinking::Unchanged });
        }
    }
    if trial.fault == Some(Fault::TimeOut) {
        return time_out_from_below(tester, trial);
    }

    let (trial, shrinking) = tester.shrink(trial)?;
    let cause = match trial.fault.expect("it is a failure") {
        // Shrinking tries so many inputs that it may have ended on a lucky one.
        _ if let Some(cause) = varies(tester, &trial)? => cause,
        Fault::OtherReading if follows_other_reading => Cause::OtherReading,
        Fault::WrongAnswer if is_right_alone(tester, &trial)? => Cause::LeftoverState,
        fault => Cause::Plain(fault),
    };
    Ok(Finding { cause, trial, shrinking })
}

/// What is printed before a run is cut off is no part of its response.
fn respond_alike(a: &Run, b: &Run) -> bool {
    a.ending == b.ending && (a.stdout == b.stdout || !matches!(a.ending, Ending::Exited(_)))
}

fn varies<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Shown {
    let reruns = if trial.fault == Some(Fault::TimeOut) { 1 } else { RERUNS };
    for _ in 0..reruns {
        let again = tester.program.run(&trial.input.text, tester.judge.conditions)?;
        if !respond_alike(&again, &trial.run) {
            return Ok(Some(Cause::Varies(again)));
        }
    }
    Ok(None)
}

/// Runs a copy of a script alone, and then beside each neighbour in turn.
fn harmful_neighbour<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Shown {
    let is_script = |source: &&Source| matches!(source.language.method, Method::Interpret { .. });
    let Some(source) = tester.source.filter(is_script) else { return Ok(None) };
    if tester.judge.building == Building::AsSubmitted || trial.fault == Some(Fault::TimeOut) {
        return Ok(None);
    }
    let passes_beside = |neighbour: Option<&Path>| {
        let mut program = tester.program.clone();
        program.command.pop();
        program.command.push(source.isolate(neighbour, program.folder)?.into());
        let run = program.run(&trial.input.text, tester.judge.conditions)?;
        Ok::<_, Failure>(trial.expected.fault(&run).is_none())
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

fn needs_stack<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Shown {
    if let Some(Fault::Crash(Crash::Exit(status))) = trial.fault {
        if cfg!(windows) && status.code() == Some(STATUS_STACK_OVERFLOW) {
            return Ok(Some(Cause::StackOverflow));
        }
        let usual = tester.judge.conditions;
        let roomy = Conditions { stack: Stack::Large, ..usual };
        if usual.stack == Stack::Usual && tester.program.run(&trial.input.text, roomy)?.is_success()
        {
            return Ok(Some(Cause::Stack));
        }
    }
    // An overflow in a thread need not change the exit status.
    let says_so = OVERFLOW_WORDS.iter().any(|words| trial.run.stderr.contains(words));
    Ok(says_so.then_some(Cause::StackOverflow))
}

fn needs_memory<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Shown {
    let conditions = tester.judge.conditions;
    let (Some(megabytes), Some(Fault::Crash(_))) = (conditions.memory_mb, trial.fault) else {
        return Ok(None);
    };
    let fills =
        |run: &Run, percent| run.usage.peak_bytes >= Some((megabytes << 20) * percent / 100);
    let says_so = MEMORY_WORDS.iter().any(|words| trial.run.stderr.contains(words));
    if says_so || fills(&trial.run, FULL_PERCENT) {
        return Ok(Some(Cause::Memory(megabytes)));
    }
    let memory_mb = fills(&trial.run, HUNGRY_PERCENT).then_some(2 * megabytes);
    let roomy = tester.program.run(&trial.input.text, Conditions { memory_mb, ..conditions })?;
    let is_shown = trial.expected.fault(&roomy).is_none() || fills(&roomy, FULL_PERCENT);
    Ok(is_shown.then_some(Cause::Memory(megabytes)))
}

fn ignores_input<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Shown {
    // A program that is slow to start has read nothing either.
    if trial.run.may_have_read_input || trial.fault == Some(Fault::TimeOut) {
        return Ok(None);
    }
    for side in TINY..TINY + UNLIKE_INPUTS {
        let other = tester.try_instead(trial, &[open_map(&P::LIMITS, side)])?;
        if other.run.may_have_read_input || !respond_alike(&other.run, &trial.run) {
            return Ok(None);
        }
    }
    Ok(Some(Cause::IgnoresInput))
}

/// Shows the first plain input that fails, or else the trial's own, beside the last that passed.
fn time_out_from_below<P: Puzzle>(tester: &mut Tester<P>, own: Trial) -> Result<Finding, Failure> {
    let limits = &tester.judge.limits;
    let mut finished = None;
    let mut rungs = ladder(limits, own.input.distinct).into_iter();
    let (trial, shrinking) = loop {
        let Some(maps) = rungs.next() else { break tester.shrink(own)? };
        let plain = tester.try_on(Input::filled(limits, "a series of plain maps", &maps))?;
        match plain.fault {
            None => finished = Some(Box::new(plain)),
            Some(Fault::TimeOut) => break (plain, Shrinking::Unchanged),
            Some(_) => return diagnose(tester, plain, false),
        }
    };
    // A program that is merely slow may have printed every answer too, but it ends if given longer.
    let conditions = tester.judge.conditions;
    let longer =
        || tester.program.run_for(conditions.longest_wait(), &trial.input.text, conditions);
    let has_answered = trial.expected.first_difference(&trial.run.stdout).is_none();
    let has_had_longer = trial.run.usage.time <= conditions.timeout;
    let hangs_at_end = has_answered && (has_had_longer || longer()?.ending == Ending::TimedOut);
    Ok(Finding { cause: Cause::TimeOut { finished, hangs_at_end }, trial, shrinking })
}

fn trips_on_form<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Shown {
    let Input { maps, text, .. } = &trial.input;
    let is_exact = *text == to_text(maps).as_bytes();
    Ok((!is_exact && tester.try_instead(trial, maps)?.fault.is_none()).then_some(Cause::Form))
}

fn is_right_alone<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Result<bool, Failure> {
    let suspect = trial.suspect();
    // With a line missing, the wrong one may be another map's.
    let has_all_lines = lines(&trial.run.stdout).len() == trial.input.maps.len();
    Ok(suspect > 0 && has_all_lines && {
        let alone = tester.try_instead(trial, &trial.input.maps[suspect..=suspect])?;
        alone.expected.first_difference(&alone.run.stdout) != Some(0)
    })
}
