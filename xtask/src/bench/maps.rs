//! The product beside a plain flat queue and beside the `pathfinding` crate.

use super::{Bench, Timing, milliseconds};
use anyhow::{Result, ensure};

/// How long the `pathfinding` crate gets for one input.
const PATIENCE: f64 = 15.0;

/// Puzzle, family, side, maps and marks.
type Row = (&'static str, &'static str, usize, usize, usize);

const WORK: &[Row] = &[
    ("gym-tour", "scattered", 30, 5_000, 10),
    ("gym-tour", "scattered", 4000, 1, 10),
    ("gym-tour", "maze", 4000, 1, 10),
    ("digit-jump", "scattered", 100, 5_000, 16),
    ("digit-jump", "scattered", 100, 5_000, 2000),
    ("digit-jump", "open", 8000, 1, 0),
    ("digit-jump", "rooms", 8000, 1, 0),
    ("digit-jump", "scattered", 8000, 1, 0),
    ("digit-jump", "scattered", 8000, 1, 16),
    ("digit-jump", "scattered", 8000, 1, 1000),
    ("digit-jump", "scattered", 8000, 1, 500_000),
    ("digit-jump", "rubble", 8000, 1, 0),
    ("digit-jump", "no-route", 8000, 1, 0),
    ("digit-jump", "looped-maze", 8000, 1, 0),
    ("digit-jump", "maze", 8000, 1, 0),
    ("digit-jump", "serpentine", 8000, 1, 0),
    ("digit-jump", "serpentine", 31, 50_000, 0),
    ("sea-route", "scattered", 12, 300_000, 2),
    ("sea-route", "scattered", 8000, 1, 2),
    ("sea-route", "scattered", 8000, 1, 1000),
    ("sea-route", "scattered", 8000, 1, 500_000),
    ("sea-route", "rubble", 8000, 1, 1000),
    ("sea-route", "maze", 4000, 1, 2),
];

/// The same, with a shape of `tests/src/shapes.rs` for the family.
const MISLEADING: &[Row] = &[
    ("gym-tour", "bricks", 31, 20_000, 1),
    ("gym-tour", "bricks", 4000, 1, 10),
    ("gym-tour", "long-wall", 4000, 1, 10),
    ("digit-jump", "bricks", 8000, 1, 0),
    ("digit-jump", "bricks", 8000, 1, 16),
    ("digit-jump", "long-wall", 8000, 1, 0),
    ("digit-jump", "long-wall", 8000, 1, 16),
    ("digit-jump", "long-wall", 100, 5_000, 14),
    ("digit-jump", "tied-pairs", 8000, 1, 310),
    ("sea-route", "bricks", 300, 200, 2),
    ("sea-route", "bricks", 6000, 1, 2),
    ("sea-route", "tied-pairs", 8000, 1, 310),
    ("sea-route", "crowded", 8000, 1, 0),
];

pub fn maps() -> Result<()> {
    table(WORK, |bench, (puzzle, family, side, maps, marks)| {
        let arguments =
            format!("gen --seed 1 --family {family} --size {side} --cases {maps} --marks {marks}");
        bench.generate(puzzle, &arguments)
    })
}

pub fn shapes() -> Result<()> {
    table(MISLEADING, |bench, (puzzle, shape, side, maps, marks)| {
        bench.generate("shapes", &format!("{puzzle} {shape} {side} {maps} {marks}"))
    })
}

fn table(rows: &[Row], make_input: impl Fn(&Bench, Row) -> Result<()>) -> Result<()> {
    let bench = Bench::new()?;
    println!(
        "| Puzzle | Family | Maps × side | Marks | ms | With route, ms | Peak MB | Growth | Queue, ms | Lead | `pathfinding`, ms | Lead |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for &(puzzle, family, side, maps, marks) in rows {
        let generate = |side, maps| make_input(&bench, (puzzle, family, side, maps, marks));
        // A tenth of the maps, or of the cells.
        if maps > 1 { generate(side, maps / 10) } else { generate((side * side / 10).isqrt(), 1) }?;
        let tenth = bench.time(puzzle, "", 7)?;
        generate(side, maps)?;
        let ours = bench.time(puzzle, "", 7)?;
        // A large map is too wide to draw, so this is the route with next to no output.
        let with_route = if maps == 1 {
            milliseconds(bench.time(puzzle, "--format route", 5)?.seconds)
        } else {
            String::new()
        };
        let queue = bench.time("rival", &format!("{puzzle} queue 600"), 3)?;
        let crate_ = quickest_call(&bench, puzzle)?;
        let agrees = |other: &Timing| (ours.code, ours.output) == (other.code, other.output);
        ensure!(
            ours.code == Some(0) && agrees(&queue) && crate_.iter().all(agrees),
            "the answers differ on {puzzle} {family} {side}"
        );

        let over = if crate_.is_some() { "" } else { "> " };
        let theirs = crate_.map_or(PATIENCE, |timing| timing.seconds);
        println!(
            "| {puzzle} | {family} | {maps} × {side} | {marks} | {} | {with_route} | {} | {:.1} | {} | {:.1} | {over}{} | {over}{:.0} |",
            milliseconds(ours.seconds),
            ours.peak_bytes >> 20,
            ours.seconds / tenth.seconds,
            milliseconds(queue.seconds),
            queue.seconds / ours.seconds,
            milliseconds(theirs),
            theirs / ours.seconds,
        );
    }
    Ok(())
}

/// The second call gets only as long as the first one took.
fn quickest_call(bench: &Bench, puzzle: &str) -> Result<Option<Timing>> {
    let mut best: Option<Timing> = None;
    for call in ["guided", "blind"] {
        let limit = best.map_or(PATIENCE, |best| best.seconds);
        let timing = bench.time("rival", &format!("{puzzle} {call} {limit}"), 1)?;
        if timing.seconds < limit {
            ensure!(timing.code == Some(0), "the {call} call failed on {puzzle}");
            best = Some(timing);
        }
    }
    Ok(best)
}
