//! The default command: solve each map.

use crate::draw::LARGEST_DRAWING;
use crate::map::Grid;
use crate::message::counted;
use crate::program::cli::arguments::{Format, Solve};
use crate::program::cli::explanation::Explanation;
use crate::program::cli::{json, streams};
use crate::program::console::failure::{Exit, Failure};
use crate::program::console::status::{self, StatusLine};
use crate::program::problem::puzzle::{Outcome, Puzzle};
use crate::text::Reader;
use anstream::AutoStream;
use std::cell::RefCell;
use std::fmt;
use std::io::{self, BufWriter, Read, Write};
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

/// How long a search runs before it is worth a word.
const QUIET_FOR: Duration = Duration::from_secs(1);
const OUTPUT_BUFFER: usize = 1 << 15;

pub fn run<P: Puzzle>(arguments: &Solve<P::Options>) -> Result<Exit, Failure> {
    if arguments.no_solution && !matches!(arguments.format, Format::Route | Format::Svg) {
        return Err(Failure::usage(
            "--no-solution draws a map, so it needs `--format route` or `--format svg`",
        ));
    }
    let stdout = io::stdout().lock();
    let stdout: Box<dyn Write> = match arguments.format {
        Format::Route => Box::new(AutoStream::new(stdout, streams::colour(arguments.color))),
        _ => Box::new(stdout),
    };
    let console = Rc::new(RefCell::new(Console {
        out: BufWriter::with_capacity(OUTPUT_BUFFER, stdout),
        status: StatusLine::after(QUIET_FOR),
        case: 0,
    }));
    let reporter = Rc::clone(&console);
    let report = Box::new(move |line: fmt::Arguments| reporter.borrow_mut().report(line));
    let solver = P::new(&arguments.rules.puzzle, report);
    let ending = Printer { arguments, solver, console: &console, shown: 0 }.solve_all();
    // First, so that answers come before an error's message, and a dead stdout is what is reported.
    console.borrow_mut().out.flush()?;
    ending.map(|()| Exit::Done)
}

/// What the user sees. The printer, the reader and a long search all write to it.
struct Console {
    out: BufWriter<Box<dyn Write>>,
    status: StatusLine,
    /// The map that is being solved.
    case: u64,
}

impl Console {
    /// During a long search, earlier answers go out and a terminal shows how it stands.
    fn report(&mut self, line: fmt::Arguments) {
        if self.status.is_due() {
            // A failure shows again at the next write.
            _ = self.out.flush();
            self.status.show(&format!("case {}: {line}", self.case));
        }
    }

    /// Wipes the status line, and gives stdout.
    fn end_search(&mut self) -> &mut impl Write {
        self.status.clear();
        &mut self.out
    }
}

struct Printer<'a, P: Puzzle> {
    arguments: &'a Solve<P::Options>,
    solver: P,
    console: &'a RefCell<Console>,
    shown: u64,
}

