//! The list of work that is kept in the browser, which both games use.

mod row;

use std::rc::Rc;

use gridplay_links::{Query, RecordError, SavedGame};
use gridplay_words::{number, sentences, t};

pub use self::row::Row;
use crate::context::Context;
use crate::host::PageEffect;
use crate::storage::{
    Choice, Exported, Health, Imported, Keep, Opened, Replaced, StorageError, StorageEvent,
    StorageRequest,
};

#[derive(Clone, Debug)]
pub enum Action {
    /// Whether the list is on screen, and so is to be kept up to date.
    Watch(bool),
    Open(Choice),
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
    pub entry: Option<Opened>,
}

#[derive(Default)]
pub(crate) struct Library {
    /// A message that tells a person where this game lists its entries.
    earlier_work: &'static str,
    /// The link that the game was last asked to open.
    link: Option<Query>,
    rows: Rc<[Row]>,
    is_watched: bool,
    health: Health,
    writes_in_flight: usize,
    /// The entry that [`keep_in_place`](Self::keep_in_place) replaces.
    present_key: Option<String>,
}

impl StorageError {
    fn message(self) -> &'static str {
        match self {
            Self::Blocked => {
                t!("kept-storage-refused")
            }
            Self::Full => {
                t!("kept-storage-full")
            }
        }
    }
}

impl Library {
    pub fn new(earlier_work: &'static str) -> Self {
        Self { earlier_work, ..Self::default() }
    }

    pub fn rows(&self) -> Rc<[Row]> {
        Rc::clone(&self.rows)
    }

    /// Why work is not being kept.
    pub fn warning(&self) -> Option<&'static str> {
        self.health.error.map(StorageError::message)
    }

    /// Whether some work that was given to be kept is not, or not yet, in storage.
    pub fn is_behind(&self) -> bool {
        self.health.has_waiting || self.writes_in_flight > 0
    }

    pub fn is_on(&self, link: &Query) -> bool {
        self.link.as_ref() == Some(link)
    }

    /// Returns what to open for `link`. If storage must be consulted, this returns `None`, and
    /// [`on_event`](Self::on_event) returns the opening later.
    pub fn resume<A>(&mut self, link: Query, cx: &mut Context<A>) -> Option<Opening> {
        self.link = Some(link.clone());
        if !cx.capabilities.stores_work {
            return Some(Opening { query: link, entry: None });
        }
        request(StorageRequest::Resume { link }, cx);
        None
    }

    pub fn keep<A>(&mut self, keep: Keep, cx: &mut Context<A>) {
        self.writes_in_flight += usize::from(cx.capabilities.stores_work);
        request(StorageRequest::Keep(keep), cx);
    }

    /// Keeps a match of tic-tac-toe in place of its own last move.
    pub fn keep_in_place<A>(&mut self, work: SavedGame, cx: &mut Context<A>) {
        let key = work.key();
        let replaces = self.present_key.replace(key.clone()).map(Replaced::Unedited);
        self.keep(Keep { key, work, replaces, is_present: true }, cx);
    }

    /// Makes the next [`keep_in_place`](Self::keep_in_place) leave the present entry as it is.
    pub fn set_aside(&mut self) {
        self.present_key = None;
    }

    fn opening(&mut self, entry: Option<Opened>, link: Query) -> Opening {
        self.present_key = entry.as_ref().map(|entry| entry.key.clone());
        Opening { query: entry.as_ref().map_or(link, |entry| entry.work.query()), entry }
    }

    pub fn handle<A>(&mut self, action: Action, cx: &mut Context<A>) {
        let storage_request = match action {
            Action::Watch(is_watched) => {
                self.is_watched = is_watched;
                return self.refresh(cx);
            }
            Action::Rename { name, .. } if name.trim().is_empty() => return,
            Action::Rename { key, name } => {
                StorageRequest::Rename { key, name: name.trim().to_owned() }
            }
            Action::Open(choice) => StorageRequest::Switch(choice),
            Action::Delete { keys } => StorageRequest::Delete { keys },
            Action::Export => StorageRequest::Export,
            Action::Import(Ok(file)) => StorageRequest::Import(file),
            Action::Import(Err(failure)) => return cx.notices.fail(&failure),
        };
        cx.notices.clear();
        request(storage_request, cx);
    }

    fn refresh<A>(&self, cx: &mut Context<A>) {
        if self.is_watched {
            request(StorageRequest::List, cx);
        }
    }

    pub fn on_event<A>(&mut self, event: StorageEvent, cx: &mut Context<A>) -> Option<Opening> {
        match event {
            StorageEvent::Resumed { link, resumed } if self.is_on(&link) => {
                if resumed.work.is_some() && !link.is_empty() {
                    cx.notices.remark(t!("kept-differs-from-link"));
                } else if resumed.work.is_none() && link.is_empty() && resumed.has_entries {
                    cx.notices.remark(self.earlier_work);
                }
                if let Some(error) = resumed.unreadable {
                    cx.notices.remark(match error {
                        RecordError::Newer => t!("kept-work-is-newer"),
                        RecordError::Damaged => t!("kept-work-is-damaged"),
                    });
                }
                return Some(self.opening(resumed.work, link));
            }
            StorageEvent::Resumed { .. } | StorageEvent::Read { .. } | StorageEvent::Tables(_) => {}
            StorageEvent::Switched(entry @ Some(_)) => {
                return Some(self.opening(entry, Query::default()));
            }
            StorageEvent::Switched(None) => cx.notices.fail(t!("kept-cannot-open")),
            StorageEvent::Kept => self.writes_in_flight -= 1,
            StorageEvent::Health(health) => self.health = health,
            StorageEvent::Saved { name } => cx.notices.remark(&t!("kept-saved-as", name)),
            StorageEvent::Listed(entries) => self.rows = row::rows_of(&entries).into(),
            StorageEvent::ExportedFile { name, bytes } => {
                cx.effect(PageEffect::Download { name, bytes })
            }
            StorageEvent::Exported(exported) => report_export(exported, cx),
            StorageEvent::Imported(Ok(imported)) => report_import(imported, cx),
            StorageEvent::Imported(Err(error)) => cx.notices.fail(match error {
                RecordError::Newer => t!("kept-file-is-newer"),
                RecordError::Damaged => t!("kept-file-is-damaged"),
            }),
            StorageEvent::Failed(error) => cx.notices.fail(error.message()),
            StorageEvent::Changed => self.refresh(cx),
        }
        None
    }
}

fn report_export<A>(Exported { files, has_left_out, is_partial }: Exported, cx: &mut Context<A>) {
    if is_partial {
        cx.notices.fail(t!("kept-export-may-lack-work"));
    }
    if has_left_out {
        cx.notices.remark(t!("kept-export-left-out"));
    }
    if files > 1 {
        cx.notices.remark(&t!("kept-export-in-parts", files = number(files)));
    }
}

fn report_import<A>(imported: Imported, cx: &mut Context<A>) {
    let Imported { added, already_here, has_new_progress } = imported;
    let rest = if already_here > 0 { t!("kept-import-known", already_here) } else { String::new() };
    cx.notices.remark(&sentences([t!("kept-import-added", added), rest]));
    if has_new_progress {
        cx.notices.remark(t!("kept-import-progress"));
    }
}

/// Does nothing in a game that stores no work.
pub(crate) fn request<A>(request: StorageRequest, cx: &mut Context<A>) {
    if cx.capabilities.stores_work {
        cx.effect(PageEffect::Storage(Box::new(request)));
    }
}
