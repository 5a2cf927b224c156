//! Listens to the canvas and the window, and hands what happens to the game.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DragEvent, Element, Event, EventTarget, FocusOptions, HtmlCanvasElement,
    KeyboardEvent, MouseEvent, PointerEvent, WheelEvent,
};

use super::camera::Pair;
use super::gestures::{Gesture, Pointer};
use super::painter::Painter;
use super::{Life, keys};
use crate::browser::{self, comes_from, watch::Watcher};

/// The pixels of scrolling that double the zoom. A pinch on a trackpad reports far fewer.
const WHEEL_PER_DOUBLING: f64 = 240.0;
const PINCH_PER_DOUBLING: f64 = 70.0;
const PIXELS_PER_WHEEL_LINE: f64 = 36.0;
const TAKES_TEXT: &str = "input, textarea, select";

pub struct Stage {
    pub painter: Painter,
    _listeners: Vec<EventListener>,
    _size: Option<Watcher>,
}

/// Decides, while the browser waits, whether an event is the game's.
type Claim = Box<dyn Fn(&Event) -> bool>;

impl Stage {
    pub fn set_up(life: &Life) -> Option<Self> {
        let canvas: HtmlCanvasElement = life.canvas.cast()?;
        // An embed leaves the wheel and swipes to its host until it has been clicked.
        let (is_embed, own) = (life.props.is_embed, canvas.clone());
        let is_awake = move || !is_embed || has_focus(&own);
        let (may_press, may_zoom) = (is_awake.clone(), is_awake);
        let press: Claim = Box::new(move |event| {
            let event = event.unchecked_ref::<PointerEvent>();
            event.button() <= 1 && (may_press() || event.pointer_type() != "touch")
        });
        let listeners = vec![
            life.hear(&canvas, "pointerdown", press, Life::on_press),
            life.hear(&canvas, "wheel", Box::new(move |_| may_zoom()), Life::on_wheel),
            life.hear(&canvas, "pointermove", Box::new(|_| true), Life::on_slide),
            life.hear(&canvas, "pointerup", Box::new(|_| true), Life::on_release),
            life.hear(&canvas, "pointercancel", Box::new(|_| true), Life::on_release),
            life.handle.listen(&canvas, "click", |life| life.focus_canvas()),
            life.handle
                .listen(&browser::window(), "blur", |life| life.tools.space = keys::Space::Up),
        ];
        let size = Watcher::of_size(&canvas, life.handle.to(Life::paint));
        Some(Self { painter: Painter::new(canvas)?, _listeners: listeners, _size: size })
    }
}

fn has_focus(canvas: &Element) -> bool {
    canvas.matches(":focus") == Ok(true)
}

impl Life {
    /// Passes the events that `claim` accepts to `method`, in place of their default action.
    fn hear(
        &self,
        target: &EventTarget,
        kind: &'static str,
        claim: Claim,
        method: fn(&mut Self, Event) -> bool,
    ) -> EventListener {
        let callback = self.handle.deciding(Rc::new(method));
        browser::listen(
            target,
            kind,
            Box::new(move |event| {
                if claim(event) {
                    event.prevent_default();
                    callback.emit(event.clone());
                }
            }),
        )
    }

