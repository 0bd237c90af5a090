//! Each cause in words: what was seen, and then what to try.

use super::report::{LONGEST_LINE, Report};
use crate::message::{counted, printable};
use crate::program::console::failure::name;
use crate::program::problem::judge::build::Built;
use crate::program::problem::judge::diagnosis::{Cause, Relief};
use crate::program::problem::judge::program::{Ending, LARGE_STACK_MB};
use crate::program::problem::judge::source::Source;
use crate::program::problem::judge::tester::Input;
use crate::program::problem::judge::verdict::{Crash, Fault};
use crate::program::problem::limits::MEMORY_LIMIT_MB;
use crate::program::problem::puzzle::Puzzle;
use std::time::Duration;

/// How the usual languages say that a file is not there.
const MISSING_FILE_WORDS: [&str; 4] = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT"];

pub(super) fn cause<P: Puzzle>(report: &Report<P>) -> String {
    let Report { finding, arguments, .. } = report;
    let trial = &finding.trial;
    match &finding.cause {
        Cause::Varies(again)
            if [again, &trial.run].iter().any(|run| run.ending == Ending::TimedOut) =>
        {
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
        Cause::IgnoresInput => ignored_input(report),
        Cause::Form => format!(
            "Your program fails on this file, but passes the same maps when they are written just as a judge writes them.\n\
             `{} validate` shows how the file differs.",
            P::NAME
        ),
        Cause::OtherReading if arguments.kattis => {
            "Your program follows another reading of the rules than this problem's statement.\n\
             Read again what the statement says about passing over the start or the goal."
                .into()
        }
        Cause::OtherReading => format!(
            "Your program follows another reading of the rules. With that reading, all its answers were right.\n{}",
            P::other_reading(&arguments.rules.puzzle).map_or("", |other| other.advice)
        ),
        Cause::LeftoverState => format!(
            "Wrong answer for map {}, though your program gets that map right when it comes first.\n\
             Does it clear all its arrays and variables between one map and the next?",
            trial.suspect() + 1
        ),
        Cause::TimeOut(relief) => time_out::<P>(&trial.input, *relief, arguments.timeout::<P>()),
        Cause::Plain(fault) => plain(*fault, &trial.expected.no_route_line),
    }
}

/// A crash is named first, since it may have nothing to do with reading.
fn ignored_input<P: Puzzle>(report: &Report<P>) -> String {
    let trial = &report.finding.trial;
    let place = match report.limits.passes_file {
        true => "stdin or the file that its last argument names",
        false => "stdin",
    };
    let mut advice = format!("It should read {place}, and open no file of a fixed name.");
    let opening = report.source.and_then(Source::line_that_opens_a_file);
    if let Some((number, line)) = &opening {
        let line = printable(line.chars().take(LONGEST_LINE));
        advice = format!(
            "Line {number} of your source looks as if it opens a file:\n  {line}\n{advice}"
        );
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
    if MISSING_FILE_WORDS.iter().any(|words| trial.run.stderr.contains(words)) {
        text += &format!("\nIts error says that a file is missing. {advice}");
    } else if opening.is_some() {
        text += &format!("\n{advice}");
    } else if P::LIMITS.passes_file && !report.limits.passes_file {
        text += "\nThis judge gives your program no file name: the input is on stdin.";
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

pub(super) fn older_standard(built: &Built) -> Option<String> {
    let standard = built.older_standard?;
    Some(format!(
        "Your program was built as {standard}, because it does not compile under a newer standard.\n\
         A judge that uses a newer one will refuse it.\n"
    ))
}

fn time_out<P: Puzzle>(
    input: &Input,
    relief: Option<(Relief, Duration)>,
    timeout: Duration,
) -> String {
    let seen = format!(
        "Time-out: your program was still running after {} s, on {}.",
        timeout.as_secs_f64(),
        size::<P>(input)
    );
    let Some((relief, time)) = relief else {
        return format!(
            "{seen}\nIt did not finish any easier input that was tried. Does it stop at the end of the input?"
        );
    };
    let time = took(time);
    let mark = P::NOTATION.mark_name;
    let found = match relief {
        Relief::FewestMarks => {
            let removed = match P::LIMITS.marks.start() {
                0 => format!("every {mark}"),
                kept => format!("all {mark}s but {kept}"),
            };
            format!(
                "With {removed} turned into floor, the same input takes {time}.\n\
                 So look at how much work your program does for the {mark}s."
            )
        }
        Relief::LargestMapAlone => {
            format!(
                "The largest map alone takes {time}, and a judge's limit is for all the maps together."
            )
        }
        Relief::Side(side) => format!(
            "A similar map of side {side} takes {time}.\n\
             So look at how your program's work grows with the size of the map."
        ),
    };
    format!("{seen}\n{found}")
}

fn plain(fault: Fault, no_route_line: &str) -> String {
    match fault {
        Fault::WrongAnswer | Fault::OtherReading => "Wrong answer.".into(),
        Fault::TimeOut => "Time-out.".into(),
        Fault::Crash(Crash::OnThread) => crashed(Crash::OnThread),
        Fault::Crash(crash) => format!("{}\nA judge accepts only exit status 0.", crashed(crash)),
        Fault::Memory => format!(
            "Out of memory: your program used more than the {MEMORY_LIMIT_MB} MB that the judge allows.\n\
             Look for a huge array, a queue that keeps growing, or a recursion that never ends."
        ),
        Fault::Runaway => {
            "Runaway output: your program kept on printing.\nDoes it stop at the end of the input?"
                .into()
        }
        Fault::NoOutput => "No output: your program ended without printing anything.\n\
             It should print each answer on stdout."
            .into(),
        Fault::FirstMapOnly => "Only the first map was answered.\n\
             An input holds several maps: keep reading until it ends."
            .into(),
        Fault::ExtraLines => "On this input the answers are right, but more lines follow them.\n\
             Does the loop run once more after the last map? Check that each read succeeds."
            .into(),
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
            printable(no_route_line.chars())
        ),
    }
}

/// Such as "1 map of side 30 with 10 gyms".
pub(super) fn size<P: Puzzle>(input: &Input) -> String {
    let side = input.maps.iter().map(|map| map.rows).max().unwrap_or(0);
    let marks = input.maps.iter().map(|map| map.marks().count()).max().unwrap_or(0);
    let up_to = if input.maps.len() > 1 { "up to " } else { "" };
    let maps = counted(input.maps.len(), "map");
    format!("{maps} of side {up_to}{side} with {up_to}{}", counted(marks, P::NOTATION.mark_name))
}

pub(super) fn took(time: Duration) -> String {
    match time.as_millis() {
        millis @ ..1000 => format!("{} ms", millis.max(1)),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}
