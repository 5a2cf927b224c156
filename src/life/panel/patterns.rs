//! The Patterns tab: files, soups and the catalogue.

use gridplay_model::life::view::PatternsTab;
use gridplay_model::life::{Action, editor, loader, panel};
use gridplay_protocol::life::{About, Card, Source};
use yew::prelude::*;

use crate::life::Props;
use crate::life::keyboard::open_file;
use crate::ui::icons;
use crate::ui::widgets::{
    self, Button, FilePicker, group, making, option, paragraph, row, section, sending,
};

const SOUP_SIDES: [u32; 5] = [16, 64, 256, 1024, 4096];

#[component]
pub fn Patterns(Props { view, on_action }: &Props<PatternsTab>) -> Html {
    html! {
        <>
            { starting_points(view.soup_side, on_action) }
            if view.about != About::default() { { description(&view.about) } }
            { catalogue(view, on_action) }
        </>
    }
}

fn starting_points(side: u32, on_action: &Callback<Action>) -> Html {
    let on_opened = on_action.clone();
    let on_file = move |file| open_file(file, on_opened.clone());
    let sides = SOUP_SIDES.map(|side| (side, option(side, format!("{side} × {side}"))));
    section(
        "Start",
        &[
            row(&[
                html! { <FilePicker label="Open a file" is_primary=true {on_file} /> },
                Button::text("Clear").sends(on_action, loader::Action::Open(Source::Empty)),
            ]),
            row(&[
                widgets::select(
                    "Soup size",
                    sides,
                    &side,
                    making(on_action, panel::Action::ChooseSoupSide),
                ),
                Button::text("Random soup").sends(on_action, loader::Action::Soup { side }),
            ]),
            paragraph("note", "You can also drop a file on the page, or paste a pattern."),
        ],
    )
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

fn catalogue(view: &PatternsTab, on_action: &Callback<Action>) -> Html {
    let cards: Vec<_> = view.cards().map(|it| card(it, on_action)).collect();
    let finds_nothing = cards.is_empty() && !view.catalogue.is_empty();
    let on_input = making(on_action, panel::Action::TypeSearch);
    section(
        "Catalogue",
        &[
            widgets::text_field("Search", &view.search, "glider, gun, Conway…", on_input),
            widgets::live("note", if finds_nothing { "No pattern matches that." } else { "" }),
            group("cards", &cards),
        ],
    )
}

fn card(card: &Card, on_action: &Callback<Action>) -> Html {
    let source = Source::Catalogue(card.id.clone());
    let credit = card.discoverer.as_ref().map(|name| format!(" · {name}")).unwrap_or_default();
    html! {
        <div class="pattern">
            <button type="button" onclick={sending(on_action, loader::Action::Open(source.clone()))}>
                <svg viewBox={format!("0 0 {0} {0}", card.side)} aria-hidden="true"><path d={card.outline.clone()} /></svg>
                <span><b>{ &card.name }</b><small>{ &card.kind }{ credit }</small>{ &card.description }</span>
            </button>
            { Button::icon(icons::PLUS, &format!("Add {} to the board", card.name)).sends(on_action, editor::Action::Carry(source)) }
        </div>
    }
}
