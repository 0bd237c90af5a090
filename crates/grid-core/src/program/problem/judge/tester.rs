//! Trying a program on inputs, and making a failing one small.

use super::profile::Judge;
use super::program::Program;
use super::run::Run;
use super::shrink::shrink;
use super::source::Source;
use super::verdict::{Expected, Fault};
use crate::program::console::failure::Failure;
use crate::program::console::status::StatusLine;
use crate::program::problem::answers::{answer_lines, quiet};
use crate::program::problem::limits::Limits;
use crate::program::problem::puzzle::Puzzle;
use crate::program::problem::sketch::{Sketch, to_text};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

/// Shrinking gets this long, or this many time-outs if that is longer.
const SHRINK_FOR: Duration = Duration::from_secs(20);
const TIME_OUTS_WHILE_SHRINKING: u32 = 4;

#[derive(Clone, Debug)]
pub struct Input {
    /// Where it came from, as a phrase.
    pub origin: String,
    pub maps: Vec<Sketch>,
    /// How many of them count. The rest repeat those, to fill the number that the statement promises.
    pub distinct: usize,
    pub text: Vec<u8>,
}

impl Input {
    /// As the judge would give these maps.
    pub fn filled(limits: &Limits, origin: &str, maps: &[Sketch]) -> Self {
        Self { distinct: maps.len(), ..Self::exactly(origin, &limits.fill(maps)) }
    }

    pub fn exactly(origin: &str, maps: &[Sketch]) -> Self {
        let text = to_text(maps).into_bytes();
        Self { origin: origin.to_owned(), maps: maps.to_vec(), distinct: maps.len(), text }
    }
}

/// One run of the program, judged.
#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub expected: Expected,
    pub run: Run,
    pub fault: Option<Fault>,
}

impl Trial {
    /// The first map whose line is wrong, or else the first.
    pub fn suspect(&self) -> usize {
        self.expected.first_difference(&self.run.stdout).unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    Unchanged,
    Finished,
    OutOfTime(Duration),
}

pub struct Tester<'a, P> {
    pub program: Program<'a>,
    /// What it was built from, unless it is a command.
    pub source: Option<&'a Source>,
    pub judge: &'a Judge,
    pub solver: P,
    other_reading: Option<P>,
    no_route_line: &'a str,
    status: StatusLine,
}

impl<'a, P: Puzzle> Tester<'a, P> {
    pub fn new(
        program: Program<'a>,
        source: Option<&'a Source>,
        judge: &'a Judge,
        options: &P::Options,
        no_route_line: &'a str,
    ) -> Self {
        Self {
            program,
            source,
            judge,
            solver: quiet(options),
            other_reading: P::other_reading(options).map(|other| quiet(&other.options)),
            no_route_line,
            status: StatusLine::after(Duration::ZERO),
        }
    }

    pub fn try_on(&mut self, input: Input) -> Result<Trial, Failure> {
        let other = self.other_reading.as_mut();
        let expected = Expected {
            lines: answer_lines(&mut self.solver, &input.maps, self.no_route_line)?,
            otherwise: other
                .and_then(|other| answer_lines(other, &input.maps, self.no_route_line).ok()),
            no_route_line: self.no_route_line.to_owned(),
            comparison: self.judge.comparison,
        };
        let run = self.program.run(&input.text, self.judge.conditions)?;
        Ok(Trial { fault: expected.fault(&run), input, expected, run })
    }

    /// Tries other maps in the place of a trial's.
    pub fn try_instead(&mut self, trial: &Trial, maps: &[Sketch]) -> Result<Trial, Failure> {
        self.try_on(Input::filled(&self.judge.limits, &trial.input.origin, maps))
    }

    /// The smallest input found that fails in the same way.
    pub fn shrink(&mut self, mut trial: Trial) -> Result<(Trial, Shrinking), Failure> {
        let mut maps = trial.input.maps[..trial.input.distinct].to_vec();
        let mut shrinking = Shrinking::Unchanged;
        let limits = &self.judge.limits;
        let hasher = RandomState::new();
        let mut tried = HashSet::new();
        let allowed =
            SHRINK_FOR.max(self.judge.conditions.timeout.saturating_mul(TIME_OUTS_WHILE_SHRINKING));
        let began = Instant::now();
        let ended = shrink(&mut maps, trial.suspect() % trial.input.distinct, |maps| {
            if began.elapsed() >= allowed {
                return Break(None);
            }
            // A user's own file may begin outside the limits, but nothing leaves them.
            let leaves_limits = !limits.admits(maps) && limits.admits(&trial.input.maps);
            let is_too_small = maps.iter().any(|map| map.rows < *limits.sides.start());
            if leaves_limits || is_too_small || !tried.insert(hasher.hash_one(to_text(maps))) {
                return Continue(false);
            }
            self.show(|| {
                format!("found a failure; shrinking it, now {} bytes", trial.input.text.len())
            });
            match self.try_instead(&trial, maps) {
                Ok(smaller) if smaller.fault == trial.fault => {
                    trial = smaller;
                    shrinking = Shrinking::Finished;
                    Continue(true)
                }
                Ok(_) => Continue(false),
                Err(failure) => Break(Some(failure)),
            }
        });
        match ended {
            Break(Some(failure)) => return Err(failure),
            Break(None) if shrinking == Shrinking::Finished => {
                shrinking = Shrinking::OutOfTime(allowed)
            }
            _ => {}
        }
        Ok((self.without_filling(trial)?, shrinking))
    }

    /// Drops the repeated maps, unless the program counts on their being there.
    pub fn without_filling(&mut self, trial: Trial) -> Result<Trial, Failure> {
        let Input { origin, maps, distinct, .. } = &trial.input;
        let needed = (trial.suspect() + 1).max(*distinct);
        if needed == maps.len() {
            return Ok(trial);
        }
        let short = self.try_on(Input::exactly(origin, &maps[..needed]))?;
        let surplus =
            |trial: &Trial| trial.run.stdout.lines().count().saturating_sub(trial.input.maps.len());
        let is_alike = short.fault == trial.fault
            && surplus(&short) <= surplus(&trial)
            && (short.run.is_success()
                || short.run.stderr.lines().last() == trial.run.stderr.lines().last());
        Ok(if is_alike {
            short
        } else {
            Trial { input: Input { distinct: needed, ..trial.input }, ..trial }
        })
    }

    /// On a terminal, says what is going on.
    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if self.status.is_due() {
            self.status.show(&text());
        }
    }

    pub fn end_status(&mut self) {
        self.status.clear();
    }
}
