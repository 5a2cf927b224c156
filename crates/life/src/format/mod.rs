//! Pattern files.
//!
//! Reading goes from bytes to text ([`decode`]), from text to the part that is a pattern and its
//! format ([`detect`]), and then through that format's reader into a [`PatternBuilder`].

mod apgcode;
mod brackets;
mod builder;
mod dblife;
mod decode;
mod detect;
mod error;
mod fence;
mod forum;
mod gzip;
mod legend;
mod life;
mod limits;
mod macrocell;
mod mcell;
mod metadata;
mod numbers;
mod picture;
mod plaintext;
mod rle;
mod rle_header;
mod runs;
mod script;
mod search;
mod viewer;

use std::str::FromStr;

use crate::memory::DEFAULT_MEMORY_LIMIT;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::space::{Point3, SparseSet};
pub(crate) use apgcode::wechsler;
use builder::PatternBuilder;
pub use builder::Reading;
use detect::Kind;
use error::{Cause, LocatedCause};
pub use error::{ReadError, WriteError};
use limits::CELL_EXPORT_LIMIT;
pub use limits::FILE_SIZE_LIMIT;
pub use viewer::ViewerScript;

/// A format that patterns can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, with the position and generation in Golly's `#CXRLE` line.
    Rle,
    /// A picture in `.` and `O`.
    Plaintext,
    /// Life 1.06: a line of `x y` for each cell.
    Life106,
    /// Golly's quadtree, for patterns of any size.
    Macrocell,
    /// `[[- | -] …]`
    BracketRows,
    /// `[[row column] …]`
    BracketPairs,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Rle,
        Self::Plaintext,
        Self::Life106,
        Self::Macrocell,
        Self::BracketRows,
        Self::BracketPairs,
    ];

    /// A short name in lower case, which is also the usual file extension where there is one.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Plaintext => "cells",
            Self::Life106 => "lif",
            Self::Macrocell => "mc",
            Self::BracketRows => "rows",
            Self::BracketPairs => "pairs",
        }
    }

    /// The format with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// A notice, if this format has no room for the rule or the generation of `pattern`.
    pub fn omissions(self, pattern: &Pattern) -> Option<String> {
        let lost = match (pattern.rule != Rule::default(), pattern.generation != 0) {
            _ if matches!(self, Self::Rle | Self::Macrocell) => return None,
            (false, false) => return None,
            (true, false) => "the rule",
            (false, true) => "the generation",
            (true, true) => "the rule or the generation",
        };
        Some(format!("This format does not hold {lost}. RLE and macrocell do."))
    }
}

impl Pattern {
    /// Reads a pattern in any supported format, which the content alone decides.
    pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
        Self::read_within(bytes, DEFAULT_MEMORY_LIMIT)
    }

    /// Like [`read`](Self::read), but refuses cells that need more than `memory_limit` bytes.
    pub fn read_within(bytes: &[u8], memory_limit: usize) -> Result<Reading, ReadError> {
        let mut builder = PatternBuilder::new(memory_limit);
        let text = decode::text(bytes, &mut builder.notices)?;
        let text = forum::comment_out_scripts(forum::unquote(text));
        read_text(&text, builder).map_err(|error| script::explain(error, &text).locate_in(&text))
    }

    /// The pattern as the text of a file.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        let cell_count = match format {
            Format::Macrocell => 0,
            Format::Plaintext | Format::BracketRows => self
                .cells
                .bounds()
                .map_or(0, |bounds| u128::from(bounds.width()) * u128::from(bounds.height())),
            _ => self.cells.population(),
        };
        if cell_count > CELL_EXPORT_LIMIT {
            return Err(WriteError::TooManyCells(cell_count));
        }
        Ok(match format {
            Format::Rle => rle::write(self),
            Format::Plaintext => plaintext::write(self),
            Format::Life106 => life::write(self),
            Format::Macrocell => macrocell::write(self),
            Format::BracketRows => brackets::write_rows(&self.cells),
            Format::BracketPairs => brackets::write_pairs(&self.cells),
        })
    }

    /// The same file as [`write`](Self::write) makes, compressed with gzip.
    pub fn write_gzip(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        Ok(gzip::compress(self.write(format)?.as_bytes()))
    }

    /// A gzipped file that holds all of the pattern: RLE, or macrocell if that is likely to be
    /// smaller or RLE has no room. A program that writes only this way links no other format's writer.
    pub fn pack(&self) -> Vec<u8> {
        let population = self.cells.population();
        // Random cells take about a byte for every two. Far more cells than that means repetition.
        let repeats = population > 4 * self.cells.memory() as u128;
        let text = if repeats || population > CELL_EXPORT_LIMIT {
            macrocell::write(self)
        } else {
            rle::write(self)
        };
        gzip::compress(text.as_bytes())
    }
}

fn read_text(text: &str, mut builder: PatternBuilder) -> Result<Reading, LocatedCause<'_>> {
    let (kind, body) = detect::pattern_in(text, &mut builder)?;
    match kind {
        Kind::Rle => rle::read(body, &mut builder),
        Kind::Picture { hash_is_cell } => plaintext::read(body, hash_is_cell, &mut builder),
        Kind::Dblife => dblife::read(body, &mut builder),
        Kind::Life105 => life::read_pictures(body, &mut builder),
        Kind::Life106 => life::read_list(body, &mut builder),
        Kind::Macrocell => macrocell::read(body, &mut builder),
        Kind::MCell => mcell::read(body, &mut builder),
        Kind::Apgcode => apgcode::read(body, &mut builder),
        Kind::Brackets => brackets::read(body, &mut builder),
    }?;
    Ok(builder.finish()?)
}

/// Reads as [`Pattern::read`] does, without the notices.
impl FromStr for Pattern {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read(text.as_bytes())?.pattern)
    }
}

impl SparseSet<Point3> {
    /// Reads cells in three dimensions, given as `[[layer row column] …]`.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut builder = PatternBuilder::new(0);
        let text = decode::text(bytes, &mut builder.notices)?;
        let cells = detect::pattern_in(&text, &mut builder).and_then(|found| match found {
            (Kind::Brackets, body) => brackets::read_triples(body),
            _ => {
                Err(Cause::Expected("cells in three dimensions, as [[layer row column] …]").into())
            }
        });
        cells.map_err(|error| error.locate_in(&text))
    }
}
