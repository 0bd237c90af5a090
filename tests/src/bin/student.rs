//! A solution with one chosen mistake, for `suite` and `stress` to catch:
//! `student PUZZLE MISTAKE [FILE]`. The mistake `none` is right.

use itertools::Itertools;
use std::collections::VecDeque;
use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread};
use workspace_tests::board::{Board, Puzzle};
use workspace_tests::reference::{self, FAR, finite, gym_stops, held_karp, table};
use workspace_tests::shapes::numbers;

/// Far beyond any test's limits, but an end, so that a test that fails leaves no orphan for long.
const LONGEST_HANG: Duration = Duration::from_secs(600);
const LONGEST_FLOOD: usize = 1 << 22;

fn main() -> io::Result<()> {
    let arguments = env::args().collect_vec();
    let puzzle = Puzzle::named(&arguments[1]);
    let mistake = arguments[2].as_str();
    if let ("hangs-with-a-helper" | "helper", Some(lock)) = (mistake, arguments.get(3)) {
        return hang_with_a_helper(mistake == "helper", lock);
    }
    if mistake == "prints-four" {
        return writeln!(io::stdout(), "4");
    }
    let text = match puzzle {
        _ if mistake == "opens-a-fixed-file" => fs::read_to_string("statement.in")?,
        Puzzle::SeaRoute if arguments.len() > 3 || mistake == "needs-an-argument" => {
            fs::read_to_string(&arguments[3])?
        }
        _ => io::read_to_string(io::stdin())?,
    };
    let mut out = io::stdout();
    let mut used_digits = Vec::new();
    let mut boards = Board::read(puzzle, text.as_bytes()).collect_vec();
    let mistake = mistake.strip_prefix("forty-and-").map_or(mistake, |mistake| {
        boards = boards[..40].to_vec();
        mistake
    });
    if mistake == "needs-a-large-stack" {
        recurse(20_000);
    }
    if mistake == "hoards" {
        black_box(vec![1_u8; 100 << 20]);
    }
    let maps = boards.len();
    for (number, board) in boards.into_iter().enumerate() {
        let gyms = board.find(b'G').len();
        let line = puzzle.answer_line(match puzzle {
            Puzzle::GymTour => gym_tour(&board, mistake),
            Puzzle::DigitJump => digit_jump(&board, mistake, &mut used_digits),
            Puzzle::SeaRoute => sea_route(&board, mistake),
        });
        match mistake {
            "silent" => {}
            "first-map-only" => return writeln!(out, "{line}"),
            "prompt" => writeln!(out, "The answer is {line}")?,
            "indents" => writeln!(out, "  {line}\n")?,
            "shouts" => writeln!(out, "{}\r", line.to_uppercase())?,
            "crashes-on-walls" if text.contains(char::from(board.wall())) => panic!("a wall!"),
            "floods" => {
                io::copy(&mut io::repeat(b'y').take(LONGEST_FLOOD as u64), &mut out).map(drop)?
            }
            "skips-the-first-map" if number == 0 => {}
            "answers-once-more" if number + 1 == maps => writeln!(out, "{line}\n{line}")?,
            "answers-for-ever" if number + 1 == maps => {
                out.write_all(format!("{line}\n").repeat(LONGEST_FLOOD).as_bytes())?;
            }
            // As when a row overflows its array, and its rest is taken for another map.
            "splits-a-large-map" if board.rows > 8 => writeln!(out, "{line}\n{line}")?,
            "hangs-at-the-end" => {
                writeln!(out, "{line}")?;
                spin();
            }
            "hangs-with-no-route" if line == puzzle.answer_line(None) => spin(),
            "hangs-on-long-ways" if line.parse::<i64>().is_ok_and(|steps| steps > 10) => spin(),
            "hangs-on-gyms" if gyms > 3 => spin(),
            "hangs-on-a-second-map" if number > 0 => spin(),
            "hangs-on-a-second-map-with-digits" if number > 0 && !board.find(b'2').is_empty() => {
                spin();
            }
            "varies" => writeln!(out, "{}", process::id())?,
            "always-no-route" => writeln!(out, "-1")?,
            "wrong-with-ten-gyms" if gyms == 10 => writeln!(out, "0")?,
            "floods-stderr" => {
                for number in 1..=400 {
                    writeln!(io::stderr(), "line {number}.")?;
                }
                return Err(io::Error::other("the end"));
            }
            "warns" => {
                writeln!(io::stderr(), "a.c:7: runtime error: signed integer overflow")?;
                writeln!(out, "{line}")?;
            }
            _ => writeln!(out, "{line}")?,
        }
    }
    Ok(())
}

