//! What is wrong with a run, if anything, with slips told apart from wrong algorithms.

use super::run::{Ending, Run};
use itertools::Itertools;
use std::process::ExitStatus;

/// Judges take only ASCII for blank space.
const BLANK: [char; 6] = [' ', '\t', '\n', '\r', '\x0b', '\x0c'];
/// What Java and Python, and Rust, write when a thread dies.
const DEAD_THREAD_WORDS: [&str; 3] =
    ["Exception in thread", "Exception ignored in thread", " panicked at "];

/// The right output for one input, a line a map.
#[derive(Clone, Debug)]
pub struct Expected {
    pub lines: Vec<String>,
    pub no_route_line: String,
    /// The lines under the other reading of the rules, if the puzzle has one.
    pub otherwise: Option<Vec<String>>,
    pub comparison: Comparison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// However they are spaced.
    Words,
    /// But for blank space at their ends.
    Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Crash(Crash),
    TimeOut,
    OutOfMemory,
    Runaway,
    NoOutput,
    FirstMapOnly,
    /// The right answers, and then more.
    ExtraLines,
    /// The right answers, but not one to a line.
    Spacing,
    /// The right answers among a prompt or other words.
    ExtraText,
    NoRouteSpelling,
    /// Right under the other reading of the rules, if only on this input.
    OtherReading,
    WrongAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    Exit(ExitStatus),
    /// A thread died before all answers were printed, though the program ended well.
    OnThread,
}

impl Expected {
    pub fn fault(&self, run: &Run) -> Option<Fault> {
        match run.ending {
            Ending::TimedOut(_) => Some(Fault::TimeOut),
            Ending::OutOfMemory => Some(Fault::OutOfMemory),
            Ending::Runaway => Some(Fault::Runaway),
            Ending::Exited(status) if !status.success() => Some(Fault::Crash(Crash::Exit(status))),
            Ending::Exited(_) => {
                let fault = self.fault_in(&run.stdout)?;
                let is_cut_short = lines(&run.stdout).len() < self.lines.len();
                let has_lost_thread =
                    DEAD_THREAD_WORDS.iter().any(|words| run.stderr.contains(words));
                Some(if is_cut_short && has_lost_thread {
                    Fault::Crash(Crash::OnThread)
                } else {
                    fault
                })
            }
        }
    }

    pub fn agrees_with_other_reading(&self, stdout: &str) -> bool {
        self.otherwise
            .as_ref()
            .is_some_and(|otherwise| lines(&otherwise.join("\n")) == lines(stdout))
    }

    /// The first map whose line is not right.
    pub fn first_difference(&self, stdout: &str) -> Option<usize> {
        let got = lines(stdout);
        (0..self.lines.len())
            .find(|&map| got.get(map) != Some(&self.lines[map].trim_end_matches(BLANK)))
    }

    fn fault_in(&self, stdout: &str) -> Option<Fault> {
        let right = self.lines.join("\n");
        let got = lines(stdout);
        let wanted = lines(&right);
        let unspaced = |text: &str| text.split_whitespace().collect::<String>();
        Some(match got.as_slice() {
            _ if got == wanted => return None,
            _ if self.comparison == Comparison::Words && words(stdout) == words(&right) => {
                return None;
            }
            [] => Fault::NoOutput,
            [only] if wanted.first() == Some(only) => Fault::FirstMapOnly,
            _ if self.agrees_with_other_reading(stdout) => Fault::OtherReading,
            _ if got.starts_with(&wanted)
                && got[wanted.len()..].iter().all(|line| self.is_answer(line)) =>
            {
                Fault::ExtraLines
            }
            _ if self.is_among_words(&got, &wanted) => Fault::ExtraText,
            _ if unspaced(stdout) == unspaced(&right) => Fault::Spacing,
            _ if got.len() == wanted.len()
                && got.iter().zip(&wanted).all(|(got, wanted)| self.means(got, wanted)) =>
            {
                Fault::NoRouteSpelling
            }
            _ => Fault::WrongAnswer,
        })
    }

