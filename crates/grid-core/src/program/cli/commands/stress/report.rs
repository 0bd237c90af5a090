//! The report, in two screens at most: the cause, the evidence, and how to go on.

use super::excerpt::{self, LONGEST_LINE, block};
use super::shell::Shell;
use super::wording;
use crate::message::counted;
use crate::program::cli::arguments::Stress;
use crate::program::cli::explanation::Explanation;
use crate::program::cli::streams;
use crate::program::console::failure::name;
use crate::program::problem::judge::build::Built;
use crate::program::problem::judge::diagnosis::{Cause, Finding};
use crate::program::problem::judge::profile::Judge;
use crate::program::problem::judge::run::{Ending, Run};
use crate::program::problem::judge::tester::{Shrinking, Trial};
use crate::program::problem::judge::verdict::{Fault, lines};
use crate::program::problem::puzzle::Puzzle;
use crate::program::problem::sketch::to_text;
use itertools::Itertools;
use std::ffi::OsString;
use std::time::Duration;
use std::{env, fmt};

/// Lines in all, with room for the seed's and a prompt.
const TWO_SCREENS: usize = 58;
/// Enough for a map of side 30.
const MOST_INPUT_LINES: usize = 31;
const MOST_WARNINGS: usize = 4;
/// What the sanitizers write when they find a fault but let the program go on.
const SANITIZER_WORDS: [&str; 2] = ["runtime error:", "Sanitizer"];

/// The report on a program that passed.
#[derive(Default)]
pub(super) struct Passes {
    count: usize,
    /// The longest time, and the input's origin.
    slowest: (Duration, String),
    /// The statement's limit, if a run went over it on an input that the statement allows.
    exceeded_seconds: Option<u64>,
    /// The most memory of any run.
    peak_bytes: u64,
    /// The first input's origin on which a sanitizer spoke, and its line.
    warning: Option<(String, String)>,
}

impl Passes {
    pub fn add<P: Puzzle>(&mut self, Trial { input, run, .. }: &Trial) {
        self.count += 1;
        self.peak_bytes = self.peak_bytes.max(run.usage.peak_bytes);
        if run.usage.time >= self.slowest.0 {
            self.slowest = (run.usage.time, input.origin.clone());
        }
        let stated = P::LIMITS.in_package();
        if run.usage.time > Duration::from_secs(stated.seconds) && stated.admits(&input.maps) {
            self.exceeded_seconds = Some(stated.seconds);
        }
        let is_warning = |line: &&str| SANITIZER_WORDS.iter().any(|words| line.contains(words));
        if let Some(line) = run.stderr.lines().find(is_warning) {
            self.warning.get_or_insert((input.origin.clone(), line.to_owned()));
        }
    }
}

impl fmt::Display for Passes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (time, origin) = &self.slowest;
        writeln!(f, "No failure: your program was right on {}.", counted(self.count, "input"))?;
        writeln!(
            f,
            "It was slowest on {origin}, which took {} of processor time.",
            wording::took(*time)
        )?;
        if let Some(seconds) = self.exceeded_seconds {
            writeln!(f, "That is over the {seconds} s that the puzzle's statement allows.")?;
        }
        writeln!(f, "It used at most {} MB of memory.", self.peak_bytes.div_ceil(1 << 20))?;
        if let Some((origin, line)) = &self.warning {
            let title = format!("But on {origin}, a sanitizer warned");
            write!(f, "\n{}", block(&title, [line.as_str()]))?;
        }
        Ok(())
    }
}

pub(super) struct Report<'a, P: Puzzle> {
    pub arguments: &'a Stress<P::Options>,
    pub judge: &'a Judge,
    pub finding: &'a Finding,
    /// The finding in words.
    pub cause: String,
    pub built: &'a Built,
    pub seed: Option<u64>,
    pub is_saved: bool,
}

