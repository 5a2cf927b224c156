//! Life. The universe is in the worker, and this side holds the camera, the tools and the panel.
//!
//! [`Life`] only routes each [`Action`] to the part that owns it. After every action each part
//! settles: it compares what it has with the board, and drops or asks again for whatever is stale.

mod autosave;
mod backup;
mod board;
pub mod calls;
mod camera;
pub mod clipboard;
pub mod editor;
pub mod explorer;
pub mod export;
pub mod gestures;
mod inspector;
pub mod keys;
mod link;
pub mod loader;
pub mod panel;
pub mod playback;
mod previews;
mod scene;
pub mod sharing;
mod vec2;
pub mod view;
pub mod viewer;

use autosave::{AfterFlush, Flushed};
use backup::{Backup, Snapshot, SnapshotTaken};
use board::Board;
pub use calls::Summary;
pub use camera::Camera;
use gestures::Gesture;
use gridplay_links::{GameKind, Query};
use gridplay_protocol::life::Event;
use link::ViewState;
use loader::{Loader, Parts};
pub use scene::{FloatingMark, Marks, Scene};
pub use vec2::Vec2;

use crate::context::WorkerNews;
use crate::library::{self, Library, Opening, StorageEvent, StorageRequest};
use crate::share::CopySnippet;
use crate::{ClipboardUse, Config, Effect, Game, HostEvent};

type Context = crate::context::Context<Action>;

/// Everything that can happen to a game of Life.
#[derive(Clone, Debug, derive_more::From)]
pub enum Action {
    Host(HostEvent),
    Pointer(gestures::Action),
    Viewer(viewer::Action),
    Playback(playback::Action),
    Editor(editor::Action),
    Clipboard(clipboard::Action),
    Loader(loader::Action),
    Explorer(explorer::Action),
    Panel(panel::Action),
    Sharing(sharing::Action),
    CopySnippet(CopySnippet),
    Export(export::Action),
    Library(library::Action),
    Calls(calls::Action),
    Explained(inspector::Explained),
    SnapshotTaken(SnapshotTaken),
    Flushed(Flushed),
    Described(previews::Described),
    /// Puts away the carried cells, the selection, the cursor or the panel: the first that there is.
    Escape,
    DismissNotices,
}

pub struct Life {
    cx: Context,
    board: Board,
    backup: Backup,
    library: Library,
    previews: previews::Previews,
    loader: Loader,
    playback: playback::Playback,
    viewer: viewer::Viewer,
    gestures: gestures::Gestures,
    editor: editor::Editor,
    clipboard: clipboard::Clipboard,
    inspector: inspector::Inspector,
    explorer: explorer::Explorer,
    panel: panel::Panel,
    sharing: sharing::Sharing,
    exporter: export::Exporter,
    calls: calls::Calls,
    /// The options that the host last gave.
    route: Option<Query>,
}

impl Game for Life {
    const KIND: GameKind = GameKind::Life;
    type Action = Action;

    fn new(config: Config) -> Self {
        let playback = playback::Playback::new(config.device);
        let mut cx = Context::new(config);
        playback.send_settings(&mut cx);
        Self {
            cx,
            playback,
            board: Board::default(),
            backup: Backup::default(),
            library: Library::default(),
            previews: Default::default(),
            loader: Loader::default(),
            viewer: Default::default(),
            gestures: Default::default(),
            editor: Default::default(),
            clipboard: Default::default(),
            inspector: Default::default(),
            explorer: Default::default(),
            panel: Default::default(),
            sharing: Default::default(),
            exporter: Default::default(),
            calls: Default::default(),
            route: None,
        }
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        self.cx.now = now;
        let mut next = Some(action);
        while let Some(action) = next {
            self.handle(action);
            next = self.cx.next_follow_up().or_else(|| {
                self.settle();
                self.cx.next_follow_up()
            });
        }
        self.cx.take_effects()
    }
}

