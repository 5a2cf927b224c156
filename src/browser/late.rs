//! The code that the first view does without: tic-tac-toe, the panel, and much of Life's worker.
//!
//! `scripts/lib/split.js` moves it to files of its own, and adds `late.js` to load them. A call to
//! code that has not come waits for it, so the page asks ahead and is never held up.

use std::cell::Cell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

pub const NOT_LOADED: &str =
    "Part of Gridplay could not be loaded. Check the connection, and reload the page.";

#[wasm_bindgen]
extern "C" {
    /// Not defined in a build that has not been split.
    #[wasm_bindgen(catch, js_name = "lateCode.load")]
    fn start_loading() -> Result<Promise, JsValue>;
}

thread_local! {
    static IS_HERE: Cell<bool> = const { Cell::new(false) };
}

pub fn is_here() -> bool {
    IS_HERE.get()
}

/// Fetches the page's late code, unless it is here or on its way.
pub fn load(then: Callback<Result<(), String>>) {
    spawn_local(async move {
        let has_failed = match start_loading() {
            Ok(loading) => JsFuture::from(loading).await.is_err(),
            Err(_) => false,
        };
        IS_HERE.set(!has_failed);
        then.emit(if has_failed { Err(NOT_LOADED.to_owned()) } else { Ok(()) });
    });
}
