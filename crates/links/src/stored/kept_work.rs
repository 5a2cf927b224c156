//! The file that "Save all" writes. It is JSON, and each entry is a header with its files added in
//! base64url.

use std::collections::BTreeMap;
use std::rc::Rc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use crate::stored::record::RecordError;
use crate::stored::saved::{Files, Header, SavedGame, VERSION, parse};

const FORMAT: &str = "gridplay-kept-work";

/// What a file of kept work holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptWork {
    /// The saved games of both kinds.
    pub games: Vec<SavedGame>,
    /// The text of a [`Progress`](crate::Progress), by the name of its course.
    pub progress: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    #[serde(default)]
    progress: BTreeMap<String, String>,
    entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    header: Header,
    cells: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    reset_point: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    shortcut: String,
}

impl KeptWork {
    /// Whether `bytes` begin as a file of kept work does.
    pub fn is_file(bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
        start.trim_start_matches('\u{FEFF}').trim_start().starts_with('{') && start.contains(FORMAT)
    }

    /// The bytes of the file.
    pub fn write(self) -> Vec<u8> {
        let encode = |file: Rc<[u8]>| BASE64_URL_SAFE_NO_PAD.encode(file);
        let entry = |SavedGame { header, files }| Entry {
            header,
            cells: encode(files.start),
            reset_point: encode(files.reset_point),
            shortcut: encode(files.shortcut),
        };
        let (entries, progress) = (self.games.into_iter().map(entry).collect(), self.progress);
        let file = File { format: FORMAT.to_owned(), version: VERSION, progress, entries };
        serde_json::to_vec(&file).unwrap_or_default()
    }

    /// Reads what [`write`](Self::write) wrote, in this release or any before.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        let text = str::from_utf8(bytes).or(Err(RecordError::Damaged))?;
        let File { progress, entries, .. } = parse(text.trim_start_matches('\u{FEFF}'))?;
        let decode =
            |text| BASE64_URL_SAFE_NO_PAD.decode(text).map(Rc::from).or(Err(RecordError::Damaged));
        let game = |Entry { header, cells, reset_point, shortcut }| {
            let (start, reset_point) = (decode(cells)?, decode(reset_point)?);
            Ok(SavedGame {
                header,
                files: Files { start, reset_point, shortcut: decode(shortcut)? },
            })
        };
        Ok(Self { games: entries.into_iter().map(game).collect::<Result<_, _>>()?, progress })
    }
}
