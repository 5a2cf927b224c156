//! [`Workbench`]: routes the full page's actions to its parts and to Life.

use gridplay_links::{Address, GameKind, KeptWork};
use gridplay_protocol::RequestId;
use gridplay_protocol::life::{Control, Source};
use gridplay_words::t;

use super::action::Action;
use super::editing::clipboard::Clipboard;
use super::editing::keep_in_view::{self, KeepInView};
use super::editing::look_ahead::{self, LookAhead};
use super::editing::status_line::StatusLine;
use super::files::inbox::Inbox;
use super::files::tables::Tables;
use super::job::{AfterEdit, ForegroundJob};
use super::panel::about::{self, AboutForm};
use super::panel::explorer::{self, Explorer};
use super::panel::gallery::Gallery;
use super::panel::graph::Graph;
use super::panel::rule_gallery::RuleGallery;
use super::panel::soups::SoupForm;
use super::panel::time::TimeForm;
use super::panel::{self, Panel, Tab};
use super::saving::autosave::{Autosave, Writer};
use super::saving::pieces::{self, Pieces};
use super::saving::thumbnails::Thumbnails;
use super::sharing::embed::Framing;
use super::sharing::export::{self, Exporter};
use super::sharing::gif::{self, GifForm};
use super::sharing::{self, Sharing};
use super::soup_search::Search;
use crate::game::Game;
use crate::gestures::DOUBLE_TAP_MS;
use crate::host::{ClipboardUse, Config, Effect, HostEvent, PageEffect, PageEvent};
use crate::library::{self, Library};
use crate::life::board::start::Start;
use crate::life::camera::viewer;
use crate::life::editor::{self, Tool};
use crate::life::game::{Event, Life, run};
use crate::life::recording::Recording;
use crate::life::{action as life, loader};
use crate::storage::{StorageEvent, StorageRequest};

const MIN_PLACING_PIXELS: f64 = 450.0;

pub struct Workbench {
    pub(super) life: Life<Action>,
    pub(super) panel: Panel,
    pub(super) gallery: Gallery,
    pub(super) rule_gallery: RuleGallery,
    pub(super) inbox: Inbox,
    tables: Tables,
    pub(super) about: AboutForm,
    pub(super) soups: SoupForm,
    pub(super) search: Search,
    pub(super) time: TimeForm,
    pub(super) look_ahead: LookAhead,
    pub(super) pieces: Pieces,
    pub(super) gif: GifForm,
    recording: Option<Recording>,
    pub(super) status_line: StatusLine,
    pub(super) graph: Graph,
    pub(super) explorer: Explorer,
    pub(super) job: ForegroundJob,
    pub(super) sharing: Sharing,
    pub(super) exporter: Exporter,
    pub(super) library: Library,
    autosave: Autosave,
    /// "Save all" has been pressed. It waits for this request, and then for any drawing to be packed.
    export_after: Option<RequestId>,
    /// When Clear was last pressed, and the board's last change before that.
    cleared: Option<(f64, RequestId)>,
    thumbnails: Thumbnails,
    keep_in_view: KeepInView,
    clipboard: Clipboard,
}

impl Game for Workbench {
    const KIND: GameKind = GameKind::Life;
    type Action = Action;

    fn new(config: Config) -> Self {
        let device = config.device;
        let mut life = Life::start(config);
        // Before the first link is opened, since that may name one of them.
        library::request(StorageRequest::ReadTables, &mut life.cx);
        Self {
            search: Search::new(device, &mut life.cx),
            life,
            panel: Panel::default(),
            gallery: Gallery::default(),
            keep_in_view: KeepInView::default(),
            explorer: Explorer::default(),
            job: ForegroundJob::default(),
            rule_gallery: RuleGallery::default(),
            inbox: Inbox::default(),
            tables: Tables::default(),
            about: AboutForm::default(),
            soups: SoupForm::default(),
            time: TimeForm::default(),
            look_ahead: LookAhead::default(),
            pieces: Pieces::default(),
            gif: GifForm::default(),
            recording: None,
            status_line: StatusLine::default(),
            graph: Graph::default(),
            sharing: Sharing::default(),
            exporter: Exporter::default(),
            library: Library::new(t!("life-where-earlier-work-is")),
            autosave: Autosave::default(),
            export_after: None,
            cleared: None,
            thumbnails: Thumbnails::default(),
            clipboard: Clipboard::default(),
        }
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        run(self, now, action, |it| &mut it.life.cx, Self::handle, Self::settle)
    }
}

