//! The board and its view, as a link.

use std::rc::Rc;

use gridplay_links::{GameKind, LifeLink, Origin, Route};
use gridplay_picture::Centre;
use gridplay_protocol::Speed;
use gridplay_protocol::life::Pack;

use super::backup::MAX_CELL_BYTES_SHARED;
use crate::host::Site;

/// Makes a link of 32,000 characters. Mail and chat programs cut longer ones.
pub const MAX_LINK_BYTES: usize = 24_000;
pub(crate) const LINK_LIMITS: Pack =
    Pack { max_cell_bytes: MAX_CELL_BYTES_SHARED, max_file_bytes: MAX_LINK_BYTES as u32 };

/// Everything that a link holds except the cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewState {
    pub centre: Centre,
    pub zoom: f64,
    /// The size of the canvas in pixels, once it has one.
    pub window: Option<[u16; 2]>,
    pub speed: Speed,
    pub follows: bool,
}

/// A link that is cheap to compare, and is turned into text only when it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct LazyLink {
    pub start: Option<Rc<[u8]>>,
    pub generation: Option<u64>,
    pub view: ViewState,
    pub site: Site,
}

impl ViewState {
    pub fn link_with(self, start: &[u8], generation: Option<u64>) -> LifeLink {
        LifeLink {
            origin: Some(Origin::Packed(start.to_vec())),
            generation,
            centre: Some(self.centre),
            zoom: Some(self.zoom),
            window: self.window,
            speed: Some(self.speed),
            follow: self.follows.then_some(true),
            ..LifeLink::default()
        }
    }
}

impl LazyLink {
    pub fn address(&self) -> String {
        let route =
            self.start.as_ref().map(|start| route_of(&self.view.link_with(start, self.generation)));
        route.map_or_else(|| self.site.page.clone(), |it| self.site.link_in_language(it))
    }
}

pub fn route_of(link: &LifeLink) -> Route {
    Route { game: GameKind::Life, query: link.query() }
}
