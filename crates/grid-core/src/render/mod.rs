//! Showing what was found. Nothing here searches, and a puzzle supplies only its [`Words`].

mod itinerary;
mod json;
mod scene;
mod svg;
mod terminal;

pub use json::write_json;
pub use scene::{Blockade, Outcome, Scene, Words};
pub use svg::{LARGEST_SVG, write_svg};

use std::io::{self, Write};

/// The answer, the itinerary, and the map if it fits in `width` columns. Always with colour codes.
pub fn write_route(out: &mut dyn Write, scene: &Scene, width: usize) -> io::Result<()> {
    writeln!(out, "{}", scene.headline())?;
    itinerary::write(out, scene)?;
    writeln!(out)?;
    terminal::write(out, scene, width)
}
