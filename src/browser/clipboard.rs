//! The system's clipboard, which a browser may refuse, or lack in whole or in part.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

// The bindings in web-sys do not catch, and a missing method would throw through the wasm.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = readText)]
    fn read_text() -> Result<Promise, JsValue>;
}

/// Returns whether it worked.
pub async fn write(text: &str) -> bool {
    let Ok(writing) = write_text(text) else { return false };
    JsFuture::from(writing).await.is_ok()
}

pub async fn read() -> Option<String> {
    JsFuture::from(read_text().ok()?).await.ok()?.as_string()
}
