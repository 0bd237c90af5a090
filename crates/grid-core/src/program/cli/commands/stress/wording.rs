//! Each cause in words: what was seen, and then what to try.

use super::excerpt::LONGEST_LINE;
use crate::message::{counted, printable};
use crate::program::console::failure::name;
use crate::program::problem::judge::build::Built;
use crate::program::problem::judge::child::hard_stack_limit;
use crate::program::problem::judge::diagnosis::{Cause, Finding, MemoryLimit};
use crate::program::problem::judge::profile::{Building, Judge};
use crate::program::problem::judge::run::{
    Conditions, Ending, LARGE_STACK_MB, Run, Stack, TimeOut,
};
use crate::program::problem::judge::source::Source;
use crate::program::problem::judge::tester::{Input, Trial};
use crate::program::problem::judge::verdict::{Crash, Fault, lines};
use crate::program::problem::judge::watch::WAITING_PERCENT;
use crate::program::problem::limits::MEMORY_LIMIT_MB;
use crate::program::problem::puzzle::Puzzle;
use crate::program::problem::sketch::Sketch;
use itertools::Itertools;
use std::time::Duration;

/// A time-out tells of the memory from here on, which is far more than these puzzles need.
const MUCH_MEMORY_MB: u64 = 128;
const HANGS_AT_END: &str =
    "\nBy then it had printed every answer, but it did not end, even in a long wait.";
/// How the usual languages say that a file is not there.
const MISSING_FILE_WORDS: [&str; 4] = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"];

pub(super) fn cause<P: Puzzle>(
    finding: &Finding,
    judge: &Judge,
    source: Option<&Source>,
    reading_advice: Option<&str>,
) -> String {
    let trial = &finding.trial;
    match &finding.cause {
        Cause::Varies(again) if again.is_time_out() || trial.run.is_time_out() => {
            "Your program's time varies: on this input, one run timed out and another did not.\n\
             If it is only near the limit, raise --timeout."
                .into()
        }
        Cause::Varies(_) => "Your program's output varies: two runs on this one input differ.\n\
             Look for an uninitialised variable, an index out of range, or random numbers."
            .into(),
        Cause::Neighbour(Some(path)) => format!(
            "Another file gets in your program's way: {}\n\
             Your program passes this input when it is alone in a folder, as on a judge, but not with that file.\n\
             Rename that file, or move your program to a folder of its own.",
            name(path)
        ),
        Cause::Neighbour(None) => {
            "Your program fails where it is, but passes this input when it is alone in a folder.\n\
             Move it to a folder of its own."
                .into()
        }
        Cause::Stack => format!(
            "Out of stack: your program crashes here, but not with a stack of up to {LARGE_STACK_MB} MB.\n\
             Some judges give that much. To be safe, make large arrays global and deep recursion a loop."
        ),
        Cause::StackOverflow => {
            "Out of stack: your program's stack overflowed, or it reached its recursion limit.\n\
             Check that the recursion ends. To be safe, make it a loop, and large arrays global."
                .into()
        }
        Cause::Memory(limit) => out_of_memory(*limit),
        Cause::WantsFileName => {
            "Your program reads its input only from a file that its last argument names.\n\
             This judge gives it no file name: the input is on stdin."
                .into()
        }
        Cause::IgnoresInput => ignored_input(trial, judge, source),
        Cause::Form => format!(
            "Your program fails on this file, but passes the same maps when they are written just as a judge writes them.\n\
             `{} validate` shows how the file differs.",
            P::NAME
        ),
        Cause::OtherReading => format!(
            "Your program follows another reading of the rules. With that reading, all its answers were right.\n{}",
            reading_advice.unwrap_or(
                "Read again what the statement says about passing over the start or the goal."
            )
        ),
        Cause::LeftoverState => format!(
            "Wrong answer for map {}, though your program gets that map right when it comes first.\n\
             Does it clear all its arrays and variables between one map and the next?",
            trial.suspect() + 1
        ),
        Cause::Loop(fault) => {
            format!("{}\n{}", plain(*fault, trial, judge), about_the_loop(*fault))
        }
        Cause::TimeOut { finished, hangs_at_end } => {
            let hang = if *hangs_at_end { HANGS_AT_END } else { "" };
            timed_out(&trial.run, judge.conditions)
                + &beside::<P>(trial, finished.as_deref())
                + hang
        }
        Cause::Plain(fault) => plain(*fault, trial, judge),
    }
}

