//! `--format route` and `--format svg`: the libraries' drawings, under the answer and its summary.

use crate::draw::text::{Ink, Picture};
use crate::draw::{LARGEST_DRAWING, Scene, itinerary, svg};
use crate::map::Grid;
use crate::program::problem::puzzle::{Outcome, Puzzle};
use crate::route::Route;
use anstyle::{AnsiColor, Style};
use std::fmt::{self, Display};

pub(super) struct Explanation<'a> {
    scene: Scene<'a>,
    case: u64,
    /// The answer as the judge wants it, or the word that there is no proven one.
    answer: Option<String>,
    pub summary: String,
}

impl<'a> Explanation<'a> {
    pub fn new<P: Puzzle>(
        solver: &mut P,
        grid: &'a Grid,
        case: u64,
        no_route_line: &str,
        outcome: &Outcome<Route>,
    ) -> Self {
        let bare = solver.scene(grid);
        let scene = match outcome.best() {
            Some(route) => bare.with_route(route.clone()),
            None if *outcome == Outcome::Unreachable => bare.with_reach(solver.reach(grid)),
            None => bare,
        };
        let (answer, finding) = match outcome {
            Outcome::Optimal(route) => (route.time().to_string(), scene.finding()),
            Outcome::Unreachable => (no_route_line.to_owned(), scene.finding()),
            Outcome::Unproven { lower_bound, .. } => {
                let best = scene.finding().map_or("no route was found in time".into(), |time| {
                    format!("the best route found takes {time}")
                });
                let finding = format!("not proven; {best}, and none takes under {lower_bound}");
                ("unproven".to_owned(), Some(finding))
            }
        };
        let remark = solver.remark(grid, outcome.best()).unwrap_or_default();
        let summary = format!("Case {case}: {}{remark}.", finding.unwrap_or_default());
        Self { scene, case, answer: Some(answer), summary }
    }

    /// Only the map, for a handout.
    pub fn bare(scene: Scene<'a>, case: u64) -> Self {
        Self { scene, case, answer: None, summary: format!("Case {case}") }
    }

    pub fn svg(&self) -> impl Display {
        let heading =
            self.answer.as_ref().map(|answer| format!("Answer: {answer}")).unwrap_or_default();
        fmt::from_fn(move |f| svg::write(f, &self.scene, &heading, &self.summary))
    }

    /// The answer, the itinerary, and the map if it fits in `room` columns.
    pub fn text(&self, room: usize) -> impl Display {
        fmt::from_fn(move |f| {
            if let Some(answer) = &self.answer {
                writeln!(f, "{answer}")?;
            }
            write!(f, "{}\n\n{}", self.summary, self.itinerary())?;
            match self.drawing(room) {
                Ok(drawing) => drawing.fmt(f),
                Err(columns) => writeln!(
                    f,
                    "The map is too wide to draw here: it needs {columns} columns. {}",
                    self.way_out()
                ),
            }
        })
    }

    /// With an empty line after it, if there is one at all.
    pub fn itinerary(&self) -> String {
        let legs = fmt::from_fn(|f| itinerary::write(f, &self.scene)).to_string();
        if legs.is_empty() { legs } else { legs + "\n" }
    }

    /// The map, always in colour; or the columns that it needs, if that is more than `room`.
    pub fn drawing(&self, room: usize) -> Result<impl Display, usize> {
        let picture = Picture::new(&self.scene, room);
        match picture.columns() {
            columns if columns > room => Err(columns),
            _ => Ok(fmt::from_fn(move |f| picture.write(f, paint))),
        }
    }

    fn way_out(&self) -> String {
        if self.scene.side() <= LARGEST_DRAWING {
            let option = if self.answer.is_none() { " --no-solution" } else { "" };
            format!("Try `--format svg --case {}{option}`.", self.case)
        } else {
            format!(
                "`--format svg` stops at side {LARGEST_DRAWING}; `--format json` lists every step."
            )
        }
    }
}

fn paint(ink: Ink, text: &str) -> String {
    let style = match ink {
        Ink::Plain => Style::new(),
        Ink::Faint => Style::new().dimmed(),
        Ink::Wall => AnsiColor::BrightBlack.on_default(),
        Ink::Solid => AnsiColor::Yellow.on_default().bold(),
        Ink::Dashed => AnsiColor::Cyan.on_default().bold(),
        Ink::Landmark => AnsiColor::Magenta.on_default().bold(),
        Ink::End => AnsiColor::Green.on_default().bold(),
        Ink::CutOff => AnsiColor::Red.on_default().bold(),
        Ink::Shade => AnsiColor::Cyan.on_default(),
    };
    format!("{style}{text}{style:#}")
}
