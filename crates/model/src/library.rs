//! The work that the browser keeps, as either game sees it.

use std::rc::Rc;

use gridplay_links::{Query, Record, RecordError};

use crate::context::Context;
use crate::host::Effect;

#[derive(Debug)]
pub enum StorageRequest {
    /// Turns to the tab's work on `link`, which is empty for the visitor's own. `Resumed` answers.
    Resume {
        link: Query,
    },
    /// Overwrites the tab's work. `Kept` answers.
    Keep(Record),
    /// Leaves the tab's work as it is. What is kept next is a new entry.
    Archive,
    /// Adds an entry that nothing will overwrite. `Saved` answers.
    SaveCopy(Record),
    /// `Listed` answers.
    List,
    Delete {
        key: String,
    },
}

#[derive(Clone, Debug)]
pub enum StorageEvent {
    Resumed {
        link: Query,
        result: Result<Resumed, StorageError>,
    },
    Kept(Result<(), StorageError>),
    Saved {
        name: String,
        result: Result<(), StorageError>,
    },
    /// All but the tab's own work, newest first.
    Listed(Vec<Entry>),
}

#[derive(Clone, Debug, Default)]
pub struct Resumed {
    pub work: Option<Query>,
    /// What is wrong with some entry, if anything is.
    pub unreadable: Option<RecordError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: String,
    /// Whether a person saved it under a name.
    pub is_named: bool,
    pub record: Result<Record, RecordError>,
}

#[derive(Clone, Debug)]
pub enum Action {
    List,
    Open { key: String },
    Delete { key: String },
}

/// Options to open a game with.
pub(crate) struct Opening {
    pub query: Query,
    /// Whether they are the visitor's work, standing in for the link that was asked for.
    pub is_resumed: bool,
}

#[derive(Default)]
pub(crate) struct Library {
    /// The link that the game was last asked to open.
    link: Option<Query>,
    entries: Rc<[Entry]>,
    error: Option<StorageError>,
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

impl Library {
    pub fn entries(&self) -> Rc<[Entry]> {
        Rc::clone(&self.entries)
    }

    /// Why work is not being kept.
    pub fn warning(&self) -> Option<&'static str> {
        self.error.map(StorageError::message)
    }

    pub fn is_on(&self, link: &Query) -> bool {
        self.link.as_ref() == Some(link)
    }

    /// What to open for `link`. If that has to be looked up, [`on_event`](Self::on_event) gives it.
    pub fn resume<A: 'static>(&mut self, link: Query, cx: &mut Context<A>) -> Option<Opening> {
        self.link = Some(link.clone());
        if !cx.capabilities.stores_work {
            return Some(Opening { query: link, is_resumed: false });
        }
        request(StorageRequest::Resume { link }, cx);
        None
    }

    /// Returns the options of an entry that is to be opened.
    pub fn handle<A: 'static>(&self, action: Action, cx: &mut Context<A>) -> Option<Query> {
        match action {
            Action::List => {}
            Action::Delete { key } => request(StorageRequest::Delete { key }, cx),
            Action::Open { key } => {
                let entry = self.entries.iter().find(|entry| entry.key == key)?;
                return Some(entry.record.as_ref().ok()?.query.clone());
            }
        }
        request(StorageRequest::List, cx);
        None
    }

    pub fn on_event<A: 'static>(
        &mut self,
        event: StorageEvent,
        cx: &mut Context<A>,
    ) -> Option<Opening> {
        match event {
            StorageEvent::Resumed { link, result } if self.is_on(&link) => {
                self.error = result.as_ref().err().copied();
                let Resumed { work, unreadable } = result.unwrap_or_default();
                if let Some(error) = unreadable {
                    cx.notices.remark(match error {
                        RecordError::Newer => "Some saved work is from a newer version of Gridplay. It has been left as it is.",
                        RecordError::Damaged => "Some saved work is damaged and cannot be opened. It has been left as it is.",
                    });
                }
                return Some(Opening { is_resumed: work.is_some(), query: work.unwrap_or(link) });
            }
            StorageEvent::Resumed { .. } => {}
            StorageEvent::Kept(result) => self.error = result.err(),
            StorageEvent::Saved { name, result: Ok(()) } => {
                cx.notices.remark(&format!("Saved as “{name}”."));
                request(StorageRequest::List, cx);
            }
            StorageEvent::Saved { result: Err(error), .. } => cx.notices.fail(error.message()),
            StorageEvent::Listed(entries) => self.entries = entries.into(),
        }
        None
    }
}

/// Does nothing in a game that stores no work.
pub(crate) fn request<A: 'static>(request: StorageRequest, cx: &mut Context<A>) {
    if cx.capabilities.stores_work {
        cx.effect(Effect::Storage(request));
    }
}
