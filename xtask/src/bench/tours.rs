//! How long gym-tour takes to prove a tour, by the number of gyms.

use super::{Bench, milliseconds};
use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};

/// Family and side. The last two are crowded, which is the hardest kind of map.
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
const TIME_LIMIT: u64 = 10;
const UNPROVEN: Option<i32> = Some(3);

pub fn tours() -> Result<()> {
    let bench = Bench::new()?;
    println!(
        "| Gyms | Median, ms | 9 in 10 within, ms | Slowest, ms | Its family and side | Unproven at {TIME_LIMIT} s | Peak MB |"
    );
    println!("|--:|--:|--:|--:|---|--:|--:|");
    for gyms in [10, 20, 50, 75, 100, 150, 200] {
        let mut runs = Vec::new();
        for ((family, side), seed) in iproduct!(FAMILIES, 1..=SEEDS) {
            bench.generate(
                "gym-tour",
                &format!("--seed {seed} --family {family} --size {side} --marks {gyms}"),
            )?;
            let timing = bench.time("gym-tour", &format!("--time-limit {TIME_LIMIT}"), 1)?;
            ensure!(
                [Some(0), UNPROVEN].contains(&timing.code),
                "gym-tour failed on {family}, seed {seed}"
            );
            runs.push((timing, format!("{family} {side}")));
        }
        runs.sort_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds));
        let times = [runs.len() / 2, runs.len() * 9 / 10 - 1, runs.len() - 1]
            .map(|rank| milliseconds(runs[rank].0.seconds));
        let unproven = runs.iter().filter(|(timing, _)| timing.code == UNPROVEN).count();
        let peak = runs.iter().map(|(timing, _)| timing.peak_bytes >> 20).max().unwrap_or(0);
        println!(
            "| {gyms} | {} | {} | {unproven} of {} | {peak} |",
            times.iter().join(" | "),
            runs[runs.len() - 1].1,
            runs.len()
        );
    }
    Ok(())
}