fn about_the_loop(fault: Fault) -> &'static str {
    match fault {
        Fault::FirstMapOnly => "An input holds several maps: keep reading until it ends.",
        Fault::ExtraLines => {
            "Does the loop run once more after the last map? Check that each read succeeds."
        }
        _ => "Does it stop at the end of the input?",
    }
}

fn out_of_memory(limit: MemoryLimit) -> String {
    let detail = match limit {
        MemoryLimit::Resident => "your program held more than that",
        MemoryLimit::AddressSpace => "counts all that a program reserves, used or not",
        MemoryLimit::JavaHeap => "Java says that the memory ran out",
    };
    format!(
        "Out of memory: the judge allows {MEMORY_LIMIT_MB} MB, and {detail}.\n\
         Look for a huge array, a queue that keeps growing, or a recursion that never ends."
    )
}

fn timed_out(run: &Run, conditions: Conditions) -> String {
    let mut text = if run.ending == Ending::TimedOut(TimeOut::Waiting) {
        format!(
            "Time-out: your program seems to wait for something, as it had under {WAITING_PERCENT}% of a processor for {}.\n\
             It used {} of processor time in all.",
            took(conditions.longest_wait()),
            took(run.usage.time)
        )
    } else {
        let limit = conditions.timeout.as_secs_f64();
        format!("Time-out: your program took more than {limit} s of processor time.")
    };
    let megabytes = run.usage.peak_bytes >> 20;
    if megabytes >= MUCH_MEMORY_MB {
        text += &format!(
            "\nBy then it had filled {megabytes} MB of memory. If that surprises you, look for a queue that keeps growing."
        );
    }
    text
}

/// A crash is named first, since it may have nothing to do with reading.
fn ignored_input(trial: &Trial, judge: &Judge, source: Option<&Source>) -> String {
    let place = match judge.conditions.passes_file {
        true => "stdin or the file that its last argument names",
        false => "stdin",
    };
    let opening = source.and_then(Source::line_that_opens_a_file);
    let misses_a_file = MISSING_FILE_WORDS.iter().any(|words| trial.run.stderr.contains(words));
    let mut advice = if opening.is_some() || misses_a_file {
        format!("It should read {place}, and open no file of a fixed name.")
    } else {
        format!("It should read {place}.")
    };
    if let Some((number, line)) = &opening {
        let line = printable(line.chars().take(LONGEST_LINE));
        advice = format!(
            "Line {number} of your source looks as if it opens a file:\n  {line}\n{advice}"
        );
    }
    let looks_for_judge =
        |source: &Source| String::from_utf8_lossy(&source.text).contains("ONLINE_JUDGE");
    if judge.building == Building::AsSubmitted && source.is_some_and(looks_for_judge) {
        advice += " This judge does not define ONLINE_JUDGE.";
    }
    let Some(Fault::Crash(crash)) = trial.fault else {
        return format!(
            "Your program ignores its input: it did the same for inputs with different answers.\n{advice}"
        );
    };
    let mut text = format!(
        "{}\nIt crashed on other inputs too, each time before it had read any of the input.",
        crashed(crash)
    );
    if misses_a_file {
        text += &format!("\nIts error says that a file is missing. {advice}");
    } else if opening.is_some() {
        text += &format!("\n{advice}");
    }
    text
}

fn crashed(crash: Crash) -> String {
    let Crash::Exit(status) = crash else {
        return "Crash: an error ended one of your program's threads before all answers were printed.".into();
    };
    // Such as "exit status 1" or "signal 11 (SIGSEGV)".
    format!("Crash: your program ended with {}.", status.to_string().replace(": ", " "))
}

/// Where the program was not built or run as it should have been.
pub(super) fn notes(built: &Built, judge: &Judge) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(standard) = built.other_standard {
        notes.push(format!(
            "Your program was built with {standard}, because it does not compile under the usual standard.\n\
             A judge that uses another will refuse it.\n"
        ));
    }
    if let (Stack::Unlimited, Some(bytes)) = (judge.conditions.stack, hard_stack_limit()) {
        notes.push(format!(
            "This system has a hard limit of {} MB on the stack, and the judge has none.\n\
             So deep recursion may fare differently there.\n",
            bytes >> 20
        ));
    }
    notes
}

