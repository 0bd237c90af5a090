//! The options. Their doc comments are the text of `--help`.

use crate::bits::SIDE_LIMIT;
use crate::program::console::failure::Failure;
use crate::program::console::status;
use crate::program::problem::judge::profile::Judge;
use crate::program::problem::puzzle::{Puzzle, families};
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser};
use clap::{Arg, Args, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct Arguments<O: Args> {
    #[command(subcommand)]
    pub command: Option<Command<O>>,
    #[command(flatten)]
    pub solve: Solve<O>,
}

#[derive(Debug, Subcommand)]
pub enum Command<O: Args> {
    /// Write random maps in the judge's exact format
    Gen(Generate),
    /// Write a complete test set, inputs and answers, into a folder
    Suite(Suite<O>),
    /// Check that inputs are exactly as the judge would write them
    Validate(Validate),
    /// Find a small map on which your own program fails
    Stress(Stress<O>),
}

#[derive(Debug, Args)]
pub struct Solve<O: Args> {
    /// Files of maps; with none, or `-`, maps are read from stdin
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// What to print for each map
    #[arg(long, value_enum, default_value_t = Format::Answer)]
    pub format: Format,
    /// Solve only the Nth map, counting from 1 over all files
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroU64>,
    /// With `--format route` or `svg`: draw the bare map, with nothing of the answer
    #[arg(long)]
    pub no_solution: bool,
    /// When to colour a drawing; `auto` also honours NO_COLOR
    #[arg(long, value_name = "WHEN", value_enum, default_value_t = ColorChoice::Auto)]
    pub color: ColorChoice,
    /// Only some puzzles have this option.
    #[arg(skip)]
    pub within: Option<Duration>,
    #[command(flatten)]
    pub rules: Rules<O>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// The line that the judge expects
    Answer,
    /// The answer, an itinerary and a drawing
    Route,
    /// An object a line, with every step
    Json,
    /// A picture of one map
    Svg,
}

#[derive(Debug, Args)]
pub struct Rules<O: Args> {
    /// The line to print when there is no route
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub unreachable: Option<String>,
    #[command(flatten)]
    pub puzzle: O,
}

#[derive(Debug, Args)]
pub struct Seed {
    /// The same seed gives the same maps; without one, a seed is drawn and shown on stderr
    #[arg(long = "seed", value_name = "N")]
    pub given: Option<u64>,
}

#[derive(Debug, Args)]
pub struct Generate {
    #[command(flatten)]
    pub seed: Seed,
    /// The side of each map [default: any that the judge allows]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(2..=SIDE_LIMIT as u64))]
    pub size: Option<usize>,
    /// How many maps
    #[arg(long, value_name = "N", default_value = "1")]
    pub cases: NonZeroU64,
    /// The kind of map
    #[arg(long, value_name = "NAME", default_value = "mixed")]
    pub family: String,
    #[arg(long, value_name = "N")]
    pub marks: Option<usize>,
    /// Write to this file, not to stdout
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Suite<O: Args> {
    /// The folder to write to; no file in it is ever overwritten
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    #[command(flatten)]
    pub seed: Seed,
    /// The answer files' extension
    #[arg(long, value_name = "EXT", default_value = "out", value_parser = ["out", "ans"])]
    pub answer_ext: String,
    /// Write a whole problem package for Kattis or DOMjudge
    #[arg(long, conflicts_with = "answer_ext")]
    pub kattis: bool,
    #[command(flatten)]
    pub rules: Rules<O>,
}

#[derive(Debug, Args)]
pub struct Validate {
    /// Exit with 42 if valid and 43 if not, as a Kattis input validator does
    #[arg(long)]
    pub kattis: bool,
    /// Inputs to check; with none, or `-`, stdin is checked
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Stress<O: Args> {
    #[command(flatten)]
    pub seed: Seed,
    /// How many random inputs to try after the sample and the suite
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub runs: usize,
    /// Your program's processor time on one input [default: 5, or with --kattis the package's limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Judge as the package of `suite --kattis` would: stdin only, with its counts and limits
    #[arg(long)]
    pub kattis: bool,
    /// Try only this input, and shrink it if your program fails on it
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// When to colour the drawing; `auto` also honours NO_COLOR
    #[arg(long, value_name = "WHEN", value_enum, default_value_t = ColorChoice::Auto)]
    pub color: ColorChoice,
    #[command(flatten)]
    pub rules: Rules<O>,
    /// Your program in C, C++, Rust, Java, Python or JavaScript, to be built and tested
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    pub source: Option<PathBuf>,
    /// Or any program and its arguments, run without a shell
    #[arg(last = true, conflicts_with = "source", value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

pub(super) fn parse<P: Puzzle>() -> Result<Arguments<P::Options>, Failure> {
    let names = families::<P>().map(|family| PossibleValue::new(family.name).help(family.about));
    let marks_help = format!(
        "How many {}s on each map [default: any that the judge allows]",
        P::NOTATION.mark_name
    );
    let mut command = Arguments::<P::Options>::command()
        .name(P::NAME)
        .bin_name(P::NAME)
        .about(P::ABOUT)
        .after_help(format!("Symbols: {}.", P::NOTATION.legend()))
        .mut_subcommand("gen", |generate| {
            generate
                .mut_arg("marks", |marks| marks.help(marks_help))
                .mut_arg("family", |family| family.value_parser(PossibleValuesParser::new(names)))
        });
    if P::CAN_RUN_OUT_OF_TIME {
        command = command.arg(within_option());
    }
    // Windows shells leave `*.in` for the program to expand.
    let words = wild::args_os().collect_vec();
    let matches = command.try_get_matches_from_mut(&words);
    let arguments = matches.and_then(|matches| {
        let mut arguments = Arguments::from_arg_matches(&matches)?;
        arguments.solve.within = matches.try_get_one("within").ok().flatten().copied();
        Ok(arguments)
    });
    let stray_words = match &arguments {
        Ok(arguments) => arguments.solve.files.iter().map(|file| file.as_os_str()).collect_vec(),
        Err(error) if error.use_stderr() => words.iter().skip(1).map(OsString::as_os_str).collect(),
        Err(_) => Vec::new(),
    };
    if words.get(1).is_some_and(|first| first.as_encoded_bytes().starts_with(b"-")) {
        refuse_late_command(&command, &stray_words)?;
    }
    let arguments = arguments.map_err(Failure::Arguments)?;
    let rules = match &arguments.command {
        Some(Command::Suite(Suite { rules, .. }) | Command::Stress(Stress { rules, .. })) => rules,
        _ => &arguments.solve.rules,
    };
    P::check(&rules.puzzle).map_err(Failure::usage)?;
    Ok(arguments)
}

/// No command that makes tests has it, so an unproven length never becomes an expected answer.
fn within_option() -> Arg {
    let parse = |text: &str| match text.parse() {
        Ok(0.0) => Ok(Duration::ZERO),
        _ => parse_seconds(text).map_err(|_| "expected a number of seconds, such as 2.5"),
    };
    Arg::new("within")
        .long("within")
        .value_name("SECONDS")
        .value_parser(parse)
        .conflicts_with("time_limit")
        .help("Settle for the best route found in this time on each map, even if it is not proven")
}

/// After an option, a command's name would be taken for a file's.
fn refuse_late_command(program: &clap::Command, words: &[&OsStr]) -> Result<(), Failure> {
    let mut names = program.get_subcommands().map(clap::Command::get_name);
    match names.find(|&name| words.contains(&name.as_ref()) && !Path::new(name).is_file()) {
        Some(name) => Err(Failure::usage(format_args!(
            "`{name}` must come first, with its options after it: {} {name} [OPTION]...",
            program.get_name()
        ))),
        None => Ok(()),
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        .ok_or("expected a number of seconds above 0, such as 2.5")
}

impl<O: Args> Rules<O> {
    pub fn no_route_line<'a>(&'a self, default: &'a str) -> &'a str {
        self.unreachable.as_deref().unwrap_or(default)
    }
}

impl<O: Args> Stress<O> {
    pub fn judge<P: Puzzle>(&self) -> Judge {
        let mut judge =
            if self.kattis { Judge::of_package(P::LIMITS) } else { Judge::lenient(P::LIMITS) };
        judge.conditions.timeout = self.timeout.unwrap_or(judge.conditions.timeout);
        judge
    }
}

impl Seed {
    pub fn get_or_draw(&self) -> u64 {
        self.given.unwrap_or_else(|| {
            // The standard hasher's keys come from the system's random source.
            let seed = RandomState::new().hash_one(());
            status::say(format_args!("seed {seed}"));
            seed
        })
    }
}
