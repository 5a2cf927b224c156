//! Pattern files.
//!
//! Reading has three stages. [`input::decode`] turns bytes into text, [`input::detect`] finds the
//! pattern and its format, and that format's reader fills a [`PatternBuilder`].

mod apgcode;
mod builder;
mod bundle;
mod catagolue;
mod code;
mod error;
mod input;
mod lifeviewer;
mod limits;
mod macrocell;
mod mcell;
mod metadata;
mod numbers;
mod picture;
mod rle;
mod search;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::pattern::Pattern;
use crate::rule::{self, Rule, Table};
use crate::space::{Point3, SparseSet};
pub(crate) use apgcode::wechsler;
use builder::PatternBuilder;
pub use builder::{ReadOptions, Reading};
pub use bundle::{Bundle, NamedFile};
use error::{Cause, LocatedCause};
pub use error::{ReadError, WriteError};
use input::clues::Kind;
use input::{decode, detect, forum, gzip, inline_table, script, stated_rule};
pub use lifeviewer::ViewerScript;
use limits::CELL_EXPORT_LIMIT;
pub use limits::{ENTRY_LIMIT, FILE_SIZE_LIMIT, INFLATED_SIZE_LIMIT};
use picture::{brackets, dblife, life, plaintext};

/// A format that patterns can be written in. It displays as a short name, which is also the usual
/// file extension where there is one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Format {
    /// Run-length encoding, with the position and generation in Golly's `#CXRLE` line.
    #[strum(serialize = "rle")]
    Rle,
    /// A picture in `.` and `O`.
    #[strum(serialize = "cells")]
    Plaintext,
    /// Life 1.06: a line of `x y` for each cell.
    #[strum(serialize = "lif")]
    Life106,
    /// Golly's quadtree, for patterns of any size.
    #[strum(serialize = "mc")]
    Macrocell,
    /// `[[- | -] …]`
    #[strum(serialize = "rows")]
    BracketRows,
    /// `[[row column] …]`
    #[strum(serialize = "pairs")]
    BracketPairs,
}

impl Format {
    /// A notice, if this format cannot store the rule, the generation or the marks of `pattern`, or if
    /// Golly will not open the file.
    pub fn omissions(self, pattern: &Pattern) -> Option<String> {
        if self == Self::Macrocell && matches!(pattern.rule.kind(), rule::Kind::Larger(_)) {
            return Some(
                "Golly cannot read Larger than Life as macrocell. For Golly, save it as RLE."
                    .to_owned(),
            );
        }
        let has_marks = pattern.rule.marking().is_some();
        let lost = match (pattern.rule.without_marks() != Rule::default(), pattern.generation != 0)
        {
            _ if self.is_lossless() => return None,
            (false, false) if has_marks => "the marks",
            _ if has_marks => "the marks, the rule or the generation",
            (false, false) => return None,
            (true, false) => "the rule",
            (false, true) => "the generation",
            (true, true) => "the rule or the generation",
        };
        Some(format!("This format does not hold {lost}. RLE and macrocell do."))
    }

    /// Whether the format stores everything about any pattern.
    fn is_lossless(self) -> bool {
        matches!(self, Self::Rle | Self::Macrocell)
    }
}

