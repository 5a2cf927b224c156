//! Cells in hand, which float over the board until they are placed.
//!
//! The worker holds the cells, and turns and times them. The page moves them by itself, and tells the
//! worker how far they have gone only when it places or previews them.

use gridplay_life::{Bounds, Point, Turn, Viewport};
use serde::{Deserialize, Serialize};

use super::events::Picture;
use super::requests::Source;

/// Takes cells in hand, or changes those that are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Float {
    /// A pattern, with its middle at the origin.
    Paste(Source),
    /// The selected cells, which leave the board. A trail of History or Super says where cells have
    /// been, so it may be left where it is.
    Lift {
        leaves_trail: bool,
    },
    Adjust(Adjust),
}

/// Asks whether a pattern could be taken in hand. It changes nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckPaste(pub Source);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Adjust {
    Turn(Turn),
    /// By one generation.
    Advance,
    TakeBack,
}

/// The cells in hand. The places are those from before any move by the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Floating {
    /// Their outline, which may have empty margins.
    pub frame: Bounds,
    /// Where the picture's top left goes.
    pub corner: Point,
    pub picture: Picture,
    /// The generations by which they are ahead of where they were.
    pub advanced: i64,
}

/// How the cells in hand are put down: moved as far as `to` is from `from`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    pub from: Point,
    pub to: Point,
    pub mode: PasteMode,
}

/// What happens to the cells that are already there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PasteMode {
    /// They stay.
    #[default]
    Or,
    /// Where two live cells meet, both go.
    Xor,
    /// All those within the frame go.
    Copy,
}

/// Asks what the board would become, were the cells in hand placed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub landing: Landing,
    pub generations: u32,
    pub viewport: Viewport,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Previewed {
    /// It is fewer than were requested if the full run would take too long.
    pub generations: u64,
    pub population: u128,
    pub picture: Picture,
}
