//! The benchmark's lines of stops: `lines KIND GYMS SEED > input`. A kind such as `40-aisles` gives
//! shelves.

use itertools::Itertools;
use std::env;
use std::io::{self, Write};
use workspace_tests::lines::{Lines, shelves};

fn main() -> io::Result<()> {
    let [name, gyms, seed] = env::args().skip(1).collect_array().expect("three arguments");
    let gyms = gyms.parse().expect("a number");
    let seed = seed.parse().expect("a number");
    let board = match name.strip_suffix("-aisles").and_then(|aisles| aisles.parse().ok()) {
        Some(aisles) => shelves(aisles, gyms, seed),
        None => {
            Lines::ALL.iter().find(|kind| kind.name() == name).expect("a kind").draw(gyms, seed)
        }
    };
    io::stdout().write_all(board.text().as_bytes())
}
