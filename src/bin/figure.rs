//! The Rust half of the custom elements. `embed/gridplay.js` is the other half.

use gridplay_model::life::calls::Method;
use gridplay_web::Figure;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::Element;

fn main() {}

/// The style sheet for an element's shadow root.
#[wasm_bindgen]
pub fn styles() -> String {
    concat!(
        include_str!("../../styles/tokens.css"),
        include_str!("../../styles/controls.css"),
        include_str!("../../styles/shell.css"),
        include_str!("../../styles/life.css"),
        include_str!("../../styles/tictactoe.css"),
    )
    .to_owned()
}

/// A game inside an element.
#[wasm_bindgen]
pub struct Embed(Figure);

#[wasm_bindgen]
impl Embed {
    /// `site` is the address of the folder that Gridplay is served from.
    #[wasm_bindgen(constructor)]
    pub fn mount(parent: &Element, site: &str, game: &str, query: &str) -> Result<Self, JsValue> {
        Figure::mount(parent, site, game, query).map(Self)
    }

    /// Takes new attributes, written as a link's options are.
    pub fn update(&mut self, query: &str) {
        self.0.update(query);
    }

    /// Calls a method of `<gridplay-life>`, and resolves to the status afterwards.
    pub fn call(&self, method: &str, argument: Vec<u8>) -> Promise {
        self.0.call(match method {
            "load" => Method::Load(argument),
            "advance" => Method::Advance(String::from_utf8_lossy(&argument).into_owned()),
            "play" => Method::Play,
            "pause" => Method::Pause,
            _ => Method::Status,
        })
    }

    /// Ends the game, and frees all that it holds.
    pub fn unmount(self) {
        self.0.unmount();
    }
}
