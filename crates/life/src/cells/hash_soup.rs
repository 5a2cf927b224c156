//! Catagolue's soups, whose cells are the SHA-256 of a text.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strum::{Display, EnumString, VariantArray};

use super::Cells;
use super::geometry::Point;
use crate::text::printable;

/// The shape of a [`HashSoup`], as Catagolue names it.
///
/// A name that ends in 1 has its centre on a cell, in 2 on an edge, and in 4 on a corner. `+` stands
/// for upright mirrors and `x` for diagonal ones. The names such as `8x32` are oblongs with no symmetry.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
#[expect(missing_docs, reason = "the type's comment explains the names")]
pub enum HashSymmetry {
    #[default]
    C1,
    #[strum(serialize = "8x32")]
    #[serde(rename = "8x32")]
    Rows8,
    #[strum(serialize = "4x64")]
    #[serde(rename = "4x64")]
    Rows4,
    #[strum(serialize = "2x128")]
    #[serde(rename = "2x128")]
    Rows2,
    #[strum(serialize = "1x256")]
    #[serde(rename = "1x256")]
    Rows1,
    #[strum(serialize = "C2_1")]
    #[serde(rename = "C2_1")]
    C2Cell,
    #[strum(serialize = "C2_2")]
    #[serde(rename = "C2_2")]
    C2Edge,
    #[strum(serialize = "C2_4")]
    #[serde(rename = "C2_4")]
    C2Corner,
    #[strum(serialize = "C4_1")]
    #[serde(rename = "C4_1")]
    C4Cell,
    #[strum(serialize = "C4_4")]
    #[serde(rename = "C4_4")]
    C4Corner,
    #[strum(serialize = "D2_+1")]
    #[serde(rename = "D2_+1")]
    D2Cell,
    #[strum(serialize = "D2_+2")]
    #[serde(rename = "D2_+2")]
    D2Edge,
    #[strum(serialize = "D2_x")]
    #[serde(rename = "D2_x")]
    D2Diagonal,
    #[strum(serialize = "D4_+1")]
    #[serde(rename = "D4_+1")]
    D4Cell,
    #[strum(serialize = "D4_+2")]
    #[serde(rename = "D4_+2")]
    D4Edge,
    #[strum(serialize = "D4_+4")]
    #[serde(rename = "D4_+4")]
    D4Corner,
    #[strum(serialize = "D4_x1")]
    #[serde(rename = "D4_x1")]
    D4DiagonalCell,
    #[strum(serialize = "D4_x4")]
    #[serde(rename = "D4_x4")]
    D4DiagonalCorner,
    #[strum(serialize = "D8_1")]
    #[serde(rename = "D8_1")]
    D8Cell,
    #[strum(serialize = "D8_4")]
    #[serde(rename = "D8_4")]
    D8Corner,
}

/// What a copy is made from: the square of bits, its transpose, or one of its halves together with
/// that half's mirror image in the diagonal.
#[derive(Clone, Copy)]
enum Part {
    Square,
    Transpose,
    Upper,
    Lower,
}

/// Flags for a copy that is mirrored from left to right, and from top to bottom.
const H: u8 = 1;
const V: u8 = 2;

impl HashSymmetry {
    fn row_length(self) -> i64 {
        match self {
            Self::Rows8 => 32,
            Self::Rows4 => 64,
            Self::Rows2 => 128,
            Self::Rows1 => 256,
            _ => 16,
        }
    }

    /// The copies that make up a soup.
    fn copies(self) -> &'static [(Part, u8)] {
        use Part::{Lower, Square, Transpose, Upper};
        match self {
            Self::C1 | Self::Rows8 | Self::Rows4 | Self::Rows2 | Self::Rows1 => &[(Square, 0)],
            Self::C2Cell | Self::C2Edge | Self::C2Corner => &[(Square, 0), (Square, H | V)],
            Self::C4Cell | Self::C4Corner => {
                &[(Square, 0), (Square, H | V), (Transpose, H), (Transpose, V)]
            }
            Self::D2Cell | Self::D2Edge => &[(Square, 0), (Square, V)],
            Self::D2Diagonal => &[(Upper, 0)],
            Self::D4Cell | Self::D4Edge | Self::D4Corner => {
                &[(Square, 0), (Square, H | V), (Square, H), (Square, V)]
            }
            Self::D4DiagonalCell | Self::D4DiagonalCorner => {
                &[(Upper, 0), (Upper, H | V), (Lower, H), (Lower, V)]
            }
            Self::D8Cell | Self::D8Corner => &[(Upper, 0), (Upper, H | V), (Upper, H), (Upper, V)],
        }
    }

    /// Where the mirrors take column 0 and row 0.
    fn image_of_origin(self, seed: &str) -> Point {
        match self {
            // Catagolue's soups for seeds that begin with `l_` have the edge the other way.
            Self::C2Edge if seed.starts_with("l_") => Point::new(-1, 0),
            Self::C2Edge | Self::D2Edge => Point::new(0, -1),
            Self::D4Edge => Point::new(-1, 0),
            Self::C2Corner
            | Self::C4Corner
            | Self::D4Corner
            | Self::D4DiagonalCorner
            | Self::D8Corner => Point::new(-1, -1),
            _ => Point::default(),
        }
    }
}

/// The soup that Catagolue and apgsearch make from a seed. `Display` describes it in a sentence.
///
/// ```
/// use gridplay_life::{HashSoup, HashSymmetry};
///
/// let soup = HashSoup { seed: "gridplay_a0".to_owned(), symmetry: HashSymmetry::C1 };
/// assert_eq!(soup.cells().population(), 120);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HashSoup {
    /// Any text.
    pub seed: String,
    /// The shape that the text's 256 bits are given.
    pub symmetry: HashSymmetry,
}

impl HashSoup {
    /// The seed, made fit for a file's comments, where `[[` would begin a script.
    pub fn seed_for_comment(&self) -> String {
        printable(&self.seed).replace('[', "(")
    }

    /// The cells. The square of bits has its top left at the origin, and its copies lie round it.
    pub fn cells(&self) -> Cells {
        self.points().into_iter().collect()
    }

    /// A cell where two copies overlap is listed twice.
    pub(crate) fn points(&self) -> Vec<Point> {
        let (hash, length) = (Sha256::digest(&self.seed), self.symmetry.row_length().ilog2());
        let image = self.symmetry.image_of_origin(&self.seed);
        let mut points = Vec::with_capacity(256);
        for bit in (0..256).filter(|bit| hash[bit / 8] << (bit % 8) >= 0x80) {
            let (x, y) = (bit as i64 & ((1 << length) - 1), bit as i64 >> length);
            for &(part, mirrors) in self.symmetry.copies() {
                let cells: &[_] = match part {
                    Part::Square => &[(x, y)],
                    Part::Transpose => &[(y, x)],
                    Part::Upper if x < y => &[],
                    Part::Lower if x > y => &[],
                    Part::Upper | Part::Lower => &[(x, y), (y, x)],
                };
                points.extend(cells.iter().map(|&(x, y)| {
                    let x = if mirrors & H == 0 { x } else { image.x - x };
                    Point::new(x, if mirrors & V == 0 { y } else { image.y - y })
                }));
            }
        }
        points
    }
}

impl fmt::Display for HashSoup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seed = self.seed_for_comment();
        write!(f, "Catagolue's soup for the seed {seed} and the symmetry {}.", self.symmetry)
    }
}
