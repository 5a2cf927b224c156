//! Patterns on their way to the page: as files, as descriptions and as catalogue cards.

use gridplay_life::{Format, Pattern, catalogue};

use crate::Failure;
use crate::protocol::Answer;
use crate::protocol::life::{About, Card};

/// A file's text takes up to six times the memory of its cells, and all must fit in wasm's 4 GiB.
const LARGEST_EXPORT: usize = 192 << 20;
const MOST_COMMENT_CHARACTERS: usize = 20_000;
const MOST_NAME_CHARACTERS: usize = 200;

/// The text of a file, and a notice if the format leaves something out.
#[inline(never)]
pub fn export(pattern: &Pattern, format: &str) -> Result<(String, Option<String>), Failure> {
    let format = Format::named(format).ok_or("there is no such format")?;
    if pattern.cells.memory() > LARGEST_EXPORT {
        return Err("these cells take more than 192 MiB, too much for one file; select a part and save that".into());
    }
    Ok((pattern.write(format)?, format.omissions(pattern)))
}

/// A gzipped file that holds all of `pattern`, for links and storage.
pub fn pack(pattern: &Pattern, most_memory: usize) -> Result<Answer, Failure> {
    let memory = pattern.cells.memory();
    if memory > most_memory {
        return Ok(Answer::TooLarge);
    }
    // Random cells take about a byte for every two. Far more cells than that means repetition.
    let repeats = pattern.cells.population() > 4 * memory as u128;
    Ok(Answer::File(pattern.write_gzip(if repeats { Format::Macrocell } else { Format::Rle })?))
}

pub fn about(pattern: &Pattern) -> About {
    let short = |text: &Option<String>| {
        text.as_ref().map(|text| text.chars().take(MOST_NAME_CHARACTERS).collect())
    };
    let comments = pattern.comments.iter().flat_map(|line| line.chars().chain(['\n']));
    About {
        name: short(&pattern.name),
        author: short(&pattern.author),
        comments: comments.take(MOST_COMMENT_CHARACTERS).collect(),
    }
}

#[inline(never)]
pub fn cards() -> Vec<Card> {
    let card = |entry: &catalogue::Entry| {
        let cells = entry.pattern().cells;
        let bounds = cells.bounds()?;
        let side = bounds.width().max(bounds.height()).max(6) + 2;
        let margin = |length: u64, first: i64| (side - length) as i64 / 2 - first;
        let (dx, dy) = (
            margin(bounds.width(), bounds.top_left().x),
            margin(bounds.height(), bounds.top_left().y),
        );
        Some(Card {
            id: entry.id().to_owned(),
            name: entry.name().to_owned(),
            kind: entry.kind(),
            description: entry.description().to_owned(),
            discoverer: entry.discoverer().map(str::to_owned),
            outline: cells
                .to_points()
                .iter()
                .map(|cell| format!("M{} {}h1v1h-1z", cell.x + dx, cell.y + dy))
                .collect(),
            side: side as u32,
        })
    };
    catalogue::entries().iter().filter_map(card).collect()
}
