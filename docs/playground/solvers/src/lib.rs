//! What the page calls. `page/protocol.ts` has the same types for the other side.
//!
//! There is no clock here, so a search's *allowance* is a number of its progress reports. One that
//! outlasts it is begun again later with a larger one.

mod editing;
mod puzzles;

use js_sys::Function;
use puzzles::{Case, Puzzle, Question, Solvers};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use std::cell::Cell;
use std::ops::ControlFlow;
use wasm_bindgen::prelude::*;

/// A few hundredths of a second.
const FIRST_ALLOWANCE: u64 = 60;
/// The searches that are dropped then take only a fraction of the one that succeeds.
const ALLOWANCE_GROWTH: u64 = 4;

#[derive(Serialize)]
struct Contents {
    /// Those before the refusal, if there is one.
    maps: usize,
    refusal: Option<Refusal>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Refusal {
    message: String,
    hint: Option<String>,
    line: u64,
    column: u64,
    has_no_map: bool,
    fits: Option<Puzzle>,
}

/// How many maps the text has, and why the rest is refused, if it is.
#[wasm_bindgen]
pub fn contents(question: JsValue) -> Result<JsValue, JsValue> {
    let question: Question = from_value(question)?;
    let mut maps = 0;
    let error =
        question.read().inspect(|case| maps += usize::from(case.is_ok())).find_map(Result::err);
    let refusal = error.map(|error| Refusal {
        message: error.to_string(),
        hint: error.hint().map(str::to_owned),
        line: error.place().map_or(1, |place| place.line),
        column: error.place().map_or(1, |place| place.column),
        has_no_map: error.kind() == gym_tour::ErrorKind::NoMap,
        fits: if maps == 0 { question.fitting_puzzle() } else { None },
    });
    to_js(&Contents { maps, refusal })
}

/// Gives each map's number and answer to `on_answer`. A slow map waits for the quicker ones, and
/// if `slow_maps` is given, is left out unless it is there. `on_progress` hears which map is in hand.
#[wasm_bindgen]
pub fn answers(
    question: JsValue,
    slow_maps: Option<Vec<usize>>,
    on_answer: &Function,
    on_progress: &Function,
) -> Result<(), JsValue> {
    let question: Question = from_value(question)?;
    let turn = Cell::new(Turn::default());
    let mut solvers = Solvers::new(&question, reporter(&turn, on_progress));
    let mut waiting: Box<dyn Iterator<Item = (usize, Case)>> =
        Box::new(question.read().map_while(Result::ok).enumerate());
    let mut allowance = FIRST_ALLOWANCE;
    loop {
        let mut slow = Vec::new();
        for (map, case) in waiting {
            turn.set(Turn { map, allowance });
            match solvers.answer(&case) {
                Ok(answer) => {
                    _ = on_answer.call2(&JsValue::NULL, &to_js(&map)?, &to_js(&answer)?)?
                }
                Err(_) => slow.push((map, case)),
            }
        }
        if let Some(wanted) = &slow_maps {
            slow.retain(|(map, _)| wanted.contains(map));
        }
        allowance = match slow.len() {
            0 => return Ok(()),
            1 => u64::MAX,
            _ => allowance.saturating_mul(ALLOWANCE_GROWTH),
        };
        waiting = Box::new(slow.into_iter());
    }
}

/// Gives `on_view` one map bare, if the text has that map. The best routes so far follow, and
/// last the solved map, unless it is slow and `only_easy` is set. `on_progress` hears that the
/// search goes on.
#[wasm_bindgen]
pub fn explain(
    question: JsValue,
    map: usize,
    only_easy: bool,
    on_view: &Function,
    on_progress: &Function,
) -> Result<(), JsValue> {
    let question: Question = from_value(question)?;
    let Some(Ok(case)) = question.read().nth(map) else { return Ok(()) };
    let turn = Cell::new(Turn::default());
    let mut solvers = Solvers::new(&question, reporter(&turn, on_progress));
    let mut view = case.bare();
    let mut allowance = FIRST_ALLOWANCE;
    loop {
        on_view.call1(&JsValue::NULL, &to_js(&view)?)?;
        if view.is_solved || only_easy && allowance > FIRST_ALLOWANCE {
            return Ok(());
        }
        turn.set(Turn { map, allowance });
        view = solvers.explain(&case);
        allowance = allowance.saturating_mul(ALLOWANCE_GROWTH);
    }
}

/// Every map as its rows, and whether there is other text. Throws if any is refused.
#[wasm_bindgen]
pub fn parse(question: JsValue) -> Result<JsValue, JsValue> {
    to_js(&editing::parse(&from_value(question)?).map_err(JsError::from)?)
}

/// The text of some maps for the question's puzzle and finish. Throws if any is no valid map.
#[wasm_bindgen]
pub fn write(question: JsValue, maps: JsValue) -> Result<String, JsError> {
    Ok(editing::write(&from_value(question)?, &from_value::<Vec<_>>(maps)?)?)
}

/// The map in hand, and what is left of its allowance.
#[derive(Clone, Copy, Default)]
struct Turn {
    map: usize,
    allowance: u64,
}

fn reporter(
    turn: &Cell<Turn>,
    on_progress: &Function,
) -> impl FnMut(gym_tour::Progress) -> ControlFlow<()> {
    move |_| {
        let Turn { map, allowance } = turn.get();
        // Safari is reported not to stop a worker while its WebAssembly calls no JavaScript.
        _ = on_progress.call1(&JsValue::NULL, &JsValue::from(map));
        turn.set(Turn { map, allowance: allowance.saturating_sub(1) });
        if allowance == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
