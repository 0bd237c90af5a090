//! The map in characters. The route is drawn in the gaps between cells, so that it hides no mark
//! and a stretch that is travelled both ways shows as such. Colour only repeats what shapes say.

use super::scene::Scene;
use super::style::Look;
use crate::position::{Direction, Position};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::fmt::{self, Write};

/// What a piece of the picture shows, for those who would colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Faint,
    Wall,
    Solid,
    Dashed,
    Landmark,
    End,
    CutOff,
    Shade,
}

/// Gives a piece of the picture its colour, if any.
pub type Paint = fn(Ink, &str) -> String;

/// Cells are three characters wide in drawings up to this width, and narrower in larger ones.
const ROOMY: usize = 130;

/// Brackets for the cells where a hop begins and ends.
const LEAVING: [char; 2] = ['(', ')'];
const LANDING: [char; 2] = ['[', ']'];

const LEGEND_ENTRIES_PER_LINE: usize = 4;
/// Where column numbers are wider than a cell, only the multiples of this are shown.
const SPARSE_RULER: usize = 5;

type Glyph = (String, Ink);

/// A scene laid out for a width. It is cheap until it is written.
pub struct Picture<'a> {
    scene: &'a Scene<'a>,
    labels: HashMap<Position, Glyph>,
    /// Characters for a cell.
    width: usize,
}

impl<'a> Picture<'a> {
    /// It is made narrow if that helps it to fit in `room` columns.
    pub fn new(scene: &'a Scene, room: usize) -> Self {
        let mut picture = Self { scene, labels: HashMap::new(), width: 3 };
        if picture.columns() > room.min(ROOMY) {
            picture.width = 1;
        }
        picture.labels = labels(scene, picture.width);
        picture.width =
            picture.labels.values().map(|(text, _)| text.len()).fold(picture.width, usize::max);
        picture
    }

    /// How wide it is.
    pub fn columns(&self) -> usize {
        self.margin() + 1 + self.scene.terrain.shape().cols * (self.width + 1)
    }

    pub fn write(&self, out: &mut dyn Write, paint: Paint) -> fmt::Result {
        let shape = self.scene.terrain.shape();
        let margin = self.margin();
        let indent = " ".repeat(margin + 2);
        let glyphs = Glyphs::new(self);
        writeln!(out, "{indent}{}", paint(Ink::Faint, ruler(shape.cols, self.width).trim_end()))?;
        for row in 0..shape.rows {
            let cells = (0..shape.cols).map(|col| Position::new(row, col));
            let number = (format!("{row:>margin$}  "), Ink::Faint);
            let beside = |cell| [glyphs.cell(cell), glyphs.gap(cell, Direction::Right, 1)];
            write_line(out, number, cells.clone().flat_map(beside), paint)?;
            if row + 1 < shape.rows {
                let below =
                    |cell| [glyphs.gap(cell, Direction::Down, self.width), glyphs.corner(cell)];
                write_line(out, (indent.clone(), Ink::Plain), cells.flat_map(below), paint)?;
            }
        }
        let legend = glyphs.legend(paint);
        let mut lines = legend.chunks(LEGEND_ENTRIES_PER_LINE).map(|entries| entries.join("   "));
        writeln!(out, "\n{}", lines.join("\n"))
    }

    /// The width of the row numbers.
    fn margin(&self) -> usize {
        (self.scene.terrain.shape().rows - 1).to_string().len()
    }
}

/// Column numbers, as many as there is room for.
fn ruler(cols: usize, width: usize) -> String {
    let every = if (cols - 1).to_string().len() <= width { 1 } else { SPARSE_RULER };
    (0..cols)
        .step_by(every)
        .map(|col| format!("{:1$}", format!("{col:^width$}"), every * (width + 1)))
        .collect()
}

fn write_line(
    out: &mut dyn Write,
    first: Glyph,
    rest: impl Iterator<Item = Glyph>,
    paint: Paint,
) -> fmt::Result {
    let runs = [first].into_iter().chain(rest).coalesce(|a, b| {
        if a.1 == b.1 || b.0.trim().is_empty() { Ok((a.0 + &b.0, a.1)) } else { Err((a, b)) }
    });
    let mut runs = runs.collect_vec();
    if let Some((text, _)) = runs.last_mut() {
        text.truncate(text.trim_end().len());
    }
    writeln!(out, "{}", runs.iter().map(|(text, ink)| paint(*ink, text)).format(""))
}

/// What stands on the cells that the outcome singles out.
fn labels(scene: &Scene, width: usize) -> HashMap<Position, Glyph> {
    let symbol = |cell| char::from(scene.symbol(cell));
    let mut labels = HashMap::new();
    labels.extend(scene.ends().map(|end| (end, (symbol(end).to_string(), Ink::End))));
    labels.extend(scene.cut_off().map(|cell| (cell, (format!("{}!", symbol(cell)), Ink::CutOff))));
    labels.extend(
        scene
            .visits()
            .zip(1..)
            .map(|(cell, number): (_, u32)| (cell, (number.to_string(), Ink::Landmark))),
    );
    for leg in scene.legs() {
        let Look::Hop { from, to } = scene.style.of(leg.by).look else { continue };
        if from.is_some() {
            labels.insert(
                leg.from,
                (framed(scene.symbol_under_ends(leg.from).into(), LEAVING, width), Ink::Landmark),
            );
        }
        if to.is_some() {
            labels.insert(
                leg.to,
                (framed(scene.symbol_under_ends(leg.to).into(), LANDING, width), Ink::Landmark),
            );
        }
    }
    labels
}

