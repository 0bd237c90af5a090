//! Trips on a Moving AI `.map` file, as a door shuts and a teleporter opens; then a chase.
//!
//! `cargo run -p digit-jump --example doors_and_teleporters [FILE.map]`

#![expect(clippy::print_stdout, reason = "an example")]

use digit_jump::{Cell, Position, Solver, Terrain};
use std::error::Error;
use std::{env, fs};

/// A wider map is not drawn.
const WIDEST: usize = 40;

fn main() -> Result<(), Box<dyn Error>> {
    let file = match env::args_os().nth(1) {
        Some(path) => fs::read_to_string(path)?,
        None => include_str!("office.map").to_owned(),
    };
    let (_header, rows) = file.split_once("\nmap").ok_or("the file has no line `map`")?;
    let mut terrain = Terrain::from_text(rows, |symbol| match symbol {
        '.' | 'G' | 'S' => Cell::Floor,
        _ => Cell::Wall,
    })?;

    // From the first open cell to the last.
    let cols = terrain.cols();
    let cells = (0..terrain.rows() * cols).map(|cell| Position::new(cell / cols, cell % cols));
    let mut open = cells.filter(|&cell| terrain.cell(cell) == Some(Cell::Floor));
    let (from, to) = open.next().zip(open.next_back()).ok_or("the map has too little floor")?;

    let mut solver = Solver::new();
    let route = solver.route_trip(&terrain.trip(from, to)?).ok_or("the ends are apart")?;
    let way: Vec<Position> = route.steps().map(|step| step.position).collect();
    println!("From {from} to {to}: {} seconds", route.time());

    let door = way[way.len() / 2];
    terrain.set(door, Cell::Wall)?;
    match solver.solve_trip(&terrain.trip(from, to)?) {
        Some(time) => println!("With the door at {door} shut: {time} seconds"),
        None => println!("With the door at {door} shut: no route"),
    }

    terrain.set(way[way.len() / 4], Cell::Digit(2))?;
    terrain.set(way[way.len() * 3 / 4], Cell::Digit(2))?;
    let trip = terrain.trip(from, to)?;
    let route = solver.route_trip(&trip).ok_or("the ends are apart")?;
    println!("With a teleporter past it: {} seconds\n", route.time());
    let drawing = trip.draw_route(&route);
    println!("{}", if cols <= WIDEST { drawing.text()? } else { drawing.itinerary() });

    // One search from the player serves every guard, however many there are.
    let mut distances = solver.distances(&terrain, &[to])?;
    for guard in [from, way[way.len() / 8], way[way.len() * 7 / 8]] {
        match distances.route_from(guard).and_then(|route| route.steps().nth(1)) {
            Some(step) => println!("The guard at {guard} chases {to} by way of {}", step.position),
            None => println!("The guard at {guard} stays"),
        }
    }
    Ok(())
}