impl Workbench {
    /// Whether the board is the welcome pattern, and nobody has changed it.
    pub(super) fn is_welcome(&self) -> bool {
        self.life.loader.is_welcome() && !self.autosave.is_touched()
    }

    /// Whether the board is one that autosave keeps.
    fn is_stored(&self) -> bool {
        self.life.cx.capabilities.stores_work
            && self.autosave.is_touched()
            && !self.life.loader.is_busy()
    }

    fn handle(&mut self, action: Action) {
        let (view, is_welcome) = (self.life.view_state(), self.is_welcome());
        let Life { cx, board, loader, viewer, editor, annotations, .. } = &mut self.life;
        if needs_whole_board(&action) {
            editor.put_down_selection(board, cx);
        }
        match action {
            Action::Life(action) => self.handle_life(action),
            Action::Panel(action) => self.panel.handle(action, board, cx),
            Action::Gallery(action) => self.gallery.handle(action, cx),
            Action::Inbox(action) => self.inbox.handle(action, cx),
            Action::Tables(action) => self.tables.handle(action, loader, board.rule(), cx),
            Action::RulesListed(listed) => self.rule_gallery.on_listed(listed),
            Action::About(action) => self.about.handle(action, board.about(), cx),
            Action::Soups(action) => self.soups.handle(action, cx),
            Action::Search(action) => self.search.handle(action, cx),
            Action::Searched(searched) => self.search.on_searched(searched, cx),
            Action::Drawn(drawn) => self.search.on_drawn(drawn),
            Action::Time(action) => self.time.handle(action, view.speed, board, cx),
            Action::LookAhead(action) => {
                if matches!(action, look_ahead::Action::Show(true)) && viewer.camera().is_small() {
                    keep_in_view::make_room(editor.hand(), viewer);
                }
                self.look_ahead.handle(action);
            }
            Action::Counted(counted) => self.status_line.on_counted(counted),
            Action::Gif(action) => {
                self.recording = self.gif.handle(action, board, viewer, annotations, cx)
            }
            Action::Pieces(action) => {
                if let Some(start) = self.pieces.handle(action, cx) {
                    self.save_copy(start);
                }
            }
            Action::Surveyed(surveyed) => self.graph.on_surveyed(surveyed),
            Action::Explorer(action) => {
                if let explorer::Action::Identify = action {
                    cx.follow_up(panel::Action::Show(Tab::Explore));
                }
                self.explorer.handle(action, board, viewer, editor, &mut self.job, cx);
            }
            Action::StopJob(_) => self.job.cancel(cx),
            Action::Sharing(action) => {
                let framing = Framing { state: view, cells: viewer.full_camera().visible_cells() };
                self.sharing.handle(action, board, framing, cx);
            }
            Action::Export(action) => {
                self.exporter.handle(action, board.about(), annotations.labels(), viewer, cx)
            }
            Action::Clipboard(action) => self.clipboard.handle(action, is_welcome, cx),
            Action::Library(action @ library::Action::Open(_)) => {
                self.save(true);
                self.life.loader.expect_link();
                self.library.handle(action, &mut self.life.cx);
            }
            Action::Library(library::Action::Export) => {
                cx.send(Control::ReportStatus);
                self.export_after = Some(cx.last_request());
            }
            Action::Library(action) => self.library.handle(action, cx),
            Action::Described(described) => self.thumbnails.on_described(described, cx),
        }
    }

