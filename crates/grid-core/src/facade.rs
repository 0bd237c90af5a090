//! What the puzzle crates' public types have in common.
//!
//! Each crate defines the types itself, with its own examples, so that one puzzle's map cannot be
//! given to another's solver. These macros add the methods that are the same in all.

/// For `Map(Grid)` and `Terrain(internal::map::Terrain)`, with `Cell` and `NOTATION` in scope.
#[doc(hidden)]
#[macro_export]
macro_rules! map_and_terrain_methods {
    () => {
        impl Map {
            /// Builds a map by calling `cell(row, col)` for each cell, row by row.
            ///
            /// # Errors
            ///
            /// If there is not exactly one start and one goal, a side is too long, or the cells
            /// break a limit that [`Cell`] gives.
            pub fn from_fn(
                rows: usize,
                cols: usize,
                mut cell: impl FnMut(usize, usize) -> Cell,
            ) -> Result<Self, Error> {
                Grid::from_fn(&NOTATION, rows, cols, |at| cell(at.row, at.col).symbol()).map(Self)
            }

            /// The number of rows.
            pub fn rows(&self) -> usize {
                self.0.terrain.shape().rows
            }

            /// The number of columns.
            pub fn cols(&self) -> usize {
                self.0.terrain.shape().cols
            }

            /// What stands at a position; `None` if it is off the map.
            pub fn cell(&self, at: Position) -> Option<Cell> {
                self.0.terrain.shape().holds(at).then(|| Cell::of(self.0.symbol(at)))
            }
        }

        /// Takes text with exactly one map.
        impl std::str::FromStr for Map {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                $crate::internal::map::parse(&NOTATION, text).map(Self)
            }
        }

        /// Writes text that parses again, padded with walls to a square; `{:#}` writes the exact
        /// rectangle.
        impl std::fmt::Display for Map {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.0, f)
            }
        }

        impl std::fmt::Debug for Map {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Debug::fmt(&self.0, f)
            }
        }

        impl Terrain {
            /// Builds a terrain by calling `cell(row, col)` for each cell, row by row.
            ///
            /// # Errors
            ///
            /// If a side is 0 or over 32,768, or a [`Cell`] has a number that it may not have.
            pub fn from_fn(
                rows: usize,
                cols: usize,
                mut cell: impl FnMut(usize, usize) -> Cell,
            ) -> Result<Self, Error> {
                let symbol = |at: Position| cell(at.row, at.col).ground_symbol();
                $crate::internal::map::Terrain::from_fn(&NOTATION, rows, cols, symbol).map(Self)
            }

            /// Builds a terrain from a line for each row, by calling `cell` for each character.
            /// Lines may end in LF, CRLF or CR, and empty ones before and after the rows are ignored.
            ///
            /// # Errors
            ///
            /// If there is no line, the lines differ in length, or [`from_fn`](Self::from_fn)
            /// would fail.
            pub fn from_text(
                text: &str,
                mut cell: impl FnMut(char) -> Cell,
            ) -> Result<Self, Error> {
                let symbol = |character| cell(character).ground_symbol();
                $crate::internal::map::Terrain::from_text(&NOTATION, text, symbol).map(Self)
            }

            /// The number of rows.
            pub fn rows(&self) -> usize {
                self.0.shape().rows
            }

            /// The number of columns.
            pub fn cols(&self) -> usize {
                self.0.shape().cols
            }

            /// What stands at a position; `None` if it is off the map.
            pub fn cell(&self, at: Position) -> Option<Cell> {
                self.0.shape().holds(at).then(|| Cell::of(self.0.symbol(at)))
            }

            /// Changes one cell in place.
            ///
            /// # Errors
            ///
            /// If the position is off the map, or the [`Cell`] has a number that it may not have.
            /// Nothing is then changed.
            pub fn set(&mut self, at: Position, cell: Cell) -> Result<(), Error> {
                self.0.set(at, cell.ground_symbol()?)
            }
        }

        impl std::fmt::Debug for Terrain {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Debug::fmt(&self.0, f)
            }
        }
    };
}

/// For a `Trip { terrain, ends }` between two cells, with `Map`, `Terrain` and `STYLE` in scope.
#[doc(hidden)]
#[macro_export]
macro_rules! trip_methods {
    () => {
        impl<'a> Trip<'a> {
            /// Where it begins.
            pub fn start(&self) -> Position {
                self.ends[0]
            }

            /// Where it ends.
            pub fn goal(&self) -> Position {
                self.ends[1]
            }

            /// Draws the bare map with the trip's ends.
            pub fn draw(&self) -> $crate::Drawing<'a> {
                self.scene().into_drawing()
            }

            /// Draws a route that was found for this trip.
            pub fn draw_route(&self, route: &$crate::Route) -> $crate::Drawing<'a> {
                self.scene().with_route(route.clone()).into_drawing()
            }

            pub(crate) fn of(grid: &'a Grid) -> Self {
                Self { terrain: &grid.terrain, ends: [grid.start, grid.goal] }
            }

            pub(crate) fn scene(&self) -> $crate::internal::draw::Scene<'a> {
                let [start, goal] = self.ends;
                $crate::internal::draw::Scene::new(self.terrain, &STYLE, start, Some(goal), &[])
            }
        }

        impl Map {
            /// The question that the map asks.
            pub fn trip(&self) -> Trip<'_> {
                Trip::of(&self.0)
            }
        }

        impl Terrain {
            /// Asks for the way between two cells, in constant time. They may be any cells but
            /// walls, or the same cell.
            ///
            /// # Errors
            ///
            /// If either is off the map or on a wall.
            pub fn trip(&self, from: Position, to: Position) -> Result<Trip<'_>, Error> {
                self.0.check_open("the start", from)?;
                self.0.check_open("the goal", to)?;
                Ok(Trip { terrain: &self.0, ends: [from, to] })
            }
        }

        /// A map's ground, without its question.
        impl From<Map> for Terrain {
            fn from(map: Map) -> Self {
                Self(map.0.terrain)
            }
        }
    };
}
