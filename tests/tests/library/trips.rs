//! Terrains that are edited between trips, against Dijkstra's algorithm over the rules.

use grid_core::internal::cli::Random;
use grid_core::{ErrorKind, Move, Place, Position, Step};
use gym_tour::Finish;
use itertools::{Itertools, iproduct};
use pathfinding::prelude::{bfs_reach, dijkstra, dijkstra_all};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashMap;

/// What the test knows of a terrain: its open cells, each with its digit or port, or 0.
struct Model {
    rows: usize,
    cols: usize,
    open: HashMap<Position, u8>,
    random: Random,
}

impl Model {
    fn new((rows, cols): (usize, usize), seed: u64) -> Self {
        let mut random = Random::new(seed);
        let walls = random.pick(&[0, 15, 35]);
        let cells = iproduct!(0..rows, 0..cols).map(Position::from);
        let open = cells.filter(|_| !random.chance(walls)).map(|cell| (cell, 0)).collect();
        Self { rows, cols, open, random }
    }

    fn any_cell(&mut self) -> Position {
        Position::new(self.random.below(self.rows), self.random.below(self.cols))
    }

    /// A few cells, so that edits, ends and stops often coincide.
    fn pool(&mut self) -> [Position; 9] {
        [(); 9].map(|()| self.any_cell())
    }

    /// Changes one of `cells` to a wall, which is `None`, to floor or to a mark.
    fn edit(&mut self, cells: &[Position]) -> (Position, Option<u8>) {
        let cell = self.random.pick(cells);
        let content =
            self.random.pick(&[None, Some(0), Some(0), Some(2), Some(2), Some(7), Some(9)]);
        match content {
            Some(mark) => self.open.insert(cell, mark),
            None => self.open.remove(&cell),
        };
        (cell, content)
    }

    fn around(&self, Position { row, col }: Position) -> impl Iterator<Item = Position> {
        let cells = [
            (row + 1, col),
            (row.wrapping_sub(1), col),
            (row, col + 1),
            (row, col.wrapping_sub(1)),
        ];
        cells.into_iter().map(Position::from).filter(|cell| self.open.contains_key(cell))
    }

    fn has_all(&self, cells: &[Position]) -> bool {
        cells.iter().all(|cell| self.open.contains_key(cell))
    }
}

/// A cell, and what else matters: being afloat, or the stops that are left.
type State = (Position, u32);
type Moves<'a> = &'a dyn Fn(State) -> Vec<(Move, State, u64)>;

/// Holds an answer and a route to the best that `moves` allow.
fn check(
    start: State,
    moves: Moves,
    has_won: impl Fn(&State) -> bool,
    answer: Option<u64>,
    steps: Option<Vec<Step>>,
) {
    let onward = |&state: &State| moves(state).into_iter().map(|(_, state, cost)| (state, cost));
    let best = dijkstra(&start, onward, &has_won).map(|(_, time)| time);
    assert_eq!(answer, best);
    let replay = |steps: Vec<Step>| {
        assert_eq!((steps[0].position, steps[0].time), (start.0, 0));
        let end = steps.iter().tuple_windows().fold(start, |state, (before, step)| {
            let made = (step.by, step.position, step.time - before.time);
            let legal = moves(state).into_iter().find(|&(by, to, cost)| (by, to.0, cost) == made);
            legal.unwrap_or_else(|| panic!("{step:?} is illegal")).1
        });
        assert!(has_won(&end));
        steps[steps.len() - 1].time
    };
    assert_eq!(steps.map(replay), best);
}

/// The terrains that one solver meets in turn, each with a seed.
fn terrains() -> impl Strategy<Value = Vec<((usize, usize), u64)>> {
    let side = || prop_oneof![1..10usize, 25..70usize];
    prop::collection::vec(((side(), side()), any::<u64>()), 1..4)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn digit_jump_trips_are_right(terrains in terrains()) {
        let mut solver = digit_jump::Solver::new();
        for (size, seed) in terrains {
            jump_about(&mut solver, Model::new(size, seed));
        }
    }

    #[test]
    fn sea_route_trips_are_right(terrains in terrains(), around_ends: bool) {
        let mut solver = sea_route::Solver::new().sail_around_ends(around_ends);
        for (size, seed) in terrains {
            sail_about(&mut solver, around_ends, Model::new(size, seed));
        }
    }

    #[test]
    fn gym_tour_trips_are_right(terrains in terrains(), plateau_last: bool) {
        let mut solver = gym_tour::Solver::new().plateau_last(plateau_last);
        for (size, seed) in terrains {
            tour(&mut solver, plateau_last, Model::new(size, seed));
        }
    }
}

