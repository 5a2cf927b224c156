//! The work that the browser keeps, as either game sees it.

mod row;
mod storage;

use std::rc::Rc;

use gridplay_links::{Query, RecordError, SavedGame};
pub use row::Row;
pub use storage::{Entry, Imported, Resumed, StorageError, StorageEvent, StorageRequest};

use crate::context::Context;
use crate::host::Effect;

#[derive(Clone, Debug)]
pub enum Action {
    /// Whether the list is on screen, and so is to be kept up to date.
    Watch(bool),
    Open {
        key: String,
    },
    Rename {
        key: String,
        name: String,
    },
    Delete {
        keys: Vec<String>,
    },
    Export,
    /// A file that a person chose, or why it could not be read.
    Import(Result<Vec<u8>, String>),
}

/// Options to open a game with.
pub(crate) struct Opening {
    pub query: Query,
    /// `None` for a link.
    pub kept: Option<Kept>,
}

/// What is known of work that comes from storage.
#[derive(Clone, Copy)]
pub struct Kept {
    pub is_drawing: bool,
}

#[derive(Default)]
pub(crate) struct Library {
    /// The link that the game was last asked to open.
    link: Option<Query>,
    rows: Rc<[Row]>,
    is_watched: bool,
    /// Why the last write failed, and whether anything has been lost to that.
    error: Option<StorageError>,
    has_unkept_work: bool,
    writes_in_flight: u32,
}

impl StorageError {
    fn message(self) -> &'static str {
        match self {
            Self::Blocked => {
                "This browser does not let the page keep your work. Save a link or a file before you leave."
            }
            Self::Full => {
                "The browser’s storage is full, so this was not kept. Delete something saved, or save a link or a file."
            }
        }
    }
}

impl Opening {
    fn of(work: &SavedGame) -> Self {
        Self { query: work.query(), kept: Some(Kept { is_drawing: work.header.is_drawing }) }
    }
}

impl Library {
    pub fn rows(&self) -> Rc<[Row]> {
        Rc::clone(&self.rows)
    }

    /// Why work is not being kept.
    pub fn warning(&self) -> Option<&'static str> {
        self.error.map(StorageError::message)
    }

    /// Whether the last work that was given to be kept is not, or not yet, in storage.
    pub fn is_behind(&self) -> bool {
        self.has_unkept_work || self.writes_in_flight > 0
    }

    pub fn is_on(&self, link: &Query) -> bool {
        self.link.as_ref() == Some(link)
    }

    /// What to open for `link`. If that has to be looked up, [`on_event`](Self::on_event) gives it.
    pub fn resume<A: 'static>(&mut self, link: Query, cx: &mut Context<A>) -> Option<Opening> {
        self.link = Some(link.clone());
        if !cx.capabilities.stores_work {
            return Some(Opening { query: link, kept: None });
        }
        request(StorageRequest::Resume { link }, cx);
        None
    }

    pub fn keep<A: 'static>(&mut self, work: SavedGame, cx: &mut Context<A>) {
        self.writes_in_flight += u32::from(cx.capabilities.stores_work);
        request(StorageRequest::Keep(work), cx);
    }

    pub fn handle<A: 'static>(&mut self, action: Action, cx: &mut Context<A>) {
        let storage_request = match action {
            Action::Watch(is_watched) => {
                self.is_watched = is_watched;
                return self.refresh(cx);
            }
            Action::Rename { name, .. } if name.trim().is_empty() => return,
            Action::Rename { key, name } => {
                StorageRequest::Rename { key, name: name.trim().to_owned() }
            }
            Action::Open { key } => StorageRequest::Switch { key },
            Action::Delete { keys } => StorageRequest::Delete { keys },
            Action::Export => StorageRequest::Export,
            Action::Import(Ok(file)) => StorageRequest::Import(file),
            Action::Import(Err(failure)) => return cx.notices.fail(&failure),
        };
        cx.notices.clear();
        request(storage_request, cx);
    }

    fn refresh<A: 'static>(&self, cx: &mut Context<A>) {
        if self.is_watched {
            request(StorageRequest::List, cx);
        }
    }

    pub fn on_event<A: 'static>(
        &mut self,
        event: StorageEvent,
        cx: &mut Context<A>,
    ) -> Option<Opening> {
        match event {
            StorageEvent::Resumed { link, resumed } if self.is_on(&link) => {
                self.error = resumed.is_blocked.then_some(StorageError::Blocked);
                self.has_unkept_work = false;
                if resumed.work.is_some() && !link.is_empty() {
                    cx.notices.remark("This is the board as you left it, not as the link has it.");
                } else if resumed.work.is_none() && link.is_empty() && resumed.has_entries {
                    cx.notices.remark("Your earlier work is listed under Share.");
                }
                if let Some(error) = resumed.unreadable {
                    cx.notices.remark(match error {
                        RecordError::Newer => "Some saved work is from a newer version of Gridplay. It has been left as it is.",
                        RecordError::Damaged => "Some saved work is damaged and cannot be opened. It has been left as it is.",
                    });
                }
                return Some(resumed.work.as_ref().map_or(Opening { query: link, kept: None }, Opening::of));
            }
            StorageEvent::Resumed { .. } | StorageEvent::Read { .. } => {}
            StorageEvent::Switched(Some(work)) => return Some(Opening::of(&work)),
            StorageEvent::Switched(None) => cx.notices.fail("That is no longer kept in this browser."),
            StorageEvent::Kept(result) => {
                self.writes_in_flight = self.writes_in_flight.saturating_sub(1);
                self.error = result.err();
                self.has_unkept_work = result.is_err();
            }
            StorageEvent::Saved { name } => cx.notices.remark(&format!("Saved as “{name}”.")),
            StorageEvent::Listed(entries) => self.rows = row::rows_of(&entries).into(),
            StorageEvent::Exported { file, left_out } => {
                cx.effect(Effect::Download { name: "gridplay-work.json".to_owned(), bytes: file });
                if left_out > 0 {
                    cx.notices.remark("What is damaged or from a newer version is not in the file.");
                }
            }
            StorageEvent::Imported(Ok(Imported { added, already_here })) => {
                let rest = if already_here > 0 { format!(" Already here: {already_here}.") } else { String::new() };
                cx.notices.remark(&format!("Added to the list: {added}.{rest}"));
            }
            StorageEvent::Imported(Err(error)) => cx.notices.fail(match error {
                RecordError::Newer => "That file is from a newer version of Gridplay. Reload the page to get it.",
                RecordError::Damaged => "That is not a file that “Save all” made, or it is cut short or damaged. Nothing was added.",
            }),
            StorageEvent::Failed(error) => cx.notices.fail(error.message()),
            StorageEvent::Changed => self.refresh(cx),
        }
        None
    }

    /// Whether `event` may mean that there is now room for work that could not be kept.
    pub fn should_retry(&self, event: &StorageEvent) -> bool {
        let has_stalled = self.error == Some(StorageError::Full) && self.writes_in_flight == 0;
        has_stalled && matches!(event, StorageEvent::Changed)
    }
}

/// Does nothing in a game that stores no work.
pub(crate) fn request<A: 'static>(request: StorageRequest, cx: &mut Context<A>) {
    if cx.capabilities.stores_work {
        cx.effect(Effect::Storage(request));
    }
}