/// A narrow cell has room for the opening bracket only.
fn framed(symbol: char, [opening, closing]: [char; 2], width: usize) -> String {
    [opening, symbol, closing].into_iter().take(width.max(2)).collect()
}

/// What to write on each cell and in each gap.
struct Glyphs<'a> {
    scene: &'a Scene<'a>,
    labels: &'a HashMap<Position, Glyph>,
    /// How the route goes from one cell to a neighbour.
    steps: HashMap<(Position, Position), Look>,
    trodden: HashSet<Position>,
    width: usize,
}

impl<'a> Glyphs<'a> {
    fn new(&Picture { scene, ref labels, width }: &'a Picture) -> Self {
        let mut steps = HashMap::new();
        for leg in scene.legs() {
            let Some(path) = &leg.path else { continue };
            let cells = [path.from()].into_iter().chain(path.cells());
            steps.extend(cells.tuple_windows().map(|step| (step, scene.style.of(leg.by).look)));
        }
        Self { scene, labels, trodden: steps.keys().map(|&(_, to)| to).collect(), steps, width }
    }

    fn cell(&self, cell: Position) -> Glyph {
        let scene = self.scene;
        let width = self.width;
        let (text, style) = match (self.labels.get(&cell), scene.symbol(cell)) {
            (Some(label), _) => label.clone(),
            (_, symbol) if scene.terrain.notation().marks.contains(&symbol) => {
                (char::from(symbol).to_string(), Ink::Plain)
            }
            _ if self.trodden.contains(&cell) => ("•".into(), Ink::Plain),
            _ => self.ground(&[cell], width).unwrap_or(("·".into(), Ink::Faint)),
        };
        (format!("{text:^width$}"), style)
    }

    fn gap(&self, cell: Position, direction: Direction, width: usize) -> Glyph {
        let next = direction.step(cell);
        let (arrows, style) = match (self.steps.get(&(cell, next)), self.steps.get(&(next, cell))) {
            (Some(Look::Solid), Some(Look::Solid)) => (['↔', '↕'], Ink::Solid),
            (Some(_), Some(_)) => (['⇄', '⇅'], Ink::Dashed),
            (Some(Look::Solid), None) => (['→', '↓'], Ink::Solid),
            (None, Some(Look::Solid)) => (['←', '↑'], Ink::Solid),
            (Some(_), None) => (['⇒', '⇓'], Ink::Dashed),
            (None, Some(_)) => (['⇐', '⇑'], Ink::Dashed),
            (None, None) => {
                return self
                    .ground(&[cell, next], width)
                    .unwrap_or((" ".repeat(width), Ink::Plain));
            }
        };
        (format!("{:^width$}", arrows[usize::from(direction == Direction::Down)]), style)
    }

    fn corner(&self, Position { row, col }: Position) -> Glyph {
        let around = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(down, right)| Position::new(row + down, col + right));
        self.ground(&around, 1).unwrap_or((" ".into(), Ink::Plain))
    }

    /// The fill for a space among `cells`, if they are all wall or all shaded.
    fn ground(&self, cells: &[Position], width: usize) -> Option<Glyph> {
        let scene = self.scene;
        if cells
            .iter()
            .all(|&cell| scene.terrain.shape().holds(cell) && !scene.terrain.open().contains(cell))
        {
            return Some(("█".repeat(width), Ink::Wall));
        }
        let reachable = self.scene.reach()?;
        cells.iter().all(|&cell| reachable.contains(cell)).then(|| ("░".repeat(width), Ink::Shade))
    }

    fn legend(&self, paint: Paint) -> Vec<String> {
        let scene = self.scene;
        let entry = |sign: &str, ink: Ink, meaning: &str| format!("{} {meaning}", paint(ink, sign));
        let end = |(cell, name)| entry(&char::from(scene.symbol(cell)).to_string(), Ink::End, name);
        let mut entries = scene.ends().zip(["start", "goal"]).map(end).collect_vec();
        entries.push(entry("█", Ink::Wall, &scene.wall_name));
        if scene.visits().next().is_some() {
            entries.push(entry("1 2", Ink::Landmark, &format!("{} order", scene.mark_name)));
        }
        for style in scene.style.moves {
            let Some(leg) = scene.legs().iter().find(|leg| leg.by == style.by) else { continue };
            match style.look {
                Look::Solid => {
                    entries.push(entry("→", Ink::Solid, style.verb));
                    if self.goes_back(Look::Solid) {
                        entries.push(entry("↔", Ink::Solid, "there and back"));
                    }
                }
                Look::Dashed => {
                    entries.push(entry("⇒", Ink::Dashed, style.verb));
                    if self.goes_back(Look::Dashed) {
                        let solid = scene.style.moves[0].verb;
                        let meaning = format!("{solid} one way, {} the other", style.verb);
                        entries.push(entry("⇄", Ink::Dashed, &meaning));
                    }
                }
                Look::Hop { from, to } => {
                    let mark = scene.symbol_under_ends(leg.to).into();
                    for (brackets, meaning) in [(LEAVING, from), (LANDING, to)] {
                        let sign = framed(mark, brackets, self.width);
                        entries.extend(meaning.map(|meaning| entry(&sign, Ink::Landmark, meaning)));
                    }
                }
            }
        }
        if scene.reach().is_some() {
            entries.push(entry("░", Ink::Shade, "can be reached"));
            entries.push(entry("!", Ink::CutOff, "cut off"));
        }
        entries
    }

    /// Whether some solid step is also made the other way, with this look.
    fn goes_back(&self, look: Look) -> bool {
        self.steps.iter().any(|(&(from, to), &there)| {
            there == Look::Solid && self.steps.get(&(to, from)) == Some(&look)
        })
    }
}
