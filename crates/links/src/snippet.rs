//! HTML for people to paste into their own pages.

use crate::route::{GameKind, Route};

/// The same as the elements give themselves. Stated up front, it keeps their place while they load.
fn height(game: GameKind) -> u32 {
    match game {
        GameKind::Life => 400,
        GameKind::TicTacToe => 480,
    }
}

/// A script tag and an element. `route` has no packed cells; the `rle` option becomes the text.
pub fn script_snippet(script_address: &str, route: &Route) -> String {
    let attributes =
        route.query.clone().without(&["rle", "v", "check"]).0.into_iter().map(|(name, value)| {
            if value.is_empty() {
                format!(" {name}")
            } else {
                format!(" {name}=\"{}\"", escape(&value))
            }
        });
    let text = route
        .query
        .get("rle")
        .map(|text| format!("\n{}\n", escape(text.trim_end())))
        .unwrap_or_default();
    format!(
        "<script src=\"{}\" defer></script>\n<gridplay-{game}{} style=\"display:block;height:{}px\">{text}</gridplay-{game}>",
        escape(script_address),
        attributes.collect::<String>(),
        height(route.game),
        game = route.game.name(),
    )
}

/// An iframe of the page at `page_address`. `route` has the `embed` option.
pub fn iframe_snippet(page_address: &str, route: &Route) -> String {
    format!(
        "<iframe src=\"{}\" title=\"{}\" loading=\"lazy\" style=\"border:0;width:100%;height:{}px\"></iframe>",
        escape(&format!("{page_address}{route}")),
        route.game.title(),
        height(route.game),
    )
}

fn escape(text: &str) -> String {
    [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")]
        .iter()
        .fold(text.to_owned(), |text, (special, entity)| text.replace(special, entity))
}
