//! A small picture of a kept game.

use yew::prelude::*;

/// `rows` are of shades from `0` to `3`, or of `X`, `O` and `.`, parted by `/`.
pub fn thumbnail(rows: &str) -> Html {
    let path = |symbol: char, shape: &str| -> String {
        let row = |(y, row): (usize, &str)| -> String {
            row.match_indices(symbol).map(|(x, _)| format!("M{x} {y}{shape}")).collect()
        };
        rows.split('/').enumerate().map(row).collect()
    };
    let (width, height) = (rows.find('/').unwrap_or(1), rows.split('/').count());
    let square = "h1v1h-1z";
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
            <path d={path('1', square)} opacity="0.35" />
            <path d={path('2', square)} opacity="0.65" />
            <path d={path('3', square)} />
            <path d={path('.', "m.45 .45h.1v.1h-.1z")} opacity="0.5" />
            <path class="marks" d={path('X', "m.2 .2l.6 .6m0 -.6l-.6 .6") + &path('O', "m.2 .5a.3 .3 0 0 0 .6 0a.3 .3 0 0 0 -.6 0")} />
        </svg>
    }
}
