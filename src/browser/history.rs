//! Tells Back and Forward from following a link, which the `hashchange` event does not.

use std::cell::Cell;

use wasm_bindgen::JsValue;

use super::dom::window;

thread_local! {
    static IS_RETURN: Cell<bool> = const { Cell::new(false) };
}

/// Call at the start, and whenever the address changes. It marks the present entry of the history.
pub fn note_arrival() {
    if let Ok(history) = window().history() {
        IS_RETURN.set(history.state().is_ok_and(|state| state.is_truthy()));
        let _ = history.replace_state(&JsValue::TRUE, "");
    }
}

/// Whether the tab had been at the present entry of its history before.
pub fn is_return() -> bool {
    IS_RETURN.get()
}