impl Life {
    fn handle(&mut self, action: Action) {
        let view = self.view_state();
        let Self { cx, board, backup, playback, viewer, editor, loader, .. } = self;
        match action {
            Action::Host(event) => self.on_host(event),
            Action::Pointer(action) => {
                let max_slop = |place| editor.max_slop(place, board, viewer.camera());
                match self.gestures.handle(action, cx.now, max_slop) {
                    Some(Gesture::SpaceTap) => cx.follow_up(playback::Action::PlayOrPause),
                    Some(gesture) => editor.on_gesture(gesture, board, viewer, cx),
                    None => {}
                }
                viewer.set_held(self.gestures.is_pressed());
            }
            Action::Viewer(action) => viewer.handle(action, board.status(), editor.cursor()),
            Action::Playback(action) => playback.handle(action, board, cx),
            Action::Editor(action) => editor.handle(action, board, viewer, cx),
            Action::Clipboard(action) => {
                self.clipboard.handle(action, loader.is_welcome(board), board, cx);
            }
            Action::Loader(action) => {
                loader.handle(action, Parts { board, backup, playback, viewer }, cx);
            }
            Action::Explorer(action) => self.explorer.handle(action, cx),
            Action::Panel(action) => self.panel.handle(action, board, cx),
            Action::Sharing(action) => self.sharing.handle(action, board, view, cx),
            Action::CopySnippet(CopySnippet(text)) => {
                cx.effect(Effect::WriteClipboard(ClipboardUse::Offer, text));
            }
            Action::Export(action) => self.exporter.handle(action, board.about(), cx),
            Action::Library(library::Action::Open { key }) => {
                board.autosave.flush(AfterFlush::Switch { key }, cx);
            }
            Action::Library(action) => self.library.handle(action, cx),
            Action::Described(described) => self.previews.on_described(described, cx),
            Action::Calls(action) => self.calls.handle(action, loader, board.status(), cx),
            Action::Explained(explained) => self.inspector.on_explained(explained),
            Action::SnapshotTaken(taken) => {
                if backup.on_snapshot(taken, cx.now) {
                    self.store_backup();
                }
            }
            Action::Flushed(flushed) => self.on_flushed(flushed),
            Action::Escape => {
                if !editor.escape(board, cx) {
                    cx.follow_up(panel::Action::Close);
                }
            }
            Action::DismissNotices => cx.notices.clear(),
        }
    }

    fn on_host(&mut self, event: HostEvent) {
        let cx = &mut self.cx;
        match event {
            HostEvent::Open(query) => {
                if self.route.replace(query.clone()).as_ref() != Some(&query) {
                    cx.notices.clear();
                    self.loader.expect_link();
                    self.board.autosave.flush(AfterFlush::Resume(query), cx);
                }
            }
            HostEvent::Environment(environment) => cx.environment = environment,
            // The camera may have moved since the cells were stored.
            HostEvent::Leaving => self.store_backup(),
            HostEvent::Worker(event) => match cx.on_worker(event) {
                Some(WorkerNews::Life(event)) => self.on_worker(event),
                Some(WorkerNews::Restarted) => self.on_restart(),
                None => {}
            },
            HostEvent::Timer => self.backup.on_timer(),
            HostEvent::Storage(event) => self.on_storage(event),
            HostEvent::ClipboardWritten { what: ClipboardUse::Cells, has_worked } => {
                clipboard::Clipboard::on_written(has_worked, cx);
            }
            HostEvent::ClipboardWritten { has_worked, .. } => self.sharing.on_copied(has_worked),
            HostEvent::ClipboardRead(text) => self.clipboard.on_read(text, cx),
            HostEvent::Fetched { id, result } => self.loader.on_fetched(id, result, cx),
            HostEvent::Palette(palette) => {
                let (camera, speed) = (*self.viewer.camera(), self.playback.speed());
                export::record_gif(palette, camera, speed, self.board.about(), cx);
            }
            HostEvent::Frame(size) => self.viewer.on_frame(size, self.marks(), &mut self.cx),
        }
    }

    fn on_worker(&mut self, event: Event) {
        match event {
            Event::Status(status) => self.board.on_status(*status),
            Event::About(about) => self.board.on_about(about),
            Event::Picture(picture) => self.viewer.on_picture(picture, self.board.status()),
            Event::Notice(notice) => self.cx.notices.remark(&notice),
            Event::Halted(error) => self.cx.notices.report(&error),
        }
    }

    /// A new worker numbers its revisions afresh, so whatever names one is dropped.
    fn on_restart(&mut self) {
        let Self { cx, board, backup, playback, viewer, .. } = self;
        viewer.on_restart();
        let is_exact = Loader::recover(Parts { board, backup, playback, viewer }, cx);
        board.on_about(Default::default());
        self.calls.on_restart(is_exact);
        self.sharing.withdraw();
        self.explorer.handle(explorer::Action::Forget, cx);
    }

