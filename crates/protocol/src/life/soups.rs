//! The jobs of a soup search.

use std::ops::Range;

use gridplay_life::SoupSearch;
use serde::{Deserialize, Serialize};

/// Asks for the census of one batch of soups.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SearchSoups {
    pub search: SoupSearch,
    pub rule: String,
    pub numbers: Range<u64>,
    /// From the census so far.
    pub records_to_beat: [u64; 2],
}

/// Asks for an RLE file of a soup, with a script that shows the `sight`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShowSoup {
    pub search: SoupSearch,
    pub rule: String,
    pub number: u64,
    pub sight: Sight,
    /// The file's name and its first comment.
    pub title: String,
    pub comment: String,
}

/// What a soup is worth watching for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sight {
    /// The object with this apgcode. It is labelled with `name` as it forms.
    Object {
        apgcode: String,
        name: String,
    },
    /// It lasts until this generation.
    Lifespan(u64),
    Unsettled,
}

/// Asks for a picture of the object with each of these apgcodes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DrawObjects(pub Vec<String>);

/// An SVG path, centred in a square that is `side` wide. It is empty if the apgcode holds no cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    pub path: String,
    pub side: u32,
}
