//! Work kept in the browser, under the keys `gridplay/GAME/KIND/ID`.
//!
//! A tab writes its work to one key, and remembers which in its session storage. Nothing is ever
//! removed unasked, and nothing is lost to another tab: whoever finds their key changed by someone
//! else moves to a new one.

use gridplay_links::{GameKind, Query, Record, RecordError};
use web_sys::Storage;

use super::{now, random_seed, window};

const BLOCKED: &str =
    "This browser does not let the page keep your work. Save a link or a file before you leave.";
const FULL: &str = "The browser’s storage is full, so this was not kept. Delete something saved, or save a link or a file.";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// What the page opens on when it is given no link.
    Own,
    /// Changes made to someone's link.
    FromLink,
    Named,
}

const KINDS: [(Kind, &str); 3] =
    [(Kind::Own, "own"), (Kind::FromLink, "link"), (Kind::Named, "named")];

#[derive(Clone)]
pub struct Item {
    pub key: String,
    pub kind: Kind,
    pub record: Result<Record, RecordError>,
}

pub struct Shelf {
    game: GameKind,
    /// The link that the work began from, which is empty for the visitor's own.
    link: String,
    /// The key of the work, and the text last read from it or written to it.
    slot: Option<(String, String)>,
    has_written: bool,
    has_begun: bool,
}

fn local() -> Result<Storage, String> {
    Ok(window().local_storage().ok().flatten().ok_or(BLOCKED)?)
}

fn get(storage: &Storage, key: &str) -> Option<String> {
    storage.get_item(key).ok()?
}

impl Shelf {
    pub fn new(game: GameKind) -> Self {
        Self { game, link: String::new(), slot: None, has_written: false, has_begun: false }
    }

    fn kind(&self) -> Kind {
        if self.link.is_empty() { Kind::Own } else { Kind::FromLink }
    }

    fn prefix(&self, kind: Kind) -> String {
        format!("gridplay/{}/{}/", self.game.name(), KINDS[kind as usize].1)
    }

    /// Turns to the work for `link`, and gives any that there is. A link has some only on a reload.
    pub fn resume(&mut self, link: &Query) -> Option<Query> {
        self.defend();
        (self.link, self.slot, self.has_written) = (link.to_string(), None, false);
        let is_reload = !std::mem::replace(&mut self.has_begun, true);
        let (local, session) = (local().ok()?, window().session_storage().ok()??);
        if !is_reload {
            let _ = session.remove_item(&self.prefix(Kind::FromLink));
        }
        let remembered = get(&session, &self.prefix(self.kind()));
        let remembered = remembered
            .and_then(|note| Some(note.strip_suffix(&self.link)?.strip_suffix('?')?.to_owned()));
        self.has_written = remembered.is_some();
        let newest = self
            .items()
            .into_iter()
            .filter(|item| item.kind == Kind::Own && link.is_empty())
            .map(|item| item.key);
        remembered.into_iter().chain(newest).find_map(|key| {
            let text = get(&local, &key)?;
            let record = Record::parse(&text).ok()?;
            self.slot = Some((key, text));
            Some(record.query)
        })
    }

    /// Leaves the present record as it is. What is kept next goes under a new key.
    pub fn set_aside(&mut self) {
        self.slot = None;
    }

    /// What the visitor should know about the storage, if anything.
    pub fn warning(&self) -> Option<String> {
        let unreadable = self.items().into_iter().find_map(|item| item.record.err()).map(|error| match error {
            RecordError::Newer => "Some saved work is from a newer version of Gridplay. It has been left as it is.",
            RecordError::Damaged => "Some saved work is damaged and cannot be opened. It has been left as it is.",
        });
        local().err().or(unreadable.map(str::to_owned))
    }

    pub fn keep(&mut self, name: &str, query: Query, changed_at: f64) -> Result<(), String> {
        self.write(Record { time: changed_at as u64, name: name.to_owned(), query }.to_string())
    }

    fn write(&mut self, text: String) -> Result<(), String> {
        let local = local()?;
        let ours = self.slot.as_ref().filter(|(key, last)| get(&local, key).as_ref() == Some(last));
        let key = ours.map_or_else(|| self.new_key(self.kind()), |(key, _)| key.clone());
        local.set_item(&key, &text).map_err(|_| FULL)?;
        if let Ok(Some(session)) = window().session_storage() {
            let _ = session.set_item(&self.prefix(self.kind()), &format!("{key}?{}", self.link));
        }
        (self.slot, self.has_written) = (Some((key, text)), true);
        Ok(())
    }

    /// Writes this tab's work afresh, if another tab has taken it up and changed it.
    pub fn defend(&mut self) {
        let is_taken = |(key, last): &(String, String)| {
            local().is_ok_and(|local| get(&local, key).is_some_and(|text| text != *last))
        };
        if let Some((_, last)) = self.slot.clone().filter(|slot| self.has_written && is_taken(slot))
        {
            let _ = self.write(last);
        }
    }

    /// Keeps a copy that nothing will overwrite, not even another of the same name.
    pub fn save(&self, name: &str, query: Query) -> Result<(), String> {
        let record = Record { time: now() as u64, name: name.to_owned(), query };
        Ok(local()?.set_item(&self.new_key(Kind::Named), &record.to_string()).map_err(|_| FULL)?)
    }

    pub fn delete(&self, key: &str) {
        let _ = local().map(|local| local.remove_item(key));
    }

    fn new_key(&self, kind: Kind) -> String {
        format!("{}{}-{}", self.prefix(kind), now() as u64, random_seed())
    }

    pub fn is_in_use(&self, item: &Item) -> bool {
        self.slot.as_ref().is_some_and(|(key, _)| *key == item.key)
    }

    /// Everything kept of this game, newest first.
    pub fn items(&self) -> Vec<Item> {
        let Ok(local) = local() else { return Vec::new() };
        let time = |record: &Result<Record, _>| record.as_ref().map_or(0, |record| record.time);
        let mut items: Vec<Item> = Vec::new();
        for key in (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?) {
            if let Some(&(kind, _)) =
                KINDS.iter().find(|(kind, _)| key.starts_with(&self.prefix(*kind)))
            {
                let record = Record::parse(&get(&local, &key).unwrap_or_default());
                items.insert(
                    items.partition_point(|item| time(&item.record) > time(&record)),
                    Item { key, kind, record },
                );
            }
        }
        items
    }
}
