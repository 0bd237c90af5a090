//! An object a line. It holds only numbers and fixed words, so nothing needs escaping.

use crate::program::problem::puzzle::Outcome;
use crate::route::{Move, Route};
use std::io::{self, Write};

/// With `tells_proof`, every object has the keys `lower_bound` and `proven`.
pub(super) fn write(
    out: &mut dyn Write,
    case: u64,
    outcome: &Outcome<Route>,
    tells_proof: bool,
) -> io::Result<()> {
    let best = outcome.best().map_or("null".to_owned(), |route| route.time().to_string());
    write!(out, r#"{{"case":{case},"#)?;
    match outcome {
        Outcome::Optimal(_) => write!(out, r#""status":"optimal","answer":{best}"#),
        Outcome::Unreachable => write!(out, r#""status":"unreachable","answer":null"#),
        Outcome::Unproven { lower_bound, .. } => {
            write!(
                out,
                r#""status":"unproven","answer":null,"best":{best},"lower_bound":{lower_bound}"#
            )
        }
    }?;
    match outcome {
        _ if !tells_proof => {}
        Outcome::Unproven { .. } => write!(out, r#","proven":false"#)?,
        _ => write!(out, r#","lower_bound":{best},"proven":true"#)?,
    }
    write!(out, r#","route":"#)?;
    match outcome.best() {
        Some(route) => write_steps(out, route),
        None => write!(out, "null"),
    }?;
    writeln!(out, "}}")
}

/// A route can have millions of steps, so this streams them and bypasses `fmt`.
fn write_steps(out: &mut dyn Write, route: &Route) -> io::Result<()> {
    const CHUNK: usize = 1 << 16;
    let mut text = String::new();
    let mut digits = itoa::Buffer::new();
    for step in route.steps() {
        text.push(if step.by == Move::Start { '[' } else { ',' });
        text.push_str(r#"{"row":"#);
        text.push_str(digits.format(step.position.row));
        text.push_str(r#","col":"#);
        text.push_str(digits.format(step.position.col));
        text.push_str(r#","by":""#);
        text.push_str(step.by.name());
        text.push_str(r#"","time":"#);
        text.push_str(digits.format(step.time));
        text.push('}');
        if text.len() >= CHUNK {
            out.write_all(text.as_bytes())?;
            text.clear();
        }
    }
    write!(out, "{text}]")
}