fn jump_about(solver: &mut digit_jump::Solver, mut model: Model) {
    use digit_jump::{Cell, Terrain};
    let cell = |content| match content {
        None => Cell::Wall,
        Some(0) => Cell::Floor,
        Some(digit) => Cell::Digit(digit),
    };
    let build = |model: &Model| {
        let content = |row, col| model.open.get(&Position::new(row, col)).copied();
        Terrain::from_fn(model.rows, model.cols, |row, col| cell(content(row, col))).unwrap()
    };
    let mut terrain = build(&model);
    let pool = model.pool();
    for _ in 0..25 {
        let (at, content) = model.edit(&pool);
        terrain.set(at, cell(content)).unwrap();
        assert_eq!((terrain.cell(at), &terrain), (Some(cell(content)), &build(&model)));
        let [from, to] = [(); 2].map(|()| model.random.pick(&pool));
        assert_eq!(terrain.trip(from, to).is_ok(), model.has_all(&[from, to]));
        let Ok(trip) = terrain.trip(from, to) else { continue };
        let moves = |(here, _): State| {
            let is_twin = |&&cell: &&Position| {
                cell != here
                    && model.open[&here] != 0
                    && model.open.get(&cell) == model.open.get(&here)
            };
            let jumps = pool.iter().filter(is_twin).map(|&twin| (Move::Jump, (twin, 0), 0));
            model.around(here).map(|next| (Move::Walk, (next, 0), 1)).chain(jumps).collect()
        };
        let steps = solver.route_trip(&trip).map(|route| route.steps().collect());
        let is_cut_off = solver.draw_reach(&trip).itinerary().starts_with("no route");
        assert_eq!(is_cut_off, steps.is_none());
        check((from, 0), &moves, |state| state.0 == to, solver.solve_trip(&trip), steps);

        let sources = [to, at].into_iter().filter(|&cell| model.has_all(&[cell])).collect_vec();
        let mut distances = solver.distances(&terrain, &sources).unwrap();
        let steps = distances.route_from(from).map(|route| route.steps().collect());
        check((from, 0), &moves, |state| sources.contains(&state.0), distances.get(from), steps);
        // No cell stands for all the sources.
        let times = dijkstra_all(&None, |cell: &Option<Position>| match *cell {
            None => sources.iter().map(|&source| (Some(source), 0)).collect_vec(),
            Some(cell) => {
                moves((cell, 0)).iter().map(|&(_, to, cost)| (Some(to.0), cost)).collect()
            }
        });
        let listed = distances.nearest_first().collect_vec();
        assert!(listed.is_sorted_by_key(|&(_, time)| time));
        assert_eq!(listed.len(), times.len());
        assert!(listed.iter().all(|&(cell, time)| times[&Some(cell)].1 == time));
        assert_eq!(distances.get(at).is_some(), content.is_some());

        let route = distances.route_from(from);
        let kept = solver.distances(&terrain, &sources).unwrap().into_map();
        solver.solve_trip(&trip);
        assert_eq!(kept.route_from(from), route);
        for cell in itertools::iproduct!(0..=model.rows, 0..=model.cols).map(Position::from) {
            assert_eq!(kept.get(cell), times.get(&Some(cell)).map(|&(_, time)| time));
        }
    }
}

