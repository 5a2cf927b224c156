//! How a visitor likes the page to look, as it is kept in local storage.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, VariantArray};

use crate::link::query::Query;
use crate::link::route::Theme;

/// It is written as a link's options are, after a version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Light or dark. An address's own `theme` comes first.
    pub theme: Theme,
    /// The colours of the page and its cells.
    pub colours: Colours,
    /// The lines between cells.
    pub grid: GridLines,
    /// Whether the status line shows even when nothing is selected or in hand.
    pub shows_status_line: bool,
}

/// A set of colours, which has a light and a dark form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Colours {
    /// Plum on cream.
    #[default]
    Warm,
    /// Blues.
    Ocean,
    /// Greens.
    Forest,
    /// Black and white, for a projector.
    Contrast,
}

/// Which lines are drawn between cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GridLines {
    /// All alike.
    #[default]
    Plain,
    /// Every tenth is bold.
    Tenths,
    /// None.
    Off,
}

impl Settings {
    /// Reads what [`Display`](fmt::Display) wrote. A setting that cannot be read takes its default.
    pub fn parse(text: &str) -> Self {
        fn value<T: FromStr + Default>(query: &Query, name: &str) -> T {
            query.get(name).and_then(|text| text.parse().ok()).unwrap_or_default()
        }
        let query = &Query::parse(text);
        Self {
            theme: value(query, "theme"),
            colours: value(query, "colours"),
            grid: value(query, "grid"),
            shows_status_line: value(query, "status"),
        }
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { theme, colours, grid, shows_status_line } = self;
        write!(f, "v=1&theme={theme}&colours={colours}&grid={grid}&status={shows_status_line}")
    }
}
