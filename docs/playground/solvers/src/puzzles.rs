//! The three libraries behind one face.

use gym_tour::{Drawing, Error, Finish, Position, Progress, Step, Stopped};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;
use std::time::Duration;

/// A longer route is not handed to the page step by step.
const MOST_STEPS: u64 = 200_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub puzzle: Puzzle,
    pub finish: FinishOption,
    other_reading: bool,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Puzzle {
    GymTour,
    DigitJump,
    SeaRoute,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FinishOption {
    Goal,
    Start,
    Anywhere,
}

/// One map of a question.
pub enum Case {
    Gyms(Tour),
    Digits(digit_jump::Map),
    Sea(sea_route::Map),
}

pub struct Tour {
    terrain: gym_tour::Terrain,
    start: Position,
    gyms: Vec<Position>,
    finish: Finish,
}

/// What the page shows of a map.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    rows: usize,
    cols: usize,
    pub is_solved: bool,
    answer: Option<u64>,
    unproven: Option<Unproven>,
    itinerary: String,
    /// `None` if the map is too large to draw.
    svg: Option<String>,
    steps: Vec<StepView>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Unproven {
    length: u64,
    lower_bound: u64,
}

#[derive(Serialize)]
struct StepView {
    row: usize,
    col: usize,
    by: &'static str,
    time: u64,
}

impl Question {
    /// Another puzzle that would take the first map, whatever slips come later.
    pub fn fitting_puzzle(&self) -> Option<Puzzle> {
        [Puzzle::GymTour, Puzzle::DigitJump, Puzzle::SeaRoute].into_iter().find(|&puzzle| {
            let other =
                Self { puzzle, finish: FinishOption::Goal, text: self.text.clone(), ..*self };
            puzzle != self.puzzle && matches!(other.read().next(), Some(Ok(_)))
        })
    }

    pub fn read(&self) -> Box<dyn Iterator<Item = Result<Case, Error>> + '_> {
        let text = self.text.as_bytes();
        let finish =
            if self.finish == FinishOption::Start { Finish::Start } else { Finish::Anywhere };
        match self.puzzle {
            Puzzle::GymTour if self.finish == FinishOption::Goal => {
                Box::new(gym_tour::read(text).map(|map| Ok(Case::Gyms(Tour::of(map?)))))
            }
            Puzzle::GymTour => Box::new(gym_tour::read_without_goal(text).map(move |parts| {
                let (terrain, start, gyms) = parts?;
                Ok(Case::Gyms(Tour { terrain, start, gyms, finish }))
            })),
            Puzzle::DigitJump => Box::new(digit_jump::read(text).map(|map| map.map(Case::Digits))),
            Puzzle::SeaRoute => Box::new(sea_route::read(text).map(|map| map.map(Case::Sea))),
        }
    }
}

impl Tour {
    fn of(map: gym_tour::Map) -> Self {
        let trip = map.trip();
        Self {
            start: trip.start(),
            gyms: trip.stops().to_vec(),
            finish: trip.finish(),
            terrain: map.into(),
        }
    }

    fn trip(&self) -> gym_tour::Trip<'_> {
        self.terrain.trip(self.start, &self.gyms, self.finish).expect("the reader checked it")
    }
}

impl Case {
    pub fn bare(&self) -> View {
        let drawing = match self {
            Self::Gyms(tour) => tour.trip().draw(),
            Self::Digits(map) => map.trip().draw(),
            Self::Sea(map) => map.trip().draw(),
        };
        View { is_solved: false, ..self.view(&drawing) }
    }

    fn view(&self, drawing: &Drawing) -> View {
        let (rows, cols) = match self {
            Self::Gyms(tour) => (tour.terrain.rows(), tour.terrain.cols()),
            Self::Digits(map) => (map.rows(), map.cols()),
            Self::Sea(map) => (map.rows(), map.cols()),
        };
        View {
            rows,
            cols,
            is_solved: true,
            answer: None,
            unproven: None,
            itinerary: drawing.itinerary(),
            svg: drawing.svg().ok(),
            steps: Vec::new(),
        }
    }

    fn view_of_route(
        &self,
        drawing: &Drawing,
        time: u64,
        steps: impl Iterator<Item = Step>,
    ) -> View {
        let steps =
            steps.take_while(|_| time <= MOST_STEPS).map(|Step { position, by, time, .. }| {
                StepView { row: position.row, col: position.col, by: by.name(), time }
            });
        View { answer: Some(time), steps: steps.collect(), ..self.view(drawing) }
    }
}

pub struct Solvers<F> {
    gyms: gym_tour::Solver<F>,
    digits: digit_jump::Solver,
    sea: sea_route::Solver,
}

impl<F: FnMut(Progress) -> ControlFlow<()>> Solvers<F> {
    pub fn new(question: &Question, on_progress: F) -> Self {
        Self {
            gyms: gym_tour::Solver::new()
                .plateau_last(question.other_reading)
                .progress(on_progress),
            digits: digit_jump::Solver::new(),
            sea: sea_route::Solver::new().sail_around_ends(question.other_reading),
        }
    }

    pub fn answer(&mut self, case: &Case) -> Result<Option<u64>, Stopped> {
        match case {
            Case::Gyms(tour) => self.gyms.solve_trip(&tour.trip()),
            Case::Digits(map) => Ok(self.digits.solve_trip(&map.trip())),
            Case::Sea(map) => Ok(self.sea.solve_trip(&map.trip())),
        }
    }

    /// If the search is stopped, the view has the best route so far.
    pub fn explain(&mut self, case: &Case) -> View {
        match case {
            Case::Gyms(tour) => match self.gyms.route_within(&tour.trip(), Duration::MAX) {
                Some(best) => {
                    let route = best.route();
                    let drawing = tour.trip().draw_route(route);
                    if best.is_proven() {
                        return case.view_of_route(&drawing, route.time(), route.steps());
                    }
                    let unproven =
                        Unproven { length: route.time(), lower_bound: best.lower_bound() };
                    View { is_solved: false, unproven: Some(unproven), ..case.view(&drawing) }
                }
                None => case.view(&self.gyms.draw_reach(&tour.trip())),
            },
            Case::Digits(map) => match self.digits.route_trip(&map.trip()) {
                Some(route) => {
                    case.view_of_route(&map.trip().draw_route(&route), route.time(), route.steps())
                }
                None => case.view(&self.digits.draw_reach(&map.trip())),
            },
            Case::Sea(map) => match self.sea.route_trip(&map.trip()) {
                Some(route) => {
                    case.view_of_route(&map.trip().draw_route(&route), route.time(), route.steps())
                }
                None => case.view(&self.sea.draw_reach(&map.trip())),
            },
        }
    }
}