    /// Any words, or -1, mean that there is no route; another number is a claim that there is one.
    fn means(&self, got: &str, wanted: &str) -> bool {
        let is_refusal =
            got == "-1" || (got.contains(char::is_alphabetic) && got.parse::<f64>().is_err());
        got == wanted || (wanted == self.no_route_line && is_refusal)
    }

    fn is_answer(&self, line: &str) -> bool {
        is_integer(line.trim()) || line.trim() == self.no_route_line
    }

    /// Whether some line is more than an answer, and each answer in turn is a line's last number.
    fn is_among_words(&self, got: &[&str], wanted: &[&str]) -> bool {
        let is_wordy =
            |line: &&str| !line.split_whitespace().all(is_integer) && !self.is_answer(line);
        let gives = |line: &str, answer: &str| match is_integer(answer) {
            true => {
                line.split(|c: char| !c.is_ascii_digit() && c != '-').rfind(|part| is_integer(part))
                    == Some(answer)
            }
            false => line.contains(answer),
        };
        let mut unread = got.iter();
        got.iter().any(is_wordy)
            && wanted.iter().all(|answer| unread.any(|line| gives(line, answer)))
    }
}

fn is_integer(text: &str) -> bool {
    text.parse::<i128>().is_ok()
}

/// Blank space at the end of a line, or of the output, does not count.
pub fn lines(text: &str) -> Vec<&str> {
    text.trim_end_matches(BLANK).lines().map(|line| line.trim_end_matches(BLANK)).collect_vec()
}

fn words(text: &str) -> Vec<&str> {
    text.split(BLANK).filter(|word| !word.is_empty()).collect_vec()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_told_from_wrong_answers() {
        let lines = |first: &str| vec![first.to_owned(), "Oh no!".to_owned()];
        let expected = Expected {
            lines: lines("4"),
            no_route_line: "Oh no!".into(),
            otherwise: Some(lines("6")),
            comparison: Comparison::Lines,
        };
        for (stdout, fault) in [
            ("4\nOh no!\n", None),
            ("4 \r\nOh no!\t\r\n\r\n", None),
            (" \n", Some(Fault::NoOutput)),
            ("4\n", Some(Fault::FirstMapOnly)),
            ("4\nOh no!\nOh no!\n", Some(Fault::ExtraLines)),
            ("4\n\nOh no!\n", Some(Fault::Spacing)),
            ("4\u{a0}\nOh no!\n", Some(Fault::Spacing)),
            (" 4\n Oh no!\n", Some(Fault::Spacing)),
            ("Case 1: 4\nCase 2: Oh no!\n", Some(Fault::ExtraText)),
            ("Side?\n4\nSide?\nOh no!\nSide?\n", Some(Fault::ExtraText)),
            ("4\nOh No!\n", Some(Fault::NoRouteSpelling)),
            ("4\n-1\n", Some(Fault::NoRouteSpelling)),
            ("6\nOh no!\n", Some(Fault::OtherReading)),
            ("5\nOh no!\n", Some(Fault::WrongAnswer)),
            ("4\n1000000\n", Some(Fault::WrongAnswer)),
            ("4\n-2147483647\n", Some(Fault::WrongAnswer)),
            ("Oh no!\nOh no!\n", Some(Fault::WrongAnswer)),
            ("Case 4: 5\nOh no!\n", Some(Fault::WrongAnswer)),
        ] {
            assert_eq!(expected.fault_in(stdout), fault, "{stdout:?}");
        }
        let in_package = Expected { comparison: Comparison::Words, ..expected };
        assert_eq!(in_package.fault_in(" 4 Oh\n\nno!"), None);
        assert!(in_package.fault_in("4\nOhno!\n").is_some());
    }
}
