//! Patterns on their way in from the page, and out as files and descriptions.

use gridplay_life::{
    Bounds, Cells, FILE_SIZE_LIMIT, Format, Pattern, Point, RunError, ViewerScript, catalogue,
};
use gridplay_protocol::Error;
use gridplay_protocol::life::{About, Script, Source};

use super::board::Board;
use super::script;

/// A file's text takes up to six times the memory of its cells, and all must fit in wasm's 4 GiB.
const MAX_EXPORT_CELL_BYTES: usize = 192 << 20;
/// A bit for each cell, and as much again for the tree that holds them.
const SOUP_CELLS_PER_BYTE: u128 = 4;
const MAX_COMMENT_CHARACTERS: usize = 20_000;
const MAX_NAME_CHARACTERS: usize = 200;
const MAX_QUOTED_CHARACTERS: usize = 60;

pub struct Opened {
    pub pattern: Pattern,
    pub notices: Vec<String>,
    pub script: Script,
}

/// The pattern that `source` names, with its script and any notices about it.
pub fn read(source: &Source, board: &Board) -> Result<Opened, Error> {
    let under_present_rule = |cells| {
        let mut pattern = Pattern::from(cells);
        pattern.set_rule(board.universe().rule());
        pattern
    };
    let pattern = match *source {
        Source::File(ref bytes) => {
            let mut reading = Pattern::read_within(bytes, board.memory_limit())?;
            let script = script::read(&reading.pattern, &mut reading.notices);
            return Ok(Opened { pattern: reading.pattern, notices: reading.notices, script });
        }
        Source::Catalogue(ref name) => {
            let missing =
                || Error::NotInCatalogue(name.chars().take(MAX_QUOTED_CHARACTERS).collect());
            catalogue::find(name).ok_or_else(missing)?.pattern()
        }
        Source::Soup { side, seed } => {
            let (first, last) = (-i64::from(side / 2), i64::from(side.saturating_sub(1) / 2));
            let square = Bounds::spanning(Point::new(first, first), Point::new(last, last));
            under_present_rule(soup(square, seed, board.memory_limit())?)
        }
        Source::Empty => under_present_rule(Cells::default()),
    };
    Ok(Opened { pattern, notices: Vec::new(), script: Script::default() })
}

/// Refuses before it allocates, since a wasm's memory never shrinks again.
pub fn soup(area: Bounds, seed: u64, memory_limit: usize) -> Result<Cells, RunError> {
    let cells = u128::from(area.width()) * u128::from(area.height());
    if cells / SOUP_CELLS_PER_BYTE > memory_limit as u128 {
        return Err(RunError::OutOfMemory(memory_limit));
    }
    Cells::soup(area, seed)
}

pub fn write(pattern: &Pattern, format: Format) -> Result<String, Error> {
    if pattern.cells.memory() > MAX_EXPORT_CELL_BYTES {
        return Err(Error::TooLargeToExport);
    }
    Ok(pattern.write(format)?)
}

/// A gzipped file that holds all of `pattern`, unless that would be too large to open again.
pub fn pack(pattern: &Pattern) -> Option<Vec<u8>> {
    let bytes = pattern.pack();
    (bytes.len() <= FILE_SIZE_LIMIT).then_some(bytes)
}

pub fn about(pattern: &Pattern) -> About {
    let short = |text: &Option<String>| {
        text.as_ref().map(|text| text.chars().take(MAX_NAME_CHARACTERS).collect())
    };
    let lines = pattern.comments.iter().filter(|line| !ViewerScript::is_anchor(line));
    let comments = lines.flat_map(|line| line.chars().chain(['\n']));
    About {
        name: short(&pattern.name),
        author: short(&pattern.author),
        comments: comments.take(MAX_COMMENT_CHARACTERS).collect(),
    }
}
