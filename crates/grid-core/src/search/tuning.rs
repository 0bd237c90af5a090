//! The thresholds that steer the shared searches, with their reasons. None of them can change an answer.
//!
//! All work is counted in one unit: an elementary operation, which takes about a nanosecond.

/// To move one patch of a breadth-first front by one step.
pub const WORK_PER_PATCH: u64 = 8;
/// A diagonal front takes about 16 steps to cross a tile.
pub const BFS_WORK_PER_TILE: u64 = 16 * WORK_PER_PATCH;
/// Guesses may spend the linear method's work over this. Rubble needs most of that, and with more
/// a misleading map would lose its lead over a plain search.
pub const GUESS_SHARE_DIVISOR: u64 = 2;
/// A search `d` tiles deep covers `2 * d * d` tiles from each place that it starts in. This many
/// `d * d` stands for two ends and a few jumps.
pub const AREA_PER_SQUARED_DEPTH: u64 = 6;
/// Hadlock's search fills a tile and then looks for paid steps out of it, which takes this long.
pub const HADLOCK_WORK_PER_TILE: u64 = 32;
/// Level after level of a few tiles means corridors, where Hadlock's search cannot win. So level
/// `n` is charged at least `n` times this, and the budget ends such a search after a detour of about
/// a quarter of the map's side, long before it has really done that much.
pub const LEAST_WORK_PER_DETOUR: u64 = 32;

/// Hadlock's search first keeps to a strip along the straight line between the ends, if they are
/// this far apart in both rows and columns. Otherwise the strip would be most of their rectangle.
pub const STRIP_LEAST_SPAN: usize = 128;
/// Cells on each side of the straight line. Light walls seldom push a way further out.
pub const STRIP_REACH: usize = 24;
/// An end that needs more levels to get into the open is among corridors.
pub const STRIP_MOST_LEVELS: u64 = 32;

/// A search that has gone so many levels, and visited one in so many of the map's tiles, may well
/// never meet. A flood fill shows that several times sooner.
pub const LEVELS_BEFORE_FLOOD_FILL: u64 = 24;
pub const SWEPT_SHARE_DIVISOR: usize = 2;

/// A breadth-first search yields to the other end only after a turn of so many steps, plus its age
/// over [`TURN_GROWTH_DIVISOR`]. Taking turns then costs next to nothing, even in corridors, and
/// one end never runs far ahead.
pub const SHORTEST_TURN: u64 = 8;
pub const TURN_GROWTH_DIVISOR: u64 = 4;
/// A checkpoint comes between turns, so none may take more steps, or much more work.
pub const LONGEST_TURN: u64 = 2048;
pub const MOST_WORK_PER_TURN: u64 = 1_600_000;
/// A flood fill looks at it every so many tiles.
pub const TILES_PER_CHECKPOINT: u64 = 1024;
/// Walking back along a way takes this long a step. It looks at the checkpoint every so many steps.
pub const WORK_PER_STEP_BACK: u64 = 4;
pub const STEPS_BACK_PER_CHECKPOINT: usize = 4096;
/// The end with the smaller front moves, unless one has done this many times the other's work.
pub const MOST_WORK_RATIO: u64 = 8;
/// A probe may take a sixteenth of the work that covers an open map.
pub const PROBE_WORK_PER_TILE: u64 = BFS_WORK_PER_TILE / 16;

/// A flood from many sources goes on for this many times as long as it took to connect them. Later
/// links are too long to be of much use, and near sources should not cost the whole map.
pub const FLOOD_OVERTIME: u32 = 2;