fn sail_about(solver: &mut sea_route::Solver, around_ends: bool, mut model: Model) {
    use sea_route::{Cell, Terrain};
    let cell = |content: Option<u8>| {
        content.map_or(Cell::Wall, |mark| if mark == 0 { Cell::Floor } else { Cell::Port })
    };
    let content = |row, col| model.open.get(&Position::new(row, col)).copied();
    let mut terrain =
        Terrain::from_fn(model.rows, model.cols, |row, col| cell(content(row, col))).unwrap();
    let pool = model.pool();
    for _ in 0..25 {
        let (at, content) = model.edit(&pool);
        terrain.set(at, cell(content)).unwrap();
        let [from, to] = [(); 2].map(|()| model.random.pick(&pool));
        assert_eq!(terrain.trip(from, to).is_ok(), model.has_all(&[from, to]));
        let Ok(trip) = terrain.trip(from, to) else { continue };
        let moves = |(here, afloat): State| {
            let (travel, pace, harbour) =
                [(Move::Walk, 2, Move::Board), (Move::Sail, 1, Move::Land)][afloat as usize];
            let change = (model.open[&here] != 0).then_some((harbour, (here, 1 - afloat), 1));
            let moves = model.around(here).map(|next| (travel, (next, afloat), pace)).chain(change);
            let is_ship_on_end = |(cell, afloat)| afloat == 1 && [from, to].contains(&cell);
            moves.filter(|&(_, state, _)| !(around_ends && is_ship_on_end(state))).collect()
        };
        let steps = solver.route_trip(&trip).map(|route| route.steps().collect());
        check((from, 0), &moves, |&state| state == (to, 0), solver.solve_trip(&trip), steps);
    }
}

fn tour(solver: &mut gym_tour::Solver, plateau_last: bool, mut model: Model) {
    use gym_tour::{Cell, Terrain};
    let cell = |is_open| if is_open { Cell::Gym } else { Cell::Wall };
    let is_open = |row, col| model.has_all(&[Position::new(row, col)]);
    let mut terrain =
        Terrain::from_fn(model.rows, model.cols, |row, col| cell(is_open(row, col))).unwrap();
    let pool = model.pool();
    for turn in 0..15 {
        let (at, content) = model.edit(&pool);
        terrain.set(at, cell(content.is_some())).unwrap();
        let [start, other] = [(); 2].map(|()| model.random.pick(&pool));
        let stops = (0..turn % 5).map(|_| model.random.pick(&pool)).collect_vec();
        let (finish, goal) = [
            (Finish::At(other), Some(other)),
            (Finish::Start, Some(start)),
            (Finish::Anywhere, None),
        ][turn % 3];
        let trip = terrain.trip(start, &stops, finish);
        assert_eq!(
            trip.is_ok(),
            model.has_all(&stops) && model.has_all(&[start, goal.unwrap_or(start)])
        );
        let Ok(trip) = trip else { continue };

        let is_plateau = |cell| plateau_last && Some(cell) == goal && cell != start;
        let onward = |&cell: &Position| model.around(cell).filter(move |_| !is_plateau(cell));
        let reached = bfs_reach(start, onward).collect_vec();
        let cut_off = stops.iter().positions(|stop| !reached.contains(stop)).collect_vec();
        assert_eq!(solver.cut_off(&trip), cut_off);

        let enter = |cell, left: u32| {
            (
                cell,
                stops
                    .iter()
                    .positions(|&stop| stop == cell)
                    .fold(left, |left, stop| left & !(1 << stop)),
            )
        };
        let plateau = goal.filter(|&goal| plateau_last && goal != start);
        let moves = |(here, left): State| {
            let onward = model.around(here).map(|next| enter(next, left));
            onward
                .filter(|&(next, left)| Some(next) != plateau || left == 0)
                .map(|state| (Move::Walk, state, 1))
                .collect()
        };
        let route = solver.route_trip(&trip).unwrap();
        let steps: Option<Vec<_>> = route.as_ref().map(|route| route.steps().collect());
        if let Some((route, steps)) = route.as_ref().zip(steps.as_ref()) {
            let first_entry =
                |&stop: &usize| steps.iter().position(|step| step.position == stops[stop]);
            assert_eq!(route.order(), (0..stops.len()).sorted_by_key(first_entry).collect_vec());
        }
        let has_won = |&(here, left): &State| left == 0 && goal.is_none_or(|goal| goal == here);
        check(
            enter(start, (1 << stops.len()) - 1),
            &moves,
            has_won,
            solver.solve_trip(&trip).unwrap(),
            steps,
        );
    }
}

