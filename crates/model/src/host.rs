//! The configuration, effects and events that pass between a game and its host.

use gridplay_links::{Address, Query, Settings};
use gridplay_protocol::{Error, Event, RequestId, SessionId, WorkerKind};

use crate::life::recording::{Look, LookRequest};
use crate::scene::{Scene, Vec2};
use crate::scripting::{Call, CallId, Markup, Notification, Value};
use crate::storage::{Slot, StorageEvent, StorageRequest};

/// What a host lets a game do. A game never asks which host it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub stores_work: bool,
    /// The game gets keys, the wheel and swipes without having to be clicked first.
    pub takes_input: bool,
    /// The game is the full page: it has tools and set-up controls, and a caption that floats over
    /// the canvas.
    pub is_full_page: bool,
    /// The game may fetch a pattern from an address. The page may not, because a link could then
    /// report its visitor to a third party.
    pub may_fetch: bool,
    /// The game's options may hide its controls, and limit what a reader does.
    pub may_hide_controls: bool,

    /// With no options, the game shows an example pattern instead of an empty board.
    pub shows_welcome: bool,
    /// The game shows a link to the full page.
    pub links_to_page: bool,
    /// Learn asks who is learning.
    pub has_learners: bool,
}

impl Capabilities {
    pub const PAGE: Self = Self {
        stores_work: true,
        takes_input: true,
        is_full_page: true,
        may_fetch: false,
        may_hide_controls: false,

        shows_welcome: true,
        links_to_page: false,
        has_learners: false,
    };

    /// In an element or an iframe on someone else's page.
    pub const FIGURE: Self = Self {
        stores_work: false,
        takes_input: false,
        is_full_page: false,
        may_fetch: true,
        may_hide_controls: true,

        shows_welcome: false,
        links_to_page: true,
        has_learners: false,
    };

    /// A board in a lesson. The learner's progress is stored, but the cells are not.
    pub const LESSON: Self =
        Self { may_fetch: false, links_to_page: false, has_learners: true, ..Self::FIGURE };
}

/// The location of Gridplay's own files. For a figure, it differs from the document's location.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The address of the full page, or empty if there is none. A link is this address plus a
    /// route.
    pub page: String,
    /// Ends with a slash.
    pub folder: String,
    /// The language, if a link, the menu or a figure's page has asked for it.
    pub language: Option<&'static str>,
}

impl Site {
    /// A link that opens in its reader's own language.
    pub fn link(&self, address: impl Into<Address>) -> String {
        format!("{}{}", self.page, address.into())
    }

    /// A link that opens in the language that was asked for here, and not in that of the browser.
    pub fn link_in_language(&self, address: impl Into<Address>) -> String {
        let mut address = address.into();
        self.language.iter().for_each(|tag| address.query.push("lang", tag));
        self.link(address)
    }

    /// The address of the example article, which the single file does not have beside it.
    pub fn article(&self) -> Option<String> {
        self.single_file().map(|_| format!("{}example.html", self.folder))
    }

    /// The address of the single-file app, or `None` if that file is what is running.
    pub(crate) fn single_file(&self) -> Option<String> {
        let address = format!("{}gridplay.html", self.folder);
        (address != self.page && !self.page.starts_with("file:")).then_some(address)
    }
}

#[derive(Clone, Debug)]
pub struct Config {
    pub capabilities: Capabilities,
    pub site: Site,
    pub session: SessionId,
    /// The seed of the game's random choices.
    pub seed: u64,
    pub device: Device,
    pub environment: Environment,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Device {
    /// The device's memory, which only some browsers report.
    pub memory_gib: Option<f64>,
    /// Whether a finger is its main pointer.
    pub is_touch: bool,
    /// How many threads it can run at once.
    pub cores: u8,
    /// How far its clock is ahead of UTC.
    pub utc_offset_minutes: i16,
}

/// The conditions that a game is seen in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Environment {
    /// A game that is out of sight keeps its state and does no work.
    pub is_in_sight: bool,
    pub is_dark: bool,
    /// A counter that changes whenever the host page changes the figure's colours.
    pub colours: u32,
    pub prefers_reduced_motion: bool,
    pub pixel_ratio: f64,
    /// A figure has the defaults.
    pub settings: Settings,
}

