//! The page: two games as yew components, in a shell that is either the whole window or an embed.

mod browser;
mod embed;
mod life;
mod shell;
mod tictactoe;
mod ui;

use browser::site::{self, Site};
use shell::{Shell, ShellProps};

/// On someone else's page there is no such element, and `gridplay.js` calls [`embed`] instead.
fn main() {
    if let Ok(Some(root)) = browser::document().query_selector("body > [data-gridplay-page]") {
        site::set(Site::of_this_page());
        root.set_text_content(None);
        yew::Renderer::<Shell>::with_root_and_props(root, ShellProps::default()).render();
    }
}
