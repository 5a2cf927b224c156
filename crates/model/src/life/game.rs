//! [`Life`]: holds the parts that every game of Life has, and routes each action to its part.

use std::rc::Rc;

use gridplay_life::Point;
use gridplay_links::{Control, GameKind, Interaction, Query};
use gridplay_protocol::life::{self as protocol, About, PasteMode, Picture, Status};

use super::action::{Action, OwnerAction};
use super::board::RemoteBoard;
use super::board::backup::Backup;
use super::board::link::ViewState;
use super::board::playback::{self, Playback};
use super::board::start::Start;
use super::camera::annotations::Annotations;
use super::camera::viewer::{self, Viewer};
use super::director::Director;
use super::editor::hand::Hand;
use super::editor::inspector::Inspector;
use super::editor::{self, Editor, Tool};
use super::loader::staging::Parts;
use super::loader::waypoints::Waypoints;
use super::loader::{self, Loader};
use crate::context::{Context, WorkerNews};
use crate::game::Game;
use crate::gestures::{Gesture, Gestures};
use crate::host::{Config, Effect, HostEvent};
use crate::scene::{Camera, FloatingCells, Highlights};
use crate::text::explain;

/// A board with its controls. `A` is the action type of its owner: the workbench, the element or
/// Learn, which contains it. On its own, `Life` is the game that an iframe shows.
pub struct Life<A = Action> {
    pub(super) cx: Context<A>,
    pub(super) board: RemoteBoard,
    pub(super) backup: Backup,
    pub(super) loader: Loader,
    pub(super) playback: Playback,
    pub(super) viewer: Viewer,
    pub(super) gestures: Gestures,
    pub(super) editor: Editor,
    pub(super) inspector: Inspector,
    pub(super) annotations: Annotations,
    pub(super) waypoints: Waypoints,
    /// An owner's picture of what the board would become if the cells in hand were placed.
    pub(super) preview: Option<Rc<Picture>>,
    /// The sets of cells that an owner has had coloured.
    pub(super) coloured: Vec<Rc<[Point]>>,
    /// Whether the last restart of the worker brought back exactly the same board.
    pub(super) is_recovery_exact: bool,
    /// Whether to show the worker's remarks about a file, such as that it has no cells. They are no use
    /// to a learner, who did not choose the file.
    pub(super) shows_remarks: bool,
    /// The options that the host last gave.
    route: Option<Query>,
}

/// Something that has happened in Life, and that its owner may act on.
pub(super) enum Event {
    Loader(loader::Event),
    /// These starts have been packed, oldest first.
    Packed(Vec<Start>),
    /// A person has changed these cells, if the owner has asked for edits to be traced.
    Edited(Vec<(Point, u8)>),
    /// A new worker numbers its revisions afresh, so whatever names a revision is stale.
    WorkerRestarted,
    /// Escape was pressed, and the editor had nothing to put away.
    UnusedEscape,
}

impl Game for Life {
    const KIND: GameKind = GameKind::Life;
    type Action = Action;

    fn new(config: Config) -> Self {
        Self::start(config)
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        let handle = |life: &mut Self, action| drop(life.handle(action));
        run(self, now, action, |life| &mut life.cx, handle, |life| life.settle(false))
    }
}

/// Handles `action` and all that follows from it, and settles once nothing more does.
pub(super) fn run<G, A>(
    game: &mut G,
    now: f64,
    action: A,
    cx: fn(&mut G) -> &mut Context<A>,
    handle: fn(&mut G, A),
    settle: fn(&mut G),
) -> Vec<Effect> {
    cx(game).now = now;
    let mut next = Some(action);
    while let Some(action) = next {
        handle(game, action);
        next = cx(game).next_follow_up().or_else(|| {
            settle(game);
            cx(game).next_follow_up()
        });
    }
    cx(game).take_effects()
}

impl<A: OwnerAction> Life<A> {
    pub(super) fn start(config: Config) -> Self {
        let mut playback = Playback::new(config.device);
        let viewer = Viewer::new(config.capabilities, config.device);
        let mut cx = Context::new(config);
        playback.send_settings(&mut cx);
        Self {
            cx,
            playback,
            viewer,
            board: RemoteBoard::default(),
            backup: Backup::default(),
            loader: Loader::default(),
            gestures: Gestures::default(),
            editor: Editor::default(),
            inspector: Inspector::default(),
            annotations: Annotations::default(),
            waypoints: Waypoints::default(),
            preview: None,
            coloured: Vec::new(),
            is_recovery_exact: true,
            shows_remarks: true,
            route: None,
        }
    }

