//! What the page asks of the board's worker.
//!
//! The worker owns the selection and any floating cells, as well as the board. A request therefore
//! acts on the selection as it is when the request arrives, never on a rectangle that is out of date.

use gridplay_life::{Bounds, EngineKind, Format, NamedFile, Point, Region, Soup, Viewport};
use serde::{Deserialize, Serialize};

use super::events::About;
use super::hand::Landing;
use super::rule_switch::RuleSwitch;
use super::start::BoardFiles;
use crate::message::SessionId;
use crate::speed::Speed;

/// A change to the cells or the rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Replaces the board. A `rule` overrides that of the source, and a `comment` is added to its own.
    Load {
        source: Source,
        rule: Option<String>,
        comment: Option<String>,
    },
    /// Goes back to the generation that was loaded. Edits that were made at that generation are kept,
    /// except for [`Edit::ToggleRect`].
    Reset,
    /// A rule that would lose states is refused the first time. Sending it again confirms it.
    SetRule(String),
    /// As `SetRule`, but a rule that names no grid takes the present one.
    SetRuleOnGrid(String),
    /// As `SetRule`, for a script, which cannot be asked whether it is sure.
    ImposeRule(String),
    SwitchRule(RuleSwitch),
    /// Gives a cell this state, or empties it if it has that already.
    Toggle(Point, u8),
    /// A line of cells. If it `continues` a stroke, the two are undone together. It is cut off at
    /// the edge of `within`.
    Stroke {
        from: Point,
        to: Point,
        state: u8,
        continues: bool,
        within: Option<Bounds>,
    },
    /// Gives each of these cells its state.
    SetPoints(Vec<(Point, u8)>),
    /// Takes back the stroke under way, and leaves no step of undo.
    CancelStroke,
    /// Gives each cell of a small region this state.
    Paint(Region, u8),
    /// Gives `state` to the area of one state round `cell`, if that area ends inside `view`.
    Flood {
        cell: Point,
        state: u8,
        view: Bounds,
    },
    /// Deletes the cells in hand, or else the selected ones.
    Delete,
    Selected(Change),
    /// Puts down the cells in hand.
    Place(Landing),
    /// Drops the floating cells. If they were lifted, they go back where they were.
    CancelFloat,
    /// Adds the cells of a file, with the top left of their bounds at `corner`.
    Add {
        #[serde(with = "serde_bytes")]
        file: Vec<u8>,
        corner: Point,
    },
    Erase(Bounds),
    /// Removes the cells that began in `home`, or restores them. By now they have moved to `at`.
    ToggleRect {
        home: Bounds,
        at: Bounds,
    },
    /// Puts a label on a cell, in place of any that is there. An empty text only removes that.
    Label {
        cell: Point,
        text: String,
        zoom: u8,
    },
    /// Makes the present generation the start, and calls it 0.
    ZeroGeneration,
    Undo,
    Redo,
}

/// An edit whose changes to the cells are to be reported, in an [`Event::Changed`](super::Event::Changed).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TracedEdit(pub Edit);

/// What to do with the selection. A number is a state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Fill(u8),
    FillAtRandom {
        seed: u64,
    },
    /// Empties the live cells, and gives the others this state.
    Invert(u8),
    /// Gives the live cells this state.
    Recolour(u8),
    ClearOutside,
}

/// Makes a rule table known to later requests.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AddTable(pub NamedFile);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    File(#[serde(with = "serde_bytes")] Vec<u8>),
    /// A file whose name is the pattern's, if that has none.
    Named(NamedFile),
    /// Text that keeps the present rule if it names none.
    Pasted(String),
    /// A board that was kept, or that a dead worker had.
    Board(Box<BoardFiles>),
    Catalogue(String),
    /// An entry of the catalogue, without the glider or Herschel that is sent into it.
    Part(String),
    /// Under the present rule.
    Soup(Soup),
    HashSoup(gridplay_life::HashSoup),
    /// No cells, under the present rule.
    Empty,
}