/// What is being copied to the clipboard, so that the result reaches the part that requested the
/// copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipboardUse {
    Cells,
    Post,
    Link,
    Offer,
}

/// Something for the host to do. If the host answers with a [`HostEvent`], the comment names the
/// event.
#[derive(Debug, derive_more::From)]
pub enum Effect {
    /// Send these bytes to that worker. A job worker is started when it is first posted to.
    Post(WorkerKind, Vec<u8>),
    /// Ends that job worker at once, and frees its memory.
    Dismiss(WorkerKind),
    /// Replaces any earlier timer. `Timer` follows after this many milliseconds, or never for
    /// `None`.
    SetTimer(Option<f64>),
    /// `Fetched`
    Fetch {
        id: u32,
        address: String,
    },
    /// `Look`
    ReadLook(LookRequest),
    /// `Frame`
    RequestFrame,
    Paint(Box<Scene>),
    FocusCanvas,
    /// Give the wheel, swipes and keys back to the host page.
    BlurCanvas,
    #[from]
    Page(PageEffect),
    #[from]
    Element(ElementEffect),
}

/// An effect that only the full page carries out. A [`PageEvent`] may answer it.
#[derive(Debug)]
pub enum PageEffect {
    /// `Storage`, in the order of the requests.
    Storage(Box<StorageRequest>),
    /// `TextRead`, in the order of the requests.
    ReadText(Slot<'static>),
    /// `TextRefused`, if the browser will not keep it.
    WriteText(Slot<'static>, String),
    /// Puts this fragment in the address bar. `Open` follows.
    Navigate(String),
    /// `ClipboardWritten`
    WriteClipboard(ClipboardUse, String),
    /// `ClipboardRead`
    ReadClipboard,
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// Paint this scene, and save it as a PNG.
    DownloadScene {
        name: String,
        scene: Box<Scene>,
    },
    /// Whether the browser is to ask before the page is left, since work would be lost.
    GuardExit(bool),
}

/// An effect that only a custom element carries out.
#[derive(Debug)]
pub enum ElementEffect {
    /// Resolve or reject a script's promise.
    Answer(CallId, Result<Value, String>),
    Notify(Notification, Value),
}

/// Something that the host tells a game, which no person asked for directly.
#[derive(Clone, Debug)]
pub enum HostEvent {
    /// The options of the address or the element, at first and whenever they may have changed.
    Open(Query),
    Environment(Environment),
    Worker(WorkerKind, WorkerEvent),
    Timer,
    Fetched {
        id: u32,
        result: Result<Vec<u8>, String>,
    },
    Look(Look),
    /// It is time to paint. The value is the canvas's size in CSS pixels, or `None` if the canvas
    /// is hidden.
    Frame(Option<Vec2>),
    Page(PageEvent),
    Element(ElementEvent),
}

/// An event that only the full page sends.
#[derive(Clone, Debug)]
pub enum PageEvent {
    /// The page is about to be closed.
    Leaving,
    Storage(Box<StorageEvent>),
    TextRead(Slot<'static>, Option<String>),
    TextRefused(Slot<'static>),
    ClipboardWritten {
        what: ClipboardUse,
        has_worked: bool,
    },
    /// `None` if the browser refused.
    ClipboardRead(Option<String>),
}

/// An event that only a custom element sends.
#[derive(Clone, Debug)]
pub enum ElementEvent {
    Markup(Markup),
    Call(Call),
}

#[derive(Clone, Debug)]
pub enum WorkerEvent {
    Message(Event),
    /// A new worker has replaced a dead one, and knows nothing of the session. `culprit` is the
    /// request of this session that the dead worker was carrying out.
    Restarted {
        culprit: Option<RequestId>,
    },
    /// There is no worker, and none is on its way.
    Unavailable(Error),
}
