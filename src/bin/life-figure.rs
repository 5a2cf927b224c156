//! The program behind `<gridplay-life>`, which `gridplay.js` fetches.

use gridplay_web::{Figure, Host};
use wasm_bindgen::prelude::*;

fn main() {}

/// The style sheet for the element's shadow root.
#[wasm_bindgen]
pub fn styles() -> String {
    [
        gridplay_web::COMMON_STYLES,
        include_str!("../../styles/life.css"),
        include_str!("../../styles/states.css"),
        include_str!("../../styles/figure.css"),
        include_str!("../../styles/dock.css"),
        include_str!("../../styles/challenge.css"),
    ]
    .concat()
}

/// Says where Gridplay's files are, and fetches the words of the host page's language.
#[wasm_bindgen]
pub async fn prepare(language: String, page: String, address_of: js_sys::Function) {
    gridplay_web::prepare(&language, &page, address_of).await;
}

/// Starts a game in an element.
#[wasm_bindgen]
pub fn mount(host: Host) -> Result<Figure, JsValue> {
    Figure::life(host)
}
