//! Messages about Life. Rules, engines and formats go by the names that the core gives them.

use serde::{Deserialize, Serialize};

use super::{Area, Cell, Picture, Speed, Window};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    /// Changes the universe, as one step of undo.
    Edit(Edit),
    Undo,
    Redo,

    Play,
    /// Also cancels a journey to a generation.
    Pause,
    SetSpeed(Speed),
    /// Play starts over on reaching this generation.
    SetLoop(Option<u64>),
    GoTo(u64),
    /// Counts from where any journey under way would end.
    Advance(u64),
    StepBack,
    SetEngine(String),
    SetMemoryLimit(u32),

    Look(View),
    /// The last picture is on screen, so another may come.
    Drawn,

    /// Takes cells in hand, to be placed later.
    Hold(Source),
    /// Takes part of the universe in hand. It stays where it is until it is placed.
    Lift(Area),
    TurnHeld(Turn),
    Export {
        format: String,
        area: Option<Area>,
    },
    ReportStatus,
    /// The universe as a gzipped file, or `TooLarge` if its cells take more than this many bytes.
    Pack(u32),
    Why(Cell),
    Catalogue,
    Identify(Option<Area>),
    Film(Film),
    /// Cancels `Identify` and `Film`.
    CancelJob,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Edit {
    /// Replaces the universe. A `rule` overrides that of the source.
    Load {
        source: Source,
        rule: Option<String>,
    },
    /// Replaces the universe with the pattern in hand, rule and all.
    LoadHeld,
    /// Puts down the cells in hand, with their top left here.
    Place(Cell),
    Clear,
    /// Goes back to the generation that was loaded, with any edits made there.
    Reset,
    /// A square of this side at the origin, under the present rule.
    Soup {
        side: u32,
        seed: u64,
    },
    SetRule(String),
    Toggle(Cell),
    /// A line of cells. If it `continues` a stroke, the two are undone together.
    Stroke {
        from: Cell,
        to: Cell,
        is_alive: bool,
        continues: bool,
    },
    Delete(Area),
    Fill {
        area: Area,
        seed: u64,
    },
    Turn(Area, Turn),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    File(#[serde(with = "serde_bytes")] Vec<u8>),
    Catalogue(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Turn {
    Clockwise,
    FlipHorizontal,
    FlipVertical,
}

/// What the page wants pictures of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// `None` while out of sight, which suspends play.
    pub window: Option<Window>,
    /// The window is moved to the middle of the pattern before each picture.
    pub follows: bool,
    pub shows_trails: bool,
    pub allows_flashing: bool,
}

/// A looping GIF of the generations from now on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Film {
    pub window: Window,
    pub size: (u16, u16),
    /// Where the top left pixel is in the window, and how far apart pixels are, in samples.
    pub origin: (f32, f32),
    pub pitch: (f32, f32),
    /// How far left each row of samples is drawn of the row above.
    pub shear: f32,
    pub frames: u16,
    pub speed: Speed,
    /// Red, green and blue for each of the 256 shades.
    #[serde(with = "serde_bytes")]
    pub palette: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub enum Event {
    /// Comes before each reply that it bears on, and with each picture.
    Status(Status),
    Picture(Picture),
    About(About),
    Notice(String),
    /// Play had to stop.
    Halt(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub generation: u64,
    pub population: u128,
    pub bounds: Option<Area>,
    pub rule: String,
    /// The rule's bounded grid and the shape of its cells, so that drawing needs no parser.
    pub grid: Option<Area>,
    pub is_hexagonal: bool,
    /// The engine at work, which under `auto` is its present choice.
    pub engine: String,
    pub memory: u32,
    pub activity: Activity,
    /// Whether no generation will differ from this one.
    pub is_still: bool,
    /// Whether pictures are being held back because they would flash.
    pub is_calmed: bool,
    /// The generation of the last edit, and the furthest reached since.
    pub timeline: (u64, u64),
    pub can_undo: bool,
    pub can_redo: bool,
    /// Goes up with each edit, undo and redo.
    pub revision: u32,
    /// How far an `Identify` or a `Film` has come, in hundredths.
    pub job_progress: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    #[default]
    Paused,
    Playing,
    Seeking {
        from: u64,
        to: u64,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub name: Option<String>,
    pub author: Option<String>,
    pub comments: String,
}

/// The cells in hand, with their top left at the origin.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Held {
    pub size: (u64, u64),
    pub picture: Picture,
    /// Where they were, if they were lifted.
    pub lifted_from: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Why {
    pub cell: Cell,
    pub is_alive: bool,
    pub sentence: String,
    pub neighbours: Vec<(Cell, bool)>,
}

/// An entry of the catalogue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: String,
    pub name: String,
    pub kind: String,
    pub description: String,
    pub discoverer: Option<String>,
    /// The cells as an SVG path, and the side of the square that they are centred in.
    pub outline: String,
    pub side: u32,
}
