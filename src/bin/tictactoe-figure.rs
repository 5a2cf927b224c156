//! The program behind `<gridplay-tictactoe>`, which `embed/gridplay.js` fetches.

use gridplay_web::Figure;
use wasm_bindgen::prelude::*;
use web_sys::Element;

fn main() {}

/// The style sheet for the element's shadow root.
#[wasm_bindgen]
pub fn styles() -> String {
    [gridplay_web::COMMON_STYLES, include_str!("../../styles/tictactoe.css")].concat()
}

/// `site` is the address of the folder that Gridplay is served from.
#[wasm_bindgen]
pub fn mount(parent: &Element, site: &str) -> Result<Figure, JsValue> {
    Figure::tictactoe(parent, site)
}
