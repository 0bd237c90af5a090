//! How long gym-tour takes to prove a tour, by the number of gyms and by the kind of map.

use super::{Bench, Timing, milliseconds};
use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};

/// Family and side.
const FAMILIES: [(&str, usize); 9] = [
    ("open", 40),
    ("scattered", 100),
    ("rubble", 30),
    ("rooms", 96),
    ("maze", 101),
    ("looped-maze", 101),
    ("warehouse", 61),
    ("looped-maze", 31),
    ("warehouse", 30),
];
const SEEDS: u64 = 40;
/// The kinds that the `lines` program draws.
const LINES: [&str; 5] = ["crops", "orchard", "cross-aisles", "picks", "streets"];
const OPTIONS: [&str; 4] =
    ["--finish goal", "--plateau-last", "--finish start", "--finish anywhere"];
const MOST_GYMS: usize = 200;
const TIME_LIMIT: u64 = 10;
const UNPROVEN: Option<i32> = Some(3);

/// One map's timing, and what tells it from the others of its row.
struct Run {
    timing: Timing,
    label: String,
}

pub fn tours() -> Result<()> {
    let bench = Bench::new()?;
    print_heading("Gyms", "Its family and side");
    for gyms in [10, 20, 50, 75, 100, 150, MOST_GYMS] {
        let mut runs = Vec::new();
        for ((family, side), seed) in iproduct!(FAMILIES, 1..=SEEDS) {
            let arguments =
                format!("gen --seed {seed} --family {family} --size {side} --marks {gyms}");
            bench.generate("gym-tour", &arguments)?;
            runs.push(Run { timing: prove(&bench, "")?, label: format!("{family} {side}") });
        }
        print_row(&gyms.to_string(), runs);
    }
    println!();
    print_heading("Lines", "Its option");
    for kind in LINES {
        let mut runs = Vec::new();
        for (seed, option) in iproduct!(1..=SEEDS, OPTIONS) {
            bench.generate("lines", &format!("{kind} {MOST_GYMS} {seed}"))?;
            runs.push(Run { timing: prove(&bench, option)?, label: format!("`{option}`") });
        }
        print_row(kind, runs);
    }
    println!();
    print_heading("Picks, aisles", "Its option");
    for (picks, aisles) in iproduct!([MOST_GYMS, 1000], [10, 20, 40, 60]) {
        let mut runs = Vec::new();
        for (seed, option) in iproduct!(1..=SEEDS, OPTIONS) {
            bench.generate("lines", &format!("{aisles}-aisles {picks} {seed}"))?;
            runs.push(Run { timing: prove(&bench, option)?, label: format!("`{option}`") });
        }
        print_row(&format!("{picks}, {aisles}"), runs);
    }
    Ok(())
}

fn prove(bench: &Bench, option: &str) -> Result<Timing> {
    let timing = bench.time("gym-tour", &format!("--time-limit {TIME_LIMIT} {option}"), 1)?;
    ensure!([Some(0), UNPROVEN].contains(&timing.code), "gym-tour ended with {:?}", timing.code);
    Ok(timing)
}

fn print_heading(row: &str, label: &str) {
    println!(
        "| {row} | Median, ms | 9 in 10 within, ms | Slowest, ms | {label} | Unproven at {TIME_LIMIT} s | Peak MB |"
    );
    println!("|---|--:|--:|--:|---|--:|--:|");
}

fn print_row(name: &str, mut runs: Vec<Run>) {
    runs.sort_by(|a, b| a.timing.seconds.total_cmp(&b.timing.seconds));
    let count = runs.len();
    let ranks = [count / 2, count * 9 / 10 - 1, count - 1];
    let times = ranks.iter().map(|&rank| milliseconds(runs[rank].timing.seconds)).join(" | ");
    let slowest = &runs[count - 1].label;
    let unproven = runs.iter().filter(|run| run.timing.code == UNPROVEN).count();
    let peak = runs.iter().map(|run| run.timing.peak_bytes >> 20).max().unwrap_or(0);
    println!("| {name} | {times} | {slowest} | {unproven} of {count} | {peak} |");
}
