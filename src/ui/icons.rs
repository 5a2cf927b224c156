//! Icons, as strokes on a 24 × 24 grid. Whatever shows one also has a label.

use yew::prelude::*;

pub const LOGO: &str = "M11 4h2v2h-2zM18 11h2v2h-2zM4 18h2v2H4zM11 18h2v2h-2zM18 18h2v2h-2z";
pub const PLAY: &str = "M8 5v14l11-7z";
pub const PAUSE: &str = "M8 5v14M16 5v14";
pub const STEP: &str = "M6 6v12l9-6zM18 6v12";
pub const STEP_BACK: &str = "M18 6v12l-9-6zM6 6v12";
pub const RESET: &str = "M4 5v5h5M4.5 10A8 8 0 1 1 5 15.5";
pub const FIT: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const MINUS: &str = "M5 12h14";
pub const ZOOM_IN: &str =
    "M10.5 3a7.5 7.5 0 0 1 0 15a7.5 7.5 0 0 1 0-15M16 16l5 5M7.5 10.5h6M10.5 7.5v6";
pub const ZOOM_OUT: &str = "M10.5 3a7.5 7.5 0 0 1 0 15a7.5 7.5 0 0 1 0-15M16 16l5 5M7.5 10.5h6";
pub const PAN: &str = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";
pub const DRAW: &str = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
pub const ERASE: &str = "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7";
pub const SELECT: &str = "M4 7V4h3M11 4h2M17 4h3v3M20 11v2M20 17v3h-3M13 20h-2M7 20H4v-3M4 13v-2";
pub const WHY: &str = "M10.5 3a7.5 7.5 0 0 1 0 15a7.5 7.5 0 0 1 0-15M16 16l5 5M8.5 8.5h4v4h-4z";
pub const PATTERNS: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const UNDO: &str = "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3";
pub const REDO: &str = "M15 14l5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3";
pub const TURN: &str = "M20 5v5h-5M19.5 10A8 8 0 1 0 19 15.5";
pub const TURN_LEFT: &str = RESET;
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
pub const LEFT: &str = "M15 6l-6 6 6 6";
pub const RIGHT: &str = "M9 6l6 6-6 6";
pub const UP: &str = "M6 15l6-6 6 6";
pub const DOWN: &str = "M6 9l6 6 6-6";
pub const FLIP_ACROSS: &str = "M12 3v18M8 8l-5 8h5zM16 8l5 8h-5z";
pub const FLIP_OVER: &str = "M3 12h18M8 8l8-5v5zM8 16l8 5v-5z";
pub const BIN: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
pub const OPEN_PAGE: &str = "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6";
pub const HINT: &str = "M9 18h6M10 21h4M9 15a6.5 6.5 0 1 1 6 0z";
pub const INFO: &str = "M12 3a9 9 0 0 1 0 18a9 9 0 0 1 0-18M12 11v5M12 8v.01";
pub const CROSS: &str = "M5 5l14 14M19 5L5 19";
pub const NOUGHT: &str = "M12 4a8 8 0 0 1 0 16a8 8 0 0 1 0-16";

pub fn icon(strokes: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={strokes} /></svg> }
}
