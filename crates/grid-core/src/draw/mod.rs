//! Showing a map and what was found on it. Nothing here searches, and a puzzle supplies only a
//! [`Scene`] in its own [`Style`].

pub(crate) mod itinerary;
mod scene;
mod style;
pub(crate) mod svg;
pub(crate) mod text;

pub use scene::Scene;
pub use style::{Look, MoveStyle, Style};

use crate::error::{Error, ErrorKind};
use crate::message::without_controls;
use std::fmt;

/// The longest side that is drawn. Beyond it, viewers choke and a cell is well under a pixel.
pub(crate) const LARGEST_DRAWING: usize = 2000;

/// A picture of a trip: bare, with a route, or with the cells that can be reached.
#[derive(Clone, Debug)]
pub struct Drawing<'a> {
    scene: Scene<'a>,
    /// A line to say that the route is not proven best, or nothing.
    caveat: String,
}

impl Drawing<'_> {
    /// Calls a wall and a mark by your own nouns, such as "shelf" and "pick", in the text, the SVG
    /// and the itinerary. They are shown as they are, except that control characters are escaped.
    #[must_use]
    pub fn with_names(mut self, wall: &str, mark: &str) -> Self {
        self.scene.wall_name = without_controls(wall).into();
        self.scene.mark_name = without_controls(mark).into();
        self
    }

    /// The map in characters, with rulers and a legend, for a font of fixed width.
    ///
    /// # Errors
    ///
    /// If a side is over 2,000 cells.
    pub fn text(&self) -> Result<String, Error> {
        self.check_size()?;
        let picture = text::Picture::new(&self.scene, usize::MAX);
        Ok(fmt::from_fn(|f| picture.write(f, |_, text| text.to_owned())).to_string() + &self.caveat)
    }

    /// One self-contained SVG picture, with its own background and legend.
    ///
    /// To draw on top of it, use the group of class `map`, in which a cell is 10 units square.
    /// Each group after it is an entry of the legend.
    ///
    /// # Errors
    ///
    /// If a side is over 2,000 cells.
    pub fn svg(&self) -> Result<String, Error> {
        self.check_size()?;
        let finding = self.scene.finding().unwrap_or_default();
        // What is cut off can take several lines, which only a caption has.
        let [heading, caption] = if self.scene.route().is_some() {
            [&finding, self.caveat.trim_end()]
        } else {
            ["", &finding]
        };
        Ok(fmt::from_fn(|f| svg::write(f, &self.scene, heading, caption)).to_string())
    }

    /// The route in words, a line for each leg; or what is cut off. It is empty for a bare map.
    pub fn itinerary(&self) -> String {
        if self.scene.reach().is_some() {
            return self.scene.finding().unwrap_or_default() + "\n";
        }
        fmt::from_fn(|f| itinerary::write(f, &self.scene)).to_string() + &self.caveat
    }

    fn check_size(&self) -> Result<(), Error> {
        let side = self.scene.side();
        if side > LARGEST_DRAWING {
            let cause = format!("a drawing shows at most side {LARGEST_DRAWING}, not {side}");
            return Err(Error::new(ErrorKind::TooLarge, cause));
        }
        Ok(())
    }
}

impl<'a> Scene<'a> {
    pub fn into_drawing(self) -> Drawing<'a> {
        Drawing { scene: self, caveat: String::new() }
    }

    /// For a route that may not be the best.
    pub fn into_unproven_drawing(self, lower_bound: u64) -> Drawing<'a> {
        let caveat = format!("Not proven best; no route takes under {lower_bound}.\n");
        Drawing { scene: self, caveat }
    }
}