#[test]
fn a_terrain_is_read_from_any_symbols_and_line_ends() {
    use digit_jump::{Cell, Map, Terrain};
    let read = |text: &str| {
        Terrain::from_text(text, |symbol| match symbol {
            '#' | '█' => Cell::Wall,
            'a' => Cell::Digit(2),
            'x' => Cell::Digit(1),
            'S' => Cell::Start,
            _ => Cell::Floor,
        })
    };
    let expected = Terrain::from("3 S12 0E1 200".parse::<Map>().unwrap());
    for text in ["S#a\nS #\na..", "\u{feff}\r\n.█a\r\n..#\ra·.\n\n"] {
        assert_eq!(read(text).unwrap(), expected);
    }
    for (text, kind, place) in [
        ("\n\r\n", ErrorKind::NoMap, None),
        ("\n..\n█\n", ErrorKind::ShortRow, Some(Place { line: 3, column: 2 })),
        ("..\n\n..", ErrorKind::ShortRow, Some(Place { line: 2, column: 1 })),
        ("..\r...", ErrorKind::LongRow, Some(Place { line: 2, column: 3 })),
        (".x", ErrorKind::UnknownSymbol, None),
        (&".".repeat(32_769), ErrorKind::TooLarge, None),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.kind(), error.place()), (kind, place), "{text:?}");
    }
}

#[test]
fn a_trip_that_does_not_fit_is_refused() {
    use gym_tour::{Cell, Terrain};
    let mut terrain = Terrain::from_fn(1, 2, |_, col| [Cell::Floor, Cell::Wall][col]).unwrap();
    let [open, wall, off] = [0, 1, usize::MAX].map(|col| Position::new(0, col));
    for (bad, kind) in [(wall, ErrorKind::OnWall), (off, ErrorKind::OffMap)] {
        for [start, stop, goal] in [[bad, open, open], [open, bad, open], [open, open, bad]] {
            assert_eq!(terrain.trip(start, &[stop], Finish::At(goal)).unwrap_err().kind(), kind);
        }
    }
    assert_eq!(terrain.set(off, Cell::Floor).unwrap_err().kind(), ErrorKind::OffMap);
    assert_eq!(Terrain::from_fn(0, 5, |_, _| Cell::Floor).unwrap_err().kind(), ErrorKind::BadSide);
}

#[test]
fn repeated_stops_count_once_towards_the_limit() {
    let terrain = gym_tour::Terrain::from_fn(1, 1100, |_, _| gym_tour::Cell::Floor).unwrap();
    let trip = |listed: usize, cells: usize| {
        let stops = (0..listed).map(|stop| Position::new(0, 1 + stop % cells)).collect_vec();
        terrain.trip(Position::new(0, 0), &stops, Finish::Start)
    };
    let route = gym_tour::Solver::new().route_trip(&trip(5000, 1000).unwrap()).unwrap().unwrap();
    assert_eq!(route.time(), 2000);
    assert!(route.order().iter().copied().sorted().eq(0..5000));
    assert!(trip(1_000_000, 2).is_ok());
    for (listed, cells) in [(1001, 1001), (5000, 1001), (1_000_001, 2)] {
        assert_eq!(trip(listed, cells).unwrap_err().kind(), ErrorKind::TooManyMarks);
    }
}

#[test]
fn sources_must_be_open_and_may_be_none() {
    use digit_jump::{Cell, Solver, Terrain};
    let terrain = Terrain::from_fn(1, 2, |_, col| [Cell::Floor, Cell::Wall][col]).unwrap();
    let [open, wall, off] = [0, 1, usize::MAX].map(|col| Position::new(0, col));
    let mut solver = Solver::new();
    for (bad, kind) in [(wall, ErrorKind::OnWall), (off, ErrorKind::OffMap)] {
        assert_eq!(solver.distances(&terrain, &[open, bad]).unwrap_err().kind(), kind);
        assert_eq!(solver.distances(&terrain, &[open]).unwrap().route_from(bad), None);
    }
    let mut none = solver.distances(&terrain, &[]).unwrap();
    assert_eq!((none.get(open), none.nearest_first().count()), (None, 0));
}
