//! Life with its panel, the clipboard and kept work. A figure's program leaves all this out.

use gridplay_links::{GameKind, SavedGame};
use gridplay_protocol::life::{Adjust, Source};

use super::about::AboutForm;
use super::autosave::{AfterFlush, Flushed};
use super::backup::Snapshot;
use super::clipboard::Clipboard;
use super::editor::{self, Tool};
use super::embed::Framing;
use super::explorer::{self, Explorer};
use super::export::{self, Exporter};
use super::gallery::Gallery;
use super::graph::Graph;
use super::in_hand::InHand;
use super::panel::{self, Panel, Tab};
use super::previews::Previews;
use super::rule_gallery::RuleGallery;
use super::sharing::Sharing;
use super::soups::SoupForm;
use super::status_line::StatusLine;
use super::tables::Tables;
use super::timing::{self, Timing};
use super::view::Stage;
use super::{Action, Life, LifeGame, guide, loader};
use crate::library::{self, Library, StorageEvent, StorageRequest};
use crate::{ClipboardUse, Config, Effect, Game, HostEvent};

const MIN_PLACING_PIXELS: f64 = 450.0;
const EARLIER_WORK: &str = "To find your earlier work, press Patterns and then Share.";

pub struct Workbench {
    pub(super) life: Life,
    pub(super) panel: Panel,
    pub(super) gallery: Gallery,
    pub(super) rule_gallery: RuleGallery,
    tables: Tables,
    pub(super) about: AboutForm,
    pub(super) soups: SoupForm,
    pub(super) timing: Timing,
    pub(super) status_line: StatusLine,
    pub(super) graph: Graph,
    pub(super) explorer: Explorer,
    pub(super) sharing: Sharing,
    pub(super) exporter: Exporter,
    pub(super) library: Library,
    previews: Previews,
    in_hand: InHand,
    clipboard: Clipboard,
}

impl Game for Workbench {
    const KIND: GameKind = GameKind::Life;
    type Action = Action;

    fn new(config: Config) -> Self {
        Self {
            life: Life::new(config),
            panel: Panel::default(),
            gallery: Gallery::default(),
            in_hand: InHand::default(),
            explorer: Explorer::default(),
            rule_gallery: RuleGallery::default(),
            tables: Tables::default(),
            about: AboutForm::default(),
            soups: SoupForm::default(),
            timing: Timing::default(),
            status_line: StatusLine::default(),
            graph: Graph::default(),
            sharing: Sharing::default(),
            exporter: Exporter::default(),
            library: Library::new(EARLIER_WORK),
            previews: Previews::default(),
            clipboard: Clipboard::default(),
        }
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        super::run(self, now, action, |it| &mut it.life.cx, Self::handle, Self::settle)
    }
}

impl LifeGame for Workbench {
    fn stage(&self) -> Stage {
        let mut stage = Stage::of(&self.life, self.panel.tab().is_some());
        if stage.caption.is_empty() {
            stage.caption.extend(guide::out_of_sight(&self.life));
        }
        stage
    }
}

impl Workbench {
    fn handle(&mut self, action: Action) {
        let view = self.life.view_state();
        let Life { cx, board, backup, loader, viewer, editor, .. } = &mut self.life;
        match action {
            Action::Host(event) => self.on_host(event),
            Action::Panel(action) => self.panel.handle(action, board, cx),
            Action::Gallery(action) => self.gallery.handle(action, cx),
            Action::Tables(action) => self.tables.handle(action, loader, board, cx),
            Action::Loader(loader::Action::Loaded(ref load, ref result)) => {
                self.tables.on_load(&load.source, result, board.status(), cx);
                self.life.handle(action);
            }
            Action::RulesListed(listed) => self.rule_gallery.on_listed(listed),
            Action::About(action) => self.about.handle(action, board, cx),
            Action::Soups(action) => self.soups.handle(action, cx),
            Action::Timing(action) => self.timing.handle(action, &mut self.life),
            Action::StatusLine(action) => self.status_line.handle(action),
            Action::Surveyed(surveyed) => self.graph.on_surveyed(surveyed, board),
            Action::Explorer(action) => {
                if let explorer::Action::Forget = action {
                    self.graph.forget();
                }
                self.explorer.handle(action, &mut self.life);
            }
            Action::Editor(editor::Action::Arrow { dx, dy, selects: false })
                if board.selection().is_some() && editor.carry().is_none() =>
            {
                cx.follow_up(timing::Action::Adjust(Adjust::Nudge { dx: dx as i8, dy: dy as i8 }));
            }
            Action::Sharing(action) => {
                let framing = Framing { state: view, cells: viewer.camera().visible_cells() };
                self.sharing.handle(action, board, framing, cx);
            }
            Action::Export(action) => self.exporter.handle(action, board.about(), cx),
            Action::Clipboard(action) => {
                self.clipboard.handle(action, loader.is_welcome(board), board, cx);
            }
            Action::Library(library::Action::Open { key }) => {
                board.autosave.flush(AfterFlush::Switch { key }, cx);
            }
            Action::Library(action) => self.library.handle(action, cx),
            Action::Described(described) => self.previews.on_described(described, cx),
            Action::SnapshotTaken(taken) => {
                if backup.on_snapshot(taken, cx.now) {
                    self.store_backup();
                }
            }
            // On a phone the panel leaves too little of the board to place a pattern on.
            Action::Editor(editor::Action::Carry(_))
                if self.life.viewer.camera().size.y < MIN_PLACING_PIXELS =>
            {
                self.life.cx.follow_up(panel::Action::Close);
                self.life.handle(action);
            }
            // An empty board invites a tap, which the other tools would ignore.
            Action::Loader(loader::Action::Open(Source::Empty))
                if self.life.editor.tool() != Tool::Pan =>
            {
                self.life.cx.follow_up(editor::Action::Choose(Tool::Draw));
                self.life.handle(action);
            }
            // What Why? said was about the last pattern.
            Action::Loader(loader::Action::Open(_)) if self.life.editor.tool() == Tool::Why => {
                self.life.cx.follow_up(editor::Action::Choose(Tool::Pan));
                self.life.handle(action);
            }
            Action::Flushed(flushed) => self.on_flushed(flushed),
            action => self.life.handle(action),
        }
    }

