//! Life. The universe is in the worker, and this side holds the camera and the tools.
//!
//! [`Life`] is a board with its controls. An [`Element`] adds a writer's tour and scripts, and a
//! [`Workbench`] the panel and kept work. They only route each [`Action`] to the part that owns it.
//! After every action each part settles: it compares what it has with the board, and drops or asks
//! again for whatever is stale.

pub mod about;
mod autosave;
mod backup;
mod board;
mod calls;
mod camera;
mod carry;
pub mod clipboard;
pub mod editor;
mod element;
pub mod embed;
pub mod explorer;
pub mod export;
mod flight;
pub mod gallery;
pub mod gestures;
pub mod graph;
pub mod guide;
mod in_hand;
mod inspector;
pub mod keys;
pub mod labels;
pub mod learn;
mod link;
pub mod loader;
pub mod marks;
pub mod panel;
pub mod playback;
mod previews;
mod reporter;
pub mod rule_gallery;
mod scene;
pub mod sharing;
pub mod soups;
mod staging;
pub mod status_line;
pub mod tables;
pub mod timing;
pub mod tour;
mod vec2;
pub mod view;
pub mod viewer;
mod waypoints;
mod workbench;

use std::rc::Rc;

use autosave::Flushed;
use backup::{Backup, SnapshotTaken};
use board::Board;
pub use camera::Camera;
pub use element::Element;
use gestures::Gesture;
use gridplay_links::{FlightOptions, GameKind, Interaction, Query};
use gridplay_protocol::life::{About, Event, Picture};
use link::ViewState;
use loader::{Loader, Parts};
pub use reporter::{Properties, Summary};
pub use scene::{FloatingMark, Highlights, Scene};
pub use vec2::{Vec2, clamp};
use view::Stage;
pub use workbench::Workbench;

use crate::context::WorkerNews;
use crate::{Config, Effect, Game, HostEvent, library};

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
    Tables(tables::Action),
    About(about::Action),
    Soups(soups::Action),
    Timing(timing::Action),
    StatusLine(status_line::Action),
    Surveyed(graph::Surveyed),
    Explorer(explorer::Action),
    Panel(panel::Action),
    Gallery(gallery::Action),
    RulesListed(rule_gallery::Listed),
    Sharing(sharing::Action),
    Export(export::Action),
    Library(library::Action),
    Calls(calls::Action),
    Tour(tour::Action),
    Toggle(marks::Toggle),
    Learn(learn::Action),
    Floated(carry::Floated),
    Explained(inspector::Explained),
    SnapshotTaken(SnapshotTaken),
    Flushed(Flushed),
    Described(previews::Described),
    /// Puts away the carried cells, the selection, the cursor or the panel: the first that there is.
    Escape,
    DismissNotices,
}

/// [`Life`], by itself or with more round it.
pub trait LifeGame: Game<Action = Action> {
    fn stage(&self) -> Stage;
}

pub struct Life {
    cx: Context,
    board: Board,
    backup: Backup,
    loader: Loader,
    playback: playback::Playback,
    viewer: viewer::Viewer,
    gestures: gestures::Gestures,
    editor: editor::Editor,
    inspector: inspector::Inspector,
    marks: marks::Marks,
    waypoints: waypoints::Waypoints,
    /// What the board would become, were the cells in hand placed.
    forecast: Option<Rc<Picture>>,
    /// Whether the last restart of the worker brought back the very same board.
    is_recovery_exact: bool,
    /// The options that the host last gave.
    route: Option<Query>,
}

impl Game for Life {
    const KIND: GameKind = GameKind::Life;
    type Action = Action;

    fn new(config: Config) -> Self {
        let playback = playback::Playback::new(config.device);
        let viewer = viewer::Viewer::new(config.capabilities, config.device);
        let mut cx = Context::new(config);
        playback.send_settings(&mut cx);
        Self {
            cx,
            playback,
            board: Board::default(),
            backup: Backup::default(),
            loader: Loader::default(),
            viewer,
            gestures: Default::default(),
            editor: Default::default(),
            inspector: Default::default(),
            marks: Default::default(),
            waypoints: Default::default(),
            forecast: None,
            is_recovery_exact: true,
            route: None,
        }
    }

