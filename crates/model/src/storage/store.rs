//! Carries out a tab's requests, and remembers which entry each of its games has open.

use gridplay_links::{GameKind, Header, Query, SaveKind, SavedGame};

use super::backend::{Backend, Slot};
use super::messages::{
    Choice, Entry, Keep, Opened, Resumed, StorageError, StorageEvent, StorageRequest,
};
use super::shelf::Shelf;
use super::transfer;

const RETRY_DELAY_MS: u32 = 3000;

/// One store serves both games of a tab, so that either can list and save what the other has waiting.
pub struct Store<B> {
    shelf: Shelf<B>,
    /// By [`GameKind`].
    desks: [Desk; 2],
}

/// What one game is working on.
#[derive(Default)]
struct Desk {
    /// The link that the work began from, which is empty for the visitor's own. `None` at first.
    link: Option<String>,
    /// It is held here so that "Save all" has it even if storage can no longer be read.
    open: Option<Opened>,
}

impl Desk {
    fn kind(&self) -> SaveKind {
        if self.link.as_deref().is_none_or(str::is_empty) { SaveKind::Own } else { SaveKind::Link }
    }
}

/// The name of the note that holds the tab's work of this kind, as `KEY?LINK`.
fn work_note(game: GameKind, kind: SaveKind) -> String {
    format!("gridplay/{game}/{}/", if kind == SaveKind::Own { "own" } else { "link" })
}

/// The name of the note that holds the key of the work that the tab has left on `link`.
fn left_note(game: GameKind, link: &str) -> String {
    format!("gridplay/{game}/left/{link}")
}

/// The name of the note that holds the key of an entry which was opened at its start, and has not
/// been run since.
fn start_note(game: GameKind) -> String {
    format!("gridplay/{game}/start/")
}

impl<B: Backend> Store<B> {
    pub fn new(backend: B) -> Self {
        Self { shelf: Shelf::new(backend), desks: Default::default() }
    }

    /// How long the caller should wait, with no other request, before it sends a
    /// [`Refresh`](StorageRequest::Refresh). Nothing tells a page that storage has room again.
    pub fn retry_delay_ms(&self) -> Option<u32> {
        self.shelf.health().has_waiting.then_some(RETRY_DELAY_MS)
    }

    pub async fn handle(
        &mut self,
        game: GameKind,
        request: StorageRequest,
        emit: &mut impl FnMut(StorageEvent),
    ) {
        use StorageRequest as Request;
        let is_change = matches!(
            request,
            Request::Keep(_)
                | Request::SaveCopy(_)
                | Request::KeepTables(_)
                | Request::Describe { .. }
                | Request::Rename { .. }
                | Request::Delete { .. }
                | Request::Import(_)
        );
        let is_news = is_change || matches!(request, Request::Update { .. } | Request::Refresh);
        let had_waiting = self.shelf.health().has_waiting;
        let answer = self.carry_out(game, request, emit).await;
        // Any request may have made room, or found that storage works again.
        self.shelf.flush().await;
        let has_caught_up = had_waiting && !self.shelf.health().has_waiting;
        emit(StorageEvent::Health(self.shelf.health()));
        if let Some(event) = answer.unwrap_or_else(|error| Some(StorageEvent::Failed(error))) {
            emit(event);
        }
        if is_news || has_caught_up {
            emit(StorageEvent::Changed);
        }
        if is_change || has_caught_up {
            self.shelf.backend.announce_change();
        }
    }

