//! Why a program failed. A beginner believes the report, so each cause here is an experiment, and
//! is named only if that experiment shows it.

use super::language::Method;
use super::plain_maps::{TINY, ladder, open_map};
use super::profile::Building;
use super::run::{Conditions, Ending, Run, Stack, TimeOut};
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
/// What C++, Python, Rust and Node.js write when the memory runs out.
const MEMORY_WORDS: [&str; 4] =
    ["bad_alloc", "MemoryError", "memory allocation of", "out of memory"];
const FULL_HEAP_WORDS: &str = "java.lang.OutOfMemoryError";
/// A crash is put down to the limit if the program had filled this percentage of it.
const FULL_PERCENT: u64 = 90;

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
    /// It met this limit.
    Memory(MemoryLimit),
    /// It reads the input only when that is named by an argument, which this judge does not give.
    WantsFileName,
    /// It does the same for any input, and is not seen to read it.
    IgnoresInput,
    /// The same maps pass in the judge's exact form.
    Form,
    /// It passes every input under the other reading of the rules.
    OtherReading,
    /// The map that it gets wrong is right alone.
    LeftoverState,
    /// It stops too soon or too late even on two tiny maps, so its loop over the maps has this fault.
    Loop(Fault),
    /// With the hardest plain input that it did finish.
    TimeOut { finished: Option<Box<Trial>>, hangs_at_end: bool },
    /// Nothing more is known than the verdict.
    Plain(Fault),
}

#[derive(Clone, Copy)]
pub enum MemoryLimit {
    Resident,
    AddressSpace,
    JavaHeap,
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
    let experiments: [fn(&mut Tester<P>, &Trial) -> Shown; _] = [
        runs_out_of_memory,
        varies,
        harmful_neighbour,
        needs_stack,
        needs_address_space,
        wants_file_name,
        ignores_input,
        trips_on_form,
    ];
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
        fault if shows_in_the_loop(tester, &trial, fault)? => Cause::Loop(fault),
        fault => Cause::Plain(fault),
    };
    Ok(Finding { cause, trial, shrinking })
}

/// What is printed before a run is cut off is no part of its response.
fn respond_alike(a: &Run, b: &Run) -> bool {
    a.ending == b.ending && (a.stdout == b.stdout || !matches!(a.ending, Ending::Exited(_)))
}

/// The limit that a run shows by itself to have met.
fn memory_limit_met<P: Puzzle>(tester: &Tester<P>, run: &Run) -> Option<MemoryLimit> {
    match run.ending {
        Ending::OutOfMemory => return Some(MemoryLimit::Resident),
        Ending::Exited(_) => {}
        Ending::TimedOut(_) | Ending::Runaway => return None,
    }
    // A thread that dies of it need not change the exit status.
    if tester.program.is_java() {
        return run.stderr.contains(FULL_HEAP_WORDS).then_some(MemoryLimit::JavaHeap);
    }
    let megabytes = tester.judge.conditions.address_space_mb?;
    let says_so = MEMORY_WORDS.iter().any(|words| run.stderr.contains(words));
    let crashed_when_full = !run.is_success() && fills(run, megabytes);
    (says_so || crashed_when_full).then_some(MemoryLimit::AddressSpace)
}

fn fills(run: &Run, megabytes: u64) -> bool {
    run.usage.peak_bytes >= (megabytes << 20) * FULL_PERCENT / 100
}

/// This takes no further run, which would only fill the memory again.
fn runs_out_of_memory<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Shown {
    if !matches!(trial.fault, Some(Fault::OutOfMemory | Fault::Crash(_))) {
        return Ok(None);
    }
    Ok(memory_limit_met(tester, &trial.run).map(Cause::Memory))
}

fn varies<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Shown {
    let reruns = if trial.fault == Some(Fault::TimeOut) { 1 } else { RERUNS };
    for _ in 0..reruns {
        let again = tester.program.run(&trial.input.text, tester.judge.conditions)?;
        // A queue that keeps growing meets either limit first, by chance.
        let is_exhausted = again.is_time_out() || memory_limit_met(tester, &again).is_some();
        if trial.run.is_time_out() && is_exhausted {
            continue;
        }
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

/// Lifts the limit on what is reserved. That on what is held still guards the machine.
fn needs_address_space<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Shown {
    let usual = tester.judge.conditions;
    let (Some(megabytes), Some(Fault::Crash(_))) = (usual.address_space_mb, trial.fault) else {
        return Ok(None);
    };
    let unlimited = Conditions { address_space_mb: None, ..usual };
    let run = tester.program.run(&trial.input.text, unlimited)?;
    let is_shown = trial.expected.fault(&run).is_none() || fills(&run, megabytes);
    Ok(is_shown.then_some(Cause::Memory(MemoryLimit::AddressSpace)))
}

fn wants_file_name<P: Puzzle>(tester: &mut Tester<P>, trial: &Trial) -> Shown {
    let usual = tester.judge.conditions;
    let is_name_withheld = P::LIMITS.passes_file && !usual.passes_file;
    if !is_name_withheld || trial.run.may_have_read_input {
        return Ok(None);
    }
    let run = tester.program.run(&trial.input.text, Conditions { passes_file: true, ..usual })?;
    let is_shown = run.may_have_read_input || trial.expected.fault(&run).is_none();
    Ok(is_shown.then_some(Cause::WantsFileName))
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
    let hangs_at_end = hangs_at_end(tester, &trial)?;
    Ok(Finding { cause: Cause::TimeOut { finished, hangs_at_end }, trial, shrinking })
}

/// A program that is merely slow may have printed every answer too, but it ends if given longer.
fn hangs_at_end<P: Puzzle>(tester: &Tester<P>, trial: &Trial) -> Result<bool, Failure> {
    if trial.expected.first_difference(&trial.run.stdout).is_some() {
        return Ok(false);
    }
    if trial.run.ending == Ending::TimedOut(TimeOut::Waiting) {
        return Ok(true);
    }
    let usual = tester.judge.conditions;
    let longer = Conditions { timeout: usual.longest_wait(), patience: 1, ..usual };
    Ok(tester.program.run(&trial.input.text, longer)?.is_time_out())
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

/// An array that is too small can also lose maps or make up new ones, but only in a large input.
fn shows_in_the_loop<P: Puzzle>(
    tester: &mut Tester<P>,
    trial: &Trial,
    fault: Fault,
) -> Result<bool, Failure> {
    let limits = &tester.judge.limits;
    let maps = [open_map(limits, TINY), open_map(limits, TINY + 1)];
    let may_be_the_loops =
        matches!(fault, Fault::FirstMapOnly | Fault::ExtraLines | Fault::Runaway);
    if !may_be_the_loops || !limits.admits(&maps) {
        return Ok(false);
    }
    let tiny = tester.try_instead(trial, &maps)?;
    if tiny.fault != Some(fault) {
        return Ok(false);
    }
    Ok(match fault {
        Fault::ExtraLines => lines(&tiny.run.stdout).len() == tiny.input.maps.len() + 1,
        Fault::Runaway => tiny.expected.first_difference(&tiny.run.stdout).is_none(),
        _ => true,
    })
}