    fn update(&mut self, now: f64, action: Action) -> Vec<Effect> {
        run(self, now, action, |life| &mut life.cx, Self::handle, Self::settle)
    }
}

impl LifeGame for Life {
    fn stage(&self) -> Stage {
        Stage::of(self, false)
    }
}

/// Handles `action` and all that follows from it, and settles once nothing more does.
fn run<G>(
    game: &mut G,
    now: f64,
    action: Action,
    cx: fn(&mut G) -> &mut Context,
    handle: fn(&mut G, Action),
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

impl Life {
    fn handle(&mut self, action: Action) {
        let Self { cx, board, backup, playback, viewer, editor, loader, marks, waypoints, .. } =
            self;
        let interaction = loader.options().interaction;
        match action {
            Action::Host(event) => self.on_host(event),
            Action::Pointer(_) if interaction == Interaction::None => {}
            Action::Editor(editor::Action::Enter | editor::Action::Undo | editor::Action::Redo)
                if interaction != Interaction::Edit => {}
            Action::Pointer(action) => {
                let max_slop = |place| editor.max_slop(place, board, viewer.camera());
                match self.gestures.handle(action, cx.now, max_slop) {
                    Some(Gesture::SpaceTap) => cx.follow_up(playback::Action::PlayOrPause),
                    Some(Gesture::Tap(_)) if interaction != Interaction::Edit => {}
                    Some(gesture) => editor.on_gesture(gesture, board, viewer, cx),
                    None => {}
                }
                viewer.set_held(self.gestures.is_pressed());
            }
            Action::Viewer(action) => viewer.handle(action, board.status(), editor.cursor()),
            Action::Playback(action) => playback.handle(action, board, cx),
            Action::Editor(action) => editor.handle(action, board, viewer, cx),
            Action::Loader(action) => {
                loader.handle(
                    action,
                    Parts { board, backup, playback, viewer, marks, waypoints },
                    cx,
                );
            }
            Action::Toggle(toggle) => {
                if let Some(edit) = marks.edit_for(toggle, board.status()) {
                    board.edit(edit, cx);
                }
            }
            Action::Floated(floated) => editor.on_floated(floated),
            Action::Explained(explained) => self.inspector.on_explained(explained),
            Action::SnapshotTaken(taken) => {
                backup.on_snapshot(taken, cx.now);
            }
            Action::Escape => {
                if !editor.escape(board, cx) {
                    cx.follow_up(panel::Action::Close);
                }
                self.let_go();
            }
            Action::DismissNotices => cx.notices.clear(),
            // These are for an element, a lesson or a workbench.
            Action::Calls(_)
            | Action::Tour(_)
            | Action::Learn(_)
            | Action::Clipboard(_)
            | Action::Tables(_)
            | Action::About(_)
            | Action::Soups(_)
            | Action::Timing(_)
            | Action::StatusLine(_)
            | Action::Surveyed(_)
            | Action::Explorer(_)
            | Action::Panel(_)
            | Action::Gallery(_)
            | Action::RulesListed(_)
            | Action::Sharing(_)
            | Action::Export(_)
            | Action::Library(_)
            | Action::Flushed(_)
            | Action::Described(_) => {}
        }
    }

    fn on_host(&mut self, event: HostEvent) {
        match event {
            HostEvent::Open(query) if self.turn_to(&query) => {
                self.loader.open_link(&query, &mut self.cx)
            }
            HostEvent::Environment(environment) => {
                self.cx.environment = environment;
                if !environment.is_in_sight {
                    self.let_go();
                }
            }
            HostEvent::Worker(event) => match self.cx.on_worker(event) {
                Some(WorkerNews::Life(event)) => self.on_worker(event),
                Some(WorkerNews::Restarted) => self.on_restart(),
                None => {}
            },
            HostEvent::Timer => self.backup.on_timer(),
            HostEvent::Fetched { id, result } => self.loader.on_fetched(id, result, &mut self.cx),
            HostEvent::Frame(size) => {
                self.viewer.on_frame(size, self.board.status(), self.highlights(), &mut self.cx)
            }
            _ => {}
        }
    }

    fn let_go(&mut self) {
        if !self.cx.capabilities.takes_input {
            self.cx.effect(Effect::BlurCanvas);
        }
    }

    /// Returns whether these options are new, and so are to be opened.
    fn turn_to(&mut self, query: &Query) -> bool {
        let is_new = self.route.replace(query.clone()).as_ref() != Some(query);
        if is_new {
            self.cx.notices.clear();
            self.loader.expect_link();
        }
        is_new
    }

    fn on_worker(&mut self, event: Event) {
        match event {
            Event::Status(status) => self.board.on_status(*status),
            Event::About(about) => {
                // Undo may have brought back another pattern, which the script is not about.
                self.marks.set_scripted(&[]);
                self.waypoints = Default::default();
                self.board.on_about(about);
            }
            Event::Script(script) => self.loader.on_script(*script),
            Event::Picture(picture) => {
                self.viewer.on_picture(picture, self.board.swatches(), self.board.status())
            }
            Event::Swatches(swatches) => self.board.on_swatches(swatches),
            Event::Notice(notice) => self.cx.notices.remark(&notice),
            Event::Halted(error) => self.cx.notices.report(&error),
        }
    }

    /// A new worker numbers its revisions afresh, so whatever names one is dropped.
    fn on_restart(&mut self) {
        let Self { cx, board, backup, playback, viewer, marks, waypoints, loader, .. } = self;
        viewer.on_restart();
        self.is_recovery_exact =
            loader.recover(Parts { board, backup, playback, viewer, marks, waypoints }, cx);
        board.on_about(About::default());
        board.on_swatches(Vec::new());
        cx.follow_up(sharing::Action::Withdraw);
        cx.follow_up(explorer::Action::Forget);
    }

    fn settle(&mut self) {
        if !self.cx.has_worker() {
            self.board.on_worker_lost();
        }
        self.editor.settle(&self.board, self.viewer.camera());
        let status = self.board.status();
        self.inspector.settle(self.editor.cell_of_interest(), status, &mut self.cx);
        self.waypoints.settle(status, &mut self.viewer, &mut self.playback, &mut self.cx);
        self.viewer.settle(status, self.highlights(), &mut self.cx);
        let progress = self.viewer.flight().map(|flight| flight.progress(self.cx.now));
        self.playback.settle(progress, &mut self.cx);
        // A stroke may yet turn out to be the start of a pinch.
        if !self.editor.is_drawing() {
            self.backup.snapshot_if_due(status, self.is_stored(), &mut self.cx);
        }
    }

    /// With reduced motion it cuts.
    fn fly(
        &mut self,
        FlightOptions { view, speed, milliseconds }: FlightOptions,
    ) -> flight::FlightId {
        let cuts = self.cx.environment.prefers_reduced_motion;
        let milliseconds = if cuts { Some(0.0) } else { milliseconds.map(f64::from) };
        self.playback.ramp_to(speed);
        self.viewer.fly(view.map(camera::Aim::Frame), milliseconds, self.cx.now)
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

    fn highlights(&self) -> Highlights {
        let floating = self.editor.carry().and_then(carry::Carry::mark);
        let is_explained = self.editor.tool() == editor::Tool::Why;
        Highlights {
            grid: self.board.status().grid,
            selection: self.board.selection().filter(|_| floating.is_none()),
            floating,
            forecast: self.forecast.clone(),
            cursor: self.editor.cursor(),
            explanation: self.inspector.explanation().filter(|_| is_explained).cloned(),
        }
    }
}