    /// Passes an action to Life, after doing whatever the workbench adds to it or does in its place.
    fn handle_life(&mut self, action: life::Action) {
        let Life { cx, board, viewer, editor, .. } = &mut self.life;
        match action {
            life::Action::Host(event) => return self.on_host(event),
            life::Action::Playback(action) => {
                return self.pass_to_life(self.time.in_steps(action).into());
            }
            life::Action::Loader(loader::Action::Open(ref source)) => {
                let bytes = source.bytes().unwrap_or_default();
                if KeptWork::is_file(bytes) {
                    return cx.follow_up(library::Action::Import(Ok(bytes.to_vec())));
                } else if let Some(hash) = Address::hash_in(bytes) {
                    return self.follow_link(hash);
                }
                if *source == Source::Empty && editor.tool() != Tool::Pan {
                    // An empty board invites a tap, which the other tools would ignore.
                    cx.follow_up(editor::Action::Choose(Tool::Draw));
                } else if editor.tool() == Tool::Why {
                    // The Why? tool's explanation was about the last pattern.
                    cx.follow_up(editor::Action::Choose(Tool::Pan));
                }
                // The second tap of a double tap on Clear would cost a second Undo.
                let was_cleared = self.cleared.take().is_some_and(|(time, change)| {
                    cx.now < time + DOUBLE_TAP_MS && board.last_change() == change
                });
                if *source == Source::Empty {
                    self.cleared = Some((cx.now, board.last_change()));
                    if was_cleared {
                        return;
                    }
                }
            }
            life::Action::Loader(loader::Action::Loaded(ref load, ref result)) => {
                self.tables.on_load(load.source(), result, board.status(), cx);
            }
            life::Action::Viewer(viewer::Action::Fit) if editor.hand().is_some() => {
                return keep_in_view::fit(editor.hand(), board.status(), viewer);
            }
            // On a phone the panel leaves too little of the board to place a pattern on.
            life::Action::Editor(editor::Action::Carry(_) | editor::Action::AimLabel(_))
                if viewer.camera().size.y < MIN_PLACING_PIXELS =>
            {
                cx.follow_up(panel::Action::Close);
            }
            action => return self.pass_to_life(action),
        }
        self.pass_to_life(action);
    }

    /// Opens a link that was pasted or dropped.
    fn follow_link(&mut self, hash: String) {
        self.life.cx.notices.clear();
        match Address::parse(&hash) {
            // The address bar has this link already, so the browser would report no change.
            Ok(Address { tab, query })
                if tab == Self::KIND.into() && self.library.is_on(&query) =>
            {
                self.save(true);
                self.open(library::Opening { query, entry: None });
            }
            Ok(_) => self.life.cx.effect(PageEffect::Navigate(hash)),
            Err(failure) => self.life.cx.notices.fail(&failure),
        }
    }

    fn pass_to_life(&mut self, action: life::Action) {
        match self.life.handle(action) {
            None | Some(Event::Edited(_)) => {}
            Some(Event::Loader(event)) => self.on_load_ended(event),
            Some(Event::Packed(starts)) => {
                let present =
                    (!self.life.loader.is_busy()).then_some(self.life.board.status().start);
                let writer = &mut writer(&mut self.life, &mut self.library);
                self.autosave.on_packed(&starts, present, writer);
            }
            Some(Event::UnusedEscape) => self.life.cx.follow_up(panel::Action::Close),
            Some(Event::WorkerRestarted) => {
                self.autosave.on_restart(self.life.backup.latest_id());
                self.sharing.withdraw();
                self.job.cancel_if_stale(None, &mut self.life.cx);
                self.forget_analysis();
                self.graph = Graph::default();
            }
        }
    }

    fn on_load_ended(&mut self, event: loader::Event) {
        let (status, cx) = (self.life.board.status(), &self.life.cx);
        match event {
            loader::Event::LinkFailed => return self.autosave.on_link_ended(false, status, cx),
            loader::Event::LinkOpened => self.autosave.on_link_ended(true, status, cx),
            loader::Event::ChoiceOpened => self.autosave.touch(),
            loader::Event::Recovered => self.autosave.on_recovered(status),
            loader::Event::CallEnded(..) => {}
        }
        self.forget_analysis();
    }