    pub(super) fn director(&mut self) -> Director<'_, A> {
        let Self { board, viewer, playback, loader, cx, .. } = self;
        Director { board, viewer, playback, loader, cx }
    }

    pub(super) fn handle(&mut self, action: Action) -> Option<Event> {
        let Self {
            cx,
            board,
            backup,
            playback,
            viewer,
            editor,
            loader,
            annotations,
            waypoints,
            ..
        } = self;
        let interaction = loader.options().interaction;
        match action {
            Action::Host(event) => return self.on_host(event),
            Action::Pointer(_) if interaction == Interaction::None => {}
            // Until a figure has its pattern, its camera and its limits on editing are not set.
            Action::Pointer(_) if !cx.capabilities.is_full_page && board.status().revision == 0 => {
            }
            Action::Editor(editor::Action::Enter | editor::Action::Undo | editor::Action::Redo)
                if !interaction.edits() => {}
            Action::Viewer(viewer::Action::Zoom { .. } | viewer::Action::Fit)
                if viewer.is_fixed() && !loader.options().controls.has(Control::Zoom) => {}
            Action::Pointer(action) => {
                let max_slop = |place| editor.max_slop(place, board, viewer.camera());
                match self.gestures.handle(action, cx.now, max_slop) {
                    Some(Gesture::SpaceTap) => cx.follow_up(playback::Action::PlayOrPause),
                    Some(Gesture::Tap { .. }) if !interaction.edits() => {}
                    Some(gesture) => editor.on_gesture(gesture, board, viewer, cx),
                    None => {}
                }
                viewer.set_held(self.gestures.is_pressed());
            }
            Action::Viewer(action) => viewer.handle(action, board.status(), editor.cursor()),
            Action::Playback(action) => {
                if matches!(action, playback::Action::PlayOrPause) && !board.is_moving() {
                    editor.place(board, cx);
                }
                playback.handle(action, board, cx);
            }
            Action::Editor(action) => editor.handle(action, board, viewer, cx),
            Action::Loader(action) => {
                let parts = Parts { board, backup, playback, viewer, annotations, waypoints };
                let event = loader.handle(action, parts, cx)?;
                if matches!(event, loader::Event::LinkOpened) && !cx.capabilities.is_full_page {
                    viewer.set_fixed(!interaction.moves_camera());
                    if let Err(error) = editor.set_up(loader.options(), board) {
                        cx.notices
                            .fail(&format!("The option brush cannot be used. {}", explain(&error)));
                    }
                }
                return Some(Event::Loader(event));
            }
            Action::Toggle(toggle) => {
                if let Some(edit) = annotations.edit_for(toggle, board.status()) {
                    board.edit(edit, cx);
                }
            }
            Action::Floated(floated) => editor.on_floated(floated),
            Action::Explained(explained) => self.inspector.on_explained(explained),
            Action::BoardPacked(packed) => {
                return Some(Event::Packed(backup.on_packed(packed, board.status(), cx.now)));
            }
            Action::Escape => {
                let is_used = editor.escape(board, cx);
                self.release_focus();
                return (!is_used).then_some(Event::UnusedEscape);
            }
            Action::DismissNotices => cx.notices.clear(),
        }
        None
    }

    fn on_host(&mut self, event: HostEvent) -> Option<Event> {
        match event {
            HostEvent::Open(query) => {
                if self.set_route(&query) {
                    return self.loader.open_link(&query, None, &mut self.cx).map(Event::Loader);
                }
            }
            HostEvent::Environment(environment) => {
                self.cx.environment = environment;
                if !environment.is_in_sight {
                    self.release_focus();
                }
            }
            HostEvent::Worker(worker, event) => match self.cx.on_worker(worker, event) {
                Some(WorkerNews::Life(event)) => return self.on_worker(event),
                Some(WorkerNews::Restarted) => {
                    self.on_restart();
                    return Some(Event::WorkerRestarted);
                }
                None => {}
            },
            HostEvent::Timer => self.backup.on_timer(),
            HostEvent::Fetched { id, result } => {
                return self.loader.on_fetched(id, result, &mut self.cx).map(Event::Loader);
            }
            HostEvent::Frame(size) => {
                self.viewer.on_frame(size, self.board.status(), self.highlights(), &mut self.cx)
            }
            // Life asks for none of these. An owner that does takes them first.
            HostEvent::Page(_) | HostEvent::Element(_) | HostEvent::Look(_) => {}
        }
        None
    }

    fn release_focus(&mut self) {
        if !self.cx.capabilities.takes_input {
            self.cx.effect(Effect::BlurCanvas);
        }
    }

    pub(super) fn route(&self) -> Option<&Query> {
        self.route.as_ref()
    }

    /// Returns whether these options are new, and so are to be opened.
    pub(super) fn set_route(&mut self, query: &Query) -> bool {
        let is_new = self.route.replace(query.clone()).as_ref() != Some(query);
        if is_new {
            self.cx.notices.clear();
            self.loader.expect_link();
        }
        is_new
    }

    fn on_worker(&mut self, event: protocol::Event) -> Option<Event> {
        match event {
            protocol::Event::Status(status) => self.on_status(*status),
            protocol::Event::About(about, _) if self.loader.is_recovering() => {
                self.board.on_about(about)
            }
            protocol::Event::About(about, labels) => {
                self.annotations.set_scripted(&labels);
                // Undo may have brought back another pattern, which the script is not about.
                self.waypoints = Default::default();
                self.board.on_about(about);
            }
            protocol::Event::Script(script) => self.loader.on_script(*script),
            protocol::Event::Picture(picture) => {
                self.viewer.on_picture(picture, self.board.swatches(), self.board.status())
            }
            protocol::Event::Differences(picture) => self.viewer.on_differences(picture),
            protocol::Event::Changed(points) => return Some(Event::Edited(points)),
            protocol::Event::Swatches(swatches) => self.board.on_swatches(swatches),
            protocol::Event::Switches(switches) => self.board.on_switches(switches),
            protocol::Event::Notice(notice) if self.shows_remarks => {
                self.cx.notices.remark(&notice)
            }
            protocol::Event::Notice(_) => {}
            protocol::Event::Halted(error) => self.cx.notices.report(&error),
        }
        None
    }

    fn on_status(&mut self, status: Status) {
        let old = self.board.status();
        if status.start.opened_as != old.start.opened_as {
            if self.cx.capabilities.is_full_page && !self.loader.is_recovering() {
                self.viewer.on_other_pattern(old.start.opened_as, status.start.opened_as);
            }
        } else if status.grid != old.grid && status.bounds != old.bounds && !self.loader.is_busy() {
            // A new grid has moved the cells into itself, perhaps out of sight.
            self.viewer.fit(&status);
        }
        if !self.loader.is_recovering() {
            self.loader.restore_speed(&status, &mut self.playback, &mut self.cx);
        }
        self.playback.on_status(&status);
        self.board.on_status(status);
    }

    fn on_restart(&mut self) {
        let Self { cx, board, backup, playback, viewer, annotations, waypoints, loader, .. } = self;
        viewer.on_restart();
        self.is_recovery_exact =
            loader.recover(Parts { board, backup, playback, viewer, annotations, waypoints }, cx);
        board.on_about(About::default());
        board.on_swatches(Vec::new());
    }

    /// `is_stored` says that the owner stores the board, so that it has to be packed.
    pub(super) fn settle(&mut self, is_stored: bool) {
        if !self.cx.has_worker() {
            self.board.on_worker_lost();
        }
        self.editor.settle(&self.board, self.viewer.camera());
        let status = self.board.status();
        self.inspector.settle(self.editor.cell_of_interest(), status, &mut self.cx);
        let is_recovering = self.loader.is_recovering();
        if !is_recovering {
            self.waypoints.settle(status, &mut self.viewer, &mut self.playback, &mut self.cx);
        }
        self.viewer.settle(status, self.highlights(), &mut self.cx);
        let progress = self.viewer.flight().map(|flight| flight.progress(self.cx.now));
        self.playback.settle(progress, &mut self.cx);
        // Do not back up during a stroke, which is cancelled if it turns into a pinch.
        if !self.editor.is_drawing() && !is_recovering {
            self.backup.settle(
                status,
                is_stored || self.cx.capabilities.links_to_page,
                &mut self.cx,
            );
        }
    }

    pub(super) fn view_state(&self) -> ViewState {
        let camera @ Camera { centre, zoom, size, .. } = self.viewer.full_camera();
        let window = camera.has_size().then_some([size.x, size.y].map(|it| it.max(1.0) as u16));
        ViewState {
            centre,
            zoom,
            window,
            speed: self.playback.speed(),
            follows: self.viewer.follows(),
        }
    }

    fn highlights(&self) -> Highlights {
        let is_opaque = self.editor.paste_mode() == PasteMode::Copy;
        let floating =
            self.editor.hand().and_then(Hand::cells).map(|it| FloatingCells { is_opaque, ..it });
        let is_explained = self.editor.tool() == Tool::Why;
        Highlights {
            coloured: self.coloured.clone(),
            grid: self.board.status().grid,
            selection: self.board.selection().filter(|_| floating.is_none()).cloned(),
            sketch: self.editor.sketch(),
            labels: Vec::new(),
            floating,
            preview: self.preview.clone(),
            cursor: self.editor.cursor(),
            explanation: self.inspector.explanation().filter(|_| is_explained).cloned(),
        }
    }
}
