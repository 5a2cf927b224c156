//! Carries out each effect, and reports what comes of it.

use std::cell::{Cell, RefCell};

use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use gridplay_links::GameKind;
use gridplay_model::scene::{Scene, Vec2};
use gridplay_model::{Effect, ElementEffect, HostEvent, PageEffect};
use gridplay_protocol::SessionId;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FocusOptions, HtmlCanvasElement};
use yew::Callback;

use crate::browser::files;
use crate::browser::worker::Session;
use crate::painter::{self, Painter};

/// Carries out the effects that only one kind of host has.
pub enum HostEffects {
    Page(Box<PageHandler>),
    Element(Box<dyn Fn(ElementEffect)>),
}

type PageHandler = dyn Fn(PageEffect, &Executor);

pub struct Executor {
    on_event: Callback<HostEvent>,
    session: Session,
    timer: Cell<Option<Timeout>>,
    frame: Cell<Option<AnimationFrame>>,
    painter: RefCell<Option<Painter>>,
    /// The last scene, which a canvas that has been dormant is painted with.
    scene: RefCell<Option<Box<Scene>>>,
    is_dormant: Cell<bool>,
    host_effects: HostEffects,
}

impl Executor {
    pub fn new(game: GameKind, on_event: Callback<HostEvent>, host_effects: HostEffects) -> Self {
        Self {
            session: Session::open(
                game,
                on_event.reform(|(kind, event)| HostEvent::Worker(kind, event)),
            ),
            on_event,
            timer: Cell::default(),
            frame: Cell::default(),
            painter: RefCell::default(),
            scene: RefCell::default(),
            is_dormant: Cell::new(false),
            host_effects,
        }
    }

    pub fn session(&self) -> SessionId {
        self.session.id()
    }

    pub fn set_painter(&self, painter: Option<Painter>) {
        self.painter.replace(painter);
    }

    /// A dormant canvas is blank, and holds no pixels.
    pub fn set_dormant(&self, is_dormant: bool) {
        if self.is_dormant.replace(is_dormant) != is_dormant {
            self.paint();
        }
    }

    fn paint(&self) {
        match (self.painter.borrow_mut().as_mut(), self.scene.borrow().as_ref()) {
            (Some(painter), _) if self.is_dormant.get() => painter.release(),
            (Some(painter), Some(scene)) => painter.paint(scene),
            _ => {}
        }
    }

    pub fn canvas_size(&self) -> Option<Vec2> {
        painter::size_of(&self.canvas()?)
    }

    pub fn focus_canvas(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        // Show the focus ring only to people who arrive by Tab.
        options.set_focus_visible(false);
        if let Some(canvas) = self.canvas() {
            let _ = canvas.focus_with_options(&options);
        }
    }

    pub fn execute(&self, effect: Effect) {
        let on_event = self.on_event.clone();
        match effect {
            Effect::Post(kind, bytes) => self.session.post(kind, bytes),
            Effect::Dismiss(kind) => self.session.dismiss(kind),
            Effect::SetTimer(wait) => {
                self.timer.set(wait.map(|ms| {
                    Timeout::new(ms.ceil() as u32, move || on_event.emit(HostEvent::Timer))
                }))
            }
            Effect::Fetch { id, address } => spawn_local(async move {
                on_event
                    .emit(HostEvent::Fetched { id, result: files::read_address(&address).await });
            }),
            Effect::RequestFrame => {
                let canvas = self.canvas();
                self.frame.set(Some(request_animation_frame(move |_| {
                    on_event.emit(HostEvent::Frame(canvas.as_ref().and_then(painter::size_of)));
                })));
            }
            Effect::Paint(scene) => {
                self.scene.replace(Some(scene));
                self.paint();
            }
            Effect::ReadLook(request) => {
                let look = self.painter.borrow().as_ref().map(|painter| painter.look(&request));
                look.into_iter().for_each(|look| on_event.emit(HostEvent::Look(look)));
            }
            Effect::FocusCanvas => self.focus_canvas(),
            Effect::BlurCanvas => {
                if let Some(canvas) = self.canvas() {
                    let _ = canvas.blur();
                }
            }
            Effect::Page(effect) => {
                if let HostEffects::Page(execute) = &self.host_effects {
                    execute(effect, self);
                }
            }
            Effect::Element(effect) => {
                if let HostEffects::Element(execute) = &self.host_effects {
                    execute(effect);
                }
            }
        }
    }

    pub fn canvas(&self) -> Option<HtmlCanvasElement> {
        self.painter.borrow().as_ref().map(|painter| painter.canvas().clone())
    }
}
