//! A grid of buttons that is one stop for Tab.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

/// Has an arrow key move the focus from the button at `index` to its neighbour.
pub fn move_focus(event: &KeyboardEvent, index: usize, columns: usize, rows: usize) {
    let (dx, dy) = match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return,
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return,
    };
    event.prevent_default();
    let step = |at: usize, by, length: usize| at.saturating_add_signed(by).min(length - 1);
    let next = step(index / columns, dy, rows) * columns + step(index % columns, dx, columns);
    let board = event.target_unchecked_into::<HtmlElement>().parent_node();
    if let Some(button) = board.and_then(|board| board.child_nodes().get(next as u32)) {
        let _ = button.unchecked_into::<HtmlElement>().focus();
    }
}
