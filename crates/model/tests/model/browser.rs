//! A browser's storage, for the real [`Store`] to run on. It has no policy of its own.

use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use gridplay_links::{GameKind, Header, SavedGame};
use gridplay_model::storage::{
    Backend, Change, Entry, Listing, Slot, StorageError, StorageEvent, StorageRequest, Store,
};

/// What all the tabs of a browser share.
#[derive(Default)]
pub struct Disk {
    pub entries: BTreeMap<String, SavedGame>,
    pub progress: BTreeMap<String, String>,
    pub error: Option<StorageError>,
    /// Raising this closes every open connection.
    pub epoch: u32,
    /// How many changes the tabs have announced.
    pub announcements: u32,
}

/// The storage of one tab.
#[derive(Clone, Default)]
pub struct Browser {
    disk: Rc<RefCell<Disk>>,
    notes: Rc<RefCell<BTreeMap<String, String>>>,
    refused_progress: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_return: Rc<Cell<bool>>,
    /// The epoch in which the connection was opened.
    connection: Option<u32>,
}

impl Browser {
    pub fn disk(&self) -> RefMut<'_, Disk> {
        self.disk.borrow_mut()
    }

    pub fn reloaded(&self) -> Self {
        Self { notes: Rc::clone(&self.notes), ..self.new_tab() }
    }

    pub fn new_tab(&self) -> Self {
        Self { disk: Rc::clone(&self.disk), ..Self::default() }
    }

    /// Everything that is stored, oldest first.
    pub fn games(&self) -> Vec<SavedGame> {
        let mut games: Vec<_> = self.disk().entries.values().cloned().collect();
        games.sort_by_key(|game| game.header.time);
        games
    }

    pub fn newest(&self) -> SavedGame {
        self.games().pop().unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        self.games().into_iter().map(|game| game.header.name).collect()
    }

    pub fn set_progress(&self, course: &str, text: &str) {
        self.disk().progress.insert(course.to_owned(), text.to_owned());
    }

    pub fn progress(&self, course: &str) -> Option<String> {
        self.disk().progress.get(course).cloned()
    }

    fn connect(&mut self) -> Result<RefMut<'_, Disk>, StorageError> {
        let disk = self.disk.borrow_mut();
        let is_open = *self.connection.get_or_insert(disk.epoch) == disk.epoch;
        if is_open && disk.error != Some(StorageError::Blocked) {
            Ok(disk)
        } else {
            Err(StorageError::Blocked)
        }
    }
}

impl Backend for Browser {
    async fn list(&mut self) -> Listing {
        let entry = |(key, game): (&String, &SavedGame)| Entry {
            key: key.clone(),
            header: Header::parse(&game.header.to_json()),
            is_waiting: false,
        };
        match self.connect() {
            Ok(disk) => Listing { entries: disk.entries.iter().map(entry).collect(), error: None },
            Err(error) => Listing { entries: Vec::new(), error: Some(error) },
        }
    }

    async fn header(&mut self, key: &str) -> Result<Option<Header>, StorageError> {
        Ok(self.read(key).await?.map(|game| game.header))
    }

    async fn read(&mut self, key: &str) -> Result<Option<SavedGame>, StorageError> {
        Ok(self.connect()?.entries.get(key).cloned())
    }

    async fn write(&mut self, changes: &[Change]) -> Result<(), StorageError> {
        let mut disk = self.connect()?;
        if disk.error.is_some() && !changes.iter().all(|it| matches!(it, Change::Remove(_))) {
            return Err(StorageError::Full);
        }
        for change in changes {
            let (key, shortcut) = match change {
                Change::Put(key, game) => {
                    let old = disk.entries.insert(key.clone(), game.clone());
                    (
                        key,
                        old.filter(|_| game.files.shortcut.is_empty())
                            .map(|old| old.files.shortcut),
                    )
                }
                Change::Amend { key, header, shortcut } => {
                    let game = disk.entries.get_mut(key).expect("a header needs its entry");
                    game.header = header.clone();
                    (key, Some(Rc::clone(shortcut)).filter(|it| !it.is_empty()))
                }
                Change::Remove(key) => (key, disk.entries.remove(key).and(None)),
            };
            if let Some((game, shortcut)) = disk.entries.get_mut(key).zip(shortcut) {
                game.files.shortcut = shortcut;
            }
        }
        Ok(())
    }

    fn disconnect(&mut self) {
        self.connection = None;
    }

    fn announce_change(&self) {
        self.disk().announcements += 1;
    }

    fn is_return(&self) -> bool {
        self.is_return.get()
    }

    fn text(&self, slot: Slot) -> Option<String> {
        match slot {
            Slot::Note(name) => self.notes.borrow().get(name).cloned(),
            Slot::Lasting(course) => self
                .refused_progress
                .borrow()
                .get(course)
                .cloned()
                .or_else(|| self.progress(course)),
        }
    }

    fn set_text(&self, slot: Slot, text: &str) {
        let is_refused = self.disk().error.is_some();
        match slot {
            Slot::Note(name) => drop(self.notes.borrow_mut().insert(name.into(), text.into())),
            Slot::Lasting(course) if is_refused => {
                drop(self.refused_progress.borrow_mut().insert(course.into(), text.into()))
            }
            Slot::Lasting(course) => self.set_progress(course, text),
        }
    }
}

/// Carries out one request, which with this backend never has to wait.
pub fn carry_out(
    store: &mut Store<Browser>,
    game: GameKind,
    request: StorageRequest,
) -> Vec<StorageEvent> {
    let mut events = Vec::new();
    let outcome = pin!(store.handle(game, request, &mut |event| events.push(event)))
        .poll(&mut Context::from_waker(Waker::noop()));
    assert_eq!(outcome, Poll::Ready(()));
    events
}