    fn forget_analysis(&mut self) {
        self.graph.forget(&mut self.life.cx);
        self.explorer.forget();
    }

    fn on_host(&mut self, event: HostEvent) {
        let life = &mut self.life;
        match event {
            HostEvent::Open(query) => {
                if !self.library.is_on(&query) {
                    self.save(true);
                }
                if self.life.set_route(&query)
                    && let Some(opening) = self.library.resume(query, &mut self.life.cx)
                {
                    self.open(opening);
                }
            }
            HostEvent::Page(event) => self.on_page(event),
            HostEvent::Look(look) => {
                if let Some(recording) = self.recording.take() {
                    let name = export::file_name(life.board.about(), "gif");
                    let job = recording
                        .start(look, &mut life.cx, |file| export::Action::Made { name, file });
                    self.job.replace(job, AfterEdit::Continue, &mut life.cx);
                }
            }
            event => self.pass_to_life(event.into()),
        }
    }

    fn on_page(&mut self, event: PageEvent) {
        let life = &mut self.life;
        match event {
            PageEvent::Leaving => {
                self.search.on_leaving(&mut life.cx);
                self.save(true);
            }
            PageEvent::TextRead(_, text) => self.search.on_read(text, &mut life.cx),
            PageEvent::TextRefused(_) => self.search.on_refused(),
            PageEvent::ClipboardWritten { what: ClipboardUse::Link, has_worked } => {
                life.cx.notices.remark(if has_worked {
                    t!("life-link-copied")
                } else {
                    t!("life-link-copy-refused")
                });
            }
            PageEvent::Storage(event) => self.on_storage(*event),
            PageEvent::ClipboardWritten { what: ClipboardUse::Cells, has_worked } => {
                Clipboard::on_written(has_worked, &mut life.cx);
            }
            PageEvent::ClipboardWritten { what: ClipboardUse::Post, has_worked } => {
                life.cx.notices.remark(if has_worked {
                    t!("life-post-copied")
                } else {
                    t!("life-post-copy-refused")
                });
            }
            PageEvent::ClipboardWritten { what: ClipboardUse::Offer, has_worked } => {
                self.sharing.on_copied(has_worked)
            }
            PageEvent::ClipboardRead(text) => self.clipboard.on_read(text, &mut life.cx),
        }
    }

    fn settle(&mut self) {
        let Life { cx, board, viewer, editor, gestures, loader, .. } = &mut self.life;
        if !loader.is_busy() {
            self.autosave.watch(board);
        }
        viewer.set_narrowed(self.panel.tab().is_some());
        self.keep_in_view.settle(editor.hand(), gestures.is_pressed(), viewer);
        self.keep_in_view
            .settle_selection(board.selection_bounds().filter(|_| editor.hand().is_none()), viewer);
        self.look_ahead.settle(board.status(), editor, viewer.camera(), cx);
        self.life.preview = self.look_ahead.picture();
        self.life.settle(self.is_stored());
        let view = self.life.view_state();
        let Life { cx, board, .. } = &mut self.life;
        self.job.cancel_if_stale(Some(board.status().revision), cx);
        self.status_line.settle(board, cx);
        self.graph.settle(board, self.panel.tab() == Some(Tab::Explore), cx);
        self.about.settle(board);
        self.panel.settle(board);
        self.gallery.settle(self.panel.tab() == Some(Tab::Patterns), cx);
        self.rule_gallery.settle(self.panel.tab() == Some(Tab::Rules), cx);
        self.search.settle(board.rule(), self.panel.tab() == Some(Tab::Search), cx);
        self.thumbnails.settle(&self.library.rows(), cx);
        self.sharing.settle(board.status(), view);
        if self.panel.tab() != Some(Tab::Share) {
            self.sharing.withdraw();
        }
        self.save(false);
        self.settle_kept_work();
    }

