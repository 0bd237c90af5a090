//! The benchmark's other contestants: `rival PUZZLE queue|guided|blind SECONDS < clean input`.
//! It exits with a failure if it is not done in time.

use itertools::Itertools;
use std::io::{self, BufReader, BufWriter, Write};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};
use workspace_tests::board::{Board, Puzzle};
use workspace_tests::reference;
use workspace_tests::with_pathfinding::{self, Call};

fn main() -> ExitCode {
    let [puzzle, method, seconds] = env::args().skip(1).collect_array().expect("three arguments");
    let (finished, outcome) = mpsc::channel();
    thread::spawn(move || finished.send(answer_all(Puzzle::named(&puzzle), &method)));
    match outcome.recv_timeout(Duration::from_secs_f64(seconds.parse().expect("seconds"))) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

fn answer_all(puzzle: Puzzle, method: &str) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for board in Board::read(puzzle, BufReader::with_capacity(1 << 16, io::stdin())) {
        let answer = match method {
            "guided" => with_pathfinding::solve(&board, Call::Guided),
            "blind" => with_pathfinding::solve(&board, Call::Blind),
            _ => reference::solve(&board),
        };
        writeln!(out, "{}", puzzle.answer_line(answer))?;
    }
    out.flush()
}