/// The two inputs side by side, with no guess at which difference matters.
fn beside<P: Puzzle>(trial: &Trial, finished: Option<&Trial>) -> String {
    let easier = match finished {
        Some(easier) => {
            format!("It took {} on {}", took(easier.run.usage.time), outline::<P>(easier))
        }
        None => "It finished no simpler input".into(),
    };
    format!("\n{easier}.\nIt timed out on {}.", outline::<P>(trial))
}

/// Such as "1 map of side 4 with 1 gym, some walls and no route".
fn outline<P: Puzzle>(Trial { input, expected, .. }: &Trial) -> String {
    let has_walls = input.maps.iter().any(|map| map.find(map.notation.wall).next().is_some());
    let walls = if has_walls { "some walls" } else { "no walls" };
    let longest = expected
        .lines
        .iter()
        .filter(|&line| *line != expected.no_route_line)
        .max_by_key(|line| (line.len(), *line));
    let answers = match longest {
        None => "no route".to_owned(),
        Some(_) if expected.lines.contains(&expected.no_route_line) => {
            "no route on some".to_owned()
        }
        Some(answer) if expected.lines.len() == 1 => format!("the answer {answer}"),
        Some(answer) => format!("answers up to {answer}"),
    };
    format!("{}, {walls} and {answers}", size::<P>(input))
}

fn plain(fault: Fault, Trial { input, expected, run, .. }: &Trial, judge: &Judge) -> String {
    let printed = lines(&run.stdout).len();
    let count = format!("{} for {}", counted(printed, "line"), counted(input.maps.len(), "map"));
    match fault {
        Fault::WrongAnswer | Fault::OtherReading if printed != input.maps.len() => {
            format!("Wrong answer: your program printed {count}.")
        }
        Fault::WrongAnswer | Fault::OtherReading => "Wrong answer.".into(),
        Fault::TimeOut => timed_out(run, judge.conditions),
        Fault::OutOfMemory => out_of_memory(MemoryLimit::Resident),
        Fault::Crash(Crash::OnThread) => crashed(Crash::OnThread),
        Fault::Crash(crash) => format!("{}\nA judge accepts only exit status 0.", crashed(crash)),
        Fault::Runaway => "Runaway output: your program kept on printing.".into(),
        Fault::NoOutput => "No output: your program ended without printing anything.\n\
             It should print each answer on stdout."
            .into(),
        Fault::FirstMapOnly => format!("Only the first map was answered: {count}."),
        Fault::ExtraLines => {
            format!("On this input the answers are right, but more lines follow them: {count}.")
        }
        Fault::Spacing
            if let Some(space) =
                run.stdout.chars().find(|c| c.is_whitespace() && !c.is_ascii()) =>
        {
            format!(
                "On this input the answers are right, but your output has the character U+{:04X}.\n\
             It looks like a space, but a judge takes only ASCII for blank space.",
                u32::from(space)
            )
        }
        Fault::Spacing => "On this input the answers are right, but not their spacing.\n\
             Print each on a line of its own, with no indent and no blank lines."
            .into(),
        Fault::ExtraText => {
            "On this input the right answer is there, with a prompt or other text around it.\n\
             A judge wants the answer alone; print anything else on stderr."
                .into()
        }
        Fault::NoRouteSpelling => format!(
            "The answer for a map with no route is spelled differently: it should be exactly `{}`.\n\
             If your judge spells it your way, pass that as --unreachable TEXT.",
            printable(expected.no_route_line.chars())
        ),
    }
}

/// Such as "1 map of side 30 with 10 gyms".
pub(super) fn size<P: Puzzle>(input: &Input) -> String {
    let largest = |measure: fn(&Sketch) -> usize| {
        let values = input.maps.iter().map(measure);
        let up_to = if values.clone().all_equal() { "" } else { "up to " };
        (up_to, values.max().unwrap_or(0))
    };
    let (sides_up_to, side) = largest(|map| map.rows);
    let (marks_up_to, marks) = largest(|map| map.marks().count());
    let maps = counted(input.maps.len(), "map");
    let marks = counted(marks, P::NOTATION.mark_name);
    format!("{maps} of side {sides_up_to}{side} with {marks_up_to}{marks}")
}

pub(super) fn took(time: Duration) -> String {
    match time.as_millis() {
        millis @ ..1000 => format!("{} ms", millis.max(1)),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}
