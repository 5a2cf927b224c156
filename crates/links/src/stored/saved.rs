//! Work kept in the browser's database.
//!
//! A saved game is a JSON [`Header`] and its [`Files`], which are stored apart so that a list need
//! not read them.

use std::rc::Rc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::EnumString;
use xxhash_rust::xxh3::Xxh3;

use crate::link::query::Query;
use crate::link::route::GameKind;
use crate::stored::record::{Record, RecordError};

/// The version of a header, and of a file of kept work. Version 2 only adds fields.
pub(crate) const VERSION: u32 = 2;

/// One kept game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// All but its cells.
    pub header: Header,
    /// Its cells.
    pub files: Files,
}

/// The gzipped pattern files of a Life board. Tic-tac-toe has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    /// The cells as they were last edited or opened. The header's options say how far they have run.
    pub start: Rc<[u8]>,
    /// What Reset returns to. It is empty if that is the start.
    pub reset_point: Rc<[u8]>,
    /// A later generation, which saves running from the start. It may be empty.
    pub shortcut: Rc<[u8]>,
}

/// What a list shows of a saved game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// Which game it is.
    pub game: GameKind,
    /// How it came to be kept.
    pub kind: SaveKind,
    /// What to call it.
    pub name: String,
    /// When it was last changed, in milliseconds since 1970.
    pub time: u64,
    /// A few words that tell it from others of its name.
    pub detail: String,
    /// Rows of shades from `0` to `3`, parted by `/`. It is empty until one has been made.
    pub thumbnail: String,
    /// Whether it has been edited by hand.
    pub is_drawing: bool,
    /// Whether it is a board with nothing on it, which a list leaves out.
    #[serde(default)]
    pub is_blank: bool,
    /// A name that all the versions of one drawing share. It may be empty.
    #[serde(default)]
    pub family: String,
    /// For a named copy: the key of the unnamed entry that has the same cells. It may be empty.
    #[serde(default)]
    pub twin: String,
    /// The query of a link to it, without the cells.
    pub options: String,
}

/// How a game came to be kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum SaveKind {
    /// The visitor's own work, the latest of which the page opens on.
    #[default]
    Own,
    /// Someone's link, which has been played but not drawn on.
    Link,
    /// Given a name, and never overwritten.
    Named,
    /// No game, but a rule table that was given. Its `.rule` file is in place of the start.
    Table,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

#[derive(Serialize)]
struct Versioned<'a> {
    version: u32,
    #[serde(flatten)]
    header: &'a Header,
}

/// Reads JSON of any version up to ours. A later version may have any other fields.
pub(crate) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, RecordError> {
    match serde_json::from_str(json) {
        Ok(Version { version: 1..=VERSION }) => {
            serde_json::from_str(json).or(Err(RecordError::Damaged))
        }
        Ok(Version { version: 0 }) | Err(_) => Err(RecordError::Damaged),
        Ok(_) => Err(RecordError::Newer),
    }
}

impl Header {
    /// Reads what [`to_json`](Self::to_json) wrote, in this release or any before.
    pub fn parse(json: &str) -> Result<Self, RecordError> {
        parse(json)
    }

    /// The header as it is stored.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&Versioned { version: VERSION, header: self }).unwrap_or_default()
    }

    /// The family of the entry that has this header and `key`. One with none is a family by itself.
    pub fn family_or<'a>(&'a self, key: &'a str) -> &'a str {
        if self.family.is_empty() { key } else { &self.family }
    }

    /// The key of a named copy, which depends on its cells, its name and its options.
    pub fn named_key(&self) -> String {
        key_of([&self.twin, &self.name, &self.options].map(String::as_bytes))
    }
}

impl SavedGame {
    /// Converts a record from local storage. Cells that cannot be decoded stay in the options as
    /// they are.
    pub fn from_record(
        game: GameKind,
        kind: SaveKind,
        Record { time, name, query }: Record,
    ) -> Self {
        let cells = query.get("s").and_then(|text| BASE64_URL_SAFE_NO_PAD.decode(text).ok());
        let options = if cells.is_some() { query.without(&["s"]) } else { query }.to_string();
        // A record does not say whether it is a drawing, so protect it as one.
        let is_drawing = game == GameKind::Life;
        let header = Header { game, kind, name, time, is_drawing, options, ..Header::default() };
        Self {
            header,
            files: Files { start: cells.unwrap_or_default().into(), ..Files::default() },
        }
    }

    /// The entry that keeps the `.rule` file of the table called `name`.
    pub fn of_table(name: &str, file: &[u8], time: u64) -> Self {
        let header =
            Header { kind: SaveKind::Table, name: name.to_owned(), time, ..Header::default() };
        Self { header, files: Files { start: file.into(), ..Files::default() } }
    }

    /// The key of a table depends only on its name, so that a corrected one replaces it.
    pub fn key_of_table(name: &str) -> String {
        format!("gridplay/table/{}", name.to_ascii_lowercase())
    }

    /// The options that open it.
    pub fn query(&self) -> Query {
        let mut query = Query::parse(&self.header.options);
        if !self.files.start.is_empty() {
            query.push("s", &BASE64_URL_SAFE_NO_PAD.encode(&self.files.start));
        }
        query
    }

    /// A key that depends only on what the game holds, so that the same work is never kept twice.
    /// How far a Life board has run is no part of it.
    pub fn key(&self) -> String {
        if self.header.kind == SaveKind::Table {
            return Self::key_of_table(&self.header.name);
        }
        let Files { start, reset_point, .. } = &self.files;
        key_of(if start.is_empty() {
            [self.header.options.as_bytes(), &[]]
        } else {
            [start, reset_point]
        })
    }
}

fn key_of<const N: usize>(parts: [&[u8]; N]) -> String {
    let mut hash = Xxh3::new();
    for part in parts {
        hash.update(&(part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    format!("gridplay/{:032x}", hash.digest128())
}