    async fn carry_out(
        &mut self,
        game: GameKind,
        request: StorageRequest,
        emit: &mut impl FnMut(StorageEvent),
    ) -> Result<Option<StorageEvent>, StorageError> {
        use {StorageEvent as Event, StorageRequest as Request};
        let shelf = &mut self.shelf;
        Ok(match request {
            Request::Resume { link } => {
                Some(Event::Resumed { resumed: self.resume(game, link.to_string()).await, link })
            }
            Request::Switch(choice) => Some(Event::Switched(self.open(game, choice).await)),
            Request::Keep(keep) => {
                self.keep(game, keep).await;
                Some(Event::Kept)
            }
            Request::Update { key, position } => {
                shelf.backend.set_text(Slot::Note(&start_note(game)), "");
                if let Some(open) =
                    self.desks[game as usize].open.as_mut().filter(|it| it.key == key)
                {
                    position.apply(&mut open.work);
                }
                shelf.update(key, position).await;
                None
            }
            Request::SaveCopy(copy) => self.save_copy(copy).await.map(|name| Event::Saved { name }),
            Request::KeepTables(tables) => {
                tables.into_iter().for_each(|table| shelf.put(table.key(), table, None));
                None
            }
            Request::ReadTables => {
                let mut tables = Vec::new();
                for Entry { key, header, .. } in shelf.entries().await {
                    if header.is_ok_and(|header| header.kind == SaveKind::Table) {
                        tables.extend(shelf.read(&key).await.unwrap_or_default());
                    }
                }
                Some(Event::Tables(tables))
            }
            Request::List => Some(Event::Listed(shelf.entries().await)),
            Request::Read { key } => {
                Some(Event::Read { game: shelf.read(&key).await.unwrap_or_default(), key })
            }
            Request::Describe { key, detail, thumbnail } => {
                let edit = move |it: &mut Header| {
                    (it.detail, it.thumbnail) = (detail.clone(), thumbnail.clone());
                };
                // Nobody asked for the thumbnail, so a failure is not reported.
                let _ = shelf.amend(key, edit).await;
                None
            }
            Request::Rename { key, name } => {
                self.rename(key, name).await?;
                None
            }
            Request::Delete { keys } => {
                for desk in &mut self.desks {
                    desk.open.take_if(|open| keys.contains(&open.key));
                }
                shelf.delete(keys).await?;
                None
            }
            Request::Export => {
                let open = self.desks.iter().filter_map(|desk| desk.open.clone()).collect();
                Some(Event::Exported(transfer::export(shelf, open, emit).await))
            }
            Request::Import(file) => Some(Event::Imported(transfer::import(shelf, &file).await)),
            Request::Refresh => {
                shelf.forget_listing();
                None
            }
        })
    }

    /// Finds the work to open for `link`. What was done to a link's board is resumed after a reload, Back
    /// or Forward. Following the link again opens it as it is written.
    async fn resume(&mut self, game: GameKind, link: String) -> Resumed {
        let desk = &mut self.desks[game as usize];
        let is_reload = desk.link.replace(link.clone()).is_none();
        let kind = desk.kind();
        if is_reload {
            self.shelf.number_old_entries().await;
        } else {
            self.shelf.forget_listing();
            self.leave_link(game);
        }
        let backend = &self.shelf.backend;
        let [note, left, at_start] =
            [work_note(game, kind), left_note(game, &link), start_note(game)]
                .map(|name| backend.text(Slot::Note(&name)).unwrap_or_default());
        let remembered = note.strip_suffix(&link).and_then(|note| note.strip_suffix('?'));
        let remembered = remembered.or((backend.is_return() && !left.is_empty()).then_some(&left));
        let entries = self.shelf.entries().await;
        let headers = || {
            let readable =
                entries.iter().filter_map(|it| Some((&*it.key, it.header.as_ref().ok()?)));
            readable.filter(|(_, header)| header.game == game && header.kind != SaveKind::Table)
        };
        let own = headers().filter(|(_, header)| header.kind == SaveKind::Own && link.is_empty());
        let mut work = None;
        for key in remembered.into_iter().chain(own.map(|(key, _)| key)) {
            work =
                self.open(game, Choice { key: key.to_owned(), is_at_start: key == at_start }).await;
            if work.is_some() {
                break;
            }
        }
        let has_entries = headers().any(|(_, header)| !header.is_blank);
        let unreadable =
            entries.iter().find_map(|Entry { header, .. }| header.as_ref().err().copied());
        Resumed { work, has_entries, unreadable }
    }

