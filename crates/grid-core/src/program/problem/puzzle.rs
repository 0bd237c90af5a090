//! What a puzzle tells the command line, and all that tests it.

use super::generate::{Family, OwnTest, common_families};
use super::limits::Limits;
use crate::bits::Plane;
use crate::draw::Scene;
use crate::error::ErrorKind;
use crate::map::{Grid, Notation};
use crate::route::Route;
use std::fmt;
use std::time::Duration;

/// A puzzle's facts, and as a value its solver, which takes one map after another.
pub trait Puzzle: Sized {
    /// The puzzle's own command-line options.
    type Options: clap::Args;

    const NAME: &'static str;
    const ABOUT: &'static str;
    const NOTATION: &'static Notation;
    const LIMITS: Limits;
    /// Families that each catch a mistake peculiar to this puzzle.
    const TRAPS: &'static [Family];
    const OWN_TESTS: &'static [OwnTest] = &[];
    /// Whether it has the options `--time-limit` and `--within`.
    const CAN_RUN_OUT_OF_TIME: bool = false;

    fn new(options: &Self::Options, report: OnProgress) -> Self;

    /// Refuses options that do not go together.
    fn check(_options: &Self::Options) -> Result<(), &'static str> {
        Ok(())
    }

    /// How maps are read for solving.
    fn notation(_options: &Self::Options) -> &'static Notation {
        Self::NOTATION
    }

    /// Advice about the puzzle's own options, for a map that was refused.
    fn hint(_kind: ErrorKind) -> Option<&'static str> {
        None
    }

    fn answer(&mut self, grid: &Grid) -> Outcome<u64>;

    fn route(&mut self, grid: &Grid) -> Outcome<Route>;

    /// The best route that is found in `time`, or the first one after that.
    fn route_within(&mut self, grid: &Grid, _time: Duration) -> Outcome<Route> {
        self.route(grid)
    }

    /// The bare map.
    fn scene<'a>(&self, grid: &'a Grid) -> Scene<'a>;

    /// All that can be reached from the start.
    fn reach(&mut self, grid: &Grid) -> Plane;

    /// Words that go on from "11 hours" or "no route; ...".
    fn remark(&mut self, _grid: &Grid, _route: Option<&Route>) -> Option<String> {
        None
    }

    /// The problem as `options` pose it, or the reason why there is no statement for them.
    fn problem(options: &Self::Options) -> Result<Problem, &'static str>;

    /// Where the statement allows two readings, the one that `options` do not choose.
    fn other_reading(_options: &Self::Options) -> Option<Reading<Self::Options>> {
        None
    }
}

/// What a solver found: an answer or a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<T> {
    Optimal(T),
    Unreachable,
    Unproven {
        lower_bound: u64,
        best: Option<T>,
        /// For stderr, in the puzzle's words. It goes on from "is unproven".
        message: String,
    },
}

impl<T> Outcome<T> {
    /// The best that was found, proven or not.
    pub(crate) fn best(&self) -> Option<&T> {
        match self {
            Self::Optimal(best) => Some(best),
            Self::Unreachable => None,
            Self::Unproven { best, .. } => best.as_ref(),
        }
    }
}

impl<T> From<Option<T>> for Outcome<T> {
    fn from(found: Option<T>) -> Self {
        found.map_or(Self::Unreachable, Self::Optimal)
    }
}

/// Takes a line about how a long search stands.
pub type OnProgress = Box<dyn FnMut(fmt::Arguments)>;

/// What a judge needs besides test data.
pub struct Problem {
    /// In Markdown: a title, paragraphs, lists and headings, and last a section "Sample".
    pub statement: String,
    /// In C++, for the usual reading. Its constant `NO_ROUTE` is set to the no-route line.
    pub solution: &'static str,
    /// The same in Python, so that the time limit that a judge derives is fair to it.
    pub python_solution: &'static str,
    /// Kattis allows the Python solution's time, multiplied by this. That must reach the statement's
    /// limit on a quick machine too.
    pub time_multiplier: u32,
    /// In C++, with right answers that come too late.
    pub slow_solution: &'static str,
    pub wrong_constant: WrongConstant,
    /// Values for the solutions' constants that choose a reading.
    pub switches: Vec<(&'static str, bool)>,
}

/// A slip that turns the solution into a wrong one.
pub struct WrongConstant {
    pub name: &'static str,
    pub value: &'static str,
}

/// A way to read the rules.
pub struct Reading<Options> {
    pub options: Options,
    /// For the author of a program that follows this reading.
    pub advice: &'static str,
}

#[derive(Debug, clap::Args)]
pub struct NoOptions {}

pub(crate) fn families<P: Puzzle>() -> impl Iterator<Item = Family> {
    common_families().into_iter().chain(P::TRAPS.iter().cloned())
}
