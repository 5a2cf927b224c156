//! Thin wrappers round the browser. Nothing here knows the rules of either game.

pub mod clipboard;
pub mod files;
pub mod late;
pub mod shelf;
pub mod site;
pub mod watch;
pub mod worker;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, EventTarget, MediaQueryList, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Milliseconds since 1970.
pub fn now() -> f64 {
    js_sys::Date::now()
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub fn dark_scheme() -> Option<MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").ok()?
}

pub fn prefers_stillness() -> bool {
    matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches())
}

/// The device's memory in GiB, where the browser tells.
pub fn device_memory() -> Option<f64> {
    js_sys::Reflect::get(&window().navigator(), &"deviceMemory".into()).ok()?.as_f64()
}

/// Listens until dropped. The listener may prevent the event's default action.
pub fn listen(
    target: &EventTarget,
    kind: &'static str,
    listener: Box<dyn Fn(&Event)>,
) -> EventListener {
    EventListener::new_with_options(
        target,
        kind,
        EventListenerOptions::enable_prevent_default(),
        listener,
    )
}

/// Whether `event` began on an element that matches `selector`, or inside one.
pub fn comes_from(event: &Event, selector: &str) -> bool {
    let element = event.composed_path().get(0).dyn_into::<web_sys::Element>();
    element.is_ok_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}
