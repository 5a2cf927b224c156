//! Work kept in the browser, under the keys `gridplay/GAME/KIND/ID`.
//!
//! A tab writes its work to one key, and remembers which in its session storage. Nothing is ever
//! removed unasked, and nothing is lost to another tab: whoever finds their key changed by someone
//! else moves to a new one.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use gridplay_links::{GameKind, Query, Record};
use gridplay_model::library::{Entry, Resumed, StorageError, StorageEvent, StorageRequest};
use web_sys::{Event, Storage};
use yew::Callback;

use super::{listen, now, random_seed, window};

/// What the page opens on when it is given no link.
const OWN: &str = "own";
/// Changes made to someone's link.
const FROM_LINK: &str = "link";
const NAMED: &str = "named";

pub struct SavedGames {
    game: GameKind,
    /// The link that the work began from, which is empty for the visitor's own.
    link: String,
    slot: Option<Slot>,
    has_written: bool,
    has_begun: bool,
}

/// The key of the tab's work, and the text last read from it or written to it.
#[derive(Clone)]
struct Slot {
    key: String,
    text: String,
}

fn local() -> Result<Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError::Blocked)
}

fn get(storage: &Storage, key: &str) -> Option<String> {
    storage.get_item(key).ok()?
}

impl SavedGames {
    pub fn connect(game: GameKind, on_event: Callback<StorageEvent>) -> Callback<StorageRequest> {
        let saved =
            Self { game, link: String::new(), slot: None, has_written: false, has_begun: false };
        let saved = Rc::new(RefCell::new(saved));
        let watched = Rc::clone(&saved);
        let listener = listen(&window(), "storage", move |_: &Event| {
            watched.borrow_mut().rewrite_if_overwritten();
        });
        Callback::from(move |request| {
            let _listens_for_as_long = &listener;
            let event = saved.borrow_mut().handle(request);
            if let Some(event) = event {
                on_event.emit(event);
            }
        })
    }

    fn handle(&mut self, request: StorageRequest) -> Option<StorageEvent> {
        Some(match request {
            StorageRequest::Resume { link } => {
                StorageEvent::Resumed { result: self.resume(&link), link }
            }
            StorageRequest::Keep(record) => StorageEvent::Kept(self.write(record.to_string())),
            StorageRequest::SaveCopy(record) => {
                let result = local().and_then(|local| {
                    let key = self.new_key(NAMED);
                    local.set_item(&key, &record.to_string()).map_err(|_| StorageError::Full)
                });
                StorageEvent::Saved { name: record.name, result }
            }
            StorageRequest::List => {
                let mut entries = self.entries();
                entries.retain(|entry| self.slot.as_ref().is_none_or(|slot| slot.key != entry.key));
                StorageEvent::Listed(entries)
            }
            StorageRequest::Archive => {
                self.slot = None;
                return None;
            }
            StorageRequest::Delete { key } => {
                let _ = local().map(|local| local.remove_item(&key));
                return None;
            }
        })
    }

    fn kind(&self) -> &'static str {
        if self.link.is_empty() { OWN } else { FROM_LINK }
    }

    fn prefix(&self, kind: &str) -> String {
        format!("gridplay/{}/{kind}/", self.game.name())
    }

    /// A link has work of its own only on a reload.
    fn resume(&mut self, link: &Query) -> Result<Resumed, StorageError> {
        self.rewrite_if_overwritten();
        self.link = link.to_string();
        self.slot = None;
        let is_reload = !std::mem::replace(&mut self.has_begun, true);
        let local = local()?;
        let session = window().session_storage().ok().flatten().ok_or(StorageError::Blocked)?;
        if !is_reload {
            let _ = session.remove_item(&self.prefix(FROM_LINK));
        }
        let remembered = get(&session, &self.prefix(self.kind()))
            .and_then(|note| Some(note.strip_suffix(&self.link)?.strip_suffix('?')?.to_owned()));
        self.has_written = remembered.is_some();
        let (entries, own) = (self.entries(), self.prefix(OWN));
        let keys = entries.iter().map(|entry| entry.key.clone());
        let newest = keys.filter(|key| link.is_empty() && key.starts_with(&own));
        let work = remembered.into_iter().chain(newest).find_map(|key| {
            let text = get(&local, &key)?;
            let record = Record::parse(&text).ok()?;
            self.slot = Some(Slot { key, text });
            Some(record.query)
        });
        Ok(Resumed { work, unreadable: entries.into_iter().find_map(|entry| entry.record.err()) })
    }

    fn write(&mut self, text: String) -> Result<(), StorageError> {
        let local = local()?;
        let ours =
            self.slot.as_ref().filter(|slot| get(&local, &slot.key).as_ref() == Some(&slot.text));
        let key = ours.map_or_else(|| self.new_key(self.kind()), |slot| slot.key.clone());
        local.set_item(&key, &text).map_err(|_| StorageError::Full)?;
        if let Ok(Some(session)) = window().session_storage() {
            let _ = session.set_item(&self.prefix(self.kind()), &format!("{key}?{}", self.link));
        }
        self.slot = Some(Slot { key, text });
        self.has_written = true;
        Ok(())
    }

    /// Writes this tab's work afresh, if another tab has taken it up and changed it.
    fn rewrite_if_overwritten(&mut self) {
        let is_overwritten = |slot: &Slot| {
            local().is_ok_and(|local| get(&local, &slot.key).is_some_and(|text| text != slot.text))
        };
        if let Some(slot) =
            self.slot.clone().filter(|slot| self.has_written && is_overwritten(slot))
        {
            let _ = self.write(slot.text);
        }
    }

    fn new_key(&self, kind: &str) -> String {
        format!("{}{}-{}", self.prefix(kind), now() as u64, random_seed())
    }

    /// Everything kept of this game, newest first.
    fn entries(&self) -> Vec<Entry> {
        let Ok(local) = local() else { return Vec::new() };
        let keys = (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?);
        let mut entries: Vec<_> = keys
            .filter(|key| {
                [OWN, FROM_LINK, NAMED].iter().any(|it| key.starts_with(&self.prefix(it)))
            })
            .map(|key| Entry {
                is_named: key.starts_with(&self.prefix(NAMED)),
                record: Record::parse(&get(&local, &key).unwrap_or_default()),
                key,
            })
            .collect();
        entries.sort_by_key(|entry| Reverse(entry.record.as_ref().map_or(0, |record| record.time)));
        entries
    }
}
