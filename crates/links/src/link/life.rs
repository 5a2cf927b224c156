//! The options of Life.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use gridplay_life::{Bounds, LIMIT, parse_generation};
use gridplay_picture::Centre;
use gridplay_protocol::Speed;
use gridplay_words::t;
use strum::{Display, EnumString};

use crate::link::controls::Controls;
use crate::link::decimal;
use crate::link::query::Query;
use crate::link::rect::{parse_rect, write_rect};

const MAX_ZOOM: f64 = 64.0;
/// Version 2 adds `generation` and `window`.
const VERSION: u32 = 2;

/// Where a pattern comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// `pattern`: a name in the catalogue.
    Catalogue(String),
    /// `rle`: text in any format.
    Text(String),
    /// `src`: the address of a file.
    Address(String),
    /// `s`: a gzipped file, whose checksum shows any damage.
    Packed(Vec<u8>),
}

/// What a figure's reader may do on its canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Interaction {
    /// Pan, zoom and change cells.
    #[default]
    Edit,
    /// Change and paint cells, under a camera that stays still.
    Draw,
    /// Pan and zoom.
    View,
    /// Nothing.
    None,
}

impl Interaction {
    /// Whether the reader may change cells.
    pub fn edits(self) -> bool {
        matches!(self, Self::Edit | Self::Draw)
    }

    /// Whether the reader may pan and zoom.
    pub fn moves_camera(self) -> bool {
        matches!(self, Self::Edit | Self::View)
    }
}

/// A pattern and how to show it. What is `None` is left to the pattern's script, or else the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LifeLink {
    /// The cells that the board starts from, with their rule and generation.
    pub origin: Option<Origin>,
    /// The generation to run those cells to.
    pub generation: Option<u64>,
    /// A rule in place of the pattern's own. It is checked when the pattern is loaded.
    pub rule: Option<String>,
    /// The cells to show, in place of a centre and a zoom.
    pub view: Option<Bounds>,
    /// The middle of the view.
    pub centre: Option<Centre>,
    /// Pixels for each cell.
    pub zoom: Option<f64>,
    /// The width and height in pixels of the canvas that `zoom` was for. A smaller canvas zooms out
    /// to show the same cells.
    pub window: Option<[u16; 2]>,
    /// How fast it plays.
    pub speed: Option<Speed>,
    /// Whether it plays without being asked.
    pub autoplay: Option<bool>,
    /// Whether the view follows the pattern.
    pub follow: Option<bool>,
    /// The generation at which play starts over.
    pub loop_at: Option<u64>,
    /// An embed's controls.
    pub controls: Controls,
    /// Whether cells show that they are newborn, and leave a trail.
    pub trails: Option<bool>,
    /// What an embed's reader may do.
    pub interaction: Interaction,
    /// The only cells that the reader may change.
    pub editable: Option<Bounds>,
    /// The state that the reader draws.
    pub brush: Option<u8>,
    /// What it shows, for those who cannot see it.
    pub alt: Option<String>,
    /// The address of a `.rule` file.
    pub rules: Option<String>,
}

impl LifeLink {
    /// Reads the options of `query`.
    pub fn of(query: &Query) -> Result<Self, String> {
        let coordinate = |name| {
            let within_space =
                |thousandths: &i128| thousandths.abs() <= (i128::from(LIMIT) + 1) * 1000;
            query.read(name, |text| {
                decimal::parse(text).filter(within_space).ok_or("use a number within 2^62 of zero")
            })
        };
        let interaction = |text: &str| text.parse().map_err(|_| "use edit, draw, view or none");
        let origin = origin(query)?;
        let (x, y) = (coordinate("x")?, coordinate("y")?);
        Ok(Self {
            origin,
            generation: query.read("generation", parse_generation)?,
            rule: query.get("rule").map(str::to_owned),
            view: query.read("view", parse_rect)?,
            centre: x.or(y).map(|_| Centre { x: x.unwrap_or(0), y: y.unwrap_or(0) }),
            zoom: query.read("zoom", |text| {
                zoom(text).ok_or("use the pixels for each cell, up to 64, such as 8 or 1/16")
            })?,
            window: query.read("window", |text| {
                window(text).ok_or("use a width and a height in pixels, such as 1280x720")
            })?,
            speed: query.read("speed", str::parse)?,
            autoplay: query.flag("autoplay")?,
            follow: query.flag("follow")?,
            loop_at: query.read("loop", parse_generation)?,
            controls: Controls::of(query)?,
            trails: query.flag("trails")?,
            interaction: query.read("interactive", interaction)?.unwrap_or_default(),
            editable: query.read("editable", parse_rect)?,
            brush: query.read("brush", parse_state)?,
            alt: query.get("alt").map(str::to_owned),
            rules: query.get("rules").map(str::to_owned),
        })
    }