fn spin() {
    let began = Instant::now();
    while began.elapsed() < LONGEST_HANG {
        std::hint::spin_loop();
    }
    process::abort();
}

/// Takes at least a kilobyte of stack for each level.
fn recurse(depth: usize) -> u8 {
    let frame = black_box([1; 1024]);
    if depth == 0 { 0 } else { recurse(depth - 1) ^ black_box(&frame)[0] }
}

/// The helper keeps a file locked for as long as it lives, which a test can see.
fn hang_with_a_helper(is_helper: bool, lock: &str) -> io::Result<()> {
    if !is_helper {
        return Command::new(env::current_exe()?)
            .args(["digit-jump", "helper", lock])
            .status()
            .map(drop);
    }
    let mut file = fs::File::create(lock)?;
    file.lock()?;
    writeln!(file, "locked")?;
    thread::sleep(LONGEST_HANG);
    fs::write(lock, "outlived")
}

fn gym_tour(board: &Board, mistake: &str) -> Option<u64> {
    let stops = gym_stops(board);
    let start = stops.len() - 2;
    let goal = stops.len() - 1;
    let steps = table(board, &stops);
    match mistake {
        "greedy" => {
            let mut left = (0..start).collect_vec();
            let mut here = start;
            let mut length = 0;
            while let Some(nearest) = left.iter().position_min_by_key(|&gym| steps[here][gym]) {
                length += steps[here][left[nearest]];
                here = left.remove(nearest);
            }
            finite(length + steps[here][goal])
        }
        "two-opt" => finite((0..20).map(|seed| two_opt(&steps, seed)).min()?),
        "manhattan" => finite(held_karp(
            &stops
                .iter()
                .map(|&a| stops.iter().map(|&b| board.manhattan(a, b)).collect())
                .collect_vec(),
        )),
        "avoids-start" => {
            let walled = board.replacing(b"P", b'F');
            let rows = stops.iter().map(|&from| reference::distances(&walled, from, &stops));
            finite(held_karp(&rows.collect_vec()))
        }
        "avoids-goal" => reference::gym_tour(board, true),
        "skips-cut-off-gyms" => {
            let reached = stops
                .iter()
                .zip(&steps[start])
                .filter(|&(&stop, &far)| far < FAR || stop == board.goal());
            finite(held_karp(&table(board, &reached.map(|(&stop, _)| stop).collect_vec())))
        }
        "avoids-goal-and-forgets-a-gym" if start > 8 => Some(0),
        "avoids-goal-and-forgets-a-gym" => reference::gym_tour(board, true),
        "infinity-is-1000" => finite(held_karp(&steps)).filter(|&length| length < 1000),
        "prints-infinity" => Some(held_karp(&steps)),
        "answer-in-a-byte" => finite(held_karp(&steps)).map(|length| length % 256),
        _ => finite(held_karp(&steps)),
    }
}

/// One run of steepest descent from a random order. The table's last two stops are the ends.
fn two_opt(steps: &[Vec<u64>], seed: u64) -> u64 {
    let gyms = steps.len() - 2;
    let mut below = numbers(seed);
    let shuffled = (0..gyms).sorted_by_cached_key(|_| below(1000));
    let mut order = [gyms].into_iter().chain(shuffled).chain([gyms + 1]).collect_vec();
    let length = |order: &[usize]| order.array_windows().map(|&[a, b]| steps[a][b]).sum::<u64>();
    loop {
        let reversed = (1..=gyms).array_combinations().map(|[first, last]| {
            let mut other = order.clone();
            other[first..=last].reverse();
            other
        });
        match reversed.min_by_key(|other| length(other)) {
            Some(other) if length(&other) < length(&order) => order = other,
            _ => return length(&order),
        }
    }
}

