//! The thresholds that steer the shared searches, with their reasons. None of them can change an answer.
//!
//! All work is counted in one unit: an elementary operation, which takes about a nanosecond.

/// The work to move one patch of a breadth-first front by one step.
pub const WORK_PER_PATCH: u64 = 8;
/// A diagonal front takes about 16 steps to cross a tile.
pub const BFS_WORK_PER_TILE: u64 = 16 * WORK_PER_PATCH;
/// A guess's budget is `the linear method's work / GUESS_SHARE_DIVISOR`. Rubble needs most of that.
/// With more, a misleading map would lose its lead over a plain search.
pub const GUESS_SHARE_DIVISOR: u64 = 2;
/// A search that goes `d` tiles deep is taken to cover `AREA_PER_SQUARED_DEPTH × d²` tiles. That is
/// a diamond of `2d²` around each of three sources: the two ends, and one that stands for any jumps.
pub const AREA_PER_SQUARED_DEPTH: u64 = 6;
/// The work for Hadlock's search to fill a tile and look for detours out of it.
pub const HADLOCK_WORK_PER_TILE: u64 = 32;
/// Level `n` of Hadlock's search is charged at least `n × LEAST_WORK_PER_DETOUR`, however few tiles
/// it has. Many small levels mean corridors, where breadth-first search is quicker, and this ends
/// the guess there once its detour is about a quarter of the map's side.
pub const LEAST_WORK_PER_DETOUR: u64 = 32;

/// Hadlock's search first keeps to a strip along the straight line between the ends, if they are
/// this far apart in both rows and columns. Otherwise the strip would be most of their rectangle.
pub const STRIP_LEAST_SPAN: usize = 128;
/// Cells on each side of the straight line. Light walls seldom push a way further out.
pub const STRIP_REACH: usize = 24;
/// An end that needs more levels to get into the open is among corridors.
pub const STRIP_MOST_LEVELS: u64 = 32;

/// After this many levels, and `the map's tiles / SWEPT_SHARE_DIVISOR` visits to tiles, the two
/// ends' searches may well never meet. A flood fill shows that several times sooner.
pub const LEVELS_BEFORE_FLOOD_FILL: u64 = 24;
pub const SWEPT_SHARE_DIVISOR: usize = 2;

/// The two ends' breadth-first searches take turns of `SHORTEST_TURN + depth / TURN_GROWTH_DIVISOR`
/// steps. Switching then costs next to nothing, even in corridors, and neither runs far ahead.
pub const SHORTEST_TURN: u64 = 8;
pub const TURN_GROWTH_DIVISOR: u64 = 4;
/// Checkpoints come only between turns, so a turn's growth is capped, in steps and in work.
pub const LONGEST_TURN: u64 = 2048;
pub const MOST_WORK_PER_TURN: u64 = 1_600_000;
/// The tiles that a flood fill fills between two checkpoints.
pub const TILES_PER_CHECKPOINT: u64 = 1024;
/// The work for each step of tracing a path back, and the steps between two checkpoints.
pub const WORK_PER_STEP_BACK: u64 = 4;
pub const STEPS_BACK_PER_CHECKPOINT: usize = 4096;
/// The end with the smaller front moves, unless one has done this many times the other's work.
pub const MOST_WORK_RATIO: u64 = 8;
/// A probe may take a sixteenth of the work that covers an open map.
pub const PROBE_WORK_PER_TILE: u64 = BFS_WORK_PER_TILE / 16;

/// A flood from many sources stops at this multiple of the depth at which it connected them. Later
/// links are too long to be of much use, and near sources should not cost the whole map.
pub const FLOOD_OVERTIME: u32 = 2;
