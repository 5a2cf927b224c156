//! The Patterns tab: the gallery, files and soups.

use gridplay_model::life::view::PatternsTab;
use gridplay_model::life::{Action, loader, panel};
use gridplay_protocol::life::About;
use yew::prelude::*;

use super::gallery::{details, gallery};
use crate::life::keyboard::open_files;
use crate::ui::widgets::{
    self, Button, FilePicker, group, making, option, paragraph, row, section,
};

const SOUP_SIDES: [u32; 5] = [16, 64, 256, 1024, 4096];

pub fn tab(view: &PatternsTab, on_action: &Callback<Action>) -> Html {
    html! {
        <>
            { gallery(&view.gallery, on_action) }
            if view.about != About::default() { { description(&view.about) } }
            { paragraph("note", "You can also drop a file on the page, or paste a pattern.") }
            { group("footer", &[details(&view.gallery), starting_points(view.soup_side, on_action)]) }
        </>
    }
}

fn starting_points(side: u32, on_action: &Callback<Action>) -> Html {
    let on_opened = on_action.clone();
    let on_files = move |files| open_files(&files, on_opened.clone());
    let sides = SOUP_SIDES.map(|side| (side, option(side, format!("{side} × {side}"))));
    row(&[
        html! { <FilePicker label="Open a file" multiple=true {on_files} /> },
        widgets::select(
            "Soup size",
            sides,
            &side,
            making(on_action, panel::Action::ChooseSoupSide),
        ),
        Button::text("Random soup").sends(on_action, loader::Action::Soup { side }),
    ])
}

fn description(about: &About) -> Html {
    section(
        "On the board",
        &[
            paragraph("name", about.name.as_deref().unwrap_or_default()),
            paragraph("note", about.author.as_deref().unwrap_or_default()),
            html! { <p class="comments" tabindex="0">{ &about.comments }</p> },
        ],
    )
}
