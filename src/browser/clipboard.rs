//! The system's clipboard, which a browser may refuse or lack.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Clipboard;
use yew::Callback;

use super::window;

fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

/// Reports whether it worked.
pub fn write(text: &str, then: Callback<bool>) {
    let Some(writing) = clipboard().map(|clipboard| clipboard.write_text(text)) else {
        return then.emit(false);
    };
    spawn_local(async move { then.emit(JsFuture::from(writing).await.is_ok()) });
}

pub fn read(then: Callback<Option<String>>) {
    let Some(reading) = clipboard().map(|clipboard| clipboard.read_text()) else {
        return then.emit(None);
    };
    spawn_local(async move {
        then.emit(JsFuture::from(reading).await.ok().and_then(|text| text.as_string()))
    });
}