    fn on_host(&mut self, event: HostEvent) {
        let life = &mut self.life;
        match event {
            HostEvent::Open(query) => {
                if life.turn_to(&query) {
                    life.board.autosave.flush(AfterFlush::Resume(query), &mut life.cx);
                }
            }
            // The camera may have moved since the cells were stored.
            HostEvent::Leaving => self.store_backup(),
            HostEvent::Storage(event) => self.on_storage(event),
            HostEvent::ClipboardWritten { what: ClipboardUse::Cells, has_worked } => {
                Clipboard::on_written(has_worked, &mut life.cx);
            }
            HostEvent::ClipboardWritten { has_worked, .. } => self.sharing.on_copied(has_worked),
            HostEvent::ClipboardRead(text) => self.clipboard.on_read(text, &mut life.cx),
            HostEvent::Palette(palette) => {
                let (camera, speed) = (*life.viewer.camera(), life.playback.speed());
                export::record_gif(palette, camera, speed, life.board.about(), &mut life.cx);
            }
            event => life.on_host(event),
        }
    }

    fn settle(&mut self) {
        self.in_hand.settle(&mut self.life);
        self.timing.settle(&mut self.life);
        self.life.settle();
        self.status_line.settle(&mut self.life);
        let (view, is_stored) = (self.life.view_state(), self.life.is_stored());
        let Life { cx, board, backup, .. } = &mut self.life;
        self.graph.settle(board, self.panel.tab() == Some(Tab::Explore), cx);
        self.about.settle(board);
        self.panel.settle(board);
        self.gallery.settle(self.panel.tab() == Some(Tab::Patterns), cx);
        self.rule_gallery.settle(self.panel.tab() == Some(Tab::Rules), cx);
        self.previews.settle(&self.library.rows(), cx);
        self.sharing.settle(board.status(), view);
        if self.panel.tab() != Some(Tab::Share) {
            self.sharing.withdraw();
        }

        let size_warning = backup.size_warning(board.status()).filter(|_| is_stored);
        let warning = self.library.warning().or(size_warning);
        cx.notices.set_warning(warning);
        // In play the stored board is always a moment behind, which is no loss.
        let is_behind = self.library.is_behind() || !backup.is_current(board.status());
        cx.guard_exit(is_stored && (warning.is_some() || is_behind && !board.is_moving()));
    }

    fn on_storage(&mut self, event: StorageEvent) {
        if self.library.retry(&event, &mut self.life.cx) {
            self.store_backup();
        }
        if let StorageEvent::Switched(None) = event {
            self.life.loader.expect_nothing();
        }
        if let StorageEvent::Read { key, game } = event {
            Previews::on_read(key, game.as_ref(), &mut self.life.cx);
        } else if let Some(opening) = self.library.on_event(event, &mut self.life.cx) {
            self.open(opening);
        }
    }

    fn open(&mut self, library::Opening { query, kept }: library::Opening) {
        self.life.board.autosave.on_opened(kept);
        self.life.loader.open_link(&query, &mut self.life.cx);
    }

    fn on_flushed(&mut self, Flushed { packed, is_drawing, next }: Flushed) {
        // An empty board is not worth an entry of its own.
        let is_empty = matches!(&packed, Ok(Some(packed)) if packed.preview.population == 0);
        if let Ok(Some(packed)) = packed {
            let work = self.saved_game(&Snapshot::new(packed, self.life.cx.now), is_drawing);
            self.library.keep_last_copy(work, &mut self.life.cx);
        }
        let Life { cx, board, loader, .. } = &mut self.life;
        match next {
            AfterFlush::Archive if is_empty => {}
            AfterFlush::Archive => library::request(StorageRequest::Archive, cx),
            AfterFlush::Switch { key } => {
                board.autosave.stop();
                loader.expect_link();
                self.library.handle(library::Action::Open { key }, cx);
            }
            AfterFlush::Resume(link) => {
                board.autosave.stop();
                if let Some(opening) = self.library.resume(link, cx) {
                    self.open(opening);
                }
            }
        }
    }

    fn store_backup(&mut self) {
        let life = &self.life;
        if let Some(snapshot) = life.backup.snapshot().filter(|_| life.is_stored()) {
            let work = self.saved_game(snapshot, life.board.autosave.is_drawing());
            self.library.keep(work, &mut self.life.cx);
        }
    }

    fn saved_game(&self, snapshot: &Snapshot, is_drawing: bool) -> SavedGame {
        self.life.view_state().saved_game(snapshot, self.life.board.about(), is_drawing)
    }
}