    fn settle(&mut self) {
        if !self.cx.has_worker() {
            self.board.on_worker_lost();
        }
        self.editor.settle(&self.board, self.viewer.camera());
        let status = self.board.status();
        self.inspector.settle(self.editor.cell_of_interest(), status, &mut self.cx);
        self.viewer.settle(status, self.marks(), &mut self.cx);
        // A stroke may yet turn out to be the start of a pinch.
        if !self.editor.is_drawing() {
            self.backup.snapshot_if_due(status, self.is_stored(), &mut self.cx);
        }
        self.explorer.settle(&self.board);
        self.panel.settle(&self.board);
        self.sharing.settle(status, self.view_state());
        if self.panel.tab() != Some(panel::Tab::Share) {
            self.sharing.withdraw();
        }
        self.previews.settle(&self.library.rows(), &mut self.cx);
        self.calls.settle(&self.loader, &mut self.cx);
        let size_warning = self.backup.size_warning(status).filter(|_| self.is_stored());
        self.cx.notices.set_warning(self.library.warning().or(size_warning));
        self.cx.guard_exit(self.has_unkept_work());
    }

    fn on_storage(&mut self, event: StorageEvent) {
        if self.library.should_retry(&event) {
            self.store_backup();
        }
        if let StorageEvent::Switched(None) = event {
            self.loader.expect_nothing();
        }
        if let StorageEvent::Read { key, game } = event {
            previews::Previews::on_read(key, game.as_ref(), &mut self.cx);
        } else if let Some(opening) = self.library.on_event(event, &mut self.cx) {
            self.open(opening);
        }
    }

    fn open(&mut self, Opening { query, kept }: Opening) {
        self.board.autosave.on_opened(kept);
        self.loader.open_link(&query, &mut self.cx);
    }

    fn on_flushed(&mut self, Flushed { packed, is_drawing, next }: Flushed) {
        if let Ok(Some(packed)) = packed {
            self.store(&Snapshot::new(packed, self.cx.now), is_drawing);
        }
        let cx = &mut self.cx;
        match next {
            AfterFlush::Archive => library::request(StorageRequest::Archive, cx),
            AfterFlush::Switch { key } => {
                self.board.autosave.stop();
                self.loader.expect_link();
                self.library.handle(library::Action::Open { key }, cx);
            }
            AfterFlush::Resume(link) => {
                self.board.autosave.stop();
                if let Some(opening) = self.library.resume(link, cx) {
                    self.open(opening);
                }
            }
        }
    }

    fn store_backup(&mut self) {
        if let Some(snapshot) = self.backup.snapshot().filter(|_| self.is_stored()).cloned() {
            self.store(&snapshot, self.board.autosave.is_drawing());
        }
    }

    fn store(&mut self, snapshot: &Snapshot, is_drawing: bool) {
        let work = self.view_state().saved_game(snapshot, self.board.about(), is_drawing);
        self.library.keep(work, &mut self.cx);
    }

    /// In play the stored board is always a moment behind, which is no loss.
    fn has_unkept_work(&self) -> bool {
        let is_behind = self.library.is_behind() || !self.backup.is_current(self.board.status());
        self.is_stored()
            && (self.cx.notices.warning().is_some() || is_behind && !self.board.is_moving())
    }

    fn is_stored(&self) -> bool {
        self.cx.capabilities.stores_work
            && self.board.autosave.is_touched()
            && !self.loader.is_opening()
    }

    fn view_state(&self) -> ViewState {
        let Camera { centre, zoom, .. } = *self.viewer.camera();
        ViewState { centre, zoom, speed: self.playback.speed(), follows: self.viewer.follows() }
    }

    fn marks(&self) -> Marks {
        let floating = self.editor.floating();
        let is_explained = self.editor.tool() == editor::Tool::Why;
        Marks {
            grid: self.board.status().grid,
            selection: self.board.selection().filter(|_| floating.is_none()),
            floating,
            cursor: self.editor.cursor(),
            explanation: self.inspector.explanation().filter(|_| is_explained).cloned(),
        }
    }
}
