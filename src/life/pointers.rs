//! Turns the canvas's pointer events into actions, and decides which swipes scroll the page instead.
//!
//! The page scrolls as usual over a figure until the figure is clicked or tapped, which *wakes* it.
//! A figure for drawing never takes the wheel, and always takes a swipe that starts on its editable cells.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gridplay_links::Interaction;
use gridplay_model::gestures::{self, MayBe, Pointer};
use gridplay_model::life::OwnerAction;
use gridplay_model::life::camera::viewer;
use gridplay_model::scene::Vec2;
use gridplay_picture::Outline;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, HtmlElement};
use yew::prelude::*;

use crate::browser::dom::{listen, window};
use crate::driver::Handle;

/// The pixels of scrolling that double the zoom. A pinch on a trackpad reports far fewer.
const WHEEL_PIXELS_PER_DOUBLING: f64 = 240.0;
const PINCH_PIXELS_PER_DOUBLING: f64 = 70.0;
const PIXELS_PER_WHEEL_LINE: f64 = 36.0;
const MIDDLE_BUTTON: i16 = 1;
/// Editable cells that take more of the window than this, both ways, leave too little to scroll by.
const MAX_WINDOW_SHARE: f64 = 0.8;
/// A finger that has moved further than this was not tapping.
const SWIPE_PIXELS: f64 = 24.0;

/// What the reader may do, and where.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub interaction: Interaction,
    pub editable: Option<Outline>,
}

struct Surface<A> {
    game: Handle<A>,
    canvas: HtmlCanvasElement,
    reach: Rc<RefCell<Reach>>,
    /// Where the last finger landed, and whether the figure took its swipe.
    landing: Cell<(Vec2, bool)>,
}

pub fn listen_to_pointers<A: OwnerAction>(
    game: &Handle<A>,
    canvas: HtmlCanvasElement,
    reach: Rc<RefCell<Reach>>,
) -> [EventListener; 10] {
    let surface = Rc::new(Surface { game: game.clone(), canvas, reach, landing: Cell::default() });
    let on = |kind, handler: fn(&Surface<A>, &PointerEvent)| {
        let surface = Rc::clone(&surface);
        listen(&surface.canvas.clone(), kind, move |event| handler(&surface, event))
    };
    let (wheeled, touched, blurred) = (Rc::clone(&surface), Rc::clone(&surface), game.clone());
    [
        on("pointerdown", Surface::on_press),
        on("pointermove", |surface, event| {
            surface.game.dispatch(gestures::Action::Move(surface.pointer_of(event)));
        }),
        on("pointerup", Surface::on_release),
        on("pointercancel", |surface, event| {
            surface.game.dispatch(gestures::Action::Cancel { id: event.pointer_id() });
        }),
        on("pointerleave", |surface, _| surface.game.dispatch(gestures::Action::Leave)),
        on("click", |surface, _| surface.game.focus_canvas()),
        // Firefox on Linux would paste at the end of a pan with the middle button.
        on("auxclick", |_, event| {
            if event.button() == MIDDLE_BUTTON {
                event.prevent_default();
            }
        }),
        listen(&surface.canvas, "wheel", move |event| wheeled.on_wheel(event)),
        // This follows `pointerdown`. CSS could only take the swipes of the whole canvas.
        listen(&surface.canvas, "touchstart", move |event: &Event| {
            if touched.landing.get().1 {
                event.prevent_default();
            }
        }),
        listen(&window(), "blur", move |_: &Event| blurred.dispatch(gestures::Action::Blur)),
    ]
}

impl<A: OwnerAction> Surface<A> {
    fn is_awake(&self) -> bool {
        self.game.capabilities().takes_input || self.canvas.matches(":focus") == Ok(true)
    }

    fn is_for_drawing(&self) -> bool {
        self.reach.borrow().interaction == Interaction::Draw
    }

    /// Whether the figure must be woken before it takes swipes, and must then offer a way out.
    fn could_trap(&self) -> bool {
        let canvas =
            Vec2::new(self.canvas.client_width().into(), self.canvas.client_height().into());
        let size = self.reach.borrow().editable.map_or(canvas, |outline| outline.frame.size);
        let fills = |length: f64, room: Result<wasm_bindgen::JsValue, _>| {
            room.ok().and_then(|it| it.as_f64()).is_some_and(|it| length > it * MAX_WINDOW_SHARE)
        };
        !self.is_for_drawing()
            || fills(size.x, window().inner_width()) && fills(size.y, window().inner_height())
    }

    fn takes_swipe_from(&self, place: Vec2) -> bool {
        let editable = self.reach.borrow().editable.filter(|_| self.is_for_drawing());
        editable.is_none_or(|it| it.contains(place)) && (self.is_awake() || !self.could_trap())
    }

    fn place_of(&self, event: &MouseEvent) -> Vec2 {
        let frame = self.canvas.get_bounding_client_rect();
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        Vec2::new(x + 0.5 - frame.left(), y + 0.5 - frame.top())
    }

    fn pointer_of(&self, event: &PointerEvent) -> Pointer {
        let is_finger = event.pointer_type() == "touch";
        Pointer {
            id: event.pointer_id(),
            place: self.place_of(event),
            is_finger,
            has_shift: event.shift_key(),
        }
    }

    fn on_press(&self, event: &PointerEvent) {
        let pointer = self.pointer_of(event);
        let may_be = match event.button() {
            _ if pointer.is_finger && !self.takes_swipe_from(pointer.place) => MayBe::Tap,
            MIDDLE_BUTTON => MayBe::Pan,
            ..MIDDLE_BUTTON => MayBe::Anything,
            _ => return,
        };
        self.landing.set((pointer.place, may_be != MayBe::Tap));
        self.game.dispatch(gestures::Action::Press { pointer, may_be });
        if may_be != MayBe::Tap {
            event.prevent_default();
            let _ = self.canvas.set_pointer_capture(pointer.id);
            self.game.focus_canvas();
        }
    }

    fn on_release(&self, event: &PointerEvent) {
        let (pointer, (landed, _)) = (self.pointer_of(event), self.landing.get());
        let has_swiped = pointer.place.distance(landed) > SWIPE_PIXELS;
        if pointer.is_finger && (has_swiped || !self.is_awake()) {
            self.offer_way_out(landed);
        }
        self.game.dispatch(gestures::Action::Release { id: pointer.id });
    }

    /// Moves the Done button to the row of `place`, on the other side. Any other row might be off the
    /// screen, or under a page's sticky header.
    fn offer_way_out(&self, place: Vec2) {
        let Some(stage) = self.canvas.parent_element() else { return };
        let side =
            if place.x < f64::from(self.canvas.client_width()) / 2.0 { "end" } else { "start" };
        let display = if self.could_trap() { "flex" } else { "none" };
        let style = format!("--done:{display};--done-side:{side};--done-row:{}px", place.y);
        stage.unchecked_ref::<HtmlElement>().style().set_css_text(&style);
    }

    fn on_wheel(&self, event: &WheelEvent) {
        if !self.is_awake() || self.is_for_drawing() {
            return;
        }
        event.prevent_default();
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let pixels = event.delta_y() * if is_in_pixels { 1.0 } else { PIXELS_PER_WHEEL_LINE };
        let is_pinch = event.ctrl_key() && pixels.abs() < 50.0;
        let per_doubling =
            if is_pinch { PINCH_PIXELS_PER_DOUBLING } else { WHEEL_PIXELS_PER_DOUBLING };
        let anchor = Some(self.place_of(event));
        self.game.dispatch(viewer::Action::Zoom { doublings: -pixels / per_doubling, anchor });
    }
}