    /// The page hears keys anywhere outside its controls. An embed hears them on its canvas alone.
    pub(super) fn listen_while_in_sight(&mut self) {
        self.input.clear();
        let Some(canvas) =
            self.canvas.cast::<HtmlCanvasElement>().filter(|_| self.props.is_in_sight)
        else {
            return;
        };
        let is_embed = self.props.is_embed;
        let target: EventTarget = if is_embed { canvas.into() } else { browser::window().into() };
        let is_shortcut = move |event: &Event| {
            let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return false };
            let is_taken = comes_from(event, TAKES_TEXT) && key.key() != "Escape"
                || matches!(key.key().as_str(), " " | "Enter")
                    && comes_from(event, "button, a, summary")
                || key.key().starts_with("Arrow") && comes_from(event, ".panel");
            !is_taken && keys::shortcut(key, is_embed).is_some()
        };
        let is_space = |event: &Event| {
            event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == " ")
                && !comes_from(event, "button, input, summary")
        };
        self.input = vec![
            self.hear(&target, "keydown", Box::new(is_shortcut), Self::on_key),
            self.hear(&target, "keyup", Box::new(is_space), Self::on_space_up),
        ];
        if !is_embed {
            // What a paste or a drop holds can be read only while the browser waits.
            let (on_text, on_file) =
                (self.handle.taking(Self::paste), self.handle.taking(Self::open_file));
            let receive = move |event: &Event| {
                let data = event.dyn_ref().map_or_else(
                    || event.unchecked_ref::<DragEvent>().data_transfer(),
                    ClipboardEvent::clipboard_data,
                );
                let file = data.as_ref().and_then(|data| data.files()?.get(0));
                match (file, data.and_then(|data| data.get_data("text/plain").ok())) {
                    (Some(file), _) => on_file.emit(file.into()),
                    (None, Some(text)) if !comes_from(event, TAKES_TEXT) => on_text.emit(text),
                    _ => return,
                }
                event.prevent_default();
            };
            self.input.extend([
                browser::listen(&target, "paste", Box::new(receive.clone())),
                browser::listen(&target, "drop", Box::new(receive)),
                browser::listen(&target, "dragover", Box::new(Event::prevent_default)),
            ]);
        }
    }

    pub(super) fn focus_canvas(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        // The ring is for those who arrive by Tab.
        options.set_focus_visible(false);
        self.canvas.cast::<HtmlCanvasElement>().map(|canvas| canvas.focus_with_options(&options));
    }

    fn place_of(&self, event: &Event) -> Pair {
        let (event, canvas) = (event.unchecked_ref::<MouseEvent>(), self.canvas.cast::<Element>());
        let (left, top) = canvas
            .map(|canvas| canvas.get_bounding_client_rect())
            .map_or((0.0, 0.0), |frame| (frame.left(), frame.top()));
        (f64::from(event.client_x()) + 0.5 - left, f64::from(event.client_y()) + 0.5 - top)
    }

    fn pointer_of(&self, event: &Event) -> Pointer {
        let details = event.unchecked_ref::<PointerEvent>();
        Pointer {
            id: details.pointer_id(),
            place: self.place_of(event),
            is_finger: details.pointer_type() == "touch",
        }
    }

    fn on_press(&mut self, event: Event) -> bool {
        let (pointer, Some(canvas)) = (self.pointer_of(&event), self.canvas.cast::<Element>())
        else {
            return false;
        };
        // The click that wakes an embed changes no cell.
        let is_waking = self.props.is_embed && !has_focus(&canvas);
        let is_space_held = self.tools.space.use_for_panning();
        self.gestures.press(
            pointer,
            is_waking || is_space_held || event.unchecked_ref::<MouseEvent>().button() == 1,
        );
        let _ = canvas.set_pointer_capture(pointer.id);
        if !is_waking {
            self.focus_canvas();
        }
        false
    }

    fn on_slide(&mut self, event: Event) -> bool {
        let gesture = self.gestures.slide(self.pointer_of(&event));
        gesture.is_some_and(|gesture| self.on_gesture(gesture))
    }

    fn on_release(&mut self, event: Event) -> bool {
        let gesture = self.gestures.release(self.pointer_of(&event).id);
        let is_meant =
            |gesture: &Gesture| event.type_() == "pointerup" || *gesture == Gesture::DragEnd;
        gesture.filter(is_meant).is_some_and(|gesture| self.on_gesture(gesture))
    }

    fn on_wheel(&mut self, event: Event) -> bool {
        let wheel = event.unchecked_ref::<WheelEvent>();
        let pixels = wheel.delta_y()
            * if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL {
                1.0
            } else {
                PIXELS_PER_WHEEL_LINE
            };
        let per_doubling = if wheel.ctrl_key() && pixels.abs() < 50.0 {
            PINCH_PER_DOUBLING
        } else {
            WHEEL_PER_DOUBLING
        };
        self.glide(-pixels / per_doubling, self.place_of(&event));
        false
    }
}
