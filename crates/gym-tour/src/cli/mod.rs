//! What the shared command line needs to know of this puzzle.

mod own_tests;
mod traps;

use crate::cell::{NOTATION, WITHOUT_GOAL};
use crate::progress::Progress;
use crate::solver::{Solver, Stopped};
use crate::trip::{Finish, Trip};
use grid_core::internal::bits::Plane;
use grid_core::internal::cli::{
    Family, Limits, OnProgress, Outcome, OwnTest, Problem, Puzzle, Reading, WrongConstant,
    parse_seconds,
};
use grid_core::internal::draw::Scene;
use grid_core::internal::map::{Grid, Notation};
use grid_core::{ErrorKind, Route};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::Duration;

pub fn main() -> ExitCode {
    grid_core::internal::cli::run::<GymTour>()
}

#[derive(Clone, Copy, Debug, clap::Args)]
struct Options {
    /// Where the walk ends
    #[arg(long, value_name = "WHERE", value_enum, default_value_t = FinishOption::Goal)]
    finish: FinishOption,
    /// Enter the goal only with the last step; by default the walk may cross it earlier
    #[arg(long)]
    plateau_last: bool,
    /// Give up on a map after this long without a proof, and exit with 3
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    time_limit: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum FinishOption {
    /// On `I`
    Goal,
    /// Back on `P`; `I` is optional, and is floor
    Start,
    /// On the last gym; `I` is optional, and is floor
    Anywhere,
}

type Callback = Box<dyn FnMut(Progress) -> ControlFlow<()>>;

struct GymTour {
    solver: Solver<Callback>,
    options: Options,
}

impl GymTour {
    fn trip<'a>(&self, grid: &'a Grid) -> Trip<'a> {
        let finish = match self.options.finish {
            FinishOption::Goal => Finish::At(grid.goal),
            FinishOption::Start => Finish::Start,
            FinishOption::Anywhere => Finish::Anywhere,
        };
        Trip::of(grid, finish)
    }
}

fn timed_out<T>(stopped: Stopped, shown: impl FnOnce(Route) -> T) -> Outcome<T> {
    let lower_bound = stopped.lower_bound();
    let found = stopped.best().map_or("no tour was found yet".to_owned(), |best| {
        format!("the best tour found takes {} steps", best.time())
    });
    let message = format!(
        "at the time limit: {found}, and the proven lower bound is {lower_bound}\n\
         hint: a larger --time-limit may finish the proof, and --within settles for the best tour"
    );
    Outcome::Unproven { lower_bound, best: stopped.best.map(|best| shown(best.walk.legs)), message }
}

impl Puzzle for GymTour {
    type Options = Options;

    const NAME: &str = "gym-tour";
    const ABOUT: &str = "The fewest steps that visit every gym and end on the goal";
    const NOTATION: &Notation = &NOTATION;
    const LIMITS: Limits = Limits {
        notation: &NOTATION,
        sides: 2..=30,
        marks: 1..=10,
        most_maps: 1,
        most_maps_in_package: 1,
        seconds: 2,
        promises_count: false,
        promises_route: false,
        passes_file: false,
        sample: "4\nI0G0\nFFG0\nGFFG\nP000\n",
    };
    const TRAPS: &[Family] = traps::TRAPS;
    const OWN_TESTS: &[OwnTest] = own_tests::OWN_TESTS;
    const CAN_RUN_OUT_OF_TIME: bool = true;

    fn new(&options: &Options, mut report: OnProgress) -> Self {
        let callback: Callback = Box::new(move |Progress { lower_bound, best }| {
            match best {
                Some(best) => report(format_args!("best tour {best}, lower bound {lower_bound}")),
                None => report(format_args!("best tour none yet, lower bound {lower_bound}")),
            }
            ControlFlow::Continue(())
        });
        let solver =
            Solver::new().plateau_last(options.plateau_last).time_limit(options.time_limit);
        Self { solver: solver.progress(callback), options }
    }