    /// Moves the note of the last link's work to where only Back and Forward will find it.
    fn leave_link(&self, game: GameKind) {
        let (backend, name) = (&self.shelf.backend, work_note(game, SaveKind::Link));
        if let Some((key, link)) =
            backend.text(Slot::Note(&name)).unwrap_or_default().split_once('?')
        {
            backend.set_text(Slot::Note(&left_note(game, link)), key);
            backend.set_text(Slot::Note(&name), "");
        }
    }

    async fn open(
        &mut self,
        game: GameKind,
        Choice { key, is_at_start }: Choice,
    ) -> Option<Opened> {
        let work = self.shelf.read(&key).await.ok()?.filter(|work| work.header.game == game)?;
        // A match goes on in its entry, from any tab. Life's entries are replaced only by their maker.
        if game == GameKind::TicTacToe {
            self.shelf.adopt(key.clone());
        }
        let mut opened = Opened { key, work };
        self.set_open(game, opened.clone(), is_at_start);
        if is_at_start {
            let options = &mut opened.work.header.options;
            *options = Query::parse(options).without(&["generation"]).to_string();
        }
        Some(opened)
    }

    /// The note is made before the write, which may outlive the page. A note whose entry is missing
    /// is ignored.
    fn set_open(&mut self, game: GameKind, opened: Opened, is_at_start: bool) {
        let (desk, backend) = (&mut self.desks[game as usize], &self.shelf.backend);
        let note = format!("{}?{}", opened.key, desk.link.as_deref().unwrap_or_default());
        backend.set_text(Slot::Note(&work_note(game, desk.kind())), &note);
        backend.set_text(Slot::Note(&start_note(game)), if is_at_start { &opened.key } else { "" });
        desk.open = Some(opened);
    }

    async fn keep(&mut self, game: GameKind, Keep { key, mut work, replaces, is_present }: Keep) {
        // A drawing is the visitor's own at any address.
        if !work.header.is_drawing {
            work.header.kind = self.desks[game as usize].kind();
        }
        if is_present {
            self.set_open(game, Opened { key: key.clone(), work: work.clone() }, false);
        }
        if work.header.kind == SaveKind::Link
            && let Some(family) = self.family_of_drawing_in(&work).await
        {
            work.header.family = family;
        }
        self.shelf.put(key, work, replaces);
    }

    /// A link leaves out what Reset returns to, so a link to one's own drawing may get a key of its own.
    /// This finds the drawing, so that the two share a row of the list.
    async fn family_of_drawing_in(&mut self, link: &SavedGame) -> Option<String> {
        for Entry { key, header, .. } in self.shelf.entries().await {
            if let Ok(header) = header
                && header.is_drawing
                && header.thumbnail == link.header.thumbnail
                && let Ok(Some(drawing)) = self.shelf.read(&key).await
                && drawing.files.start == link.files.start
            {
                return Some(header.family_or(&key).to_owned());
            }
        }
        None
    }

    /// Returns the name that the copy got, unless it has to wait.
    async fn save_copy(&mut self, mut copy: SavedGame) -> Option<String> {
        copy.header.kind = SaveKind::Named;
        let key = copy.header.named_key();
        self.shelf.put(key.clone(), copy, None);
        self.shelf.flush().await;
        self.shelf.name_of(&key).map(str::to_owned)
    }

    /// An unnamed entry may be some tab's work, so it stays, and the list shows the named copy in its
    /// place.
    async fn rename(&mut self, key: String, name: String) -> Result<(), StorageError> {
        let Some(mut work) = self.shelf.read(&key).await? else { return Ok(()) };
        if work.header.kind == SaveKind::Named {
            return self.shelf.amend(key, move |header| header.name = name.clone()).await;
        }
        work.header.family = work.header.family_or(&key).to_owned();
        (work.header.name, work.header.twin) = (name, key);
        self.save_copy(work).await;
        Ok(())
    }
}