impl Source {
    /// The contents, if this is a file or a text.
    pub fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::File(bytes) | Self::Named(NamedFile { bytes, .. }) => Some(bytes),
            Self::Pasted(text) => Some(text.as_bytes()),
            Self::Board(_)
            | Self::Catalogue(_)
            | Self::Part(_)
            | Self::Soup(_)
            | Self::HashSoup(_)
            | Self::Empty => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Select {
    Nothing,
    All,
    Within(Region),
    /// The object that this cell belongs to, together with `besides`.
    Object {
        cell: Point,
        besides: Option<Region>,
    },
    /// The smallest rectangle that holds the selected cells.
    Shrink,
}

/// Asks for the cells in hand as RLE, or else for the selection, or else for the whole board.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CopyCells {
    /// Also deletes them, at the same generation. It never deletes the whole board.
    pub cuts: bool,
}

/// Goes to another generation. The reply comes on arrival.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Seek {
    To(u64),
    /// Like `To`, but it can also reach a generation before the last edit, by dropping the edit and
    /// running from the start.
    Replay(u64),
    /// Plays there at the present speed, whatever the schedule.
    Play(u64),
    /// Goes this many generations on. If a seek is under way, they are added to its target.
    Forward(u64),
    Back(u64),
}

/// Like a [`Seek`], it acts on every board that is in sync with this one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Transport {
    Play,
    /// Also cancels a seek.
    Pause,
    SetSpeed(Speed),
    SetSchedule(Schedule),
}

/// Keeps this board at the same generation as another, or with `None`, stops that. The board takes the
/// other's generation, speed and schedule.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SyncWith(pub Option<Partner>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Partner {
    pub session: SessionId,
    /// Whether each picture is to come with its differences from the partner's board.
    pub is_compared: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Control {
    SetEngine(EngineKind),
    /// The limit is shared by all of the worker's sessions.
    SetMemoryLimit {
        bytes: u32,
    },
    /// From now on, a drawing that the board leaves is held until it has been packed.
    KeepDrawings,
    /// The `.rule` files that the browser keeps. Each is compiled when a rule first names it.
    SetKeptTables(Vec<NamedFile>),
    /// Makes one step of undo from the opening of a pattern and the play that its script starts.
    JoinPlayToLastStep,
    ReportStatus,
}

/// What play does on reaching certain generations.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    /// Play returns to the start here. It is ignored unless it is later than the start.
    pub loop_at: Option<u64>,
    /// Play pauses here.
    pub stop_at: Option<u64>,
    /// Play pauses at the generation in which the last cell dies.
    pub stops_at_death: bool,
    pub holds: Vec<Hold>,
}

/// Play waits at a generation, and then goes on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hold {
    pub generation: u64,
    pub milliseconds: u32,
}

/// Asks for the population of a region.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Count(pub Region);

/// Asks for the cells of a rectangle as RLE.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ReadCells(pub Bounds);

/// Asks for the cells of a rectangle, or of the whole board, with their states. They come row by row.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ReadPoints(pub Option<Bounds>);

/// Controls the pictures that the worker sends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Show {
    View(View),
    /// The last picture is on screen, so another may come.
    Ack,
}

/// What the page wants pictures of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// `None` until the canvas has a size.
    pub viewport: Option<Viewport>,
    /// Play and pictures wait until this board, or one that is in sync with it, is in sight.
    pub is_in_sight: bool,
    /// The viewport moves to the middle of the pattern whenever the generation has changed.
    pub follows: bool,
    pub shows_trails: bool,
    /// Leaves out the trails, and colours the newborn only after a single step.
    pub is_at_rest: bool,
    pub allows_flashing: bool,
}

/// Asks for a picture of the present generation, apart from those that the canvas gets.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Render(pub Viewport);

/// Asks what happens to this cell next, and why.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Explain(pub Point);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Export {
    pub format: Format,
    pub selection_only: bool,
}

/// Asks what happens next to each cell of a small rectangle, row by row.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Examine(pub Bounds);

/// Gives the pattern another name, author and comments.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Annotate(pub About);