    fn check(options: &Options) -> Result<(), &'static str> {
        if options.plateau_last && options.finish != FinishOption::Goal {
            return Err("--plateau-last is a rule about the goal, and this --finish has none");
        }
        Ok(())
    }

    fn notation(options: &Options) -> &'static Notation {
        if options.finish == FinishOption::Goal { &NOTATION } else { &WITHOUT_GOAL }
    }

    fn hint(kind: ErrorKind) -> Option<&'static str> {
        let hint = "for a walk that needs no goal, add `--finish start` or `--finish anywhere`";
        (kind == ErrorKind::NoGoal).then_some(hint)
    }

    fn answer(&mut self, grid: &Grid) -> Outcome<u64> {
        match self.solver.solve_trip(&self.trip(grid)) {
            Ok(answer) => answer.into(),
            Err(stopped) => timed_out(stopped, |route| route.time()),
        }
    }

    fn route(&mut self, grid: &Grid) -> Outcome<Route> {
        match self.solver.route_trip(&self.trip(grid)) {
            Ok(route) => route.map(|route| route.walk.legs).into(),
            Err(stopped) => timed_out(stopped, |route| route),
        }
    }

    fn route_within(&mut self, grid: &Grid, time: Duration) -> Outcome<Route> {
        // The limit is only the option's default, since the two do not go together.
        self.solver.time_limit = None;
        let Some(best) = self.solver.route_within(&self.trip(grid), time) else {
            return Outcome::Unreachable;
        };
        if best.is_proven() {
            return Outcome::Optimal(best.0.walk.legs);
        }
        let lower_bound = best.lower_bound();
        let message = format!(
            "at the deadline: the best tour found takes {} steps, and the proven lower bound is {lower_bound}",
            best.route().time()
        );
        Outcome::Unproven { lower_bound, best: Some(best.0.walk.legs), message }
    }

    fn scene<'a>(&self, grid: &'a Grid) -> Scene<'a> {
        self.trip(grid).scene()
    }

    fn reach(&mut self, grid: &Grid) -> Plane {
        self.solver.reachable(&self.trip(grid))
    }

    fn remark(&mut self, grid: &Grid, route: Option<&Route>) -> Option<String> {
        if !self.options.plateau_last {
            return None;
        }
        if route.is_some() {
            return Some(", without crossing the goal".into());
        }
        // The reading is to blame only if there is a route without it.
        let trip = self.trip(grid);
        let reachable = Solver::new().reachable(&trip);
        let has_route =
            trip.stops().iter().chain([&grid.goal]).all(|&cell| reachable.contains(cell));
        has_route.then(|| ", as the goal may not be crossed".into())
    }

    fn problem(options: &Options) -> Result<Problem, &'static str> {
        if options.finish != FinishOption::Goal {
            return Err("--kattis has a statement only for `--finish goal`");
        }
        let usual = "The trainer may cross the plateau before the last gym is visited.";
        let other = "Only the very last step may enter the plateau: it may not be crossed earlier.";
        let statement = include_str!("../../problem/statement.md");
        Ok(Problem {
            statement: statement.replace(usual, if options.plateau_last { other } else { usual }),
            solution: include_str!("../../problem/solution.cpp"),
            python_solution: include_str!("../../problem/solution.py"),
            time_multiplier: 30,
            slow_solution: include_str!("../../problem/slow.cpp"),
            wrong_constant: WrongConstant { name: "FAR", value: "1000" },
            switches: vec![("PLATEAU_LAST", options.plateau_last)],
        })
    }

    fn other_reading(options: &Options) -> Option<Reading<Options>> {
        let advice = if options.plateau_last {
            "It crosses the goal `I` before the last gym. If your judge allows that, leave out --plateau-last."
        } else {
            "It never crosses the goal `I` before the last gym. If your judge forbids that too, add --plateau-last."
        };
        let options = Options { plateau_last: !options.plateau_last, ..*options };
        (options.finish == FinishOption::Goal).then_some(Reading { options, advice })
    }
}
