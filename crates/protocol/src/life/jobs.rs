//! The job worker's requests and replies.
//!
//! A job never touches a board. If it is about one, the page first asks the board's worker to
//! [`TakeCopy`], and passes the copy on.

use gridplay_life::{Behaviour, Bounds, Fact, NamedFile, Region};
use gridplay_picture::{Camera, Renderer};
use serde::{Deserialize, Serialize};

use super::events::{Revision, Swatch};

/// Asks the board's worker for cells to give to a job.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum TakeCopy {
    Board,
    /// The selected cells, or the whole board if nothing is selected.
    Selection,
    /// The last checkpoint at or before this generation.
    Checkpoint(u64),
    /// All that is needed to find the cells that a seek would show, from this generation on.
    From(u64),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardCopy {
    /// The rule, with any table, and the generation, as an RLE file that has no cells.
    pub header: String,
    /// From [`gridplay_life::Cells::to_bytes`].
    #[serde(with = "serde_bytes")]
    pub cells: Vec<u8>,
    pub revision: Revision,
    pub selection: Option<Region>,
    pub memory_limit: usize,
    /// Where the generations before this copy's come from, if they are wanted and an edit has cut them off.
    pub earlier: Option<Box<Self>>,
}

/// Drops the job for the request with this id. That request then gets no reply.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cancel(pub u32);

/// Asks what the pattern is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Identify(pub BoardCopy);

/// What a pattern is. `revision`, `generation` and `selection` say which cells were identified.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub behaviour: Behaviour,
    /// Whether it had died or settled already, so that `behaviour` may name too late a generation.
    pub already: bool,
    pub name: Option<String>,
    /// The id and the count of every kind of object. `objects` has only the commonest.
    pub census: Vec<(String, u64)>,
    pub facts: Vec<(Fact, String)>,
    pub objects: Vec<Sighting>,
    pub rotor: Option<RotorPicture>,
    pub revision: Revision,
    pub generation: u64,
    pub selection: Option<Region>,
}

/// An oscillator's changing cells and its steady ones, as SVG paths in a square that is `side` wide.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RotorPicture {
    pub rotor: String,
    pub stator: String,
    pub side: u32,
}

/// One kind of object in a census.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub name: String,
    pub count: u64,
    /// One such object as an SVG path, centred in a square that is `side` wide.
    pub outline: String,
    pub side: u32,
    /// Where some of the objects are on the board at `generation`.
    pub places: Vec<Bounds>,
    pub generation: u64,
}

/// Asks for the population at generations from `from` to `to`, as pairs of generation and population.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Survey {
    /// The board at `from`, or at an earlier generation.
    pub copy: BoardCopy,
    pub from: u64,
    pub to: u64,
    /// The population at `to`, which shows how costly the run will be.
    pub last_population: u128,
}

/// Asks for the population at every generation from `from` to `to`, both included.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CountPopulations {
    pub copy: BoardCopy,
    pub from: u64,
    pub to: u64,
}

/// Asks for a looping GIF.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordGif(pub BoardCopy, pub Box<Renderer>, pub Storyboard);

/// What a GIF shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Storyboard {
    /// These frames, in order of generation.
    Frames(Vec<GifShot>),
    /// Frames like this one, `stride` generations apart, from the generation of the copy. With no
    /// `count`, they go on until the picture repeats.
    Run { like: GifShot, stride: u64, count: Option<u16> },
}

/// One frame of a GIF.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct GifShot {
    pub generation: u64,
    pub camera: Camera,
    /// Whether the camera goes with the pattern.
    pub follows: bool,
    /// How long it shows, in hundredths of a second.
    pub hundredths: u16,
    /// An index into the renderer's captions.
    pub caption: Option<usize>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ListCatalogue;

/// An entry of the catalogue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: String,
    pub name: String,
    pub aliases: Vec<String>,
    pub kind: String,
    pub description: String,
    pub discoverer: Option<String>,
    pub apgcode: Option<String>,
    /// Whether it comes with a glider or a Herschel that it can be added without.
    pub has_input: bool,
    /// The cells as an SVG path, centred in a square that is `side` wide.
    pub outline: String,
    pub side: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ListRules;

/// An entry of the gallery of rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleCard {
    /// This and the family name their messages.
    pub id: String,
    pub family: String,
    pub rule: String,
    /// A pattern to start from.
    pub file: String,
    /// A later generation of that pattern, as an SVG path for each colour, in a square that is
    /// `side` wide.
    pub layers: Vec<(Swatch, String)>,
    pub side: u32,
}

/// Asks for a moving picture of the catalogue's entry with this id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Animate(pub String);

/// A card's pattern as it runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Animation {
    /// An SVG path for each generation, in a square of this `side`.
    pub frames: Vec<String>,
    pub side: u32,
}

/// Asks for files that came together to be unzipped, and for their rule tables to be checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SortFiles(pub Vec<NamedFile>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SortedFiles {
    pub patterns: Vec<NamedFile>,
    /// Sound tables, as `.rule` files that are named after them.
    pub tables: Vec<NamedFile>,
    /// For each faulty table: the stem of its file, and the fault.
    pub faults: Vec<(String, String)>,
}

/// Asks for the overview of a pattern file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Describe(#[serde(with = "serde_bytes")] pub Vec<u8>);