/// A 0-1 search that corrects times, but queues jumps last and takes each digit once.
fn jumps_go_last(board: &Board) -> Option<u64> {
    let mut times = vec![FAR; board.cells.len()];
    let mut digits = board.puzzle.marks().to_vec();
    let mut queue = VecDeque::from([board.start()]);
    times[board.start()] = 0;
    while let Some(here) = queue.pop_front() {
        let mut moves = board.neighbours(here).map(|next| (next, times[here] + 1)).to_vec();
        for digit in digits.extract_if(.., |digit| *digit == board.cells[here]) {
            moves.extend(board.find(digit).into_iter().map(|twin| (twin, times[here])));
        }
        for (cell, time) in moves {
            if board.cells[cell] != board.wall() && time < times[cell] {
                times[cell] = time;
                queue.push_back(cell);
            }
        }
    }
    finite(times[board.goal()])
}

fn digit_jump(board: &Board, mistake: &str, used_digits: &mut Vec<u8>) -> Option<u64> {
    let digits = board.puzzle.marks();
    match mistake {
        "infinity-is-6000" => reference::solve(board).filter(|&time| time < 6000),
        "jumps-go-last" => jumps_go_last(board),
        "forgets-nine" => reference::solve(&board.replacing(b"9", b'0')),
        "one-digit-only" => digits
            .iter()
            .filter_map(|&kept| {
                reference::solve(&board.replacing(
                    &digits.iter().copied().filter(|&digit| digit != kept).collect_vec(),
                    b'0',
                ))
            })
            .min(),
        "stale-digits" => {
            let answer = reference::solve(&board.replacing(used_digits, b'0'));
            used_digits.extend(digits.iter().filter(|digit| board.cells.contains(digit)));
            answer
        }
        "jumps-wait-in-line" | "jump-costs-one" => {
            let mut queue = VecDeque::from([(board.start(), 0)]);
            let mut rest = board.replacing(b"S", b'1');
            while let Some((here, time)) = queue.pop_front() {
                let twins = if digits.contains(&board.cells[here]) {
                    board.find(board.cells[here])
                } else {
                    Vec::new()
                };
                let jumps = twins
                    .into_iter()
                    .map(|twin| (twin, time + u64::from(mistake == "jump-costs-one")));
                let moves =
                    board.neighbours(here).into_iter().map(|there| (there, time + 1)).chain(jumps);
                queue.extend(
                    moves.filter(|&(there, _)| {
                        std::mem::replace(&mut rest.cells[there], b'1') != b'1'
                    }),
                );
                if board.cells[here] == b'E' {
                    return Some(time);
                }
            }
            None
        }
        _ => reference::solve(board),
    }
}

fn sea_route(board: &Board, mistake: &str) -> Option<u64> {
    let stops = [board.find(b'P'), vec![board.start(), board.goal()]].concat();
    let land = table(board, &stops);
    let sea = match mistake {
        "ship-avoids-ends" => table(&board.replacing(b"SF", b'^'), &stops[..2])[0][1],
        "ship-ignores-mountains" => board.manhattan(stops[0], stops[1]),
        _ => land[0][1],
    };
    let voyage = |board: usize| {
        2 * (land[2][board] + land[1 - board][3])
            + sea
            + if mistake == "free-landing" { 1 } else { 2 }
    };
    finite(match mistake {
        "first-port-only" => voyage(0).min(2 * land[2][3]),
        "last-port-only" => voyage(1).min(2 * land[2][3]),
        "needs-both-ports" if sea >= FAR => FAR,
        _ => voyage(0).min(voyage(1)).min(2 * land[2][3]),
    })
}