    /// Whether the options say where to look.
    pub fn has_camera(&self) -> bool {
        self.view.is_some() || self.centre.is_some() || self.zoom.is_some()
    }

    /// The options as text. Packed cells come last, so that a link cut anywhere is seen to be cut.
    pub fn query(&self) -> Query {
        let mut query = if matches!(self.origin, Some(Origin::Packed(_))) {
            // A link that needs nothing new still opens in a copy of the first release.
            Query::versioned(if self.generation.is_some() || self.window.is_some() {
                VERSION
            } else {
                1
            })
        } else {
            Query::default()
        };
        let zoom = self.zoom.map(|zoom| {
            let (over, size) =
                if zoom < 1.0 { ("1/", 1.0 / zoom) } else { ("", zoom.min(MAX_ZOOM)) };
            format!("{over}{}", decimal::write((size * 1000.0).round() as i128))
        });
        let origin = self.origin.as_ref().map(|origin| match origin {
            Origin::Catalogue(name) => ("pattern", name.clone()),
            Origin::Text(text) => ("rle", text.clone()),
            Origin::Address(address) => ("src", address.clone()),
            Origin::Packed(bytes) => ("s", BASE64_URL_SAFE_NO_PAD.encode(bytes)),
        });
        let switch = |name, is_on: Option<bool>| {
            is_on.map(|is_on| (name, if is_on { "" } else { "false" }.to_owned()))
        };
        let interaction = Some(self.interaction).filter(|&it| it != Interaction::default());
        let options = [
            self.rule.clone().map(|rule| ("rule", rule)),
            self.rules.clone().map(|address| ("rules", address)),
            self.generation.map(|generation| ("generation", generation.to_string())),
            self.view.map(|view| ("view", write_rect(view))),
            self.centre.map(|centre| ("x", decimal::write(centre.x))),
            self.centre.map(|centre| ("y", decimal::write(centre.y))),
            zoom.map(|zoom| ("zoom", zoom)),
            self.window.map(|[width, height]| ("window", format!("{width}x{height}"))),
            self.speed.map(|speed| ("speed", speed.to_string())),
            switch("autoplay", self.autoplay),
            switch("follow", self.follow),
            switch("trails", self.trails),
            self.loop_at.map(|generation| ("loop", generation.to_string())),
            (self.controls != Controls::Usual).then(|| ("controls", self.controls.to_string())),
            interaction.map(|it| ("interactive", it.to_string())),
            self.editable.map(|rect| ("editable", write_rect(rect))),
            self.brush.map(|state| ("brush", state.to_string())),
            self.alt.clone().map(|alt| ("alt", alt)),
            origin,
        ];
        for (name, value) in options.iter().flatten() {
            query.push(name, value);
        }
        query
    }
}

/// Reads the state of a cell.
pub fn parse_state(text: &str) -> Result<u8, &'static str> {
    text.parse().map_err(|_| "use a state, from 0 to 255")
}

fn origin(query: &Query) -> Result<Option<Origin>, String> {
    if query.is_shared(VERSION)? || query.get("s").is_some() {
        let bytes = query.get("s").and_then(|text| BASE64_URL_SAFE_NO_PAD.decode(text).ok());
        let gzip =
            bytes.filter(|bytes| bytes.starts_with(&[0x1F, 0x8B])).ok_or(t!("link-damaged"))?;
        return Ok(Some(Origin::Packed(gzip)));
    }
    let given =
        |name, origin: fn(String) -> Origin| query.get(name).map(|value| origin(value.to_owned()));
    let origin = given("src", Origin::Address)
        .or(given("pattern", Origin::Catalogue))
        .or(given("rle", Origin::Text));
    // An element sends `rewritten` in place of pattern text that the host page's renderer has
    // altered.
    if origin.is_none() && query.get("rewritten").is_some() {
        return Err(
            "The pattern was rewritten by this page’s maths or Markdown renderer. Put it in <pre>."
                .to_owned(),
        );
    }
    Ok(origin)
}

fn window(text: &str) -> Option<[u16; 2]> {
    let (width, height) = text.split_once('x')?;
    Some([width.parse().ok()?, height.parse().ok()?]).filter(|size| !size.contains(&0))
}

fn zoom(text: &str) -> Option<f64> {
    let (pixels, cells) = text.split_once('/').unwrap_or((text, "1"));
    let zoom = decimal::parse(pixels)? as f64 / decimal::parse(cells)? as f64;
    (zoom > 0.0 && zoom <= MAX_ZOOM).then_some(zoom)
}
