//! A problem package in version `legacy` of Kattis's format, which DOMjudge also reads.

mod constants;
mod latex;

use super::generate::Random;
use super::limits::{Limits, MEMORY_LIMIT_MB};
use super::puzzle::{Problem, Puzzle, WrongConstant};
use crate::map::Layout;
use constants::{Value, in_cpp, in_python};
use itertools::Itertools;
use std::iter;

/// Everything but the test data, as paths within the package and their text.
pub(crate) fn files<P: Puzzle>(
    problem: &Problem,
    no_route_line: &str,
    random: &mut Random,
) -> [(&'static str, String); 9] {
    let title = problem.statement.lines().next().unwrap_or_default().trim_start_matches("# ");
    let usual_line = P::NOTATION.no_route;
    let switches = problem.switches.iter().map(|&(name, is_on)| (name, Value::Switch(is_on)));
    let constants =
        switches.chain([("NO_ROUTE", Value::Text(no_route_line.to_owned()))]).collect_vec();
    let WrongConstant { name, value } = problem.wrong_constant;
    let with_slip = [&constants[..], &[(name, Value::Code(value.to_owned()))]].concat();
    let wrong =
        format!("// Wrong on purpose, in {name}.\n\n") + &in_cpp(problem.solution, &with_slip);
    let text = problem.statement.replace(usual_line, no_route_line);
    [
        ("problem.yaml", metadata(title, &uuid(&text, random), problem.time_multiplier)),
        // DOMjudge reads this. Kattis derives its limit from the accepted solutions.
        (".timelimit", format!("{}\n", P::LIMITS.seconds)),
        (
            "problem_statement/problem.en.tex",
            latex::statement(&problem.statement, [usual_line, no_route_line]),
        ),
        // DOMjudge shows this one, since it typesets nothing.
        ("problem.txt", text),
        ("input_validators/strict.cpp", validator(&P::LIMITS.in_package())),
        ("submissions/accepted/solution.cpp", in_cpp(problem.solution, &constants)),
        ("submissions/accepted/solution.py", in_python(problem.python_solution, &constants)),
        ("submissions/wrong_answer/wrong.cpp", wrong),
        ("submissions/time_limit_exceeded/slow.cpp", in_cpp(problem.slow_solution, &constants)),
    ]
}

/// It follows the seed and the statement, since another reading is another problem.
fn uuid(statement: &str, random: &mut Random) -> String {
    /// FNV's prime. The standard hasher may change with the compiler.
    const PRIME: u64 = 0x100_0000_01b3;
    let mut hash = random.below(u32::MAX as usize) as u64;
    for byte in statement.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    let mut random = Random::new(hash);
    let mut hex =
        |digits| iter::repeat_with(|| format!("{:x}", random.below(16))).take(digits).join("");
    format!("{}-{}-4{}-a{}-{}", hex(8), hex(4), hex(3), hex(3), hex(12))
}

/// The format has no MIT licence; "educational" is the nearest of its own that the licence allows.
fn metadata(title: &str, uuid: &str, time_multiplier: u32) -> String {
    format!(
        "problem_format_version: legacy\n\
         name: {title}\n\
         uuid: {uuid}\n\
         source: Grid puzzles\n\
         license: educational\n\
         validator_flags: case_sensitive\n\
         limits:\n  memory: {MEMORY_LIMIT_MB}\n  time_multiplier: {time_multiplier}\n"
    )
}

fn validator(limits: &Limits) -> String {
    let notation = limits.notation;
    let symbol = |symbol: u8| Value::Code(format!("'{}'", char::from(symbol)));
    let number = |number: usize| Value::Code(number.to_string());
    let constants = [
        ("IS_ONE_LINE", Value::Switch(notation.layout == Layout::OneLine)),
        ("PROMISES_ROUTE", Value::Switch(limits.promises_route)),
        ("LEAST_SIDE", number(*limits.sides.start())),
        ("MOST_SIDE", number(*limits.sides.end())),
        ("FEWEST_MARKS", number(*limits.marks.start())),
        ("MOST_MARKS", number(limits.sides.end().pow(2).min(*limits.marks.end()))),
        ("MOST_MAPS", number(limits.most_maps)),
        ("FLOOR", symbol(notation.floor)),
        ("WALL", symbol(notation.wall)),
        ("START", symbol(notation.start)),
        ("GOAL", symbol(notation.goal)),
        ("MARKS", Value::Text(notation.marks.clone().map(char::from).collect())),
    ];
    in_cpp(include_str!("validator.cpp"), &constants)
}