impl<P: Puzzle> Report<'_, P> {
    pub fn text(&self, solver: &mut P) -> String {
        let Trial { expected, run, fault, .. } = &self.finding.trial;
        let mut parts = vec![format!("{}\n", self.cause)];
        // A crash's own error is the best clue.
        let is_crash = matches!(fault, Some(Fault::Crash(_)));
        let stderr = excerpt::stderr(&run.stderr, self.built.file_name.as_deref());
        if is_crash {
            parts.extend(stderr.clone());
        }
        if let Some(caveat) = &self.built.caveat {
            parts.push(format!("{caveat}. The Python that you wrote for may be newer.\n"));
        }
        parts.extend(wording::notes(self.built, self.judge));
        if !self.built.warnings.is_empty() {
            let first = self.built.warnings.iter().take(MOST_WARNINGS).map(String::as_str);
            parts.push(block("The compiler warned", first));
        }
        parts.push(self.input());
        parts.push(self.output("Expected output", &expected.lines.join("\n")));
        parts.push(self.output_of("Your output", run));
        if let Cause::Varies(again) = &self.finding.cause {
            parts.push(self.output_of("Your output on another run", again));
        }
        if !is_crash {
            parts.extend(stderr);
        }
        parts.push(self.commands());
        let room = TWO_SCREENS.saturating_sub(parts.join("\n").lines().count() + 1);
        if let Some(explanation) = self.explanation(solver, room) {
            parts.insert(parts.len() - 1, explanation);
        }
        parts.join("\n")
    }

    fn input(&self) -> String {
        let input = &self.finding.trial.input;
        let mut title = match self.finding.shrinking {
            Shrinking::Unchanged => format!("Input, from {}", input.origin),
            Shrinking::Finished => format!("Input, shrunk from {}", input.origin),
            Shrinking::OutOfTime(time) => {
                let seconds = time.as_secs();
                format!("Input, shrunk from {} as far as {seconds} s allowed", input.origin)
            }
        };
        let mut text = String::from_utf8_lossy(&input.text);
        if input.distinct < input.maps.len() {
            title += &format!(
                ", and given over and over to make the {} maps that the statement promises",
                input.maps.len()
            );
            text = to_text(&input.maps[..input.distinct]).into();
        }
        let is_readable = text.lines().count() <= MOST_INPUT_LINES
            && text.lines().all(|line| line.len() <= LONGEST_LINE);
        if !is_readable {
            text = format!("(too large to show: {})", wording::size::<P>(input)).into();
        }
        let mut shown = block(&title, text.lines());
        if !P::LIMITS.admits(&input.maps) {
            shown +=
                &format!("A judge would never give this input; `{} validate` says why.\n", P::NAME);
        }
        shown
    }

    fn output_of(&self, title: &str, run: &Run) -> String {
        match run.ending {
            Ending::Exited(status) if !status.success() => {
                self.output(&format!("{title} before the crash"), &run.stdout)
            }
            Ending::TimedOut(_) => {
                self.output(&format!("{title} before the time-out"), &run.stdout)
            }
            Ending::OutOfMemory => {
                self.output(&format!("{title} before it ran out of memory"), &run.stdout)
            }
            _ => self.output(title, &run.stdout),
        }
    }

    /// A few lines, which end no sooner than the first that is wrong.
    fn output(&self, title: &str, text: &str) -> String {
        let Trial { expected, run, .. } = &self.finding.trial;
        let has_surplus = lines(&run.stdout).len() > expected.lines.len();
        let last = if has_surplus { expected.lines.len() } else { expected.lines.len() - 1 };
        excerpt::output(title, text, expected.first_difference(&run.stdout).unwrap_or(last))
    }

    /// For a wrong answer, the right route: drawn if that fits in `room` lines, or else in words.
    fn explanation(&self, solver: &mut P, room: usize) -> Option<String> {
        let Finding { cause, trial, .. } = self.finding;
        let is_wrong_answer = matches!(cause, Cause::OtherReading | Cause::LeftoverState)
            || matches!(cause, Cause::Plain(Fault::WrongAnswer | Fault::OtherReading));
        let index =
            trial.expected.first_difference(&trial.run.stdout).filter(|_| is_wrong_answer)?;
        let grid = trial.input.maps[index].grid().expect("test maps are valid");
        let outcome = solver.route(&grid);
        let explanation = Explanation::new(
            solver,
            &grid,
            index as u64 + 1,
            &trial.expected.no_route_line,
            &outcome,
        );
        let summary = format!("Why:\n{}\n", explanation.summary);
        let itinerary = explanation.itinerary();
        let drawing =
            explanation.drawing(streams::drawing_width()).ok().map(|drawing| drawing.to_string());
        let choices = [
            drawing.as_ref().map(|drawing| format!("{summary}\n{itinerary}{drawing}")),
            drawing.as_ref().map(|drawing| format!("{summary}\n{drawing}")),
            Some(format!("{summary}\n{itinerary}").trim_end().to_owned() + "\n"),
            Some(summary),
        ];
        choices.into_iter().flatten().find(|text| text.lines().count() <= room)
    }

    fn commands(&self) -> String {
        let shell = Shell::NATIVE;
        // This very command line, with the seed that was drawn.
        let mut words = env::args_os().collect_vec();
        if let Some(seed) = self.seed.filter(|_| self.arguments.seed.given.is_none()) {
            words.splice(2..2, ["--seed".into(), OsString::from(seed.to_string())]);
        }
        let repeat = format!("To repeat this search:\n  {}\n", shell.line(words));
        let Some(path) = self.arguments.save.as_ref().filter(|_| self.is_saved) else {
            return repeat + "To keep the input, put `--save FILE` after `stress`.\n";
        };
        if self.arguments.source.is_some() {
            return format!(
                "{repeat}The input is in {}; `--input` tries just that file.\n",
                name(path)
            );
        }
        let argument = self.judge.conditions.passes_file.then(|| path.as_os_str());
        let line =
            shell.line(self.arguments.command.iter().map(OsString::as_os_str).chain(argument));
        let rerun = shell.feed(path.as_os_str(), &line);
        format!("{repeat}The input is in {}. To run your program on it:\n  {rerun}\n", name(path))
    }
}