impl Pattern {
    /// Reads a pattern in any supported format, which the content alone decides.
    ///
    /// A `.rule` file alone is an empty pattern under that rule. For a zip, use a [`Bundle`].
    pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
        read_file(bytes, PatternBuilder::new(options))
    }

    /// The pattern as the text of a file.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        let pattern = &if format.is_lossless() { self.clone() } else { self.without_marks() };
        if !format.is_lossless() && pattern.cells.population_from(2) > 0 {
            return Err(WriteError::TooManyStates);
        }
        let cell_count = match format {
            Format::Macrocell => 0,
            Format::Plaintext | Format::BracketRows => pattern
                .cells
                .bounds()
                .map_or(0, |bounds| u128::from(bounds.width()) * u128::from(bounds.height())),
            _ => pattern.cells.population(),
        };
        if cell_count > CELL_EXPORT_LIMIT {
            return Err(WriteError::TooManyCells(cell_count));
        }
        let table = pattern.rule.table().filter(|it| !it.is_in_golly()).map_or("", Table::source);
        Ok(match format {
            Format::Rle => rle::write(pattern, table),
            Format::Plaintext => plaintext::write(pattern),
            Format::Life106 => life::write(pattern),
            Format::Macrocell => macrocell::write(pattern, table),
            Format::BracketRows => brackets::write_rows(&pattern.cells),
            Format::BracketPairs => brackets::write_pairs(&pattern.cells),
        })
    }

    /// The whole pattern as a gzipped file for Gridplay to read. It is RLE, or macrocell if that is likely to be smaller
    /// or there are too many cells for RLE.
    pub fn pack(&self) -> Vec<u8> {
        let population = self.cells.population();
        // A tree of random cells has about 2 cells per byte. Far more than that means repetition.
        let repeats = population > 4 * self.cells.memory() as u128;
        let table = self.rule.table().filter(|it| !it.is_built_in()).map_or("", Table::source);
        let text = if repeats || population > CELL_EXPORT_LIMIT {
            macrocell::write(self, table)
        } else {
            rle::write(self, table)
        };
        gzip::compress(text.as_bytes())
    }
}

fn read_file(bytes: &[u8], mut builder: PatternBuilder) -> Result<Reading, ReadError> {
    let text = forum::unquote(decode::text(bytes, &mut builder.notices)?);
    builder.assume_given_rule();
    let text = inline_table::take_from(text, &mut builder)?;
    let text = stated_rule::tag_bare_lines(forum::comment_out_scripts(text));
    match read_text(&text, &mut builder) {
        Err(error) if builder.has_inline_table() && error.cause.is_lack_of_pattern() => {
            builder.is_meant_empty = true;
            builder.notice("There is only a rule table, so the pattern is empty.");
        }
        result => result.map_err(|error| script::explain(error, &text).locate_in(&text))?,
    }
    Ok(finish(builder)?)
}

fn read_text<'a>(text: &'a str, builder: &mut PatternBuilder) -> Result<(), LocatedCause<'a>> {
    let (kind, body) = detect::pattern_in(text, builder)?;
    match kind {
        Kind::Rle => rle::read(body, builder),
        Kind::Picture { hash_is_cell } => plaintext::read(body, hash_is_cell, builder),
        Kind::Dblife => dblife::read(body, builder),
        Kind::Life105 | Kind::Life106 => life::read(body, builder),
        Kind::Macrocell => macrocell::read(body, builder),
        Kind::MCell => mcell::read(body, builder),
        Kind::HashSoup => catagolue::read_soup(body, builder),
        Kind::Apgcode => apgcode::read(body, builder),
        Kind::Brackets => brackets::read(body, builder),
        Kind::Code => code::read(body, builder),
    }
}

fn finish(mut builder: PatternBuilder) -> Result<Reading, Cause> {
    builder.build_cells()?;
    lifeviewer::run(&mut builder);
    builder.finish()
}

/// Reads as [`Pattern::read`] does, without the notices.
impl FromStr for Pattern {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read(text.as_bytes(), ReadOptions::default())?.pattern)
    }
}

impl SparseSet<Point3> {
    /// Reads cells in three dimensions, given as `[[layer row column] …]`.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut builder = PatternBuilder::new(ReadOptions::default());
        let text = decode::text(bytes, &mut builder.notices)?;
        let cells = detect::pattern_in(&text, &mut builder).and_then(|found| match found {
            (Kind::Code, body) => code::read_triples(body),
            (Kind::Brackets, body) if brackets::is_empty(body) => Ok(Self::from_iter([])),
            _ => {
                Err(Cause::Expected("cells in three dimensions, as [[layer row column] …]").into())
            }
        });
        cells.map_err(|error| error.locate_in(&text))
    }
}
