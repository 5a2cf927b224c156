//! A description of everything on Life's canvas, which the model makes and the host paints.

pub use gridplay_picture::{Aim, Camera, Vec2};

use std::rc::Rc;

use gridplay_life::{Bounds, Point, Region};
use gridplay_links::Settings;
use gridplay_protocol::life::{Explanation, Picture, Swatch};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub camera: Camera,
    pub is_dark: bool,
    pub colours: u32,
    pub settings: Settings,
    pub pixel_ratio: f64,
    /// The worker's latest picture. It is drawn where the present camera puts it.
    pub picture: Option<Rc<Picture>>,
    /// Where that picture differs from the board that this one is compared with.
    pub differences: Option<Rc<Picture>>,
    /// The colour of each state. If there are any, the picture holds states instead of shades.
    pub swatches: Rc<[Swatch]>,
    pub highlights: Highlights,
}

/// What is drawn over the cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Highlights {
    pub grid: Option<Bounds>,
    /// The cells that a script has highlighted. Each set has a colour, which the host knows by its index.
    pub coloured: Vec<Rc<[Point]>>,
    pub selection: Option<Region>,
    /// The cells that a line or a rectangle will cover when the pointer lets go.
    pub sketch: Option<Region>,
    pub floating: Option<FloatingCells>,
    /// What the board would become, were the floating cells placed.
    pub preview: Option<Rc<Picture>>,
    pub cursor: Option<Point>,
    pub explanation: Option<Rc<Explanation>>,
    /// Only a picture to be saved has these. On screen, labels are HTML.
    pub labels: Vec<(Point, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FloatingCells {
    pub frame: Bounds,
    /// Where the picture's top left goes.
    pub corner: Point,
    pub picture: Rc<Picture>,
    /// Whether they will replace all that is in their frame, and so are to hide it.
    pub is_opaque: bool,
}