    fn settle_kept_work(&mut self) {
        let Life { cx, board, backup, loader, .. } = &self.life;
        let status = board.status();
        let lacks_drawing = backup.lacks_drawing(status) && !loader.is_recovering();
        let is_too_large = self.is_stored() && backup.is_too_large(status);
        let is_packing = lacks_drawing && cx.has_worker();
        if self.export_after.take_if(|id| !cx.is_awaiting_reply(*id) && !is_packing).is_some() {
            self.save(true);
            self.library.handle(library::Action::Export, &mut self.life.cx);
        }
        let cx = &mut self.life.cx;
        cx.notices.set_warning(
            self.library.warning().or(is_too_large.then_some(t!("life-too-large-to-keep"))),
        );
        // A selection is stored where it was lifted from, until it is put down.
        let is_moving_cells = self.life.editor.holds_selection();
        cx.guard_exit(lacks_drawing || is_too_large || is_moving_cells || self.library.is_behind());
    }

    fn on_storage(&mut self, event: StorageEvent) {
        if let StorageEvent::Switched(None) = event {
            self.life.loader.expect_nothing();
        }
        if let StorageEvent::Imported(Ok(_)) = event {
            self.search.refresh(&mut self.life.cx);
            library::request(StorageRequest::ReadTables, &mut self.life.cx);
        }
        if let StorageEvent::Tables(entries) = event {
            Tables::on_read(entries, &mut self.life.loader, &mut self.life.cx);
        } else if let StorageEvent::Read { key, game } = event {
            if !self.pieces.on_read(&key, game.as_ref(), &mut self.life.cx) {
                Thumbnails::on_read(key, game.as_ref(), &mut self.life.cx);
            }
        } else if let Some(opening) = self.library.on_event(event, &mut self.life.cx) {
            self.open(opening);
        }
    }

    fn open(&mut self, library::Opening { query, entry }: library::Opening) {
        self.autosave.expect(entry.as_ref());
        let files = entry.as_ref().map(|entry| &entry.work.files);
        if let Some(event) = self.life.loader.open_link(&query, files, &mut self.life.cx) {
            self.on_load_ended(event);
        }
    }

    fn save(&mut self, is_leaving: bool) {
        let view = self.life.view_state();
        let Life { cx, board, backup, loader, .. } = &mut self.life;
        if let Some(start) = backup.start(board.status()).filter(|_| !loader.is_busy()) {
            let writer = &mut Writer { view, library: &mut self.library, cx };
            self.autosave.save(start, board.status(), is_leaving, writer);
        }
    }

    fn save_copy(&mut self, mut start: Start) {
        if let Some(same) =
            self.life.backup.last_start().filter(|it| it.files.start == start.files.start)
        {
            start.files.shortcut = same.files.shortcut.clone();
        }
        let name = self.pieces.name();
        self.autosave.save_copy(&start, name, &mut writer(&mut self.life, &mut self.library));
    }
}

/// Whether `action` is a press that reads the board or changes its rule, so that a selection in hand must
/// first be put down.
fn needs_whole_board(action: &Action) -> bool {
    use panel::Action::{ApplyCard, Show, UseRule, UseTypedRule};
    matches!(
        action,
        Action::Panel(Show(Tab::Share | Tab::Kept) | UseRule(_) | UseTypedRule | ApplyCard(_))
            | Action::Sharing(
                sharing::Action::CopyLink | sharing::Action::Embed | sharing::Action::MakeChallenge
            )
            | Action::Export(
                export::Action::SaveFile { .. }
                    | export::Action::SavePicture
                    | export::Action::CopyPost
            )
            | Action::Gif(gif::Action::Save)
            | Action::Pieces(pieces::Action::SaveBoard | pieces::Action::SaveSelection)
            | Action::Library(library::Action::Export | library::Action::Open(_))
            | Action::Explorer(explorer::Action::Identify | explorer::Action::Visit(_))
            | Action::About(about::Action::Save)
    )
}

fn writer<'a>(life: &'a mut Life<Action>, library: &'a mut Library) -> Writer<'a, Action> {
    Writer { view: life.view_state(), library, cx: &mut life.cx }
}
