//! Carries out each effect, and reports what comes of it.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use gridplay_links::GameKind;
use gridplay_model::library::{StorageEvent, StorageRequest};
use gridplay_model::life::Vec2;
use gridplay_model::{Effect, HostEvent};
use gridplay_protocol::SessionId;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, FocusOptions, HtmlCanvasElement};
use yew::Callback;

use crate::browser::worker::Session;
use crate::browser::{clipboard, files, listen, window};
use crate::painter::{self, Painter};

/// Opens a game's storage. A figure has none, and so its program leaves out the code.
pub type ConnectStorage = fn(GameKind, Callback<StorageEvent>) -> Callback<StorageRequest>;

pub struct Executor {
    on_event: Callback<HostEvent>,
    session: Session,
    storage: Option<Callback<StorageRequest>>,
    timer: Cell<Option<Timeout>>,
    frame: Cell<Option<AnimationFrame>>,
    exit_guard: Cell<Option<EventListener>>,
    painter: RefCell<Option<Painter>>,
    on_script: Callback<Effect>,
}

impl Executor {
    pub fn new(
        game: GameKind,
        on_event: Callback<HostEvent>,
        storage: Option<ConnectStorage>,
        on_script: Callback<Effect>,
    ) -> Self {
        Self {
            session: Session::open(game, on_event.reform(HostEvent::Worker)),
            storage: storage.map(|connect| connect(game, on_event.reform(HostEvent::Storage))),
            on_event,
            timer: Cell::default(),
            frame: Cell::default(),
            exit_guard: Cell::default(),
            painter: RefCell::default(),
            on_script,
        }
    }

    pub fn session(&self) -> SessionId {
        self.session.id()
    }

    pub fn set_painter(&self, painter: Option<Painter>) {
        self.painter.replace(painter);
    }

    pub fn canvas_size(&self) -> Option<Vec2> {
        painter::size_of(&self.canvas()?)
    }

    pub fn focus_canvas(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        // The ring is for those who arrive by Tab.
        options.set_focus_visible(false);
        if let Some(canvas) = self.canvas() {
            let _ = canvas.focus_with_options(&options);
        }
    }

    pub fn execute(&self, effect: Effect) {
        let on_event = self.on_event.clone();
        match effect {
            Effect::Post(bytes) => self.session.post(bytes),
            Effect::SetTimer(wait) => {
                self.timer.set(wait.map(|ms| {
                    Timeout::new(ms.ceil() as u32, move || on_event.emit(HostEvent::Timer))
                }))
            }
            Effect::Storage(request) => {
                if let Some(storage) = &self.storage {
                    storage.emit(request);
                }
            }
            Effect::WriteClipboard(what, text) => spawn_local(async move {
                let has_worked = clipboard::write(&text).await;
                on_event.emit(HostEvent::ClipboardWritten { what, has_worked });
            }),
            Effect::ReadClipboard => spawn_local(async move {
                on_event.emit(HostEvent::ClipboardRead(clipboard::read().await));
            }),
            Effect::Fetch { id, address } => spawn_local(async move {
                on_event
                    .emit(HostEvent::Fetched { id, result: files::read_address(&address).await });
            }),
            Effect::Download { name, bytes } => files::download(&name, &bytes),
            Effect::DownloadCanvas { name } => {
                if let Some(canvas) = self.canvas() {
                    files::download_png(name, &canvas);
                }
            }
            Effect::ReadPalette => {
                let palette = self.painter.borrow().as_ref().map(Painter::opaque_colours);
                on_event.emit(HostEvent::Palette(palette.unwrap_or_default()));
            }
            Effect::RequestFrame => {
                let canvas = self.canvas();
                self.frame.set(Some(request_animation_frame(move |_| {
                    on_event.emit(HostEvent::Frame(canvas.as_ref().and_then(painter::size_of)));
                })));
            }
            Effect::Paint(scene) => {
                if let Some(painter) = self.painter.borrow_mut().as_mut() {
                    painter.paint(&scene);
                }
            }
            Effect::FocusCanvas => self.focus_canvas(),
            Effect::BlurCanvas => {
                if let Some(canvas) = self.canvas() {
                    let _ = canvas.blur();
                }
            }
            Effect::GuardExit(guards) => self
                .exit_guard
                .set(guards.then(|| listen(&window(), "beforeunload", Event::prevent_default))),
            Effect::Answer(..) | Effect::Notify(..) => self.on_script.emit(effect),
        }
    }

    fn canvas(&self) -> Option<HtmlCanvasElement> {
        self.painter.borrow().as_ref().map(|painter| painter.canvas().clone())
    }
}