impl<P: Puzzle> Printer<'_, P> {
    fn solve_all(&mut self) -> Result<(), Failure> {
        match (self.arguments.case, self.arguments.format) {
            (Some(wanted), _) => self.show_one_case(wanted.get()),
            (None, Format::Svg) => self.show_the_only_map(),
            (None, _) => self.show_every_case(),
        }
    }

    fn show_every_case(&mut self) -> Result<(), Failure> {
        self.each_map(|printer, case, grid| printer.show(case, grid).map(ControlFlow::Continue))?;
        Ok(())
    }

    /// Nothing after it is read.
    fn show_one_case(&mut self, wanted: u64) -> Result<(), Failure> {
        let cases_read = self.each_map(|printer, case, grid| {
            if case < wanted {
                return Ok(ControlFlow::Continue(()));
            }
            printer.show(case, grid)?;
            Ok(ControlFlow::Break(()))
        })?;
        if cases_read < wanted {
            let maps = counted(cases_read, "map");
            return Err(Failure::usage(format_args!(
                "there is no case {wanted}: the input has {maps}"
            )));
        }
        Ok(())
    }

    fn show_the_only_map(&mut self) -> Result<(), Failure> {
        let mut only = None;
        let read = self.each_map(|_, case, grid| {
            only = (case == 1).then(|| grid.clone());
            match case {
                1 => Ok(ControlFlow::Continue(())),
                _ => Err(Failure::usage(
                    "an SVG shows one map, and the input has several; pick one with --case N",
                )),
            }
        });
        only.map_or(Ok(()), |grid| self.show(1, &grid))?;
        read.map(drop)
    }

    /// Returns how many maps it read.
    fn each_map(
        &mut self,
        mut visit: impl FnMut(&mut Self, u64, &Grid) -> Result<ControlFlow<()>, Failure>,
    ) -> Result<u64, Failure> {
        let mut case = 0;
        for path in streams::or_stdin(&self.arguments.files) {
            // Opening a named pipe waits too.
            self.console.borrow_mut().out.flush()?;
            let mut reader = Reader::new(
                P::notation(&self.arguments.rules.puzzle),
                FlushFirst { source: streams::open(path)?, console: self.console },
            );
            while let Some(grid) = reader
                .lend()
                .map_err(|error| Failure::input(path, &error, P::hint(error.kind())))?
            {
                case += 1;
                if visit(self, case, grid)?.is_break() {
                    return Ok(case);
                }
            }
        }
        Ok(case)
    }

    fn show(&mut self, case: u64, grid: &Grid) -> Result<(), Failure> {
        self.console.borrow_mut().case = case;
        let unproven = match self.arguments.format {
            Format::Answer if self.arguments.within.is_none() => self.show_answer(grid)?,
            _ => self.show_route(case, grid)?,
        };
        self.shown += 1;
        let Some(message) = unproven else { return Ok(()) };
        if self.arguments.within.is_none() {
            return Err(Failure::unproven(case, &message));
        }
        // So that the remark follows its answer.
        self.console.borrow_mut().out.flush()?;
        status::say(format_args!("case {case} is unproven {message}"));
        Ok(())
    }

    /// Returns the puzzle's message if the answer is unproven.
    fn show_answer(&mut self, grid: &Grid) -> io::Result<Option<String>> {
        let outcome = self.solver.answer(grid);
        let mut console = self.console.borrow_mut();
        let out = console.end_search();
        match outcome {
            Outcome::Optimal(answer) => {
                out.write_all(itoa::Buffer::new().format(answer).as_bytes())?;
            }
            Outcome::Unreachable => {
                out.write_all(self.arguments.rules.no_route_line(P::NOTATION.no_route).as_bytes())?;
            }
            Outcome::Unproven { message, .. } => return Ok(Some(message)),
        }
        out.write_all(b"\n").map(|()| None)
    }

    /// Returns the puzzle's message if the route is unproven.
    fn show_route(&mut self, case: u64, grid: &Grid) -> Result<Option<String>, Failure> {
        let format = self.arguments.format;
        let side = grid.terrain.shape().side();
        if format == Format::Svg && side > LARGEST_DRAWING {
            let message = format!(
                "error: an SVG shows at most side {LARGEST_DRAWING}, and case {case} has side {side}; try --format json"
            );
            return Err(Failure::Other(Exit::Rejected, message));
        }
        if self.arguments.no_solution {
            return Ok(self
                .draw(&Explanation::bare(self.solver.scene(grid), case))
                .map(|()| None)?);
        }
        let settles = self.arguments.within.is_some();
        let outcome = match self.arguments.within {
            Some(time) => self.solver.route_within(grid, time),
            None => self.solver.route(grid),
        };
        let unproven = match &outcome {
            Outcome::Unproven { message, .. } => Some(message.clone()),
            _ => None,
        };
        let no_route_line = self.arguments.rules.no_route_line(P::NOTATION.no_route);
        match format {
            Format::Answer => {
                let length = outcome.best().map(|route| route.time().to_string());
                let line = length.as_deref().unwrap_or(no_route_line);
                writeln!(self.console.borrow_mut().end_search(), "{line}")?;
            }
            Format::Json => {
                json::write(self.console.borrow_mut().end_search(), case, &outcome, settles)?;
            }
            Format::Route | Format::Svg => {
                let explanation =
                    Explanation::new(&mut self.solver, grid, case, no_route_line, &outcome);
                self.draw(&explanation)?;
            }
        }
        Ok(unproven)
    }

    fn draw(&self, explanation: &Explanation) -> io::Result<()> {
        let mut console = self.console.borrow_mut();
        let out = console.end_search();
        if self.arguments.format == Format::Svg {
            return write!(out, "{}", explanation.svg());
        }
        let gap = if self.shown > 0 { "\n" } else { "" };
        write!(out, "{gap}{}", explanation.text(streams::drawing_width()))
    }
}

/// A source that sends out the answers so far before it waits for more.
struct FlushFirst<'a> {
    source: Box<dyn Read>,
    console: &'a RefCell<Console>,
}

impl Read for FlushFirst<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.console.borrow_mut().out.flush()?;
        self.source.read(buffer)
    }
}
